@tool
extends Logger
## Keeps what Godot prints. Warnings count as errors.

var lines: Array = []
var _errors: Array = []


func take_errors() -> Array:
	var errors: Array = _errors
	_errors = []
	return errors


func _log_message(message: String, _error: bool) -> void:
	lines.append(message.strip_edges())


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_notify: bool,
	_type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	_errors.append(code + rationale)
