extends RefCounted
## What the game last said of the two fighters. Points lie on the floor, in the preset's units.

## Units. A Vector2 is single precision, and "within" includes the boundary.
const TOLERANCE := 1e-5

var hero := Vector2.DOWN
var boss := Vector2.ZERO
var facing := Vector2.DOWN
var hero_healing := false


func distance() -> float:
	return boss.distance_to(hero)


func toward_hero() -> Vector2:
	return boss.direction_to(hero) if distance() > TOLERANCE else facing


## As a choice names it: front within 60 degrees of the boss's facing, and behind past 120.
func hero_side() -> String:
	var ahead := facing.dot(toward_hero())
	if ahead >= 0.5 - TOLERANCE:
		return "front"
	return "behind" if ahead < -0.5 - TOLERANCE else "flank"
