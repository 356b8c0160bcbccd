package render

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/shaders"
)

// inputs is the types of the loose uniforms that the renderer sets. OpenGL refuses a value of any other.
var inputs = map[string]string{
	"uViewProjection": "mat4", "uModel": "mat4", "uEyeBlock": "ivec3", "uEyeFraction": "vec3", "uGridLight": "vec4", "uFloor": "float",
	"uGlobe": "vec4", "uAir": "vec4", "uFieldFirst": "vec3", "uFieldScale": "vec3", "uHole": "vec4", "uDisc": "vec4",
	"uWorldEye": "vec3", "uDebugView": "int", "uOverdraw": "int",
}

var typeNames = map[uint32]string{
	gl.BOOL: "bool", gl.INT: "int", gl.FLOAT: "float", gl.FLOAT_VEC2: "vec2", gl.FLOAT_VEC3: "vec3", gl.FLOAT_VEC4: "vec4",
	gl.INT_VEC3: "ivec3", gl.FLOAT_MAT4: "mat4",
}

func isSampler(kind uint32) bool {
	return slices.ContainsFunc([][2]uint32{
		{gl.SAMPLER_1D, gl.SAMPLER_2D_RECT_SHADOW}, {gl.SAMPLER_1D_ARRAY, gl.SAMPLER_CUBE_SHADOW}, {gl.INT_SAMPLER_1D, gl.UNSIGNED_INT_SAMPLER_BUFFER},
		{gl.SAMPLER_CUBE_MAP_ARRAY, gl.UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY}, {gl.SAMPLER_2D_MULTISAMPLE, gl.UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY},
	}, func(span [2]uint32) bool { return kind >= span[0] && kind <= span[1] })
}

// recipe is a variant as one pack has it.
type recipe struct {
	variant
	vertex, fragment shaders.Source
	problems         []shaders.Problem // with its files
}

func newRecipe(pack *shaders.Pack, v variant) *recipe {
	r := &recipe{variant: v}
	var more []shaders.Problem
	r.vertex, r.problems = pack.Expand(v.source.Vertex, v.flags)
	r.fragment, more = pack.Expand(v.source.Fragment, v.flags)
	r.problems = shaders.Merge(r.problems, more)
	return r
}

var digestSeed = maphash.MakeSeed()

// digest stands for the whole of its text. It is 0 if its files have problems.
func (r *recipe) digest() uint64 {
	if len(r.problems) > 0 {
		return 0
	}
	return maphash.Comparable(digestSeed, [2]string{r.vertex.Text, r.fragment.Text})
}

// stage is one compiled shader of a program.
type stage struct {
	id     uint32
	source shaders.Source
}

// serves reports whether the stage draws what another source would.
func (s *stage) serves(source *shaders.Source) bool {
	return s.id != 0 && (s.source.Text == source.Text || s.source.ReachableCode() == source.ReachableCode())
}

// spares returns the stages of a program that a recipe leaves as they are. The others are zero.
func (r *recipe) spares(p *program) (kept [2]stage) {
	for i, source := range [2]*shaders.Source{&r.vertex, &r.fragment} {
		if len(r.problems) == 0 && p.stages[i].serves(source) {
			kept[i] = p.stages[i]
		}
	}
	return kept
}

