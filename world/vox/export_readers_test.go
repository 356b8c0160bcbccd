package vox

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world"
)

// polygon is a triangle or a quad as it is read back from an export. Its look is whatever the format has for a material.
type polygon struct {
	corners []mgl64.Vec3
	normal  mgl64.Vec3
	look    string
}

// voxelFace is one side of one voxel.
type voxelFace struct{ voxel, normal world.Pos }

// exportedFaces returns the material of each face that touches air or other glass. Watertight glass has every face of its own too.
func exportedFaces(model *Model, watertight bool) map[voxelFace]world.Material {
	voxels := voxelsOf(model)
	faces := map[voxelFace]world.Material{}
	for p, material := range voxels {
		for face := range world.Faces {
			neighbour := voxels[p.Add(face.Normal())]
			atGlass := model.Materials[neighbour].Glass() || watertight && model.Materials[material].Glass()
			if neighbour == world.Air || neighbour != material && atGlass {
				faces[voxelFace{p, face.Normal()}] = material
			}
		}
	}
	return faces
}

func floorPos(v mgl64.Vec3) world.Pos {
	return world.Pos{X: int64(math.Floor(v[0])), Y: int64(math.Floor(v[1])), Z: int64(math.Floor(v[2]))}
}

func (p polygon) edge(i int) (from, to mgl64.Vec3) {
	return p.corners[i], p.corners[(i+1)%len(p.corners)]
}

func (p polygon) bounds() box {
	bounds := emptyBox
	for _, corner := range p.corners {
		bounds.includePos(floorPos(corner))
	}
	return bounds
}

// area is negative if the polygon winds against its normal.
func (p polygon) area() float64 {
	var twice float64
	for i := range p.corners {
		from, to := p.edge(i)
		twice += from.Sub(p.corners[0]).Cross(to.Sub(p.corners[0])).Dot(p.normal)
	}
	return twice / 2
}

func (p polygon) holds(point mgl64.Vec3) bool {
	for i := range p.corners {
		from, to := p.edge(i)
		if to.Sub(from).Cross(point.Sub(from)).Dot(p.normal) < 0 {
			return false
		}
	}
	return true
}

// coveredFaces returns the faces of which the polygon holds one point, which lies on no line between corners of voxels.
func (p polygon) coveredFaces() []voxelFace {
	offCentre := mgl64.Vec3{math.Sqrt2 / 4, math.Pi / 5, math.E / 7}
	bounds := p.bounds()
	for axis := range 3 {
		if p.normal[axis] != 0 {
			offCentre[axis] = 0
			bounds.hi[axis]++
		}
	}
	var faces []voxelFace
	for x := bounds.lo[0]; x < bounds.hi[0]; x++ {
		for y := bounds.lo[1]; y < bounds.hi[1]; y++ {
			for z := bounds.lo[2]; z < bounds.hi[2]; z++ {
				point := mgl64.Vec3{float64(x), float64(y), float64(z)}.Add(offCentre)
				if p.holds(point) {
					faces = append(faces, voxelFace{floorPos(point.Sub(p.normal.Mul(0.5))), floorPos(p.normal)})
				}
			}
		}
	}
	return faces
}

// expectSurface checks that polygons cover each face once, in the look of its material.
func expectSurface(t *testing.T, faces map[voxelFace]world.Material, polygons []polygon, lookOf func(world.Material) string) {
	t.Helper()
	covered := map[voxelFace]bool{}
	var area float64
	for _, p := range polygons {
		if p.area() <= 0 {
			t.Fatalf("%+v is flat, or winds against its normal", p)
		}
		area += p.area()
		for _, face := range p.coveredFaces() {
			if faces[face] == world.Air || covered[face] || lookOf(faces[face]) != p.look {
				t.Fatalf("%+v covers %+v, of material %d", p, face, faces[face])
			}
			covered[face] = true
		}
	}
	expectEqual(t, "the count of covered faces", len(covered), len(faces))
	expectEqual(t, "the area", area, float64(len(faces)))
}

// openEdges counts the edges that are not run along as often one way as the other, as each is in a closed surface.
func openEdges(polygons []polygon) int {
	runs := map[[2]mgl64.Vec3]int{}
	for _, p := range polygons {
		for i := range p.corners {
			from, to := p.edge(i)
			runs[[2]mgl64.Vec3{from, to}]++
		}
	}
	open := 0
	for edge, count := range runs {
		if count > runs[[2]mgl64.Vec3{edge[1], edge[0]}] {
			open++
		}
	}
	return open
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
	for _, view := range file.BufferViews {
		expectEqual(t, "the remainder of a view's offset by 4", view.Offset%4, 0)
	}
	return file
}

