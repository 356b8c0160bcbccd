package shaders

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"voxelcade/shaders/manifest"
	"voxelcade/shaders/texels"
)

// A pack's shaders need not declare what its manifest does, nor Shadertoy's uniforms. Each gets the declarations that it names.

// MaterialSetsSampler has, for each material, a bit for each of the manifest's sets that it is in.
const MaterialSetsSampler = "uMaterialSets"

// provision is the declaration of a name.
type provision struct {
	code string
	// uniformType is set for a uniform.
	uniformType string
	// needs is the name of a uniform that the code uses, or empty.
	needs string
	// line is that of pack.toml, or 0 for a name that every pack has.
	line int
}

func uniformProvision(glslType, name string, line int) provision {
	return provision{code: fmt.Sprintf("uniform %s %s;", glslType, name), uniformType: glslType, line: line}
}

func (p *Pack) provideNames() {
	m := p.Manifest
	p.provisions = maps.Clone(shadertoyProvisions)
	provideUniform := func(glslType, name string, e manifest.Entry) {
		if p.hooks[name] {
			p.refuse(e.Line, "%s is a name in a built-in file that the pack replaces; rename %s", name, e.Name)
		}
		p.provisions[name] = uniformProvision(glslType, name, e.Line)
		p.claimUniform(name)
	}
	for _, b := range m.Buffers {
		provideUniform("sampler2D", b.Uniform(), b.Entry)
		provideUniform("sampler2D", b.LastUniform(), b.Entry)
	}
	for _, t := range p.Textures {
		if t.Table == nil {
			provideUniform("sampler2D", t.Uniform(), t.Entry)
			continue
		}
		provideUniform("sampler3D", t.Uniform(), t.Entry)
		p.provisions[tableFunction(t.Entry)] = provision{code: tableCode(t.Entry, t.Table), needs: t.Uniform(), line: t.Line}
	}
	for _, o := range m.Options {
		provideUniform(o.GLSLType(), o.Uniform(), o.Entry)
		for i, choice := range o.Choices {
			name := choiceConstant(o.Name, choice)
			p.provisions[name] = provision{code: fmt.Sprintf("const int %s = %d;", name, i), line: o.Line}
		}
	}
	for bit, set := range m.MaterialSets {
		const code = "bool %s(int m) { return m > 0 && m < textureSize(%s) && (texelFetch(%[2]s, m).r & %du) != 0u; }"
		p.provisions[MaterialSetsSampler] = uniformProvision("usamplerBuffer", MaterialSetsSampler, set.Line)
		function := fmt.Sprintf(code, set.Function(), MaterialSetsSampler, uint32(1)<<bit)
		p.provisions[set.Function()] = provision{code: function, needs: MaterialSetsSampler, line: set.Line}
	}
}

func tableFunction(e manifest.Entry) string { return "apply" + e.Title() }

// tableCode puts the least and the greatest input on the middles of the first and the last texel.
func tableCode(e manifest.Entry, t *texels.Table) string {
	vector := func(c texels.Color) string { return fmt.Sprintf("vec3(%g, %g, %g)", c[0], c[1], c[2]) }
	share := fmt.Sprintf("(c - %s) / (%s - %[1]s)", vector(t.Min), vector(t.Max))
	place := fmt.Sprintf("(%s * %d.0 + 0.5) / %d.0", share, t.Edge-1, t.Edge)
	return fmt.Sprintf("vec3 %s(vec3 c) { return textureLod(%s, %s, 0.0).rgb; }", tableFunction(e), e.Uniform(), place)
}

// choiceConstant returns a name such as FILM_WARM.
func choiceConstant(option, choice string) string {
	parts := strings.FieldsFunc(option+" "+choice, func(r rune) bool { return r == '_' || notInName(r) })
	return strings.ToUpper(strings.Join(parts, "_"))
}

// provideDeclarations adds those that the pack's lines lack, and returns the problems of any that contradict the manifest.
func (d *draft) provideDeclarations() (problems []Problem) {
	wanted := nameSet{}
	for _, w := range d.words {
		if given, isProvided := d.pack.provisions[w.text]; isProvided && d.lines[w.line].isOwn {
			wanted[w.text] = true
			wanted[given.needs] = true
		}
	}
	for _, g := range findGlobals(d.words) {
		given := d.pack.provisions[g.name]
		switch {
		case !wanted[g.name] || !d.lines[g.line].isOwn:
		case g.kind == macroGlobal && given.uniformType != "":
			// Such a macro often stands for some change to the uniform of its name.
		case given.line == 0 || given.uniformType == "":
			delete(wanted, g.name)
		case g.kind == uniformGlobal && g.glslType == given.uniformType && !g.hasValue && g.statement != nil:
			g.statement.erase()
		default:
			const message = "line %d of pack.toml declares %s as a %s, and gives its value; take this declaration out"
			problems = append(problems, d.lines[g.line].problem(fmt.Sprintf(message, given.line, g.name, given.uniformType)))
		}
	}
	d.joinWords()
	d.insertProvisions(wanted)
	return problems
}

// insertProvisions puts them before all code, with the uniforms first.
func (d *draft) insertProvisions(names nameSet) {
	var first, last []draftLine
	for _, name := range slices.Sorted(maps.Keys(names)) {
		given, isProvided := d.pack.provisions[name]
		l := draftLine{origin: d.lines[0].origin, text: given.code, isOwn: true, active: yes}
		if given.line > 0 {
			l.origin = origin{file: d.pack.manifestFile, line: given.line - 1}
		}
		if isProvided && given.needs == "" {
			first = append(first, l)
		} else if isProvided {
			last = append(last, l)
		}
	}
	at := 1
	for at < len(d.lines) && strings.Contains(d.lines[at].text, "extension") && strings.Contains(d.lines[at].text, "#") {
		at++
	}
	d.lines = slices.Insert(d.lines, at, append(first, last...)...)
}
