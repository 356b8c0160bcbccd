package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/internal/pattern"
)

// noiseTextures is the tiling noise that every program may read.
type noiseTextures struct{ plane, volume, waves uint32 }

func (n *noiseTextures) init() {
	const volumeEdge = pattern.VolumeSize
	n.plane = newNoisePlane(pattern.Plane())
	n.waves = newNoisePlane(pattern.Waves())
	n.volume = newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.R8, volumeEdge, volumeEdge, volumeEdge, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Volume()))
}

func newNoisePlane(texels []byte) uint32 {
	const edge = pattern.PlaneSize
	plane := newTexture(gl.TEXTURE_2D, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, edge, edge, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(texels))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	return plane
}

func (n *noiseTextures) provide(units *textureUnits) {
	units.provide("uWaves", texture{id: n.waves})
	units.provide("uNoise", texture{id: n.plane})
	units.provide("uBillows", texture{id: n.volume})
}

func (n *noiseTextures) free() { release(gl.DeleteTextures, n.plane, n.volume, n.waves) }
