extends RefCounted
## Reads typed values from one object of an export, and notes each that is wrong by its path.
##
## A key may be a path, such as "advance.at". An export leaves out the fields that have no effect,
## so most have a fallback.

const Fields := preload("fields.gd")
const Ticks := preload("ticks.gd")

## As a fallback: the field must be there.
const REQUIRED := NAN
const LONGEST_SECONDS := 600.0

## Shared with the objects inside this one.
var problems: Array[String] = []

var _values: Dictionary
var _prefix: String


func _init(values: Dictionary, prefix: String = "") -> void:
	_values = values
	_prefix = prefix


func complain(key: String, complaint: String) -> void:
	problems.append("%s%s %s" % [_prefix, key, complaint])


## Null if it is not there.
func find(key: String) -> Variant:
	var value: Variant = _values
	for part: String in key.split("."):
		if value is not Dictionary:
			return null
		var holder: Dictionary = value
		value = holder.get(part)
	return value


func number(key: String, fallback: float, least: float = 0.0, most: float = 1e6) -> float:
	var value: Variant = find(key)
	if value == null and not is_nan(fallback):
		return fallback
	if value is float and value >= least and value <= most:
		return value
	_expect(key, "a number from %s to %s" % [least, most], value)
	return least


func seconds(key: String, fallback: float) -> float:
	return number(key, fallback, 0.0, LONGEST_SECONDS)


## A fallback of INF gives Ticks.UNSET.
func ticks(key: String, fallback: float, speed: float = 1.0) -> int:
	return Ticks.hastened(Ticks.of(seconds(key, fallback)), speed)


func flag(key: String, fallback: bool) -> bool:
	var value: Variant = find(key)
	if value is bool:
		return value
	if value != null:
		_expect(key, "true or false", value)
	return fallback


## Empty if it is not there.
func text(key: String) -> String:
	var value: Variant = find(key)
	if value is String:
		return value
	if value != null:
		_expect(key, "text", value)
	return ""


## Without a fallback it must be there.
func one_of(key: String, options: Array, fallback: String = "") -> String:
	var value: Variant = find(key)
	if value == null and fallback:
		return fallback
	if value is String and value in options:
		return value
	_expect(key, "one of " + JSON.stringify(options), value)
	return fallback


## Like [method one_of], but empty if it is not there.
func one_or_none(key: String, options: Array) -> String:
	return "" if find(key) == null else one_of(key, options)


func list(key: String, least: int, most: int) -> Array:
	var value: Variant = find(key)
	if value == null and least == 0:
		return []
	if value is Array:
		var entries: Array = value
		if entries.size() >= least and entries.size() <= most:
			return entries
	complain(key, "must be a list of %d to %d entries" % [least, most])
	return []


func objects(key: String, least: int, most: int) -> Array[Fields]:
	var all: Array[Fields] = []
	for entry: Variant in list(key, least, most):
		all.append(inner("%s.%d" % [key, all.size()], entry))
	return all


## A reader for [param value], which was found at [param key].
func inner(key: String, value: Variant) -> Fields:
	var values := {}
	if value is Dictionary:
		values = value
	else:
		_expect(key, "an object", value)
	var fields := Fields.new(values, _prefix + key + ".")
	fields.problems = problems
	return fields


func _expect(key: String, wanted: String, found: Variant) -> void:
	if found == null:
		complain(key, "is missing")
	else:
		complain(key, "must be %s, not %s" % [wanted, JSON.stringify(found).left(60)])
