extends Node
## Stands in for a game. It tells a GolemBoss where the fighters of a golem-cli run stood and what
## the hero did, and notes its signals beside the events that golem-cli printed for the boss.

const OUTCOMES: Dictionary[String, GolemBoss.Outcome] = {
	"hit": GolemBoss.Outcome.LANDED,
	"block": GolemBoss.Outcome.BLOCKED,
	"parry": GolemBoss.Outcome.PARRIED,
}
## Units by which the hero may be outside a hit's shape, where the node placed it, as it lands.
const PLACE_MARGIN := 0.25

## By what happened: the ticks on which it did.
var wanted: Dictionary[String, PackedInt32Array] = {}
var found: Dictionary[String, PackedInt32Array] = {}
## The physics frames on which the signals came.
var found_frames: Dictionary[String, PackedInt32Array] = {}
var problems: PackedStringArray = []
var hits_placed := 0
var is_over := false

var _boss: GolemBoss
var _ticks_per_frame: int
## By tick.
var _positions: Dictionary[int, Dictionary] = {}
var _events: Dictionary[int, Array] = {}
var _last_tick: int
var _told_until := -1
var _frame := 0
var _shapes: Array[HitShape] = []


func _init(boss: GolemBoss, lines: Array[Dictionary]) -> void:
	_boss = boss
	_ticks_per_frame = roundi(120.0 / Engine.physics_ticks_per_second)
	_last_tick = lines[-1]["tick"]
	for line: Dictionary in lines:
		var tick: int = line["tick"]
		if line["event"] == "positions":
			_positions[tick] = line
		else:
			_events[tick] = _events.get(tick, []) + [line]
			_expect(tick, line)
	boss.phase_changed.connect(_on_phase_changed)
	boss.stage_changed.connect(func(stage: int) -> void: _note("stage %d" % (stage + 1)))
	boss.hit_warned.connect(_on_hit_warned)
	boss.hit_went_live.connect(_on_hit_went_live)
	boss.hit_ended.connect(_on_hit_ended)
	boss.attack_evaded.connect(func(attack: GolemAttack) -> void: _note("evade " + attack.name))
	boss.opening_began.connect(_on_opening_began)
	boss.opening_ended.connect(_on_opening_ended)
	_place(-1)


func _physics_process(_delta: float) -> void:
	while _told_until < mini(_boss.tick, _last_tick):
		_told_until += 1
		_place(_told_until)
		for shape: HitShape in _shapes.duplicate():
			if shape.has_left(_boss.preset.number("arena.radius")):
				_boss.end_hit(shape.hit)
			shape.update(_told_until, _point(_told_until, "hero"))
		for event: Dictionary in _events.get(_told_until, []):
			_tell(event)
	_frame += 1
	is_over = _told_until == _last_tick or not _boss.running
	set_physics_process(not is_over)


func _place(tick: int) -> void:
	_boss.set_positions(_point(tick, "hero"), _point(tick, "boss"), _point(tick, "facing"))
	_boss.hero_healing = _positions[tick]["healing"]
	for event: Dictionary in _events.get(tick + 1, []):
		_boss.hero_healing = _boss.hero_healing and event["event"] != "heal"


func _point(tick: int, key: String) -> Vector2:
	var pair: Array = _positions[tick][key]
	var x: float = pair[0]
	var z: float = pair[1]
	return Vector2(x, z)


func _tell(event: Dictionary) -> void:
	var kind: String = event["event"]
	var damage: float = event.get("damage", 0.0)
	if kind in ["counter", "swordHit", "swordGlance"]:
		_tell_blow(event)
	elif kind == "hit" and event["attack"] == "contact":
		_require(_boss.report_contact() == damage, event, "the contact did not count")
	elif kind in OUTCOMES:
		var hit := _hit_of(event)
		var counted := hit != null and _boss.report_hit(OUTCOMES[kind], hit) == hit
		_require(counted, event, "the node has no such hit")
		if counted and kind == "hit":
			_require(hit.spec.damage == damage, event, "the damage differs")
	elif kind == "counterRefused" and event["reason"] == "noOpening" and _ticks_per_frame == 1:
		_require(_boss.report_blow(1) == 0, event, "the counter hurt")
	elif kind == "end":
		var result: String = event["result"]
		if result == "defeat":
			_boss.report_hero_defeated()
		_require(_boss.running == (result == "timeout"), event, "the result differs")


