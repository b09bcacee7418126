extends Node
## What every test needs. Any error or warning fails a test, unless the test expects it.

const Printed = preload("res://tests/printed.gd")

const BUFFER: Dictionary = {
	"ruleset": "buffer", "constitution": 14, "hitPoints": 40, "casterLevel": 7
}
const MARKS: Dictionary = {"ruleset": "marks", "constitution": 12, "hitPoints": 24, "hitDie": 6}

var printed: Printed


func check(what: String, actual: Variant, expected: Variant) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		push_error("%s: got %s, not %s" % [what, var_to_str(actual), var_to_str(expected)])


## Checks that `deed` logs one error, which has these words.
func check_error(deed: Callable, words: String) -> void:
	var earlier: Array = printed.take_errors()
	deed.call()
	var errors: Array = printed.take_errors()
	check("errors before '%s'" % words, earlier, [])
	check("'%s' in %s" % [words, errors], errors.size() == 1 and words in errors[0], true)


## A character that is freed after the test.
func character(fields: Dictionary = {}) -> StaminaCharacter:
	var node: StaminaCharacter = own(StaminaCharacter.new())
	if fields:
		check("a new character", node.create(fields).message, "")
	return node


func own(node: Node) -> Node:
	add_child(node, true)
	return node


## A list that fills with the character's signals and their arguments.
func listen(node: StaminaCharacter) -> Array:
	var heard: Array = []
	for heading: String in ["damaged", "healed", "condition_changed"]:
		node.connect(heading, func(a: Variant, b: Variant) -> void: heard.append([heading, a, b]))
	for heading: String in ["died", "changed"]:
		node.connect(heading, heard.append.bind(heading))
	return heard


func repository(path: String) -> String:
	return OS.get_environment("STAMINA_ROOT").path_join(path)
