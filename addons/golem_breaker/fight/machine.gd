extends RefCounted
## The boss's phases, health and openings, tick by tick, by the studio's rules.
##
## A tick has two halves. [method open_tick] changes phases and sets hits live. The game then
## reports blows and hits. [method close_tick] judges what was missed.

signal phase_began(phase: Phase, ticks: int)
signal attack_began(use: AttackUse)
signal stage_began(stage: int)
signal opened(ticks: int)
signal opening_ended(lapsed: bool)

enum Phase { WINDUP, STRIKE, RECOVER, STAGGER, GAP, REEL, STUN, TRANSITION }

const AttackUse := preload("attack_use.gd")
const Chooser := preload("chooser.gd")
const Dice := preload("dice.gd")
const Fighters := preload("fighters.gd")
const HitList := preload("hit_list.gd")
const Ticks := preload("../preset/ticks.gd")
const Tuning := preload("../preset/tuning.gd")

var tuning: Tuning
var chooser: Chooser
var hit_list := HitList.new()
var now := -1
var health: float
var phase := Phase.TRANSITION
var phase_begin := 0
var phase_end := 0
## The latest attack. Null before the first.
var use: AttackUse

var _fighters: Fighters
var _gap_dice: Dice
var _uses: Dictionary[String, int] = {}
## The strike is over, or soon will be, and has not yet been judged for an opening.
var _strike_unjudged := false
var _opening_end := -1
var _blows_in_opening := 0
## This stagger is from a parry or a broken poise.
var _broken := false
var _poise_lost := 0.0
var _last_blow := 0


func _init(own_tuning: Tuning, fighters: Fighters, fight_seed: int) -> void:
	tuning = own_tuning
	_fighters = fighters
	_gap_dice = Dice.new(fight_seed, Dice.Stream.GAPS)
	health = _rounded(tuning.health * tuning.start_health)
	chooser = Chooser.new(tuning, fighters, fight_seed)
	chooser.stage = tuning.stage_at(health_share())


## The attack under way keeps its values, and the boss its share of health.
func retune(next: Tuning) -> void:
	health = maxf(_rounded(health_share() * next.health), minf(health, 1e-6))
	tuning = next
	chooser.retune(next)


func health_share() -> float:
	return health / tuning.health


func is_open() -> bool:
	return now < _opening_end


func open_tick() -> void:
	now += 1
	if now == _opening_end:
		opening_ended.emit(true)
	_begin_due_phases()
	if now == 0 and chooser.stage > 0 and tuning.announces_stages:
		stage_began.emit(chooser.stage)
	if use:
		use.turn_in_strike(now, _fighters)
	_update_hits()


func close_tick() -> void:
	hit_list.close_tick(now)
	if _strike_unjudged and now == use.strike_end:
		_judge_strike()
		_update_hits()


## Aims the attack and places its hits, for where the fighters now stand.
func aim() -> void:
	if use and use.attack.is_custom() and use.is_closing_in(now):
		use.aim = use.fresh_aim(_fighters)
	hit_list.place(now, _fighters)
	if use and not use.attack.is_custom():
		for hit: GolemHit in hit_list.hits:
			if hit.use == use:
				use.aim = hit.heading
				break


## Returns the health that the boss lost.
func take_blow(damage: float) -> float:
	var was_open := is_open()
	if not was_open:
		var is_shielded := phase == Phase.REEL or phase == Phase.TRANSITION
		if tuning.hero_counters or is_shielded or tuning.chip_damage == 0:
			return 0.0
		damage *= tuning.chip_damage
	var before := health
	health = clampf(_rounded(health - damage), 0.0, health)
	chooser.blows_taken += 1
	if health <= 0:
		return before
	if _loses_poise(damage):
		_break()
	elif was_open:
		_blows_in_opening += 1
		if tuning.hero_counters or (_blows_in_opening >= tuning.combo_hits and not _broken):
			_use_up_opening()
	_update_hits()
	return before - health


func take_parry() -> void:
	if _can_be_broken():
		_break()
		_update_hits()


## To a millionth, so that ten blows of 0.1 take exactly 1.
func _rounded(amount: float) -> float:
	return roundf(amount * 1e6) / 1e6


func _update_hits() -> void:
	aim()
	hit_list.update(now)


func _begin(next: Phase, ticks: int) -> void:
	phase = next
	phase_begin = now
	phase_end = now + ticks
	_broken = false
	if next != Phase.GAP:
		chooser.forget_intent()
	if ticks > 0:
		phase_began.emit(next, ticks)


func _begin_due_phases() -> void:
	while true:
		if phase == Phase.GAP and _begin_attack(chooser.reaction(now)):
			continue
		if now < phase_end:
			return
		if phase == Phase.STRIKE:
			if _begin_attack(chooser.follow_up(use.attack.name), true):
				continue
			# A recovery of no length exists only if the strike earns an opening.
			if use.attack.recover == 0 and use.attack.opening > 0:
				return
		_begin_next_phase()


