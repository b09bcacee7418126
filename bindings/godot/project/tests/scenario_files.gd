extends RefCounted
## Reads the scenario files. Godot 3 has its own version, as its file classes differ.


static func read_all(folder: String) -> Array:
	var scenarios: Array = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".json"):
			scenarios += JSON.parse_string(FileAccess.get_file_as_string(folder.path_join(file)))
	return scenarios
