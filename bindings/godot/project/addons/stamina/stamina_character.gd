# Generated from the core's tables by `./dev generate`; do not edit.
# gdlint: disable=max-line-length,class-definitions-order
@tool
class_name StaminaCharacter
extends StaminaCharacterBase
## A character under the Stamina rules, with a method for each action.

@export_group("Scores")
## The rules to play under.
@export_enum("buffer", "pool", "marks") var ruleset: String = "buffer":
	get:
		return _score(&"ruleset", ruleset)
	set(value):
		ruleset = value
		_score_changed(&"ruleset", value)
## The score, not the modifier. From 1 to 200.
@export_range(1, 200) var constitution: int = 10:
	get:
		return _score(&"constitution", constitution)
	set(value):
		constitution = value
		_score_changed(&"constitution", value)
## The base game's ordinary maximum. From 1 to 1000000.
@export_range(1, 1000000) var hit_points: int = 10:
	get:
		return _score(&"hit_points", hit_points)
	set(value):
		hit_points = value
		_score_changed(&"hit_points", value)
## The score. "pool" needs it. From 0 to 200. Under "pool".
@export_range(0, 200) var strength: int = 10:
	get:
		return _score(&"strength", strength)
	set(value):
		strength = value
		_score_changed(&"strength", value)
## The score. "pool" needs it. From 0 to 200. Under "pool".
@export_range(0, 200) var wisdom: int = 10:
	get:
		return _score(&"wisdom", wisdom)
	set(value):
		wisdom = value
		_score_changed(&"wisdom", value)
## "marks" needs it, and so does "pool" unless the surges per day are given. Under "pool" and
## "marks".
@export_enum("d4:4", "d6:6", "d8:8", "d10:10", "d12:12", "d20:20") var hit_die: int = 8:
	get:
		return _score(&"hit_die", hit_die)
	set(value):
		hit_die = value
		_score_changed(&"hit_die", value)
## Limits metamagic. From 0 to 100. Default 0. Under "buffer".
@export_range(0, 100) var caster_level: int = 0:
	get:
		return _score(&"caster_level", caster_level)
	set(value):
		caster_level = value
		_score_changed(&"caster_level", value)
## The table's changes to the rules.
@export var house_rules: Dictionary = {}:
	get:
		return _score(&"house_rules", house_rules)
	set(value):
		house_rules = value.duplicate()
		_score_changed(&"house_rules", value)
## Healing starts from 0 for one who is below it. Default false.
@export var heals_from_zero: bool = false:
	get:
		return _score(&"heals_from_zero", heals_from_zero)
	set(value):
		heals_from_zero = value
		_score_changed(&"heals_from_zero", value)
## For monsters: hit points and stamina together come to the base game's maximum. It cannot be
## combined with a stamina maximum of the sheet's own. Default false. Under "buffer".
@export var keep_total: bool = false:
	get:
		return _score(&"keep_total", keep_total)
	set(value):
		keep_total = value
		_score_changed(&"keep_total", value)
## Added to maximum stamina, as by a feat. A creature without stamina gains none. From -1000 to
## 1000. Default 0. Under "buffer" and "pool".
@export_range(-1000, 1000) var stamina_bonus: int = 0:
	get:
		return _score(&"stamina_bonus", stamina_bonus)
	set(value):
		stamina_bonus = value
		_score_changed(&"stamina_bonus", value)
## Added to the cost of each hardship, which is at least 0. From -100 to 100. Default 0.
@export_range(-100, 100) var hardship_extra: int = 0:
	get:
		return _score(&"hardship_extra", hardship_extra)
	set(value):
		hardship_extra = value
		_score_changed(&"hardship_extra", value)

## Current hit points. They go below 0 under "buffer", or if the sheet has a lowest value.
## Setting it calls [method StaminaCharacterBase.set_values].
var hp: int:
	get:
		return _tracker.shown(1, 0)
	set(value):
		set_values({"hp": value})._report(self, "hp")
## Maximum hit points. Read-only.
var max_hp: int:
	get:
		return _tracker.shown(2, 0)
	set(_value):
		_refuse("max_hp")
## The most that healing can reach now. Only "pool" holds it below the maximum. Read-only.
var hp_cap: int:
	get:
		return _tracker.shown(3, 0)
	set(_value):
		_refuse("hp_cap")
## How the character is doing. Read-only.
var condition: String:
	get:
		return _tracker.shown(4, "")
	set(_value):
		_refuse("condition")
## Current stamina. Under "buffer" and "pool". Otherwise it is 0. Setting it calls [method
## StaminaCharacterBase.set_values].
var stamina: int:
	get:
		return _tracker.shown(5, 0)
	set(value):
		set_values({"stamina": value})._report(self, "stamina")
