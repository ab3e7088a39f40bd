class_name GolemBoss
extends Node
## Runs the boss's side of a Golem Breaker duel: its stages, its choices and the timing of its hits.
##
## Movement and collision are the game's. Tell the node where the fighters stand with
## [method set_positions], and what came of each blow with [method report_blow] and
## [method report_hit].

## [param seconds] is its length as it begins. An opening may stretch a recovery, and a gap goes on
## while no choice fits. A phase of no length has no signal.
signal phase_changed(phase: Phase, seconds: float)
## Its windup begins.
signal attack_began(attack: GolemAttack)
## From 0.
signal stage_changed(stage: int)
signal hit_warned(hit: GolemHit)
signal hit_went_live(hit: GolemHit)
## A projectile with a burst has ended without hitting. It hurts round there for one frame.
signal hit_burst(hit: GolemHit)
## Once for every hit that has warned, even if it never went live.
signal hit_ended(hit: GolemHit)
## Its last hit is gone, and none landed or was blocked.
signal attack_evaded(attack: GolemAttack)
signal opening_began(seconds: float)
## [param lapsed]: it ran out, and was not used up or cut short by the end of the fight.
signal opening_ended(lapsed: bool)
signal defeated
signal preset_reloaded
## The file changed, but cannot be played. The last good one stays in use.
signal reload_failed(problem: String)

enum Outcome { LANDED, BLOCKED, PARRIED }

const AttackUse := preload("fight/attack_use.gd")
const ClipPlayer := preload("clip_player.gd")
const Fighters := preload("fight/fighters.gd")
const HitLog := preload("hit_log.gd")
const Machine := preload("fight/machine.gd")
const PresetWatcher := preload("preset/preset_watcher.gd")
const Ticks := preload("preset/ticks.gd")

## WINDUP, STRIKE, RECOVER, STAGGER, GAP, REEL, STUN or TRANSITION.
const Phase := Machine.Phase  # gdlint: ignore=constant-name

## A JSON export from the studio. Another one applies from the next [method start].
@export var preset: GolemPreset
## Plays each attack's clip, retimed. While a fight runs, this node moves its clock.
@export var animation_player: AnimationPlayer
## Starts the fight on the first physics frame, or as soon as a bad export is mended.
@export var autostart := true
## Takes up changes to the export's file, from the boss's next attack.
@export var live_reload := true
## 0 draws a new one for each fight.
@export var fight_seed := 0
@export_group("Hit log")
## Such as user://hit-log.jsonl. Empty: none is written.
@export var hit_log_path := ""
@export var tester := "Player"

## Keep it true while the hero heals.
var hero_healing := false:
	set(value):
		hero_healing = value
		_fighters.hero_healing = value
var running: bool:
	get:
		return _running
## Of the fight, 120 to a second.
var tick: int:
	get:
		return _machine.now if _machine else -1
var phase: Phase:
	get:
		return _machine.phase if _machine else Phase.TRANSITION
## From 0.
var stage: int:
	get:
		return _machine.chooser.stage if _machine else 0
var health: float:
	get:
		return _machine.health if _machine else 0.0
## The latest to begin. Null before the first.
var attack: GolemAttack:
	get:
		return _machine.use.attack if _machine and _machine.use else null
## The direction of that attack on the floor.
var aim: Vector2:
	get:
		return _machine.use.aim if attack else _fighters.facing

var _fighters := Fighters.new()
var _machine: Machine
var _clips: ClipPlayer
var _log: HitLog
var _watcher: PresetWatcher
## The preset that the watcher began with, or last gave.
var _watched: GolemPreset
var _running := false
var _is_advancing := false
var _has_started := false
var _ticks_owed := 0.0
## The physics frame in which the game set off a burst, which physics has then yet to see.
var _burst_frame := -1
var _touches := 0
var _touch_ends := 0
## Signals wait here until the rules are at rest, so that a handler may call any method.
var _waiting: Array[Callable] = []
var _is_signalling := false


func _physics_process(delta: float) -> void:
	if autostart and not _has_started:
		start()
	advance(delta)


func _exit_tree() -> void:
	_close_log("abandoned")


func _notification(what: int) -> void:
	# The player may outlive this node.
	if what == NOTIFICATION_PREDELETE and _clips:
		_clips.catch_up()
		_clips.leave_attack()
		_clips.give_clock_back()


