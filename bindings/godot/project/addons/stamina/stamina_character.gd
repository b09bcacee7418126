class_name StaminaCharacter
extends Node
## A character under the Stamina rules.
##
## It starts from the sheet in the inspector, unless [method create] or [method restore] gives it
## another. Each action gives a [StaminaResult] whose value is the events that explain it.

## A hit landed or a cost was paid. Of the [param amount] that got past temporary hit points,
## stamina took [param absorbed], and hit points the rest.
signal damaged(amount: int, absorbed: int)
## Something restored hit points or stamina.
signal healed(hp_restored: int, stamina_restored: int)
## An action or a change of sheet moved the character to another condition.
signal condition_changed(before: String, after: String)
## The condition became "dead".
signal died
## An action was taken, the sheet changed or the character was replaced. Redraw on this.
signal changed

@export_group("Starting sheet")
@export_enum("buffer", "pool", "marks") var ruleset: String = "buffer"
@export var constitution: int = 10
@export var hit_points: int = 10
@export var strength: int = 10
@export var wisdom: int = 10
@export var hit_die: int = 8
@export var caster_level: int = 0
## Such as [code]{"saveDc": 12}[/code].
@export var house_rules: Dictionary = {}

## The position of seeded dice, which a saved game can keep. While it is empty, the system seeds
## every roll.
var dice: Array = []

var _stored: Dictionary = {}


## Starts afresh from a sheet, at full hit points, stamina and surges.
func create(sheet: Dictionary) -> StaminaResult:
	var result: StaminaResult = StaminaRules.ask({"type": "createCharacter", "sheet": sheet})
	if result.ok:
		_replace(result.value)
	return result


## Changes the sheet after a level, a buff or ability damage. The character keeps what it has lost.
func update_sheet(sheet: Dictionary) -> StaminaResult:
	return _change_sheet("updateSheet", sheet)


## Changes the sheet after a life drain. The character keeps what it has left, up to the maximum.
func resize(sheet: Dictionary) -> StaminaResult:
	return _change_sheet("resize", sheet)


## The character as the JSON that every binding stores.
func save() -> String:
	return JSON.stringify(_stored) if _start().ok else ""


## Becomes the character that any binding stored.
func restore(json: String) -> StaminaResult:
	var stored: Variant = JSON.parse_string(json)
	var request: Dictionary = {"type": "status", "character": json if stored == null else stored}
	var result: StaminaResult = StaminaRules.ask(request)
	if result.ok:
		_replace(stored)
	return result


## Makes the dice repeatable. One seed gives the same faces in Rust, JavaScript and C.
func seed_dice(number: int) -> StaminaResult:
	var result: StaminaResult = StaminaRules.ask({"type": "dice", "seed": number})
	if result.ok:
		dice = result.value
	return result


## Everything that a character sheet shows. It is empty if the starting sheet is invalid.
func status() -> Dictionary:
	var result: StaminaResult = _ask({"type": "status"})
	return result.value if result.ok else {}


## The exact odds of taking these actions in order.
func forecast(actions: Array) -> StaminaResult:
	return _ask({"type": "forecast", "actions": actions})


## The dice that an action would roll, for a game that rolls its own.
func dice_for(action: Dictionary) -> StaminaResult:
	return _ask({"type": "diceFor", "action": action})


## Takes an action such as [code]{"type": "damage", "amount": 9}[/code].
func apply(action: Dictionary) -> StaminaResult:
	var request: Dictionary = {"type": "apply", "action": action}
	if not dice.is_empty():
		request["dice"] = dice
	return _play(request)


## Takes an action with faces that the game rolled, in the order of [method dice_for].
func apply_rolls(action: Dictionary, rolls: Array) -> StaminaResult:
	return _play({"type": "apply", "action": action, "rolls": rolls})


## A hit.
func damage(amount: int, bypass_stamina: bool = false) -> StaminaResult:
	return apply({"type": "damage", "amount": amount, "bypassStamina": bypass_stamina})


## Harm that is not a hit, which temporary hit points do not take.
func lose(amount: int) -> StaminaResult:
	return apply({"type": "lose", "amount": amount})


## A cure of [param dice_count] dice that came to [param amount], to "both", "hp" or "stamina".
func heal(amount: int, dice_count: int = 0, to: String = "both") -> StaminaResult:
	return apply({"type": "heal", "amount": amount, "dice": dice_count, "to": to})


