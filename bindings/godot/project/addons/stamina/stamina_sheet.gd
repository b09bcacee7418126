# Generated from the core's tables by `./dev generate`; do not edit.
# gdlint: disable=max-line-length,class-definitions-order
@tool
class_name StaminaSheet
extends StaminaRecord
## What the base game says about a character. One sheet can serve all three rulesets: a field
## that the chosen one does not use is checked, then ignored. Any number of [StaminaCharacter]
## nodes can share one.

## The rules to play under.
@export_enum("buffer", "pool", "marks") var ruleset: String = "buffer":
	set(value):
		ruleset = value
		emit_changed()
## The score, not the modifier. From 1 to 200.
@export_range(1, 200) var constitution: int = 10:
	set(value):
		constitution = value
		emit_changed()
## The base game's ordinary maximum. From 1 to 1000000.
@export_range(1, 1000000) var hit_points: int = 10:
	set(value):
		hit_points = value
		emit_changed()
## The score. "pool" needs it. From 0 to 200. Under "pool". It may be null.
var strength: Variant = 10:
	set(value):
		var toggled: bool = (strength == null) != (value == null)
		strength = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## The score. "pool" needs it. From 0 to 200. Under "pool". It may be null.
var wisdom: Variant = 10:
	set(value):
		var toggled: bool = (wisdom == null) != (value == null)
		wisdom = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## "marks" needs it, and so does "pool" unless the surges per day are given. Under "pool" and
## "marks". It may be null.
var hit_die: Variant = 8:
	set(value):
		var toggled: bool = (hit_die == null) != (value == null)
		hit_die = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## Replaces the count of surges that the hit die gives. From 0 to 1000. Under "pool" and
## "marks". It may be null.
var surges_per_day: Variant = null:
	set(value):
		var toggled: bool = (surges_per_day == null) != (value == null)
		surges_per_day = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## Replaces the hit points that a surge restores. Under "pool" and "marks". It may be null.
var surge_value: Variant = null:
	set(value):
		var toggled: bool = (surge_value == null) != (value == null)
		surge_value = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## Replaces the stamina maximum. 0 is a creature without stamina. Under "buffer". It may be
## null.
var max_stamina: Variant = null:
	set(value):
		var toggled: bool = (max_stamina == null) != (value == null)
		max_stamina = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## Limits metamagic. From 0 to 100. Default 0. Under "buffer".
@export_range(0, 100) var caster_level: int = 0:
	set(value):
		caster_level = value
		emit_changed()
## The table's changes to the rules.
@export var house_rules: StaminaHouseRules:
	set(value):
		_relay(house_rules, value)
		house_rules = value
		emit_changed()
## The base game counts hit points below 0, and its damage stops here. "buffer" reads it only
## where dying is the base game's. From -1000000 to 0. It may be null.
var lowest_hp: Variant = null:
	set(value):
		var toggled: bool = (lowest_hp == null) != (value == null)
		lowest_hp = value
		if toggled:
			notify_property_list_changed()
		emit_changed()
## Healing starts from 0 for one who is below it. Default false.
@export var heals_from_zero: bool = false:
	set(value):
		heals_from_zero = value
		emit_changed()
## For monsters: hit points and stamina together come to the base game's maximum. It cannot be
## combined with a stamina maximum of the sheet's own. Default false. Under "buffer".
@export var keep_total: bool = false:
	set(value):
		keep_total = value
		emit_changed()
## Added to maximum stamina, as by a feat. A creature without stamina gains none. From -1000 to
## 1000. Default 0. Under "buffer" and "pool".
@export_range(-1000, 1000) var stamina_bonus: int = 0:
	set(value):
		stamina_bonus = value
		emit_changed()
## Added to the cost of each hardship, which is at least 0. From -100 to 100. Default 0.
@export_range(-100, 100) var hardship_extra: int = 0:
	set(value):
		hardship_extra = value
		emit_changed()


static func _of(fields: Dictionary) -> StaminaSheet:
	var record: StaminaSheet = StaminaSheet.new()
	record.strength = null
	record.wisdom = null
	record.hit_die = null
	if fields.has("houseRules"):
		fields["houseRules"] = StaminaHouseRules._of(fields["houseRules"])
	return record._fill(fields)


func _properties() -> Dictionary:
	return {
		"ruleset": &"ruleset",
		"constitution": &"constitution",
		"hitPoints": &"hit_points",
		"strength": &"strength",
		"wisdom": &"wisdom",
		"hitDie": &"hit_die",
		"surgesPerDay": &"surges_per_day",
		"surgeValue": &"surge_value",
		"maxStamina": &"max_stamina",
		"casterLevel": &"caster_level",
		"houseRules": &"house_rules",
		"lowestHp": &"lowest_hp",
		"healsFromZero": &"heals_from_zero",
		"keepTotal": &"keep_total",
		"staminaBonus": &"stamina_bonus",
		"hardshipExtra": &"hardship_extra",
	}


func _validate_property(property: Dictionary) -> void:
	match property.name:
		"strength":
			_offer(property, PROPERTY_HINT_RANGE, "0,200")
		"wisdom":
			_offer(property, PROPERTY_HINT_RANGE, "0,200")
		"hit_die":
			_offer(property, PROPERTY_HINT_ENUM, "d4:4,d6:6,d8:8,d10:10,d12:12,d20:20")
		"surges_per_day":
			_offer(property, PROPERTY_HINT_RANGE, "0,1000")
		"surge_value":
			_offer(property, PROPERTY_HINT_RANGE, "0,1000000")
		"max_stamina":
			_offer(property, PROPERTY_HINT_RANGE, "0,1000000")
		"lowest_hp":
			_offer(property, PROPERTY_HINT_RANGE, "-1000000,0")
