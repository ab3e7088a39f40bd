extends RefCounted
## Notices when an export's file changes.
##
## It compares the bytes, since Godot gives a file's time only to the second.

const POLL_MILLISECONDS := 250

var _path: String
var _bytes: PackedByteArray
var _next_poll := 0


func _init(preset: GolemPreset) -> void:
	_path = preset.source_path
	_bytes = preset.source_bytes


func watches(preset: GolemPreset) -> bool:
	return preset != null and preset.source_path == _path


## Like [method read_if_changed], but cheap enough to call every frame.
func poll() -> GolemPreset:
	if Time.get_ticks_msec() < _next_poll:
		return null
	_next_poll = Time.get_ticks_msec() + POLL_MILLISECONDS
	return read_if_changed()


## Null if the file is as it was when last read, good or bad.
func read_if_changed() -> GolemPreset:
	if FileAccess.get_file_as_bytes(_path) == _bytes:
		return null
	var preset := GolemPreset.read(_path)
	_bytes = preset.source_bytes
	return preset
