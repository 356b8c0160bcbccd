// Package shaders holds the GLSL of the pipeline and expands it for a driver.
package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

//go:embed *.vert *.frag *.glsl
var files embed.FS

// Flags picks one variant of a program. Each is a macro in its source.
type Flags uint32

// The flags.
const (
	Fast        Flags = 1 << iota // light each vertex and write display colours, with no later passes
	Shaded                        // quads carry occlusion and light
	Textured                      // faces are textured rather than flat
	Cutout                        // texels with little alpha are dropped
	Shapes                        // quads may belong to shaped blocks
	Translucent                   // the result is blended over what lies behind
	Moved                         // the grid has a transform
	Lamp                          // a light is held, in a Fast program; the others always allow for one
	Blank                         // plain white: for shadow maps and the holes view
	Flattened                     // a Blank program presses things flat, as their shadows
	Even                          // each face of a Fast program is one colour
	Night                         // the sky has stars and a moon
	Letters                       // the canvas draws glyphs
	Picture                       // the canvas draws a 3D picture
	Ground                        // a backdrop draws what lies below its horizon
	Aloft                         // or what lies above its sun
	Trails                        // shards are drawn as their streaks
	Puff                          // particles have one of these forms, as draw.Form describes
	Bubble
	Glare
	Streak
	flagCount = iota
)

var macros = [flagCount]string{
	"FAST", "SHADED", "TEXTURED", "CUTOUT", "SHAPES", "TRANSLUCENT", "MOVED", "LAMP", "BLANK", "FLATTENED", "EVEN", "NIGHT", "LETTERS", "PICTURE", "GROUND", "ALOFT",
	"TRAILS", "PUFF", "BUBBLE", "GLARE", "STREAK",
}

const forms = Puff | Bubble | Glare | Streak

// Program is a vertex and a fragment shader that are linked together.
type Program struct {
	Vertex, Fragment string
	Heeds            Flags // the flags that make a difference to it
}

// The programs of the pipeline.
var (
	Voxel     = &Program{"voxel.vert", "voxel.frag", Night - 1}
	Model     = &Program{"model.vert", "model.frag", Fast | Blank | Flattened | Even}
	Sky       = &Program{"sky.vert", "sky.frag", Fast | Night}
	Backdrop  = &Program{"backdrop.vert", "backdrop.frag", Fast}
	Synthwave = &Program{"synthwave.vert", "synthwave.frag", Fast | Ground | Aloft}
	Sheer     = &Program{"sheer.vert", "sheer.frag", Fast}
	Particle  = &Program{"particle.vert", "particle.frag", Fast | forms}
	Globe     = &Program{"globe.vert", "globe.frag", Fast}
	Halo      = &Program{"halo.vert", "halo.frag", Fast}
	Shard     = &Program{"shard.vert", "shard.frag", Fast | Trails}
	Space     = &Program{"space.vert", "space.frag", Fast}
	Star      = &Program{"star.vert", "star.frag", Fast}
	Hole      = &Program{"hole.vert", "hole.frag", Fast}
	BloomDown = &Program{"screen.vert", "bloom_down.frag", 0}
	BloomUp   = &Program{"screen.vert", "bloom_up.frag", 0}
	Finish    = &Program{"screen.vert", "finish.frag", 0}
	Canvas    = &Program{"canvas.vert", "canvas.frag", Textured | Letters | Picture}
)

// Programs lists them all.
func Programs() []*Program {
	return []*Program{Voxel, Model, Sky, Backdrop, Synthwave, Sheer, Particle, Globe, Halo, Shard, Space, Star, Hole, BloomDown, BloomUp, Finish, Canvas}
}

// Variant drops the flags that make no difference to the program.
func (p *Program) Variant(f Flags) Flags {
	f &= p.Heeds
	if f&Blank != 0 {
		f &^= Fast | Translucent
	} else {
		f &^= Flattened
	}
	if f&Fast == 0 {
		f &^= Lamp | Even
	}
	if f&(Shaded|Textured|Lamp|Translucent) != 0 {
		f &^= Even
	}
	if f&Textured == 0 || f&Translucent != 0 {
		f &^= Cutout
	}
	if f&Translucent != 0 {
		f &^= Shapes
	}
	return f &^ (f & forms & (f&forms - 1)) // one form at most
}

// Variants lists every distinct variant of the program.
func (p *Program) Variants() (all []Flags) {
	for f := Flags(0); ; f = (f - p.Heeds) & p.Heeds { // each subset in turn
		if p.Variant(f) == f {
			all = append(all, f)
		}
		if f == p.Heeds {
			return all
		}
	}
}

// Source is one shader, ready to compile.
type Source struct {
	Text string
	// Files names the source strings that its #line directives count.
	Files []string
}

// Expand returns a shader with its version, its macros and its includes. A file is included once.
func Expand(name string, f Flags) (Source, error) {
	var text strings.Builder
	text.WriteString("#version 410 core\n")
	for i, macro := range macros {
		if f>>i&1 != 0 {
			text.WriteString("#define " + macro + "\n")
		}
	}
	var s Source
	err := s.include(&text, name)
	s.Text = text.String()
	return s, err
}

func (s *Source) include(text *strings.Builder, name string) error {
	if slices.Contains(s.Files, name) {
		return nil
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return fmt.Errorf("shader %s: %w", name, err)
	}
	number := len(s.Files)
	s.Files = append(s.Files, name)
	fmt.Fprintf(text, "#line 1 %d\n", number)
	for i, line := range strings.Split(string(data), "\n") {
		other, ok := strings.CutPrefix(line, "#include ")
		if !ok {
			text.WriteString(line + "\n")
			continue
		}
		if err := s.include(text, strings.Trim(other, "\" \r")); err != nil {
			return err
		}
		fmt.Fprintf(text, "#line %d %d\n", i+2, number)
	}
	return nil
}
