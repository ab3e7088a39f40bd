extends "suite.gd"
## A hitbox that is keyed in a clip, and found by Godot's own physics, follows the preset's times.
##
## The clip lasts 1 s, and its hitbox is on from 0.5 to 0.7. Frames are at 60 a second.

const MARKS := {"strike": 0.5, "recover": 0.7, "end": 1}

var _clip: Animation
var _player: AnimationPlayer
var _hitbox: CollisionShape3D
var _boss: GolemBoss


func test_the_hitbox_follows_the_preset() -> void:
	for times: Vector3 in [Vector3(2, 1, 0.5), Vector3(0.2, 0.05, 3), Vector3(0.75, 0.4, 0)]:
		var attack := {"windup": times.x, "strike": times.y, "recover": times.z}
		_build(
			"blank", {"swipe": attack.merged({"clip": "Chop", "clipMarks": MARKS, "opens": false})}
		)
		var on := roundi(times.x * 60)
		var off := on + roundi(times.y * 60)
		var again := off + roundi(times.z * 60) + 30
		var wanted := PackedInt32Array([on, off, again + on, again + off])
		check_equal(await _switches(again + off + 2), wanted, "with %s, the hitbox" % times)
		_boss.get_parent().free()


func test_a_key_between_marks_keeps_its_share() -> void:
	var marks := {"strike": 0.4, "recover": 0.8}
	_build("blank", {"swipe": {"windup": 1, "strike": 2, "clip": "Chop", "clipMarks": marks}})
	check_equal(await _switches(200), PackedInt32Array([90, 150]), "the hitbox")


func test_a_clip_is_found_by_the_name_that_godot_imports_it_under() -> void:
	_build("blank", {"swipe": {"clip": "Rig:Chop_Loop", "clipMarks": MARKS}}, "Rig_Chop")
	check_equal(await _switches(100), PackedInt32Array([72, 90]), "the hitbox")


func test_markers_serve_for_marks_and_a_stage_speeds_it_up() -> void:
	_build("blank", {"swipe": {"windup": 3, "strike": 1}}, "swipe", {"stages.0.speed": 2})
	_clip.add_marker("strike", 0.5)
	_clip.add_marker("recover", 0.7)
	_clip.loop_mode = Animation.LOOP_LINEAR
	_player.speed_scale = 3
	check_equal(await _switches(250), PackedInt32Array([90, 120]), "the hitbox")


func test_a_method_track_fires_once_at_the_new_time() -> void:
	_build("blank", {"swipe": {"windup": 2, "clip": "Chop", "clipMarks": MARKS}})
	var track := _clip.add_track(Animation.TYPE_METHOD)
	_clip.track_set_path(track, "Hitbox/Shape")
	_clip.track_insert_key(track, 0.25, {"method": "emit_signal", "args": ["whoosh"]})
	var ticks: PackedInt32Array = []
	_hitbox.add_user_signal("whoosh")
	_hitbox.connect("whoosh", func() -> void: ticks.append(_boss.tick))
	await frames(240)
	check_equal(ticks, PackedInt32Array([121]), "the ticks of the call")


## A slam hurts on one tick, and Godot's physics tells of an overlap a frame later.
func test_a_slam_that_physics_finds_earns_no_opening() -> void:
	for windup: float in [1.0, 1.008]:
		var marks := {"strike": 0.3, "recover": 0.5}
		_build("classic", {"slam": {"windup": windup, "clip": "Chop", "clipMarks": marks}})
		var heard: PackedStringArray = []
		var on_touch := func(_body: Node3D) -> void:
			var hit := _boss.report_hit(GolemBoss.Outcome.LANDED)
			heard.append("%s for %d" % [hit.attack.name, hit.spec.damage])
		(_hitbox.get_parent() as Area3D).body_entered.connect(on_touch)
		_boss.opening_began.connect(func(_seconds: float) -> void: heard.append("opening"))
		_boss.attack_evaded.connect(func(_attack: GolemAttack) -> void: heard.append("evaded"))
		await frames(180)
		check_equal(heard, PackedStringArray(["slam for 28"]), "what happened")
		_boss.get_parent().free()


func test_a_late_touch_is_not_put_down_to_the_follow_up() -> void:
	var swipe := {"windup": 1, "hits": [{"active": 0.3}], "followUps": [{"attack": "swipe"}]}
	_build("blank", {"swipe": swipe.merged({"clip": "Chop", "clipMarks": MARKS})})
	var area := _hitbox.get_parent() as Area3D
	var uses: PackedInt32Array = []
	for _frame: int in 120:
		# After the node's frame, and before physics has seen the hitbox go off.
		await process_frame
		if area.has_overlapping_bodies():
			var hit := _boss.report_hit(GolemBoss.Outcome.LANDED)
			if hit:
				uses.append(hit.use.seen)
	check_equal(uses, PackedInt32Array([0]), "the uses that hit")


