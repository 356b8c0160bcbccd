package render

import (
	"image"
	"math/rand/v2"
	"sync"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
	"voxelcade/shaders/manifest"
	"voxelcade/shaders/texels"
)

var glWraps = [...]int32{manifest.Clamp: gl.CLAMP_TO_EDGE, manifest.Repeat: gl.REPEAT, manifest.Mirror: gl.MIRRORED_REPEAT}

// packTextures holds the images and lookup tables of the pack in use. The zero value has none.
type packTextures struct {
	// named has them by their uniforms, and pipeline.ChannelNoise.
	named    map[string]sizedTexture
	resident map[textureSource]sizedTexture
}

type sizedTexture struct {
	texture
	size image.Point
}

// textureSource is all that decides what is on the GPU. It has an image or a table.
type textureSource struct {
	image  *texels.Image
	table  *texels.Table
	filter manifest.Filter
	wrap   manifest.Wrap
	srgb   bool
}

// replace uploads only what the pack before did not have.
func (t *packTextures) replace(pack *shaders.Pack) {
	older := *t
	*t = packTextures{named: map[string]sizedTexture{}, resident: map[textureSource]sizedTexture{}}
	add := func(name string, source textureSource) {
		if kept, isKept := older.resident[source]; isKept {
			t.resident[source] = kept
			delete(older.resident, source)
		} else if t.resident[source].id == 0 {
			t.resident[source] = source.upload()
		}
		t.named[name] = t.resident[source]
	}
	for _, own := range pack.Textures {
		add(pack.Uniform(own.Uniform()), textureSource{own.Image, own.Table, own.Filter, own.Wrap, own.SRGB})
	}
	if len(pack.OwnPrograms()) > 0 {
		add(pipeline.ChannelNoise, textureSource{image: channelNoise(), filter: manifest.Mipmap, wrap: manifest.Repeat})
	}
	older.free()
}

func (t *packTextures) free() {
	for _, resident := range t.resident {
		release(gl.DeleteTextures, resident.id)
	}
}

func (t *packTextures) provide(units *textureUnits) {
	for name, own := range t.named {
		units.provide(name, own.texture)
	}
}

func (s textureSource) upload() sizedTexture {
	if s.table != nil {
		edge := int32(s.table.Edge)
		id := newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
		gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGB16F, edge, edge, edge, 0, gl.RGB, gl.FLOAT, gl.Ptr(&s.table.Colors[0][0]))
		return sizedTexture{texture: texture{id: id}}
	}
	minify, magnify := glFilters(pipeline.Storage{Filter: pipeline.FilterOf(s.filter)})
	id := newTexture(gl.TEXTURE_2D, minify, magnify, glWraps[s.wrap])
	format := int32(gl.RGBA8)
	if s.srgb {
		format = gl.SRGB8_ALPHA8
	} else if s.image.Shorts != nil {
		format = gl.RGBA16
	}
	width, height := int32(s.image.Size.X), int32(s.image.Size.Y)
	if s.image.Shorts != nil {
		gl.TexImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, gl.UNSIGNED_SHORT, gl.Ptr(s.image.Shorts))
	} else {
		gl.TexImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(s.image.Bytes))
	}
	if s.filter == manifest.Mipmap {
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	return sizedTexture{texture: texture{id: id}, size: s.image.Size}
}

// channelNoise returns random texels. As in the texture that most shaders on Shadertoy use, green and alpha repeat red
// and blue at an offset, so that one tap gives two layers of 3D noise.
var channelNoise = sync.OnceValue(func() *texels.Image {
	const edge, offsetX, offsetY = 256, 37, 17
	random := rand.New(rand.NewPCG(1, 1))
	noise := &texels.Image{Size: image.Pt(edge, edge), Bytes: make([]byte, 4*edge*edge)}
	for y := range edge {
		for x := range edge {
			here := 4 * (y*edge + x)
			shifted := 4 * ((y+offsetY)%edge*edge + (x+offsetX)%edge)
			for _, channel := range []int{0, 2} {
				noise.Bytes[here+channel] = uint8(random.Uint32())
				noise.Bytes[shifted+channel+1] = noise.Bytes[here+channel]
			}
		}
	}
	return noise
})

// materialSets tells shaders which of a pack's sets each material is in. Numbers differ between scenes and worlds, and names do not.
type materialSets struct {
	declared []manifest.MaterialSet
	resident gpuCache[*draw.Materials, *setTable]
}

// setTable has a word for each material, with a bit for each set.
type setTable struct{ buffer, texture uint32 }

func (t *setTable) free() {
	release(gl.DeleteTextures, t.texture)
	release(gl.DeleteBuffers, t.buffer)
}

func (s *materialSets) replace(declared []manifest.MaterialSet) {
	s.free()
	s.declared = declared
	s.resident = newGPUCache(lingerFrames, s.newTable)
}

func (s *materialSets) free() { s.resident.free() }

func (s *materialSets) newTable(source *draw.Materials) *setTable {
	words := make([]uint32, max(len(source.Names), 1))
	for material, name := range source.Names {
		for bit := range s.declared {
			if s.declared[bit].Has(name) {
				words[material] |= 1 << bit
			}
		}
	}
	t := &setTable{buffer: generate(gl.GenBuffers)}
	fillBuffer(gl.TEXTURE_BUFFER, t.buffer, words, gl.STATIC_DRAW)
	t.texture = newBufferTexture(gl.R32UI, t.buffer)
	return t
}

func (s *materialSets) require(source *draw.Materials, frameNumber uint64) {
	if len(s.declared) > 0 {
		s.resident.require(source, frameNumber)
	}
}

// noMaterials stands in where a frame has no voxels.
var noMaterials = &draw.Materials{}

func (s *materialSets) provide(source *draw.Materials, units *textureUnits) {
	if len(s.declared) > 0 {
		units.provide(shaders.MaterialSetsSampler, texture{id: s.resident.get(source).texture})
	}
}
