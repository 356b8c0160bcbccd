package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// OpenGL gives zeros, or whatever another pass left, for an input that nothing sets. So a program that has code of
// a pack's is held against the passes that run it.

// maxFragmentSamplers is all that OpenGL promises, and all that macOS has.
const maxFragmentSamplers = 16

var (
	// commonInputs reach every program.
	commonInputs = []string{"uNoise", "uBillows", "uWaves", "uWeatherMap", "uNearMap", "uViewProjection", "uDebugView"}
	// materialInputs reach voxels, and the passes of a pack.
	materialInputs = []string{"uLookTable", "uTextures", "uReliefs"}
	quadInputs     = []string{"uPlainQuads", "uShadedQuads", "uPages", "uModel", "uEyeBlock", "uEyeFraction", "uGridLight", "uFloor"}
	globeInputs    = []string{"uGlobe", "uAir", "uField", "uFieldFirst", "uFieldScale", "uMapColors", "uMapNormals", "uModel"}
	// The shadow map is blank where a frame has none, and uCascadeTexel says so.
	litInputs = []string{"uShadowMap", "uShadowDepths"}
)

// geometryProgram is how the renderer uses a program that does not cover the whole picture.
type geometryProgram struct {
	draws pipeline.Geometry
	// inputs is what it is given by the code that draws with it, rather than by its pass.
	inputs []string
}

var geometryPrograms = map[*shaders.Program]geometryProgram{
	shaders.Voxel:     {pipeline.Solids, slices.Concat(materialInputs, quadInputs, litInputs)},
	shaders.Globe:     {pipeline.Solids, slices.Concat(materialInputs, quadInputs, litInputs, globeInputs, coverInputs)},
	shaders.Model:     {pipeline.Solids, litInputs},
	shaders.Halo:      {pipeline.Atmospheres, globeInputs},
	shaders.Shard:     {pipeline.Shards, []string{"uShards", "uWorldEye"}},
	shaders.Ring:      {pipeline.Ring, []string{"uRing", "uRingSpan", "uRingAxis", "uRingEast", "uRingHeat", "uRingMap"}},
	shaders.Hole:      {pipeline.BlackHole, []string{"uHole", "uDisc"}},
	shaders.Sky:       {draws: pipeline.Sky},
	shaders.Backdrop:  {draws: pipeline.Sky},
	shaders.Synthwave: {draws: pipeline.Sky},
	shaders.Space:     {draws: pipeline.Sky},
	shaders.Star:      {draws: pipeline.Stars},
	shaders.Sheer:     {draws: pipeline.SheerModels},
	shaders.Particle:  {draws: pipeline.Particles},

	shaders.Sea:           {pipeline.Solids, slices.Concat(materialInputs, litInputs, globeInputs, coverInputs)},
	shaders.CloudShell:    {pipeline.Atmospheres, slices.Concat(globeInputs, coverInputs)},
	shaders.Precipitation: {draws: pipeline.Precipitation},
}

// inputChecker holds one linked program against what it will be given.
type inputChecker struct {
	*programText
	// passes is those that run it.
	passes []pipeline.Pass
	// builtInUses is what the built-in version of the variant names. It is filled when it is first wanted.
	builtInUses        map[string]int
	problems, warnings []shaders.Problem
}

// checkInputs also notes the program's warnings in it.
func (t *programText) checkInputs(p *program, uniforms []activeUniform) []shaders.Problem {
	if !t.hasOwnCode() {
		return nil
	}
	kind := pipeline.Full
	if t.flags.HasAny(shaders.Quick) {
		kind = pipeline.Quick
	}
	passes := kind.WithPack(t.pack, pipeline.EveryPass)
	if passes == nil {
		return nil // The pack is never drawn by that pipeline.
	}
	c := inputChecker{programText: t, passes: slices.DeleteFunc(passes.Passes, func(pass pipeline.Pass) bool { return !t.runsIn(&pass) })}
	for _, u := range uniforms {
		if isSampler(u.glType) || inputTypes[u.name] != "" {
			c.checkInput(u)
		} else if !u.isInBlock {
			c.checkValue(u, p)
		}
	}
	c.checkSamplerCount(p)
	c.checkOwnPasses(p)
	p.warnings = c.warnings
	return c.problems
}

func (v variant) runsIn(pass *pipeline.Pass) bool {
	geometry, isGeometry := geometryPrograms[v.source]
	switch {
	case !isGeometry:
		return pass.Program == v.source
	case v.flags.HasAny(shaders.Translucent):
		return pass.Draw == pipeline.TranslucentVoxels
	}
	return pass.Draw == geometry.draws
}

func (c *inputChecker) place(format string, args ...any) shaders.Problem {
	return shaders.Locate(fmt.Sprintf(format, args...), c.fragment, c.vertex)
}

func (c *inputChecker) isOwnProgram() bool { return slices.Contains(c.pack.OwnPrograms(), c.source) }

