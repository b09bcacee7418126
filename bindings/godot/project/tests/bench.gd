extends SceneTree
## Times the addon beside a plain class. The rounds are interleaved, and each figure is its best.

const ROUNDS: int = 200
const CALLS: int = 500
const SHEET: Dictionary = {"ruleset": "buffer", "constitution": 14, "hitPoints": 1_000_000}

var _plain: Plain = Plain.new()
var _hero: StaminaCharacter = StaminaCharacter.new()
var _read: Variant


class Plain:
	extends Node

	signal damaged(amount: int)

	var hp: int = 1_000_000

	func damage(amount: int) -> void:
		hp -= amount
		damaged.emit(amount)


func _initialize() -> void:
	var cases: Dictionary = {
		"A plain class's hit": _plain_hits,
		"`damage(1)`": _hits,
		"`damage(1)`, keeping every result": _kept_hits,
		"`damage(1)`, reading its events": _read_hits,
		"`apply` of the same hit": _applied_hits,
		"`hp`": _properties,
		"`status()`": _statuses,
		"`cast(9)`": _casts,
		"`forecast` of a 3d6 cast": _forecasts,
	}
	var best: Dictionary = {}
	_hero.create(SHEET)
	for _round in ROUNDS:
		for work: String in cases:
			_hero.start_afresh()
			var start: int = Time.get_ticks_usec()
			cases[work].call()
			best[work] = minf(best.get(work, INF), float(Time.get_ticks_usec() - start) / CALLS)
	print("| Work | Time | Plain hits |\n| --- | ---: | ---: |")
	for work: String in cases:
		print("| %s | %.2f µs | %.1f |" % [work, best[work], best[work] / best.values()[0]])
	print("Passed: timed in Godot %s" % Engine.get_version_info()["string"])
	_plain.free()
	_hero.free()
	quit()


func _plain_hits() -> void:
	for _call in CALLS:
		_plain.damage(1)


func _hits() -> void:
	for _call in CALLS:
		_hero.damage(1)


func _kept_hits() -> void:
	var kept: Array = []
	for _call in CALLS:
		kept.append(_hero.damage(1))


func _read_hits() -> void:
	for _call in CALLS:
		_read = _hero.damage(1).value


func _applied_hits() -> void:
	var hit: Dictionary = {"type": "damage", "amount": 1}
	for _call in CALLS:
		_hero.apply(hit)


func _properties() -> void:
	for _call in CALLS:
		_read = _hero.hp


func _statuses() -> void:
	for _call in CALLS:
		_hero.status()


func _casts() -> void:
	for _call in CALLS:
		_hero.cast(9)


func _forecasts() -> void:
	var plan: Array = [{"type": "cast", "level": 3}]
	for _call in CALLS:
		_hero.forecast(plan)
