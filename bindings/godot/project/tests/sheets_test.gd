extends "res://tests/suite.gd"
## Scores, and sheets and house rules as resources.

const PRESETS: String = "res://addons/stamina/presets/v2"


func _ogre() -> StaminaSheet:
	var sheet: StaminaSheet = StaminaSheet.new()
	sheet.constitution = 16
	sheet.hit_points = 59
	return sheet


func _sharing(sheet: StaminaSheet) -> StaminaCharacter:
	var node: StaminaCharacter = character()
	node.sheet = sheet
	return node


func test_setting_a_score_keeps_the_losses() -> void:
	for node: StaminaCharacter in [character(), character(BUFFER), _sharing(_ogre())]:
		node.constitution = 14
		node.damage(3, true)
		node.constitution += 4
		check("hit points", [node.hp, node.max_hp], [33, 36])
		node.house_rules = {"hpPerConstitution": 1}
		check("a house rule", [node.hp, node.house_rules["hpPerConstitution"]], [15, 1])


func test_house_rules_can_be_filled_in_until_the_first_use() -> void:
	var node: StaminaCharacter = character()
	node.house_rules["hpPerConstitution"] = 3
	check("hit points", node.max_hp, 30)
	check("a later change is an error", node.house_rules.is_read_only(), true)


func test_a_shared_sheet() -> void:
	var sheet: StaminaSheet = _ogre()
	var hurt: StaminaCharacter = _sharing(sheet)
	var raging: StaminaCharacter = _sharing(sheet)
	var other: StaminaCharacter = _sharing(sheet)
	hurt.damage(9)
	raging.constitution = 20
	var heard: Array = listen(hurt)
	sheet.hit_points = 70
	check("each has its own losses", [hurt.stamina, other.stamina], [61, 70])
	check("a score is one node's", [raging.max_hp, raging.stamina, other.max_hp], [40, 59, 32])
	check("the change is heard", heard, ["changed"])
	sheet.house_rules = StaminaHouseRules.new()
	sheet.house_rules.hp_per_constitution = 1
	check("house rules are followed", [hurt.max_hp, hurt.hit_points], [16, 70])
	other.restore(hurt.save())
	check("the same sheet stays shared", other.sheet, sheet)
	hurt.start_afresh()
	check("starting afresh", [hurt.stamina, hurt.sheet], [70, sheet])


func test_a_bad_sheet_is_a_warning_and_loses_nothing() -> void:
	var node: StaminaCharacter = _sharing(_ogre())
	node.damage(9)
	node.sheet.constitution = 0
	var warning: String = "The sheet is invalid: constitution must be from 1 to 200, not 0."
	check("the warning", node._get_configuration_warnings(), PackedStringArray([warning]))
	check_error(func() -> void: check("a hit", node.damage(1).field, "constitution"), "invalid")
	check_error(func() -> void: check("the status", node.status(), {}), "invalid")
	node = own(node.duplicate())
	node.sheet.constitution = 16
	check("mended", [node.stamina, node._get_configuration_warnings().size()], [50, 0])

	var misspelt: StaminaCharacter = character()
	misspelt.house_rules = {"saveDC": 12}
	check("a misspelt rule", "saveDC" in misspelt._get_configuration_warnings()[0], true)
	check_error(node.set.bind("house_rules", {"saveDC": 12}), "saveDC")


func test_a_new_sheet_mends_a_bad_one() -> void:
	var node: StaminaCharacter = character(BUFFER.merged({"houseRules": {"saveDc": 12}}))
	node.damage(9)
	node.sheet.house_rules.save_dc = -1
	node.house_rules = {}
	check("new house rules", node.stamina, 31)
	node.constitution = 0
	var heard: Array = listen(node)
	node.update_sheet(BUFFER.merged({"hitPoints": 9}, true))
	check("a whole sheet", heard, [["condition_changed", "steady", "spent"], "changed"])
	var rested: StaminaCharacter = character()
	rested.constitution = 0
	check("with no losses", [rested.resize(BUFFER).ok, rested.hp], [true, 28])


func test_house_rules_read_as_those_in_force() -> void:
	var node: StaminaCharacter = character()
	node.house_rules = {"saveDc": 12}
	node.sheet = _ogre()
	check("the sheet has none", [node.house_rules, node.house_rules.is_read_only()], [{}, true])
	check_error(node.set.bind("house_rules", {"saveDc": -1}), "saveDc")
	check("those that were refused", node.house_rules, {})


func test_only_the_rested_change_ruleset() -> void:
	var node: StaminaCharacter = character()
	check("at first", node.condition, "steady")
	node.ruleset = "pool"
	check("rested", node.condition, "fresh")
	node.damage(1)
	node.ruleset = "marks"
	check_error(node.status, "ruleset")
	node.start_afresh()
	check("afresh", node.status()["ruleset"], "marks")


func test_converting_leaves_a_shared_sheet_to_the_others() -> void:
	var shared: StaminaSheet = _ogre()
	var node: StaminaCharacter = _sharing(shared)
	var other: StaminaCharacter = _sharing(shared)
	node.create_at_share(shared.to_dictionary(), 1, 2)
	check("the same sheet is kept", node.sheet, shared)
	var heard: Array = listen(node)
	check("converting", node.convert(MARKS).ok, true)
	check("its share", [node.ruleset, node.total, node.max_total], ["marks", 12, 24])
	check("the signals", heard, [["condition_changed", "steady", "bloodied"], "changed"])
	check("the other", other.ruleset, "buffer")
	check("no share of nothing", node.create_at_share(MARKS, 0, 0).field, "maxHp")


func test_the_status_as_properties() -> void:
	var node: StaminaCharacter = character(BUFFER)
	node.stamina -= 5
	check("an override", node.status()["stamina"], 35)
	check_error(node.set.bind("stamina", 41), "from 0 to 40")
	check_error(node.set.bind("max_hp", 41), "cannot be set")


func test_every_house_rule_is_a_property() -> void:
	var rules: StaminaHouseRules = StaminaHouseRules.new()
	for rule: Dictionary in StaminaRules.ask({"type": "catalog"}).value["houseRules"]:
		check(rule["name"], rules.get(rule["name"].to_snake_case()), rule["default"])


func test_presets() -> void:
	for preset: Dictionary in StaminaRules.ask({"type": "catalog"}).value["presets"]:
		var node: StaminaCharacter = _sharing(_ogre())
		var file: String = PRESETS.path_join(preset["name"].to_snake_case() + ".tres")
		node.sheet.house_rules = load(file)
		var fields: Dictionary = _ogre().to_dictionary()
		fields["houseRules"] = StaminaRules.preset(preset["name"])
		check(file, node.save(), character(fields).save())


func test_a_sheet_is_saved_whole() -> void:
	var fields: Dictionary = {"maxStamina": 0, "lowestHp": -5, "houseRules": {"saveDc": 12}}
	var node: StaminaCharacter = character(BUFFER.merged(fields))
	for file: String in ["user://sheet.tres", "user://sheet.res"]:
		check("saving", ResourceSaver.save(node.sheet, file), OK)
		check(file, _sharing(load(file)).save(), node.save())
