extends SceneTree
## Runs the scenarios in the folder STAMINA_SCENARIOS, then checks the addon's own code.
##
## A script error only ends the function that it is in, so each test ends by returning true.

const ScenarioFiles = preload("res://tests/scenario_files.gd")

const BUFFER: Dictionary = {
	"ruleset": "buffer", "constitution": 14, "hitPoints": 40, "casterLevel": 7
}
const MARKS: Dictionary = {"ruleset": "marks", "constitution": 12, "hitPoints": 24, "hitDie": 6}

## The methods that games already call: each one's arguments, and the fields that they stand for.
const METHODS: Dictionary = {
	"damage": ["damage", [3, true], ["amount", "bypassStamina"]],
	"lose": ["lose", [3], ["amount"]],
	"heal": ["heal", [7, 2, "hp", 1, true], ["amount", "dice", "to", "hitDice", "paid"]],
	"exert": ["exert", [false, 10], ["handledWell", "speedLost"]],
	"rest": ["rest", [2], ["hours"]],
	"sleep": ["sleep", [true], ["poorly"]],
	"set": ["set_values", [{"hp": 3}], []],
	"surge": ["surge", ["power", 'Crêpes, "à deux"', 9], ["source", "description", "hp"]],
	"healSpell": ["heal_spell", [5, 9, true], ["casterLevel", "amount", "paid"]],
	"vigor": ["vigor", [], []],
	"healersKit": ["healers_kit", [21], ["check"]],
	"medicalCare": ["medical_care", [15], ["check"]],
	"bedRest": ["bed_rest", [2], ["days"]],
	"augment": ["augment", ["save"], ["roll"]],
	"cast": ["cast", [1, ["quicken", 4], 8], ["level", "metamagic", "casterLevel"]],
	"collapseSave": ["collapse_save", [2], ["bonus"]],
}

var _failures: int = 0
var _heard: Array = []


func _initialize() -> void:
	# The example scene needs a tree that has started.
	call_deferred("_run")


func _run() -> void:
	var scenarios: Array = ScenarioFiles.read_all(OS.get_environment("STAMINA_SCENARIOS"))
	_check("there are scenarios", scenarios.is_empty(), false)
	for scenario in scenarios:
		_check(scenario["name"], _play(scenario), true)
	for test in ["methods", "signals", "storing", "dice", "odds", "words", "example"]:
		_check(test, call("_test_" + test), true)
	if _failures == 0:
		print("Passed: %d scenarios, and the addon's tests" % scenarios.size())
	quit(1 if _failures > 0 else 0)


func _check(what: String, actual: Variant, expected: Variant) -> void:
	if _text(actual) != _text(expected):
		_failures += 1
		printerr("%s: got %s, not %s" % [what, _text(actual), _text(expected)])


# Going through JSON twice makes 3 and 3.0 the same.
func _text(value: Variant) -> String:
	return JSON.stringify(JSON.parse_string(JSON.stringify([value])))


func _character(sheet: Dictionary) -> StaminaCharacter:
	var character: StaminaCharacter = StaminaCharacter.new()
	get_root().add_child(character)
	_check("a new character", character.create(sheet).message, "")
	return character


func _expect(what: String, character: StaminaCharacter, expected: Dictionary) -> void:
	for key in expected:
		_check(what + ", " + key, character.status().get(key, "no such field"), expected[key])


func _play(scenario: Dictionary) -> bool:
	var character: StaminaCharacter = _character(scenario["sheet"])
	_expect(scenario["name"], character, scenario.get("expect", {}))
	for step in scenario["steps"]:
		var what: String = scenario["name"] + " " + JSON.stringify(step)
		var before: String = character.save()
		var result: StaminaResult
		if step.has("resize"):
			result = character.resize(step["sheet"])
		elif step.has("sheet"):
			result = character.update_sheet(step["sheet"])
		else:
			result = character.apply_rolls(step["action"], step.get("rolls", []))
		_check(what, result.code, step.get("error", ""))
		_check(what + " is harmless if it fails", result.ok or character.save() == before, true)
		_expect(what, character, step.get("expect", {}))
	return true


func _test_methods() -> bool:
	for ruleset in StaminaRules.ask({"type": "catalog"}).value["rulesets"]:
		for type in ruleset["actions"]:
			var method: String = type.capitalize().replace(" ", "_").to_lower()
			_check(type + " has a method", _character(BUFFER).has_method(method), true)
	for type in METHODS:
		# A constant's arrays are read-only, and Godot 4.2's callv mishandles those.
		var arguments: Array = METHODS[type][1].duplicate(true)
		var action: Dictionary = {"type": type, "hp": 3} if type == "set" else {"type": type}
		for index in range(METHODS[type][2].size()):
			action[METHODS[type][2][index]] = arguments[index]
		var results: Array = []
		for way in [[METHODS[type][0], arguments], ["apply", [action]]]:
			var character: StaminaCharacter = _character(MARKS if type == "surge" else BUFFER)
			character.seed_dice(7)
			character.damage(45)
			results.append(character.callv(way[0], way[1]))
		_check(type + " has events", results[0].ok and not results[0].value.is_empty(), true)
		_check(type, results[0].value, results[1].value)
	_check("a fraction is cut off", _character(BUFFER).damage(4.5).value[0]["amount"], 4)
	return true


