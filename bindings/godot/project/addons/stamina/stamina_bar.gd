@tool
class_name StaminaBar
extends Control
## Draws a character's hit points, and below them its stamina or its marks.
##
## Notches show the edges of the bands. Hatching shows the hit points that low stamina has put out
## of reach, and a strip along the top shows temporary ones. It writes in the theme's font.

const _GAP: float = 4.0
const _PADDING: float = 8.0
const _HATCH: float = 7.0
# A narrow bar makes its marks thinner, to fit this many.
const _MARKS: int = 20

## Whom to show. The bar redraws whenever it changes.
@export var character: StaminaCharacter:
	set(value):
		if is_instance_valid(character):
			character.changed.disconnect(queue_redraw)
		character = value
		if character:
			character.changed.connect(queue_redraw)
		queue_redraw()
		update_configuration_warnings()
## Whether to name each pool and give its numbers. Turn it off for a thin bar over a monster.
@export var show_text: bool = true:
	set(value):
		show_text = value
		update_minimum_size()
		queue_redraw()

@export_group("Colors")
## Hit points.
@export var hp_color: Color = Color("b5413f"):
	set(value):
		hp_color = value
		queue_redraw()
## Stamina.
@export var stamina_color: Color = Color("2c8464"):
	set(value):
		stamina_color = value
		queue_redraw()
## Marks.
@export var marks_color: Color = Color("96641e"):
	set(value):
		marks_color = value
		queue_redraw()
## What has been lost.
@export var track_color: Color = Color("14161f"):
	set(value):
		track_color = value
		queue_redraw()
## The text, the notches, the hatching and temporary hit points.
@export var ink_color: Color = Color("f6f1e7"):
	set(value):
		ink_color = value
		queue_redraw()


func _get_minimum_size() -> Vector2:
	if not show_text:
		return Vector2(16, 5)
	var line: float = get_theme_default_font().get_height(get_theme_default_font_size())
	return Vector2(8 * line, 2 * (line + _GAP) + _GAP)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if character else ["Choose the StaminaCharacter to show."]


func _draw() -> void:
	var status: Dictionary = _status()
	if status.is_empty():
		return _fill(Rect2(Vector2.ZERO, size), track_color)
	var has_stamina: bool = status.maxStamina != null and status.maxStamina > 0
	var rows: int = 2 if has_stamina or status.marks != null else 1
	var gap: float = clampf(floorf(size.y / 6), 1.0, _GAP)
	var row: Rect2 = Rect2(0, 0, size.x, (size.y + gap) / rows - gap)
	_draw_hp(row, status)
	row.position.y = row.end.y + gap
	if has_stamina:
		_draw_pool(row, status.stamina, status.maxStamina, status.staminaBands, stamina_color)
		_draw_text(row, "Stamina", "%d / %d" % [status.stamina, status.maxStamina])
	elif status.marks != null:
		_draw_marks(row, status.marks)


func _status() -> Dictionary:
	if not is_instance_valid(character):
		return {}
	# The editor does not run a game's own subclass, unless it is a tool script.
	if Engine.is_editor_hint() and not character.get_script().is_tool():
		return {}
	return character.status()


func _draw_hp(row: Rect2, status: Dictionary) -> void:
	_draw_pool(row, status.hp, status.maxHp, status.hpBands, hp_color)
	if status.hpCap < status.maxHp:
		_draw_cap(row.grow_side(SIDE_LEFT, -_part(row, status.hpCap, status.maxHp).size.x))
	var numbers: String = "%d / %d" % [status.hp, status.maxHp]
	if status.tempHp > 0:
		var strip: Rect2 = _part(row, status.tempHp, status.maxHp)
		strip.size.y = maxf(1.0, row.size.y / 8)
		_fill(strip, ink_color)
		numbers += " +%d" % status.tempHp
	_draw_text(row, "Hit points", numbers)


func _draw_pool(row: Rect2, left: int, most: int, bands: Variant, color: Color) -> void:
	_fill(row, track_color)
	_fill(_part(row, left, most), color)
	for edge: int in bands.values() if bands else []:
		var foot: Vector2 = _part(row, edge, most).end
		var head: Vector2 = foot + Vector2.UP * maxf(1.0, row.size.y / 5)
		if edge > 0:
			draw_line(foot, head, Color(ink_color, 0.8), 2.0)


func _draw_cap(barred: Rect2) -> void:
	var height: float = barred.size.y
	var start: float = -height
	while start < barred.size.x:
		# Each stroke rises to the right, and is cut off at both ends of the area.
		var from: float = maxf(start, 0.0)
		var to: float = minf(start + height, barred.size.x)
		var low: Vector2 = barred.position + Vector2(from, height - (from - start))
		var high: Vector2 = barred.position + Vector2(to, height - (to - start))
		draw_line(low, high, Color(ink_color, 0.2), 1.0, true)
		start += _HATCH
	draw_line(barred.position, barred.position + Vector2(0, height), Color(ink_color, 0.6), 2.0)


# Marks have no maximum, so they are a tally that stops at the end of the row.
func _draw_marks(row: Rect2, marks: int) -> void:
	_fill(row, track_color)
	var pitch: float = maxf(2.0, minf(row.size.y / 2.5, row.size.x / _MARKS))
	for place: int in mini(marks, floori(row.size.x / pitch)):
		var corner: Vector2 = row.position + Vector2(place * pitch, 0)
		_fill(Rect2(corner, Vector2(pitch - 1.0, row.size.y)), marks_color)
	_draw_text(row, "Marks", str(marks))


func _draw_text(row: Rect2, label: String, numbers: String) -> void:
	if not show_text:
		return
	var font: Font = get_theme_default_font()
	var points: int = get_theme_default_font_size()
	var drop: float = (font.get_ascent(points) - font.get_descent(points)) / 2
	var at: Vector2 = Vector2(_PADDING, row.get_center().y + drop)
	var width: float = row.size.x - 2 * _PADDING
	# The numbers matter more, so a label that would touch them is left out.
	var both: String = "%s %s" % [tr(label), numbers]
	if font.get_string_size(both, HORIZONTAL_ALIGNMENT_LEFT, -1, points).x <= width:
		draw_string(font, at, tr(label), HORIZONTAL_ALIGNMENT_LEFT, width, points, ink_color)
	draw_string(font, at, numbers, HORIZONTAL_ALIGNMENT_RIGHT, width, points, ink_color)


func _part(row: Rect2, value: int, most: int) -> Rect2:
	var share: float = clampf(float(value) / most, 0.0, 1.0)
	return Rect2(row.position, row.size * Vector2(share, 1.0))


func _fill(area: Rect2, color: Color) -> void:
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(3)
	if area.has_area():
		draw_style_box(box, area)
