class_name GolemAttack
extends RefCounted
## What a preset says of one attack. Times are ticks, 120 to a second, at the stage's speed.

const Fields := preload("fields.gd")
const Ticks := preload("ticks.gd")

const KINDS := ["slam", "wave", "beam", "rocks", "sweep", "charge", "custom"]
const MARKS: Array[String] = ["strike", "recover", "end"]

var name := ""
var kind := ""
## Seconds, before the boss's health, escalation and the stage's speed shorten it.
var full_windup := 0.0
## With all its volleys.
var strike := 1
var recover := 0
## 0 if it leaves none.
var opening := 0
var lock_on := 0
var hits: Array[GolemHitSpec] = []
var follow_ups: Array[FollowUp] = []

## Whether the boss closes in on the hero until it locks on.
var walks := false
## Units a second.
var move_speed := 0.0
## Degrees a second, as is the next. With a limit, the attack is aimed where the boss faces.
var turn_rate := INF
var strike_turn_rate := 0.0
## A lunge, a step back or a leap, from the start of the strike.
var advance_begin := 0
var advance_end := 1
## Units a second along the aim. Below 0 the boss steps back.
var advance_speed := 0.0
var leaps := false
var stops_on_contact := false

## Empty if the preset names none.
var clip := ""
## Seconds in the clip, by the names in [constant MARKS]. Only those that the preset gives.
var clip_marks: Dictionary[String, float] = {}


## [param boss] is the export's boss object, and [param names] are those of all its attacks.
func _init(own_name: String, fields: Fields, boss: Fields, names: Array, speed: float) -> void:
	name = own_name
	kind = fields.one_of("kind", KINDS)
	full_windup = fields.seconds("windup", Fields.REQUIRED)
	recover = fields.ticks("recover", Fields.REQUIRED, speed)
	if kind == "slam" or fields.flag("opens", false):
		opening = fields.ticks("opening", Fields.REQUIRED)
	lock_on = fields.ticks("lockOn", 0, speed)
	walks = kind in ["slam", "wave", "sweep", "custom"]
	move_speed = fields.number("moveSpeed", boss.number("moveSpeed", 0)) * speed
	turn_rate = fields.number("turnRate", boss.number("turnRate", INF)) * speed
	if is_custom():
		_read_custom(fields, speed)
	else:
		_read_volleys(fields, speed)
	for entry: Fields in fields.objects("followUps", 0, 8):
		follow_ups.append(FollowUp.new(entry, names))
	clip = fields.text("clip")
	for mark: String in MARKS:
		if fields.find("clipMarks." + mark) != null:
			clip_marks[mark] = fields.seconds("clipMarks." + mark, 0)


func is_custom() -> bool:
	return kind == "custom"


func _read_custom(fields: Fields, speed: float) -> void:
	strike = maxi(Ticks.hastened(maxi(fields.ticks("strike", Fields.REQUIRED), 1), speed), 1)
	for entry: Fields in fields.objects("hits", 0, 16):
		var hit := GolemHitSpec.new()
		hit.read_custom(entry, speed)
		hits.append(hit)
	strike_turn_rate = fields.number("strikeTurnRate", 0) * speed
	var duration := fields.ticks("advance.duration", INF, speed)
	advance_begin = mini(fields.ticks("advance.at", 0, speed), strike - 1)
	advance_end = strike
	if duration != Ticks.UNSET:
		advance_end = clampi(advance_begin + duration, advance_begin + 1, strike)
	var distance := fields.number("advance.distance", 0, -100)
	advance_speed = distance / Ticks.seconds(advance_end - advance_begin)
	leaps = fields.flag("advance.leaps", false)
	stops_on_contact = fields.flag("advance.stopsOnContact", false)


func _read_volleys(fields: Fields, speed: float) -> void:
	var repeats := int(fields.number("repeats", 1, 1, 6))
	for volley: int in repeats:
		var hit := GolemHitSpec.new()
		hit.read_volley(fields, kind, volley, speed)
		hits.append(hit)
	var last := hits[-1]
	if last.from == GolemHitSpec.From.BOSS:
		strike = last.at + last.active
	else:
		var whole := (repeats - 1) * fields.ticks("repeatInterval", 0) + last.active
		strike = maxi(Ticks.hastened(whole, speed), last.at + 1)
	if kind == "charge":
		advance_end = strike
		advance_speed = last.speed


class FollowUp:
	var attack: String
	var chance: float
	var max_range: float

	func _init(fields: Fields, names: Array) -> void:
		attack = fields.one_of("attack", names)
		chance = fields.number("chance", 1, 0, 1)
		max_range = fields.number("maxRange", INF)