## Begins a fight, giving up any that is running. False, with an error, if there is no preset that
## can be played.
func start() -> bool:
	stop()
	if preset == null:
		push_error("Golem Breaker: %s has no preset. Give it a JSON export" % name)
		return false
	# Godot's copy of the resource may be older than the file.
	if preset != _watched:
		_watcher = PresetWatcher.new(preset)
		_watched = preset
	if live_reload:
		_take_up(_watcher.read_if_changed())
		_has_started = true
	if preset.problem:
		push_error("Golem Breaker: " + preset.problem)
		return false
	_machine = Machine.new(preset.tuning, _fighters, fight_seed if fight_seed else randi())
	_listen()
	_take_player()
	_log = HitLog.new(hit_log_path, tester, preset) if hit_log_path else null
	_ticks_owed = 0.0
	_touches = 0
	_touch_ends = 0
	_running = true
	return true


## Gives up the fight, or the one that [member autostart] is about to begin.
func stop() -> void:
	_has_started = true
	_end("abandoned")


## Points on the floor, in the preset's units: (x, z) in 3D, or (x, y) in 2D. Call it every frame.
func set_positions(hero: Vector2, boss: Vector2, boss_facing: Vector2) -> void:
	_fighters.hero = hero
	_fighters.boss = boss
	if not boss_facing.is_zero_approx():
		_fighters.facing = boss_facing.normalized()
	if _running:
		_machine.aim()


## The hero's blow has reached the boss. Returns the health that the boss lost: 0 if it glanced off.
func report_blow(damage: float) -> float:
	if not _running or not damage >= 0:
		return 0.0
	var lost := _machine.take_blow(damage)
	if _machine.health <= 0:
		_end("victory")
	_send_signals()
	return lost


## A hit has reached the hero. Leave [param hit] out for a hitbox keyed in a clip: it is then the
## attack's hit that is nearest in time. Returns the hit, or null if it has already counted.
func report_hit(outcome: Outcome, hit: GolemHit = null) -> GolemHit:
	if not _running:
		return null
	hit = hit if hit else _machine.hit_list.nearest(tick)
	if hit == null or not hit.is_armed(tick):
		return null
	hit.landed_at = tick
	if outcome != Outcome.PARRIED:
		hit.use.connected = true
		var landed := outcome == Outcome.LANDED
		var damage := hit.spec.damage * (1.0 if landed else 1 - _machine.tuning.guard_reduction)
		_log_meeting(hit.attack.name, hit.use.seen, int(landed), damage)
	if hit.spec.is_projectile():
		_machine.hit_list.finish(hit, tick)
	if outcome == Outcome.PARRIED:
		_machine.take_parry()
	_send_signals()
	return hit


## The hero touches the boss's body. Returns the damage, which is 0 within a second of the last.
func report_contact() -> float:
	if not _running or tick < _touch_ends or _machine.tuning.contact_damage == 0:
		return 0.0
	_log_meeting("contact", _touches, 1, _machine.tuning.contact_damage)
	_touches += 1
	_touch_ends = tick + Ticks.PER_SECOND
	return _machine.tuning.contact_damage


func report_hero_defeated() -> void:
	_end("defeat")


## Ends a hit early: a projectile that has met a wall, or left the arena.
func end_hit(hit: GolemHit) -> void:
	if _running:
		_machine.hit_list.finish(hit, tick)
		_burst_frame = Engine.get_physics_frames() if hit.bursting else _burst_frame
		_send_signals()


## Whether a blow would do its full damage.
func is_open() -> bool:
	return _running and _machine.is_open()


## Whether the boss should walk toward the hero, at the attack's move_speed: it has not locked on.
func is_closing_in() -> bool:
	return _running and attack and _machine.use.is_closing_in(tick)


## Units a second at which a charge, a lunge or a leap should now carry the boss.
func advance_velocity() -> Vector2:
	return aim * _machine.use.advance_speed(tick) if _running and attack else Vector2.ZERO


## The least and the most distance from the hero at which the boss should stand. In a stage that
## chooses, it does not attack until the game has walked it there.
func wanted_range() -> Vector2:
	return _machine.chooser.wanted_range() if _running else Vector2(0, INF)


## Runs one physics frame. To call it yourself, switch the node's physics processing off.
func advance(delta: float) -> void:
	if _clips:
		_clips.catch_up()
	if live_reload and _watcher and _watcher.watches(preset):
		_take_up(_watcher.poll())
	if not _running:
		return
	var machine := _machine
	_is_advancing = true
	if _burst_frame != Engine.get_physics_frames():
		machine.hit_list.begin_frame()
	_burst_frame = -1
	_ticks_owed += delta * Ticks.PER_SECOND
	# Ticks that wait for the game's physics are made up in the next frame.
	while _ticks_owed > 1e-6 and _is_running(machine) and not machine.hit_list.needs_frame(tick):
		_ticks_owed -= 1
		machine.close_tick()
		_send_signals()
		if _is_running(machine):
			machine.open_tick()
			_send_signals()
	_is_advancing = false
	if _clips and _running:
		_clips.advance(tick, delta)


