@tool
class_name GolemPreset
extends Resource
## A boss, as Golem Breaker exports it in JSON.
##
## Godot loads an export inside the project as one of these. [method read] takes one from anywhere.

const Fields := preload("fields.gd")
const Tuning := preload("tuning.gd")

const FORMAT := "golem-breaker-preset"
const VERSION := 1
const HOW_TO_EXPORT := "In the studio, choose File > Export and the JSON format"

## Why it cannot be played, naming the file and the cause. Empty if it can.
var problem := "The preset was not made from a file. " + HOW_TO_EXPORT
var source_path := ""
## The file as it was read.
var source_bytes: PackedByteArray = []
var title := ""
## Names this tuning in a hit log.
var preset_hash := ""
## The whole export, for the values that are the game's to use.
var data := {}
var tuning: Tuning


## Never null: see [member problem].
static func read(path: String) -> GolemPreset:
	var preset := GolemPreset.new()
	preset.source_path = path
	preset.source_bytes = FileAccess.get_file_as_bytes(path)
	var error := FileAccess.get_open_error()
	var cause := "cannot be read: " + error_string(error) if error else preset._parse()
	preset.problem = "%s: %s" % [path, cause] if cause else ""
	return preset


## The number at a field's path, such as "hero.dodge.invulnerable". An export leaves out fields that
## have no effect; for those, and for null, it is [param fallback].
func number(path: String, fallback: float = 0.0) -> float:
	return Fields.new(data).number(path, fallback, -INF, INF)


func _parse() -> String:
	var json := JSON.new()
	if json.parse(source_bytes.get_string_from_utf8()) != OK:
		var where := [json.get_error_line() + 1, json.get_error_message()]
		return "is cut short, or is not JSON (line %d: %s)" % where
	if json.data is Dictionary:
		data = json.data
	var fields := Fields.new(data)
	var refusal := _refusal(fields)
	if refusal:
		return refusal
	title = fields.text("name")
	preset_hash = fields.text("derived.presetHash")
	var numbers := Tuning.new(fields)
	if fields.problems:
		return fields.problems[0]
	tuning = numbers
	return ""


func _refusal(fields: Fields) -> String:
	if fields.text("format") != FORMAT:
		return "is not a Golem Breaker export. " + HOW_TO_EXPORT
	if fields.number("version", VERSION) > VERSION:
		return "is from a newer Golem Breaker. Install the add-on that comes with that one"
	if fields.text("mode") == "threefold":
		return "is a Threefold adventure, which has no boss. The add-on runs only duels"
	if not fields.text("derived.presetHash"):
		return "is a saved preset or an older export, with no presetHash. " + HOW_TO_EXPORT
	return ""
