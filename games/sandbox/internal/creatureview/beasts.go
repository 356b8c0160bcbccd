// Package creatureview is the look and sound of Wilds' creatures: their models and
// movements, the marks of a fight, and their voices. Nothing in it feeds back into the rules.
//
// A species needs a model in assets/figures/wilds, and a row in each of rigs.toml and voices.toml in assets/tables/wilds.
package creatureview

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// Show is the picture of the creatures of one game.
type Renderer struct {
	// NoSigns leaves out health bars and the signs over heads, as for a picture without the heads-up display.
	HideSigns bool
	// Detail is the graphics setting of that name, in metres. With more, creatures keep their finest models further off.
	Detail float64
	// Blocks is what they stand on and keep off. Without it, all ground is level and open.
	Blocks physics.Blocks

	troupe
	bursts []burst
	begun  uint64     // how many bursts have
	eye    mgl64.Vec3 // in the last frame

	// The rest lasts for one frame.
	frame     *draw.Frame
	blend     float64
	skeleton  skeleton
	batches   batches
	particles [forms][]draw.Particle
}

// New returns an empty show.
func New() *Renderer { return &Renderer{batches: batches{index: map[*draw.Model]int{}}} }

// Tick follows the creatures by one tick. Call it once after each of theirs.
func (s *Renderer) Tick(land *creatures.Snapshot) {
	s.cast(land, everyone, (*actor).follow)
	for i := range s.bursts {
		s.bursts[i].age += dt
	}
	s.bursts = slices.DeleteFunc(s.bursts, func(b burst) bool { return b.age > b.life })
	for i := range land.Events {
		s.react(&land.Events[i])
	}
	for i := range s.actors {
		a := &s.actors[i]
		s.stir(a)
		if s.Blocks != nil && a.Feet.Sub(s.eye).LenSqr() < effectSight*effectSight {
			a.fit(s.Blocks)
		}
	}
}

// Draw adds the creatures and all that goes with them to a frame whose camera, time and light are set.
// Blend is how far it is from the tick before the last to the last.
func (s *Renderer) Draw(f *draw.Frame, land *creatures.Snapshot, blend float64, exposureAt func(mgl64.Vec3) draw.Exposure) {
	if len(s.actors) != len(land.Crowd) { // as before the first tick
		s.cast(land, everyone, func(*actor, *creatures.Creature) {})
	}
	s.frame = f
	s.blend = blend
	s.eye = f.Camera.Eye
	lens := newLens(f, s.Detail, exposureAt(f.Camera.Eye))
	for i := range s.actors {
		a := &s.actors[i]
		s.drawRing(a)
		if away, seen := lens.sees(a); seen {
			if light := exposureAt(a.Centre()); !lens.buried(light, away) {
				s.drawActor(a, away, lens.pixel*away, light)
			}
		}
	}
	for i := range land.Missiles {
		s.drawMissile(&land.Missiles[i], exposureAt)
	}
	for i := range s.bursts {
		b := &s.bursts[i]
		if b.at.Sub(f.Camera.Eye).LenSqr() < effectSight*effectSight {
			s.drawBurst(b, exposureAt(b.at))
		}
	}
	s.batches.flush(f)
	for form, queue := range s.particles {
		f.Particles = append(f.Particles, queue...)
		s.particles[form] = queue[:0]
	}
	s.frame = nil
}

// drawActor draws a creature where a pixel covers some metres.
func (s *Renderer) drawActor(a *actor, away, pixel float64, light draw.Exposure) {
	const shine, fading = 1.1, 12 // and the last ticks of its death
	const speck = 3               // pixels, under which a bone is drawn only if it glows
	if s.Blocks != nil && !a.fitted {
		a.fit(s.Blocks)
	}
	b, sk := a.before.blend(&a.now, s.blend), &s.skeleton
	b.feet = b.feet.Add(mgl64.Vec3{b.of[asideX], b.of[hoist], b.of[asideZ]})
	sk.pose(a, &b)
	skin, detail := a.rig.skin(), finest
	scale := float64(a.rig.voxel) * a.Scale()
	for _, pixels := range [details - 1]float64{1.25, 0.45} { // that a voxel must cover to be drawn in each detail
		if scale < pixels*pixel {
			detail++
		}
	}
	scale *= ease.Smooth(a.sight(), a.sight()-6, away)
	flash := float32(b.of[flash])
	if !a.Alive() {
		gone := ease.Smooth(float64(a.ActionLength-fading), float64(a.ActionLength), float64(a.ActionTicks)+s.blend)
		scale = scale * (1 - 0.6*gone)
		flash = max(flash, float32(gone))
	}
	if a.PausedTicks > 0 { // it shudders under the blow
		b.feet = b.feet.Add(a.Facing().Mul(0.03 * math.Sin(s.frame.Time*110)))
	}
	if scale < 1e-4 {
		return
	}
	for c, level := range a.rig.sheen {
		light.Lamps[c] = max(light.Lamps[c], level*min(0.6+0.4*sk.places[root].glow, 1.2))
	}
	tint := draw.White.Mix(draw.Color{R: 1, G: 0.62, B: 0.5, A: 1}.Scale(0.9/(skin.color.G+0.04)), flash)
	for i := body; i < len(sk.bones); i++ {
		p := &sk.places[i]
		if p.hidden() {
			continue
		}
		in := draw.Instance{Tint: tint, Glow: 0.85 * flash, Exposure: light, Transform: draw.Transform{
			Position: b.feet.Add(draw.Vec64(p.at).Mul(scale)), Pivot: sk.bones[i].pivot, Rotation: p.turn,
			Scale: mgl32.Vec3{p.girth, 1, ease.Mix(1, p.girth, 0.6)}.Mul(p.size * float32(scale)),
		}}
		if float64(skin.lengths[i])*scale > speck*pixel || i == body {
			s.batches.add(skin.models[i][detail][lit], &in)
		}
		in.Tint = draw.White.Scale(0.04 + shine*min(p.glow, 0.55+0.45*p.glow))
		in.Glow = 1
		s.batches.add(skin.models[i][detail][shining], &in)
	}
	if away < effectSight {
		s.drawShadow(a, &b)
		s.drawFumes(a, b.feet, scale, light)
		s.drawSigns(a, &b, scale, away)
	}
}

// react starts what an event leaves to be seen.
func (s *Renderer) react(e *creatures.Event) {
	var a *actor
	if at := s.find(e.Creature, 0); at >= 0 {
		a = &s.actors[at]
	}
	switch {
	case a != nil && e.Kind == creatures.Wounded:
		a.before.of[flash], a.now.of[flash] = 1, 1
	case a != nil && e.Kind == creatures.Called:
		a.calling = int(theScore().kinds[a.Species.Index].Call.seconds() * games.TickRate)
	case a != nil && e.Kind == creatures.Alarmed:
		a.startled = games.TickRate * 3 / 2
		a.now.of[sign] = 0
	}
	s.splash(e)
}
