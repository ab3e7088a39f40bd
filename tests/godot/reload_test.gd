extends "suite.gd"
## golem-cli exports over the file of a running fight, as the studio does on each save.

## Longer than the node waits between looks at the file.
const WAIT_MILLISECONDS := 300

var _boss: GolemBoss
var _windups: PackedStringArray = []
var _problems: PackedStringArray = []


func test_a_change_applies_from_the_next_attack() -> void:
	await _begin("blank")
	var live: PackedInt32Array = []
	_boss.hit_went_live.connect(func(hit: GolemHit) -> void: live.append(hit.live_at))
	await _export_over(["blank", "--set", "attacks.swipe.windup=0.5"])
	await frames(300)
	check_equal(_windups, PackedStringArray(["swipe 1.20", "swipe 0.50"]), "the windups")
	check_equal(live, PackedInt32Array([144, 540]), "the ticks of the hits")


func test_a_bad_file_keeps_the_last_good_one() -> void:
	await _begin("blank")
	var good := FileAccess.get_file_as_string(scratch("export.json"))
	var bad: Dictionary[String, String] = {
		good.left(1500): "is cut short",
		"": "is cut short",
		good.replace('"windup": 1.2', '"windup": "soon"'): "attacks.swipe.windup must be a number",
	}
	for text: String in bad:
		write(scratch("export.json"), text)
		await _let_it_look()
		await _let_it_look()
		check(
			_problems.size() == 1 and bad[text] in _problems[0], "the warnings are %s" % _problems
		)
		_problems.clear()
	DirAccess.remove_absolute(scratch("export.json"))
	await _let_it_look()
	check(_problems.size() == 1 and "cannot be read" in _problems[0], "no word of a missing file")
	await frames(300)
	await _export_over(["blank", "--set", "attacks.swipe.windup=2"])
	await frames(200)
	var wanted := PackedStringArray(["swipe 1.20", "swipe 1.20", "swipe 2.00"])
	check_equal(_windups, wanted, "the windups")


func test_another_boss_takes_over_with_the_share_of_health() -> void:
	await _begin("classic")
	await frames(175)
	check_equal(_boss.report_blow(25), 25.0, "the blow")
	await _export_over(["trial", "--set", "boss.health=200"])
	check_equal(_boss.health, 150.0, "the health")
	await frames(400)
	var wanted := PackedStringArray(["slam 2.20", "slam 0.90", "beam 0.55"])
	check_equal(_windups, wanted, "the windups")


func test_any_duel_can_replace_any_other_at_any_moment() -> void:
	await _begin("titan")
	var texts: PackedStringArray = []
	for source: String in BUILT_IN_DUELS + [fixture("every-move")]:
		var preset := exported([source, "--set", "boss.startHealth=0.2"], "other.json")
		texts.append(preset.source_bytes.get_string_from_utf8())
	for turn: int in 3 * texts.size():
		write(scratch("export.json"), texts[turn * 4 % texts.size()])
		await _let_it_look()
		var before := _windups.size()
		while _windups.size() == before and _boss.running:
			_boss.advance(1 / 60.0)
			if _boss.health > 0.1 * _boss.preset.number("boss.health"):
				_boss.report_blow(5)
		check(
			_boss.attack.name in _boss.preset.tuning.stages[0].attacks, "an attack of the old boss"
		)
		await frames(turn * 7)


func test_it_can_be_switched_off() -> void:
	await _begin("blank")
	_boss.live_reload = false
	await _export_over(["classic"])
	check_equal(_boss.preset.title, "Blank", "the preset")


func _begin(source: String) -> void:
	_windups.clear()
	_problems.clear()
	_boss = boss_of(exported([source]))
	_boss.phase_changed.connect(_on_phase_changed)
	_boss.reload_failed.connect(func(problem: String) -> void: _problems.append(problem))
	await frames(10)


func _export_over(source: PackedStringArray) -> void:
	exported(source)
	await _let_it_look()


func _let_it_look() -> void:
	OS.delay_msec(WAIT_MILLISECONDS)
	await frames(1)


func _on_phase_changed(phase: GolemBoss.Phase, seconds: float) -> void:
	if phase == GolemBoss.Phase.WINDUP:
		_windups.append("%s %.2f" % [_boss.attack.name, seconds])