## A signal's handler may have ended the fight, or begun another.
func _is_running(machine: Machine) -> bool:
	return _running and machine == _machine


func _end(result: String) -> void:
	if not _running:
		return
	_running = false
	_close_log(result)
	_machine.hit_list.clear()
	if _clips:
		_clips.give_clock_back()
		_cue(_clips.leave_attack)
		_cue(_clips.play_role.bind(_role_clip("death" if result == "victory" else "idle")))
	if _machine.is_open():
		_relay(false, opening_ended)
	if result == "victory":
		_waiting.append(defeated.emit)
	_send_signals()


## [param next] is null if the file has not changed.
func _take_up(next: GolemPreset) -> void:
	if next == null:
		return
	if next.problem:
		push_warning("Golem Breaker: %s. Keeping the last good preset" % next.problem)
		reload_failed.emit(next.problem)
		return
	if _running:
		# An attempt is logged under one tuning. The rest of this one is practice.
		if next.preset_hash != preset.preset_hash:
			_close_log("abandoned")
		_machine.retune(next.tuning)
	elif preset.problem:
		_has_started = false
	preset = next
	_watched = next
	preset_reloaded.emit()


func _take_player() -> void:
	if not is_instance_valid(animation_player):
		_clips = null
		return
	if _clips == null or not _clips.drives(animation_player):
		_clips = ClipPlayer.new(animation_player)
	_clips.take_clock()


## The game may report from a signal such as body_entered, while Godot lets no hitbox be switched.
## So outside this node's own frame, a change of clip waits for the deferred calls.
func _cue(change: Callable) -> void:
	if _is_advancing:
		change.call()
	else:
		_clips.put_off(change)
		_clips.catch_up.call_deferred()


func _listen() -> void:
	_machine.phase_began.connect(_on_phase_began)
	_machine.attack_began.connect(_on_attack_began)
	_machine.opened.connect(_on_opened)
	_machine.stage_began.connect(_on_stage_began)
	_machine.opening_ended.connect(_relay.bind(opening_ended))
	_machine.hit_list.warned.connect(_relay.bind(hit_warned))
	_machine.hit_list.went_live.connect(_relay.bind(hit_went_live))
	_machine.hit_list.burst.connect(_relay.bind(hit_burst))
	_machine.hit_list.ended.connect(_relay.bind(hit_ended))
	_machine.hit_list.evaded.connect(_on_evaded)


func _relay(value: Variant, to: Signal) -> void:
	_waiting.append(to.emit.bind(value))


## For news that a handler would misread once another fight has begun.
func _relay_in_this_fight(emission: Callable) -> void:
	_waiting.append(_call_in_fight.bind(emission, _machine))


func _call_in_fight(emission: Callable, machine: Machine) -> void:
	if machine == _machine:
		emission.call()


func _send_signals() -> void:
	if _is_signalling:
		return
	_is_signalling = true
	while _waiting:
		var next: Callable = _waiting.pop_front()
		next.call()
	_is_signalling = false


func _on_phase_began(next: Phase, ticks: int) -> void:
	var seconds := Ticks.seconds(ticks)
	if _clips and next not in [Phase.WINDUP, Phase.STRIKE, Phase.RECOVER]:
		_cue(_clips.end_attack.bind(tick))
		if next in [Phase.STAGGER, Phase.REEL, Phase.STUN]:
			_cue(_clips.play_role.bind(_role_clip("stagger"), seconds))
		else:
			_cue(_clips.play_role.bind(_role_clip("idle")))
	_relay_in_this_fight(phase_changed.emit.bind(next, seconds))


func _on_attack_began(use: AttackUse) -> void:
	if _clips:
		_cue(_clips.play_attack.bind(use))
	_relay_in_this_fight(attack_began.emit.bind(use.attack))


func _on_stage_began(next: int) -> void:
	_relay_in_this_fight(stage_changed.emit.bind(next))


func _on_opened(ticks: int) -> void:
	_relay(Ticks.seconds(ticks), opening_began)


func _on_evaded(use: AttackUse) -> void:
	_log_meeting(use.attack.name, use.seen, 0, 0.0)
	_relay(use.attack, attack_evaded)


## The clip that the preset names for a role, or else the role's own name.
func _role_clip(role: String) -> String:
	var clip := GolemPreset.Fields.new(preset.data).text("boss.clips." + role)
	return clip if clip else role


func _log_meeting(attack_name: String, seen: int, hits: int, damage: float) -> void:
	if _log:
		_log.add(attack_name, seen, hits, damage, tick, 1 - _machine.health_share())


func _close_log(result: String) -> void:
	if _log:
		_log.close(result, tick, 1 - _machine.health_share())
		_log = null
