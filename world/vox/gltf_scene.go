package vox

import (
	"cmp"
	"fmt"
	"image/color"

	"voxelcade/world"
)

// gltfScene makes the nodes, meshes and materials of a glTF export.
type gltfScene struct {
	model       *Model
	options     ExportOptions
	maker       *surfaceMaker
	description *gltf
	primitives  []*primitive

	// kinds holds each kind of surface. The maps give the numbers of what has been added to the description.
	kinds         []Material
	kindMaterials map[int]int
	groupNodes    map[*group]int
	shapeMeshes   map[*partShape]*int
}

// rootNode holds all the others.
const rootNode = 0

func newGLTFScene(model *Model, options ExportOptions) *gltfScene {
	s := &gltfScene{
		model:   model,
		options: options,
		description: &gltf{
			Asset: gltfAsset{Version: "2.0", Generator: "Voxelcade"},
			Nodes: []gltfNode{rootNode: {Name: model.Name}},
		},
		kindMaterials: map[int]int{},
		groupNodes:    map[*group]int{nil: rootNode},
		shapeMeshes:   map[*partShape]*int{},
	}
	numbers := map[Material]int{}
	kindOf := make([]int, len(model.Materials))
	for i := range model.Materials {
		kind := model.Materials[i].kindOfSurface()
		if _, listed := numbers[kind]; !listed {
			numbers[kind] = len(s.kinds)
			s.kinds = append(s.kinds, kind)
		}
		kindOf[i] = numbers[kind]
	}
	s.maker = newSurfaceMaker(model, options, func(material world.Material) int { return kindOf[material] })
	return s
}

// kindOfSurface returns what a material shares with others whose vertices may
// carry their colours. A vertex cannot colour the light that is given off, so a light keeps its own.
func (m *Material) kindOfSurface() Material {
	kind := *m
	kind.Block = BlockLook{}
	if m.Emission == 0 {
		kind.Color = color.RGBA{R: 255, G: 255, B: 255, A: 255}
	}
	return kind
}

func (m *Material) kindName() string {
	switch {
	case m.Emission > 0:
		return "light"
	case m.Glass():
		return "glass"
	case m.Metal > 0:
		return "metal"
	}
	return "matte"
}

func (s *gltfScene) addModel() error {
	parts := s.model.parts
	shift := s.model.exportShift(s.options)
	if len(parts) > 1 && !s.options.Merge {
		return s.addParts(shift)
	}
	name := s.model.Name
	if len(parts) == 1 {
		name = cmp.Or(parts[0].name, name)
	}
	mesh, err := s.addMesh(name, s.model, shift)
	s.description.Nodes[rootNode] = gltfNode{Name: name, Mesh: mesh}
	return err
}

// addParts gives each part a node at its pivot. A part is whole, even where it touches or overlaps another.
func (s *gltfScene) addParts(shift world.Pos) error {
	for i, part := range s.model.parts {
		name := cmp.Or(part.name, fmt.Sprint("part ", i+1))
		mesh, added := s.shapeMeshes[part.shape]
		if !added {
			voxels, err := part.shape.build()
			if err != nil {
				return err
			}
			mesh, err = s.addMesh(name, voxels, world.Pos{})
			if err != nil {
				return err
			}
			s.shapeMeshes[part.shape] = mesh
		}
		if mesh != nil {
			s.addNode(part.group, gltfNode{Name: name, Mesh: mesh, Translation: axesOf(part.offset.Add(shift))})
		}
	}
	return nil
}

// addNode adds a node to a group, and first the group's own if it has none yet. It returns the node's number.
func (s *gltfScene) addNode(in *group, node gltfNode) int {
	parent, added := s.groupNodes[in]
	if !added {
		parent = s.addNode(in.parent, gltfNode{Name: in.name})
		s.groupNodes[in] = parent
	}
	number := len(s.description.Nodes)
	s.description.Nodes = append(s.description.Nodes, node)
	s.description.Nodes[parent].Children = append(s.description.Nodes[parent].Children, number)
	return number
}

// addMesh returns the number of the new mesh, or nil if there are no voxels.
func (s *gltfScene) addMesh(name string, voxels *Model, shift world.Pos) (*int, error) {
	surface, err := s.maker.surfaceOf(voxels, shift)
	if err != nil || len(surface.batches) == 0 {
		return nil, err
	}
	mesh := gltfMesh{Name: name}
	for kind, quads := range surface.sortedBatches() {
		p := newPrimitive(surface, quads)
		s.primitives = append(s.primitives, p)
		mesh.Primitives = append(mesh.Primitives, s.description.addPrimitive(p, s.materialOf(kind)))
	}
	s.description.Meshes = append(s.description.Meshes, mesh)
	return new(len(s.description.Meshes) - 1), nil
}

func (s *gltfScene) materialOf(kind int) int {
	if _, added := s.kindMaterials[kind]; !added {
		name := fmt.Sprint(s.kinds[kind].kindName(), "_", len(s.kindMaterials)+1)
		s.kindMaterials[kind] = s.description.addMaterial(name, &s.kinds[kind])
	}
	return s.kindMaterials[kind]
}
