class_name HitShape
extends RefCounted
## The floor that a hit covers as it grows or flies. The add-on times a hit and says where it
## starts; this part is the game's, to keep or to replace with its own physics.

const TICKS_PER_SECOND := 120.0
const ARC_STEPS := 40
## Units. A ring grows from nothing, which would be no warning.
const RING_WARNING_RADIUS := 2.8

var hit: GolemHit

var _spec: GolemHitSpec
var _centre: Vector2
var _heading: Vector2
## From the centre: one for each rock, or else just the centre.
var _spots: PackedVector2Array = [Vector2.ZERO]
var _tick: int


func _init(own_hit: GolemHit, tick: int) -> void:
	hit = own_hit
	_spec = hit.spec
	_tick = tick
	_centre = hit.origin
	_heading = hit.heading
	while _spots.size() < _spec.spots:
		_spots.append(Vector2.from_angle(randf() * TAU) * _spec.spread * sqrt(randf()))


## Catches up with the boss's clock.
func update(tick: int, hero: Vector2) -> void:
	if not _spec.is_projectile() or _tick < hit.live_at or tick == hit.live_at:
		_centre = hit.origin
		_heading = hit.heading
	if _spec.is_projectile() and not hit.bursting:
		var seconds := maxi(tick - maxi(_tick, hit.live_at), 0) / TICKS_PER_SECOND
		var most := deg_to_rad(_spec.homing) * seconds
		_heading = _heading.rotated(clampf(_heading.angle_to(hero - _centre), -most, most))
		_centre += _heading * _spec.speed * seconds
	_tick = tick


func has_left(arena_radius: float) -> bool:
	var flies := _spec.is_projectile() and _tick >= hit.live_at
	return flies and _centre.length() >= arena_radius and _centre.dot(_heading) > 0


## [param margin] is the hero's own radius.
func covers(point: Vector2, margin: float = 0.0) -> bool:
	for spot: Vector2 in _spots:
		var offset := point - _centre - spot
		var along := offset.dot(_heading) if _is_box() else offset.length()
		var aside := absf(offset.cross(_heading)) - _spec.width / 2
		if not _is_box():
			aside = (absf(_heading.angle_to(offset)) - _half_arc()) * along
		if along >= _inner() - margin and along <= _outer() + margin and aside <= margin:
			return true
	return false


## A strip of triangles for each spot.
func strips() -> Array[PackedVector2Array]:
	var all: Array[PackedVector2Array] = []
	for spot: Vector2 in _spots:
		var centre := _centre + spot
		var strip: PackedVector2Array = []
		if _is_box():
			var side := _heading.orthogonal() * _spec.width / 2
			var tip := centre + _heading * _outer()
			strip = [centre - side, centre + side, tip - side, tip + side]
		else:
			for step: int in ARC_STEPS + 1:
				var ray := _heading.rotated(_half_arc() * (2.0 * step / ARC_STEPS - 1))
				strip.append_array([centre + ray * _inner(), centre + ray * _outer()])
		all.append(strip)
	return all


func _is_box() -> bool:
	return _spec.shape == GolemHitSpec.Shape.BOX and not hit.bursting


func _half_arc() -> float:
	return PI if hit.bursting else deg_to_rad(_spec.arc) / 2


func _inner() -> float:
	return maxf(_outer() - _spec.width, 0) if _spec.shape == GolemHitSpec.Shape.RING else 0.0


func _outer() -> float:
	if hit.bursting:
		return _spec.burst
	if _spec.shape == GolemHitSpec.Shape.RING:
		var grown := _spec.speed * (_tick - hit.live_at) / TICKS_PER_SECOND
		return grown if grown >= 0 else RING_WARNING_RADIUS
	return _spec.length if _is_box() else _spec.radius
