class_name StaminaCharacterBase
extends Node
## The sheet, the state and the signals of a [StaminaCharacter], which is the node to use.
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
## For monsters: hit points and stamina together come to [member hit_points].
@export var keep_total: bool = false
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


## Replaces the whole sheet, house rules included, after a level, a buff or ability damage. The
## character keeps what it has lost.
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


## The exact odds of these actions or attacks, in order.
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


## The game master's override of any of "hp", "stamina", "surges", "marks", "tempHp" and "dead".
func set_values(values: Dictionary) -> StaminaResult:
	var action: Dictionary = values.duplicate()
	action["type"] = "set"
	return apply(action)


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
			"keepTotal": keep_total,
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
