extends "res://tests/suite.gd"
## The manual, the example and the bar.


## Each script in the manual prints what the comments after its `print` calls say.
func test_the_manual() -> void:
	var manual: String = FileAccess.get_file_as_string(repository("docs/godot.md"))
	var examples: Array = RegEx.create_from_string("(?s)```gdscript\\n(.*?)```").search_all(manual)
	check("there are examples", examples.is_empty(), false)
	for example: RegExMatch in examples:
		var script: GDScript = GDScript.new()
		script.source_code = example.get_string(1)
		check("it compiles", script.reload(), OK)
		var node: Node = script.new()
		var hero: StaminaCharacter = StaminaCharacter.new()
		hero.name = "Hero"
		node.add_child(hero)
		printed.lines.clear()
		own(node)
		var said: Array = RegEx.create_from_string("print.*  # (.*)").search_all(script.source_code)
		var expected: Array = said.map(func(it: RegExMatch) -> String: return it.get_string(1))
		check("what it prints", printed.lines, expected)


func test_the_example() -> void:
	var example: Node = own(load("res://example/example.tscn").instantiate())
	var progress: Label = example.get_node("%Progress")
	example.begin(1)
	for button: String in ["March", "March", "Cure", "Eat", "Camp"]:
		example.get_node("%" + button).pressed.emit()
	check("on the way", progress.text, "Day 2 of 3, league 2 of 18")
	while not example.get_node("%March").disabled:
		example.get_node("%March").pressed.emit()
	check("with no halt", progress.text, "Someone has fallen, and cannot march.")
	example.get_node("%Again").pressed.emit()
	check(
		"again", [progress.text, example.get_node("%Wren").hp], ["Day 1 of 3, league 0 of 18", 32]
	)


func test_a_bar_without_text_can_be_thin() -> void:
	var bar: StaminaBar = own(StaminaBar.new())
	bar.show_text = false
	bar.character = character(MARKS)
	await get_tree().process_frame
	bar.size = Vector2(24, 6)
	check("its size", bar.size, Vector2(24, 6))


func test_the_bar_follows_its_character() -> void:
	var bar: StaminaBar = own(StaminaBar.new())
	check("a warning", bar._get_configuration_warnings().size(), 1)
	var draws: Array = []
	bar.draw.connect(draws.append.bind(true))
	var pool: Dictionary = MARKS.merged({"ruleset": "pool", "strength": 9, "wisdom": 9}, true)
	var former: StaminaCharacter = character()
	bar.character = former
	for fields: Dictionary in [BUFFER, BUFFER.merged({"maxStamina": 0}), pool, MARKS]:
		bar.character = character(fields)
		await get_tree().process_frame
		draws.clear()
		former.damage(1)
		await get_tree().process_frame
		bar.character.exert(false, 30)
		bar.character.temp_hp = 5
		await get_tree().process_frame
		check("one redraw", draws.size(), 1)
	bar.character.free()
	bar.queue_redraw()
	await get_tree().process_frame
	bar.character = former
