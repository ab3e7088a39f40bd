class_name BossBody
extends AnimatableBody3D
## Walks and turns the boss as its GolemBoss asks.

## Radians a second.
const TURN_RATE := 10.0
## Units. It stops just inside the range that it wants.
const INSET := 0.05

@export var boss: GolemBoss

var facing := Vector2.DOWN


func on_floor() -> Vector2:
	return Vector2(position.x, position.z)


func move(hero: Vector2, delta: float) -> void:
	var toward := on_floor().direction_to(hero)
	var is_attacking := boss.phase in [GolemBoss.Phase.WINDUP, GolemBoss.Phase.STRIKE]
	var wanted := boss.aim if is_attacking and not boss.is_closing_in() else toward
	var most := minf(TURN_RATE, deg_to_rad(boss.preset.number("boss.turnRate", INF))) * delta
	facing = facing.rotated(clampf(facing.angle_to(wanted), -most, most))
	var stride := toward * _stride(on_floor().distance_to(hero), delta)
	var next := on_floor() + stride + boss.advance_velocity() * delta
	next = next.limit_length(boss.preset.number("arena.radius"))
	transform = Transform3D(
		Basis(Vector3.UP, atan2(facing.x, facing.y)), Vector3(next.x, 0, next.y)
	)


## Units toward the hero in this frame.
func _stride(apart: float, delta: float) -> float:
	if boss.is_closing_in():
		var room := apart - boss.preset.number("boss.stopDistance")
		return clampf(room, 0, boss.attack.move_speed * delta)
	var wanted := boss.wanted_range()
	var step := boss.preset.number("boss.moveSpeed") * delta
	return clampf(apart - clampf(apart, wanted.x + INSET, wanted.y - INSET), -step, step)