// link returns a program, or else why there is none. It compiles only the stages that it is not given.
func (r *recipe) link(stages [2]stage, labelled bool) (_ *program, problems []shaders.Problem) {
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	id := gl.CreateProgram()
	p := &program{id: id, others: map[string]int32{}, types: map[string]string{}, stages: stages, turns: -1}
	for i, source := range [2]shaders.Source{r.vertex, r.fragment} {
		s := &p.stages[i]
		if s.id == 0 {
			*s = stage{gl.CreateShader([2]uint32{gl.VERTEX_SHADER, gl.FRAGMENT_SHADER}[i]), source}
			defer gl.DeleteShader(s.id) // it lives on until its programs are deleted
			problems = shaders.Merge(problems, s.compile())
		}
		gl.AttachShader(id, s.id)
	}
	if len(problems) == 0 {
		problems = shaders.UnmatchedInputs(r.vertex, r.fragment)
	}
	if len(problems) == 0 {
		gl.LinkProgram(id)
		if log, ok := outcome(id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !ok {
			problems = shaders.ReadLog(log, p.stages[1].source, p.stages[0].source)
		}
	}
	if len(problems) == 0 {
		gl.UseProgram(id)
		problems = shaders.Merge(r.bindUniforms(p), r.bindBlocks(p))
	}
	if len(problems) > 0 {
		gl.DeleteProgram(id)
		return nil, problems
	}
	if labelled {
		name := r.String()
		gl.ObjectLabel(gl.PROGRAM, id, int32(len(name)), bytesOf(name))
	}
	p.viewProjection, p.model, p.anchor = p.at("uViewProjection"), p.at("uModel"), p.at("uEyeBlock")
	p.fraction, p.exposed, p.floor = p.at("uEyeFraction"), p.at("uGridLight"), p.at("uFloor")
	return p, nil
}

func (r *recipe) blame(format string, args ...any) shaders.Problem {
	return shaders.Locate(fmt.Sprintf(format, args...), r.fragment, r.vertex)
}

// bindUniforms gives samplers their units and notes what could be a knob. It refuses what would make a later call fail.
func (r *recipe) bindUniforms(p *program) (problems []shaders.Problem) {
	var count, length, size int32
	var kind uint32
	buffer := make([]byte, 1024)
	gl.GetProgramiv(p.id, gl.ACTIVE_UNIFORMS, &count)
	for i := range uint32(count) {
		gl.GetActiveUniform(p.id, i, int32(len(buffer)), &length, &size, &kind, &buffer[0])
		name, _, _ := strings.Cut(string(buffer[:length]), "[")
		unit := slices.Index(samplerNames[:], name)
		want := inputs[name]
		switch {
		case unit > 0 && isSampler(kind) && size == 1:
			gl.Uniform1i(p.at(name), int32(unit))
		case isSampler(kind):
			problems = append(problems, r.blame("the renderer has no texture for '%s'; it has %s", name, strings.Join(samplerNames[1:], ", ")))
		case want != "" && typeNames[kind] != want:
			problems = append(problems, r.blame("the renderer sets '%s' as a %s; declare it so, or give it another name", name, want))
		case want == "":
			p.types[name] = typeNames[kind]
		}
	}
	return problems
}

func (r *recipe) bindBlocks(p *program) (problems []shaders.Problem) {
	var count, length, size int32
	buffer := make([]byte, 1024)
	gl.GetProgramiv(p.id, gl.ACTIVE_UNIFORM_BLOCKS, &count)
	for i := range uint32(count) {
		gl.GetActiveUniformBlockName(p.id, i, int32(len(buffer)), &length, &buffer[0])
		gl.GetActiveUniformBlockiv(p.id, i, gl.UNIFORM_BLOCK_DATA_SIZE, &size)
		name := string(buffer[:length])
		if binding := slices.Index(blockNames[:], name); binding < 0 {
			problems = append(problems, r.blame("the renderer fills no block '%s'; use loose uniforms", name))
		} else if uintptr(size) > blockSizes[binding] {
			problems = append(problems, r.blame("the renderer fills %d bytes of '%s', not %d; use loose uniforms for more", blockSizes[binding], name, size))
		} else {
			gl.UniformBlockBinding(p.id, i, uint32(binding))
		}
	}
	return problems
}

// submit has the driver compile the stage, and does not ask how that went.
func (s *stage) submit() {
	text, free := gl.Strs(s.source.Text + "\x00")
	defer free()
	gl.ShaderSource(s.id, 1, text, nil)
	gl.CompileShader(s.id)
}

func (s *stage) compile() []shaders.Problem {
	s.submit()
	if log, ok := outcome(s.id, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); !ok {
		return shaders.ReadLog(log, s.source)
	}
	return nil
}

// outcome returns whether a shader compiled or a program linked, and the driver's log if not.
func outcome(id, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (string, bool) {
	var value int32
	get(id, status, &value)
	if value == gl.TRUE {
		return "", true
	}
	log := make([]byte, 1<<16)
	getLog(id, int32(len(log)), &value, &log[0])
	return string(log[:value]), false
}
