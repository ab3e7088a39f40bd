extends RefCounted
## Decides which attack comes next: by the pattern, among the choices, as a reaction or as a
## follow-up. Each decision is an attack's name, or empty for none.

const Dice := preload("dice.gd")
const Fighters := preload("fighters.gd")
const Stage := preload("../preset/stage.gd")
const Tuning := preload("../preset/tuning.gd")

## Ticks of walking into range, after which the boss chooses again.
const LONGEST_APPROACH := 360
const LONGEST_CHAIN := 8
## In a loop, an attack that is chosen when its turn comes.
const TO_BE_CHOSEN := ""

var tuning: Tuning
var stage := 0
var blows_taken := 0
## The running loop was laid out from a tuning with other patterns.
var loop_is_stale := false

var _fighters: Fighters
var _dice: Dice
var _loop: PackedStringArray = []
var _slot := 0
var _chain := 0
var _stage_began := 0
var _opener_due := true
var _last_began: Dictionary[String, int] = {}
## The row that has been chosen. Its attack begins once the hero is in its range.
var _intent: Stage.Choice
var _gives_up_at := 0
## While no row fits: the one whose range the boss should make for.
var _sought: Stage.Choice


func _init(own_tuning: Tuning, fighters: Fighters, fight_seed: int) -> void:
	tuning = own_tuning
	_fighters = fighters
	_dice = Dice.new(fight_seed, Dice.Stream.PATTERN)


func retune(next: Tuning) -> void:
	loop_is_stale = loop_is_stale or next.loop_plan() != tuning.loop_plan()
	tuning = next
	stage = mini(stage, tuning.stages.size() - 1)
	forget_intent()


func note_stage_began(now: int) -> void:
	_stage_began = now
	_opener_due = true


func note_attack_began(attack: String, now: int, is_follow_up: bool) -> void:
	_last_began[attack] = now
	_chain = _chain + 1 if is_follow_up else 1
	blows_taken = 0


func note_stun_began() -> void:
	_slot = _loop.size()


func forget_intent() -> void:
	_intent = null
	_sought = null


func has_attacks_left() -> bool:
	return _slot + 1 < _loop.size()


func stun_has_begun() -> bool:
	return _slot >= _loop.size()


## The least and the most distance that the boss wants between itself and the hero.
func wanted_range() -> Vector2:
	var row := _intent if _intent else _sought
	return Vector2(row.min_range, row.max_range) if row else Vector2(0, INF)


func first_of_loop(now: int) -> String:
	_lay_loop()
	var opener := tuning.played(stage).opener if _opener_due else ""
	_opener_due = false
	return opener if opener else next_of_loop(now)


func next_of_loop(now: int) -> String:
	var attack := _loop[_slot + 1]
	if attack == TO_BE_CHOSEN:
		attack = _choose(now, false)
	if attack:
		_slot += 1
	return attack


func reaction(now: int) -> String:
	return _choose(now, true) if tuning.played(stage).chooses() else ""


func follow_up(after: String) -> String:
	var attack: GolemAttack = tuning.played(stage).attacks.get(after)
	if attack == null or _chain >= LONGEST_CHAIN:
		return ""
	for next: GolemAttack.FollowUp in attack.follow_ups:
		var in_range := _fighters.distance() <= next.max_range + Fighters.TOLERANCE
		if in_range and _dice.share() < next.chance:
			return next.attack
	return ""


func _lay_loop() -> void:
	var played := tuning.played(stage)
	var size := played.pattern.size()
	loop_is_stale = false
	_slot = -1
	_loop = []
	for slot: int in size:
		_loop.append(played.pattern[slot if tuning.keeps_pattern_order else _dice.below(size)])
	if tuning.keeps_pattern_order and tuning.swaps_attacks and size > 1:
		var first := _dice.below(size)
		var second := (first + 1 + _dice.below(size - 1)) % size
		_loop[first] = played.pattern[second]
		_loop[second] = played.pattern[first]
	for _row: Stage.Choice in played.choices:
		_loop.append(TO_BE_CHOSEN)
	if tuning.finisher(stage):
		_loop.append(tuning.finisher(stage))


func _choose(now: int, only_to_react: bool) -> String:
	if now > _gives_up_at:
		_intent = null
	if not _is_reacting():
		_draw(now, true)
	if _intent == null and not only_to_react:
		_draw(now, false)
		_sought = _row_to_seek(now)
	var is_due := _intent != null and (_is_reacting() or not only_to_react)
	return _intent.attack if is_due and _in_range(_intent) else ""


func _is_reacting() -> bool:
	return _intent != null and _intent.trigger != "always"


## Sets the intent if any row fits, among those that react or else among the others.
func _draw(now: int, reacting: bool) -> void:
	var played := tuning.played(stage)
	var rows: Array[Stage.Choice] = []
	var total := 0.0
	for row: Stage.Choice in played.choices:
		var is_called := _is_triggered(row) if reacting else row.trigger == "always"
		if is_called and _fits(row, now) and (played.order == "weighted" or rows.is_empty()):
			rows.append(row)
			total += row.weight
	if rows.is_empty():
		return
	_gives_up_at = now + LONGEST_APPROACH
	var left := _dice.share()
	for row: Stage.Choice in rows:
		if left >= 0:
			_intent = row
			left -= row.weight / total


func _is_triggered(row: Stage.Choice) -> bool:
	if row.trigger == "heroHeals":
		return _fighters.hero_healing
	return row.trigger == "struck" and blows_taken >= tuning.retaliate_after


func _fits(row: Stage.Choice, now: int) -> bool:
	var reaches := row.approach or _in_range(row)
	return row.weight > 0 and reaches and _suits_side(row) and _is_ready(row, now)


func _in_range(row: Stage.Choice) -> bool:
	return row.gap_to(_fighters.distance()) <= Fighters.TOLERANCE


func _suits_side(row: Stage.Choice) -> bool:
	return row.side == "any" or row.side == _fighters.hero_side()


func _is_ready(row: Stage.Choice, now: int) -> bool:
	var has_cooled := row.attack not in _last_began or now - _last_began[row.attack] >= row.cooldown
	return has_cooled and now - _stage_began >= row.ready_after


## The nearest in range. It prefers a row that is for the hero's side, and then one that is ready.
func _row_to_seek(now: int) -> Stage.Choice:
	var best: Stage.Choice = null
	var least := Vector3.INF
	for row: Stage.Choice in tuning.played(stage).choices:
		var reachable := (
			row.max_range >= tuning.body_radius and row.min_range <= 2 * tuning.arena_radius
		)
		var gap := row.gap_to(_fighters.distance())
		var cost := Vector3(float(not _suits_side(row)), float(not _is_ready(row, now)), gap)
		if row.weight > 0 and row.trigger == "always" and reachable and cost < least:
			least = cost
			best = row
	return best
