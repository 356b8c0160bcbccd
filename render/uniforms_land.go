package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// landBlock is the Land block of shaders/land.glsl, which says what each part means.
type landBlock struct {
	groundColor     mgl32.Vec3
	occlusionMetres float32
	slopeVoxels     float32
	_               [3]float32
}

func (b *landBlock) set(light *draw.Light) {
	*b = landBlock{groundColor: light.Ground.RGB(), occlusionMetres: light.OcclusionMetres, slopeVoxels: light.SlopeVoxels}
}
