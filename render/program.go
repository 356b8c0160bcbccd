package render

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
)

// variant is a program with one set of macros.
type variant struct {
	source *shaders.Program
	flags  shaders.Flags
}

func (v variant) String() string {
	return strings.Join(append([]string{v.source.Name()}, v.flags.Macros()...), " ")
}

// program is a variant that has been linked. Its setters need it to be in use.
type program struct {
	// id is 0 if it did not link.
	id      uint32
	shaders shaderPair
	// samplers are in the order of its texture units.
	samplers  []sampler
	locations map[string]int32
	// writesSurfaces says that it has the outputs of shaders/surface.glsl.
	writesSurfaces bool
	// ownUniformTypes has the GLSL type of each uniform that the renderer does not set, and that could be a knob.
	ownUniformTypes map[string]string
	// shadertoyUniforms is those of them that are given Shadertoy's values.
	shadertoyUniforms []string
	// manifest is the text of the pack.toml that its inputs were checked against.
	manifest string
	warnings []shaders.Problem

	// knobVersion is that of the cache when the knobs were last set.
	knobVersion   int
	lastUsedFrame uint64
	// viewProjection is what that uniform holds.
	viewProjection mgl32.Mat4
	// matrix is on its way to the driver. It is kept here so that it is not allocated.
	matrix mgl32.Mat4
}

// free allows for there being no program.
func (p *program) free() {
	if p != nil {
		gl.DeleteProgram(p.id)
	}
}

func (p *program) hasSampler(name string) bool {
	return slices.ContainsFunc(p.samplers, func(s sampler) bool { return s.name == name })
}

// location returns -1 for a uniform that the program lacks, and OpenGL ignores a value for that.
func (p *program) location(name string) int32 {
	location, known := p.locations[name]
	if !known {
		location = gl.GetUniformLocation(p.id, cString(name))
		p.locations[name] = location
	}
	return location
}

func (p *program) setInt(name string, v int32)       { gl.Uniform1i(p.location(name), v) }
func (p *program) setFloat(name string, v float32)   { gl.Uniform1f(p.location(name), v) }
func (p *program) setIVec3(name string, v [3]int32)  { gl.Uniform3i(p.location(name), v[0], v[1], v[2]) }
func (p *program) setVec2(name string, v mgl32.Vec2) { gl.Uniform2f(p.location(name), v[0], v[1]) }
func (p *program) setVec3(name string, v mgl32.Vec3) {
	gl.Uniform3f(p.location(name), v[0], v[1], v[2])
}
func (p *program) setVec4(name string, v mgl32.Vec4) {
	gl.Uniform4f(p.location(name), v[0], v[1], v[2], v[3])
}

func (p *program) setMatrix(name string, m mgl32.Mat4) {
	p.matrix = m
	gl.UniformMatrix4fv(p.location(name), 1, false, &p.matrix[0])
}

func (p *program) setKnob(k *shaders.Knob, value shaders.Value) {
	// The program may come from an older pack, in which that name was something else.
	if p.ownUniformTypes[k.Uniform] != k.Type {
		return
	}
	p.setByType(k.Uniform, k.Type, mgl32.Vec4{float32(value[0]), float32(value[1]), float32(value[2]), float32(value[3])})
}

// setByType takes as many components as a type has.
func (p *program) setByType(name, glslType string, v mgl32.Vec4) {
	switch glslType {
	case "bool", "int":
		p.setInt(name, int32(math.Round(float64(v[0]))))
	case "float":
		p.setFloat(name, v[0])
	case "vec2":
		p.setVec2(name, v.Vec2())
	case "vec3":
		p.setVec3(name, v.Vec3())
	case "vec4":
		p.setVec4(name, v)
	}
}
