package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// weaponPainter adds the weapons themselves to one frame. It keeps nothing from frame to frame.
type weaponPainter struct {
	frame     *draw.Frame
	particles *particleSystem
	stepBlend float64
	// flicker wavers about 1, and scales whatever burns.
	flicker float32
}

func newWeaponPainter(f *draw.Frame, particles *particleSystem, stepBlend float64, reduceFlashing bool) weaponPainter {
	p := weaponPainter{frame: f, particles: particles, stepBlend: stepBlend, flicker: 1}
	if !reduceFlashing {
		p.flicker += 0.13 * float32(math.Sin(67*f.Time)*math.Sin(23*f.Time))
	}
	return p
}

func (p *weaponPainter) drawAll(space *sim.Space) {
	for i := range space.Missiles {
		p.drawMissile(&space.Missiles[i])
	}
	for i := range space.Blasts {
		p.drawShockWave(&space.Blasts[i])
	}
	if beam := &space.Beam; beam.Active() {
		switch beam.Weapon {
		case sim.GravityBeam:
			p.drawGravityBeam(beam)
		case sim.FreezingRay:
			p.drawFreezingRay(beam)
		default:
			p.drawLaser(beam)
		}
	}
	if space.BlackHole.Active() {
		p.drawBlackHole(&space.BlackHole)
	}
	if space.Flare.Active() {
		p.drawFlareLight(&space.Flare)
	}
}

// addGlow adds a sprite that adds its light to what is behind it.
func (p *weaponPainter) addGlow(sprite draw.Particle) {
	sprite.Additive = true
	p.particles.addSprite(sprite)
}

func (p *weaponPainter) addLight(light draw.Flash) { p.frame.Flashes = append(p.frame.Flashes, light) }

// pulse returns how far through its cycle, from 0 to 1, one of some evenly spaced pulses is.
func (p *weaponPainter) pulse(cyclesPerSecond float64, index, count int) float32 {
	return float32(math.Mod(cyclesPerSecond*p.frame.Time+float64(index)/float64(count), 1))
}

func (p *weaponPainter) drawMissile(m *sim.Missile) {
	const growingTicks = 10
	at := m.Position.Sub(m.Velocity.Mul(secondsBeforeStep(p.stepBlend)))
	direction := m.Velocity.Normalize()
	grown := float32(ease.Out((float64(m.AgeTicks) + p.stepBlend) / growingTicks))
	addModel := func(model *draw.Model, rotation mgl32.Quat, size float32) {
		scale := mgl32.Vec3{size, size, size}.Mul(grown + 1e-3)
		transform := draw.Transform{Position: at, Rotation: rotation, Scale: scale}
		p.frame.Instances = append(p.frame.Instances, draw.Instance{Model: model, Tint: draw.White, Transform: transform})
	}
	addGlare := func(centre mgl64.Vec3, radius float64, color draw.Color, softness float32) {
		size := float32(radius) * p.flicker * grown
		p.addGlow(draw.Particle{Shape: draw.Glare, Position: centre, Radius: size, Color: color, Soft: softness})
	}

	switch m.Weapon {
	case sim.Nuke:
		addModel(nukeModel(), mgl32.QuatBetweenVectors(mgl32.Vec3{0, 0, 1}, draw.Vec32(direction)), 1.3)
		addGlare(at.Sub(direction.Mul(13)), 34, flameColor.Scale(22), 0.3)
	case sim.Asteroid:
		tumble := mgl32.QuatRotate(float32(2.4*p.frame.Time), mgl32.Vec3{0.6, 0.48, 0.64})
		addModel(asteroidModel(), tumble, float32(m.Radius/asteroidModelRadius))
		addGlare(at.Add(direction.Mul(m.Radius)), 4.5*m.Radius, flameColor.Scale(24), 1)
		p.addLight(draw.Flash{Position: at, Color: flameColor.Scale(5), Reach: float32(3 * m.Radius)})
	case sim.Comet:
		tumble := mgl32.QuatRotate(float32(1.1*p.frame.Time), mgl32.Vec3{0.6, 0.48, 0.64})
		addModel(cometModel(), tumble, float32(m.Radius/asteroidModelRadius))
		// The coma hangs in front of the ice, or that would be a dark lump within it.
		towardsEye := p.frame.Camera.Eye.Sub(at).Normalize()
		addGlare(at.Add(towardsEye.Mul(2*m.Radius)), 5*m.Radius, frostColor.Scale(5), 1)
		p.addLight(draw.Flash{Position: at, Color: frostColor.Scale(2.5), Reach: float32(3 * m.Radius)})
	case sim.Antimatter:
		addGlare(at, 75, rgba(40, 16, 36, 1), 0)
		p.drawCollapsingShells(at, float32(m.Radius))
		p.addLight(draw.Flash{Position: at, Color: antimatterColor.Scale(7), Reach: 70})
	}
}

// drawCollapsingShells adds the bubbles that shrink on to antimatter, one after another.
func (p *weaponPainter) drawCollapsingShells(at mgl64.Vec3, radius float32) {
	const shells = 2
	for shell := range shells {
		progress := p.pulse(2.5, shell, shells)
		color := antimatterColor.Scale(3 * progress)
		p.addGlow(draw.Particle{Shape: draw.Bubble, Position: at, Radius: radius * (3.4 - 3*progress), Color: color, Soft: 0.5})
	}
}

var shockWaveColors = [sim.WeaponCount]draw.Color{
	sim.Nuke:       rgba(1, 0.72, 0.45, 1),
	sim.Asteroid:   rgba(1, 0.6, 0.35, 1),
	sim.Antimatter: rgba(0.8, 0.4, 1, 1),
	sim.Comet:      frostColor,
}

