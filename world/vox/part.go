package vox

import "voxelcade/world"

// maxParts is the most that a scene keeps apart. One with more is exported as a whole.
const maxParts = 1 << 14

// part is a named piece of a scene: a placed model of MagicaVoxel, a matrix of Qubicle, or a region of Litematica.
type part struct {
	name  string
	group *group
	shape *partShape
	// offset moves the shape to its place in the scene.
	offset world.Pos
}

// group is a named set of parts and of other groups. The top of a scene is nil.
type group struct {
	name   string
	parent *group
}

// partShape is the voxels of one or more parts. Only an export needs them apart from the scene's, so they are made then.
type partShape struct {
	// build returns a model whose materials are numbered as the scene's are.
	build func() (*Model, error)
}

// newPart returns a part whose voxels a function sets, measured from the part's offset.
func newPart(name string, offset world.Pos, fill func(*builder) error) part {
	build := func() (*Model, error) {
		voxels := newBuilder(everywhere)
		if err := fill(voxels); err != nil {
			return nil, err
		}
		return voxels.finish("", nil)
	}
	return part{name: name, offset: offset, shape: &partShape{build: build}}
}

// keepParts gives a model its parts, unless a box may have cut through them.
func (m *Model) keepParts(parts []part, options *Options) {
	if options.Box == nil && len(parts) <= maxParts {
		m.parts = parts
	}
}
