# Respells the Godot 4 project for Godot 3, so that the addon's own logic runs in a real engine.

# Scripts
/^@export_group/d
s/^@export(_enum\([^)]*\))?/export/
s/^@onready/onready/
/^signal /s/: [A-Za-z]+//g
s/(:| ->) Variant//g
s/RefCounted/Reference/
s/StaminaEngine\./load("res:\/\/engine.gdns").new()./
s/JSON\.stringify\(/to_json(/g
s/JSON\.parse_string\(/parse_json(/g
s/\.is_empty\(/.empty(/g
s/\.instantiate\(/.instance(/
s/(\w+)\.emit\(\)/emit_signal("\1")/
s/(\w+)\.emit\(/emit_signal("\1", /
s/(\w+)\.connect\((\w+)\)/connect("\1", self, "\2")/

# Scenes
s/format=3/format=2/
s/ id="([0-9]+)"/ id=\1/
s/ExtResource\("([0-9]+)"\)/ExtResource( \1 )/
s/^offset_/margin_/
