@tool
class_name GolemPresetLoader
extends ResourceFormatLoader
## Makes Godot load a JSON export as a [GolemPreset]. Other JSON files are left to Godot.

const HEADER_BYTES := 256


func _init() -> void:
	# Godot adds a named loader last, behind its own for JSON. It removes both entries as it quits.
	ResourceLoader.add_resource_format_loader(self, true)


static func is_export(path: String) -> bool:
	if path.get_extension().to_lower() != "json":
		return false
	var file := FileAccess.open(path, FileAccess.READ)
	return file and GolemPreset.FORMAT in file.get_buffer(HEADER_BYTES).get_string_from_ascii()


func _get_recognized_extensions() -> PackedStringArray:
	return ["json"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"GolemPreset"


func _recognize_path(path: String, type: StringName) -> bool:
	# A scene asks by type. It must still open when its export is damaged, and be told why.
	if type != &"":
		return _handles_type(type) and path.get_extension().to_lower() == "json"
	return is_export(path)


func _get_resource_type(path: String) -> String:
	return "Resource" if is_export(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "GolemPreset" if is_export(path) else ""


func _load(path: String, _original_path: String, _threads: bool, _cache_mode: int) -> Variant:
	return GolemPreset.read(path)
