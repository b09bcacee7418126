extends Reference
## Godot 3's version of ../project/tests/scenario_files.gd.


static func read_all(folder: String) -> Array:
	var scenarios: Array = []
	var directory: Directory = Directory.new()
	if directory.open(folder) != OK or directory.list_dir_begin() != OK:
		return scenarios
	var entry: String = directory.get_next()
	while entry != "":
		var file: File = File.new()
		if entry.ends_with(".json") and file.open(folder.plus_file(entry), File.READ) == OK:
			scenarios += parse_json(file.get_as_text())
		entry = directory.get_next()
	return scenarios