func _begin_next_phase() -> void:
	match phase:
		Phase.WINDUP:
			_strike_unjudged = true
			_begin(Phase.STRIKE, use.attack.strike)
		Phase.STRIKE:
			_begin(Phase.RECOVER, use.attack.recover)
		Phase.RECOVER, Phase.STAGGER, Phase.STUN:
			if _advance_stage():
				_announce_stage()
			elif chooser.stun_has_begun():
				_attack_or_wait(chooser.first_of_loop(now))
			else:
				var jitter := tuning.jitter_seconds(chooser.stage)
				var extra := Ticks.of(_gap_dice.share() * jitter) if jitter > 0 else 0
				_begin_gap(tuning.gap(chooser.stage) + extra)
		Phase.GAP:
			if chooser.loop_is_stale:
				_attack_or_wait(chooser.first_of_loop(now))
			elif chooser.has_attacks_left():
				_attack_or_wait(chooser.next_of_loop(now))
			elif tuning.stuns_after_loop:
				_begin(Phase.REEL, tuning.reel)
			else:
				_attack_or_wait(chooser.first_of_loop(now))
		Phase.REEL:
			chooser.note_stun_began()
			_begin(Phase.STUN, tuning.stun)
			_open(tuning.stun)
		Phase.TRANSITION:
			_attack_or_wait(chooser.first_of_loop(now))


## False if [param name] is empty.
func _begin_attack(name: String, is_follow_up: bool = false) -> bool:
	if not name:
		return false
	var attack := tuning.played(chooser.stage).attacks[name]
	var windup := tuning.windup(attack, chooser.stage, health_share())
	use = AttackUse.new(attack, now, windup)
	use.seen = _uses.get(name, 0)
	use.aim = use.fresh_aim(_fighters)
	_uses[name] = use.seen + 1
	_strike_unjudged = false
	chooser.note_attack_began(name, now, is_follow_up)
	hit_list.lay_out(use)
	attack_began.emit(use)
	_begin(Phase.WINDUP, windup)
	return true


## With no attack to begin, the gap goes on for another tick.
func _attack_or_wait(name: String) -> void:
	if _begin_attack(name):
		return
	if _advance_stage():
		_announce_stage()
	elif phase == Phase.GAP and phase_end > phase_begin:
		phase_end = now + 1
	else:
		_begin_gap(1)


func _begin_gap(ticks: int) -> void:
	if tuning.moves_in_gap:
		# The studio draws where to wander. Drawing it too keeps a seed's later gaps the same.
		_gap_dice.in_unit_disc()
	_begin(Phase.GAP, ticks)


## Moves on to the stage that the boss's health has reached. True if that is to be announced.
func _advance_stage() -> bool:
	var reached := tuning.stage_at(health_share())
	if reached <= chooser.stage:
		return false
	chooser.stage = reached
	return tuning.announces_stages


func _announce_stage() -> void:
	chooser.note_stage_began(now)
	_begin(Phase.TRANSITION, tuning.stages[chooser.stage].transition)
	stage_began.emit(chooser.stage)


func _judge_strike() -> void:
	var judged := use
	var opening := 0 if judged.connected else judged.attack.opening
	_strike_unjudged = false
	if phase == Phase.STRIKE:
		_begin(Phase.RECOVER, opening)
		_begin_due_phases()
	if opening > 0:
		phase_end = maxi(phase_end, now + opening)
		judged.recover_end = phase_end
		_open(opening)


func _open(ticks: int) -> void:
	_blows_in_opening = 0
	_opening_end = now + ticks if ticks > 0 else -1
	if ticks > 0:
		opened.emit(ticks)


func _close_opening() -> void:
	if is_open():
		opening_ended.emit(false)
	_opening_end = -1


func _use_up_opening() -> void:
	_close_opening()
	if _broken:
		return
	if phase == Phase.STUN and not tuning.hero_counters:
		phase_end = now
	else:
		_begin(Phase.STAGGER, tuning.stagger)
	_begin_due_phases()


func _can_be_broken() -> bool:
	return not _broken and phase not in [Phase.REEL, Phase.STUN, Phase.TRANSITION]


## True if that breaks it.
func _loses_poise(damage: float) -> bool:
	if is_inf(tuning.poise) or not _can_be_broken():
		return false
	var regained := tuning.poise_recovery * Ticks.seconds(now - _last_blow)
	_poise_lost = maxf(_poise_lost - regained, 0.0) + damage
	_last_blow = now
	return _poise_lost >= tuning.poise - 1e-9


## Staggers the boss with its core open.
func _break() -> void:
	hit_list.cancel_with_boss(now)
	if use:
		use.interrupted = true
	_strike_unjudged = false
	_poise_lost = 0.0
	_close_opening()
	_begin(Phase.STAGGER, tuning.stagger)
	_broken = true
	_open(tuning.stagger)
	_begin_due_phases()
