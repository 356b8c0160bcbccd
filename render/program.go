package render

import (
	"math"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
)

// Each sampler has a texture unit of its own, for the life of the renderer.
const (
	unitScratch uint32 = iota // for making textures
	unitPlainQuads
	unitShadedQuads
	unitPages
	unitTextures
	unitNoise
	unitBillows
	unitShadowMap
	unitSceneDepth
	unitSource
	unitBlurred
	unitGlyphs
	unitShards
	unitField
	unitMapColors
	unitMapNormals
	unitLookTable
)

var samplerNames = [...]string{
	unitPlainQuads: "uPlainQuads", unitShadedQuads: "uShadedQuads", unitPages: "uPages", unitTextures: "uTextures",
	unitNoise: "uNoise", unitBillows: "uBillows", unitShadowMap: "uShadowMap", unitSceneDepth: "uSceneDepth",
	unitSource: "uSource", unitBlurred: "uBlurred", unitGlyphs: "uGlyphs",
	unitShards: "uShards", unitField: "uField", unitMapColors: "uMapColors", unitMapNormals: "uMapNormals", unitLookTable: "uLookTable",
}

// And each uniform block has a binding point.
const (
	blockFrame uint32 = iota
	blockMaterials
	blockFlashes
)

var blockNames = [...]string{blockFrame: "Frame", blockMaterials: "Materials", blockFlashes: "Flashes"}

var blockSizes = [...]uintptr{blockFrame: unsafe.Sizeof(frameBlock{}), blockMaterials: looksInBlock * unsafe.Sizeof(lookRows{}), blockFlashes: unsafe.Sizeof(flashBlock{})}

func bindTexture(unit, kind, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
}

// program is one linked variant, with the places of its loose uniforms.
type program struct {
	id                                                      uint32 // 0 if it did not link
	viewProjection, model, anchor, fraction, exposed, floor int32
	others                                                  map[string]int32

	stages [2]stage          // vertex and fragment
	types  map[string]string // of the uniforms that are its own
	turns  int               // how many turns of a knob it has seen
	used   uint64            // the last frame that drew with it
}

// free allows for there being no program.
func (p *program) free() {
	if p != nil {
		gl.DeleteProgram(p.id)
	}
}

// at returns the place of a uniform that few programs have.
func (p *program) at(name string) int32 {
	place, known := p.others[name]
	if !known {
		place = gl.GetUniformLocation(p.id, cString(name))
		p.others[name] = place
	}
	return place
}

type variant struct {
	source *shaders.Program
	flags  shaders.Flags
}

func (v variant) String() string {
	return strings.Join(append([]string{v.source.Name()}, v.flags.Macros()...), " ")
}

// use makes a variant current and gives it a view. It returns nil if the variant does not compile.
func (r *Renderer) use(source *shaders.Program, flags shaders.Flags, viewProjection mgl32.Mat4) *program {
	ps, v := &r.programs, variant{source, source.Variant(flags)}
	p, err := ps.current(v)
	r.fail(err)
	if p.id == 0 {
		return nil
	}
	gl.UseProgram(p.id)
	p.used = r.frame
	if p.turns != ps.turns {
		ps.setKnobs(p)
	}
	if v.flags&shaders.Inspect != 0 || source == shaders.Buffers {
		gl.Uniform1i(p.at("uDebugView"), int32(r.View))
	}
	ps.setMatrix(p.viewProjection, viewProjection)
	return p
}

func (ps *programs) setMatrix(location int32, m mgl32.Mat4) {
	ps.matrix = m
	gl.UniformMatrix4fv(location, 1, false, &ps.matrix[0])
}

// Turn gives a knob a value in place of the one in its file, or with nil, that one again.
func (r *Renderer) Turn(name string, v *shaders.Value) {
	delete(r.programs.turned, name)
	if v != nil {
		r.programs.turned[name] = *v
	}
	r.programs.turns++
}

func (ps *programs) setKnobs(p *program) {
	p.turns = ps.turns
	for _, k := range ps.packs[0].Knobs() {
		if p.types[k.Name] != k.Type { // it may come from an older pack
			continue
		}
		v, turned := ps.turned[k.Name]
		if !turned {
			v = k.Value
		}
		switch at, x, y, z := p.at(k.Name), float32(v[0]), float32(v[1]), float32(v[2]); k.Type {
		case "bool", "int":
			gl.Uniform1i(at, int32(math.Round(v[0])))
		case "float":
			gl.Uniform1f(at, x)
		case "vec2":
			gl.Uniform2f(at, x, y)
		case "vec3":
			gl.Uniform3f(at, x, y, z)
		case "vec4":
			gl.Uniform4f(at, x, y, z, float32(v[3]))
		}
	}
}

func cString(s string) *uint8 { return gl.Str(s + "\x00") }

// bytesOf is for a call that takes a length too.
func bytesOf(s string) *uint8 { return unsafe.StringData(s) }
