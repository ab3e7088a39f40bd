class_name Hero
extends CharacterBody3D
## Walks, rolls, jumps and swings by the preset's numbers. The add-on knows nothing of this script.

signal swing_landed

var preset: GolemPreset
var health := 0.0

## Seconds since each began.
var _since_roll := INF
var _since_swing := INF
var _roll_way := Vector3.ZERO

@onready var _body: Node3D = $Body
@onready var _sword: Node3D = $Body/Sword


func _physics_process(delta: float) -> void:
	var swing := preset.number("hero.combo.swing", 0.35)
	if _since_swing < swing and _since_swing + delta >= swing:
		swing_landed.emit()
	_since_roll += delta
	_since_swing += delta
	var roll := preset.number("hero.dodge.duration")
	var pace := _held_way() * preset.number("hero.moveSpeed")
	if _since_roll < roll:
		pace = _roll_way * preset.number("hero.dodge.distance") / roll
	elif _since_swing < swing:
		pace = Vector3.ZERO
	velocity = Vector3(pace.x, velocity.y - preset.number("hero.jump.gravity") * delta, pace.z)
	move_and_slide()
	var inside := on_floor().limit_length(preset.number("arena.radius"))
	position = Vector3(inside.x, position.y, inside.y)
	_body.scale.y = 0.55 if is_invulnerable() else 1.0
	_sword.rotation.y = lerpf(-1.4, 0.6, _since_swing / swing) if _since_swing < swing else -0.6


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed or key.echo or _since_swing < preset.number("hero.combo.swing", 0.35):
		return
	var period := preset.number("hero.dodge.invulnerable") + preset.number("hero.dodge.cooldown")
	if key.physical_keycode == KEY_Q and _since_roll >= period:
		_since_roll = 0.0
		_roll_way = _held_way() if _held_way() else _body.basis.z
	elif key.physical_keycode == KEY_E:
		_since_swing = 0.0
	elif key.physical_keycode == KEY_SPACE and is_on_floor():
		velocity.y = preset.number("hero.jump.speed")


func on_floor() -> Vector2:
	return Vector2(position.x, position.z)


func face(point: Vector2) -> void:
	var away := on_floor() - point
	_body.rotation.y = atan2(away.x, away.y)


func is_invulnerable() -> bool:
	return _since_roll < preset.number("hero.dodge.invulnerable")


func avoids(spec: GolemHitSpec) -> bool:
	var is_above := spec.jump_avoids and position.y > spec.height
	return is_above or (spec.roll_avoids and is_invulnerable())


func _held_way() -> Vector3:
	var right := _held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT)
	var back := _held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP)
	return Vector3(right, 0, back).normalized()


func _held(letter: Key, arrow: Key) -> float:
	return float(Input.is_physical_key_pressed(letter) or Input.is_physical_key_pressed(arrow))
