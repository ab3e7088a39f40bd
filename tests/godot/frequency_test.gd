extends "suite.gd"
## Where a boss is random, the node and golem-cli draw from different seeds, and must use each
## attack about as often. Nobody moves or is hurt, so that both meet the same hero throughout.

const SECONDS := 1500
## Standard errors. Dozens of counts are compared.
const MOST_ERRORS := 4.0

var _counts := 0
var _attacks := 0
var _worst := 0.0


func test_each_random_stage() -> void:
	var sources: Array[PackedStringArray] = [
		[fixture("every-move")],
		["trial", "--set", "rules.patternLoop=false"],
		[ProjectSettings.globalize_path("res://boss.golem.json")],
	]
	for duel: String in BUILT_IN_DUELS:
		sources.append(PackedStringArray([duel]))
	for source: PackedStringArray in sources:
		var preset := exported(source)
		for stage: GolemPreset.Tuning.Stage in preset.tuning.stages:
			if not _is_random(preset, stage):
				continue
			for distance: float in [3.8, 8.0]:
				var start := {"boss.startHealth": stage.threshold, "hero.startDistance": distance}
				_compare(source + _options(start.merged(_standstill(preset))), distance)
	check(_attacks > 5000, "too few attacks were drawn")
	var figures := [_counts, _attacks, _worst]
	print("NOTE %d counts over %d attacks, %.1f standard errors apart at most" % figures)


func _is_random(preset: GolemPreset, stage: GolemPreset.Tuning.Stage) -> bool:
	for attack: GolemAttack in stage.attacks.values():
		for next: GolemAttack.FollowUp in attack.follow_ups:
			if next.chance < 1:
				return true
	return stage.order == "weighted" or not preset.tuning.keeps_pattern_order


func _standstill(preset: GolemPreset) -> Dictionary:
	var changes := {"boss.moveSpeed": 0, "hero.health": 1e6, "punish.after": "never"}
	for attack: GolemAttack in preset.tuning.stages[0].attacks.values():
		var path := "attacks.%s." % attack.name
		if attack.opening > 0:
			changes[path + "opening"] = 0
		if attack.kind == "charge":
			changes[path + "speed"] = 0
		if attack.is_custom():
			changes[path + "moveSpeed"] = 0
			changes[path + "advance.distance"] = 0
			for part: int in attack.hits.size():
				changes[path + "hits.%d.knockback" % part] = 0
	return changes


func _options(changes: Dictionary) -> PackedStringArray:
	var options: PackedStringArray = []
	for path: String in changes:
		options.append_array(["--set", "%s=%s" % [path, changes[path]]])
	return options


func _compare(source: PackedStringArray, distance: float) -> void:
	var wanted: PackedStringArray = []
	for event: Dictionary in run(source + PackedStringArray(["--seconds", str(SECONDS)])):
		if event.get("phase") == "windup":
			wanted.append(str(event["attack"]))
	var found: PackedStringArray = []
	var boss := boss_of(exported(source))
	boss.fight_seed = 2
	boss.set_positions(Vector2(0, distance), Vector2.ZERO, Vector2.DOWN)
	boss.attack_began.connect(func(attack: GolemAttack) -> void: found.append(attack.name))
	boss.start()
	while boss.tick < SECONDS * 120:
		boss.advance(1 / 60.0)
	for attack: String in boss.preset.tuning.stages[0].attacks:
		var counts := Vector2i(found.count(attack), wanted.count(attack))
		if counts:
			var errors := _standard_errors(counts, Vector2i(found.size(), wanted.size()))
			_counts += 1
			_worst = maxf(_worst, errors)
			check(errors <= MOST_ERRORS, "%s of %s: %s uses" % [attack, source.slice(0, 5), counts])
	check(absi(found.size() - wanted.size()) <= 0.1 * wanted.size(), "the pace of " + source[0])
	_attacks += found.size()
	boss.free()


## Between two shares.
func _standard_errors(counts: Vector2i, totals: Vector2i) -> float:
	var shares := Vector2(counts) / Vector2(totals).maxf(1)
	var pooled := float(counts.x + counts.y) / (totals.x + totals.y)
	var variance := pooled * (1 - pooled) * (1.0 / maxi(totals.x, 1) + 1.0 / maxi(totals.y, 1))
	return absf(shares.x - shares.y) / sqrt(maxf(variance, 1e-12))
