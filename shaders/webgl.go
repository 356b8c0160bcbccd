package shaders

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// WebGL's GLSL differs from that of the desktop in small ways on which many shaders rely.

var (
	// desktopKeywords are ordinary names in some version of WebGL.
	desktopKeywords = setOf(`sample patch subroutine precise noperspective buffer shared packed row_major filter active common
		partition superp resource coherent restrict readonly writeonly
		double dvec2 dvec3 dvec4 dmat2 dmat3 dmat4 hvec2 hvec3 hvec4 fvec2 fvec3 fvec4`)
	// desktopFunctions are built in on the desktop, and not in some version of WebGL. A shader may have its own.
	desktopFunctions = setOf(`noise1 noise2 noise3 noise4 fma frexp ldexp bitCount bitfieldExtract bitfieldInsert bitfieldReverse
		findLSB findMSB uaddCarry usubBorrow umulExtended imulExtended packUnorm4x8 unpackUnorm4x8 packSnorm4x8 unpackSnorm4x8
		textureGather textureQueryLod texture1D texture3D shadow2D`)
	// packingFunctions are in WebGL, and come to the desktop with GLSL 4.20 or an extension.
	packingFunctions = setOf("packHalf2x16 unpackHalf2x16 packSnorm2x16 unpackSnorm2x16")

	basicType  = regexp.MustCompile(`^(float|int|uint|bool|[iub]?vec[234]|mat[234](x[234])?)$`)
	precisions = setOf("lowp mediump highp")
)

// adaptWebGL makes the pack's lines mean on the desktop what they do in a browser.
func (d *draft) adaptWebGL() {
	declared := nameSet{}
	for _, g := range findGlobals(d.words) {
		declared[g.name] = true
	}
	hasCubeMaps := slices.ContainsFunc(d.words, func(w word) bool { return w.text == "samplerCube" })
	extensions := nameSet{}
	z := zeroer{all: d.words, types: typeAliases(d.words)}
	for i, w := range d.words {
		if !d.lines[w.line].isOwn {
			continue
		}
		switch {
		case desktopKeywords[w.text] || desktopFunctions[w.text] && declared[w.text]:
			d.words[i].text += ownSuffix
		case w.text == "samplerCube":
			d.words[i].text = "sampler2D"
		case channelLookUps[w.text] != "" && !declared[w.text] && d.words.at(i+1) == "(":
			if hasCubeMaps || strings.HasPrefix(d.words.at(i+2), "iChannel") {
				d.words[i].text = channelLookUps[w.text]
			}
		case packingFunctions[w.text]:
			extensions["GL_ARB_shading_language_packing"] = true
		case w.text == "=" && d.words.at(i+1) == "{":
			// WebGL lacks such lists, but terminals and players that run these shaders have them.
			extensions["GL_ARB_shading_language_420pack"] = true
		}
		z.visit(i)
	}
	for _, addition := range z.additions {
		d.words[addition.after].text += addition.text
	}
	d.joinWords()
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		directive := "#extension " + name + " : enable"
		d.lines = slices.Insert(d.lines, 1, draftLine{origin: d.lines[0].origin, text: directive, active: yes})
	}
}

// typeAliases returns the macros that stand for a basic type, as V does after #define V vec3.
func typeAliases(all words) nameSet {
	aliases := nameSet{}
	for i, w := range all {
		endsAfterOneWord := i+2 >= len(all) || all[i+2].line != w.line
		if all.isMacroName(i) && endsAfterOneWord && basicType.MatchString(all.at(i+1)) && all[i+1].line == w.line {
			aliases[w.text] = true
		}
	}
	return aliases
}

// zeroer starts variables and out parameters at zero, as WebGL does. Elsewhere they start as anything.
type zeroer struct {
	all words
	// types is the macros that stand for types.
	types nameSet
	// structEnd is the last word of the struct or block that was last met. Members can have no value.
	structEnd int
	additions []addition
}

// addition is text to be put after a word.
type addition struct {
	after int
	text  string
}

func (z *zeroer) isType(text string) bool { return z.types[text] || basicType.MatchString(text) }

func (z *zeroer) isNameAt(i int) bool { return i < len(z.all) && z.all[i].isName() }

// visit takes the words in order.
func (z *zeroer) visit(i int) {
	text := z.all[i].text
	if text == "{" && (z.all.at(i-1) == "struct" || z.all.at(i-2) == "struct" || z.all.at(i-2) == "uniform") {
		z.structEnd = z.all.partner(i)
	}
	if text == "(" && z.isNameAt(max(i-1, 0)) && z.isNameAt(max(i-2, 0)) {
		z.zeroOutParameters(i)
	}
	if i > z.structEnd && z.isNameAt(i+1) && z.isType(text) && z.startsStatement(i) {
		z.zeroVariables(i)
	}
}

func (z *zeroer) startsStatement(i int) bool {
	if z.all[i].inDirective && z.all[i+1].line != z.all[i].line {
		return false
	}
	before := i - 1
	for before >= 0 && (precisions[z.all.at(before)] || z.all[before].inDirective && !z.all[i].inDirective) {
		before--
	}
	switch z.all.at(before) {
	case "", ";", "{", "}", ":":
		return true
	}
	return z.all.at(before) == "(" && z.all.at(before-1) == "for"
}

// zeroVariables takes a declaration from its type on.
func (z *zeroer) zeroVariables(first int) {
	glslType := z.all[first].text
	startsVariable := true
	for i := first + 1; i < len(z.all); i++ {
		w := z.all[i]
		next := z.all.at(i + 1)
		leavesMacro := z.all[first].inDirective && w.line != z.all[first].line
		isFunction := startsVariable && next == "("
		if w.text == ";" || closesBracket(w.text) || leavesMacro || isFunction {
			return
		}
		if w.inDirective != z.all[first].inDirective {
			continue
		}
		if startsVariable && w.isName() && (next == "," || next == ";") {
			z.additions = append(z.additions, addition{i, " = " + glslType + "(0)"})
		}
		startsVariable = w.text == ","
		if opensBracket(w.text) {
			i = z.all.partner(i)
		}
	}
}

// zeroOutParameters takes the bracket that may open the parameters of a function.
func (z *zeroer) zeroOutParameters(open int) {
	end := z.all.partner(open)
	if z.all.at(end+1) != "{" {
		return
	}
	for i := open; i < end; i++ {
		typeAt := i + 1
		if precisions[z.all.at(typeAt)] {
			typeAt++
		}
		glslType := z.all.at(typeAt)
		isPlain := z.isType(glslType) && z.isNameAt(typeAt+1) && z.all.at(typeAt+2) != "["
		if z.all[i].text == "out" && z.all.at(i-1) != "in" && isPlain {
			name := z.all.at(typeAt + 1)
			if desktopKeywords[name] {
				name += ownSuffix
			}
			z.additions = append(z.additions, addition{end + 1, " " + name + " = " + glslType + "(0);"})
		}
	}
}
