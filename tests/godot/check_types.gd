extends SceneTree
## Compiles every script. The project has Godot's warnings of untyped and unsafe code as errors.


func _initialize() -> void:
	var scripts := _scripts_in("res://")
	var verdict := "PASSED"
	for path: String in scripts:
		var script := load(path) as GDScript
		if script == null or not script.can_instantiate():
			verdict = "FAILED"
	print("%s types: %d scripts" % [verdict, scripts.size()])
	quit()


func _scripts_in(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			paths.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(inner)))
	return paths