func _test_signals() -> bool:
	var character: StaminaCharacter = _character(BUFFER)
	character.damaged.connect(_hear)
	character.healed.connect(_hear)
	character.condition_changed.connect(_hear)
	character.died.connect(_hear)
	character.heal(5)
	character.damage(45)
	character.heal(4, 1)
	character.update_sheet({"ruleset": "buffer", "constitution": 14, "hitPoints": 30})
	character.damage(99)
	character.damage(1)
	character.vigor()
	var heard: Array = [[45, 40], ["steady", "spent"], [1, 4], ["spent", "steady"]]
	heard += [["steady", "spent"], [99, 0], ["spent", "dead"], [null, null]]
	_check("signals", _heard, heard)
	return true


func _hear(first: Variant = null, second: Variant = null) -> void:
	_heard.append([first, second])


func _test_storing() -> bool:
	var hurt: StaminaCharacter = _character(BUFFER)
	var other: StaminaCharacter = _character(MARKS)
	hurt.damage(45)
	_check("restoring", other.restore(hurt.save()).ok, true)
	_check("a later format", other.restore('{"version": 99}').code, "unsupported-version")
	_check("a damaged record", other.restore('{"version": 1}').field, "sheet")
	_check("what was restored", other.status(), hurt.status())
	_check("numbers are whole", typeof(other.status()["hp"]), TYPE_INT)
	return true


func _test_dice() -> bool:
	var character: StaminaCharacter = _character(BUFFER)
	var spell: Dictionary = {"type": "cast", "level": 5}
	_check("the limits of a level", character.cast(11).limits, [0, 10])
	_check("the dice needed", character.dice_for(spell).value, [{"count": 5, "sides": 6}])
	_check("unseeded dice", character.cast(1).value[0]["faces"].size(), 1)
	character.seed_dice(7)
	_check("the faces of every binding", character.apply(spell).value[0]["faces"], [3, 6, 2, 1, 3])
	_check("the dice move on", character.cast(2).value[0]["faces"], [6, 6])
	return true


func _test_odds() -> bool:
	var character: StaminaCharacter = _character(BUFFER)
	character.damage(37)
	var step: Dictionary = character.forecast([{"type": "cast", "level": 1}]).value["steps"][0]
	_check("a d6 empties 3 stamina", is_equal_approx(step["conditions"]["spent"], 4.0 / 6.0), true)
	_check("a formula's dice", character.heal("3d4+30").value[1]["hpOffered"], 3)

	var stored: Dictionary = JSON.parse_string(_character(BUFFER).save())
	var hero: Dictionary = {"character": stored, "armorClass": 12}
	hero["attacks"] = [{"bonus": 5, "damage": "1d8"}]
	var foe: Dictionary = {"hitPoints": 60, "armorClass": 12, "attacks": hero["attacks"]}
	var day: Dictionary = {"party": [hero], "encounters": [{"foes": [foe]}], "runs": 99, "seed": 1}
	var wins: float = StaminaRules.simulate(day).value["encounters"][0]["wins"]
	_check("an even fight", wins > 0.0 and wins < 1.0, true)

	var sheet: Dictionary = BUFFER.duplicate()
	sheet["houseRules"] = StaminaRules.preset("fifthEdition")
	_check("a preset", _character(sheet).cast(10).code, "spell-limit")
	return true


func _test_words() -> bool:
	var character: StaminaCharacter = _character(BUFFER)
	var events: Array = character.damage(9).value
	var onlooker: Dictionary = {"action": "damage", "hideTotals": true}
	_check("what onlookers see", StaminaRules.describe_events(events, onlooker), ["Hit for 9."])
	_check("one event", StaminaRules.describe_event(events[1]), "Stamina: 40 → 31")
	character.damage(99)
	_check("a refusal", character.vigor().reason, "This character is dead.")
	return true


func _test_example() -> bool:
	var example: Node = load("res://example/example.tscn").instantiate()
	get_root().add_child(example)
	var status: Label = example.get_node("Status")
	_check("at first", status.text, "Stamina 20/20, hit points 28/28: steady")
	for button in ["Cast", "Sleep", "Hit", "Hit", "Hit"]:
		example.get_node(button).emit_signal("pressed")
	_check("after three hits", status.text, "Stamina 0/20, hit points 21/28: spent")
	_check("the news", example.get_node("News").text, "9 damage, of which stamina took 2.")
	return true
