package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/render/internal/pattern"
)

// materials is a draw.Materials on the GPU.
type materials struct {
	looks, array uint32
	seen         uint64
}

func (m *materials) free() {
	release(gl.DeleteBuffers, m.looks)
	release(gl.DeleteTextures, m.array)
}

// textures holds the tables of materials, and the noise that every scene shares.
type textures struct {
	resident       map[*draw.Materials]*materials
	noise, billows uint32
	crisp, smooth  uint32 // samplers for block textures
}

func (ts *textures) init(anisotropic bool) {
	ts.resident = map[*draw.Materials]*materials{}
	ts.noise = newTexture(gl.TEXTURE_2D, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, pattern.PlaneSize, pattern.PlaneSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Plane()))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	ts.billows = newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	const n = pattern.VolumeSize
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.R8, n, n, n, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(pattern.Volume()))
	bindTexture(unitNoise, gl.TEXTURE_2D, ts.noise)
	bindTexture(unitBillows, gl.TEXTURE_3D, ts.billows)

	sampler := func(minify, magnify int32) uint32 {
		id := generate(gl.GenSamplers)
		gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, minify)
		gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, magnify)
		return id
	}
	ts.crisp, ts.smooth = sampler(gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST), sampler(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
	if anisotropic {
		gl.SamplerParameterf(ts.smooth, gl.TEXTURE_MAX_ANISOTROPY, 8)
	}
}

func (ts *textures) free() {
	for _, m := range ts.resident {
		m.free()
	}
	release(gl.DeleteTextures, ts.noise, ts.billows)
	release(gl.DeleteSamplers, ts.crisp, ts.smooth)
}

// filter chooses how block textures are sampled.
func (ts *textures) filter(smooth bool) {
	gl.BindSampler(unitTextures, ts.crisp)
	if smooth {
		gl.BindSampler(unitTextures, ts.smooth)
	}
}

func (ts *textures) bind(source *draw.Materials) {
	m := ts.resident[source]
	gl.BindBufferBase(gl.UNIFORM_BUFFER, blockMaterials, m.looks)
	if m.array != 0 {
		bindTexture(unitTextures, gl.TEXTURE_2D_ARRAY, m.array)
	}
}

func (ts *textures) upload(frames []*draw.Frame, frame uint64) {
	keep := func(source *draw.Materials) {
		if ts.resident[source] == nil {
			ts.resident[source] = newMaterials(source)
		}
		ts.resident[source].seen = frame
	}
	for _, f := range frames {
		for i := range f.Volumes {
			keep(f.Volumes[i].Materials)
		}
		if f.Canvas.Materials != nil {
			keep(f.Canvas.Materials)
		}
	}
	for source, m := range ts.resident {
		if m.seen+lingerFrames < frame {
			m.free()
			delete(ts.resident, source)
		}
	}
}

func newMaterials(source *draw.Materials) *materials {
	m := &materials{looks: generate(gl.GenBuffers)}
	rows := make([]mgl32.Vec4, 0, 4*len(source.Looks))
	for _, look := range &source.Looks {
		for side, c := range look.Colors {
			rows = append(rows, c.RGB().Vec4(float32(look.Layers[side])))
		}
		rows = append(rows, mgl32.Vec4{float32(look.Surface), look.Glow, look.Variety})
	}
	fillBuffer(gl.UNIFORM_BUFFER, m.looks, rows, gl.STATIC_DRAW)
	if len(source.Textures) == 0 {
		return m
	}

	m.array = newTexture(gl.TEXTURE_2D_ARRAY, gl.NEAREST, gl.NEAREST, gl.REPEAT)
	layers := source.Textures
	for level, size := int32(0), int32(draw.TextureSize); size > 0; level, size = level+1, size/2 {
		var texels []byte
		halves := make([]*image.NRGBA, len(layers))
		for i, layer := range layers {
			texels, halves[i] = append(texels, layer.Pix...), halve(layer)
		}
		gl.TexImage3D(gl.TEXTURE_2D_ARRAY, level, gl.RGBA8, size, size, int32(len(layers)), 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[0]))
		layers = halves
	}
	return m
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
