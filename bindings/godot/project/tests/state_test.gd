extends "res://tests/suite.gd"
## A character survives each way that Godot copies, stores or sends a node.


func _wounded(node: StaminaCharacter) -> StaminaCharacter:
	node.seed_dice(7)
	node.cast(1)
	node.damage(12, true)
	return node


func _each_kind() -> Array:
	var scored: StaminaCharacter = character()
	scored.constitution = 14
	scored.house_rules = {"saveDc": 12}
	var sharing: StaminaCharacter = character()
	sharing.sheet = load("res://example/ilse.tres")
	return [character(BUFFER), scored, sharing].map(_wounded)


func _packed(node: Node) -> PackedScene:
	var scene: PackedScene = PackedScene.new()
	check("packing", scene.pack(node), OK)
	return scene


func _check_copy(what: String, copy: StaminaCharacter, node: StaminaCharacter) -> void:
	var before: String = node.save()
	check(what, [own(copy).save(), copy.dice], [before, node.dice])
	copy.damage(1)
	copy.constitution = 3
	check(what + " is apart", node.save(), before)


func test_copies() -> void:
	for node: StaminaCharacter in _each_kind():
		_check_copy("a duplicate", node.duplicate(), node)
		_check_copy("a packed scene", _packed(node).instantiate(), node)
		for file: String in ["user://hero.tscn", "user://hero.scn"]:
			check("saving", ResourceSaver.save(_packed(node), file), OK)
			var scene: PackedScene = ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
			_check_copy(file, scene.instantiate(), node)


func test_a_saved_scene_follows_its_shared_sheet() -> void:
	var node: StaminaCharacter = character()
	node.sheet = StaminaSheet.new()
	node.damage(4)
	var scene: PackedScene = _packed(node)
	node.sheet.hit_points = 30
	check("stamina", own(scene.instantiate()).stamina, 26)


func test_a_rested_character_stores_nothing() -> void:
	var node: StaminaCharacter = character()
	node.status()
	check("only its script", _packed(node).get_state().get_node_property_count(0), 1)


func test_a_scene_from_the_first_release() -> void:
	var scene: Node = own(load("res://tests/released/party.tscn").instantiate())
	var sorcerer: StaminaCharacter = scene.get_node("Sorcerer")
	var ranger: StaminaCharacter = scene.get_node("Ranger")
	check(
		"the sorcerer", [sorcerer.status()["maxHp"], sorcerer.cast(1, ["empower"]).ok], [42, true]
	)
	check("the ranger", [ranger.status()["maxStamina"], ranger.status()["maxSurges"]], [36, 14])
	ranger.damage(5)
	check("both connections", ranger.get("redraws"), 2)


## Each node refers to a preset's resource, and its losses hold that preset as it was when saved.
func test_a_scene_keeps_the_presets_that_it_was_saved_with() -> void:
	var packed: PackedScene = load("res://tests/released/presets.tscn")
	var nodes: Array[Node] = own(packed.instantiate()).get_children()
	check("a node for each preset", nodes.size(), 5)
	for at in nodes.size():
		var saved: String = packed.get_state().get_node_property_value(at + 1, 2)
		var todays: String = RegEx.create_from_string('"version":[12]').sub(saved, '"version":3')
		check(nodes[at].name, nodes[at].save(), todays)
	check("5th edition", [nodes[1].hp, nodes[1].max_hp, nodes[1].max_stamina], [11, 14, 44])


func test_a_scene_made_in_the_background() -> void:
	var scenes: Array = []
	var make: Callable = func() -> void:
		scenes.append(load("res://example/example.tscn").instantiate())
		scenes[0].get_node("%Ilse").damage(6)
	var task: int = WorkerThreadPool.add_task(make)
	# Loading a theme needs the main thread, so that must not block.
	while not WorkerThreadPool.is_task_completed(task):
		await get_tree().process_frame
	WorkerThreadPool.wait_for_task_completion(task)
	check("stamina", scenes[0].get_node("%Ilse").stamina, 20)
	scenes[0].free()


func test_stored_characters() -> void:
	var node: StaminaCharacter = character(MARKS)
	var hurt: StaminaCharacter = _wounded(character(BUFFER))
	check("as an editor saves it", node.restore("\ufeff%s\r\n" % hurt.save()).value, hurt.status())
	var floats: String = JSON.stringify(JSON.parse_string(hurt.save()), "\t")
	check("as Godot rewrites it", node.restore(floats).ok, true)
	check("a later format", node.restore('{"version": 99}').code, "unsupported-version")
	check("a damaged record", node.restore('{"version": 1}').field, "sheet")
	check("not JSON", node.restore("{").code, "invalid-input")
	check_error(node.set.bind("snapshot", "{"), "not JSON")
	check_error(node.set.bind("losses", "{"), "not JSON")
	check("what was restored", [node.save(), node.constitution], [hurt.save(), 14])


func test_replication() -> void:
	var server: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	server.set_bind_ip("127.0.0.1")
	check("a server", server.create_server(0), OK)
	var client: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	check("a client", client.create_client("127.0.0.1", server.host.get_local_port()), OK)
	var original: StaminaCharacter = _replicated(server)
	var replica: StaminaCharacter = _replicated(client)
	var heard: Array = listen(replica)
	original.constitution = 14
	original.damage(99)
	# If it never arrives, the run's time limit fails the test.
	await replica.died
	await get_tree().process_frame
	check("the replica", [replica.save(), replica.constitution], [original.save(), 14])
	check("its signals", heard, [["condition_changed", "steady", "dead"], "died", "changed"])
	for node: Node in [original, replica]:
		var path: NodePath = node.get_parent().get_path()
		node.free()
		get_tree().set_multiplayer(null, path)


func _replicated(peer: MultiplayerPeer) -> StaminaCharacter:
	var machine: Node = own(Node.new())
	get_tree().set_multiplayer(SceneMultiplayer.new(), machine.get_path())
	machine.multiplayer.multiplayer_peer = peer
	var synchronizer: MultiplayerSynchronizer = MultiplayerSynchronizer.new()
	synchronizer.name = "Synchronizer"
	synchronizer.replication_config = SceneReplicationConfig.new()
	synchronizer.replication_config.add_property(":snapshot")
	var node: StaminaCharacter = StaminaCharacter.new()
	node.name = "Hero"
	node.add_child(synchronizer)
	machine.add_child(node)
	return node
