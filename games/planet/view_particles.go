package planet

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// emission is one particle as it starts. Its size is in units, and its life in seconds.
type emission struct {
	at, velocity mgl64.Vec3
	size, life   float64
	tint         draw.Color
}

type particleLook struct {
	style     *particleStyle
	startSize float64
	tint      draw.Color
}

type particle = particles.Particle[particleLook]

// particleSystem is the particles and the fading lights that events leave behind.
type particleSystem struct {
	particles particles.List[particleLook]
	lights    particles.List[draw.Flash]
	dice      dice.Dice
	lowDetail bool
	// sprites gathers a frame's particles by their form, so that each form is drawn in one batch.
	sprites [draw.Streak + 1][]draw.Particle
}

// rollCount returns how many particles to make, of the number that looks best. A fraction is rounded by chance.
func (ps *particleSystem) rollCount(ideal float64) int {
	const lowDetailShare = 0.2
	if ps.lowDetail {
		ideal *= lowDetailShare
	}
	return int(ideal + ps.dice.Roll())
}

func (ps *particleSystem) emit(style *particleStyle, e emission) {
	ps.particles.Add(particle{
		Look:     particleLook{style: style, startSize: e.size, tint: e.tint},
		At:       e.at,
		Velocity: e.velocity,
		Life:     e.life,
		Random:   ps.dice.Roll(),
	})
}

func (ps *particleSystem) addLight(at mgl64.Vec3, color draw.Color, reach, lifeSeconds float64) {
	light := draw.Flash{Position: at, Color: color, Reach: float32(reach)}
	ps.lights.Add(particles.Particle[draw.Flash]{Look: light, Life: lifeSeconds})
}

// addSprite shows a particle in the frame that is being drawn, and in no other.
func (ps *particleSystem) addSprite(p draw.Particle) {
	ps.sprites[p.Shape] = append(ps.sprites[p.Shape], p)
}

func (ps *particleSystem) advance() {
	ps.particles.Tick(games.TickSeconds, func(p *particle) { p.Velocity = p.Velocity.Mul(1 - p.Look.style.drag*games.TickSeconds) })
	ps.lights.Tick(games.TickSeconds, nil)
}

// draw comes last in a frame, because it also sorts the lights that others have added.
func (ps *particleSystem) draw(f *draw.Frame, stepBlend float64, reduceFlashing bool) {
	for i := range ps.particles {
		// A frame that is rewound may be from before a particle was made.
		if p := &ps.particles[i]; p.Age+games.TickSeconds >= secondsBeforeStep(stepBlend) {
			ps.addSprite(ps.spriteOf(p, stepBlend, reduceFlashing))
		}
	}
	for form, batch := range ps.sprites {
		f.Particles = append(f.Particles, batch...)
		ps.sprites[form] = batch[:0]
	}
	ps.drawLights(f, secondsBeforeStep(stepBlend), reduceFlashing)
}

func (ps *particleSystem) spriteOf(p *particle, stepBlend float64, reduceFlashing bool) draw.Particle {
	const longestTailSeconds, furthestForward, largestGlareAtLowDetail = 0.14, 140, 330
	style := p.Look.style
	luck := float32(p.Random)
	progress := ease.Clamp((p.Age - secondsBeforeStep(stepBlend)) / p.Life)
	size := float32(p.Look.startSize * ease.Mix(1, style.growth, ease.Out(progress)))
	sprite := draw.Particle{
		Shape:    style.form,
		Position: p.Place(stepBlend),
		Radius:   size,
		Color:    style.colorAt(progress).Times(p.Look.tint),
		Soft:     style.softness,
		Additive: style.additive,
		Luck:     luck,
		Forward:  0.6 * size,
	}
	switch style.form {
	case draw.Puff:
		sprite.Turn = 2*math.Pi*luck + float32(progress)*(luck-0.5)*2
	case draw.Streak:
		sprite.Tail = draw.Vec32(p.Velocity.Mul(-min(p.Age+0.01, longestTailSeconds)))
	case draw.Glare:
		sprite.Forward = min(size, furthestForward)
		if style.blinding && reduceFlashing {
			sprite.Color = sprite.Color.Fade(0.1 * float32(ease.Smooth(0, 0.3, progress)))
			sprite.Radius = size * 0.6
		}
		if ps.lowDetail {
			sprite.Radius = min(sprite.Radius, largestGlareAtLowDetail)
		}
	}
	return sprite
}

// drawLights adds the fading lights, and puts the frame's most important first, as only a few are drawn.
func (ps *particleSystem) drawLights(f *draw.Frame, secondsAgo float64, reduceFlashing bool) {
	const mostAtLowDetail = 2
	for _, fading := range ps.lights {
		light := fading.Look
		lifeLeft := float32(1 - ease.Clamp((fading.Age-secondsAgo)/fading.Life))
		light.Color = light.Color.Scale(lifeLeft * lifeLeft * lifeLeft)
		if reduceFlashing {
			// It is dimmer, and comes on gradually.
			light.Color = light.Color.Scale(0.4 * ease.Smooth(1, 0.8, lifeLeft))
		}
		f.Flashes = append(f.Flashes, light)
	}
	slices.SortFunc(f.Flashes, func(a, b draw.Flash) int { return cmp.Compare(importanceOf(&b), importanceOf(&a)) })
	if ps.lowDetail {
		f.Flashes = f.Flashes[:min(len(f.Flashes), mostAtLowDetail)]
	}
}

func importanceOf(light *draw.Flash) float32 {
	return (light.Color.R + light.Color.G + light.Color.B) * (light.Reach + 4*light.Radius)
}
