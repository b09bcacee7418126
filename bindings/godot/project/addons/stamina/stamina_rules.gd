class_name StaminaRules
extends RefCounted
## The rules' JSON entry point, in dictionaries. [StaminaCharacter] is built on it.


## Answers a request such as [code]{"type": "catalog"}[/code].
static func ask(request: Dictionary) -> StaminaResult:
	var answer: Dictionary = JSON.parse_string(StaminaEngine.answer(JSON.stringify(request)))
	var result: StaminaResult = StaminaResult.new()
	result.ok = answer.has("ok")
	if result.ok:
		result.value = answer["ok"] if request["type"] == "forecast" else _whole(answer["ok"])
	else:
		var error: Dictionary = answer["error"]
		result.code = error["code"]
		result.message = error["message"]
		result.field = "" if error["field"] == null else error["field"]
		if error.has("min"):
			result.limits = _whole([error["min"], error["max"]])
	return result


# Godot reads every JSON number as a float, but outside a forecast they are all whole.
static func _whole(value: Variant) -> Variant:
	if value is Array:
		for index in range(value.size()):
			value[index] = _whole(value[index])
	elif value is Dictionary:
		for key in value.keys():
			value[key] = _whole(value[key])
	elif value is float:
		return int(value)
	return value
