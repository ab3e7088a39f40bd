extends RefCounted
## One use of an attack. It keeps its own values, so a reload never changes it. Times are ticks of
## the fight.

const Fighters := preload("fighters.gd")
const Ticks := preload("../preset/ticks.gd")

var attack: GolemAttack
## Earlier uses of that attack in this fight.
var seen: int
var began: int
var strike_begin: int
var strike_end: int
## An opening may put it off.
var recover_end: int
var aim: Vector2
## It has hit, or been blocked.
var connected := false
## A stagger cut it short.
var interrupted := false
var hits_left := 0


func _init(own_attack: GolemAttack, now: int, windup: int) -> void:
	attack = own_attack
	began = now
	strike_begin = now + windup
	strike_end = strike_begin + attack.strike
	recover_end = strike_end + attack.recover


func is_under_way(now: int) -> bool:
	return now < strike_end and not interrupted


func is_closing_in(now: int) -> bool:
	return attack.walks and now < strike_begin - attack.lock_on and not interrupted


## Units a second.
func advance_speed(now: int) -> float:
	var since := now - strike_begin
	var advances := since >= attack.advance_begin and since < attack.advance_end
	return attack.advance_speed if advances and not interrupted else 0.0


## Units that the boss will advance after tick [param now], up to and including [param until].
func advance_to_come(now: int, until: int) -> float:
	var first := maxi(now + 1, strike_begin + attack.advance_begin)
	var end := mini(until + 1, strike_begin + attack.advance_end)
	return attack.advance_speed * Ticks.seconds(maxi(end - first, 0))


## A boss with a turn rate aims where it faces.
func fresh_aim(fighters: Fighters) -> Vector2:
	return fighters.toward_hero() if is_inf(attack.turn_rate) else fighters.facing


## One tick of a custom attack's turning in its strike.
func turn_in_strike(now: int, fighters: Fighters) -> void:
	if now >= strike_begin and is_under_way(now):
		var most := deg_to_rad(attack.strike_turn_rate) / Ticks.PER_SECOND
		aim = aim.rotated(clampf(aim.angle_to(fighters.toward_hero()), -most, most))