## Maximum stamina. Under "buffer" and "pool". Otherwise it is 0. Read-only.
var max_stamina: int:
	get:
		return _tracker.shown(6, 0)
	set(_value):
		_refuse("max_stamina")
## Surges left today. Under "pool" and "marks". Otherwise it is 0. Setting it calls [method
## StaminaCharacterBase.set_values].
var surges: int:
	get:
		return _tracker.shown(7, 0)
	set(value):
		set_values({"surges": value})._report(self, "surges")
## Surges in a day. Under "pool" and "marks". Otherwise it is 0. Read-only.
var max_surges: int:
	get:
		return _tracker.shown(8, 0)
	set(_value):
		_refuse("max_surges")
## Marks. Under "marks". Otherwise it is 0. Setting it calls [method
## StaminaCharacterBase.set_values].
var marks: int:
	get:
		return _tracker.shown(9, 0)
	set(value):
		set_values({"marks": value})._report(self, "marks")
## The edges of the hit point bands. Under "pool" and "marks". Otherwise it is {}. Read-only.
var hp_bands: Dictionary:
	get:
		return status()["hpBands"] if status().get("hpBands") else {}
	set(_value):
		_refuse("hp_bands")
## The edges of the stamina bands. Under "pool". Otherwise it is {}. Read-only.
var stamina_bands: Dictionary:
	get:
		return status()["staminaBands"] if status().get("staminaBands") else {}
	set(_value):
		_refuse("stamina_bands")
## What brought the character down, while it is at 0 hit points or fewer. Under "pool" and
## "marks". Otherwise it is "". Read-only.
var down_by: String:
	get:
		return _tracker.shown(12, "")
	set(_value):
		_refuse("down_by")
## The DC of the next save against collapse, while spent. Under "buffer". Otherwise it is 0.
## Read-only.
var save_dc: int:
	get:
		return _tracker.shown(13, 0)
	set(_value):
		_refuse("save_dc")
## Actions lost each turn: 1 for the living who are out of stamina under "buffer", else 0.
## Read-only.
var action_penalty: int:
	get:
		return _tracker.shown(14, 0)
	set(_value):
		_refuse("action_penalty")
## Temporary hit points, which take a hit first. Setting it calls [method
## StaminaCharacterBase.set_values].
var temp_hp: int:
	get:
		return _tracker.shown(15, 0)
	set(value):
		set_values({"tempHp": value})._report(self, "temp_hp")
## Whether the character is exhausted, unconscious or dead. Read-only.
var down: bool:
	get:
		return _tracker.shown(16, false)
	set(_value):
		_refuse("down")
## Hit points, and under "buffer" stamina too while they are above 0. Temporary hit points are
## left out. Read-only.
var total: int:
	get:
		return _tracker.shown(17, 0)
	set(_value):
		_refuse("total")
## The total of one who has lost nothing. Read-only.
var max_total: int:
	get:
		return _tracker.shown(18, 0)
	set(_value):
		_refuse("max_total")
## The levels of spells that stamina can still pay for today, if the house rules limit them.
## Under "buffer". Otherwise it is -1. Read-only.
var paid_levels_left: int:
	get:
		return _tracker.shown(19, -1)
	set(_value):
		_refuse("paid_levels_left")
## The hours of travel before a forced march begins, if the house rules limit them. Otherwise it
## is -1. Read-only.
var march_hours_left: int:
	get:
		return _tracker.shown(20, -1)
	set(_value):
		_refuse("march_hours_left")


## A hit. Temporary hit points take it first.
## [br][param amount]: The damage that is left after resistances. A number, or a formula such as
## "2d6+3".
## [br][param bypass_stamina]: Sends all of it to hit points. Default false. Under "buffer".
func damage(amount: Variant, bypass_stamina: bool = false) -> StaminaResult:
	return _act.call(0, int(amount) if amount is float else amount, bypass_stamina)


## A cure spell, a potion, hit dice or any other healing.
## [br][param amount]: What it heals in the base game. A number, or a formula such as "2d6+3".
## [br][param own_dice]: How many dice a cure rolled. They decide the hit points restored. With
## a formula, the count of its dice takes the place of the default. Default 0. Under "buffer".
## [br][param to]: The pools to restore. Default "both". Under "buffer". One of "both", "hp",
## "stamina".
## [br][param hit_dice]: How many hit dice were spent. They restore hit points only by house
## rule. Default 0. Under "buffer".
## [br][param paid]: Whether the spell was paid for with stamina. Default false. Under "buffer".
func heal(amount: Variant, own_dice: Variant = null, to: String = "both", hit_dice: int = 0, paid: bool = false) -> StaminaResult:
	return _act.call(1, int(amount) if amount is float else amount, own_dice, to, hit_dice, paid)


