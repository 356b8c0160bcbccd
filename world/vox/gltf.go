package vox

import "slices"

// These are the parts of glTF 2.0's JSON that an export uses.
type (
	gltf struct {
		Asset          gltfAsset      `json:"asset"`
		ExtensionsUsed []string       `json:"extensionsUsed,omitempty"`
		Scene          int            `json:"scene"`
		Scenes         [1]gltfRoots   `json:"scenes"`
		Nodes          []gltfNode     `json:"nodes"`
		Meshes         []gltfMesh     `json:"meshes"`
		Materials      []gltfMaterial `json:"materials"`
		Accessors      []gltfAccessor `json:"accessors"`
		BufferViews    []gltfView     `json:"bufferViews"`
		Buffers        [1]gltfBuffer  `json:"buffers"`
	}
	gltfAsset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
	}
	gltfRoots struct {
		Nodes [1]int `json:"nodes"`
	}
	gltfNode struct {
		Name        string   `json:"name"`
		Mesh        *int     `json:"mesh,omitempty"`
		Translation [3]int64 `json:"translation,omitzero"`
		Children    []int    `json:"children,omitempty"`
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
		View       int     `json:"bufferView"`
		Component  int     `json:"componentType"`
		Normalized bool    `json:"normalized,omitempty"`
		Count      int     `json:"count"`
		Type       string  `json:"type"`
		Min        []int64 `json:"min,omitempty"`
		Max        []int64 `json:"max,omitempty"`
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

// addPrimitive lays out its positions, its normals, its colours and then its indices.
func (g *gltf) addPrimitive(p *primitive, material int) gltfPrimitive {
	const vectorBytes, colorBytes = 3 * wordBytes, 4 * 2
	normals := gltfAccessor{Component: glFloat, Count: p.vertices, Type: "VEC3"}
	positions := normals
	positions.Min = p.bounds.lo[:]
	positions.Max = p.bounds.hi[:]
	colors := gltfAccessor{Component: glUnsignedShort, Normalized: true, Count: p.vertices, Type: "VEC4"}
	indices := gltfAccessor{Component: glUnsignedShort, Count: 3 * p.triangles, Type: "SCALAR"}
	if p.indexBytes() == wordBytes {
		indices.Component = glUnsignedInt
	}

	described := gltfPrimitive{Attributes: map[string]int{}, Material: material}
	described.Attributes["POSITION"] = g.addAccessor(positions, vectorBytes, glArrayBuffer)
	described.Attributes["NORMAL"] = g.addAccessor(normals, vectorBytes, glArrayBuffer)
	described.Attributes["COLOR_0"] = g.addAccessor(colors, colorBytes, glArrayBuffer)
	described.Indices = g.addAccessor(indices, int64(p.indexBytes()), glElementArrayBuffer)
	return described
}

// addAccessor adds an accessor with a view of its own at the end of the buffer, and returns its number.
func (g *gltf) addAccessor(accessor gltfAccessor, bytesEach int64, target int) int {
	buffer := &g.Buffers[0]
	view := gltfView{Offset: buffer.Length, Length: int64(accessor.Count) * bytesEach, Target: target}
	buffer.Length += view.Length + paddingAfter(view.Length)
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
