// Package shaders holds the GLSL of the pipeline, lays packs of other files over
// it, expands it for a driver, and traces the driver's complaints back to a file and line.
package shaders

import (
	"math/bits"
	"slices"
	"strings"
)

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
	Inspect                       // a surface shows one of its inputs, for a debug view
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
	"FAST", "SHADED", "TEXTURED", "CUTOUT", "SHAPES", "TRANSLUCENT", "MOVED", "LAMP", "BLANK", "FLATTENED", "EVEN", "INSPECT",
	"NIGHT", "LETTERS", "PICTURE", "GROUND", "ALOFT", "TRAILS", "PUFF", "BUBBLE", "GLARE", "STREAK",
}

// Macros names the flags that are set.
func (f Flags) Macros() (names []string) {
	for i, macro := range macros {
		if f>>i&1 != 0 {
			names = append(names, macro)
		}
	}
	return names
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
	Model     = &Program{"model.vert", "model.frag", Fast | Blank | Flattened | Even | Inspect}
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
	Effect    = &Program{"screen.vert", "effect.frag", 0}
	Buffers   = &Program{"screen.vert", "buffers.frag", 0}
	Canvas    = &Program{"canvas.vert", "canvas.frag", Textured | Letters | Picture}
)

// Programs lists them all.
func Programs() []*Program {
	return []*Program{Voxel, Model, Sky, Backdrop, Synthwave, Sheer, Particle, Globe, Halo, Shard, Space, Star, Hole, BloomDown, BloomUp, Finish, Effect, Buffers, Canvas}
}

// Name is that of its fragment shader.
func (p *Program) Name() string { return strings.TrimSuffix(p.Fragment, ".frag") }

// Variant drops the flags that make no difference to the program.
func (p *Program) Variant(f Flags) Flags {
	f &= p.Heeds
	if f&Blank != 0 {
		f &^= Inspect
	} else {
		f &^= Flattened
	}
	if f&(Blank|Inspect) != 0 {
		f &^= Fast | Translucent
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

// Samples lists a few variants among which every two flags are seen in each way that they can be set.
func (p *Program) Samples() (few []Flags) {
	type setting struct{ pair, value Flags }
	seen, all := map[setting]bool{}, p.Variants()
	unseen := func(f Flags) (found []setting) {
		for a := p.Heeds; a != 0; a &= a - 1 {
			for b := a; b != 0; b &= b - 1 {
				pair := Flags(1)<<bits.TrailingZeros32(uint32(a)) | 1<<bits.TrailingZeros32(uint32(b))
				if s := (setting{pair, f & pair}); !seen[s] {
					found = append(found, s)
				}
			}
		}
		return found
	}
	for {
		best, most := all[0], []setting(nil)
		for _, f := range all {
			if found := unseen(f); len(found) > len(most) {
				best, most = f, found
			}
		}
		if len(most) == 0 && len(few) > 0 {
			return slices.Clip(few)
		}
		few = append(few, best)
		for _, s := range most {
			seen[s] = true
		}
	}
}
