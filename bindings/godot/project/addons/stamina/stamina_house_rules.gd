# Generated from the core's tables by `./dev generate`; do not edit.
# gdlint: disable=max-line-length,class-definitions-order
@tool
class_name StaminaHouseRules
extends StaminaRecord
## The numbers and switches that a table may tune. The default is the rules as written. Give it
## to a [StaminaSheet]. The addon has some in presets/v2.

@export_group("Hardship")
## Stamina that a hardship costs when it is handled well. From 0 to 100. Default 1. Under
## "buffer" and "pool".
@export_range(0, 100) var exertion_well: int = 1:
	set(value):
		exertion_well = value
		emit_changed()
## Stamina that a hardship costs when it is handled poorly. From 0 to 100. Default 3. Under
## "buffer" and "pool".
@export_range(0, 100) var exertion_poorly: int = 3:
	set(value):
		exertion_poorly = value
		emit_changed()
## How much of the encumbrance penalty counts. From 0 to 400. Default 100.
@export_range(0, 400) var encumbrance_percent: int = 100:
	set(value):
		encumbrance_percent = value
		emit_changed()
## Whether a hardship goes on to hit points once stamina has run out. Default true. Under
## "buffer".
@export var hardship_wounds: bool = true:
	set(value):
		hardship_wounds = value
		emit_changed()
## Scales maximum stamina. From 10 to 1000. Default 100. Under "pool".
@export_range(10, 1000) var stamina_percent: int = 100:
	set(value):
		stamina_percent = value
		emit_changed()
## Added to the roll against marks. From -20 to 20. Default 0. Under "marks".
@export_range(-20, 20) var marks_bonus: int = 0:
	set(value):
		marks_bonus = value
		emit_changed()
## Whether a hardship that is handled well can take the last point of stamina. Default true.
## Under "buffer".
@export var exertion_well_spends: bool = true:
	set(value):
		exertion_well_spends = value
		emit_changed()
## The hours of travel in a day, after which each is a forced march. At 0 there is no limit.
## From 0 to 24. Default 0.
@export_range(0, 24) var march_hours: int = 0:
	set(value):
		march_hours = value
		emit_changed()

@export_group("Wounds")
## Hit points for each point of Constitution. From 1 to 100. Default 2. Under "buffer".
@export_range(1, 100) var hp_per_constitution: int = 2:
	set(value):
		hp_per_constitution = value
		emit_changed()
## The hit points at which a character dies. From -1000 to 0. Default -10. Under "buffer".
@export_range(-1000, 0) var death_at: int = -10:
	set(value):
		death_at = value
		emit_changed()
## Whether hit points stop at 0, where the base game's rules for dying take over. Default false.
## Under "buffer".
@export var base_game_dying: bool = false:
	set(value):
		base_game_dying = value
		emit_changed()
## Splits the base game's hit points between the pools, with at most this share for the body. At
## 0 the body is added to them. From 0 to 100. Default 0. Under "buffer".
@export_range(0, 100) var body_percent: int = 0:
	set(value):
		body_percent = value
		emit_changed()

@export_group("Collapse")
## The DC of a spent character's first save. From 0 to 100. Default 10. Under "buffer".
@export_range(0, 100) var save_dc: int = 10:
	set(value):
		save_dc = value
		emit_changed()
## How far that DC rises after each save. From 0 to 100. Default 5. Under "buffer".
@export_range(0, 100) var save_dc_step: int = 5:
	set(value):
		save_dc_step = value
		emit_changed()
## Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
## Under "buffer".
@export var natural_saves: bool = false:
	set(value):
		natural_saves = value
		emit_changed()

@export_group("Spending")
## Sides of the die rolled to augment and to cast. From 2 to 20. Default 6. Under "buffer".
@export_range(2, 20) var stamina_die: int = 6:
	set(value):
		stamina_die = value
		emit_changed()
## Whether a spell with metamagic costs its plain dice as well. Default false. Under "buffer".
@export var metamagic_adds_base: bool = false:
	set(value):
		metamagic_adds_base = value
		emit_changed()
