extends RefCounted
## Appends one attempt to a hit log, in the format that the studio reads.
##
## Each meeting is written as it happens, as a line of an abandoned attempt, so a crash loses
## nothing. The last line gives the true result.

const FORMAT := "golem-breaker-hit-log"
const MACHINE_FILE := "user://golem-breaker-machine.txt"
## An hour. The studio skips the lines of a longer fight.
const MOST_TICKS := 432000

var _path: String
## What every line of this attempt holds.
var _header: Dictionary
## By attack: how often this tester had met it before, at this tuning.
var _seen_before: Dictionary[String, int] = {}
var _has_meetings := false
var _closed := false


func _init(path: String, tester: String, preset: GolemPreset) -> void:
	_path = path
	_header = {
		"format": FORMAT,
		"version": 1,
		"attempt": _random_id(),
		"tester": tester,
		"machine": _machine_id(),
		"preset": preset.title,
		"presetHash": preset.preset_hash,
		"started": Time.get_datetime_string_from_system(true) + "Z",
	}
	_count_seen_before(preset.preset_hash)


## [param seen] counts the attack's earlier uses in this fight. [param progress] is the share of
## the boss's health that is gone.
func add(attack: String, seen: int, hits: int, damage: float, tick: int, progress: float) -> void:
	if tick >= MOST_TICKS:
		close("timeout", MOST_TICKS - 1, progress)
	var earlier: int = _seen_before.get(attack, 0)
	var meeting := {
		"attack": attack, "seen": earlier + seen, "tick": tick, "hits": hits, "damage": damage
	}
	_has_meetings = true
	_write("abandoned", tick, progress, [meeting])


## Nothing is written after this.
func close(result: String, tick: int, progress: float) -> void:
	if _has_meetings or result != "abandoned":
		_write(result, mini(tick, MOST_TICKS - 1), progress, [])
	_closed = true


func _write(result: String, tick: int, progress: float, meetings: Array[Dictionary]) -> void:
	if _closed:
		return
	var exists := FileAccess.file_exists(_path)
	var file := FileAccess.open(_path, FileAccess.READ_WRITE if exists else FileAccess.WRITE_READ)
	if file == null:
		var cause := error_string(FileAccess.get_open_error())
		push_warning("Golem Breaker: the hit log %s cannot be written: %s" % [_path, cause])
		_closed = true
		return
	if file.get_length() > 0:
		# A line that a crash cut short must not take the next one with it.
		file.seek_end(-1)
		var is_whole := file.get_8() == "\n".unicode_at(0)
		file.seek_end()
		file.store_string("" if is_whole else "\n")
	var line := {"result": result, "ticks": tick + 1, "progress": progress, "meetings": meetings}
	file.store_line(JSON.stringify(_header.merged(line), "", false))


func _count_seen_before(preset_hash: String) -> void:
	var file := FileAccess.open(_path, FileAccess.READ)
	var json := JSON.new()
	while file and not file.eof_reached():
		var text := file.get_line()
		if preset_hash not in text or json.parse(text) != OK or json.data is not Dictionary:
			continue
		var line: Dictionary = json.data
		if str(line.get("tester")) != _header["tester"] or line.get("meetings") is not Array:
			continue
		for meeting: Variant in line["meetings"]:
			if meeting is Dictionary:
				var fields: Dictionary = meeting
				_note_seen(str(fields.get("attack")), str(fields.get("seen")).to_int())


func _note_seen(attack: String, seen: int) -> void:
	var known: int = _seen_before.get(attack, 0)
	_seen_before[attack] = maxi(known, seen + 1)


func _random_id() -> String:
	return Crypto.new().generate_random_bytes(16).hex_encode()


## It is drawn when first needed, and says nothing of the machine but that it is not another.
func _machine_id() -> String:
	var id := FileAccess.get_file_as_string(MACHINE_FILE).strip_edges()
	if not id:
		id = _random_id()
		var file := FileAccess.open(MACHINE_FILE, FileAccess.WRITE)
		if file:
			file.store_line(id)
	return id
