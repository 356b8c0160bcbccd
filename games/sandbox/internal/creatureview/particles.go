package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// emitter is a particle effect at a place. Where each of its particles is follows from the time, so none is stored.
type emitter struct {
	effect *particleEffect
	at     mgl64.Vec3
	// size is the metres of which the effect's lengths are shares.
	size float64
	tint draw.Color
	seed uint64
	// ageSeconds is used by a burst, and not by a stream.
	ageSeconds float64
}

// particleLife tells one particle of an emitter from the others, and says how it stands.
type particleLife struct {
	index int
	// generation counts the times that a stream has given it off.
	generation int64
	// These go from 0 to 1.
	age, opacity float64
}

// drawBurst draws an effect that gives off all its particles at once.
func (p *painter) drawBurst(e *emitter, light draw.Exposure) {
	age := ease.Clamp((e.ageSeconds + p.blend*dt) / e.effect.seconds)
	for i := range e.effect.count {
		p.drawParticle(e, particleLife{index: i, age: age, opacity: 1}, light)
	}
}

// drawStream draws an effect that goes on and on.
func (p *painter) drawStream(e *emitter, light draw.Exposure) {
	const fadeInShare = 0.15
	effect := e.effect
	if effect.seconds == 0 {
		p.drawParticle(e, particleLife{opacity: 1}, light)
		return
	}
	for i := range effect.count {
		stagger := float64(i) / float64(effect.count)
		generation, age := math.Modf(p.frame.Time/effect.seconds + stagger + rigging.HashedRandom(e.seed, 0, 0))
		life := particleLife{index: i, generation: int64(generation), age: age, opacity: ease.Smooth(0, fadeInShare, age)}
		p.drawParticle(e, life, light)
	}
}

func (p *painter) drawParticle(e *emitter, life particleLife, light draw.Exposure) {
	particle := e.particle(life)
	if e.effect.lighting == takesLight {
		particle.Color = particle.Color.Scale(0.07 + (1-light.Shade)*p.daylight() + 0.3*light.Lamps[0])
	}
	p.batches.AddParticle(particle)
}

// daylight returns how bright the sky is, from 0 to 1.
func (p *painter) daylight() float32 { return min(2.5*p.frame.Light.Above.G, 1) }

func (e *emitter) particle(life particleLife) draw.Particle {
	const fadeOutFrom = 0.45
	effect := e.effect
	age := life.age
	direction, random := e.scatter(life)
	position := e.at.Add(direction.Mul(e.size * ease.Mix(effect.startSpread, effect.endSpread, ease.Out(age))))
	position[1] += e.size * effect.rise * age * (0.4 + 0.6*age)
	opacity := life.opacity * ease.Smooth(1, fadeOutFrom, age)
	particle := draw.Particle{
		Shape:    effect.form,
		Position: position,
		Radius:   float32(e.size * effect.radius * ease.Mix(1, effect.growth, ease.Out(age))),
		Color:    effect.startColor.Mix(effect.endColor, float32(age)).Times(e.tint).Fade(float32(opacity)),
		Soft:     effect.softness,
		Additive: effect.lighting == addsLight,
		Luck:     float32(random),
	}
	switch {
	case effect.form == draw.Streak:
		particle.Tail = draw.Vec32(direction.Mul(-0.45 * e.size * (1.05 - age) * ease.Smooth(-0.1, 0.2, age)))
	case effect.count == 1:
		particle.Forward = float32(min(e.size, 0.6))
	default:
		particle.Turn = float32(6 * random)
		particle.Radius *= float32(0.7 + 0.6*random)
		particle.Forward = min(particle.Radius, 0.4)
	}
	return particle
}

// scatter returns the way that a particle goes, which is at most 1 long, and a random number of its own.
func (e *emitter) scatter(life particleLife) (direction mgl64.Vec3, random float64) {
	d := dice.New(int64(e.seed), int64(life.index), life.generation)
	direction = d.Direction().Mul(d.Between(0.55, 1))
	random = d.Roll()
	if e.effect.alongGround {
		sin, cos := math.Sincos(2 * math.Pi * (float64(life.index) + random) / float64(e.effect.count))
		direction = mgl64.Vec3{sin, 0.05 * direction[1], cos}.Mul(0.85 + 0.15*direction[0])
	}
	return direction, random
}
