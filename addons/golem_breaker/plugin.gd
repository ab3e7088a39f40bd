@tool
extends EditorPlugin
## Has the editor look again at exports that it took for plain JSON before the add-on came.


func _enable_plugin() -> void:
	var files := EditorInterface.get_resource_filesystem()
	for path: String in _exports_in(files.get_filesystem()):
		files.update_file(path)


func _exports_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths: PackedStringArray = []
	for index: int in folder.get_file_count():
		if GolemPresetLoader.is_export(folder.get_file_path(index)):
			paths.append(folder.get_file_path(index))
	for index: int in folder.get_subdir_count():
		paths.append_array(_exports_in(folder.get_subdir(index)))
	return paths