## One hardship.
## [br][param handled_well]: Whether it was handled as well as it can be.
## [br][param speed_lost]: Feet of speed lost to armour and load. Default 0.
func exert(handled_well: bool, speed_lost: int = 0) -> StaminaResult:
	return _act.call(2, handled_well, speed_lost)


## A waking rest.
## [br][param hours]: How long it lasts.
func rest(hours: int) -> StaminaResult:
	return _act.call(3, hours)


## A night's sleep, which starts a new day.
## [br][param poorly]: A bad camp, which gives half of each gain. Default false.
## [br][param own_hp]: The hit points that the base game's night heals. Default 0. Under "pool"
## and "marks".
func sleep(poorly: bool = false, own_hp: int = 0) -> StaminaResult:
	return _act.call(4, poorly, own_hp)


## Spends a surge. Under "pool" and "marks".
## [br][param source]: Where the comfort comes from. One of "ration", "beauty", "social",
## "power".
## [br][param description]: The player's account of it: at most 2,000 characters. Only a power
## can do without.
## [br][param own_hp]: A power's own hit points, in place of the surge value. Invalid with any
## other source.
func surge(source: String, description: String = "", own_hp: Variant = null) -> StaminaResult:
	return _act.call(6, source, description, own_hp)


## The Heal spell. Under "buffer".
## [br][param own_caster_level]: The level of its caster, which is the hit points restored.
## [br][param amount]: What the spell heals in the base game, which is the stamina restored.
## Default 0.
## [br][param paid]: Whether the spell was paid for with stamina. Default false.
func heal_spell(own_caster_level: int, amount: int = 0, paid: bool = false) -> StaminaResult:
	return _act.call(7, own_caster_level, amount, paid)


## A potion of vigor. Under "buffer".
func vigor() -> StaminaResult:
	return _act.call(8)


## Ten minutes with a healer's kit. Under "buffer".
## [br][param check]: The total of the Heal check. From -1000000 to 1000000.
func healers_kit(check: int) -> StaminaResult:
	return _act.call(9, check)


## A day of medical care. Under "buffer".
## [br][param check]: The total of the Heal check. From -1000000 to 1000000.
func medical_care(check: int) -> StaminaResult:
	return _act.call(10, check)


## Whole days in bed. Under "buffer".
## [br][param days]: How many. From 1 to 1000000. Default 1.
func bed_rest(days: int = 1) -> StaminaResult:
	return _act.call(11, days)


## Adds a stamina die to a physical roll and pays what it shows. Under "buffer".
## [br][param roll]: The roll that gets the die. One of "skill", "attack", "damage", "save".
func augment(roll: String) -> StaminaResult:
	return _act.call(12, roll)


## Casts a known spell from stamina. Under "buffer".
## [br][param level]: The level of the spell. From 0 to 10.
## [br][param metamagic]: Up to 20 feats, or numbers of levels.
## [br][param own_caster_level]: The limit on its metamagic, in place of the sheet's. From 0 to
## 100.
func cast(level: int, metamagic: Array = [], own_caster_level: Variant = null) -> StaminaResult:
	return _act.call(13, level, metamagic, own_caster_level)


## A spent character's save to stay conscious. It does nothing to anyone else. Under "buffer".
## [br][param bonus]: The Fortitude or Constitution save bonus. From -1000000 to 1000000.
func collapse_save(bonus: int) -> StaminaResult:
	return _act.call(14, bonus)


## Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
## the sheet's lowest value can stop.
## [br][param amount]: How much.
func lose(amount: int) -> StaminaResult:
	return _act.call(15, amount)


## One hour on the way. Those who are down are carried.
## [br][param hard]: Whether the going makes it a hardship. A forced march is one anyway.
## Default false.
## [br][param handled_well]: Whether hard going is handled as well as it can be. A forced march
## never is. Default true.
## [br][param speed_lost]: Feet of speed lost to armour and load. Default 0.
## [br][param save_bonus]: The bonus on the save against collapse that the spent make before a
## hardship. From -1000000 to 1000000. Default 0. Under "buffer".
func travel(hard: bool = false, handled_well: bool = true, speed_lost: int = 0, save_bonus: int = 0) -> StaminaResult:
	return _act.call(16, hard, handled_well, speed_lost, save_bonus)


func _scores() -> Dictionary:
	return {
		"ruleset": &"ruleset",
		"constitution": &"constitution",
		"hitPoints": &"hit_points",
		"strength": &"strength",
		"wisdom": &"wisdom",
		"hitDie": &"hit_die",
		"casterLevel": &"caster_level",
		"houseRules": &"house_rules",
		"healsFromZero": &"heals_from_zero",
		"keepTotal": &"keep_total",
		"staminaBonus": &"stamina_bonus",
		"hardshipExtra": &"hardship_extra",
	}
