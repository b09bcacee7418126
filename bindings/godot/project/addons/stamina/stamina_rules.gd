@tool
class_name StaminaRules
extends RefCounted
## What the Stamina rules can say without a [StaminaCharacter].


## Answers a request such as [code]{"type": "catalog"}[/code].
static func ask(request: Dictionary) -> StaminaResult:
	return StaminaResult.new(StaminaEngine.ask(request))


## Samples a party's day of fights. A fighter's "character" is [method StaminaCharacterBase.save],
## parsed.
static func simulate(simulation: Dictionary) -> StaminaResult:
	return ask({"type": "simulate", "simulation": simulation})


## The house rules of a preset such as "fifthEdition", for a sheet.
static func preset(name: String) -> Dictionary:
	for known in ask({"type": "catalog"}).value["presets"]:
		if known["name"] == name:
			return known["houseRules"]
	push_error("There is no preset called %s" % name)
	return {}


## One event alone, as a line of English.
static func describe_event(event: Dictionary) -> String:
	return _words({"type": "describeEvent", "event": event}, "")


## The events of one action in English, as a short line for each thing that happened. With
## [code]{"action": "damage"}[/code] the words fit that action, and with
## [code]{"hideTotals": true}[/code] they say only what onlookers see.
static func describe_events(events: Array, options: Dictionary = {}) -> Array:
	var request: Dictionary = options.duplicate()
	request["type"] = "describeEvents"
	request["events"] = events
	return _words(request, [])


static func _words(request: Dictionary, nothing: Variant) -> Variant:
	var result: StaminaResult = ask(request)
	if not result.ok:
		push_error("This cannot be described: %s" % result.message)
	return result.value if result.ok else nothing
