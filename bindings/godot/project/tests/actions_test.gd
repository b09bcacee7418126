extends "res://tests/suite.gd"
## Methods, results, signals and dice.

## The methods that games already call: each one's arguments, and the fields that they stand for.
const METHODS: Dictionary = {
	"damage": ["damage", [3, true], ["amount", "bypassStamina"]],
	"lose": ["lose", [3], ["amount"]],
	"heal": ["heal", [7, 2, "hp", 1, true], ["amount", "dice", "to", "hitDice", "paid"]],
	"exert": ["exert", [false, 10], ["handledWell", "speedLost"]],
	"rest": ["rest", [2], ["hours"]],
	"sleep": ["sleep", [true, 4], ["poorly", "hp"]],
	"travel": ["travel", [true, false, 10, 9], ["hard", "handledWell", "speedLost", "saveBonus"]],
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


func test_every_action_has_a_method() -> void:
	for action: Dictionary in StaminaRules.ask({"type": "catalog"}).value["actions"]:
		check(action["name"], character().has_method(action["name"].to_snake_case()), true)


func test_methods_match_dictionaries() -> void:
	for type: String in METHODS:
		var arguments: Array = METHODS[type][1].duplicate(true)
		var action: Dictionary = {"type": type, "hp": 3} if type == "set" else {"type": type}
		for index: int in METHODS[type][2].size():
			action[METHODS[type][2][index]] = arguments[index]
		var results: Array = []
		for way: Array in [[METHODS[type][0], arguments], ["apply", [action]]]:
			var node: StaminaCharacter = character(MARKS if type == "surge" else BUFFER)
			node.seed_dice(7)
			node.damage(45)
			results.append(node.callv(way[0], way[1]))
		check(type + " has events", results[0].ok and not results[0].value.is_empty(), true)
		check(type, results[0].value, results[1].value)
	check("a fraction is cut off", character(BUFFER).damage(4.5).value[0]["amount"], 4)


func test_a_result_that_is_kept_never_changes() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var events: Array = node.damage(6).value
	var kept: Array = range(1, 6).map(node.damage)
	node.damage(7)
	node.damage(8)
	node.free()
	check("its events", events[0]["amount"], 6)
	for index in kept.size():
		check("hit %d" % index, kept[index].value[0]["amount"], index + 1)
	check("one array", is_same(kept[0].value, kept[0].value), true)


func test_godots_own_types_are_read() -> void:
	var node: StaminaCharacter = character(
		{ruleset = &"buffer", constitution = 14.0, hitPoints = 40}
	)
	var typed: Dictionary[StringName, Variant] = {&"type": &"cast", &"level": 2}
	var faces: Array[int] = [3, 4]
	check("typed collections", node.apply_rolls(typed, faces).value[0]["total"], 7)
	var packed: Dictionary = {
		"type": "cast", "level": 1, "metamagic": PackedStringArray(["silent"])
	}
	check("a packed array", node.apply(packed).code, "metamagic-limit")


func test_bad_input_is_named() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var endless: Dictionary = BUFFER.duplicate()
	endless["houseRules"] = endless
	var refusals: Array = [
		[node.damage(Vector2.ONE), "amount"],
		[node.damage(self), "amount"],
		[node.damage(1 << 40), "amount"],
		[node.damage("9".repeat(1_000_000)), "amount"],
		[node.apply({"type": "damage", "amount": NAN}), "amount"],
		[node.apply({"type": "damage", "amount": 1, "bypass": true}), "bypass"],
		[node.apply({"type": "vigor", 3: 4}), "3"],
		[node.apply({}), "type"],
		[node.apply_rolls({"type": "cast", "level": 1}, ["six"]), "rolls"],
		[node.cast(1, [null]), "metamagic"],
		[node.create(endless), "ruleset"],
		[StaminaRules.ask({}), "type"],
	]
	endless.clear()
	for refusal: Array in refusals:
		check(
			refusal[0].message, [refusal[0].code, refusal[0].field], ["invalid-input", refusal[1]]
		)
	check("the limits of a level", node.cast(11).limits, [0, 10])
	check("nothing changed", node.save(), character(BUFFER).save())


func test_signals() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var heard: Array = listen(node)
	var steps: Array = [
		[node.heal.bind(5), []],
		[node.damage.bind(45), [["damaged", 45, 40], ["condition_changed", "steady", "spent"]]],
		[node.heal.bind(4, 1), [["healed", 1, 4], ["condition_changed", "spent", "steady"]]],
		[node.set.bind("hit_points", 30), [["condition_changed", "steady", "spent"]]],
		[node.update_sheet.bind(BUFFER), [["condition_changed", "spent", "steady"]]],
		[node.lose.bind(99), [["damaged", 99, 4], ["condition_changed", "steady", "dead"], "died"]],
		[node.restore.bind(node.save()), []],
		[node.create.bind(MARKS), []],
	]
	for step: Array in steps:
		heard.clear()
		step[0].call()
		check(str(step[0]), heard, step[1] + ["changed"])
	heard.clear()
	node.vigor()
	check("a refusal", heard, [])


func test_a_handler_may_act_at_once() -> void:
	var node: StaminaCharacter = character(BUFFER)
	node.died.connect(node.set_values.bind({"hp": 1}))
	node.damaged.connect(func(amount: int, _absorbed: int) -> void: node.heal(amount))
	check("the hit's own events", node.damage(9).value[0]["type"], "damaged")
	check("healed again", node.stamina, 40)
	node.damage(99)
	check("revived", node.hp, 1)


func test_a_handler_never_leaves_a_stale_condition() -> void:
	var finished: StaminaCharacter = character(BUFFER)
	var saved: StaminaCharacter = character(BUFFER)
	var revived: StaminaCharacter = character(BUFFER)
	var heard: Array = [finished, saved, revived].map(listen)
	finished.damaged.connect(finished.damage.bind(99).unbind(2), CONNECT_ONE_SHOT)
	saved.damaged.connect(saved.set.bind("hp", 1).unbind(2), CONNECT_ONE_SHOT)
	revived.condition_changed.connect(revived.set.bind("hp", 1).unbind(2), CONNECT_ONE_SHOT)
	finished.damage(45)
	saved.damage(99)
	revived.damage(99)
	var died: Array = ["condition_changed", "steady", "dead"]
	check("a second hit", heard[0].slice(2), [died, "died", "changed", "changed"])
	var spent: Array = ["condition_changed", "steady", "spent"]
	check("saved in time", heard[1].slice(1), [spent, "changed", "changed"])
	var rose: Array = ["condition_changed", "dead", "spent"]
	check("revived", heard[2].slice(1), [died, rose, "changed", "changed"])


func test_a_handler_may_free_the_node() -> void:
	var hurt: StaminaCharacter = character(BUFFER)
	hurt.damage(1)
	var deeds: Array[Callable] = [
		func(node: Node) -> void: check("a hit", node.damage(9).value[0]["amount"], 9),
		func(node: Node) -> void: check("an action", node.apply({"type": "vigor"}).ok, true),
		func(node: Node) -> void: node.create(MARKS),
		func(node: Node) -> void: node.update_sheet(BUFFER),
		func(node: Node) -> void: node.resize(BUFFER),
		func(node: Node) -> void: node.convert(MARKS),
		func(node: Node) -> void: node.create_at_share(MARKS, 1, 2),
		func(node: Node) -> void: node.restore(hurt.save()),
		func(node: Node) -> void: node.snapshot = hurt.save(),
		func(node: Node) -> void: node.losses = hurt.save(),
		func(node: Node) -> void: node.hp = 1,
		func(node: Node) -> void: node.constitution = 1,
		func(node: Node) -> void: node.house_rules = {"saveDc": 1},
	]
	for deed: Callable in deeds:
		var monster: Node = own(Node.new())
		var node: StaminaCharacter = character(BUFFER)
		node.reparent(monster)
		node.changed.connect(func() -> void: monster.free())
		# Godot objects to this for any signal, and nothing else may go wrong.
		check_error(deed.bind(node), "while a signal is being emitted")


func test_dice() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var spell: Dictionary = {"type": "cast", "level": 5}
	check("the dice needed", node.dice_for(spell).value, [{"count": 5, "sides": 6}])
	check("unseeded dice", [node.cast(1).value[0]["faces"].size(), node.dice], [1, []])
	node.seed_dice(7)
	check("the faces of every binding", node.apply(spell).value[0]["faces"], [3, 6, 2, 1, 3])
	var other: StaminaCharacter = character(BUFFER)
	other.dice = JSON.parse_string(JSON.stringify(node.dice))
	check_error(other.set.bind("dice", [1, 2]), "four 32-bit numbers")
	for roller: StaminaCharacter in [node, other]:
		check("the dice move on", roller.cast(2).value[0]["faces"], [6, 6])
	node.dice = []
	check("unseeded again", node.dice, [])


func test_any_integer_is_a_seed() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var positions: Dictionary = {}
	for number: int in [0, -1, 1 << 53, (1 << 53) + 1, (1 << 63) - 1, 1 << 63]:
		check("seed %d" % number, node.seed_dice(number).ok, true)
		positions[node.dice] = true
	check("each has its own dice", positions.size(), 6)


func test_odds() -> void:
	var node: StaminaCharacter = character(BUFFER)
	node.damage(37)
	var step: Dictionary = node.forecast([{"type": "cast", "level": 1}]).value["steps"][0]
	check("a d6 empties 3 stamina", is_equal_approx(step["conditions"]["spent"], 4.0 / 6.0), true)
	check("a formula's dice", node.heal("3d4+30").value[1]["hpOffered"], 3)

	var hero: Dictionary = {"character": JSON.parse_string(character(BUFFER).save())}
	hero.merge({"armorClass": 12, "attacks": [{"bonus": 5, "damage": "1d8"}]})
	var foe: Dictionary = {"hitPoints": 60, "armorClass": 12, "attacks": hero["attacks"]}
	var day: Dictionary = {"party": [hero], "encounters": [{"foes": [foe]}], "runs": 99, "seed": -1}
	var wins: float = StaminaRules.simulate(day).value["encounters"][0]["wins"]
	check("an even fight", wins > 0.0 and wins < 1.0, true)


func test_words() -> void:
	var node: StaminaCharacter = character(BUFFER)
	var events: Array = node.damage(9).value
	var onlooker: Dictionary = {"action": "damage", "hideTotals": true}
	check("what onlookers see", StaminaRules.describe_events(events, onlooker), ["Hit for 9."])
	check("one event", StaminaRules.describe_event(events[1]), "Stamina: 40 → 31")
	node.damage(99)
	check("a refusal", node.vigor().reason, "This character is dead.")


func test_another_thread() -> void:
	var thread: Thread = Thread.new()
	thread.start(_play_alone)
	check("what it saw", thread.wait_to_finish(), [9, 31, true])


func _play_alone() -> Array:
	var node: StaminaCharacter = StaminaCharacter.new()
	node.create(BUFFER)
	var seen: Array = [node.damage(9).value[0]["amount"], node.stamina]
	seen.append(node.forecast([{"type": "vigor"}]).ok)
	node.free()
	return seen
