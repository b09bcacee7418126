extends SceneTree
## Runs every `test_` method of every `*_test.gd` here. STAMINA_ROOT names the repository.

const Suite = preload("res://tests/suite.gd")


func _initialize() -> void:
	# Scenes need a tree that has started.
	_run.call_deferred()


func _run() -> void:
	var printed: Suite.Printed = Suite.Printed.new()
	OS.add_logger(printed)
	var tests: int = 0
	var failures: Array = []
	for file in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		for method in script.get_script_method_list():
			if method["name"].begins_with("test_"):
				var suite: Suite = script.new()
				suite.printed = printed
				root.add_child(suite)
				await suite.call(method["name"])
				suite.free()
				tests += 1
				for error: String in printed.take_errors():
					failures.append("%s, %s: %s" % [file, method["name"], error])
	failures += printed.take_errors()
	OS.remove_logger(printed)
	print("\n".join(failures) if failures else "Passed: %d tests" % tests)
	quit(1 if failures else 0)
