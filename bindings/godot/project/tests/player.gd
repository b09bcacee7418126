extends Node
## Plays the example as an autoload, and saves a picture of it if STAMINA_PICTURE names a file.

const MOVES: Array = [
	"March", "March", "March", "March", "Eat", "March", "March", "March", "Cure", "March"
]


func _ready() -> void:
	await get_tree().process_frame
	var example: Node = get_tree().current_scene
	example.begin(0)
	for button: String in MOVES:
		example.get_node("%" + button).pressed.emit()
	var picture: String = OS.get_environment("STAMINA_PICTURE")
	if picture:
		await get_tree().create_timer(0.5).timeout
		await RenderingServer.frame_post_draw
		get_viewport().get_texture().get_image().save_png(picture)
	var hurt: bool = example.get_node("%Brannoc").stamina < example.get_node("%Brannoc").max_stamina
	print("%s: %s" % ["Passed" if hurt else "Failed", example.get_node("%Progress").text])
	get_tree().quit()
