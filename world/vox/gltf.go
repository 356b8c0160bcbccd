package vox

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
)

// The parts of glTF 2.0 that an export uses.
type (
	gltf struct {
		Asset          gltfAsset      `json:"asset"`
		ExtensionsUsed []string       `json:"extensionsUsed,omitempty"`
		Scene          int            `json:"scene"`
		Scenes         [1]gltfScene   `json:"scenes"`
		Nodes          [1]gltfNode    `json:"nodes"`
		Meshes         [1]gltfMesh    `json:"meshes"`
		Materials      []gltfMaterial `json:"materials"`
		Accessors      []gltfAccessor `json:"accessors"`
		BufferViews    []gltfView     `json:"bufferViews"`
		Buffers        [1]gltfBuffer  `json:"buffers"`
	}
	gltfAsset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
	}
	gltfScene struct {
		Nodes [1]int `json:"nodes"`
	}
	gltfNode struct {
		Name string `json:"name"`
		Mesh int    `json:"mesh"`
	}
	gltfMesh struct {
		Name       string          `json:"name"`
		Primitives []gltfPrimitive `json:"primitives"`
	}
	gltfPrimitive struct {
		Attributes map[string]int `json:"attributes"`
		Indices    int            `json:"indices"`
		Material   int            `json:"material"`
	}
	gltfMaterial struct {
		Name       string                        `json:"name"`
		PBR        gltfPBR                       `json:"pbrMetallicRoughness"`
		AlphaMode  string                        `json:"alphaMode,omitempty"`
		Emissive   [3]float64                    `json:"emissiveFactor,omitzero"`
		Extensions map[string]map[string]float64 `json:"extensions,omitempty"`
	}
	gltfPBR struct {
		Color     [4]float64 `json:"baseColorFactor"`
		Metallic  float64    `json:"metallicFactor"`
		Roughness float64    `json:"roughnessFactor"`
	}
	gltfAccessor struct {
		View      int     `json:"bufferView"`
		Component int     `json:"componentType"`
		Count     int     `json:"count"`
		Type      string  `json:"type"`
		Min       []int32 `json:"min,omitempty"`
		Max       []int32 `json:"max,omitempty"`
	}
	gltfView struct {
		Buffer int   `json:"buffer"`
		Offset int64 `json:"byteOffset"`
		Length int64 `json:"byteLength"`
		Target int   `json:"target"`
	}
	gltfBuffer struct {
		Length int64 `json:"byteLength"`
	}
)

// OpenGL's names for kinds of number and of buffer.
const (
	glUnsignedShort, glUnsignedInt, glFloat = 5123, 5125, 5126
	glArrayBuffer, glElementArrayBuffer     = 34962, 34963
)

// quadTriangles cuts a quad in two.
var quadTriangles = [...]uint32{0, 1, 2, 0, 2, 3}

// shortIndices reports whether 16 bits number the corners of some quads. The highest such number is reserved.
func shortIndices(quads int) bool { return 4*quads <= math.MaxUint16 }

// describe lays out one primitive for each material: its positions, its normals and then its indices.
func (s *surface) describe() *gltf {
	g := &gltf{Asset: gltfAsset{"2.0", "Voxelcade"}}
	g.Nodes[0].Name, g.Meshes[0].Name = s.Name, s.Name
	add := func(a gltfAccessor, bytesEach int64, target int) int {
		a.View = len(g.BufferViews)
		view := gltfView{Offset: g.Buffers[0].Length, Length: int64(a.Count) * bytesEach, Target: target}
		g.Accessors = append(g.Accessors, a)
		g.BufferViews = append(g.BufferViews, view)
		g.Buffers[0].Length += view.Length
		return len(g.Accessors) - 1
	}
	for material, patches := range s.used() {
		normals := gltfAccessor{Component: glFloat, Count: 4 * len(patches), Type: "VEC3"}
		positions := normals
		positions.Min, positions.Max = s.bounds(patches)
		indices := gltfAccessor{Component: glUnsignedInt, Count: len(quadTriangles) * len(patches), Type: "SCALAR"}
		indexBytes := int64(4)
		if shortIndices(len(patches)) {
			indices.Component = glUnsignedShort
			indexBytes = 2
		}
		p := gltfPrimitive{Attributes: map[string]int{}, Material: len(g.Materials)}
		p.Attributes["POSITION"] = add(positions, 12, glArrayBuffer)
		p.Attributes["NORMAL"] = add(normals, 12, glArrayBuffer)
		p.Indices = add(indices, indexBytes, glElementArrayBuffer)
		g.Meshes[0].Primitives = append(g.Meshes[0].Primitives, p)
		g.addMaterial(materialName(material), &s.Materials[material])
	}
	return g
}

