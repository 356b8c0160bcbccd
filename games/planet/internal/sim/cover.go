package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/render/draw"
)

// Surface returns how much of the planet's outside is sea, ice, molten and living.
func (s *Space) Surface() cover.Shares { return s.Cover.Shares() }

// Air returns the share of the atmosphere that is left.
func (s *Space) Air() float64 { return float64(s.Cover.Air) }

// CarriesCover reports whether a piece is enough of the planet to keep what lies on it.
func (s *Space) CarriesCover(p *Piece) bool {
	const leastShareOfPlanet = 12
	return p.native && p.VoxelCount > 0 && (p == s.Pieces[0] || p.Mass*leastShareOfPlanet > s.InitialMass)
}

// coverCarrier returns the heaviest piece that carries the cover, or nil.
func (s *Space) coverCarrier() *Piece {
	if rank := slices.IndexFunc(s.Pieces, s.CarriesCover); rank >= 0 {
		return s.Pieces[rank]
	}
	return nil
}

// CarrierOf returns the piece that a column of the cover stands on. Failing that it returns any that carries the cover, or nil.
func (s *Space) CarrierOf(column int) *Piece {
	for _, p := range s.Pieces {
		if s.CarriesCover(p) && p.Body.Contains(s.Cover.Footing(column)) {
			return p
		}
	}
	return s.coverCarrier()
}

// inRadii returns where a point lies in the grid of a native piece, in radii from the middle of the whole planet.
func (s *Space) inRadii(p *Piece, at mgl64.Vec3) mgl32.Vec3 {
	return draw.Vec32(p.ToGrid(at).Sub(s.Globe.Centre).Mul(1 / s.Globe.Radius))
}

// patchUnder returns the part of the cover that a sphere reaches. It reports false if that is none.
func (s *Space) patchUnder(at mgl64.Vec3, radius float64) (patch cover.Patch, reached bool) {
	// The air reaches this many radii from the centre.
	const topOfAir = 1.08
	nearest := math.Inf(1)
	for _, p := range s.Pieces {
		gap := at.Sub(p.Position).Len() - p.EffectiveRadius()
		if !s.CarriesCover(p) || gap > nearest {
			continue
		}
		nearest = gap
		offset := s.inRadii(p, at)
		radii := radius / s.Radius()
		height := max(float64(offset.Len())-topOfAir, 0)
		reached = height < radii && offset.Len() > 0
		if reached {
			patch = cover.Patch{Centre: offset.Normalize(), Angle: float32(math.Sqrt(radii*radii - height*height))}
		}
	}
	return patch, reached
}

// raycastWithSeas is Raycast, except that a ray which only passes through a sea, at the planet's limb, stops where it is deepest.
func (s *Space) raycastWithSeas(from, direction mgl64.Vec3, reach float64) Hit {
	hit := s.Raycast(from, direction, reach)
	for _, p := range s.Pieces {
		if !s.CarriesCover(p) || p == hit.Piece {
			continue
		}
		distance := p.ToWorld(s.Globe.Centre).Sub(from).Dot(direction)
		if distance < 0 || distance > hit.Distance {
			continue
		}
		at := from.Add(direction.Mul(distance))
		offset := s.inRadii(p, at)
		column := s.Cover.ColumnAt(offset)
		if s.Cover.IsInLiquid(column, offset.Len()-1) && s.CarrierOf(column) == p {
			hit = Hit{Piece: p, At: at, Distance: distance}
		}
	}
	return hit
}

// tickCover lets the weapons act on the seas, the air and the rest, and moves those on.
func (s *Space) tickCover() {
	for i := range s.Blasts {
		if b := &s.Blasts[i]; b.AgeTicks == 1 {
			s.blastCover(b)
		}
	}
	s.stripCover()
	s.slowNewGas()
	s.chargeMeltWithGas()
	s.moveCover()
	mass, water := s.Cover.CollectLosses()
	s.LostMass += mass
	s.lostWater += water
	s.evaporateSpray()
}

// moveCover also keeps the books of momentum. The cover has no inertia, so rock that melts into it takes its own along.
func (s *Space) moveCover() {
	var massesBefore [MaxPieces]int64
	pieces := s.Pieces[:min(len(s.Pieces), MaxPieces)]
	for rank, p := range pieces {
		massesBefore[rank] = p.Body.MassProperties().Mass
	}
	s.Cover.Tick(s.coverSurroundings())
	for rank, p := range pieces {
		s.momentum.noteLoss(massesBefore[rank]-p.Body.MassProperties().Mass, p.Velocity.Add(p.pendingKick))
	}
}

func (s *Space) coverSurroundings() *cover.Surroundings {
	around := &cover.Surroundings{Substances: &s.substances, Cooling: float32(s.Physics.Cooling)}
	planet := s.coverCarrier()
	if planet == nil {
		return around
	}
	for _, p := range s.Pieces {
		if s.CarriesCover(p) {
			around.Bodies = append(around.Bodies, p.Body)
		}
	}
	around.MassShare = float64(planet.Mass) / float64(s.Cover.RockMass)
	if s.Globe.Kind.Bands {
		around.MassShare = float64(planet.Mass+s.Cover.LastWeighedWater()) / float64(s.InitialMass)
	}
	around.Slumping = planet.isAllMolten(s) || planet.unrest.stage == bursting
	around.BeingCut = s.Beam.Active() && s.Beam.Weapon == Laser
	if len(around.Bodies) == 1 {
		around.Gravity.Shift = draw.Vec32(planet.CentreOfMass.Sub(s.Cover.RockCentre).Mul(1 / s.Globe.Radius))
	}
	around.Gravity.Tides = s.tidesOn(planet)
	return around
}

