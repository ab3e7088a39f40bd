extends "suite.gd"
## What golem-cli's events do not show: refusals, warnings and ends of hits, and hints for movement.


func test_what_is_no_duel_export_is_refused_with_the_cause() -> void:
	check("runs only duels" in exported(["threefold"]).problem, "Threefold is not refused")
	var good := exported(["trial"]).source_bytes.get_string_from_utf8()
	var bad: Dictionary[String, String] = {
		cli(["show", "trial"]): "is a saved preset",
		"[1, 2]": "is not a Golem Breaker export",
		good.replace('"version": 1', '"version": 2'): "is from a newer Golem Breaker",
		good.replace('"beam": {', '"ray": {'): 'stages.0.pattern has "beam", which is no attack',
		good.replace('"windup": 0.9', '"windup": -1'):
		"attacks.slam.windup must be a number from 0",
		good.replace('"kind": "rocks"', '"kind": "grab"'): "attacks.rocks.kind must be one of",
	}
	for text: String in bad:
		var problem := GolemPreset.read(write(scratch("bad.json"), text)).problem
		check(bad[text] in problem and "bad.json" in problem, "the problem is: " + problem)
	var marked := write(scratch("bom.json"), char(0xFEFF) + good.replace("\n", "\r\n"))
	check_equal(GolemPreset.read(marked).problem, "", "the problem with a Windows editor's file")


## The run fails on any error in a script.
func test_a_value_of_the_wrong_type_never_breaks_the_reader() -> void:
	var data := exported([ProjectSettings.globalize_path("res://boss.golem.json")]).data
	data["derived"] = {"presetHash": "0"}
	check(_refusals_of_damage(data, data) > 200, "too little damage was refused")


func test_each_hit_warns_goes_live_and_ends_on_time() -> void:
	var hits := [{"at": 0.1, "active": 0.2}, {"at": 0.3, "warning": 0.5, "count": 2, "interval": 1}]
	var heard := await _hit_signals([typed("blank", {"attacks.swipe.hits": hits})], 170)
	var wanted := "warns 0, warns 120, live 156, ends 180, live 180, ends 192, "
	check_equal(heard, wanted + "warns 240, live 300, ends 312", "a custom attack")
	heard = await _hit_signals([typed("trial", {"stages.0.pattern": ["twinBeam"]})], 130)
	check_equal(heard, "warns 0, live 72, warns 72, ends 114, live 198, ends 240", "two volleys")


func test_a_projectile_bursts_where_the_game_ends_it() -> void:
	var bolt := {"shape": "disc", "from": "floor", "speed": 5, "active": 9, "burst": 2}
	var boss := boss_of(exported([typed("blank", {"attacks.swipe.hits": [bolt]})]))
	var hit: GolemHit = await boss.hit_went_live
	await frames(20)
	boss.end_hit(hit)
	await frames(1)
	check(hit.bursting and hit.state == GolemHit.State.LIVE, "it does not burst")
	await frames(1)
	check_equal(hit.state, GolemHit.State.OVER, "its state after the burst")


func test_a_hit_counts_once_unless_it_repeats() -> void:
	for every: Variant in [null, 0.5]:
		var pool := {"active": 1.2, "every": every}
		var boss := boss_of(exported([typed("blank", {"attacks.swipe.hits": [pool]})]))
		var hit: GolemHit = await boss.hit_went_live
		var counted := 0
		while hit.state == GolemHit.State.LIVE:
			counted += int(boss.report_hit(GolemBoss.Outcome.LANDED, hit) != null)
			await physics_frame
		check_equal(counted, 3 if every else 1, "the number of hits")


func test_it_asks_for_a_range_and_then_lunges() -> void:
	var row := {"attack": "swipe", "minRange": 1, "maxRange": 3}
	var changes := {
		"stages": [{"order": "first", "choices": [row]}], "attacks.swipe.advance.distance": 6
	}
	var boss := boss_of(exported([typed("blank", changes)]))
	await frames(30)
	check(boss.attack == null, "it attacked out of range")
	check_equal(boss.wanted_range(), Vector2(1, 3), "the range that it wants")
	boss.set_positions(Vector2(3, 0), Vector2.ZERO, Vector2.DOWN)
	await frames(1)
	check(boss.is_closing_in(), "it does not close in")
	var carried := Vector2.ZERO
	for _frame: int in 120:
		await physics_frame
		carried += boss.advance_velocity() / 60
	check(carried.distance_to(Vector2(6, 0)) < 1e-3, "it lunged by %s" % carried)


func test_a_handler_may_restart_the_fight() -> void:
	var boss := boss_of(exported(["classic"]))
	boss.opening_began.connect(func(_seconds: float) -> void: boss.report_blow(1000))
	boss.defeated.connect(boss.start)
	await frames(200)
	check(boss.running and boss.health == 100 and boss.tick < 60, "there is no new fight")


func test_a_new_fight_hears_no_phase_of_the_last() -> void:
	var boss := boss_of(exported(["blank"]))
	var known: Array[bool] = []
	var on_phase := func(_phase: GolemBoss.Phase, _seconds: float) -> void:
		known.append(boss.attack != null)
	boss.attack_began.connect(boss.start.unbind(1), CONNECT_ONE_SHOT)
	boss.phase_changed.connect(on_phase)
	await frames(5)
	check_equal(known, [true], "whether each windup had its attack")


func test_an_opening_ends_with_the_fight() -> void:
	var boss := boss_of(exported(["blank"]))
	var lapses: Array[bool] = []
	boss.opening_ended.connect(func(lapsed: bool) -> void: lapses.append(lapsed))
	await boss.opening_began
	boss.report_blow(1000)
	await frames(2)
	check_equal(lapses, [false], "the ends of openings")


func test_a_stop_forestalls_the_autostart() -> void:
	var boss := boss_of(exported(["blank"]))
	boss.stop()
	await frames(2)
	check(not boss.running, "the fight began")


func _hit_signals(source: PackedStringArray, frame_count: int) -> String:
	var boss := boss_of(exported(source))
	var heard: PackedStringArray = []
	var note := func(_hit: GolemHit, what: String) -> void:
		heard.append("%s %d" % [what, boss.tick])
	boss.hit_warned.connect(note.bind("warns"))
	boss.hit_went_live.connect(note.bind("live"))
	boss.hit_ended.connect(note.bind("ends"))
	await frames(frame_count)
	return ", ".join(heard)


## Puts other things in the place of each value within [param holder], and reads the file.
func _refusals_of_damage(whole: Dictionary, holder: Variant) -> int:
	var refusals := 0
	var keys := []
	if holder is Dictionary:
		var object: Dictionary = holder
		keys = object.keys()
	elif holder is Array:
		var list: Array = holder
		keys = range(list.size())
	for key: Variant in keys:
		var kept: Variant = holder[key]
		for wrong: Variant in [null, "x", -5, [3], {}]:
			holder[key] = wrong
			var preset := GolemPreset.read(write(scratch("bad.json"), JSON.stringify(whole)))
			refusals += int(preset.problem != "")
		holder[key] = kept
		refusals += _refusals_of_damage(whole, kept)
	return refusals
