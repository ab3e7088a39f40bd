class_name GolemHit
extends RefCounted
## One hit under way: a warning first, then something that hurts. Each copy and each volley is one.
##
## Times are ticks of the fight, as [member GolemBoss.tick] counts them.

enum State { WAITING, WARNING, LIVE, OVER }

const AttackUse := preload("attack_use.gd")
const Fighters := preload("fighters.gd")
const Ticks := preload("../preset/ticks.gd")

var attack: GolemAttack
## Its shape, its damage and what avoids it.
var spec: GolemHitSpec
## Its place among the attack's hits or volleys, and which copy of that it is. Both from 0.
var part: int
var copy: int
var state := State.WAITING
var warns_at: int
var live_at: int
## The first tick on which it can no longer hurt. A projectile may end sooner.
var ends_at: int
## Where it lies on the floor, and its aim. They stay at the start of a hit that travels.
var origin := Vector2.ZERO
var heading := Vector2.DOWN
## A projectile that has ended, and now hurts within [member GolemHitSpec.burst].
var bursting := false
## A stagger, the end of the fight or the limit on live hits ended it early.
var cancelled := false
## The tick on which it last reached the hero, or -1.
var landed_at := -1
var use: AttackUse

## A slam or rocks set off some time before they are live.
var _sets_off: int
## The boss's aim when this was last placed.
var _aim := Vector2.DOWN


func _init(own_use: AttackUse, own_part: int, own_copy: int) -> void:
	use = own_use
	attack = use.attack
	part = own_part
	copy = own_copy
	spec = attack.hits[part]
	_sets_off = use.strike_begin + spec.at + copy * spec.interval
	live_at = _sets_off + spec.active if spec.judged_at_end else _sets_off
	ends_at = live_at + 1 if spec.judged_at_end else live_at + spec.active
	warns_at = use.began
	if spec.warning != Ticks.UNSET:
		warns_at = maxi(_sets_off - spec.warning, use.began)
	elif not attack.is_custom() and part > 0:
		warns_at = use.strike_begin + attack.hits[part - 1].at


## Whether it would count if it reached the hero: it has not yet, or it may again.
func is_armed(now: int) -> bool:
	if cancelled or landed_at < 0:
		return not cancelled
	return spec.every != Ticks.UNSET and now >= landed_at + maxi(spec.every, 1)


func has_left_boss(now: int) -> bool:
	return spec.from != GolemHitSpec.From.BOSS and now >= _sets_off


## Updates [member origin] and [member heading]. The node calls this.
func place(now: int, fighters: Fighters) -> void:
	if attack.is_custom():
		_place_custom(now, fighters)
	else:
		_place_volley(now, fighters)


func _place_volley(now: int, fighters: Fighters) -> void:
	if now <= warns_at or (spec.tracks and now < _sets_off - attack.lock_on):
		heading = use.fresh_aim(fighters)
	if spec.from == GolemHitSpec.From.SCATTERED:
		if now <= warns_at:
			origin = fighters.hero
	elif spec.from == GolemHitSpec.From.BOSS or now <= _sets_off:
		origin = fighters.boss


func _place_custom(now: int, fighters: Fighters) -> void:
	var is_tied := spec.from == GolemHitSpec.From.BOSS
	var on_hero := spec.from == GolemHitSpec.From.HERO
	if not is_tied and now > (warns_at if on_hero else live_at):
		return
	var start := fighters.hero if on_hero else fighters.boss
	if use.is_under_way(now) or on_hero:
		_aim = use.aim
	elif is_tied:
		_aim = fighters.facing
	if spec.from == GolemHitSpec.From.FLOOR:
		start += _aim * use.advance_to_come(now, live_at)
	var fanned := _aim.rotated(deg_to_rad(_fan_degrees()))
	heading = fanned.rotated(deg_to_rad(spec.angle))
	var offset := fanned * spec.forward - fanned.orthogonal() * spec.right
	origin = start + offset + heading * spec.spacing * copy


## The copies of a full circle do not meet at its back.
func _fan_degrees() -> float:
	if spec.count == 1:
		return 0.0
	if spec.fan >= 360:
		return spec.fan * (copy - floorf(spec.count / 2.0)) / spec.count
	return spec.fan * (float(copy) / (spec.count - 1) - 0.5)
