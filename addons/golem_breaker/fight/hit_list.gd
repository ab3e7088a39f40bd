extends RefCounted
## The hits that are live or still to come, and when each warns, goes live and ends.

signal warned(hit: GolemHit)
signal went_live(hit: GolemHit)
signal burst(hit: GolemHit)
signal ended(hit: GolemHit)
signal evaded(use: AttackUse)

const AttackUse := preload("attack_use.gd")
const Fighters := preload("fighters.gd")

const MOST_LIVE := 64
const MOST_IN_ALL := 320

## The oldest first.
var hits: Array[GolemHit] = []

## Those of the latest attack, ended or not.
var _latest: Array[GolemHit] = []
## Those of the attack before it that were tied to the boss. Physics may report one late.
var _earlier: Array[GolemHit] = []
## Those that have begun to hurt since the game last had a physics frame.
var _fresh: Array[GolemHit] = []


func lay_out(use: AttackUse) -> void:
	_earlier.clear()
	for hit: GolemHit in _latest:
		if hit.spec.from == GolemHitSpec.From.BOSS:
			_earlier.append(hit)
	_latest = []
	for part: int in use.attack.hits.size():
		for copy: int in use.attack.hits[part].count:
			_latest.append(GolemHit.new(use, part, copy))
	use.hits_left = _latest.size()
	hits.append_array(_latest)


func place(now: int, fighters: Fighters) -> void:
	for hit: GolemHit in hits:
		hit.place(now, fighters)


## Brings every hit up to this tick. It may be called again within the tick.
func update(now: int) -> void:
	if hits.size() > MOST_LIVE:
		_keep_to_limits(now)
	for hit: GolemHit in hits.duplicate():
		if hit.state == GolemHit.State.WAITING and now >= hit.warns_at:
			hit.state = GolemHit.State.WARNING
			warned.emit(hit)
		if hit.state == GolemHit.State.WARNING and now >= hit.live_at:
			hit.state = GolemHit.State.LIVE
			_fresh.append(hit)
			went_live.emit(hit)
		if now >= hit.ends_at and not _is_judged_once(hit):
			finish(hit, now)


## Ends the hits that hurt on one tick alone, now that the game has had its say.
func close_tick(now: int) -> void:
	for hit: GolemHit in hits.duplicate():
		if _is_judged_once(hit) and now + 1 >= hit.ends_at:
			_retire(hit)


## Ends a hit, unless it has a burst to make first.
func finish(hit: GolemHit, now: int) -> void:
	if hit.state == GolemHit.State.OVER:
		return
	if hit.spec.burst > 0 and hit.state == GolemHit.State.LIVE and hit.landed_at < 0:
		if not hit.bursting:
			hit.bursting = true
			hit.ends_at = now + 1
			_fresh.append(hit)
			burst.emit(hit)
	else:
		_retire(hit)


## For a stagger. Those that have left the boss go on.
func cancel_with_boss(now: int) -> void:
	for hit: GolemHit in hits.duplicate():
		if not hit.has_left_boss(now):
			_cancel(hit)


## For the end of the fight. None of them counts as evaded.
func clear() -> void:
	for hit: GolemHit in hits.duplicate():
		hit.use.connected = true
		_cancel(hit)


## The hit that a hitbox on the boss's body stands for: the one that is live, or nearest in time.
func nearest(now: int) -> GolemHit:
	var best: GolemHit = null
	var least := INF
	for hit: GolemHit in _latest + _earlier:
		var ticks_off := maxi(maxi(hit.live_at - now, now + 1 - hit.ends_at), 0)
		var cost := ticks_off + (0.0 if hit.is_armed(now) else 0.5)
		if cost < least:
			least = cost
			best = hit
	return best


func begin_frame() -> void:
	_fresh.clear()


## Whether going past this tick would end a hit, or judge its attack, before the game's physics has
## had a frame in which to find it touching the hero.
func needs_frame(now: int) -> bool:
	for hit: GolemHit in _fresh:
		if (
			hit.state == GolemHit.State.LIVE
			and (now + 1 >= hit.ends_at or now == hit.use.strike_end)
		):
			return true
	return false


func _is_judged_once(hit: GolemHit) -> bool:
	return hit.spec.judged_at_end or hit.bursting


## Past either limit, the oldest go.
func _keep_to_limits(now: int) -> void:
	while hits.size() > MOST_IN_ALL:
		_cancel(hits[0])
	var live: Array[GolemHit] = []
	for hit: GolemHit in hits:
		if now >= hit.live_at and now < hit.ends_at:
			live.append(hit)
	while live.size() > MOST_LIVE:
		var oldest := live[0]
		for hit: GolemHit in live:
			oldest = hit if hit.live_at < oldest.live_at else oldest
		live.erase(oldest)
		_cancel(oldest)


func _cancel(hit: GolemHit) -> void:
	hit.cancelled = true
	_retire(hit)


func _retire(hit: GolemHit) -> void:
	var was_shown := hit.state != GolemHit.State.WAITING
	hit.state = GolemHit.State.OVER
	hits.erase(hit)
	if was_shown:
		ended.emit(hit)
	hit.use.hits_left -= 1
	if hit.use.hits_left == 0 and not hit.use.connected:
		evaded.emit(hit.use)
