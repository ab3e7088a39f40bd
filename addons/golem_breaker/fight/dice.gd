extends RefCounted
## The studio's random numbers (SplitMix64), so that a seed draws here what it draws there.

enum Stream { PATTERN = 0, GAPS = 6 }

# GDScript's integers are signed. These are 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9 and
# 0x94D049BB133111EB.
const STEP := -7046029254386353131
const FIRST_FACTOR := -4658895280553007687
const SECOND_FACTOR := -7723592293110705685

var _state: int


func _init(fight_seed: int, stream: Stream) -> void:
	_state = _scrambled(_scrambled(fight_seed) + stream)


## From 0 up to but not including 1.
func share() -> float:
	_state += STEP
	return float(_shifted(_scrambled(_state), 11)) / (1 << 53)


func below(bound: int) -> int:
	return int(share() * bound)


func in_unit_disc() -> Vector2:
	var x := 2 * share() - 1
	var y := 2 * share() - 1
	return Vector2(x, y) if x * x + y * y <= 1 else in_unit_disc()


func _scrambled(bits: int) -> int:
	bits = (bits ^ _shifted(bits, 30)) * FIRST_FACTOR
	bits = (bits ^ _shifted(bits, 27)) * SECOND_FACTOR
	return bits ^ _shifted(bits, 31)


## To the right, without the sign.
func _shifted(bits: int, places: int) -> int:
	return (bits >> places) & ((1 << (64 - places)) - 1)
