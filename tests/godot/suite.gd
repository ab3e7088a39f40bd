extends SceneTree
## What the suites share. Each runs its methods whose names begin with test_, in order.

const BUILT_IN_DUELS: Array[String] = [
	"classic",
	"trial",
	"warden",
	"duellist",
	"colossus",
	"blank",
	"jailer",
	"oracle",
	"dancer",
	"titan"
]

var _checks := 0
var _failures := 0
var _test := ""


func _initialize() -> void:
	await physics_frame
	for method: Dictionary in get_method_list():
		_test = method["name"]
		if _test.begins_with("test_"):
			await call(_test)
			for child: Node in root.get_children():
				child.free()
	var script: GDScript = get_script()
	var suite := script.resource_path.get_file().trim_suffix("_test.gd")
	var has_passed := _failures == 0 and _checks > 0
	print("%s %s: %d checks" % ["PASSED" if has_passed else "FAILED", suite, _checks])
	quit(0 if has_passed else 1)


func check(holds: bool, what: String) -> void:
	_checks += 1
	if not holds:
		_failures += 1
		print("FAILED %s: %s" % [_test, what])


func check_equal(found: Variant, wanted: Variant, what: String) -> void:
	var is_equal: bool = found == wanted
	check(is_equal, "%s is %s, not %s" % [what, found, wanted])


func frames(count: int) -> void:
	for _frame: int in count:
		await physics_frame


## What golem-cli prints.
func cli(arguments: PackedStringArray) -> String:
	var output := []
	var status := OS.execute(OS.get_environment("GOLEM_CLI"), arguments, output, true)
	if status != 0:
		check(false, "golem-cli %s: %s" % [" ".join(arguments), output])
	return "".join(output)


## The lines that golem-cli run prints.
func run(arguments: PackedStringArray) -> Array[Dictionary]:
	var events: Array[Dictionary] = []
	var lines := cli(PackedStringArray(["run"]) + arguments).split("\n", false)
	var parsed: Array = JSON.parse_string("[%s]" % ",".join(lines))
	events.assign(parsed)
	return events


func scratch(file: String) -> String:
	return OS.get_user_data_dir().path_join(file)


func fixture(name: String) -> String:
	return OS.get_environment("GOLEM_FIXTURES").path_join(name + ".golem.json")


func write(path: String, text: String) -> String:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


## Writes a typed preset: [param base] with these fields changed. Returns its path.
func typed(base: String, changes: Dictionary) -> String:
	return write(scratch("typed.golem.json"), JSON.stringify(changes.merged({"base": base})))


## [param source] is a preset, and any --set options.
func exported(source: PackedStringArray, file: String = "export.json") -> GolemPreset:
	var options: PackedStringArray = ["--format", "json", "--force", "-o", scratch(file)]
	cli(PackedStringArray(["export"]) + source + options)
	return GolemPreset.read(scratch(file))


## In the tree. It starts on the next physics frame, with the hero 4 units in front.
func boss_of(preset: GolemPreset) -> GolemBoss:
	var boss := GolemBoss.new()
	boss.preset = preset
	boss.set_positions(Vector2(0, 4), Vector2.ZERO, Vector2.DOWN)
	root.add_child(boss)
	return boss
