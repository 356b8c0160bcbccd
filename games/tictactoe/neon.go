package tictactoe

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// sign is a neon sign: glass tubes, the glow around them, and the white heat along their middles.
type sign struct {
	tube, halo, core *draw.Model
	// ribbon is all three as one flat strip, with a third of their thin triangles, which are what a
	// software driver pays for. A sign that is to be tinted has none, since its middle would not stay white.
	ribbon *draw.Model
}

// tubeStyle is how a sign is made.
type tubeStyle struct {
	radius, haloRadius float32
	openEnds           bool
	// colorAt is nil for a white sign, which is tinted as it is drawn.
	colorAt func(point mgl32.Vec2) draw.Color
}

var towardsEye = mgl32.Vec3{0, 0, 1}

func newSign(style tubeStyle, paths ...path) *sign {
	s := &sign{tube: new(draw.Model), halo: &draw.Model{Sheer: true}, core: &draw.Model{Sheer: true}}
	if style.colorAt == nil {
		style.colorAt = func(mgl32.Vec2) draw.Color { return draw.White }
	} else {
		s.ribbon = &draw.Model{Sheer: true}
	}
	for _, p := range paths {
		sections := crossSections(p)
		if !style.openEnds && !p.isLoop() {
			sections = withRoundEnds(sections)
		}
		style.addTube(s.tube, sections)
		style.addHalo(s.halo, sections)
		style.addCore(s.core, sections)
		if s.ribbon != nil {
			style.addRibbon(s.ribbon, sections)
		}
	}
	return s
}

// addTube adds the glass, which is brightest where it faces the eye.
func (t tubeStyle) addTube(m *draw.Model, sections []crossSection) {
	const sides = 8
	profile := make([]mgl32.Vec2, sides+1)
	for i := range profile {
		profile[i] = unitVector(2 * math.Pi * float32(i) / sides).Mul(t.radius)
	}
	extrude(m, sections, profile, func(v extrudedVertex) draw.Color {
		brightness := 0.62 + 0.38*mgl32.Abs(profile[v.profileIndex].Y())*v.sectionScale/t.radius
		return t.colorAt(v.at).Scale(brightness)
	})
}

// addHalo adds a flat band of light, which falls off steeply and then slowly.
func (t tubeStyle) addHalo(m *draw.Model, sections []crossSection) {
	knee := t.radius + (t.haloRadius-t.radius)*0.33
	profile := flatProfile(0, -t.haloRadius, -knee, 0, knee, t.haloRadius)
	brightness := [...]float32{0, 0.04, 0.75, 0.04, 0}
	extrude(m, sections, profile, func(v extrudedVertex) draw.Color {
		return pureLight(t.colorAt(v.at), brightness[v.profileIndex])
	})
}

// addCore adds a white streak just in front of the glass.
func (t tubeStyle) addCore(m *draw.Model, sections []crossSection) {
	profile := flatProfile(t.radius+0.5, -0.62*t.radius, 0, 0.62*t.radius)
	brightness := [...]float32{0, 1, 0}
	extrude(m, sections, profile, func(v extrudedVertex) draw.Color {
		return pureLight(draw.White, brightness[v.profileIndex])
	})
}

func (t tubeStyle) addRibbon(m *draw.Model, sections []crossSection) {
	edge := 0.8 * t.haloRadius
	glow := 1.25 * t.radius
	glass := 0.7 * t.radius
	profile := flatProfile(0, -edge, -glow, -glass, 0, glass, glow, edge)
	extrude(m, sections, profile, func(v extrudedVertex) draw.Color {
		color := t.colorAt(v.at)
		fromEdgeToMiddle := [...]draw.Color{{}, pureLight(color, 0.16), color.Fade(0.7), color.Mix(draw.White, 0.7)}
		return fromEdgeToMiddle[min(v.profileIndex, len(profile)-1-v.profileIndex)]
	})
}

// pureLight returns the colour with which a sheer model adds light, and hides nothing behind it.
func pureLight(color draw.Color, brightness float32) draw.Color {
	return color.Scale(brightness).Fade(0)
}

// flatProfile returns points across a path, all at one depth.
func flatProfile(z float32, offsets ...float32) []mgl32.Vec2 {
	profile := make([]mgl32.Vec2, len(offsets))
	for i, offset := range offsets {
		profile[i] = mgl32.Vec2{offset, z}
	}
	return profile
}

// crossSection is a place along a path where a copy of a profile stands.
type crossSection struct {
	centre, tangent mgl32.Vec2
	// On a round end, the profile is pushed along the tangent and shrunk. Both are shares of its radius.
	push, scale float32
}

func crossSections(p path) []crossSection {
	sections := make([]crossSection, len(p))
	for i, point := range p {
		sections[i] = crossSection{centre: point, tangent: p.tangent(i), scale: 1}
	}
	return sections
}

// withRoundEnds closes each end of a tube with a hemisphere.
func withRoundEnds(sections []crossSection) []crossSection {
	const steps = 3
	first := sections[0]
	last := sections[len(sections)-1]
	for step := 1; step <= steps; step++ {
		scale, push := unitVector(float32(step) * math.Pi / 2 / steps).Elem()
		first.scale, last.scale = scale, scale
		first.push, last.push = -push, push
		sections = slices.Concat([]crossSection{first}, sections, []crossSection{last})
	}
	return sections
}

// extrudedVertex is what the colour of a vertex may depend on.
type extrudedVertex struct {
	at           mgl32.Vec2
	profileIndex int
	sectionScale float32
}

// extrude adds the surface that a profile makes along a path. A profile's x is across the path, and its y towards the eye.
func extrude(m *draw.Model, sections []crossSection, profile []mgl32.Vec2, colorOf func(extrudedVertex) draw.Color) {
	radius := profile[0].Len()
	for sectionIndex, section := range sections {
		across := mgl32.Vec2{-section.tangent.Y(), section.tangent.X()}
		for profileIndex, point := range profile {
			z := point.Y() * section.scale
			push := section.push * radius
			if m.Sheer {
				// A flat strip stays at its depth, and fans round its end.
				z = point.Y()
				push = section.push * mgl32.Abs(point.X())
			}
			at := section.centre.Add(across.Mul(point.X() * section.scale)).Add(section.tangent.Mul(push))
			color := colorOf(extrudedVertex{at: at, profileIndex: profileIndex, sectionScale: section.scale})
			vertex := uint32(len(m.Vertices))
			m.Vertices = append(m.Vertices, draw.Vertex{Position: at.Vec3(z), Normal: towardsEye, Color: color})
			if sectionIndex > 0 && profileIndex > 0 {
				behind := vertex - uint32(len(profile))
				m.Indices = append(m.Indices, behind-1, behind, vertex, behind-1, vertex, vertex-1)
			}
		}
	}
}
