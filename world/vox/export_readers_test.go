package vox

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// polygon is a quad as it is read back from an export.
type polygon struct {
	corners  [4]mgl64.Vec3
	normal   mgl64.Vec3
	material string
}

// voxelFace is one side of one voxel.
type voxelFace struct{ voxel, normal world.Pos }

// visibleFaces returns the name of the material of each face that touches air, or glass of another material.
func visibleFaces(model *Model) map[voxelFace]string {
	voxels := voxelsOf(model)
	faces := map[voxelFace]string{}
	for p, material := range voxels {
		for face := range world.Faces {
			neighbour := voxels[p.Add(face.Normal())]
			behindGlass := neighbour != material && model.Materials[neighbour].Glass()
			if neighbour == world.Air || behindGlass {
				faces[voxelFace{p, face.Normal()}] = fmt.Sprint("color_", material)
			}
		}
	}
	return faces
}

func floorPos(v mgl64.Vec3) world.Pos {
	return world.Pos{X: int64(math.Floor(v[0])), Y: int64(math.Floor(v[1])), Z: int64(math.Floor(v[2]))}
}

// coveredFaces returns the faces under a polygon, which must be a rectangle that winds about its normal.
func (p polygon) coveredFaces(t *testing.T) []voxelFace {
	t.Helper()
	across := p.corners[1].Sub(p.corners[0])
	along := p.corners[3].Sub(p.corners[0])
	if !across.Cross(along).Normalize().ApproxEqual(p.normal) {
		t.Fatalf("%+v does not wind about its normal", p)
	}
	if p.corners[2] != p.corners[1].Add(along) {
		t.Fatalf("%+v is no rectangle", p)
	}
	var faces []voxelFace
	for i := 0.5; i < across.Len(); i++ {
		for j := 0.5; j < along.Len(); j++ {
			faceMiddle := p.corners[0].Add(across.Mul(i / across.Len())).Add(along.Mul(j / along.Len()))
			voxelMiddle := faceMiddle.Sub(p.normal.Mul(0.5))
			faces = append(faces, voxelFace{floorPos(voxelMiddle), floorPos(p.normal)})
		}
	}
	return faces
}

// expectSurface checks that polygons cover each face that can be seen once, in its own material.
func expectSurface(t *testing.T, model *Model, polygons []polygon) {
	t.Helper()
	uncovered := visibleFaces(model)
	for _, p := range polygons {
		for _, face := range p.coveredFaces(t) {
			if uncovered[face] != p.material {
				t.Fatalf("%+v covers %+v, where %q is wanted", p, face, uncovered[face])
			}
			delete(uncovered, face)
		}
	}
	if len(uncovered) > 0 {
		t.Fatalf("%d faces are missing", len(uncovered))
	}
}

// glbFile is the two chunks of a binary glTF file.
type glbFile struct {
	gltf
	buffer []byte
}

func wordAt(data []byte, i int) int { return int(binary.LittleEndian.Uint32(data[4*i:])) }

// parseGLB splits a file into its chunks, and checks the lengths that it states.
func parseGLB(t *testing.T, data []byte) *glbFile {
	t.Helper()
	const headerBytes, chunkHeaderBytes = 12, 8
	expectEqual(t, "the file's stated length", wordAt(data, 2), len(data))

	jsonChunk := data[headerBytes:]
	textBytes := wordAt(jsonChunk, 0)
	expectEqual(t, "the remainder of the JSON's length by 4", textBytes%4, 0)
	file := new(glbFile)
	must(t, json.Unmarshal(jsonChunk[chunkHeaderBytes:][:textBytes], &file.gltf))

	binaryChunk := jsonChunk[chunkHeaderBytes+textBytes:]
	file.buffer = binaryChunk[chunkHeaderBytes:]
	expectEqual(t, "the binary chunk's stated length", wordAt(binaryChunk, 0), len(file.buffer))
	expectEqual(t, "the buffer's length in the JSON", file.Buffers[0].Length, int64(len(file.buffer)))
	return file
}

func (f *glbFile) bytesOf(accessor int) []byte {
	view := f.BufferViews[f.Accessors[accessor].View]
	return f.buffer[view.Offset:][:view.Length]
}

func (f *glbFile) index(accessor, i int) int {
	if f.Accessors[accessor].Component == glUnsignedShort {
		return int(binary.LittleEndian.Uint16(f.bytesOf(accessor)[2*i:]))
	}
	return wordAt(f.bytesOf(accessor), i)
}

func (f *glbFile) vector(accessor, i int) (v mgl64.Vec3) {
	for axis := range v {
		bits := wordAt(f.bytesOf(accessor), 3*i+axis)
		v[axis] = float64(math.Float32frombits(uint32(bits)))
	}
	return v
}

// polygons joins the file's triangles in pairs, and checks the bounds that it states for them.
func (f *glbFile) polygons(t *testing.T) []polygon {
	t.Helper()
	var all []polygon
	for _, primitive := range f.Meshes[0].Primitives {
		var polygons []polygon
		for first := 0; first < f.Accessors[primitive.Indices].Count; first += 6 {
			polygons = append(polygons, f.polygonAt(t, primitive, first))
		}
		expectBounds(t, f.Accessors[primitive.Attributes["POSITION"]], polygons)
		all = append(all, polygons...)
	}
	return all
}

// polygonAt reads the two triangles whose six indices start at first.
func (f *glbFile) polygonAt(t *testing.T, primitive gltfPrimitive, first int) polygon {
	t.Helper()
	var indices [6]int
	for i := range indices {
		indices[i] = f.index(primitive.Indices, first+i)
	}
	if indices[0] != indices[3] || indices[2] != indices[4] {
		t.Fatalf("the triangles %v share no diagonal", indices)
	}
	p := polygon{
		normal:   f.vector(primitive.Attributes["NORMAL"], indices[5]),
		material: f.Materials[primitive.Material].Name,
	}
	for corner, index := range [4]int{indices[0], indices[1], indices[2], indices[5]} {
		p.corners[corner] = f.vector(primitive.Attributes["POSITION"], index)
	}
	return p
}

func expectBounds(t *testing.T, positions gltfAccessor, polygons []polygon) {
	t.Helper()
	for axis := range 3 {
		lo, hi := math.Inf(1), math.Inf(-1)
		for _, p := range polygons {
			for _, corner := range p.corners {
				lo = min(lo, corner[axis])
				hi = max(hi, corner[axis])
			}
		}
		expectEqual(t, "the stated minimum", float64(positions.Min[axis]), lo)
		expectEqual(t, "the stated maximum", float64(positions.Max[axis]), hi)
	}
}

func parseOBJ(t *testing.T, text string) []polygon {
	t.Helper()
	var positions, normals []mgl64.Vec3
	var material string
	var polygons []polygon
	for line := range strings.Lines(text) {
		keyword, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch keyword {
		case "v":
			positions = append(positions, parseVector(t, rest))
		case "vn":
			normals = append(normals, parseVector(t, rest))
		case "usemtl":
			material = rest
		case "f":
			p := polygon{material: material}
			for i, corner := range strings.Fields(rest) {
				var position, normal int
				_, err := fmt.Sscanf(corner, "%d//%d", &position, &normal)
				must(t, err)
				p.corners[i] = positions[position-1]
				p.normal = normals[normal-1]
			}
			polygons = append(polygons, p)
		}
	}
	return polygons
}

func parseVector(t *testing.T, text string) (v mgl64.Vec3) {
	t.Helper()
	_, err := fmt.Sscan(text, &v[0], &v[1], &v[2])
	must(t, err)
	return v
}
