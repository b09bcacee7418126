@tool
extends SceneTree
## Imports the project, and then uses the addon in the editor. No class has a name until then.

const Printed = preload("res://tests/printed.gd")

const RELEASED: String = "res://tests/released/party.tscn"


func _initialize() -> void:
	_wait.call_deferred()


# The import reloads this script, which would cancel an `await`.
func _wait() -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	files.sources_changed.connect(_run.unbind(1), CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _run() -> void:
	var printed: Printed = Printed.new()
	OS.add_logger(printed)
	await _frames()
	await _edit_a_released_scene()
	await _edit_a_sheet()
	var errors: Array = printed.take_errors()
	OS.remove_logger(printed)
	print("\n".join(errors) if errors else "Passed: in the editor")
	quit(1 if errors else 0)


func _edit_a_released_scene() -> void:
	var before: Dictionary = _stored(RELEASED)
	var sorcerer: Node = (await _open(RELEASED)).get_node("Sorcerer")
	sorcerer.constitution = 0
	_expect("a bad score is a warning", sorcerer._get_configuration_warnings().size() == 1)
	sorcerer.constitution = 14
	_expect("a good one is not", sorcerer._get_configuration_warnings().is_empty())
	EditorInterface.save_scene_as(RELEASED, false)
	_expect("the scene is saved as it was", _stored(RELEASED) == before)


func _edit_a_sheet() -> void:
	var sorcerer: Node = (await _open("res://example/example.tscn")).get_node("%Ilse")
	EditorInterface.inspect_object(sorcerer.sheet)
	await _frames()
	_row("hit_points").emit_changed("hit_points", 50)
	_expect("the character follows its sheet", sorcerer.max_stamina == 50)
	for ticked: bool in [true, false]:
		_row("max_stamina").property_checked.emit("max_stamina", ticked)
		await _frames()
		_expect("a box is ticked", _row("max_stamina").checked == ticked)
		_expect("a number can be left out", sorcerer.max_stamina == (0 if ticked else 50))


func _row(property: String) -> EditorProperty:
	var inspector: EditorInspector = EditorInterface.get_inspector()
	var rows: Array = inspector.find_children("*", "EditorProperty", true, false)
	return rows.filter(func(row: Node) -> bool: return row.get_edited_property() == property)[0]


func _open(scene: String) -> Node:
	EditorInterface.open_scene_from_path(scene)
	await _frames()
	return EditorInterface.get_edited_scene_root()


func _stored(scene: String) -> Dictionary:
	var packed: PackedScene = ResourceLoader.load(scene, "", ResourceLoader.CACHE_MODE_IGNORE)
	var state: SceneState = packed.get_state()
	var values: Dictionary = {}
	for node in state.get_node_count():
		for place in state.get_node_property_count(node):
			var key: Array = [node, state.get_node_property_name(node, place)]
			values[key] = state.get_node_property_value(node, place)
	return values


func _frames() -> void:
	for _frame in 5:
		await process_frame


func _expect(what: String, holds: bool) -> void:
	if not holds:
		push_error("Not so: " + what)
