extends Control
## Three travellers, one under each ruleset, must cross a pass before the snow closes it.

const LEAGUES: int = 18
const DAYS: int = 3
const CURE: Dictionary = {"type": "cast", "level": 2}
const LOG_LINES: int = 6

var _rng: RandomNumberGenerator = RandomNumberGenerator.new()
var _leagues: int = 0
var _day: int = 1
var _rations: int = 3
var _lines: Array = []

@onready var _sorcerer: StaminaCharacter = %Ilse
@onready var _party: Array[StaminaCharacter] = [%Ilse, %Brannoc, %Wren]


func _ready() -> void:
	begin(randi())


## Starts the journey. One seed gives the same wolves and the same dice.
func begin(luck: int) -> void:
	_rng.seed = luck
	_leagues = 0
	_day = 1
	_rations = 3
	_lines.clear()
	for traveller in _party:
		traveller.start_afresh()
		traveller.seed_dice(_rng.randi())
	_say("Snow will close the pass in three days. Get everyone across on their feet.")
	_show()


func _on_march_pressed() -> void:
	_leagues += 1
	for traveller in _party:
		traveller.exert(_rng.randf() < 0.5, 10)
	_say("League %d is behind you." % _leagues)
	if _rng.randf() < 0.4:
		var bitten: StaminaCharacter = _party[_rng.randi() % _party.size()]
		_tell(bitten, "is bitten by a wolf", bitten.damage("2d6+2"), "damage")
	_show()


func _on_cure_pressed() -> void:
	var cast: StaminaResult = _sorcerer.apply(CURE)
	_tell(_sorcerer, "casts a cure", cast, "cast")
	if cast.ok:
		var patient: StaminaCharacter = _party.reduce(_worse_off)
		_tell(patient, "is cured", patient.heal("2d8+3"), "heal")
	_show()


func _on_eat_pressed() -> void:
	_rations -= 1
	_tell(_sorcerer, "rests for an hour", _sorcerer.rest(1), "rest")
	for traveller: StaminaCharacter in _party.slice(1):
		_tell(traveller, "eats", traveller.surge("ration", "Bread and cheese"), "surge")
	_show()


func _on_camp_pressed() -> void:
	_day += 1
	for traveller in _party:
		traveller.sleep(true)
	_say("A cold night passes.")
	_show()


func _on_again_pressed() -> void:
	begin(randi())


func _worse_off(one: StaminaCharacter, other: StaminaCharacter) -> StaminaCharacter:
	return one if one.hp_cap - one.hp >= other.hp_cap - other.hp else other


func _tell(who: StaminaCharacter, deed: String, result: StaminaResult, action: String) -> void:
	var words: Array = [result.reason]
	if result.ok:
		# The cards show what changed.
		var told: Callable = func(event: Dictionary) -> bool: return not event.has("after")
		words = StaminaRules.describe_events(result.value.filter(told), {"action": action})
	_say("%s %s. %s" % [who.name, deed, " ".join(words)])


func _say(line: String) -> void:
	_lines.append(line)
	%Log.text = "\n".join(_lines.slice(-LOG_LINES))


func _show() -> void:
	for traveller in _party:
		traveller.get_parent().get_node("Top/Condition").text = traveller.condition.capitalize()
	create_tween().tween_property(%Party, "progress_ratio", float(_leagues) / LEAGUES, 0.2)
	var odds: Dictionary = _sorcerer.forecast([CURE]).value["steps"][0]
	%Cure.text = "Cure (%d%% risk to Ilse)" % roundi(100 * (1.0 - odds["conditions"]["steady"]))
	%Eat.text = "Eat (%d left)" % _rations

	var fallen: bool = _party.any(func(traveller: StaminaCharacter) -> bool: return traveller.down)
	var across: bool = _leagues == LEAGUES
	%Progress.text = "Day %d of %d, league %d of %d" % [_day, DAYS, _leagues, LEAGUES]
	if fallen:
		%Progress.text = "Someone has fallen, and cannot march."
	elif across:
		%Progress.text = "Everyone is across!"
	%March.disabled = fallen or across
	%Cure.disabled = odds["refused"] > 0.0
	%Eat.disabled = _rations == 0
	%Camp.disabled = _day == DAYS