## One hardship, with the feet of speed lost to armour and load.
func exert(handled_well: bool, speed_lost: int = 0) -> StaminaResult:
	return apply({"type": "exert", "handledWell": handled_well, "speedLost": speed_lost})


## A waking rest.
func rest(hours: int) -> StaminaResult:
	return apply({"type": "rest", "hours": hours})


## A night's sleep, which starts a new day.
func sleep() -> StaminaResult:
	return apply({"type": "sleep"})


## The game master's override of any of "hp", "stamina", "surges", "marks", "tempHp" and "dead".
func set_values(values: Dictionary) -> StaminaResult:
	var action: Dictionary = values.duplicate()
	action["type"] = "set"
	return apply(action)


## Spends a surge that draws on "ration", "beauty", "social" or "power". A power needs no
## description, and may give its own [param hp].
func surge(source: String, description: String = "", hp: Variant = null) -> StaminaResult:
	return apply({"type": "surge", "source": source, "description": description, "hp": hp})


## The Heal spell, from a caster of [param healer_level].
func heal_spell(healer_level: int, amount: int = 0) -> StaminaResult:
	return apply({"type": "healSpell", "casterLevel": healer_level, "amount": amount})


## A potion of vigor.
func vigor() -> StaminaResult:
	return apply({"type": "vigor"})


## Ten minutes with a healer's kit, and the total of the Heal check.
func healers_kit(check: int) -> StaminaResult:
	return apply({"type": "healersKit", "check": check})


## A day of medical care, and the total of the Heal check.
func medical_care(check: int) -> StaminaResult:
	return apply({"type": "medicalCare", "check": check})


## Whole days in bed.
func bed_rest(days: int = 1) -> StaminaResult:
	return apply({"type": "bedRest", "days": days})


## Adds a stamina die to a "skill", "attack", "damage" or "save" roll, and pays what it shows.
func augment(roll: String) -> StaminaResult:
	return apply({"type": "augment", "roll": roll})


## Casts a known spell from stamina. Metamagic is feats by name, or numbers of levels.
## [param own_level] replaces the sheet's caster level.
func cast(level: int, metamagic: Array = [], own_level: Variant = null) -> StaminaResult:
	return apply({"type": "cast", "level": level, "metamagic": metamagic, "casterLevel": own_level})


## A spent character's save to stay conscious. It does nothing to anyone else.
func collapse_save(bonus: int) -> StaminaResult:
	return apply({"type": "collapseSave", "bonus": bonus})


# The character is made when it is first needed, so that it works outside the tree too.
func _start() -> StaminaResult:
	var result: StaminaResult = StaminaResult.new()
	result.ok = true
	if _stored.is_empty():
		var sheet: Dictionary = {
			"ruleset": ruleset,
			"constitution": constitution,
			"hitPoints": hit_points,
			"strength": strength,
			"wisdom": wisdom,
			"hitDie": hit_die,
			"casterLevel": caster_level,
			"houseRules": house_rules,
		}
		result = StaminaRules.ask({"type": "createCharacter", "sheet": sheet})
		if result.ok:
			_stored = result.value
		else:
			push_error("The starting sheet of %s is invalid: %s" % [self, result.message])
	return result


func _ask(request: Dictionary) -> StaminaResult:
	var started: StaminaResult = _start()
	request["character"] = _stored
	return StaminaRules.ask(request) if started.ok else started


func _change_sheet(type: String, sheet: Dictionary) -> StaminaResult:
	var result: StaminaResult = _ask({"type": type, "sheet": sheet})
	if result.ok:
		_advance(result.value, [])
	return result


func _play(request: Dictionary) -> StaminaResult:
	var result: StaminaResult = _ask(request)
	if result.ok:
		var outcome: Dictionary = result.value
		dice = outcome.get("dice", dice)
		result.value = outcome["events"]
		_advance(outcome["character"], outcome["events"])
	return result


func _replace(stored: Dictionary) -> void:
	_stored = stored.duplicate(true)
	changed.emit()


# The character is up to date before any signal, so a handler may act on it at once.
func _advance(stored: Dictionary, events: Array) -> void:
	var before: String = status()["condition"]
	_stored = stored.duplicate(true)
	var after: String = status()["condition"]
	for event in events:
		if event["type"] == "damaged":
			damaged.emit(event["amount"], event["absorbed"])
		elif event["type"] == "healed" and event["hpRestored"] + event["staminaRestored"] > 0:
			healed.emit(event["hpRestored"], event["staminaRestored"])
	if after != before:
		condition_changed.emit(before, after)
		if after == "dead":
			died.emit()
	changed.emit()
