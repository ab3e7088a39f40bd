extends RefCounted
## Plays each attack's clip retimed to the preset.
##
## It moves the AnimationPlayer's clock itself, faster or slower through each part of the clip. No
## Animation is changed, so every kind of track follows, and nothing can be saved by mistake.

const AttackUse := preload("fight/attack_use.gd")

## Seconds. Keys are saved in single precision, and one that lies on a mark must fire with it.
const NUDGE := 1e-4

var _player: AnimationPlayer
var _own_mode: AnimationMixer.AnimationCallbackModeProcess
## The attack that is playing, its clip, and the clip's seconds at each of GolemAttack.MARKS.
var _use: AttackUse
var _clip := ""
var _marks: PackedFloat64Array = []
var _has_clock := false
## Changes of clip that have been put off, and the player's clip when the first was.
var _cues: Array[Callable] = []
var _clip_before_cues := ""
var _warnings: PackedStringArray = []
var _unfit_characters := RegEx.create_from_string("[/:,\\[]")
var _loop_ending := RegEx.create_from_string("(?i)[-_](loop|cycle)$")


func _init(player: AnimationPlayer) -> void:
	_player = player


func drives(player: AnimationPlayer) -> bool:
	return is_instance_valid(_player) and player == _player


func take_clock() -> void:
	if not _has_clock:
		_has_clock = true
		_own_mode = _player.callback_mode_process
		_player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL


func give_clock_back() -> void:
	if _has_clock and is_instance_valid(_player):
		_player.callback_mode_process = _own_mode
	_has_clock = false


## Keeps a call of one of this object's methods for [method catch_up].
func put_off(cue: Callable) -> void:
	if is_instance_valid(_player):
		_clip_before_cues = _player.assigned_animation if _cues.is_empty() else _clip_before_cues
		_cues.append(cue)


## A clip that the game has played meanwhile wins over all but a new attack.
func catch_up() -> void:
	if _cues.is_empty() or not is_instance_valid(_player):
		return
	var games_clip := ""
	if _player.assigned_animation != _clip_before_cues:
		games_clip = _player.current_animation
	if games_clip and _use:
		_player.play(_clip)
		leave_attack()
	while _cues:
		var cue: Callable = _cues.pop_front()
		cue.call()
	if games_clip and not _use:
		_player.play(games_clip)


func play_attack(use: AttackUse) -> void:
	end_attack(use.began)
	var wanted := use.attack.clip if use.attack.clip else use.attack.name
	_clip = _find(wanted)
	if not _clip:
		_warn_once('There is no clip "%s" for the attack "%s"' % [wanted, use.attack.name])
		return
	_use = use
	_marks = _marks_in(_player.get_animation(_clip))
	_start(_clip, 1.0)


## Plays what is left up to this tick, and leaves the clip.
func end_attack(now: int) -> void:
	if _use and not _use.interrupted:
		_follow_attack(now)
	leave_attack()


## Skips to the values that the clip ends with, so that a stagger leaves no hitbox switched on.
func leave_attack() -> void:
	if _use and _is_on_attack_clip() and _player.is_inside_tree():
		_player.seek(_player.current_animation_length - NUDGE / 2, true, true)
		_player.pause()
	_use = null


## Plays a clip, if the player has it: over [param seconds], or with 0 at its own speed.
func play_role(wanted: String, seconds: float = 0.0) -> void:
	var clip := _find(wanted)
	if clip and seconds > 0:
		_start(clip, _player.get_animation(clip).length / seconds)
	elif clip and _player.current_animation != clip:
		_start(clip, 1.0)


## Once a physics frame. Clips other than an attack's run at their own speed.
func advance(now: int, delta: float) -> void:
	if _use:
		_follow_attack(now)
	elif is_instance_valid(_player):
		_player.advance(delta)


func _start(clip: String, speed: float) -> void:
	if _player.assigned_animation == clip:
		_player.stop(true)
	_player.play(clip, -1, speed)
	_player.advance(0)


func _follow_attack(now: int) -> void:
	if not _is_on_attack_clip():
		_use = null
		return
	# Short of the very end, where a clip that loops would begin again.
	var last := _player.current_animation_length - NUDGE
	var ahead := minf(_clip_seconds(now) + NUDGE, last) - _player.current_animation_position
	if ahead > 0 and _player.get_playing_speed() > 0:
		_player.advance(ahead / _player.get_playing_speed())


## The game may have played another.
func _is_on_attack_clip() -> bool:
	return is_instance_valid(_player) and _player.current_animation == _clip


func _clip_seconds(now: int) -> float:
	var ticks: PackedInt64Array = [_use.began, _use.strike_begin, _use.strike_end, _use.recover_end]
	for part: int in _marks.size():
		if now < ticks[part + 1]:
			var from := _marks[part - 1] if part > 0 else 0.0
			return remap(now, ticks[part], ticks[part + 1], from, _marks[part])
	# With no recovery, the part after the blow is skipped.
	return _marks[2] if _use.recover_end > _use.strike_end else _marks[1]


## The preset's marks, or else the clip's markers of the same names.
func _marks_in(animation: Animation) -> PackedFloat64Array:
	var attack := _use.attack
	var marks: PackedFloat64Array = []
	var whole := float(_use.recover_end - _use.began)
	var shares: PackedFloat64Array = [
		(_use.strike_begin - _use.began) / whole, (_use.strike_end - _use.began) / whole, 1.0
	]
	for mark: String in GolemAttack.MARKS:
		var seconds := animation.length * shares[marks.size()]
		if mark in attack.clip_marks:
			seconds = attack.clip_marks[mark]
		elif animation.has_marker(mark):
			seconds = animation.get_marker_time(mark)
		elif mark != "end":
			_warn_once(
				(
					'The clip "%s" is stretched evenly. Give it the markers "strike" and "recover", %s'
					% [_clip, "or set its marks in the studio"]
				)
			)
		marks.append(clampf(seconds, marks[-1] if marks else 0.0, animation.length))
	return marks


## In any of the player's libraries. Empty if there is none.
func _find(wanted: String) -> String:
	if not is_instance_valid(_player):
		return ""
	if _player.has_animation(wanted):
		return wanted
	# Godot's importer replaces some characters of a name, and drops an ending such as "_Loop".
	var imported := _unfit_characters.sub(wanted, "_", true)
	for name: String in [imported, _loop_ending.sub(imported, "")]:
		for clip: String in _player.get_animation_list():
			if clip.get_file() == name:
				return clip
	return ""


func _warn_once(warning: String) -> void:
	if warning not in _warnings:
		_warnings.append(warning)
		push_warning("Golem Breaker: " + warning)
