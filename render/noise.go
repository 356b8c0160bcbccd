package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/internal/pattern"
)

// noiseTextures is the tiling noise that every program may read.
type noiseTextures struct{ plane, volume uint32 }

func (n *noiseTextures) init() {
	const planeEdge, volumeEdge = pattern.PlaneSize, pattern.VolumeSize
	n.plane = newTexture(gl.TEXTURE_2D, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, planeEdge, planeEdge, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Plane()))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	n.volume = newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.R8, volumeEdge, volumeEdge, volumeEdge, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Volume()))
}

func (n *noiseTextures) provide(units *textureUnits) {
	units.provide("uNoise", texture{id: n.plane})
	units.provide("uBillows", texture{id: n.volume})
}

func (n *noiseTextures) free() { release(gl.DeleteTextures, n.plane, n.volume) }
