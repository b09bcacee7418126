extends "res://tests/suite.gd"
## The files that every binding is tested on.


func test_scenarios() -> void:
	var folder: String = repository("tests/scenarios")
	var scenarios: Array = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".json"):
			scenarios += JSON.parse_string(FileAccess.get_file_as_string(folder.path_join(file)))
	check("there are scenarios", scenarios.is_empty(), false)
	for scenario: Dictionary in scenarios:
		_play(scenario)


func test_characters_of_every_stored_format() -> void:
	for version: int in [1, 2, 3]:
		var file: String = repository("tests/stored/characters-v%d.json" % version)
		for sample: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(file)):
			var node: StaminaCharacter = character()
			check(file, node.restore(JSON.stringify(sample["character"])).message, "")
			_expect(file, node, sample["status"])


func _play(scenario: Dictionary) -> void:
	var node: StaminaCharacter = character(scenario["sheet"])
	if scenario.has("share"):
		var share: Dictionary = scenario["share"]
		node.create_at_share(scenario["sheet"], share["hp"], share["maxHp"])
	_expect(scenario["name"], node, scenario.get("expect", {}))
	for step: Dictionary in scenario["steps"]:
		var what: String = scenario["name"] + " " + JSON.stringify(step)
		var before: String = node.save()
		var result: StaminaResult
		if step.has("resize"):
			result = node.resize(step["sheet"])
		elif step.has("convert"):
			result = node.convert(step["sheet"])
		elif step.has("sheet"):
			result = node.update_sheet(step["sheet"])
		else:
			result = node.apply_rolls(step["action"], step.get("rolls", []))
		check(what, result.code, step.get("error", ""))
		check(what + " is harmless if it fails", result.ok or node.save() == before, true)
		_expect(what, node, step.get("expect", {}))
		check(what + " survives a copy", own(node.duplicate()).save(), node.save())


func _expect(what: String, node: StaminaCharacter, expected: Dictionary) -> void:
	var status: Dictionary = node.status()
	# Godot reads every JSON number as a float.
	var as_read: Dictionary = JSON.parse_string(JSON.stringify(status))
	for key: String in expected:
		check(what + ", " + key, as_read.get(key, "no such field"), expected[key])
	for key: String in status:
		var shown: Variant = node.get(key.to_snake_case())
		var nothing: Variant = type_convert(null, typeof(shown)) if shown is not String else ""
		if key in ["paidLevelsLeft", "marchHoursLeft"]:
			nothing = -1
		check(
			what + ", the property " + key, shown, nothing if status[key] == null else status[key]
		)
