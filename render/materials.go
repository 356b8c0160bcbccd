package render

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// lookRows is one material as shaders/looks.glsl reads it.
type lookRows [4]mgl32.Vec4

// looksInBlock is how many looks fit the 16 KB that a uniform block is sure of. The built-in shaders read every
// look from a buffer texture. The Materials block holds these first ones for the shader packs that read uLooks.
const looksInBlock = 256

// materialTables holds every draw.Materials that frames use.
type materialTables struct {
	resident gpuCache[*draw.Materials, *materialTable]
	sets     materialSets
	// smooth chooses between the two filters of block textures.
	smooth                    bool
	crispFilter, smoothFilter uint32
}

func (m *materialTables) init(anisotropic bool) {
	const maxAnisotropy = 8
	m.resident = newGPUCache(lingerFrames, newMaterialTable)
	m.crispFilter = newFilter(gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST)
	m.smoothFilter = newFilter(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
	if anisotropic {
		gl.SamplerParameterf(m.smoothFilter, gl.TEXTURE_MAX_ANISOTROPY, maxAnisotropy)
	}
}

func (m *materialTables) free() {
	m.resident.free()
	m.sets.free()
	release(gl.DeleteSamplers, m.crispFilter, m.smoothFilter)
}

// upload fails if the driver cannot hold one of the tables.
func (m *materialTables) upload(frames []*draw.Frame, frameNumber uint64) (err error) {
	require := func(source *draw.Materials) {
		m.sets.require(source, frameNumber)
		if table := m.resident.require(source, frameNumber); table.err != nil {
			err = table.err
		}
	}
	for _, f := range frames {
		for i := range f.Volumes {
			require(f.Volumes[i].Materials)
		}
		if f.Canvas.Materials != nil {
			require(f.Canvas.Materials)
		}
	}
	m.resident.expire(frameNumber)
	m.sets.require(noMaterials, frameNumber)
	m.sets.resident.expire(frameNumber)
	return err
}

// provide makes some materials the ones that shaders read.
func (m *materialTables) provide(source *draw.Materials, units *textureUnits) {
	table := m.resident.get(source)
	gl.BindBufferRange(gl.UNIFORM_BUFFER, materialsBinding, table.lookBuffer, 0, int(uniformBlocks[materialsBinding].bytes))
	m.sets.provide(source, units)
	units.provide("uLookTable", texture{id: table.lookTexture})
	filter := m.crispFilter
	if m.smooth {
		filter = m.smoothFilter
	}
	units.provide("uTextures", texture{id: table.textureArray, filter: filter})
	// The quick pipeline has no use for reliefs, so they wait for the full one.
	if m.smooth && table.textureArray != 0 && table.reliefArray == 0 {
		table.reliefArray = newReliefArray(source)
	}
	units.provide("uReliefs", texture{id: table.reliefArray, filter: filter})
}

// materialTable is a draw.Materials on the GPU.
type materialTable struct {
	lookBuffer, lookTexture uint32
	// These are 0 if there are no textures.
	textureArray, reliefArray uint32
	// err is set if the driver cannot hold that many looks or textures.
	err error
}

func newMaterialTable(source *draw.Materials) *materialTable {
	t := &materialTable{lookBuffer: generate(gl.GenBuffers), err: checkMaterialsFit(source)}
	fillBuffer(gl.TEXTURE_BUFFER, t.lookBuffer, packLooks(source), gl.STATIC_DRAW)
	t.lookTexture = newBufferTexture(gl.RGBA32F, t.lookBuffer)
	if t.err == nil && len(source.Textures) > 0 {
		t.textureArray = newTextureArray(append(slices.Clone(source.Textures), draw.PlaceholderTexture()))
	}
	return t
}

func (t *materialTable) free() {
	release(gl.DeleteTextures, t.lookTexture, t.textureArray, t.reliefArray)
	release(gl.DeleteBuffers, t.lookBuffer)
}

func checkMaterialsFit(source *draw.Materials) error {
	// The placeholder takes one look and one layer.
	maxLooks := driverInteger(gl.MAX_TEXTURE_BUFFER_SIZE)/len(lookRows{}) - 1
	maxTextures := driverInteger(gl.MAX_ARRAY_TEXTURE_LAYERS) - 1
	if len(source.Looks) > maxLooks {
		return tooManyError("kinds of block", len(source.Looks), maxLooks)
	}
	if len(source.Textures) > maxTextures {
		return tooManyError("block textures", len(source.Textures), maxTextures)
	}
	return nil
}

func tooManyError(things string, count, room int) error {
	return fmt.Errorf("there are %d %s, and this graphics driver has room for %d; leave some blocks out", count, things, room)
}

// packLooks returns at least looksInBlock looks. The last is a placeholder's, which a shader takes for any material beyond.
func packLooks(source *draw.Materials) []lookRows {
	looks := make([]lookRows, max(len(source.Looks)+1, looksInBlock))
	for i := range looks {
		look := source.PlaceholderLook()
		if i < len(source.Looks) {
			look = source.Looks[i]
		}
		for side, mean := range look.Colors {
			looks[i][side] = mean.RGB().Vec4(float32(look.Layers[side]))
		}
		looks[i][3] = mgl32.Vec4{float32(look.Surface), look.Glow, look.Variety, look.RoughnessOrUsual()}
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

// halve makes the next mipmap of a square texture.
func halve(source *image.NRGBA) *image.NRGBA {
	size := source.Rect.Dx() / 2
	half := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			half.SetNRGBA(x, y, meanOfFour(source, 2*x, 2*y))
		}
	}
	return half
}

// meanOfFour averages a square of texels. It averages light rather than sRGB values, and
// gives clear texels almost no say in the colour.
func meanOfFour(source *image.NRGBA, left, top int) color.NRGBA {
	var red, green, blue, totalWeight float32
	for corner := range 4 {
		texel := source.NRGBAAt(left+corner&1, top+corner>>1)
		weight := float32(texel.A) + 1
		red += draw.Linear(texel.R) * weight
		green += draw.Linear(texel.G) * weight
		blue += draw.Linear(texel.B) * weight
		totalWeight += weight
	}
	return color.NRGBA{
		R: draw.SRGB(red / totalWeight),
		G: draw.SRGB(green / totalWeight),
		B: draw.SRGB(blue / totalWeight),
		A: uint8(totalWeight/4 - 0.5),
	}
}
