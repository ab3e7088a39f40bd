extends RefCounted
## The numbers that the boss's rules need, read from an export, and the lengths that follow from
## them. Times are ticks unless they are named as seconds.

const Fields := preload("fields.gd")
const Stage := preload("stage.gd")
const Ticks := preload("ticks.gd")

var stages: Array[Stage] = []
var arena_radius: float

var health: float
var start_health: float
var body_radius: float
var stagger: int
var chip_damage: float
var contact_damage: float
var poise: float
var poise_recovery: float
var retaliate_after: int
var swaps_attacks: bool
var moves_in_gap: bool

var hero_counters: bool
var combo_hits: int
var guard_reduction: float

var stuns_after_loop: bool
var reel: int
var stun: int
var announces_stages: bool
var keeps_pattern_order: bool

var _gap_seconds: float
var _jitter_seconds: float
var _speedup_seconds: float
var _min_windup_seconds: float
var _escalates: bool
var _gap_cut: float
var _windup_cut: float
var _min_cut_windup_seconds: float
var _finisher: String


func _init(fields: Fields) -> void:
	var boss := fields.inner("boss", fields.find("boss"))
	arena_radius = fields.number("arena.radius", Fields.REQUIRED)
	_read_boss(boss)
	_read_hero(fields)
	_read_rules(fields)
	_read_stages(fields, boss)


## The stage, from 0, that a boss with this share of its health belongs in.
func stage_at(health_share: float) -> int:
	var stage := 0
	while stage + 1 < stages.size() and health_share <= stages[stage + 1].threshold + 1e-12:
		stage += 1
	return stage


## The stage whose attacks and pace the boss uses: with the phases rule off, the first.
func played(stage: int) -> Stage:
	return stages[stage if announces_stages else 0]


func windup(attack: GolemAttack, stage: int, health_share: float) -> int:
	var full := attack.full_windup
	var shrunk := _floored(full, full - _speedup_seconds * (1 - health_share), _min_windup_seconds)
	var cut := _floored(shrunk, _escalated(shrunk, _windup_cut, stage), _min_cut_windup_seconds)
	return Ticks.of(cut / played(stage).speed)


func gap(stage: int) -> int:
	var own := played(stage).gap_seconds
	return Ticks.of(_escalated(_gap_seconds, _gap_cut, stage) if is_inf(own) else own)


func jitter_seconds(stage: int) -> float:
	var own := played(stage).jitter_seconds
	return _jitter_seconds if is_inf(own) else own


## The extra attack that closes this stage's loop. Empty if there is none.
func finisher(stage: int) -> String:
	return _finisher if _escalates and stage > 0 and stage + 1 == stages.size() else ""


## All that a loop is laid out from. A running loop fits any tuning for which this is equal.
func loop_plan() -> Array:
	var plan: Array = [announces_stages, finisher(stages.size() - 1)]
	for stage: Stage in stages:
		plan.append([stage.pattern, stage.choices.size()])
	return plan


func _escalated(seconds: float, cut: float, stage: int) -> float:
	for _passed: int in stage if _escalates else 0:
		seconds *= 1 - cut
	return seconds


## A length that was set below the floor stays as set.
func _floored(from: float, to: float, least: float) -> float:
	return maxf(to, minf(from, least))


func _read_boss(boss: Fields) -> void:
	health = boss.number("health", Fields.REQUIRED, 1)
	start_health = boss.number("startHealth", 1, 1e-6, 1)
	body_radius = boss.number("bodyRadius", 0)
	stagger = boss.ticks("stagger", Fields.REQUIRED)
	chip_damage = boss.number("chipDamage", 0, 0, 1)
	contact_damage = boss.number("contactDamage", 0)
	poise = boss.number("poise", INF)
	poise_recovery = boss.number("poiseRecovery", 0)
	retaliate_after = int(boss.number("retaliateAfter", 3, 1))
	swaps_attacks = boss.flag("swapsAttacks", false)
	moves_in_gap = boss.text("gapMove") not in ["", "stand"]
	_gap_seconds = boss.seconds("gap", Fields.REQUIRED)
	_jitter_seconds = boss.seconds("gapJitter", 0)
	_speedup_seconds = boss.seconds("windupSpeedup", Fields.REQUIRED)
	_min_windup_seconds = boss.seconds("minWindup", Fields.REQUIRED)


func _read_hero(fields: Fields) -> void:
	hero_counters = fields.one_of("hero.offence", ["counter", "combo"]) == "counter"
	var swings := fields.list("hero.combo.swings", 0, 20).size()
	combo_hits = swings if swings > 0 else int(fields.number("hero.combo.hits", 3, 1))
	guard_reduction = fields.number("hero.guard.reduction", 1, 0, 1)


func _read_rules(fields: Fields) -> void:
	stuns_after_loop = fields.one_of("punish.after", ["never", "loop"], "never") == "loop"
	reel = maxi(fields.ticks("punish.reel", 0), 1)
	var is_full := fields.flag("rules.punishWindow", true)
	stun = fields.ticks("punish.duration" if is_full else "punish.durationWhenOff", 0)
	announces_stages = fields.flag("rules.phases", true)
	keeps_pattern_order = fields.flag("rules.patternLoop", true)
	_escalates = fields.flag("rules.escalation", true)
	_gap_cut = fields.number("escalation.gapCut", 0, 0, 1)
	_windup_cut = fields.number("escalation.windupCut", 0, 0, 1)
	_min_cut_windup_seconds = fields.seconds("escalation.minWindup", 0)


func _read_stages(fields: Fields, boss: Fields) -> void:
	if fields.find("attacks") is not Dictionary:
		fields.complain("attacks", "must be an object")
		return
	var attacks: Dictionary = fields.find("attacks")
	var names := attacks.keys()
	_finisher = fields.one_or_none("escalation.finisher", names)
	for entry: Fields in fields.objects("stages", 1, 16):
		var stage := Stage.new(entry, names)
		for name: String in names:
			var own := fields.inner("attacks." + name, attacks[name])
			stage.attacks[name] = GolemAttack.new(name, own, boss, names, stage.speed)
			_fit_volleys(stage.attacks[name], own, fields)
		stages.append(stage)


## A beam crosses the arena, and a charge's hit is the front of the boss's body.
func _fit_volleys(attack: GolemAttack, own: Fields, whole: Fields) -> void:
	for hit: GolemHitSpec in attack.hits:
		if attack.kind == "charge":
			hit.length = body_radius + 2 * hit.speed / Ticks.PER_SECOND
		elif attack.kind == "beam":
			hit.length = 2 * arena_radius
			if not whole.flag("rules.fairArena", true):
				hit.width *= own.number("unfairHitScale", 1)
