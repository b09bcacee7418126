extends VBoxContainer
## A sorcerer to hit, to cast with and to put to bed.

@onready var _sorcerer: StaminaCharacter = $Sorcerer
@onready var _status: Label = $Status
@onready var _news: Label = $News


func _ready() -> void:
	_show_status()


func _show_status() -> void:
	var format: String = "Stamina {stamina}/{maxStamina}, hit points {hp}/{maxHp}: {condition}"
	_status.text = format.format(_sorcerer.status())


func _show_refusal(result: StaminaResult) -> void:
	if not result.ok:
		_news.text = result.reason


func _on_hit_pressed() -> void:
	_show_refusal(_sorcerer.damage(9))


func _on_cast_pressed() -> void:
	_show_refusal(_sorcerer.cast(3))


func _on_sleep_pressed() -> void:
	_news.text = "A night passes."
	_show_refusal(_sorcerer.sleep())


func _on_damaged(amount: int, absorbed: int) -> void:
	_news.text = "%d damage, of which stamina took %d." % [amount, absorbed]


func _on_died() -> void:
	_news.text = "The sorcerer has died."
