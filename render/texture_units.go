package render

import (
	"cmp"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
)

// scratchUnit is for making and filling textures. The units of a program start after it.
const scratchUnit = 0

// sampler is a uniform through which shaders read a texture.
type sampler struct {
	name string
	// target is the kind of texture, such as gl.TEXTURE_2D.
	target uint32
}

// maxSamplers is how many a program may have. OpenGL promises 16 for each of its two shaders.
const maxSamplers = 32

// samplerTargets has the kind of texture for each type of sampler that the renderer can fill.
var samplerTargets = map[uint32]uint32{
	gl.SAMPLER_2D:                  gl.TEXTURE_2D,
	gl.SAMPLER_2D_MULTISAMPLE:      gl.TEXTURE_2D_MULTISAMPLE,
	gl.SAMPLER_2D_ARRAY:            gl.TEXTURE_2D_ARRAY,
	gl.SAMPLER_2D_ARRAY_SHADOW:     gl.TEXTURE_2D_ARRAY,
	gl.SAMPLER_3D:                  gl.TEXTURE_3D,
	gl.SAMPLER_CUBE:                gl.TEXTURE_CUBE_MAP,
	gl.SAMPLER_BUFFER:              gl.TEXTURE_BUFFER,
	gl.INT_SAMPLER_BUFFER:          gl.TEXTURE_BUFFER,
	gl.UNSIGNED_INT_SAMPLER_BUFFER: gl.TEXTURE_BUFFER,
}

// ownSamplers lists those that the renderer fills by itself, rather than from the buffers of a pass.
var ownSamplers = []string{
	"uPlainQuads", "uShadedQuads", "uPages", "uTextures", "uLookTable", "uNoise", "uBillows", "uGlyphs", "uShards", "uRingMap",
	"uField", "uMapColors", "uMapNormals", "uSamples", "uReliefs", "uWaves", "uWeatherMap", "uNearMap",
	"uMapLand", "uSeas", "uSoils", "uFires", "uSkies", "uPaint", "uGlows",
}

// texture is a texture and the way in which it is filtered.
type texture struct {
	id uint32
	// filter is a sampler object, or 0 for the texture's own filter.
	filter uint32
}

// binding is what a texture unit holds.
type binding struct {
	target  uint32
	texture texture
}

// textureUnits gives programs their textures. Passes and geometry provide a texture under the name of its sampler.
// Each program numbers the samplers that it has from 1, and those units are filled when it is used.
type textureUnits struct {
	provided map[string]texture
	// bound is what each unit is known to hold, which saves binding it again.
	bound [1 + maxSamplers]binding
	// filters is the sampler object of each unit. Those last as long as the renderer, so they are never forgotten.
	filters [1 + maxSamplers]uint32
	// A sampler that has not been provided gets one of these, if it is of their kind.
	blankColor, blankShadowMap *buffer
	// depthFilter has a shadow map give its depths in place of comparing them.
	depthFilter uint32
}

func (u *textureUnits) init() {
	u.provided = map[string]texture{}
	u.depthFilter = newFilter(gl.NEAREST, gl.NEAREST)
	gl.SamplerParameteri(u.depthFilter, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.SamplerParameteri(u.depthFilter, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	oneTexel := image.Pt(1, 1)
	u.blankShadowMap = newBuffer(pipeline.Storage{Format: pipeline.ShadowDepth, Size: oneTexel})
	u.blankColor = newBuffer(pipeline.Storage{Format: pipeline.Color8, Size: oneTexel})
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(make([]byte, 4)))
}

func (u *textureUnits) free() {
	release(gl.DeleteSamplers, u.depthFilter)
	u.blankColor.free()
	u.blankShadowMap.free()
}

// provide has a sampler read a texture, from the next use of a program on.
func (u *textureUnits) provide(sampler string, t texture) { u.provided[sampler] = t }

func (u *textureUnits) withdraw(sampler string) { u.provided[sampler] = texture{} }

// reset withdraws every texture.
func (u *textureUnits) reset() {
	clear(u.provided)
	u.forgetBindings()
}

// forgetBindings must follow the deletion of a texture. That empties its units, and frees its number for another.
func (u *textureUnits) forgetBindings() { clear(u.bound[:]) }

// bindFor fills the units of a program with what is provided now.
func (u *textureUnits) bindFor(p *program) {
	for i, s := range p.samplers {
		unit := uint32(scratchUnit + 1 + i)
		wanted := binding{target: s.target, texture: u.textureFor(s)}
		if u.bound[unit] != wanted {
			u.bound[unit] = wanted
			bindTexture(unit, s.target, wanted.texture.id)
		}
		if u.filters[unit] != wanted.texture.filter {
			u.filters[unit] = wanted.texture.filter
			gl.BindSampler(unit, wanted.texture.filter)
		}
	}
}

func (u *textureUnits) textureFor(s sampler) texture {
	t := u.provided[s.name]
	switch {
	case s.name == "uShadowDepths":
		return texture{id: cmp.Or(t.id, u.blankShadowMap.texture), filter: u.depthFilter}
	case t.id != 0:
		return t
	case s.name == "uShadowMap" || s.name == "uShownShadows":
		return texture{id: u.blankShadowMap.texture}
	case s.target == gl.TEXTURE_2D:
		return texture{id: u.blankColor.texture}
	}
	return texture{}
}
