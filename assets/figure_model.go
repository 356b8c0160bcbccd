package assets

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// A mesher takes megabytes, so figures share the idle ones.
var idleMeshers = sync.Pool{New: func() any { return mesh.New() }}

// To the mesher, every colour of a figure is a plain cube.
var figurePalette = world.OpaquePalette()

// Model returns the figure's greedy mesh as a model, one unit to a voxel, so that it can be instanced.
// It leaves out the faces of a colour with no alpha.
func (f *Figure) Model(colors []draw.Color) *draw.Model {
	f.meshOnce.Do(f.makeMesh)
	model := new(draw.Model)
	for _, part := range f.meshParts {
		for i := range part.Len() {
			quad := part.Quad(i)
			color := colors[quad.Material()]
			if color.A == 0 {
				continue
			}
			lo, hi := f.quadCorners(part.Key, quad)
			model.AddFace(lo, hi, quad.Face(), color)
		}
	}
	return model
}

func (f *Figure) makeMesh() {
	if len(f.Boxes) == 0 {
		return
	}
	voxels := f.rasterise()
	grid := world.NewGridFromBytes(figurePalette, voxels.size(0), voxels.size(1), voxels.size(2), voxels.materials)
	mesher := idleMeshers.Get().(*mesh.Mesher)
	defer idleMeshers.Put(mesher)
	f.meshOrigin = voxels.lo
	f.meshParts = mesher.Pieces(grid, figurePalette, mesh.Options{})
}

// quadCorners returns where a quad of one chunk of the mesh lies in the figure.
func (f *Figure) quadCorners(chunk world.Key, quad mesh.Quad) (lo, hi mgl32.Vec3) {
	// Each quad grows by this share of a voxel, so that nothing sparkles through where two meet.
	const overlap = 0.004
	chunkOrigin := chunk.Origin()
	loInChunk, hiInChunk := quad.Box()
	for axis, chunkStart := range [3]int64{chunkOrigin.X, chunkOrigin.Y, chunkOrigin.Z} {
		start := float32(int(chunkStart) + f.meshOrigin[axis])
		lo[axis] = start + float32(loInChunk[axis])
		hi[axis] = start + float32(hiInChunk[axis])
		if axis != quad.Face().Axis() {
			lo[axis] -= overlap
			hi[axis] += overlap
		}
	}
	return lo, hi
}
