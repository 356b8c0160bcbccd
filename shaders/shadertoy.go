package shaders

import (
	"fmt"
	"maps"
	"slices"

	"voxelcade/shaders/manifest"
)

// A shader from Shadertoy has a mainImage in place of main, and is written for WebGL.

// commonFile stands for Shadertoy's Common tab, and comes before each such shader of the pack.
const commonFile = "common.glsl"

// ChannelSampler returns the name of one of Shadertoy's inputs.
func ChannelSampler(index int) string { return fmt.Sprint("iChannel", index) }

var shadertoyProvisions = func() map[string]provision {
	all := map[string]provision{
		"iChannelTime":       {code: "uniform float iChannelTime[4];", uniformType: "float"},
		"iChannelResolution": {code: "uniform vec3 iChannelResolution[4];", uniformType: "vec3"},
		"HW_PERFORMANCE":     {code: "#define HW_PERFORMANCE 1"},
		// Older shaders have these.
		"iGlobalTime":     {code: "#define iGlobalTime iTime", needs: "iTime"},
		"texture2D":       {code: "#define texture2D texture"},
		"texture2DLodEXT": {code: "#define texture2DLodEXT textureLod"},
	}
	for name, glslType := range map[string]string{
		"iResolution": "vec3", "iTime": "float", "iTimeDelta": "float", "iFrameRate": "float", "iFrame": "int",
		"iMouse": "vec4", "iDate": "vec4", "iSampleRate": "float",
	} {
		all[name] = uniformProvision(glslType, name, 0)
	}
	for i := range manifest.Channels {
		all[ChannelSampler(i)] = uniformProvision("sampler2D", ChannelSampler(i), 0)
	}
	return all
}()

// shadertoy is how a pack runs one such shader.
type shadertoy struct {
	// common is the key of the commonFile, or empty if the pack has none.
	common string
	// keepsAlpha is set unless it only ever replaces the picture, whose alpha Shadertoy ignores.
	keepsAlpha bool
}

// findShadertoys looks at the shaders that cover the whole picture.
func (l *loader) findShadertoys() {
	p := l.pack
	p.shadertoys = map[string]shadertoy{}
	for _, program := range p.OwnPrograms() {
		names := p.ownMentionsOf(program.Fragment)
		if !names["mainImage"] || p.files[program.Fragment].declaredNames()["main"] {
			continue
		}
		var toy shadertoy
		if l.find(commonFile) != nil {
			_, l.private[commonFile] = builtInFiles()[commonFile]
			toy.common = l.ownKey(commonFile)
			l.load(toy.common)
		}
		for i, pass := range p.Manifest.Passes {
			if p.passPrograms[i] == program {
				toy.keepsAlpha = toy.keepsAlpha || len(pass.Writes) > 0 || pass.Blend != manifest.Replace
				p.useShadertoysFormat(pass.Writes)
			}
		}
		p.shadertoys[program.Fragment] = toy
	}
}

// useShadertoysFormat gives full floats to those of some buffers that have no format. Shaders keep counts and positions there.
func (p *Pack) useShadertoysFormat(buffers []string) {
	for _, name := range buffers {
		if b := p.Manifest.Buffer(name); !b.HasFormat {
			b.Format = manifest.RGBA32F
		}
	}
}

// ownMentionsOf returns the names in the pack's own files among a shader and what it includes, whatever their conditions.
func (p *Pack) ownMentionsOf(key string) nameSet {
	names := nameSet{}
	visited := nameSet{}
	for queue := []string{key, p.shadertoys[key].common}; len(queue) > 0; queue = queue[1:] {
		f := p.files[queue[0]]
		if f == nil || visited[queue[0]] {
			continue
		}
		visited[queue[0]] = true
		if f.isOwn {
			maps.Copy(names, f.mentionedNames())
		}
		queue = slices.AppendSeq(queue, maps.Values(f.includes))
	}
	return names
}

// ReadsMipmaps reports whether a program is from Shadertoy, and asks for levels of a channel. Blurs there often do.
func (p *Pack) ReadsMipmaps(program *Program) bool {
	_, isShadertoy := p.shadertoys[program.Fragment]
	return isShadertoy && p.ownMentionsOf(program.Fragment)["textureLod"]
}

// writeMain ends a shader with the main that Shadertoy would give it.
func (e *expander) writeMain(root *file, toy shadertoy) {
	at := origin{file: root, line: max(slices.IndexFunc(root.code, mentionsMainImage), 0)}
	result := "oColor = vec4(shadertoyColor[0], shadertoyColor[1], shadertoyColor[2], 1.0);"
	if toy.keepsAlpha {
		result = "oColor = shadertoyColor;"
	}
	for _, code := range []string{
		"layout(location = 0) out vec4 oColor;",
		"void main() {",
		"vec4 shadertoyColor = vec4(0.0); vec2 shadertoyPlace = vec2(gl_FragCoord);",
		"{ mainImage(shadertoyColor, shadertoyPlace); }",
		result,
		"}",
	} {
		e.lines = append(e.lines, draftLine{origin: at, text: code, isOwn: true})
	}
}

func mentionsMainImage(code string) bool {
	names := nameSet{}
	names.addMentions(code)
	return names["mainImage"]
}
