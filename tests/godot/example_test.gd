extends "suite.gd"
## The example project, played with its keys.

var _boss: GolemBoss
var _hero: Hero


func test_its_export_is_that_of_its_preset() -> void:
	var fresh := exported([ProjectSettings.globalize_path("res://boss.golem.json")])
	var shipped := load("res://boss.json") as GolemPreset
	check_equal(shipped.preset_hash, fresh.preset_hash, "the hash")


func test_a_hero_who_stands_still_is_hit_by_each_attack_and_loses() -> void:
	_open()
	var healths: PackedFloat64Array = [100]
	while _boss.running and _boss.tick < 12000:
		await physics_frame
		if _hero.health != healths[-1]:
			healths.append(_hero.health)
	check_equal(healths.slice(0, 5), PackedFloat64Array([100, 80, 68, 48, 38]), "the healths")
	check(_hero.health <= 0, "the hero did not lose")


func test_a_roll_earns_an_opening_and_swings_use_it() -> void:
	_open()
	await frames(68)
	await _hold(KEY_W, 1)
	await _hold(KEY_Q, 30)
	check(_boss.is_open() and _hero.health == 100, "the roll earned no opening")
	await _hold(KEY_W, 30)
	await _hold(KEY_E, 25)
	check_equal(_boss.health, 94.0, "the boss's health")


func _open() -> void:
	var arena := (load("res://arena.tscn") as PackedScene).instantiate()
	root.add_child(arena)
	_boss = arena.get_node("GolemBoss")
	_hero = arena.get_node("Hero")


func _hold(key: Key, frame_count: int) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(frame_count if pressed else 1)
