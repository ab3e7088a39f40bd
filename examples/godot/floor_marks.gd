class_name FloorMarks
extends MeshInstance3D
## Draws hits on the floor: amber while they warn, and red while they are live.

const WARNING := Color(1.0, 0.7, 0.2, 0.35)
const LIVE := Color(1.0, 0.15, 0.2, 0.8)

var _mesh := ImmediateMesh.new()


func _ready() -> void:
	mesh = _mesh


func draw(shapes: Array[HitShape]) -> void:
	_mesh.clear_surfaces()
	if shapes.is_empty():
		return
	_mesh.surface_begin(Mesh.PRIMITIVE_TRIANGLES)
	for shape: HitShape in shapes:
		_mesh.surface_set_color(LIVE if shape.hit.state == GolemHit.State.LIVE else WARNING)
		for strip: PackedVector2Array in shape.strips():
			for first: int in strip.size() - 2:
				for corner: Vector2 in strip.slice(first, first + 3):
					_mesh.surface_add_vertex(Vector3(corner.x, 0, corner.y))
	_mesh.surface_end()
