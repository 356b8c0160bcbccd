package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

const (
	maxCrumbs = 600
	maxWisps  = 600
)

// burst is how some particles start out.
type burst struct {
	count int
	// spread and size are in metres, and speed is in metres a second.
	spread, speed, size float64
}

// crumb is a small cube that falls and bounces: a bit of a block or an item, or a drop of water.
type crumb struct {
	before, at, velocity mgl64.Vec3
	color                draw.Color
	size, secondsLeft    float64
	spin                 mgl32.Vec3
}

// wisp is a spark, a puff or a bubble, which drifts through everything.
type wisp struct {
	style        *wispStyle
	at, velocity mgl64.Vec3
	size         float64
	// age is the share of its life that has passed.
	age float64
	// variation is a number from 0 to 1 that makes it look unlike the others.
	variation float64
}

// wispStyle is how one kind of wisp looks and moves.
type wispStyle struct {
	form                 draw.ParticleShape
	startColor, endColor draw.Color
	lifeSeconds          float64
	// lift is its upward acceleration, in metres a second squared.
	lift float64
	// growth is how many times larger it ends than it starts.
	growth float64
	// glows says that it gives light of its own.
	glows bool
}

// particles is all the crumbs and wisps that are in the air.
type particles struct {
	crumbs []crumb
	wisps  []wisp
	dice   dice.Dice
}

// jitter returns a number from -1 to 1.
func (p *particles) jitter() float64 { return p.dice.Between(-1, 1) }

// addCrumbs throws some up and outwards from a point.
func (p *particles) addCrumbs(b burst, from mgl64.Vec3, color draw.Color) {
	for range min(b.count, maxCrumbs-len(p.crumbs)) {
		outwards := mgl64.Vec3{p.jitter(), p.jitter(), p.jitter()}
		at := from.Add(outwards.Mul(b.spread))
		p.crumbs = append(p.crumbs, crumb{
			before:      at,
			at:          at,
			velocity:    above(outwards, 1.2).Mul(b.speed),
			color:       color.Scale(float32(1 + 0.35*p.jitter())),
			size:        b.size * (1 + 0.45*p.jitter()),
			secondsLeft: 0.75 + 0.3*p.jitter(),
			spin:        draw.Vec32(outwards.Mul(7)),
		})
	}
}

// addWisps sends some in all directions from a point.
func (p *particles) addWisps(b burst, from mgl64.Vec3, style *wispStyle) {
	for range min(b.count, maxWisps-len(p.wisps)) {
		outwards := p.dice.Direction().Mul(p.dice.Between(0.4, 1))
		p.wisps = append(p.wisps, wisp{
			style:     style,
			at:        from.Add(outwards.Mul(b.spread)),
			velocity:  outwards.Mul(b.speed),
			size:      b.size * (1 + 0.4*p.jitter()),
			variation: p.dice.Roll(),
		})
	}
}

func (p *particles) tick(blocks physics.Blocks) {
	for i := range p.crumbs {
		p.crumbs[i].tick(blocks)
	}
	p.crumbs = slices.DeleteFunc(p.crumbs, func(c crumb) bool { return c.secondsLeft <= 0 })
	for i := range p.wisps {
		p.wisps[i].tick()
	}
	p.wisps = slices.DeleteFunc(p.wisps, func(w wisp) bool { return w.age >= 1 })
}

// blow pushes the wisps that are in the open for one tick. The air's drag then keeps them to a share of its speed.
func (p *particles) blow(wind mgl64.Vec2, exposureAt func(mgl64.Vec3) draw.Exposure) {
	const windShare = 0.7
	push := mgl64.Vec3{wind[0], 0, wind[1]}.Mul(windShare * games.TickSeconds)
	for i := range p.wisps {
		if w := &p.wisps[i]; w.style.form != draw.Bubble && exposureAt(w.at).Shade == 0 {
			w.velocity = w.velocity.Add(push)
		}
	}
}

func (c *crumb) tick(blocks physics.Blocks) {
	// These are the shares of its speed that a crumb keeps, away from a surface that it hits and along it.
	const bounce, slide = 0.3, 0.6
	const gravity = 0.7 * movement.Gravity
	c.velocity[1] -= gravity * games.TickSeconds
	wanted := c.velocity.Mul(games.TickSeconds)
	half := mgl64.Vec3{1, 1, 1}.Mul(c.size / 2)
	moved := physics.Box{Min: c.at.Sub(half), Max: c.at.Add(half)}.Slide(blocks, wanted)
	for axis := range wanted {
		if moved[axis] != wanted[axis] {
			c.velocity = c.velocity.Mul(slide)
			c.velocity[axis] *= -bounce / slide
		}
	}
	c.before = c.at
	c.at = c.at.Add(moved)
	c.secondsLeft -= games.TickSeconds
}

func (w *wisp) tick() {
	// The air slows it.
	w.velocity = w.velocity.Mul(1 - games.TickSeconds)
	w.velocity[1] += w.style.lift * games.TickSeconds
	w.at = w.at.Add(w.velocity.Mul(games.TickSeconds))
	w.age += games.TickSeconds / w.style.lifeSeconds
}

// draw draws them all in the same light, since none is far from the eye.
func (p *particles) draw(f *draw.Frame, blend float64, light draw.Exposure) {
	for i := range p.crumbs {
		f.Instances = append(f.Instances, p.crumbs[i].instance(blend, light))
	}
	ambient := 0.06 + (1-light.Shade)*min(2.5*f.Light.Above.G, 1) + 0.15*light.Lamps[0]
	// Smoke goes first, so that sparks show through it.
	for _, form := range [...]draw.ParticleShape{draw.Puff, draw.Bubble, draw.Spot, draw.Glare} {
		for i := range p.wisps {
			if w := &p.wisps[i]; w.style.form == form {
				f.Particles = append(f.Particles, w.particle(blend, ambient))
			}
		}
	}
}

// instance returns the crumb's cube. As its time runs out, it spins more slowly and then shrinks away.
func (c *crumb) instance(blend float64, light draw.Exposure) draw.Instance {
	secondsLeft := c.secondsLeft + (1-blend)*games.TickSeconds
	angles := c.spin.Mul(float32(secondsLeft * secondsLeft))
	return draw.Instance{
		Model: draw.Cube,
		Transform: draw.Transform{
			Position: between(c.before, c.at, blend),
			Rotation: mgl32.AnglesToQuat(angles[0], angles[1], angles[2], mgl32.XYZ),
			Scale:    uniform(c.size * min(secondsLeft*4, 1)),
		},
		Tint:     c.color,
		Exposure: light,
	}
}

func (w *wisp) particle(blend float64, ambient float32) draw.Particle {
	style := w.style
	opacity := ease.Smooth(0, 0.1, w.age) * ease.Smooth(1, 0.5, w.age)
	particle := draw.Particle{
		Shape:    style.form,
		Position: w.at.Sub(w.velocity.Mul((1 - blend) * games.TickSeconds)),
		Radius:   float32(w.size * ease.Mix(1, style.growth, w.age)),
		Color:    style.startColor.Mix(style.endColor, float32(w.age)).Fade(float32(opacity)),
		Additive: style.glows,
		Luck:     float32(w.variation),
		Turn:     float32(6 * w.variation),
	}
	if !style.glows {
		particle.Color = particle.Color.Scale(ambient)
	}
	if style.form == draw.Puff {
		particle.Soft = 0.5
	}
	return particle
}
