extends Node3D
## Joins a GolemBoss to a game: this script holds all that the game tells it.

## This attack hurts through a hitbox that is keyed in its clip. The others hurt by their shapes.
const KEYED_ATTACK := "swipe"

var _shapes: Array[HitShape] = []

@onready var _boss: GolemBoss = $GolemBoss
@onready var _body: BossBody = $BossBody
@onready var _hitbox: Area3D = $BossBody/Hitbox
@onready var _glow: Node3D = $BossBody/Torso/Glow
@onready var _hero: Hero = $Hero
@onready var _marks: FloorMarks = $FloorMarks
@onready var _status: Label = $Hud/Status
@onready var _notice: Label = $Hud/Notice
@onready var _boss_bar: ProgressBar = $Hud/BossBar
@onready var _hero_bar: ProgressBar = $Hud/HeroBar


func _ready() -> void:
	_boss.hit_warned.connect(_on_hit_warned)
	_boss.hit_ended.connect(_on_hit_ended)
	_boss.phase_changed.connect(_on_phase_changed)
	_boss.defeated.connect(_status.set_text.bind("VICTORY. Press R to fight again"))
	_boss.preset_reloaded.connect(_on_preset_reloaded)
	_boss.reload_failed.connect(_notice.set_text)
	_hero.swing_landed.connect(_on_swing_landed)
	_boss.start()
	_hero.preset = _boss.preset
	_hero.health = _boss.preset.number("hero.health")
	_notice.text = _boss.preset.problem


func _physics_process(delta: float) -> void:
	if _boss.running:
		_body.move(_hero.on_floor(), delta)
		_boss.set_positions(_hero.on_floor(), _body.on_floor(), _body.facing)
		_find_hits()
	_hero.face(_body.on_floor())
	_marks.draw(_shapes)
	_glow.visible = _boss.is_open()
	_boss_bar.ratio = _boss.health / _boss.preset.number("boss.health", 1)
	_hero_bar.ratio = _hero.health / _boss.preset.number("hero.health", 1)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and (event as InputEventKey).physical_keycode == KEY_R:
		get_tree().reload_current_scene()


func _find_hits() -> void:
	for shape: HitShape in _shapes.duplicate():
		var hit := shape.hit
		if shape.has_left(_boss.preset.number("arena.radius")):
			_boss.end_hit(hit)
		shape.update(_boss.tick, _hero.on_floor())
		var touches := hit.state == GolemHit.State.LIVE and shape.covers(_hero.on_floor())
		if hit.attack.name == KEYED_ATTACK:
			touches = _hitbox.overlaps_body(_hero)
		if touches and not _hero.avoids(hit.spec):
			_hurt_hero(_boss.report_hit(GolemBoss.Outcome.LANDED, hit))


## [param hit] is null if it had already counted.
func _hurt_hero(hit: GolemHit) -> void:
	if hit == null:
		return
	_hero.health -= hit.spec.damage
	if _hero.health <= 0:
		_boss.report_hero_defeated()
		_status.text = "DEFEAT. Press R to fight again"


func _on_swing_landed() -> void:
	var preset := _boss.preset
	if _hero.on_floor().distance_to(_body.on_floor()) <= preset.number("hero.swordReach"):
		_boss.report_blow(
			preset.number("hero.combo.damage", preset.number("hero.counter.damage", 3))
		)


func _on_hit_warned(hit: GolemHit) -> void:
	_shapes.append(HitShape.new(hit, _boss.tick))


func _on_hit_ended(hit: GolemHit) -> void:
	_shapes.assign(_shapes.filter(func(shape: HitShape) -> bool: return shape.hit != hit))


func _on_phase_changed(phase: GolemBoss.Phase, seconds: float) -> void:
	var owner_name := _boss.attack.name + ": " if phase <= GolemBoss.Phase.RECOVER else ""
	var phase_name := str(GolemBoss.Phase.find_key(phase)).to_lower()
	_status.text = "%s%s, %.2f s" % [owner_name, phase_name, seconds]


func _on_preset_reloaded() -> void:
	_hero.preset = _boss.preset
	_notice.text = "Reloaded at " + Time.get_time_string_from_system()