// tidesOn lists the black hole, and the heaviest pieces that pull on the planet's seas enough to matter.
func (s *Space) tidesOn(planet *Piece) (tides []cover.Tide) {
	// A tide's strength is its share of the planet's mass, over the cube of its distance in radii.
	const mostTides, leastStrength, leastMass = 3, 2e-5, 1e-3
	if s.BlackHole.Active() {
		mass := s.BlackHole.well.gm / s.gravitationalParameter(s.InitialMass)
		tides = append(tides, cover.Tide{At: s.inRadii(planet, s.BlackHole.Position), Mass: float32(mass)})
	}
	for _, p := range s.Pieces {
		if s.CarriesCover(p) || len(tides) == mostTides {
			continue
		}
		tide := cover.Tide{At: s.inRadii(planet, p.Position), Mass: float32(p.Mass) / float32(planet.Mass)}
		radii := tide.At.Len()
		if tide.Mass > leastMass && radii > 1 && tide.Mass > leastStrength*radii*radii*radii {
			tides = append(tides, tide)
		}
	}
	return tides
}

func (s *Space) blastCover(b *Blast) {
	const usualHeat = 1.7
	if b.ground != nil && !b.ground.native {
		return
	}
	crater, reached := s.patchUnder(b.Position, b.Radius)
	if !reached {
		return
	}
	spray := s.Cover.Blast(crater, float32(b.shockForce), float32(b.heat/usualHeat))
	s.throwSpray(crater, spray, func(at mgl64.Vec3) mgl64.Vec3 {
		outward := unit(perpendicularPart(at.Sub(b.Position), b.normal))
		direction := b.normal.Add(outward.Mul(0.45)).Add(s.dice.Direction().Mul(0.15))
		return direction.Mul(usualOrbitSpeed * s.dice.Between(0.35, 0.8))
	})
}

// stripCover lets a flare blow the air away, and a black hole drink both air and sea.
func (s *Space) stripCover() {
	const flareSharePerSecond, holeSharePerSecond, holeReachHorizons = 0.035, 0.03, 7
	const ticksPerGulp, gulpDepth = 6, 0.004
	if s.Flare.Active() {
		if _, reached := s.patchUnder(s.Flare.Target, s.Flare.Radius); reached {
			force := s.Flare.Intensity(float64(s.Flare.AgeTicks)) * s.Arsenal.FlareHeat
			s.Cover.StripAir(float32(force * flareSharePerSecond * dt))
		}
	}
	hole := &s.BlackHole
	if !hole.Active() || s.Ticks%ticksPerGulp != 0 {
		return
	}
	patch, reached := s.patchUnder(hole.Position, holeReachHorizons*hole.Horizon)
	if !reached {
		return
	}
	s.Cover.StripAir(float32(hole.pull * holeSharePerSecond * ticksPerGulp * dt))
	s.throwSpray(patch, s.Cover.Draw(patch, float32(gulpDepth*hole.pull)), func(at mgl64.Vec3) mgl64.Vec3 {
		return unit(hole.Position.Sub(at)).Mul(0.5 * usualOrbitSpeed)
	})
}

// Chill is a tick of the freezing ray, whose usual strength is 1. It cools rock, sets lava and freezes water within a radius.
func (s *Space) Chill(at mgl64.Vec3, radius, strength float64) {
	const coolingPerSecond = 3
	for _, p := range s.Pieces {
		if at.Sub(p.Position).Len() < radius+p.BoundingRadius() {
			p.Body.CoolSphere(p.ToGrid(at), radius/s.VoxelSize, float32(min(coolingPerSecond*strength*dt, 1)))
		}
	}
	if patch, reached := s.patchUnder(at, radius); reached {
		s.Cover.Chill(patch, float32(strength))
	}
}

// DeliverWater brings water from outside, as a share of an Earth's seas. It is lost unless it lands on the planet.
func (s *Space) DeliverWater(at mgl64.Vec3, radius, seaShare float64) {
	// An Earth's seas would cover it this deep, as a share of its radius.
	const meanDepth = 0.022
	r := s.Globe.Radius
	mass := int64(seaShare * meanDepth * 4 * math.Pi * r * r * r * globe.WaterDensity)
	s.AddedMass += mass
	if patch, reached := s.patchUnder(at, radius); reached {
		s.Cover.Deliver(patch, mass)
	} else {
		s.LostMass += mass
	}
}

// WaterLedger is where all the water has got to, in drops. Initial and Gained add up to the rest.
type WaterLedger struct {
	cover.Phases
	// Spray is in flight, as debris.
	Spray, Lost int64
}

// WaterLedger counts every drop.
func (s *Space) WaterLedger() WaterLedger {
	ledger := WaterLedger{Phases: s.Cover.Phases(), Lost: s.lostWater * cover.DropsPerMass}
	for i := range s.Debris {
		if d := &s.Debris[i]; d.Material == globe.Water {
			ledger.Spray += s.massOf(d) * cover.DropsPerMass
		}
	}
	return ledger
}
