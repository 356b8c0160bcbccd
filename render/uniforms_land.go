package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// landUniforms is the fourth part of a viewBlock.
type landUniforms struct {
	groundColor     mgl32.Vec3
	occlusionMetres float32
	slopeVoxels     float32
	waterAbove      float32
	_               [2]float32
}

func (b *landUniforms) set(f *draw.Frame) {
	*b = landUniforms{
		groundColor:     f.Light.Ground.RGB(),
		occlusionMetres: f.Light.OcclusionMetres,
		slopeVoxels:     f.Light.SlopeVoxels,
		waterAbove:      f.Fog.WaterAbove,
	}
}
