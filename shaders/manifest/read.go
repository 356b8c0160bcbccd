package manifest

import (
	"cmp"
	"image"
	"math"
	"path"
	"slices"
	"strings"
)

// notes is the keys at the top of the file that are only for people to read.
var notes = []string{"name", "description", "author", "version", "license"}

// Read takes the text of the file, with its lines ending in LF. If there are mistakes, it returns an empty manifest.
func Read(text string) (*Manifest, []Mistake) {
	if len(text) > MaxBytes {
		return &Manifest{}, []Mistake{{Line: 1, Message: "this file is larger than the limit of 64 KiB"}}
	}
	// Text that is pasted from a web page has no-break spaces, and a comment may be in some other code page.
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\u00a0", " ")
	root, mistake := parseTree(text)
	if mistake != nil {
		return &Manifest{}, []Mistake{*mistake}
	}
	r := reader{uniforms: map[string]Entry{}}
	r.readTop(root)
	if len(r.mistakes) == 0 {
		r.checkPasses()
	}
	if len(r.mistakes) > 0 {
		slices.SortStableFunc(r.mistakes, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
		return &Manifest{}, r.mistakes
	}
	return &r.Manifest, nil
}

// reader is the state of Read.
type reader struct {
	Manifest
	mistakes
	// uniforms has what has taken each name in GLSL, in lower case.
	uniforms map[string]Entry
}

func (r *reader) readTop(root *node) {
	// Passes refer to the rest, so they are read last.
	var passes []*node
	for _, section := range root.children {
		switch key := Normalise(section.key); key {
		case "pass", "passes":
			passes = append(passes, passTables(section)...)
		case "buffer", "buffers":
			r.readEach(section, r.readBuffer)
		case "texture", "textures":
			r.readEach(section, r.readTexture)
		case "lut", "luts":
			r.readEach(section, r.readTable)
		case "option", "options":
			r.readEach(section, r.readOption)
		case "material", "materials":
			r.readEach(section, r.readMaterialSet)
		default:
			if !slices.Contains(notes, key) {
				const sections = "[[pass]], [buffer.NAME], [texture.NAME], [lut.NAME], [option.NAME] or [materials]"
				r.add(section.line, "%s has no key %.40q; start a section with %s", FileName, section.key, sections)
			}
		}
	}
	for _, table := range passes {
		if r.hasRoom(table.line, len(r.Passes), MaxPasses, "passes") {
			r.readPass(table)
		}
	}
}

// readEach reads the entries of a section, which is written as [section.NAME], or as [[section]] with a name in each.
func (r *reader) readEach(section *node, read func(Entry, *node)) {
	if !section.isTable() && !section.isArray() {
		r.add(section.line, "give each a section of its own, as in: [%s.NAME]", section.key)
	}
	for _, table := range section.children {
		e := Entry{Name: table.key, Line: table.line}
		if section.isArray() {
			e.Name = r.takeName(table)
		}
		if r.checkName(e) {
			read(e, table)
		}
	}
}

// takeName removes the name from a table, and returns it.
func (r *reader) takeName(table *node) string {
	i := slices.IndexFunc(table.children, func(n *node) bool { return Normalise(n.key) == "name" })
	if i < 0 {
		return ""
	}
	name := r.text(table.children[i])
	table.children = slices.Delete(table.children, i, i+1)
	return name
}

func (r *reader) hasRoom(line, count, limit int, things string) bool {
	if count >= limit {
		r.add(line, "a pack has at most %d %s", limit, things)
	}
	return count < limit
}

// claim refuses a name in GLSL that something else has.
func (r *reader) claim(e Entry, glslName string) {
	if other, isTaken := r.uniforms[strings.ToLower(glslName)]; isTaken {
		r.add(e.Line, "shaders would know both %s and the %s on line %d as %s; rename one", e.Name, other.Name, other.Line, glslName)
	}
	r.uniforms[strings.ToLower(glslName)] = e
}

func (r *reader) readBuffer(e Entry, table *node) {
	f := r.fieldsOf(table, "a buffer", "format", "scale", "size", "history", "filter", "wrap")
	b := Buffer{
		Entry:     e,
		Format:    oneOf(&r.mistakes, f["format"], formatNames, RGBA16F),
		HasFormat: f["format"] != nil,
		History:   r.flag(f["history"]),
		Filter:    oneOf(&r.mistakes, f["filter"], filterNames, Linear),
		Wrap:      oneOf(&r.mistakes, f["wrap"], wrapNames, Clamp),
	}
	if f["size"] != nil {
		b.Size = r.size(f["size"])
	} else {
		b.Scale = r.number(f["scale"], 1)
	}
	if f["scale"] != nil && f["size"] != nil {
		r.add(f["scale"].line, "give a buffer a scale or a size, not both")
	} else if f["scale"] != nil && (b.Scale <= 0 || b.Scale > 1) {
		r.add(f["scale"].line, "scale must be above 0, and at most 1")
	}
	r.claim(e, b.Uniform())
	r.claim(e, b.LastUniform())
	if r.hasRoom(e.Line, len(r.Buffers), MaxBuffers, "buffers") {
		r.Buffers = append(r.Buffers, b)
	}
}

// size reads [256, 128], "256x128", or one number for a square.
func (r *reader) size(n *node) image.Point {
	edges := items(n)
	if width, height, hasBoth := strings.Cut(strings.ToLower(n.text), "x"); hasBoth && width != "0" {
		edges = []*node{{text: width}, {text: height}}
	}
	var pixels []int
	for _, edge := range edges {
		if number, ok := parseNumber(edge); ok && number >= 1 && number <= MaxEdge && number == math.Trunc(number) {
			pixels = append(pixels, int(number))
		}
	}
	if len(pixels) != len(edges) || len(pixels) < 1 || len(pixels) > 2 {
		r.add(n.line, "size needs a width and a height from 1 to the limit of %d, as in: size = [256, 256]", MaxEdge)
		return image.Point{}
	}
	return image.Pt(pixels[0], pixels[len(pixels)-1])
}

func (r *reader) readTexture(e Entry, table *node) {
	f := r.fieldsOf(table, "a texture", "file", "filter", "wrap", "srgb")
	r.addTexture(Texture{
		Entry:  e,
		File:   r.filePath(f["file"], e.Line, `file = "paper.png"`),
		Filter: oneOf(&r.mistakes, f["filter"], filterNames, Linear),
		Wrap:   oneOf(&r.mistakes, f["wrap"], wrapNames, Repeat),
		SRGB:   r.flag(f["srgb"]),
	})
}

func (r *reader) readTable(e Entry, table *node) {
	f := r.fieldsOf(table, "a lookup table", "file", "layout")
	t := Texture{Entry: e, File: r.filePath(f["file"], e.Line, `file = "film.cube"`), IsTable: true}
	if f["layout"] != nil {
		t.Layout = Layouts[oneOf[uint8](&r.mistakes, f["layout"], Layouts, 0)]
	}
	r.addTexture(t)
}

func (r *reader) addTexture(t Texture) {
	r.claim(t.Entry, t.Uniform())
	if r.hasRoom(t.Line, len(r.Textures), MaxTextures, "textures and lookup tables") {
		r.Textures = append(r.Textures, t)
	}
}

func (r *reader) readMaterialSet(e Entry, list *node) {
	set := MaterialSet{Entry: e}
	for _, item := range items(list) {
		pattern := Normalise(r.text(item))
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			r.add(item.line, `write the names of materials as in: %s = ["sand", "*_ore"]`, e.Name)
		}
		set.Patterns = append(set.Patterns, Entry{Name: pattern, Line: item.line})
	}
	r.claim(e, set.Function())
	if r.hasRoom(e.Line, len(r.MaterialSets), MaxMaterialSets, "sets of materials") {
		r.MaterialSets = append(r.MaterialSets, set)
	}
}

// Function returns the name of the GLSL function that tells whether a material is in the set.
func (s *MaterialSet) Function() string { return "is" + s.Title() }

// Has reports whether a material is in the set.
func (s *MaterialSet) Has(material string) bool {
	return slices.ContainsFunc(s.Patterns, func(pattern Entry) bool { return Matches(pattern.Name, material) })
}

// Matches reports whether a pattern of a set stands for a material. None stands for one that has no name.
func Matches(pattern, material string) bool {
	matches, _ := path.Match(pattern, Normalise(material)) // Read has checked the pattern.
	return matches && material != ""
}
