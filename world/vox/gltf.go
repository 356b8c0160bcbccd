package vox

import "slices"

// These are the parts of glTF 2.0's JSON that an export uses.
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

// glTF uses OpenGL's constants for kinds of number and of buffer.
const (
	glUnsignedShort      = 5123
	glUnsignedInt        = 5125
	glFloat              = 5126
	glArrayBuffer        = 34962
	glElementArrayBuffer = 34963
)

// describeGLTF lays out one primitive for each material: its positions, its normals and then its indices.
func (s *surface) describeGLTF() *gltf {
	g := &gltf{Asset: gltfAsset{Version: "2.0", Generator: "Voxelcade"}}
	g.Nodes[0].Name = s.model.Name
	g.Meshes[0].Name = s.model.Name
	for index, quads := range s.usedMaterials() {
		lo, hi := s.bounds(quads)
		positions := g.addVectors(len(quads), lo[:], hi[:])
		normals := g.addVectors(len(quads), nil, nil)
		indices := g.addIndices(len(quads))
		material := g.addMaterial(materialName(index), &s.model.Materials[index])
		g.Meshes[0].Primitives = append(g.Meshes[0].Primitives, gltfPrimitive{
			Attributes: map[string]int{"POSITION": positions, "NORMAL": normals},
			Indices:    indices,
			Material:   material,
		})
	}
	return g
}

// addVectors adds an accessor with a vector for each corner of some quads, and returns its number. The bounds may be nil.
func (g *gltf) addVectors(quads int, lo, hi []int32) int {
	accessor := gltfAccessor{Component: glFloat, Count: quadCorners * quads, Type: "VEC3", Min: lo, Max: hi}
	return g.addAccessor(accessor, 3*wordBytes, glArrayBuffer)
}

// addIndices adds an accessor for the triangles of some quads, and returns its number.
func (g *gltf) addIndices(quads int) int {
	accessor := gltfAccessor{Count: len(quadTriangles) * quads, Type: "SCALAR"}
	if fitsShortIndices(quads) {
		accessor.Component = glUnsignedShort
		return g.addAccessor(accessor, 2, glElementArrayBuffer)
	}
	accessor.Component = glUnsignedInt
	return g.addAccessor(accessor, wordBytes, glElementArrayBuffer)
}

// addAccessor adds an accessor with a view of its own at the end of the buffer, and returns its number.
func (g *gltf) addAccessor(accessor gltfAccessor, bytesEach int64, target int) int {
	buffer := &g.Buffers[0]
	view := gltfView{Offset: buffer.Length, Length: int64(accessor.Count) * bytesEach, Target: target}
	buffer.Length += view.Length
	accessor.View = len(g.BufferViews)
	g.BufferViews = append(g.BufferViews, view)
	g.Accessors = append(g.Accessors, accessor)
	return len(g.Accessors) - 1
}

// addMaterial adds a material and returns its number. Its colours are linear light, as glTF takes them.
func (g *gltf) addMaterial(name string, m *Material) int {
	red, green, blue := m.srgb().LinearRgb()
	// The core format stops at an emission of 1, and leaves the rest to an extension.
	emission := min(m.Emission, 1)
	material := gltfMaterial{
		Name:       name,
		PBR:        gltfPBR{Color: [4]float64{red, green, blue, m.Opacity}, Metallic: m.Metal, Roughness: m.Roughness},
		Emissive:   [3]float64{red * emission, green * emission, blue * emission},
		Extensions: map[string]map[string]float64{},
	}
	if m.Glass() {
		// Glass is blended, which every viewer can draw.
		material.AlphaMode = "BLEND"
		g.useExtension(&material, "KHR_materials_ior", "ior", m.Refraction)
	}
	if m.Emission > 1 && material.Emissive != [3]float64{} {
		g.useExtension(&material, "KHR_materials_emissive_strength", "emissiveStrength", m.Emission)
	}
	g.Materials = append(g.Materials, material)
	return len(g.Materials) - 1
}

func (g *gltf) useExtension(material *gltfMaterial, extension, key string, value float64) {
	material.Extensions[extension] = map[string]float64{key: value}
	if !slices.Contains(g.ExtensionsUsed, extension) {
		g.ExtensionsUsed = append(g.ExtensionsUsed, extension)
	}
}
