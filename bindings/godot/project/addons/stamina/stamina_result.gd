@tool
class_name StaminaResult
extends RefCounted
## How a call ended. One that failed has changed nothing.

## Whether it worked.
var ok: bool:
	get:
		return _answer is Callable or _answer.has("ok")
## What it gave, if it worked. An action gives the events that explain it.
var value: Variant:
	get:
		return _answer.call() if _answer is Callable else _answer.get("ok")
## The stable code of a failure, such as "no-surges".
var code: String:
	get:
		return _error().get("code", "")
## What went wrong, for a programmer.
var message: String:
	get:
		return _error().get("message", "")
## Why it failed, as an English sentence that is fit to show a player.
var reason: String:
	get:
		return _error().get("reason", "")
## The field to correct, if the input was invalid.
var field: String:
	get:
		return _error()["field"] if _error().get("field") else ""
## The least and the most allowed, if a number or a length was out of range. Otherwise it is empty.
var limits: Array:
	get:
		return [_error()["min"], _error()["max"]] if _error().has("min") else []

# {"ok": value} or {"error": failure}. An action that worked leaves a callable instead, so that its
# events are built only if they are read.
var _answer: Variant


func _init(answer: Variant = {}) -> void:
	_answer = answer


func _to_string() -> String:
	return "ok: %s" % [value] if ok else "%s: %s" % [code, message]


# Logs a failure of a setter, which has no result to give. This is not a method of the node, since
# a signal's handler may have freed that.
func _report(node: Variant, property: String) -> void:
	if not ok:
		push_error("The %s of %s cannot be set: %s" % [property, node, message])


func _error() -> Dictionary:
	return {} if ok else _answer.get("error", {})
