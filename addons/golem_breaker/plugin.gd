@tool
extends EditorPlugin
## Has the editor list JSON exports as presets. It takes them for plain JSON when it meets them
## before it has loaded the add-on, as on a project's first opening.


func _enter_tree() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_retype_exports)
	_retype_exports()


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.disconnect(_retype_exports)


func _retype_exports() -> void:
	var files := EditorInterface.get_resource_filesystem()
	if not files.is_scanning():
		for path: String in _mistyped_exports(files.get_filesystem()):
			files.update_file(path)


func _mistyped_exports(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths: PackedStringArray = []
	for index: int in folder.get_file_count():
		var path := folder.get_file_path(index)
		if folder.get_file_type(index) == &"JSON" and GolemPresetLoader.is_export(path):
			paths.append(path)
	for index: int in folder.get_subdir_count():
		paths.append_array(_mistyped_exports(folder.get_subdir(index)))
	return paths
