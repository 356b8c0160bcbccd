package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// reliefLevel is one mipmap of a relief, as shaders/relief.glsl reads it.
// Each texel has the slope to the right and down, the roughness and the glitter.
type reliefLevel []mgl32.Vec4

// newReliefArray uploads a layer for each texture and one for the placeholder, with all their mipmaps.
func newReliefArray(source *draw.Materials) uint32 {
	layers := make([]reliefLevel, len(source.Textures)+1)
	for i := range layers {
		var relief *draw.Relief
		if i < len(source.Reliefs) {
			relief = source.Reliefs[i]
		}
		layers[i] = newReliefLevel(relief)
	}

	array := newTexture(gl.TEXTURE_2D_ARRAY, gl.NEAREST, gl.NEAREST, gl.REPEAT)
	count := int32(len(layers))
	for level := int32(0); draw.TextureSize>>level > 0; level++ {
		size := int32(draw.TextureSize) >> level
		texels := make([]int8, 0, 4*size*size*count)
		for i, layer := range layers {
			texels = layer.appendBytes(texels)
			layers[i] = layer.halve(int(size))
		}
		gl.TexImage3D(gl.TEXTURE_2D_ARRAY, level, gl.RGBA8_SNORM, size, size, count, 0, gl.RGBA, gl.BYTE, unsafe.Pointer(&texels[0]))
	}
	return array
}

// newReliefLevel returns the finest mipmap of a relief. That of nil is flat and matt.
func newReliefLevel(relief *draw.Relief) reliefLevel {
	level := make(reliefLevel, draw.TextureSize*draw.TextureSize)
	for i := range level {
		if relief == nil {
			level[i] = mgl32.Vec4{0, 0, 1, 0}
			continue
		}
		right, down := relief.Slope(i%draw.TextureSize, i/draw.TextureSize)
		level[i] = mgl32.Vec4{right, down, relief[i].Roughness, relief[i].Glitter}
	}
	return level
}

// appendBytes appends each number as a signed byte, which holds from -1 to 1.
func (l reliefLevel) appendBytes(bytes []int8) []int8 {
	for _, texel := range l {
		for _, number := range texel {
			bytes = append(bytes, int8(127*mgl32.Clamp(number, -1, 1)))
		}
	}
	return bytes
}

// halve makes the next mipmap of a level that has some size. Opposite slopes cancel, so bumps fade with distance.
func (l reliefLevel) halve(size int) reliefLevel {
	halfSize := size / 2
	half := make(reliefLevel, halfSize*halfSize)
	for i := range half {
		upper := 2 * (i/halfSize*size + i%halfSize)
		lower := upper + size
		half[i] = l[upper].Add(l[upper+1]).Add(l[lower]).Add(l[lower+1]).Mul(0.25)
	}
	return half
}
