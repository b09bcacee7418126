@tool
class_name StaminaRecord
extends Resource
## What [StaminaSheet] and [StaminaHouseRules] have in common.


## Its fields, with the keys that [method StaminaCharacterBase.create] takes. Those that are null
## are left out.
func to_dictionary() -> Dictionary:
	var fields: Dictionary = {}
	var properties: Dictionary = _properties()
	for key: String in properties:
		var value: Variant = get(properties[key])
		if value != null:
			fields[key] = value.to_dictionary() if value is StaminaRecord else value
	return fields


# The property for each key.
func _properties() -> Dictionary:
	return {}


# Takes fields that the rules wrote, which leave out whatever is at its default.
func _fill(fields: Dictionary) -> StaminaRecord:
	var properties: Dictionary = _properties()
	for key: String in fields:
		set(properties[key], fields[key])
	return self


# A change to a record is a change to the one that holds it.
func _relay(old: StaminaRecord, next: StaminaRecord) -> void:
	if old:
		old.changed.disconnect(emit_changed)
	if next:
		next.changed.connect(emit_changed)


# Shows a number that may be null with a check box.
func _offer(property: Dictionary, hint: PropertyHint, hint_string: String) -> void:
	property.type = TYPE_INT
	property.hint = hint
	property.hint_string = hint_string
	property.usage |= PROPERTY_USAGE_DEFAULT | PROPERTY_USAGE_CHECKABLE
	if get(property.name) != null:
		property.usage |= PROPERTY_USAGE_CHECKED
