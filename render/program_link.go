package render

import (
	"hash/maphash"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/shaders"
)

// programText is the source of a variant, as one pack has it.
type programText struct {
	variant
	pack             *shaders.Pack
	vertex, fragment shaders.Source
	// problems is what is wrong with its files, before any driver has seen them.
	problems []shaders.Problem
}

func expandProgram(pack *shaders.Pack, v variant) *programText {
	vertex, vertexProblems := pack.Expand(v.source.Vertex, v.flags)
	fragment, fragmentProblems := pack.Expand(v.source.Fragment, v.flags)
	problems := shaders.Merge(vertexProblems, fragmentProblems)
	return &programText{variant: v, pack: pack, vertex: vertex, fragment: fragment, problems: problems}
}

func (t *programText) hasOwnCode() bool { return t.vertex.HasOwnCode() || t.fragment.HasOwnCode() }

// manifest returns the text of pack.toml, if that has a say in whether the program is sound.
func (t *programText) manifest() string {
	if !t.hasOwnCode() {
		return ""
	}
	return t.pack.ManifestText()
}

// leavesAlone reports whether an older program needs no change, given its reusableShaders.
func (t *programText) leavesAlone(older *program, reusable shaderPair) bool {
	return reusable.isComplete() && older.manifest == t.manifest()
}

var digestSeed = maphash.MakeSeed()

// digest stands for the whole of the text. It is 0 if the files have problems.
func (t *programText) digest() uint64 {
	if len(t.problems) > 0 {
		return 0
	}
	return maphash.Comparable(digestSeed, [3]string{t.vertex.Text, t.fragment.Text, t.manifest()})
}

// compiledShader is a vertex or a fragment shader. The zero value is none.
type compiledShader struct {
	id     uint32
	source shaders.Source
}

// drawsTheSameAs reports whether compiling another source in its place would change nothing.
func (s *compiledShader) drawsTheSameAs(other *shaders.Source) bool {
	return s.id != 0 && (s.source.Text == other.Text || s.source.ReachableCode() == other.ReachableCode())
}

// shaderPair is the two shaders of a program.
type shaderPair struct{ vertex, fragment compiledShader }

func (p *shaderPair) isEmpty() bool    { return p.vertex.id == 0 && p.fragment.id == 0 }
func (p *shaderPair) isComplete() bool { return p.vertex.id != 0 && p.fragment.id != 0 }

// reusableShaders returns those of an older program that the text leaves as they are.
func (t *programText) reusableShaders(older *program) (reusable shaderPair) {
	if len(t.problems) > 0 {
		return reusable
	}
	if older.shaders.vertex.drawsTheSameAs(&t.vertex) {
		reusable.vertex = older.shaders.vertex
	}
	if older.shaders.fragment.drawsTheSameAs(&t.fragment) {
		reusable.fragment = older.shaders.fragment
	}
	return reusable
}

// link returns a program, or else why there is none. It compiles only the shaders that it is not given.
func (t *programText) link(reused shaderPair) (*program, []shaders.Problem) {
	if len(t.problems) > 0 {
		return nil, t.problems
	}
	p := &program{id: gl.CreateProgram(), shaders: reused, locations: map[string]int32{}, ownUniformTypes: map[string]string{}}
	p.manifest = t.manifest()
	if problems := t.build(p); len(problems) > 0 {
		p.free()
		return nil, problems
	}
	return p, nil
}

// build compiles, links and connects a new program. It stops at the first step that has problems.
func (t *programText) build(p *program) []shaders.Problem {
	vertexProblems := p.shaders.vertex.attach(p.id, gl.VERTEX_SHADER, t.vertex)
	fragmentProblems := p.shaders.fragment.attach(p.id, gl.FRAGMENT_SHADER, t.fragment)
	if problems := shaders.Merge(vertexProblems, fragmentProblems); len(problems) > 0 {
		return problems
	}
	if problems := shaders.UnmatchedInputs(t.vertex, t.fragment); len(problems) > 0 {
		return problems
	}
	gl.LinkProgram(p.id)
	if log, linked := linkStatus(p.id); !linked {
		return shaders.ReadLog(log, p.shaders.fragment.source, p.shaders.vertex.source)
	}
	gl.UseProgram(p.id)
	p.writesSurfaces = gl.GetFragDataLocation(p.id, cString("oSurface")) >= 0
	return shaders.Merge(t.connectUniforms(p), t.connectBlocks(p))
}

// attach makes the shader part of a program. If there is none yet, it first compiles one from a source.
func (s *compiledShader) attach(program, kind uint32, source shaders.Source) []shaders.Problem {
	if s.id != 0 {
		gl.AttachShader(program, s.id)
		return nil
	}
	*s = compiledShader{id: compileShader(kind, source.Text), source: source}
	gl.AttachShader(program, s.id)
	gl.DeleteShader(s.id) // It lives on until its programs are deleted.
	if log, compiled := compileStatus(s.id); !compiled {
		return shaders.ReadLog(log, source)
	}
	return nil
}

// compileShader has the driver compile a shader, and does not ask how that went.
func compileShader(kind uint32, text string) uint32 {
	id := gl.CreateShader(kind)
	cText, free := gl.Strs(text + "\x00")
	defer free()
	gl.ShaderSource(id, 1, cText, nil)
	gl.CompileShader(id)
	return id
}

func compileStatus(shader uint32) (log string, ok bool) {
	var status int32
	gl.GetShaderiv(shader, gl.COMPILE_STATUS, &status)
	if status == gl.TRUE {
		return "", true
	}
	return readInfoLog(shader, gl.GetShaderInfoLog), false
}

func linkStatus(program uint32) (log string, ok bool) {
	var status int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &status)
	if status == gl.TRUE {
		return "", true
	}
	return readInfoLog(program, gl.GetProgramInfoLog), false
}

func readInfoLog(id uint32, getLog func(id uint32, room int32, length *int32, log *uint8)) string {
	const maxLogBytes = 1 << 16
	var length int32
	log := make([]byte, maxLogBytes)
	getLog(id, maxLogBytes, &length, &log[0])
	return string(log[:length])
}
