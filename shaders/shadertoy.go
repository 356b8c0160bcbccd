package shaders

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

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
	for builtIn, standIn := range channelLookUps {
		all[standIn] = provision{code: channelLookUpCode(builtIn)}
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

// channelLookUps has the functions that stand in for the built-in ones. A channel is always flat here, and on Shadertoy
// it may be a cube map, so these also take a direction, and wrap the channel round the eye.
var channelLookUps = map[string]string{"texture": "shadertoyTexture", "textureLod": "shadertoyTextureLod"}

func channelLookUpCode(builtIn string) string {
	const (
		around = "vec2(abs(atan(d.x, d.z + 1e-9)), atan(d.y, length(d.xz) + 1e-9)) / 3.14159265 + vec2(0.0, 0.5)"
		plain  = "vec4 NAME(sampler2D s, vec2 p) { return texture(s, p); } vec4 NAME(sampler2D s, vec3 d) { return texture(s, AROUND); } "
		level  = "vec4 NAME(sampler2D s, vec2 p, float l) { return CALL(s, p, l); } " +
			"vec4 NAME(sampler2D s, vec3 d, float l) { return CALL(s, AROUND, l); }"
	)
	return strings.NewReplacer("NAME", channelLookUps[builtIn], "CALL", builtIn, "AROUND", around).Replace(plain + level)
}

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
		common := l.find(commonFile)
		// The Common tab may have a macro that stands for the head of mainImage.
		hasMainImage := names["mainImage"] || common != nil && common.mentionedNames()["mainImage"]
		if !hasMainImage || p.declaresMain(program.Fragment) {
			continue
		}
		var toy shadertoy
		if common != nil {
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

// filesOf returns a shader and all that it includes, whatever their conditions.
func (p *Pack) filesOf(key string) (files []*file) {
	visited := nameSet{}
	for queue := []string{key, p.shadertoys[key].common}; len(queue) > 0; queue = queue[1:] {
		f := p.files[queue[0]]
		if f == nil || visited[queue[0]] {
			continue
		}
		visited[queue[0]] = true
		files = append(files, f)
		queue = slices.AppendSeq(queue, maps.Values(f.includes))
	}
	return files
}

// ownMentionsOf returns the names in those of them that are the pack's.
func (p *Pack) ownMentionsOf(key string) nameSet {
	names := nameSet{}
	for _, f := range p.filesOf(key) {
		if f.isOwn {
			maps.Copy(names, f.mentionedNames())
		}
	}
	return names
}

func (p *Pack) declaresMain(key string) bool {
	return slices.ContainsFunc(p.filesOf(key), func(f *file) bool { return f.declaredNames()["main"] })
}

// IsShadertoy reports whether a program is from there, and if so whether it asks for levels of a channel, as blurs often do.
func (p *Pack) IsShadertoy(program *Program) (isShadertoy, readsMipmaps bool) {
	_, isShadertoy = p.shadertoys[program.Fragment]
	return isShadertoy, isShadertoy && p.ownMentionsOf(program.Fragment)["textureLod"]
}

// wrapsMainImage matches a macro that renames the author's mainImage and puts another round it, mostly for anti-aliasing.
var wrapsMainImage = regexp.MustCompile(`^\s*#\s*define\s+mainImage\s.*\bmainImage\b`)

// writeMain ends a shader with the main that Shadertoy would give it.
func (e *expander) writeMain(root *file, toy shadertoy) {
	at := origin{file: root, line: max(slices.IndexFunc(root.code, mentionsMainImage), 0)}
	result := "oColor = vec4(shadertoyColor[0], shadertoyColor[1], shadertoyColor[2], 1.0);"
	if toy.keepsAlpha {
		result = "oColor = shadertoyColor;"
	}
	if slices.ContainsFunc(e.lines, func(l draftLine) bool { return wrapsMainImage.MatchString(l.text) }) {
		e.lines = append(e.lines, draftLine{origin: at, text: "#undef mainImage", isOwn: true})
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
