package render

import (
	"fmt"
	"strings"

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
)

var samplerNames = [...]string{
	unitPlainQuads: "uPlainQuads", unitShadedQuads: "uShadedQuads", unitPages: "uPages", unitTextures: "uTextures",
	unitNoise: "uNoise", unitBillows: "uBillows", unitShadowMap: "uShadowMap", unitSceneDepth: "uSceneDepth",
	unitSource: "uSource", unitBlurred: "uBlurred", unitGlyphs: "uGlyphs",
	unitShards: "uShards", unitField: "uField", unitMapColors: "uMapColors", unitMapNormals: "uMapNormals",
}

// And each uniform block has a binding point.
const (
	blockFrame uint32 = iota
	blockMaterials
	blockFlashes
)

var blockNames = [...]string{blockFrame: "Frame", blockMaterials: "Materials", blockFlashes: "Flashes"}

func bindTexture(unit, kind, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
}

// program is one linked variant, with the places of its loose uniforms.
type program struct {
	id                                                      uint32 // 0 if it did not link
	viewProjection, model, anchor, fraction, exposed, floor int32
	others                                                  map[string]int32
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

// programs compiles each variant when it is first used.
type programs struct {
	linked map[variant]*program
	matrix mgl32.Mat4 // a matrix on its way to the driver, kept here so that it is not allocated
}

// use makes a variant current and gives it a view. It returns nil if the variant does not compile.
func (r *Renderer) use(source *shaders.Program, flags shaders.Flags, viewProjection mgl32.Mat4) *program {
	v := variant{source, source.Variant(flags)}
	p := r.programs.linked[v]
	if p == nil {
		var err error
		p, err = link(v)
		r.fail(err)
		if r.programs.linked == nil {
			r.programs.linked = map[variant]*program{}
		}
		r.programs.linked[v] = p
	}
	if p.id == 0 {
		return nil
	}
	gl.UseProgram(p.id)
	r.programs.setMatrix(p.viewProjection, viewProjection)
	return p
}

func (ps *programs) setMatrix(location int32, m mgl32.Mat4) {
	ps.matrix = m
	gl.UniformMatrix4fv(location, 1, false, &ps.matrix[0])
}

func (ps *programs) free() {
	for _, p := range ps.linked {
		gl.DeleteProgram(p.id)
	}
}

func cString(s string) *uint8 { return gl.Str(s + "\x00") }

func link(v variant) (*program, error) {
	id := gl.CreateProgram()
	err := attach(id, gl.VERTEX_SHADER, v.source.Vertex, v.flags)
	if err == nil {
		err = attach(id, gl.FRAGMENT_SHADER, v.source.Fragment, v.flags)
	}
	if err == nil {
		gl.LinkProgram(id)
		if log, ok := outcome(id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !ok {
			err = fmt.Errorf("the graphics driver cannot link %s with %s: %s", v.source.Vertex, v.source.Fragment, log)
		}
	}
	if err != nil {
		gl.DeleteProgram(id)
		return &program{}, err
	}

	gl.UseProgram(id)
	at := func(name string) int32 { return gl.GetUniformLocation(id, cString(name)) }
	for unit := unitScratch + 1; int(unit) < len(samplerNames); unit++ {
		gl.Uniform1i(at(samplerNames[unit]), int32(unit))
	}
	for binding, name := range blockNames {
		if index := gl.GetUniformBlockIndex(id, cString(name)); index != gl.INVALID_INDEX {
			gl.UniformBlockBinding(id, index, uint32(binding))
		}
	}
	return &program{id, at("uViewProjection"), at("uModel"), at("uAnchor"), at("uFraction"), at("uExposed"), at("uFloor"), map[string]int32{}}, nil
}

func attach(program, stage uint32, name string, flags shaders.Flags) error {
	source, err := shaders.Expand(name, flags)
	if err != nil {
		return err
	}
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader) // it lives on until the program is deleted
	text, free := gl.Strs(source.Text + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	if log, ok := outcome(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); !ok {
		return fmt.Errorf("the graphics driver cannot compile %s (its files, from 0, are %s): %s", name, strings.Join(source.Files, ", "), log)
	}
	gl.AttachShader(program, shader)
	return nil
}

// outcome returns whether a shader compiled or a program linked, and the driver's log if not.
func outcome(id, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (string, bool) {
	var value int32
	if get(id, status, &value); value == gl.TRUE {
		return "", true
	}
	log := make([]byte, 4096)
	getLog(id, int32(len(log)), &value, &log[0])
	return strings.TrimSpace(string(log[:value])), false
}
