extends RefCounted
## The studio counts time in ticks. So does the add-on, so that both round alike.

const PER_SECOND := 120
## A time that a preset leaves as null.
const UNSET := -1


## The nearest tick, with halves rounding up.
static func of(time: float) -> int:
	return UNSET if is_inf(time) else int(time * PER_SECOND + 0.5 + 1e-9)


static func seconds(ticks: int) -> float:
	return float(ticks) / PER_SECOND


## A time of the boss's body, played [param speed] times as fast.
static func hastened(ticks: int, speed: float) -> int:
	return ticks if ticks == UNSET else of(seconds(ticks) / speed)
