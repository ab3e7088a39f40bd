@tool
extends EditorPlugin
## On a project's first opening, an export is listed and loaded as a preset, and other JSON is not.


func _enter_tree() -> void:
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning() or not files.get_file_type("res://boss.json"):
		await get_tree().process_frame
	await get_tree().create_timer(2).timeout
	var preset := load("res://boss.json") as GolemPreset
	var is_imported := preset != null and preset.title == "Gatekeeper" and not preset.problem
	var is_listed := files.get_file_type("res://boss.json") == "Resource"
	var spares_others := files.get_file_type("res://boss.golem.json") == "JSON"
	if is_imported and is_listed and spares_others:
		print("PASSED editor: an export is a GolemPreset")
	else:
		print("FAILED editor: ", [is_imported, is_listed, spares_others])
	get_tree().quit()