## The highest level of spell that stamina can pay for. From 0 to 10. Default 10. Under
## "buffer".
@export_range(0, 10) var highest_paid_spell: int = 10:
	set(value):
		highest_paid_spell = value
		emit_changed()
## Whether a cure that stamina paid for gives stamina back. Default true. Under "buffer".
@export var paid_cures_restore_stamina: bool = true:
	set(value):
		paid_cures_restore_stamina = value
		emit_changed()
## The levels of spells that stamina can pay for between nights, as a share of the caster level.
## At 0 there is no limit. From 0 to 1000. Default 0. Under "buffer".
@export_range(0, 1000) var paid_levels_percent: int = 0:
	set(value):
		paid_levels_percent = value
		emit_changed()

@export_group("Healing")
## Hit points for each die of a cure. From 0 to 20. Default 1. Under "buffer".
@export_range(0, 20) var hp_per_cure_die: int = 1:
	set(value):
		hp_per_cure_die = value
		emit_changed()
## Hit points for each hit die that is spent. From 0 to 20. Default 0. Under "buffer".
@export_range(0, 20) var hp_per_hit_die: int = 0:
	set(value):
		hp_per_hit_die = value
		emit_changed()

@export_group("Surges")
## Scales the surges that the hit die gives, but not a sheet's own count. From 0 to 400. Default
## 100. Under "pool" and "marks".
@export_range(0, 400) var surge_percent: int = 100:
	set(value):
		surge_percent = value
		emit_changed()
## Whether only food, drink or a power can give a surge. Default false. Under "pool" and
## "marks".
@export var surges_need_rations: bool = false:
	set(value):
		surges_need_rations = value
		emit_changed()

@export_group("Rest")
## Whether sleep refills stamina and erases marks. Default true. Under "pool" and "marks".
@export var sleep_restores: bool = true:
	set(value):
		sleep_restores = value
		emit_changed()
## The least that a day of bed rest, or a surge in each pool, restores. From 0 to 100. Default
## 0.
@export_range(0, 100) var minimum_recovery: int = 0:
	set(value):
		minimum_recovery = value
		emit_changed()
## How much of the Constitution score an hour's rest restores. From 0 to 1000. Default 100.
## Under "buffer".
@export_range(0, 1000) var rest_percent: int = 100:
	set(value):
		rest_percent = value
		emit_changed()
## The share of maximum hit points that sleep restores. From 0 to 100. Default 0. Under
## "buffer".
@export_range(0, 100) var sleep_heals_percent: int = 0:
	set(value):
		sleep_heals_percent = value
		emit_changed()


static func _of(fields: Dictionary) -> StaminaHouseRules:
	var record: StaminaHouseRules = StaminaHouseRules.new()
	return record._fill(fields)


func _properties() -> Dictionary:
	return {
		"exertionWell": &"exertion_well",
		"exertionPoorly": &"exertion_poorly",
		"sleepRestores": &"sleep_restores",
		"minimumRecovery": &"minimum_recovery",
		"hpPerConstitution": &"hp_per_constitution",
		"deathAt": &"death_at",
		"saveDc": &"save_dc",
		"saveDcStep": &"save_dc_step",
		"naturalSaves": &"natural_saves",
		"staminaDie": &"stamina_die",
		"metamagicAddsBase": &"metamagic_adds_base",
		"encumbrancePercent": &"encumbrance_percent",
		"hardshipWounds": &"hardship_wounds",
		"highestPaidSpell": &"highest_paid_spell",
		"paidCuresRestoreStamina": &"paid_cures_restore_stamina",
		"hpPerCureDie": &"hp_per_cure_die",
		"hpPerHitDie": &"hp_per_hit_die",
		"restPercent": &"rest_percent",
		"sleepHealsPercent": &"sleep_heals_percent",
		"baseGameDying": &"base_game_dying",
		"surgePercent": &"surge_percent",
		"surgesNeedRations": &"surges_need_rations",
		"staminaPercent": &"stamina_percent",
		"marksBonus": &"marks_bonus",
		"exertionWellSpends": &"exertion_well_spends",
		"bodyPercent": &"body_percent",
		"paidLevelsPercent": &"paid_levels_percent",
		"marchHours": &"march_hours",
	}
