class_name GolemHitSpec
extends RefCounted
## What a preset says of one hit, or of one volley of the six built-in kinds.
##
## Times are ticks, 120 to a second, at the stage's speed. Lengths are the preset's units, and
## angles are degrees. The studio's field reference explains the values that have no comment.

enum Shape { ARC, DISC, BOX, RING }
enum From {
	BOSS,  ## It moves and turns with the boss.
	FLOOR,  ## It starts where the boss stands as it goes live.
	HERO,  ## It starts where the hero stood as its warning began.
	SCATTERED,  ## Rocks: [member spots] discs within [member spread] of where the hero stood.
}

const Fields := preload("fields.gd")
const Ticks := preload("ticks.gd")

## From the start of the strike until it sets off.
var at := 0
var active := 1
## -1: from the start of the windup.
var warning := Ticks.UNSET
## -1: it hurts once.
var every := Ticks.UNSET
## Slams and rocks hurt for one tick, when [member active] is over.
var judged_at_end := false
## A volley whose aim follows the hero until the attack locks on.
var tracks := false

var shape := Shape.DISC
var from := From.BOSS
var radius := 0.0
var arc := 360.0
var length := 0.0
var width := 0.0
var forward := 0.0
var right := 0.0
var angle := 0.0
## Units a second at which a ring grows, a projectile flies or a charging boss runs.
var speed := 0.0
var homing := 0.0
var burst := 0.0
var spots := 0
var spread := 0.0

var count := 1
var interval := 0
var spacing := 0.0
var fan := 0.0

var damage := 0.0
var roll_avoids := true
var jump_avoids := false
var height := 0.0
var blockable := true
var parryable := false
var stun := 0
var knockback := 0.0
var look := ""


func is_projectile() -> bool:
	return speed > 0 and shape != Shape.RING and from != From.BOSS


## Reads an entry of a custom attack's hits.
func read_custom(fields: Fields, stage_speed: float) -> void:
	const SHAPES := ["arc", "disc", "box", "ring"]
	const PLACES := ["boss", "floor", "hero"]
	shape = SHAPES.find(fields.one_of("shape", SHAPES, "arc")) as Shape
	from = PLACES.find(fields.one_of("from", PLACES, "boss")) as From
	_read_shared(fields, stage_speed)
	at = fields.ticks("at", 0, stage_speed)
	active = _hastened_active(fields.ticks("active", 0.1), stage_speed)
	warning = fields.ticks("warning", INF, stage_speed)
	every = fields.ticks("every", INF, _pace(stage_speed))
	length = fields.number("length", 0)
	forward = fields.number("forward", 0, -100)
	right = fields.number("right", 0, -100)
	angle = fields.number("angle", 0, -360)
	homing = fields.number("homing", 0)
	burst = fields.number("burst", 0)
	count = int(fields.number("count", 1, 1, 16))
	interval = fields.ticks("interval", 0, stage_speed)
	spacing = fields.number("spacing", 0, -100)
	fan = fields.number("fan", 0)
	blockable = fields.flag("blockable", true)
	parryable = fields.flag("parryable", false)
	stun = fields.ticks("stun", 0)
	knockback = fields.number("knockback", 0)
	look = fields.text("look")


## Reads volley [param volley], from 0, of an attack that is not custom.
func read_volley(fields: Fields, kind: String, volley: int, stage_speed: float) -> void:
	match kind:
		"wave":
			shape = Shape.RING
			from = From.FLOOR
		"rocks":
			from = From.SCATTERED
			spots = int(fields.number("count", 6, 1, 10))
			spread = fields.number("spread", 0)
		"sweep":
			shape = Shape.ARC
		"beam", "charge":
			shape = Shape.BOX
	_read_shared(fields, stage_speed)
	at = Ticks.hastened(volley * fields.ticks("repeatInterval", 0), stage_speed)
	active = _hastened_active(fields.ticks("strike", Fields.REQUIRED), stage_speed)
	judged_at_end = kind == "slam" or kind == "rocks"
	tracks = kind == "sweep" or fields.flag("tracks", false)
	jump_avoids = jump_avoids or kind == "wave"


func _read_shared(fields: Fields, stage_speed: float) -> void:
	damage = fields.number("damage", Fields.REQUIRED)
	radius = fields.number("radius", 0)
	arc = fields.number("arc", 360)
	width = fields.number("width", 0)
	speed = fields.number("speed", 0) * _pace(stage_speed)
	roll_avoids = fields.flag("rollAvoids", true)
	jump_avoids = fields.flag("jumpAvoids", false)
	height = fields.number("height", 0)


## A hit that has left the boss keeps its own pace.
func _pace(stage_speed: float) -> float:
	return stage_speed if from == From.BOSS else 1.0


func _hastened_active(ticks: int, stage_speed: float) -> int:
	return maxi(Ticks.hastened(maxi(ticks, 1), _pace(stage_speed)), 1)
