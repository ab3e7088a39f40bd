extends "suite.gd"
## golem-cli reads what the node logs.

const TESTER := 'Zoë "Q" <b>'


func test_the_report_counts_what_people_did() -> void:
	var log_path := scratch("people.jsonl")
	write(log_path, '{"format":"golem-breaker-hit-log","vers')
	var preset := exported(["classic"])
	# Four hits and a defeat; then one hit, six evades and a victory.
	await _fight(preset, log_path, 4)
	await _fight(preset, log_path, 1)
	var lines := _lines(log_path, 1)
	check_equal(lines.size(), 13, "the number of lines")
	check_equal([lines[4]["result"], lines[-1]["result"]], ["defeat", "victory"], "the results")
	check_equal(lines[-2]["meetings"][0]["seen"], 10, "the sightings over both attempts")
	check_equal(lines[0]["tester"], TESTER, "the tester")
	check_equal(lines[0]["machine"], lines[-1]["machine"], "the machine")
	check_equal(str(lines[0]["machine"]).length(), 32, "the length of the machine's id")
	cli(["report", "classic", "--hits", log_path, "-o", scratch("report.html")])
	var page := FileAccess.get_file_as_string(scratch("report.html"))
	check("1 person made 2 attempts at this tuning" in page, "the report lacks the attempts")
	check("<b>Wins</b></td><td>1 of 2<" in page, "the report lacks the wins")
	check("<bdi>slam</bdi></td><td>5 of 11<" in page, "the report lacks the hits")


func test_a_retuned_fight_is_abandoned() -> void:
	var log_path := scratch("retuned.jsonl")
	var boss := boss_of(exported(["blank", "--set", "hero.guard.enabled=true"]))
	boss.hit_log_path = log_path
	await frames(74)
	boss.report_hit(GolemBoss.Outcome.BLOCKED)
	exported(["blank", "--set", "boss.gap=1"])
	OS.delay_msec(300)
	await frames(600)
	boss.report_hero_defeated()
	var lines := _lines(log_path, 0)
	check_equal(lines.size(), 2, "the number of lines")
	var block := {"attack": "swipe", "seen": 0.0, "tick": 147.0, "hits": 0.0, "damage": 0.0}
	check_equal(lines[0]["meetings"], [block], "the block")
	check_equal(lines[-1]["result"], "abandoned", "the result")


func test_a_log_that_cannot_be_written_does_not_stop_the_fight() -> void:
	var boss := boss_of(exported(["blank"]))
	boss.hit_log_path = scratch("no/such/folder.jsonl")
	await frames(320)
	check(boss.running and boss.tick == 639, "the fight stopped")


## The hero takes this many hits, and then evades and counters every slam.
func _fight(preset: GolemPreset, log_path: String, hits: int) -> void:
	var boss := boss_of(preset)
	boss.hit_log_path = log_path
	boss.tester = TESTER
	var on_live := func(hit: GolemHit) -> void:
		if hit.use.seen < hits:
			boss.report_hit(GolemBoss.Outcome.LANDED, hit)
		if hit.use.seen == 3 and hits > 3:
			boss.report_hero_defeated()
	boss.hit_went_live.connect(on_live)
	boss.start()
	while boss.running:
		await physics_frame
		boss.report_blow(18)


func _lines(path: String, damaged: int) -> Array[Dictionary]:
	var lines: Array[Dictionary] = []
	for text: String in FileAccess.get_file_as_string(path).split("\n", false).slice(damaged):
		var line: Dictionary = JSON.parse_string(text)
		lines.append(line)
	return lines