func test_a_parry_switches_the_hitbox_off() -> void:
	_build("blank", {"swipe": {"windup": 1, "strike": 1, "clip": "Chop", "clipMarks": MARKS}})
	await frames(63)
	check(not _hitbox.disabled, "the hitbox is off before the parry")
	_boss.report_hit(GolemBoss.Outcome.PARRIED)
	await frames(1)
	check(_hitbox.disabled, "the hitbox is on after the parry")
	check_equal(_boss.phase, GolemBoss.Phase.STAGGER, "the phase")


## Godot switches no shape while it reports touches.
func test_a_fight_may_be_broken_off_from_a_physics_signal() -> void:
	for way: String in ["parry", "kill", "own clip"]:
		var swipe := {"windup": 1, "strike": 1, "clip": "Chop", "clipMarks": MARKS}
		_build("blank", {"swipe": swipe}, "Chop", {"boss.chipDamage": 1})
		for clip: String in ["death", "bow"]:
			_player.get_animation_library("moves").add_animation(clip, Animation.new())
		var area := _hitbox.get_parent() as Area3D
		var on_touch := func(_body: Node3D) -> void:
			if way == "parry":
				_boss.report_hit(GolemBoss.Outcome.PARRIED)
			else:
				_boss.report_blow(1000)
		area.body_entered.connect(on_touch)
		if way == "own clip":
			_boss.defeated.connect(_player.play.bind("moves/bow"))
		await frames(70)
		check(_hitbox.disabled and not area.has_overlapping_bodies(), way + " left the hitbox on")
		var clips := {"parry": "moves/Chop", "kill": "moves/death", "own clip": "moves/bow"}
		check_equal(str(_player.assigned_animation), clips[way], "the clip")
		_boss.get_parent().free()


func test_a_node_that_is_freed_leaves_the_player_as_it_found_it() -> void:
	_build("blank", {"swipe": {"windup": 1, "strike": 1, "clip": "Chop", "clipMarks": MARKS}})
	await frames(63)
	_boss.free()
	check(_hitbox.disabled, "the hitbox is on")
	var idle := AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE
	check_equal(_player.callback_mode_process, idle, "the player's clock")


func test_a_reload_may_restart_the_fight() -> void:
	_build("blank", {"swipe": {"clip": "Chop", "clipMarks": MARKS}})
	_boss.preset_reloaded.connect(_boss.start)
	_boss.reload_failed.connect(func(_problem: String) -> void: _boss.start())
	exported(["blank"])
	await frames(2)
	write(scratch("export.json"), "{")
	OS.delay_msec(300)
	await frames(2)
	check(_boss.running and _boss.tick < 5, "there is no new fight")
	_boss.stop()
	var idle := AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE
	check_equal(_player.callback_mode_process, idle, "the player's clock")


func test_the_clip_is_never_changed() -> void:
	_build("blank", {"swipe": {"windup": 2, "clip": "Chop", "clipMarks": MARKS}})
	ResourceSaver.save(_clip, scratch("before.tres"))
	await frames(150)
	ResourceSaver.save(_player.get_animation("moves/Chop"), scratch("after.tres"))
	var before := FileAccess.get_file_as_string(scratch("before.tres"))
	check("PackedFloat32Array(0, 0.5, 0.7)" in before, "the clip was not saved")
	check_equal(FileAccess.get_file_as_string(scratch("after.tres")), before, "the clip")
	_boss.stop()
	var idle := AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE
	check_equal(_player.callback_mode_process, idle, "the player's clock after the fight")


## The frames of the fight on which the hitbox was switched.
func _switches(count: int) -> PackedInt32Array:
	var switches: PackedInt32Array = []
	for frame: int in count:
		var was_disabled := _hitbox.disabled
		await physics_frame
		if _hitbox.disabled != was_disabled:
			switches.append(frame)
	return switches


func _build(
	base: String, attacks: Dictionary, clip: String = "Chop", more: Dictionary = {}
) -> void:
	var scene := Node3D.new()
	var area := Area3D.new()
	area.name = "Hitbox"
	_hitbox = _shape_on(area)
	_hitbox.disabled = true
	var hero := CharacterBody3D.new()
	_shape_on(hero)
	_clip = Animation.new()
	var track := _clip.add_track(Animation.TYPE_VALUE)
	_clip.track_set_path(track, "Hitbox/Shape:disabled")
	_clip.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE)
	for time: float in [0.0, 0.5, 0.7]:
		_clip.track_insert_key(track, time, time != 0.5)
	var library := AnimationLibrary.new()
	library.add_animation(clip, _clip)
	_player = AnimationPlayer.new()
	_player.add_animation_library("moves", library)
	_boss = GolemBoss.new()
	_boss.preset = exported([typed(base, more.merged({"attacks": attacks}))])
	_boss.animation_player = _player
	for node: Node in [area, hero, _player, _boss]:
		scene.add_child(node)
	root.add_child(scene)


func _shape_on(body: Node3D) -> CollisionShape3D:
	var shape := CollisionShape3D.new()
	shape.name = "Shape"
	shape.shape = SphereShape3D.new()
	body.add_child(shape)
	return shape
