package render

import (
	"fmt"
	"image"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// lookRows is one material as shaders/materials.glsl reads it.
type lookRows [4]mgl32.Vec4

// looksInBlock is how many looks fit the 16 KB that a uniform block is sure of. The built-in shaders read every
// look from a buffer texture. The Materials block holds these first ones for the shader packs that read uLooks.
const looksInBlock = 256

// materials is a draw.Materials on the GPU.
type materials struct {
	lookBuffer uint32
	lookTable  uint32 // It is a buffer texture over lookBuffer.
	array      uint32 // It is 0 if there are no textures.
	seen       uint64
}

// upload fails if the driver cannot hold that many looks or textures. The materials can be bound even then.
func (m *materials) upload(source *draw.Materials) error {
	looks := packLooks(source)
	m.lookBuffer = generate(gl.GenBuffers)
	gl.BindBuffer(gl.TEXTURE_BUFFER, m.lookBuffer)
	gl.BufferData(gl.TEXTURE_BUFFER, len(looks)*int(unsafe.Sizeof(looks[0])), unsafe.Pointer(&looks[0]), gl.STATIC_DRAW)
	m.lookTable = generate(gl.GenTextures)
	bindTexture(unitScratch, gl.TEXTURE_BUFFER, m.lookTable)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, m.lookBuffer)

	var maxTexels, maxLayers int32
	gl.GetIntegerv(gl.MAX_TEXTURE_BUFFER_SIZE, &maxTexels)
	gl.GetIntegerv(gl.MAX_ARRAY_TEXTURE_LAYERS, &maxLayers)
	// The placeholder takes one look and one layer.
	if room := int(maxTexels)/len(lookRows{}) - 1; len(source.Looks) > room {
		return tooManyError("kinds of block", len(source.Looks), room)
	}
	if room := int(maxLayers) - 1; len(source.Textures) > room {
		return tooManyError("block textures", len(source.Textures), room)
	}
	if len(source.Textures) > 0 {
		m.array = newTextureArray(append(slices.Clone(source.Textures), draw.PlaceholderTexture()))
	}
	return nil
}

func tooManyError(things string, count, room int) error {
	return fmt.Errorf("there are %d %s, and this graphics driver has room for %d; leave some blocks out", count, things, room)
}

func (m *materials) bind() {
	gl.BindBufferRange(gl.UNIFORM_BUFFER, blockMaterials, m.lookBuffer, 0, int(blockSizes[blockMaterials]))
	bindTexture(unitLookTable, gl.TEXTURE_BUFFER, m.lookTable)
	if m.array != 0 {
		bindTexture(unitTextures, gl.TEXTURE_2D_ARRAY, m.array)
	}
}

func (m *materials) free() {
	release(gl.DeleteTextures, m.lookTable, m.array)
	release(gl.DeleteBuffers, m.lookBuffer)
}

// packLooks returns at least looksInBlock looks. The last is a placeholder's, which a shader takes for any material beyond.
func packLooks(source *draw.Materials) []lookRows {
	looks := make([]lookRows, max(len(source.Looks)+1, looksInBlock))
	for i := range looks {
		look := source.PlaceholderLook()
		if i < len(source.Looks) {
			look = source.Looks[i]
		}
		for side, color := range look.Colors {
			looks[i][side] = color.RGB().Vec4(float32(look.Layers[side]))
		}
		looks[i][3] = mgl32.Vec4{float32(look.Surface), look.Glow, look.Variety}
	}
	return looks
}

// newTextureArray uploads block textures with all their mipmaps.
func newTextureArray(layers []*image.NRGBA) uint32 {
	array := newTexture(gl.TEXTURE_2D_ARRAY, gl.NEAREST, gl.NEAREST, gl.REPEAT)
	count := int32(len(layers))
	for level := int32(0); draw.TextureSize>>level > 0; level++ {
		var texels []byte
		halves := make([]*image.NRGBA, count)
		for i, layer := range layers {
			texels = append(texels, layer.Pix...)
			halves[i] = halve(layer)
		}
		size := int32(draw.TextureSize) >> level
		gl.TexImage3D(gl.TEXTURE_2D_ARRAY, level, gl.RGBA8, size, size, count, 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[0]))
		layers = halves
	}
	return array
}

// halve makes the next mipmap, averaging light rather than sRGB values and
// giving clear texels almost no say in the colour.
func halve(src *image.NRGBA) *image.NRGBA {
	size := src.Rect.Dx() / 2
	dst := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		var sum [3]float32
		var weight float32
		for k := range 4 {
			texel := src.Pix[src.PixOffset(i%size*2+k&1, i/size*2+k>>1):]
			w := float32(texel[3]) + 1
			for c := range sum {
				sum[c] += draw.Linear(texel[c]) * w
			}
			weight += w
		}
		for c, v := range sum {
			dst.Pix[4*i+c] = draw.SRGB(v / weight)
		}
		dst.Pix[4*i+3] = uint8(weight/4 - 0.5)
	}
	return dst
}
