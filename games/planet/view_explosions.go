package planet

import (
	"math"

	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

func (fx *effects) mushroomCloud(e *sim.Event) {
	radius := e.Size
	fx.jolt(1, 1)
	fx.addLight(e.At.Add(e.Normal.Mul(0.9*radius)), rgba(15, 8, 3, 1), 1.1*radius, 2.2)
	fx.emit(flash, emission{at: e.At.Add(e.Normal.Mul(0.2 * radius)), size: 6 * radius, life: 0.65, tint: rgba(1, 0.92, 0.8, 1)})
	fx.emitBaseSurge(e, 70, 3.4)
	fx.mushroomStem(e)
	fx.mushroomCap(e)
	fx.emitSparks(e, sparks{count: 150, speed: 9 * radius, steepness: 0.9, tint: flameColor})
}

func (fx *effects) mushroomStem(e *sim.Event) {
	radius := e.Size
	for range fx.rollCount(36) {
		fx.emit(fireball, emission{
			at:       e.At.Add(fx.rollTangent(e.Normal).Mul(0.12 * radius)),
			velocity: e.Normal.Mul(radius * fx.dice.Between(0.3, 3)),
			size:     radius * fx.dice.Between(0.1, 0.17),
			life:     fx.dice.Between(2, 3.4),
			tint:     draw.White,
		})
	}
}

// mushroomCap is a flattened ball of fire that rises as fast as the top of the stem.
func (fx *effects) mushroomCap(e *sim.Event) {
	const flattening = 0.55
	radius := e.Size
	for range fx.rollCount(140) {
		direction := fx.dice.Direction()
		flattened := direction.Sub(e.Normal.Mul(flattening * direction.Dot(e.Normal)))
		spread := flattened.Mul(radius * fx.dice.Between(1.1, 2))
		fx.emit(fireball, emission{
			at:       e.At.Add(direction.Mul(0.15 * radius)),
			velocity: e.Normal.Mul(2.9 * radius).Add(spread),
			size:     radius * fx.dice.Between(0.14, 0.28),
			life:     fx.dice.Between(1.8, 3.8),
			tint:     draw.White,
		})
	}
}

// impact shows an asteroid, at a force of 1, or two pieces that meet.
func (fx *effects) impact(e *sim.Event, force float64) {
	radius := e.Size
	fx.jolt(1.1*force*force, 0.55*force*force)
	fx.addLight(e.At.Add(e.Normal.Mul(0.7*radius)), rgba(10, 4.5, 1.5, 1).Scale(float32(force)), 1.2*radius, 1.6)
	fx.emit(flash, emission{at: e.At, size: 6 * radius * math.Sqrt(force), life: 0.6, tint: rgba(1, 0.75, 0.5, float32(force))})
	fx.emitBaseSurge(e, 50*force, 3.6)
	fx.ejectaCone(e, 130*force)
	for range fx.rollCount(44 * force) {
		direction := e.Normal.Add(fx.dice.Direction().Mul(0.75))
		fx.emit(fireball, emission{
			at:       e.At,
			velocity: direction.Mul(radius * fx.dice.Between(0.8, 3.4)),
			size:     radius * fx.dice.Between(0.13, 0.25),
			life:     fx.dice.Between(0.7, 1.7),
			tint:     draw.White,
		})
	}
	fx.emitSparks(e, sparks{count: 190 * force, speed: 11 * radius, steepness: 1.5, tint: flameColor})
}

// ejectaCone throws up a cone of dust, with a plume through its middle.
func (fx *effects) ejectaCone(e *sim.Event, count float64) {
	radius := e.Size
	for range fx.rollCount(count) {
		tangent := fx.rollTangent(e.Normal)
		direction := e.Normal.Mul(1.3).Add(tangent.Mul(fx.dice.Between(0.1, 1))).Normalize()
		at := e.At.Add(direction.Mul(0.3 * radius))
		fx.emit(dust, emission{
			at:       at,
			velocity: direction.Mul(radius * fx.dice.Between(1, 5.2)),
			size:     radius * fx.dice.Between(0.12, 0.26),
			life:     fx.dice.Between(2.2, 4.6),
			tint:     fx.dustColorAt(at.Add(direction.Mul(radius))),
		})
	}
}

func (fx *effects) annihilation(e *sim.Event) {
	radius := e.Size
	blue := rgba(0.35, 0.6, 1, 1)
	deepBlue := blue.Times(blue).Fade(0.45)
	fx.jolt(1.5, 1.3)
	fx.addLight(e.At.Add(e.Normal.Mul(0.3*radius)), rgba(12, 5, 14, 1), 1.1*radius, 2.4)
	fx.emit(flash, emission{at: e.At, size: 7 * radius, life: 1, tint: rgba(1, 0.72, 1, 1)})
	fx.emit(bubble, emission{at: e.At, size: 0.095 * radius, life: 0.9, tint: antimatterColor.Scale(2)})
	fx.emitRing(plasma, e, ring{count: 300, radius: 0.6 * radius, speed: 4.6 * radius, size: 0.19 * radius, life: 2.4, tint: deepBlue})
	fx.emitRing(spark, e, ring{count: 160, radius: 0.8 * radius, speed: 8 * radius, size: 1.8, life: 1.8, tint: blue})
	for range fx.rollCount(70) {
		jet := e.Normal.Mul(radius * fx.dice.Between(0.2, 5))
		fx.emit(plasma, emission{
			at:       e.At,
			velocity: jet.Add(fx.dice.Direction().Mul(0.5 * radius)),
			size:     radius * fx.dice.Between(0.1, 0.24),
			life:     fx.dice.Between(1.2, 2.4),
			tint:     antimatterColor.Mix(blackHoleColor, float32(fx.dice.Roll())),
		})
	}
	fx.emitSparks(e, sparks{count: 180, speed: 8 * radius, steepness: 0.7, tint: antimatterColor})
}

// blackHoleOpening draws streaks in from all round, each of which ends at the hole.
func (fx *effects) blackHoleOpening(e *sim.Event) {
	fx.jolt(0.5, 0)
	fx.emit(ember, emission{at: e.At, size: 200, life: 0.5, tint: blackHoleColor.Scale(3)})
	for range fx.rollCount(120) {
		direction := fx.dice.Direction()
		offset := direction.Mul(fx.dice.Between(120, 330))
		life := fx.dice.Between(0.35, 0.8)
		fx.emit(wisp, emission{at: e.At.Add(offset), velocity: offset.Mul(-1 / life), size: 1.3, life: life, tint: blackHoleColor})
	}
}

func (fx *effects) blackHoleEvaporation(e *sim.Event) {
	fx.jolt(0.8, 0.8)
	fx.addLight(e.At, blackHoleColor.Scale(14), 110, 1.3)
	fx.emit(flash, emission{at: e.At, size: 13 * e.Size, life: 0.7, tint: rgba(0.8, 0.62, 1, 1)})
	fx.emit(bubble, emission{at: e.At, size: 0.8 * e.Size, life: 1.2, tint: blackHoleColor})
	fx.emitRing(plasma, e, ring{count: 90, radius: e.Size, speed: 300, size: 13, life: 1.6, tint: blackHoleColor.Fade(0.5)})
	fx.emitSparks(e, sparks{count: 140, speed: 620, tint: blackHoleColor})
}

func (fx *effects) groundCrack(e *sim.Event) {
	fx.emit(ember, emission{at: e.At, size: 2.6 * e.Size, life: 0.45, tint: flameColor})
	for range fx.rollCount(2) {
		fx.emit(fireball, emission{
			at:       e.At,
			velocity: e.Normal.Add(fx.dice.Direction().Mul(0.5)).Mul(45),
			size:     0.7 * e.Size,
			life:     fx.dice.Between(0.7, 1.2),
			tint:     draw.White.Fade(0.8),
		})
	}
}

func (fx *effects) debrisStrike(e *sim.Event) {
	shown := fx.rollCount(1) > 0
	if shown {
		fx.emit(ember, emission{at: e.At, size: 2.2 * e.Size, life: 0.3, tint: flameColor.Scale(0.6)})
		fx.emit(dust, emission{at: e.At, velocity: e.Normal.Mul(14), size: e.Size, life: 1.1, tint: fx.dustColorAt(e.At).Fade(0.6)})
	}
}

// greatBreak sends a ring of fire out of the cut between two large pieces.
func (fx *effects) greatBreak(e *sim.Event) {
	radius := e.Size
	fire := flameColor.Fade(0.4)
	fx.jolt(0.8, 0.3)
	fx.addLight(e.At, flameColor.Scale(9), radius, 1.5)
	fx.emitRing(plasma, e, ring{count: 90, radius: 1.1 * radius, speed: 0.9 * radius, size: 0.16 * radius, life: 2.2, tint: fire})
}