func (f *glbFile) bytesOf(accessor int) []byte {
	view := f.BufferViews[f.Accessors[accessor].View]
	return f.buffer[view.Offset:][:view.Length]
}

func (f *glbFile) integer(accessor, i int) int {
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

// polygons returns the triangles of a node and of all below it, where they stand in the scene.
func (f *glbFile) polygons(t *testing.T, node int) []polygon {
	t.Helper()
	var all []polygon
	if mesh := f.Nodes[node].Mesh; mesh != nil {
		for _, primitive := range f.Meshes[*mesh].Primitives {
			all = append(all, f.triangles(t, primitive)...)
		}
	}
	for _, child := range f.Nodes[node].Children {
		all = append(all, f.polygons(t, child)...)
	}
	by := f.Nodes[node].Translation
	for _, p := range all {
		for i := range p.corners {
			p.corners[i] = p.corners[i].Add(mgl64.Vec3{float64(by[0]), float64(by[1]), float64(by[2])})
		}
	}
	return all
}

// triangles also checks the bounds that the file states for them.
func (f *glbFile) triangles(t *testing.T, primitive gltfPrimitive) []polygon {
	t.Helper()
	var triangles []polygon
	bounds := emptyBox
	for first := 0; first < f.Accessors[primitive.Indices].Count; first += 3 {
		var p polygon
		for i := range 3 {
			p.corners = append(p.corners, f.vector(primitive.Attributes["POSITION"], f.integer(primitive.Indices, first+i)))
		}
		vertex := f.integer(primitive.Indices, first)
		p.normal = f.vector(primitive.Attributes["NORMAL"], vertex)
		color := f.Materials[primitive.Material].PBR.Color
		for channel := range color {
			color[channel] *= float64(f.integer(primitive.Attributes["COLOR_0"], 4*vertex+channel)) / math.MaxUint16
		}
		red, green, blue := colorful.LinearRgb(color[0], color[1], color[2]).RGB255()
		p.look = fmt.Sprint(opaque(red, green, blue), color[3])
		bounds.includeBox(p.bounds())
		triangles = append(triangles, p)
	}
	positions := f.Accessors[primitive.Attributes["POSITION"]]
	expectEqual(t, "the stated bounds", box{lo: [3]int64(positions.Min), hi: [3]int64(positions.Max)}, bounds)
	return triangles
}

// expectGLBSurface checks a file of one mesh against its model.
func expectGLBSurface(t *testing.T, model *Model, file *glbFile, watertight bool) {
	t.Helper()
	polygons := file.polygons(t, 0)
	lookOf := func(m world.Material) string { return fmt.Sprint(model.Materials[m].Color, model.Materials[m].Opacity) }
	expectSurface(t, exportedFaces(model, watertight), polygons, lookOf)
	if watertight {
		expectEqual(t, "the count of open edges", openEdges(polygons), 0)
	}
}

// parseOBJ also checks that no vertex is written twice, so polygons that meet share their numbers.
func parseOBJ(t *testing.T, text string) []polygon {
	t.Helper()
	var positions, normals []mgl64.Vec3
	written := map[string]bool{}
	var material string
	var polygons []polygon
	for line := range strings.Lines(text) {
		keyword, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch keyword {
		case "v":
			expectEqual(t, "whether a vertex was written before", written[rest], false)
			written[rest] = true
			positions = append(positions, parseVector(t, rest))
		case "vn":
			normals = append(normals, parseVector(t, rest))
		case "usemtl":
			material = rest
		case "f":
			p := polygon{look: material}
			for corner := range strings.FieldsSeq(rest) {
				position, normal, _ := strings.Cut(corner, "//")
				p.corners = append(p.corners, positions[parseNumber(t, position)-1])
				p.normal = normals[parseNumber(t, normal)-1]
			}
			polygons = append(polygons, p)
		}
	}
	return polygons
}

func parseNumber(t *testing.T, text string) int {
	number, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return number
}

func parseVector(t *testing.T, text string) (v mgl64.Vec3) {
	for axis, word := range strings.Fields(text) {
		v[axis] = float64(parseNumber(t, word))
	}
	return v
}
