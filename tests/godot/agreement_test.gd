extends "suite.gd"
## The node's signals against golem-cli run, event by event. Both draw from the same seed, so this
## holds for random bosses too.

const Replay := preload("replay.gd")

const SECONDS := 144
const SCRIPT_SECONDS := 12
const STAND_INS: Array[String] = ["idle", "masher", "novice", "expert"]
## What no built-in has. Each is a preset, and then its changes.
const VARIANTS: Array[String] = [
	"trial rules.phases=false rules.punishWindow=false boss.startHealth=0.4 boss.chipDamage=0.5",
	"trial escalation.windupCut=0.3 boss.startHealth=0.4 boss.windupSpeedup=0.2",
	"trial rules.patternLoop=false rules.fairArena=false boss.startHealth=0.4",
	"trial boss.swapsAttacks=true rules.escalation=false boss.gapJitter=0.7 boss.gapMove=roam",
	"trial hero.offence=counter attacks.beam.opens=true attacks.beam.tracks=true boss.stagger=0",
	"classic attacks.slam.recover=0 attacks.slam.windup=0 boss.contactDamage=2 boss.poise=30",
	"colossus stages.0.speed=1.37 stages.1.speed=0.77 boss.startHealth=0.8 boss.turnRate=90",
	"duellist boss.poise=4 boss.poiseRecovery=1 hero.guard.enabled=true stages.0.speed=1.21",
	"jailer punish.after=loop boss.turnRate=40 stages.0.choices.0.side=flank boss.gap=0",
	"titan stages.0.speed=1.6 boss.poise=6 boss.chipDamage=0.5",
]

var _fights := 0
var _compared := 0
var _placed := 0
## In ticks, and in frames.
var _worst := Vector2i.ZERO


func test_every_tick_at_120_frames_a_second() -> void:
	await _set_frame_rate(120)
	var sources: Array[PackedStringArray] = [[fixture("every-move")], [fixture("crowded")]]
	for duel: String in BUILT_IN_DUELS:
		sources.append(PackedStringArray([duel]))
	for variant: String in VARIANTS:
		sources.append(variant.replace(" ", " --set ").split(" "))
	for source: PackedStringArray in sources:
		await _compare(source + _scripted_hero())
		for stand_in: String in STAND_INS:
			await _compare(source + PackedStringArray(["--player", stand_in]))
	_sum_up()


func test_to_one_frame_at_60_frames_a_second() -> void:
	await _set_frame_rate(60)
	for duel: String in BUILT_IN_DUELS:
		await _compare(PackedStringArray([duel]) + _scripted_hero())
	_sum_up()


func test_the_list_of_duels_is_whole() -> void:
	for line: String in cli(["presets"]).split("\n", false):
		var name := line.get_slice(" ", 0)
		check(name in BUILT_IN_DUELS or name == "threefold", name + " is not compared")


## Godot takes it up with the next frame that it draws.
func _set_frame_rate(frames_a_second: int) -> void:
	Engine.physics_ticks_per_second = frames_a_second
	await process_frame
	await physics_frame


## With health enough to meet the boss for the whole time. Each press falls on the second tick of a
## sixtieth of a second, since a game at that rate can tell the node of it no sooner.
func _scripted_hero() -> PackedStringArray:
	var script := ""
	for start: int in range(0, SECONDS, SCRIPT_SECONDS):
		for line: String in FileAccess.get_file_as_string("res://tests/hero.inputs").split(
			"\n", false
		):
			if not line.begins_with("#"):
				var seconds := start + line.get_slice(" ", 0).to_float() + 1 / 120.0
				script += "%.4f %s\n" % [seconds, line.substr(6)]
	return ["--set", "hero.health=9000", "--inputs", write(scratch("hero.inputs"), script)]


## The last two [param arguments] name the hero.
func _compare(arguments: PackedStringArray) -> void:
	_fights += 1
	var options: PackedStringArray = [
		"--positions", "--seconds", str(SECONDS), "--seed", str(_fights)
	]
	var lines := run(arguments + options)
	var boss := boss_of(exported(arguments.slice(0, -2)))
	boss.fight_seed = _fights
	var replay := Replay.new(boss, lines)
	root.add_child(replay)
	while not replay.is_over:
		await physics_frame
	var problems := replay.problems
	for what: String in replay.wanted.merged(replay.found):
		var problem := _disagreement(replay, what)
		if problem:
			problems.append("%s: %s" % [what, problem])
	var fight := " ".join(arguments + options)
	check(not replay.wanted.is_empty(), fight + " has no events")
	check(problems.is_empty(), "%s\n    %s" % [fight, "\n    ".join(problems.slice(0, 3))])
	_placed += replay.hits_placed
	replay.free()
	boss.free()


## Empty if the node agrees on when this happened, each time.
func _disagreement(replay: Replay, what: String) -> String:
	var wanted: PackedInt32Array = replay.wanted.get(what, PackedInt32Array())
	var found: PackedInt32Array = replay.found.get(what, PackedInt32Array())
	var ticks_per_frame := 120.0 / Engine.physics_ticks_per_second
	for index: int in mini(wanted.size(), found.size()):
		var frame := replay.found_frames[what][index]
		var frames_apart := absi(frame - floori(wanted[index] / ticks_per_frame))
		var ticks_apart := absi(found[index] - wanted[index])
		_compared += 1
		_worst = _worst.max(Vector2i(ticks_apart, frames_apart))
		if frames_apart > 1 or ticks_apart >= ticks_per_frame:
			return "on tick %d and frame %d, not tick %d" % [found[index], frame, wanted[index]]
	return (
		"" if wanted.size() == found.size() else "%d times, not %d" % [found.size(), wanted.size()]
	)


func _sum_up() -> void:
	var counts := "%d fights, %d events" % [_fights, _compared]
	if _placed > 0:
		counts += ", the places of %d hits" % _placed
	var worst := "%d ticks and %d frames apart at most" % [_worst.x, _worst.y]
	print("NOTE at %d frames a second: %s; %s" % [Engine.physics_ticks_per_second, counts, worst])
	_fights = 0
	_compared = 0
	_placed = 0
	_worst = Vector2i.ZERO
