extends StaminaCharacter
## A game's own subclass, written for the first release.

var redraws: int = 0


func _on_changed() -> void:
	redraws += 1