// given lists the samplers and the renderer's loose uniforms that reach the program in a pass.
func (c *inputChecker) given(pass *pipeline.Pass) []string {
	names := slices.Concat(geometryPrograms[c.source].inputs, commonInputs)
	for _, read := range pass.Reads {
		names = append(names, read.Sampler)
	}
	for _, read := range pass.Textures {
		names = append(names, read.Sampler)
	}
	for _, texture := range c.pack.Textures {
		names = append(names, c.pack.Uniform(texture.Uniform()))
	}
	if pass.Program != nil {
		names = append(names, materialInputs...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *inputChecker) checkInput(u activeUniform) {
	// Each pass of a pack must get all that its shader reads. A built-in program knows which of its passes it is in.
	lacking := slices.DeleteFunc(slices.Clone(c.passes), func(pass pipeline.Pass) bool { return slices.Contains(c.given(&pass), u.name) })
	isGiven := len(lacking) < len(c.passes) && (len(lacking) == 0 || !c.isOwnProgram())
	if len(c.passes) == 0 {
		lacking = []pipeline.Pass{{}}
		isGiven = slices.Contains(c.given(&lacking[0]), u.name)
	}
	switch {
	case isGiven:
		c.checkSamplerType(u)
	case u.name != shaders.MaterialSetsSampler && c.isRead(u.name) && !c.isUsedByBuiltIn(u.name):
		c.problems = append(c.problems, c.place("%s", c.explainLack(u.name, &lacking[0])))
	}
}

// isRead reports whether code that can run names an input. A driver may also call one active that is only declared.
func (c *inputChecker) isRead(name string) bool {
	return c.fragment.UsedNames()[name] > 1 || c.vertex.UsedNames()[name] > 1
}

// isUsedByBuiltIn reports whether the built-in version of the variant reads an input, and so is given it where that matters.
func (c *inputChecker) isUsedByBuiltIn(name string) bool {
	if c.builtInUses == nil && !c.isOwnProgram() {
		builtIn := expandProgram(shaders.BuiltIn(), c.variant)
		c.builtInUses = builtIn.vertex.UsedNames()
		for name, mentions := range builtIn.fragment.UsedNames() {
			c.builtInUses[name] = max(c.builtInUses[name], mentions)
		}
	}
	return c.builtInUses[name] > 1
}

func (c *inputChecker) explainLack(name string, pass *pipeline.Pass) string {
	for _, b := range c.pack.Manifest.Buffers {
		switch shaders.WrittenName(name) {
		case b.LastUniform():
			return fmt.Sprintf("'%s' needs history = true under [buffer.%s] in pack.toml", name, b.Name)
		case b.Uniform():
			return fmt.Sprintf("no earlier pass has drawn '%s' in this frame; %s is its last frame", name, b.LastUniform())
		}
	}
	reader := c.String()
	if pass.Program != nil {
		reader = "the pass " + strings.TrimPrefix(pass.Name, pipeline.PackPrefix)
	}
	return fmt.Sprintf("'%s' is not an input of %s, which gets %s", name, reader, strings.Join(c.given(pass), ", "))
}

// checkSamplerType refuses a buffer or a channel that is declared as some other kind of texture.
func (c *inputChecker) checkSamplerType(u activeUniform) {
	target := samplerTargets[u.glType]
	isRight := target == gl.TEXTURE_2D || !slices.Contains(channelSamplers[:], u.name)
	for _, pass := range c.passes {
		for _, read := range pass.Reads {
			if read.Sampler == u.name && read.Buffer == pipeline.ShadowMap {
				isRight = target == gl.TEXTURE_2D_ARRAY
			} else if read.Sampler == u.name {
				isRight = target == gl.TEXTURE_2D
			}
		}
	}
	if !isRight {
		const message = "'%s' is not that kind of sampler; a buffer is a sampler2D, and the shadow map an array"
		c.problems = append(c.problems, c.place(message, u.name))
	}
}

// checkValue warns of a loose uniform that will stay at zero.
func (c *inputChecker) checkValue(u activeUniform, p *program) {
	name, _, _ := strings.Cut(u.name, ".")
	hasValue := c.fragment.Initialises(name) || c.vertex.Initialises(name) || c.pack.GivesValueTo(name)
	isPacks := c.fragment.OwnCodeMentions(name) || c.vertex.OwnCodeMentions(name)
	if hasValue || !isPacks || strings.HasPrefix(name, "gl_") || slices.Contains(p.shadertoyUniforms, name) {
		return
	}
	cure := "give it a value, make it an option in pack.toml, or use an input such as iResolution, iTime or iMouse"
	if file := shaders.IncludeThatDeclares(name); file != "" {
		cure = fmt.Sprintf("for the renderer's, write #include %q in place of this", file)
	} else if types := shadertoyTypes[name]; types != nil {
		cure = "for Shadertoy's, declare it as a " + types[0]
	}
	c.warnings = append(c.warnings, c.place("nothing sets '%s', so it is 0; %s", name, cure))
}

func (c *inputChecker) checkSamplerCount(p *program) {
	if len(p.samplers) <= maxFragmentSamplers {
		return
	}
	uses := c.fragment.UsedNames()
	read := slices.DeleteFunc(slices.Clone(p.samplers), func(s sampler) bool { return uses[s.name] < 2 })
	if len(read) > maxFragmentSamplers {
		const message = "this shader reads %d textures and buffers, and the limit is %d; split it into two passes"
		c.problems = append(c.problems, c.place(message, len(read), maxFragmentSamplers))
	}
}

// checkOwnPasses holds the program against what the manifest says of its passes.
func (c *inputChecker) checkOwnPasses(p *program) {
	if c.source == shaders.Effect {
		c.warnOfNoise(p, 0)
	}
	for i, pass := range c.pack.Manifest.Passes {
		if c.pack.PassProgram(i) != c.source {
			continue
		}
		c.warnOfNoise(p, len(pass.Channels))
		if outputs := c.fragment.Outputs(); outputs < max(len(pass.Writes), 1) {
			const message = "%s has too few outputs for this pass; add: layout(location = %d) out vec4 oMore;"
			c.problems = append(c.problems, c.pack.ManifestProblem(pass.Line, fmt.Sprintf(message, pass.Shader, outputs)))
		}
	}
}

func (c *inputChecker) warnOfNoise(p *program, connectedChannels int) {
	for _, name := range channelSamplers[max(connectedChannels, 1):] {
		if p.hasSampler(name) {
			c.warnings = append(c.warnings, c.place("'%s' reads noise, since no pass in pack.toml gives it a channel", name))
		}
	}
}
