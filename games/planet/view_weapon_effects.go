package planet

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// solarWindSpeed is that of a flare's particles, in units a second.
const solarWindSpeed = 1150

// showActiveWeapons emits a step's particles for every weapon that is at work.
func (fx *effects) showActiveWeapons() {
	space := fx.space
	for i := range space.Missiles {
		if m := &space.Missiles[i]; m.Weapon == sim.Comet {
			fx.cometTail(m)
		} else {
			fx.missileTrail(m)
		}
	}
	if beam := &space.Beam; beam.Active() {
		switch {
		case beam.Weapon == sim.GravityBeam:
			fx.gravityBeamStreaks(beam)
		case beam.Weapon == sim.FreezingRay && beam.Touching:
			fx.frost(beam)
		case beam.Touching:
			fx.laserSplash(beam)
		}
	}
	if space.BlackHole.Active() {
		fx.jolt(0.16, 0)
	}
	if flare := &space.Flare; flare.Active() {
		fx.flareStream(flare)
		fx.flareSplash(flare)
	}
}

// missileTrail spreads its particles over the way that the missile has come in the last step.
func (fx *effects) missileTrail(m *sim.Missile) {
	d := &fx.dice
	toTail := m.Velocity.Normalize().Mul(1.2 * m.Radius)
	for range fx.rollCount(5) {
		at := m.Position.Sub(m.Velocity.Mul(d.Roll() * games.TickSeconds)).Sub(toTail)
		switch m.Weapon {
		case sim.Nuke:
			exhaust := draw.White.Fade(0.6)
			fx.emit(fireball, emission{at: at, velocity: d.Direction().Mul(7), size: 2.2, life: d.Between(0.35, 0.9), tint: exhaust})
		case sim.Asteroid:
			fx.emit(fireball, emission{
				at:       at.Add(d.Direction().Mul(0.5 * m.Radius)),
				velocity: m.Velocity.Mul(0.12).Add(d.Direction().Mul(12)),
				size:     m.Radius * d.Between(0.25, 0.5),
				life:     d.Between(0.4, 1.2),
				tint:     draw.White.Scale(0.5).Fade(0.6),
			})
		case sim.Antimatter:
			glow := antimatterColor.Fade(0.6)
			fx.emit(plasma, emission{at: at, velocity: d.Direction().Mul(16), size: 4, life: d.Between(0.3, 0.7), tint: glow})
		}
	}
}

// laserSplash throws sparks and fire back from where the laser enters the ground.
func (fx *effects) laserSplash(beam *sim.Beam) {
	entry := sim.Event{At: beam.Entry, Normal: beam.Muzzle.Sub(beam.Entry).Normalize()}
	fx.jolt(0.12, 0)
	fx.emitSparks(&entry, sparks{count: 4, speed: 330, steepness: 0.55, tint: flameColor})
	fx.emitSparks(&entry, sparks{count: 1.5, speed: 420, steepness: 0.3, tint: laserColor})
	for range fx.rollCount(0.5) {
		fx.emit(fireball, emission{
			at:       entry.At,
			velocity: entry.Normal.Add(fx.dice.Direction()).Mul(60),
			size:     0.3 * beam.Width,
			life:     fx.dice.Between(0.5, 1.1),
			tint:     draw.White.Fade(0.7),
		})
	}
}

// gravityBeamStreaks rise from the ground, and each ends at the focus.
func (fx *effects) gravityBeamStreaks(beam *sim.Beam) {
	for range fx.rollCount(3) {
		from := beam.Tip.Add(fx.dice.Direction().Mul(beam.Width))
		life := fx.dice.Between(0.5, 0.9)
		velocity := beam.Focus.Sub(from).Mul(1 / life)
		fx.emit(wisp, emission{at: from, velocity: velocity, size: 1, life: life, tint: gravityBeamColor.Fade(0.5)})
	}
}

// flareStream pours plasma at the planet. It starts so far off that it arrives as the flare's heat does.
func (fx *effects) flareStream(flare *sim.Flare) {
	const startDistance = solarWindSpeed * sim.FlareArrivalTicks * games.TickSeconds
	const longestPath, overshoot, cloudChance = 1.5 * solarWindSpeed, 60, 0.7
	d := &fx.dice
	tint := solarFlareColor.Fade(0.4)
	intensityOnArrival := flare.Intensity(float64(flare.AgeTicks + sim.FlareArrivalTicks))
	for range fx.rollCount(9 * intensityOnArrival) {
		tangent := fx.rollTangent(flare.Direction)
		offAxis := tangent.Mul(0.85 * flare.Radius * math.Pow(d.Roll(), 0.7))
		from := flare.Target.Add(offAxis.Mul(0.8)).Sub(flare.Direction.Mul(startDistance))
		direction := flare.Target.Add(offAxis).Sub(from).Normalize()
		velocity := direction.Mul(solarWindSpeed)
		life := (fx.space.Raycast(from, direction, longestPath).Distance + overshoot) / solarWindSpeed

		fx.emit(wisp, emission{at: from, velocity: velocity, size: d.Between(1, 3), life: life, tint: tint})
		if d.Roll() < cloudChance {
			fx.emit(solarWind, emission{at: from, velocity: velocity, size: d.Between(50, 95), life: life, tint: tint})
		}
	}
}

// flareSplash sends plasma sliding off whatever the flare strikes.
func (fx *effects) flareSplash(flare *sim.Flare) {
	const rayLength = 1150
	d := &fx.dice
	intensity := flare.Intensity(float64(flare.AgeTicks))
	fx.jolt(0.3*intensity, 0)
	for range fx.rollCount(4 * intensity) {
		tangent := fx.rollTangent(flare.Direction)
		offAxis := tangent.Mul(flare.Radius * math.Sqrt(d.Roll()))
		from := flare.Target.Add(offAxis).Sub(flare.Direction.Mul(rayLength / 2))
		hit := fx.space.Raycast(from, flare.Direction, rayLength)
		if hit.Piece == nil {
			continue
		}
		up := hit.At.Sub(hit.Piece.Position).Normalize()
		alongGround := flare.Direction.Sub(up.Mul(flare.Direction.Dot(up)))
		fx.emit(plasma, emission{
			at:       hit.At,
			velocity: alongGround.Add(up.Mul(0.12)).Mul(d.Between(220, 420)),
			size:     d.Between(12, 26),
			life:     d.Between(0.6, 1.2),
			tint:     solarFlareColor.Fade(0.6),
		})
	}
}
