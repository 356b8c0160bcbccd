package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// inputTypes has the type of each loose uniform that the renderer sets. OpenGL refuses a value of any other.
var inputTypes = map[string]string{
	"uViewProjection": "mat4",
	"uModel":          "mat4",
	"uLastModel":      "mat4",
	"uEyeBlock":       "ivec3",
	"uEyeFraction":    "vec3",
	"uGridLight":      "vec4",
	"uFloor":          "float",
	"uGlobe":          "vec4",
	"uAir":            "vec4",
	"uFieldFirst":     "vec3",
	"uFieldScale":     "vec3",
	"uCover":          "vec4",
	"uShockRings":     "mat4",
	"uStorms":         "mat4",
	"uHole":           "vec4",
	"uDisc":           "vec4",
	"uRing":           "vec4",
	"uRingSpan":       "vec4",
	"uRingAxis":       "vec3",
	"uRingEast":       "vec3",
	"uRingHeat":       "float",
	"uWorldEye":       "vec3",
	"uDebugView":      "int",
	"uOverdraw":       "int",
	"uShownAs":        "vec3",
}

var glslTypeNames = map[uint32]string{
	gl.BOOL: "bool", gl.INT: "int", gl.FLOAT: "float", gl.FLOAT_VEC2: "vec2", gl.FLOAT_VEC3: "vec3", gl.FLOAT_VEC4: "vec4",
	gl.INT_VEC3: "ivec3", gl.FLOAT_MAT4: "mat4",
}

// samplerTypes has the runs of numbers in which OpenGL keeps the types of samplers.
var samplerTypes = []struct{ first, last uint32 }{
	{gl.SAMPLER_1D, gl.SAMPLER_2D_RECT_SHADOW},
	{gl.SAMPLER_1D_ARRAY, gl.SAMPLER_CUBE_SHADOW},
	{gl.INT_SAMPLER_1D, gl.UNSIGNED_INT_SAMPLER_BUFFER},
	{gl.SAMPLER_CUBE_MAP_ARRAY, gl.UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY},
	{gl.SAMPLER_2D_MULTISAMPLE, gl.UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY},
}

func isSampler(glType uint32) bool {
	for _, types := range samplerTypes {
		if glType >= types.first && glType <= types.last {
			return true
		}
	}
	return false
}

const maxNameBytes = 1024

// activeUniform is a uniform that a linked program uses.
type activeUniform struct {
	name   string
	glType uint32
	// elements is above 1 for an array.
	elements  int32
	isInBlock bool
}

func activeUniforms(program uint32) []activeUniform {
	var count, length int32
	gl.GetProgramiv(program, gl.ACTIVE_UNIFORMS, &count)
	uniforms := make([]activeUniform, count)
	name := make([]byte, maxNameBytes)
	for i := range uniforms {
		u := &uniforms[i]
		gl.GetActiveUniform(program, uint32(i), maxNameBytes, &length, &u.elements, &u.glType, &name[0])
		u.name, _, _ = strings.Cut(string(name[:length]), "[")
		index := uint32(i)
		var block int32
		gl.GetActiveUniformsiv(program, 1, &index, gl.UNIFORM_BLOCK_INDEX, &block)
		u.isInBlock = block >= 0
	}
	return uniforms
}

// connectUniforms gives samplers their units and notes what could be a knob. It refuses what would make a later call fail.
func (t *programText) connectUniforms(p *program) (problems []shaders.Problem) {
	uniforms := activeUniforms(p.id)
	for _, u := range uniforms {
		var err error
		wantedType, isInput := inputTypes[u.name]
		switch {
		case isSampler(u.glType):
			err = p.assignTextureUnit(u, t.hasOwnCode())
		case !isInput:
			t.noteOwnUniform(p, u)
		case glslTypeNames[u.glType] != wantedType:
			err = fmt.Errorf("the renderer sets '%s' as a %s; declare it so, or give it another name", u.name, wantedType)
		}
		if err != nil {
			problems = append(problems, shaders.Locate(err.Error(), t.fragment, t.vertex))
		}
	}
	return shaders.Merge(problems, t.checkInputs(p, uniforms))
}

func (t *programText) noteOwnUniform(p *program, u activeUniform) {
	glslType := glslTypeNames[u.glType]
	p.ownUniformTypes[u.name] = glslType
	isKnob := t.pack.GivesValueTo(u.name)
	if slices.Contains(shadertoyTypes[u.name], glslType) && !isKnob && !u.isInBlock {
		p.shadertoyUniforms = append(p.shadertoyUniforms, u.name)
	}
}

// assignTextureUnit gives a sampler the program's next unit. The names in a pack's code are left to checkInputs.
func (p *program) assignTextureUnit(u activeUniform, hasOwnCode bool) error {
	isKnown := hasOwnCode || slices.Contains(ownSamplers, u.name) || slices.Contains(pipeline.SamplerNames(), u.name)
	s := sampler{name: u.name, target: samplerTargets[u.glType]}
	if !isKnown || s.target == 0 || u.elements != 1 || slices.Contains(p.samplers, s) {
		return fmt.Errorf("the renderer has no such texture as '%s'; a pack's own is a sampler2D that pack.toml declares", u.name)
	}
	if len(p.samplers) == maxSamplers {
		return fmt.Errorf("'%s' is past the limit of %d textures and buffers for each shader", u.name, maxSamplers/2)
	}
	p.samplers = append(p.samplers, s)
	p.setInt(u.name, int32(scratchUnit+len(p.samplers)))
	return nil
}

// connectBlocks gives uniform blocks their binding points. It refuses those that the renderer does not fill.
func (t *programText) connectBlocks(p *program) (problems []shaders.Problem) {
	var count int32
	gl.GetProgramiv(p.id, gl.ACTIVE_UNIFORM_BLOCKS, &count)
	for block := range uint32(count) {
		if err := p.connectBlock(block); err != nil {
			problems = append(problems, shaders.Locate(err.Error(), t.fragment, t.vertex))
		}
	}
	return problems
}

func (p *program) connectBlock(block uint32) error {
	var length, bytes int32
	nameBytes := make([]byte, maxNameBytes)
	gl.GetActiveUniformBlockName(p.id, block, maxNameBytes, &length, &nameBytes[0])
	gl.GetActiveUniformBlockiv(p.id, block, gl.UNIFORM_BLOCK_DATA_SIZE, &bytes)
	name := string(nameBytes[:length])

	binding := slices.IndexFunc(uniformBlocks[:], func(b uniformBlock) bool { return b.name == name })
	if binding < 0 {
		return fmt.Errorf("the renderer fills no block '%s'; use loose uniforms", name)
	}
	if filled := uniformBlocks[binding].bytes; uintptr(bytes) > filled {
		return fmt.Errorf("the renderer fills %d bytes of '%s', not %d; use loose uniforms for more", filled, name, bytes)
	}
	gl.UniformBlockBinding(p.id, block, uint32(binding))
	return nil
}