func _tell_blow(event: Dictionary) -> void:
	var health: float = event.get("bossHealth", _boss.health)
	var damage: float = event.get("damage", 1.0)
	# The event gives what got through, and the node wants the swing's own damage.
	var chip := _boss.preset.number("boss.chipDamage")
	if chip > 0 and not _boss.is_open():
		damage /= chip
	_boss.report_blow(damage)
	_require(absf(_boss.health - health) < 1e-5, event, "the boss's health is %s" % _boss.health)


## Of the copies that it could be, the one that covers the hero.
func _hit_of(event: Dictionary) -> GolemHit:
	var hero := _point(_told_until, "hero")
	var best: HitShape = null
	for shape: HitShape in _shapes:
		var hit := shape.hit
		var is_named: bool = hit.attack.name == event["attack"] and hit.use.seen == event["seen"]
		var is_part: bool = hit.part == event.get("part", hit.part)
		if is_named and is_part and hit.state == GolemHit.State.LIVE and hit.is_armed(_boss.tick):
			if best == null or _margin_needed(shape, hero) < _margin_needed(best, hero):
				best = shape
	# Rocks are the game's to scatter.
	if best and best.hit.spec.spots == 0 and _ticks_per_frame == 1:
		hits_placed += 1
		_require(best.covers(hero, PLACE_MARGIN), event, "the node put the hit elsewhere")
	return best.hit if best else null


func _margin_needed(shape: HitShape, hero: Vector2) -> float:
	var margin := 1e-4
	while not shape.covers(hero, margin):
		margin *= 2
	return margin


func _require(holds: bool, event: Dictionary, problem: String) -> void:
	if not holds:
		problems.append("%s at %s" % [problem, JSON.stringify(event)])


func _expect(tick: int, event: Dictionary) -> void:
	var what := ""
	match event["event"]:
		"phase":
			what = "%s %s" % [event["phase"], event.get("attack", "")]
		"stage":
			what = "stage %d" % event["stage"]
		"impact", "evade":
			what = "%s %s" % [event["event"], event["attack"]]
		"opening":
			what = "opening of %d" % event["ticks"]
		"openingLapsed":
			what = "lapse"
	if what and _is_compared(tick):
		_add(wanted, what, tick)


## A killing blow stops the studio's rules part-way through its tick.
func _is_compared(tick: int) -> bool:
	return tick < _last_tick


func _note(what: String) -> void:
	if _is_compared(_boss.tick):
		_add(found, what, _boss.tick)
		_add(found_frames, what, _frame)


func _add(record: Dictionary[String, PackedInt32Array], what: String, time: int) -> void:
	if what not in record:
		record[what] = PackedInt32Array()
	record[what].append(time)


func _on_phase_changed(phase: GolemBoss.Phase, _seconds: float) -> void:
	var published := GolemBoss.Phase.STAGGER if phase == GolemBoss.Phase.REEL else phase
	var attack := _boss.attack.name if phase <= GolemBoss.Phase.RECOVER else ""
	_note("%s %s" % [str(GolemBoss.Phase.find_key(published)).to_lower(), attack])


func _on_hit_warned(hit: GolemHit) -> void:
	_shapes.append(HitShape.new(hit, _boss.tick))


## golem-cli has one impact for copies that set off together.
func _on_hit_went_live(hit: GolemHit) -> void:
	if hit.copy == 0 or hit.spec.interval > 0:
		_note("impact " + hit.attack.name)


func _on_hit_ended(hit: GolemHit) -> void:
	_shapes.assign(_shapes.filter(func(shape: HitShape) -> bool: return shape.hit != hit))


func _on_opening_began(seconds: float) -> void:
	_note("opening of %d" % roundi(seconds * 120))


func _on_opening_ended(lapsed: bool) -> void:
	if lapsed:
		_note("lapse")
