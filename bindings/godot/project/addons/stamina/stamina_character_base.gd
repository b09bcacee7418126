@tool
class_name StaminaCharacterBase
extends Node
## The sheet, the state and the signals of a [StaminaCharacter], which is the node to use.
##
## It plays by its own scores, or by a [member sheet] that it may share. Each action gives a
## [StaminaResult] whose value is the events that explain it. A copy, a packed scene or a saved one
## keeps the character's losses and dice.

## A hit landed or a cost was paid. Of the [param amount] that got past temporary hit points,
## stamina took [param absorbed], and hit points the rest.
signal damaged(amount: int, absorbed: int)
## Something restored hit points or stamina.
signal healed(hp_restored: int, stamina_restored: int)
## An action, a change of sheet or a new [member snapshot] moved the character to another condition.
signal condition_changed(before: String, after: String)
## The condition became "dead".
signal died
## An action was taken, the sheet changed or the character was replaced. Redraw on this.
signal changed

## A sheet to play by in place of the node's own scores. A change to it reaches every character that
## shares it, and each keeps its losses. Setting a score on the node, or giving it another sheet
## with [method create], [method update_sheet] or [method restore], gives that node a copy.
@export var sheet: StaminaSheet:
	set(value):
		if sheet:
			sheet.changed.disconnect(_follow_sheet)
		sheet = value
		if sheet:
			sheet.changed.connect(_follow_sheet)
		notify_property_list_changed()
		_follow_sheet()

## What a scene stores of play so far: nothing for a rested character, or else the text of
## [method save]. Setting it takes those losses and keeps the node's sheet.
@export var losses: String = "":
	get:
		return _tracker.losses()
	set(value):
		StaminaResult.new(_tracker.set_losses(value))._report(self, "losses")

## The position of seeded dice, which a saved game can keep. While it is empty, the system seeds
## the dice. Assign it whole.
@export var dice: Array = []:
	get:
		var position: Array = _tracker.dice()
		position.make_read_only()
		return position
	set(value):
		var position: Variant = value
		StaminaResult.new(_tracker.set_dice(position if value else null))._report(self, "dice")

## The whole character, as [method save] writes it. Give this property to a
## [MultiplayerSynchronizer], or keep it in a saved game. Setting it to something new emits
## [signal condition_changed], [signal died] and [signal changed], as they apply.
var snapshot: String:
	get:
		return _tracker.save()
	set(value):
		StaminaResult.new(_tracker.catch_up(value))._report(self, "snapshot")

var _tracker: StaminaTracker = StaminaTracker.of(self, StaminaResult)
@warning_ignore("unused_private_class_variable")
var _act: Callable = _tracker.actor()


## Starts afresh from a sheet, at full hit points, stamina and surges.
func create(fields: Dictionary) -> StaminaResult:
	return StaminaResult.new(_tracker.create(fields))


## Starts from a sheet with [param health] out of [param max_health], as one who joins with wounds
## from the base game does. Under "buffer" stamina is lost first. At 0 or below it has fallen.
func create_at_share(fields: Dictionary, health: int, max_health: int) -> StaminaResult:
	return StaminaResult.new(_tracker.create_at_share(fields, health, max_health))


## Forgets every loss, even death, and keeps the sheet. For a monster that is used again.
func start_afresh() -> void:
	losses = ""


## Replaces the whole sheet, house rules included, after a level, a buff or ability damage. The
## character keeps what it has lost.
func update_sheet(fields: Dictionary) -> StaminaResult:
	return StaminaResult.new(_tracker.update_sheet(fields))


## Changes the sheet after a life drain. The character keeps what it has left, up to the maximum.
func resize(fields: Dictionary) -> StaminaResult:
	return StaminaResult.new(_tracker.resize(fields))


## Puts the character under another ruleset or other house rules. The dead stay dead and the fallen
## down, and the standing keep their share of the total.
func convert(fields: Dictionary) -> StaminaResult:
	return StaminaResult.new(_tracker.convert(fields))


## The character as the JSON that every binding stores. It is empty if the sheet is invalid.
func save() -> String:
	return _tracker.save()


## Becomes the character that any binding stored.
func restore(json: String) -> StaminaResult:
	return StaminaResult.new(_tracker.restore(json))


## Makes the dice repeatable, from any integer. One seed gives the same faces in every binding.
func seed_dice(number: int) -> StaminaResult:
	return StaminaResult.new(_tracker.seed_dice(number))


## Everything that a character sheet shows. It is empty if the sheet is invalid.
func status() -> Dictionary:
	return _tracker.status()


## The exact odds of these actions or attacks, in order.
func forecast(actions: Array) -> StaminaResult:
	return StaminaResult.new(_tracker.forecast(actions))


## The dice that an action would roll, for a game that rolls its own.
func dice_for(action: Dictionary) -> StaminaResult:
	return StaminaResult.new(_tracker.dice_for(action))


## Takes an action such as [code]{"type": "damage", "amount": 9}[/code].
func apply(action: Dictionary) -> StaminaResult:
	return _tracker.apply(action, null)


## Takes an action with faces that the game rolled, in the order of [method dice_for].
func apply_rolls(action: Dictionary, rolls: Array) -> StaminaResult:
	return _tracker.apply(action, rolls)


## The game master's override of any of "hp", "stamina", "surges", "marks", "tempHp" and "dead".
func set_values(values: Dictionary) -> StaminaResult:
	var action: Dictionary = {"type": "set"}
	action.merge(values)
	return apply(action)


func _get_configuration_warnings() -> PackedStringArray:
	var fault: String = _tracker.fault()
	return ["The sheet is invalid: %s." % fault] if fault else []


func _validate_property(property: Dictionary) -> void:
	if property.name in ["losses", "dice"]:
		property.usage &= ~PROPERTY_USAGE_EDITOR
	elif sheet and StringName(property.name) in _scores().values():
		property.usage &= ~PROPERTY_USAGE_DEFAULT


# The property for each key of the node's own sheet.
func _scores() -> Dictionary:
	return {}


# The sheet's value for a score, or else the node's own.
func _score(property: StringName, own: Variant) -> Variant:
	var shared: Variant = sheet.get(property) if sheet else null
	if sheet and own is Dictionary:
		shared = shared.to_dictionary() if shared else {}
		shared.make_read_only()
	return own if shared == null else shared


func _score_changed(property: StringName, value: Variant) -> void:
	if not sheet:
		_follow_sheet()
	elif value is Dictionary:
		var fields: Dictionary = sheet.to_dictionary()
		fields[_scores().find_key(property)] = value
		update_sheet(fields)._report(self, property)
	elif sheet.get(property) != value:
		var own: StaminaSheet = sheet.duplicate()
		own.set(property, value)
		sheet = own


func _follow_sheet() -> void:
	update_configuration_warnings()
	_tracker.follow_sheet()


func _refuse(property: String) -> void:
	push_error("The %s of %s follows from the rules, and cannot be set" % [property, self])


# The tracker calls this and the next two.
func _sheet_fields() -> Dictionary:
	if sheet:
		return sheet.to_dictionary()
	var fields: Dictionary = {}
	var scores: Dictionary = _scores()
	for key: String in scores:
		fields[key] = get(scores[key])
		if fields[key] is Dictionary:
			# The character would not notice a change inside it, so make that an error.
			fields[key].make_read_only()
	return fields


func _adopt_sheet(fields: Dictionary) -> void:
	sheet = StaminaSheet._of(fields)


func _report_bad_sheet(fault: String) -> void:
	if not Engine.is_editor_hint():
		push_error("The sheet of %s is invalid: %s" % [self, fault])
