extends RefCounted
## What a preset says of one stage. Times are ticks unless they are named as seconds.

const Fields := preload("fields.gd")

## The share of the boss's health at or below which it begins.
var threshold: float
var transition: int
var order: String
var pattern: PackedStringArray = []
var choices: Array[Choice] = []
var opener: String
## INF: the boss's own. So is the next.
var gap_seconds: float
var jitter_seconds: float
var speed: float
## Every attack, at this stage's speed.
var attacks: Dictionary[String, GolemAttack] = {}


func _init(fields: Fields, names: Array) -> void:
	threshold = fields.number("threshold", 1, 0, 1)
	transition = fields.ticks("transition", 0)
	order = fields.one_of("order", ["pattern", "weighted", "first"], "pattern")
	opener = fields.one_or_none("opener", names)
	gap_seconds = fields.seconds("gap", INF)
	jitter_seconds = fields.seconds("gapJitter", INF)
	speed = fields.number("speed", 1, 0.1, 10)
	if chooses():
		for row: Fields in fields.objects("choices", 1, 32):
			choices.append(Choice.new(row, names))
		return
	for entry: Variant in fields.list("pattern", 1, 64):
		if entry is not String or entry not in names:
			fields.complain("pattern", "has %s, which is no attack" % JSON.stringify(entry))
		pattern.append(str(entry))


func chooses() -> bool:
	return order != "pattern"


class Choice:
	var attack: String
	var weight: float
	var min_range: float
	var max_range: float
	var approach: bool
	var side: String
	var trigger: String
	var cooldown: int
	var ready_after: int

	func _init(fields: Fields, names: Array) -> void:
		attack = fields.one_of("attack", names)
		weight = fields.number("weight", 1)
		min_range = fields.number("minRange", 0)
		max_range = fields.number("maxRange", INF)
		approach = fields.flag("approach", false)
		side = fields.one_of("side", ["any", "front", "flank", "behind"], "any")
		trigger = fields.one_of("when", ["always", "heroHeals", "struck"], "always")
		cooldown = fields.ticks("cooldown", 0)
		ready_after = fields.ticks("readyAfter", 0)

	## Units by which a distance lies outside its range.
	func gap_to(distance: float) -> float:
		return maxf(maxf(min_range - distance, distance - max_range), 0.0)
