package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/render/draw"
)

// IsFluid reports whether a piece is part of a gas giant.
func (s *Space) IsFluid(p *Piece) bool { return p.native && s.Globe.Kind.Bands }

// IsGas reports whether debris is a puff of a gas giant.
func (s *Space) IsGas(d *Debris) bool {
	return s.Globe.Kind.Bands && d.Material != globe.Ice && d.Material <= globe.Slag
}

// throwSpray turns a mass of water that has left a patch of the cover into droplets. What is less than a voxel goes back.
func (s *Space) throwSpray(from cover.Patch, mass int64, launch func(at mgl64.Vec3) mgl64.Vec3) {
	const capShare, leastVoxels, ticksToGetClear, startRadii = 16, 3, 20, 1.01
	planet := s.coverCarrier()
	voxels := mass / globe.WaterDensity
	s.Cover.Return(s.Cover.ColumnAt(from.Centre), mass-voxels*globe.WaterDensity)
	grain := max(voxels*capShare/int64(s.DebrisCap()), leastVoxels)
	centre := mgl64.Vec3{float64(from.Centre[0]), float64(from.Centre[1]), float64(from.Centre[2])}
	for voxels > 0 {
		sideways := perpendicularPart(s.dice.Direction(), centre).Mul(float64(from.Angle))
		at := planet.ToWorld(s.Globe.Centre.Add(unit(centre.Add(sideways)).Mul(startRadii * s.Globe.Radius)))
		droplet := Debris{
			Position:         at,
			Velocity:         planet.velocityAt(at).Add(launch(at)),
			Voxels:           int32(min(grain, voxels)),
			Material:         globe.Water,
			BornTick:         int32(s.Ticks),
			Luck:             uint16(s.dice.Pick(1 << 16)),
			noCollisionTicks: ticksToGetClear,
		}
		s.Debris = append(s.Debris, droplet)
		s.momentum.noteLoss(-s.massOf(&droplet), droplet.Velocity)
		voxels -= int64(droplet.Voxels)
	}
}

// slowNewGas stands for the drag on what a weapon has just thrown out of a gas giant. That keeps a plume together, and out of orbit.
func (s *Space) slowNewGas() {
	const keptShare = 0.92
	if !s.Globe.Kind.Bands || s.BlackHole.Active() || len(s.Pieces) == 0 {
		return
	}
	planet := s.Pieces[0]
	for i := len(s.Debris) - 1; i >= 0 && int(s.Debris[i].BornTick) == s.Ticks; i-- {
		d := &s.Debris[i]
		if !s.IsGas(d) {
			continue
		}
		relative := d.Velocity.Sub(planet.Velocity)
		sideways := perpendicularPart(relative, planet.upAt(d.Position))
		lost := relative.Mul(1 - keptShare).Add(sideways.Mul(keptShare / 2))
		d.Velocity = d.Velocity.Sub(lost)
		d.boostTicksLeft = 0
		planet.push(lost.Mul(float64(s.massOf(d))))
	}
}

// evaporateSpray loses droplets that have not come down, and the puffs of a gas giant that have thinned out in space.
func (s *Space) evaporateSpray() {
	const ticksPerLook, sprayTicks, gasTicks = 30, 6 * games.TickRate, 14 * games.TickRate
	if s.Ticks%ticksPerLook != 0 || !s.Cover.Disturbed() {
		return
	}
	s.Debris = slices.DeleteFunc(s.Debris, func(d Debris) bool {
		age := s.Ticks - int(d.BornTick)
		gone := (d.Material == globe.Water && age > sprayTicks) || (age > gasTicks && s.IsGas(&d))
		if gone {
			s.lose(&d)
		}
		return gone
	})
}

// catchDebris lets the cover take debris that has struck a piece, and reports whether that is the end of it.
// Spray joins the sea, gas the cloud tops, and some of the rock that is still molten splashes as lava.
func (s *Space) catchDebris(d *Debris, p *Piece) bool {
	const splashHeat = 1
	if !s.CarriesCover(p) {
		if d.Material != globe.Water && !s.IsGas(d) {
			return false
		}
		s.stopAgainst(d, p)
		s.lose(d)
		return true
	}
	column := s.Cover.ColumnAt(draw.Vec32(p.ToGrid(d.Position).Sub(s.Globe.Centre)))
	switch {
	case d.Material == globe.Water:
		s.Cover.Return(column, s.massOf(d))
	case s.Globe.Kind.Bands:
		s.Cover.Absorb(s.massOf(d))
		s.Cover.Stain(column, s.massOf(d))
	case s.splashesAsLava(d, p):
		s.Cover.AddLava(column, s.massOf(d)-s.releaseGas(d), splashHeat)
	default:
		return false
	}
	s.stopAgainst(d, p)
	s.momentum.noteLoss(s.massOf(d), d.Velocity)
	return true
}

// releaseGas turns some of the melt that falls during an eruption into air, and returns that mass.
func (s *Space) releaseGas(d *Debris) int64 {
	taken := s.Cover.AddAir(min(int64(s.gasToRelease), s.massOf(d)/2))
	s.gasToRelease -= float64(taken)
	return taken
}

// chargeMeltWithGas sets the pace at which an eruption makes air, which is then the same at any detail.
func (s *Space) chargeMeltWithGas() {
	const atmospheresPerSecond, mostAtmospheres = 0.02, 0.02
	whole := float64(s.Cover.AirMass)
	if len(s.Vents) == 0 {
		s.gasToRelease = 0
		return
	}
	s.gasToRelease = min(s.gasToRelease+s.Erupting()*atmospheresPerSecond*whole*dt, mostAtmospheres*whole)
}

// splashesAsLava picks a share of the debris that is still molten, and more of it from the core. The rest bursts or settles.
func (s *Space) splashesAsLava(d *Debris, p *Piece) bool {
	const leastHeat, moltenTicks, oneInUsual, oneInCore = 0.55, 5 * games.TickRate, 6, 5
	if s.Globe.Kind.Icy || !s.Globe.HasCrust() || s.Physics.Cooling == 0 || p.isMoltenAt(d.Position) {
		return false
	}
	isMolten := d.Heat > leastHeat || (globe.IsMolten(d.Material) && s.Ticks-int(d.BornTick) < moltenTicks)
	return isMolten && (d.Luck%oneInUsual == 0 || (d.Material == globe.Core && d.Luck%oneInCore == 0))
}

// loseAsVapour disposes of debris that has boiled away as it was dug out of a piece.
// A gas giant gets most of that back, unless a black hole or antimatter is at work.
func (s *Space) loseAsVapour(d *Debris, from *Piece) {
	const keptShare = 0.85
	if !s.IsFluid(from) || s.BlackHole.Active() || s.isAnnihilating() || s.dice.Roll() > keptShare {
		s.lose(d)
		return
	}
	s.Cover.Absorb(s.massOf(d))
	s.momentum.noteLoss(s.massOf(d), d.Velocity)
}

func (s *Space) isAnnihilating() bool {
	for i := range s.Blasts {
		if b := &s.Blasts[i]; b.ignoresStrength && b.AgeTicks <= b.digTicks {
			return true
		}
	}
	return false
}