// drawShockWave adds a glowing band where the wave cuts the ground, and a bubble above it.
func (p *weaponPainter) drawShockWave(b *sim.Blast) {
	const greatestForce, leastBubbleForce, largestBubbleAtLowDetail = 1.3, 0.04, 200
	radius, force := b.ShockFront(float64(b.AgeTicks) - 1 + p.stepBlend)
	force = min(force, greatestForce)
	color := shockWaveColors[b.Weapon]
	if force > 0 && radius > 0 {
		bandWidth := float32(0.2 * b.Radius)
		p.addLight(draw.Flash{Position: b.Position, Color: color.Scale(float32(5 * force)), Radius: float32(radius), Reach: bandWidth})
	}
	tooCostly := p.particles.lowDetail && radius >= largestBubbleAtLowDetail
	if force > leastBubbleForce && !tooCostly {
		bubbleColor := color.Mix(rgba(0.6, 0.75, 1, 1), 0.4).Scale(float32(1.1 * (force - leastBubbleForce)))
		p.addGlow(draw.Particle{Shape: draw.Bubble, Position: b.Position, Radius: float32(radius), Color: bubbleColor, Soft: 0.35})
	}
}

// beamScale springs to about 1 as a beam comes on, and flickers.
func (p *weaponPainter) beamScale(b *sim.Beam) float32 {
	const growingTicks = 9
	return float32(ease.Overshoot(float64(b.AgeTicks)/growingTicks)) * p.flicker
}

func (p *weaponPainter) addBeamLine(from, to mgl64.Vec3, radius float32, color draw.Color) {
	p.addGlow(draw.Particle{Shape: draw.Streak, Position: from, Tail: draw.Vec32(to.Sub(from)), Radius: radius, Color: color})
}

func (p *weaponPainter) addBeamGlare(at mgl64.Vec3, radius float32, color draw.Color) {
	p.addGlow(draw.Particle{Shape: draw.Glare, Position: at, Radius: radius, Color: color, Forward: 120})
}

// drawLaser draws the beam to where the line of sight enters the ground, and from there on along that line.
func (p *weaponPainter) drawLaser(b *sim.Beam) {
	scale := p.beamScale(b)
	width := float32(b.Width)
	haloColor := laserColor.Scale(0.5)
	coreColor := laserColor.Mix(draw.White, 0.22).Scale(7)
	for _, stretch := range [2]struct{ from, to mgl64.Vec3 }{{b.Muzzle, b.Entry}, {b.Entry, b.Tip}} {
		if stretch.from.Sub(stretch.to).Len() > 1 {
			p.addBeamLine(stretch.from, stretch.to, 0.85*width*scale, haloColor)
			p.addBeamLine(stretch.from, stretch.to, 0.26*width*scale, coreColor)
		}
	}
	if b.Touching {
		p.addBeamGlare(b.Entry, (60+3*width)*scale, laserColor.Mix(draw.White, 0.35).Scale(20))
		aboveEntry := b.Entry.Add(b.Muzzle.Sub(b.Entry).Normalize().Mul(25))
		p.addLight(draw.Flash{Position: aboveEntry, Color: laserColor.Scale(5 * p.flicker), Reach: 30 + width})
	}
}

// drawGravityBeam draws a thin beam to the focus, and a wide one from there to the ground, up which bubbles rise.
func (p *weaponPainter) drawGravityBeam(b *sim.Beam) {
	const bubbles = 4
	scale := p.beamScale(b)
	width := float32(b.Width)
	p.addBeamLine(b.Muzzle, b.Focus, 9*scale, gravityBeamColor.Scale(0.55))
	p.addBeamLine(b.Muzzle, b.Focus, 2*scale, gravityBeamColor.Mix(draw.White, 0.3).Scale(3))
	p.addBeamLine(b.Focus, b.Tip, width*1.3*scale, gravityBeamColor.Scale(0.1))
	p.addBeamGlare(b.Focus, 70*scale, gravityBeamColor.Mix(draw.White, 0.08).Scale(6))
	for i := range bubbles {
		progress := p.pulse(0.8, i, bubbles)
		p.addGlow(draw.Particle{
			Shape:    draw.Bubble,
			Position: b.Tip.Add(b.Focus.Sub(b.Tip).Mul(float64(progress))),
			Radius:   width * (1.4 - 0.9*progress) * scale,
			Color:    gravityBeamColor.Scale(0.7 * ease.Arc(progress)),
			Forward:  30,
		})
	}
	p.addLight(draw.Flash{Position: b.Focus, Color: gravityBeamColor.Scale(2.2), Reach: 140})
}

func (p *weaponPainter) drawBlackHole(h *sim.Hole) {
	const discStartTick, discFullTick = 10, 90
	ageTicks := float64(h.AgeTicks) - 1 + p.stepBlend
	horizon := float32(h.HorizonAt(ageTicks))
	discBrightness := float32(ease.Smooth(discStartTick, discFullTick, ageTicks))
	p.frame.Hole = draw.Hole{Position: h.Position, Axis: draw.Vec32(h.Axis), Radius: horizon, Disc: discBrightness}
	p.addLight(draw.Flash{Position: h.Position, Color: rgba(3.4, 1.5, 4.6, 1).Scale(discBrightness * p.flicker), Reach: 3.6*horizon + 1})
}

// drawFlareLight lights the planet from the flare's side, a little before the heat arrives.
func (p *weaponPainter) drawFlareLight(flare *sim.Flare) {
	const leadTicks, distance = 20, 260
	intensity := float32(flare.Intensity(float64(flare.AgeTicks)+p.stepBlend+leadTicks)) * p.flicker
	at := flare.Target.Sub(flare.Direction.Mul(distance))
	p.addLight(draw.Flash{Position: at, Color: solarFlareColor.Scale(2.5 * intensity), Reach: 330})
}