func (s *surface) bounds(patches []patch) (least, most []int32) {
	lo := s.corners(patches[0])[0]
	hi := lo
	for _, p := range patches {
		corners := s.corners(p)
		for a := range 3 {
			lo[a] = min(lo[a], corners[0][a])
			hi[a] = max(hi[a], corners[2][a])
		}
	}
	return lo[:], hi[:]
}

// addMaterial adds a material, whose colours glTF takes as linear light. Glass is blended, which every viewer can draw.
func (g *gltf) addMaterial(name string, m *Material) {
	red, green, blue := m.srgb().LinearRgb()
	out := gltfMaterial{Name: name, PBR: gltfPBR{[4]float64{red, green, blue, m.Opacity}, m.Metal, m.Roughness}, Extensions: map[string]map[string]float64{}}
	extend := func(extension, key string, value float64) {
		out.Extensions[extension] = map[string]float64{key: value}
		if !slices.Contains(g.ExtensionsUsed, extension) {
			g.ExtensionsUsed = append(g.ExtensionsUsed, extension)
		}
	}
	if m.Glass() {
		out.AlphaMode = "BLEND"
		extend("KHR_materials_ior", "ior", m.Refraction)
	}
	share := min(m.Emission, 1)
	out.Emissive = [3]float64{red * share, green * share, blue * share}
	if m.Emission > 1 && out.Emissive != [3]float64{} {
		extend("KHR_materials_emissive_strength", "emissiveStrength", m.Emission)
	}
	g.Materials = append(g.Materials, out)
}

// writeGLB writes binary glTF: a header, the description and the buffer.
func (s *surface) writeGLB(w *bufio.Writer) {
	const version, headers = 2, 12 + 8 + 8
	g := s.describe()
	text, err := json.Marshal(g)
	if err != nil {
		panic(err) // it is plain data, and every number is finite
	}
	for len(text)%4 != 0 {
		text = append(text, ' ')
	}
	textBytes := uint32(len(text))
	bufferBytes := uint32(g.Buffers[0].Length)
	put(w, append(appendWords([]byte("glTF"), version, headers+textBytes+bufferBytes, textBytes), "JSON"...))
	put(w, append(appendWords(text, bufferBytes), "BIN\x00"...))
	for _, patches := range s.used() {
		for _, appendQuad := range [...]func([]byte, []patch, int) []byte{s.appendPositions, appendNormals, appendIndices} {
			for i := range patches {
				if !put(w, appendQuad(w.AvailableBuffer(), patches, i)) {
					return
				}
			}
		}
	}
}

func appendVector[N int32 | int64](b []byte, x, y, z N) []byte {
	return appendWords(b, math.Float32bits(float32(x)), math.Float32bits(float32(y)), math.Float32bits(float32(z)))
}

func (s *surface) appendPositions(b []byte, patches []patch, i int) []byte {
	for _, c := range s.corners(patches[i]) {
		b = appendVector(b, c[0], c[1], c[2])
	}
	return b
}

func appendNormals(b []byte, patches []patch, i int) []byte {
	n := patches[i].face.Normal()
	for range 4 {
		b = appendVector(b, n.X, n.Y, n.Z)
	}
	return b
}

func appendIndices(b []byte, patches []patch, i int) []byte {
	for _, corner := range quadTriangles {
		if index := 4*uint32(i) + corner; shortIndices(len(patches)) {
			b = binary.LittleEndian.AppendUint16(b, uint16(index))
		} else {
			b = appendWords(b, index)
		}
	}
	return b
}
