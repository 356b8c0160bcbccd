package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/matter"
)

const (
	// A planet quakes for quakingTicks before it collapses, or bursts over burstingTicks.
	quakingTicks  = 9 * games.TickRate
	burstingTicks = 230
	// plateCount is how many plates the fissures cut it into.
	plateCount = 11
)

type unrestStage uint8

const (
	calm unrestStage = iota
	quaking
	bursting
)

// unrest is a planet that is giving way. Fissures spread from its wound, and then it bursts along them, or melts and falls in.
type unrest struct {
	stage unrestStage
	// progress runs from 0 to 1 in each stage.
	progress float64
	// wound is in the grid.
	wound mgl64.Vec3
	// plates holds the direction to the middle of each. A place belongs to the nearest.
	plates [plateCount]mgl64.Vec3
}

// Rumbling returns how hard the planet is shaking, from 0 to 1.
func (s *Space) Rumbling() float64 {
	if len(s.Pieces) == 0 {
		return 0
	}
	switch u := &s.Pieces[0].unrest; u.stage {
	case quaking:
		return 0.2 + 0.8*u.progress
	case bursting:
		return 1
	default:
		return 0
	}
}

// lostShare returns how much of its volume a piece has lost since it was round.
func (p *Piece) lostShare() float64 {
	return 1 - float64(p.VoxelCount+p.pool.VoxelCount())/float64(max(p.wounds.wholeVoxels, 1))
}

// tickUnrest makes the large pieces give way that can no longer bear their own weight.
func (s *Space) tickUnrest() {
	const leastRadii, gapingShare, patienceTicks, fluidPatienceTicks = 0.3, 0.2, 12 * games.TickRate, 2 * games.TickRate
	for rank, p := range s.Pieces {
		switch {
		case p.merger.host != nil || p.VoxelCount == 0:
			p.unrest = unrest{}
		case p.unrest.stage == bursting:
			s.burst(p)
		case p.unrest.stage == quaking:
			s.quake(p)
		case p.isAllMolten(s):
			// It is slumping already.
		case s.coreStrain(p) >= 1:
			s.startQuaking(p, p.wounds.coreSite)
		case p.lostShare() > gapingShare && (s.IsFluid(p) || p.RoundRadius() > leastRadii*s.Radius()):
			p.wounds.gapingTicks++
			// The wound is on the side that the centre of mass has moved away from.
			wound := p.CentreOfMass.Add(unit(s.Globe.Centre.Sub(p.CentreOfMass)).Mul(0.5 * p.RoundRadius() / s.VoxelSize))
			switch {
			case s.IsFluid(p) && p.wounds.gapingTicks > fluidPatienceTicks:
				s.soften(p, 4*accretionSeconds, 0)
			case p.wounds.gapingTicks > patienceTicks && rank == 0:
				s.startQuaking(p, wound)
			case p.wounds.gapingTicks > patienceTicks+quakingTicks:
				s.melt(p, wound, 1)
			}
		}
	}
}

func (s *Space) startQuaking(p *Piece, wound mgl64.Vec3) {
	const jitter = 0.3
	p.unrest = unrest{stage: quaking, wound: wound}
	turn := mgl64.QuatRotate(s.dice.Between(0, 2*math.Pi), s.dice.Direction())
	for i := range p.unrest.plates {
		y := 1 - (2*float64(i)+1)/plateCount
		sin, cos := math.Sincos(matter.GoldenAngle * float64(i))
		even := mgl64.Vec3{cos * math.Sqrt(1-y*y), y, sin * math.Sqrt(1-y*y)}
		p.unrest.plates[i] = turn.Rotate(unit(even.Add(s.dice.Direction().Mul(jitter))))
	}
}

// fromFissure returns about how many voxels a place of the grid is from the nearest edge between two plates.
func (u *unrest) fromFissure(s *Space, x, y, z float64) float64 {
	const wanderRadii = 0.25
	scale := usualDetail / s.Globe.Radius
	wander := wanderRadii * s.Globe.Radius
	wx, wy, wz := warp(x*scale, y*scale, z*scale)
	x += wander*wx - s.Globe.Centre[0]
	y += wander*wy - s.Globe.Centre[1]
	z += wander*wz - s.Globe.Centre[2]
	nearest, next := math.Inf(-1), math.Inf(-1)
	for i := range u.plates {
		along := x*u.plates[i][0] + y*u.plates[i][1] + z*u.plates[i][2]
		if along > nearest {
			next = nearest
			nearest = along
		} else if along > next {
			next = along
		}
	}
	return nearest - next
}

// quake spreads glowing fissures. It goes slowly while the laser is cutting the core, which lets the pressure out,
// so that a cut can be finished.
func (s *Space) quake(p *Piece) {
	const relievingSharePerSecond, relievedPace, ticksPerTremor, ventedShare = 0.003, 0.15, 50, 0.08
	u := &p.unrest
	pace := 1.0
	if s.laserCrossesCore(p) && p.wounds.recentCoreVoxels > relievingSharePerSecond*sphereVolume(s.Globe.CoreRadius) {
		pace = relievedPace
	}
	u.progress += pace / quakingTicks
	if !s.IsFluid(p) {
		s.warmFissures(p)
	}
	if s.Ticks%ticksPerTremor == 0 {
		s.tremble(p)
	}
	if u.progress < 1 {
		return
	}
	event := Event{At: p.ToWorld(u.wound), Normal: p.upAt(p.ToWorld(u.wound)), Size: p.RoundRadius()}
	// A narrow wound holds the pressure in until the planet bursts. Through a wide one it falls in.
	if s.coreStrain(p) >= 1 && p.lostShare() < ventedShare && !s.IsFluid(p) {
		u.stage = bursting
		u.progress = 0
		event.Kind = PlanetBurst
		event.At = p.Position
	} else {
		s.melt(p, u.wound, 1)
		p.wounds = wounds{wholeVoxels: p.VoxelCount}
		*u = unrest{}
		event.Kind = PlanetCollapsed
	}
	s.emit(event)
}

// fissureReach returns the sphere of the grid that the fissures have spread through.
func (s *Space) fissureReach(u *unrest) matter.Sphere {
	return matter.Sphere{Centre: u.wound, Radius: s.Globe.Radius * (0.5 + 2*u.progress)}
}

func (s *Space) warmFissures(p *Piece) {
	const leastWidthRadii, widthRadii, outsideRadii = 0.02, 0.035, 0.8
	u := &p.unrest
	reach := s.fissureReach(u)
	width := max((leastWidthRadii+widthRadii*u.progress)*s.Globe.Radius, 0.8*matter.CellSize)
	heat := 1.1 + 0.8*u.progress
	deep := outsideRadii * p.RoundRadius() / s.VoxelSize
	s.warmOutside(p, reach, func(x, y, z float64) float32 {
		at := mgl64.Vec3{x, y, z}
		if distanceSquared(&at, &s.Globe.Centre) < deep*deep || distanceSquared(&at, &reach.Centre) > reach.Radius*reach.Radius {
			return 0
		}
		off := u.fromFissure(s, x, y, z) / width
		return float32(heat * (1 - off*off))
	})
}

// tremble opens a small eruption on one of the fissures.
func (s *Space) tremble(p *Piece) {
	const tries, onFissureRadii, radiusRadii, force = 40, 0.04, 0.045, 0.5
	u := &p.unrest
	reach := s.fissureReach(u)
	for range tries {
		up := s.dice.Direction()
		hit := s.Raycast(p.Position.Add(up.Mul(p.BoundingRadius())), up.Mul(-1), p.BoundingRadius())
		at := p.ToGrid(hit.At)
		isOnFissure := u.fromFissure(s, at[0], at[1], at[2]) <= onFissureRadii*s.Globe.Radius
		if hit.Piece != p || at.Sub(reach.Centre).Len() > reach.Radius || !isOnFissure {
			continue
		}
		budget := s.newShotBudget()
		opening := crack{budget: &budget, piece: p, inGrid: at, force: force}
		opening.burst(s, radiusRadii*s.Radius())
		s.emit(Event{Kind: PlanetQuaked, At: hit.At, Normal: up, Size: (0.1 + 0.1*u.progress) * s.Radius()})
		return
	}
}

// burst sends two waves out from the wound. The first cuts the fissures through to the core, and the second cuts the plates off that.
// Each plate then comes loose as any other fragment does.
func (s *Space) burst(p *Piece) {
	const firstWaveShare, widthVoxels, cellMargin, leastCoreRadii, mostCoreRadii = 0.6, 1.7, 8, 0.5, 0.62
	u := &p.unrest
	before := u.progress
	u.progress += 1.0 / burstingTicks
	core := min(max(s.Globe.CoreRadius, leastCoreRadii*p.wholeVoxelRadius()), mostCoreRadii*p.wholeVoxelRadius())
	aboveCore := func(x, y, z float64) float64 {
		return math.Sqrt(distanceSquared(&mgl64.Vec3{x, y, z}, &s.Globe.Centre)) - core
	}
	inFissure := func(margin float64) matter.PlaceFunc {
		return func(x, y, z float64) bool { return aboveCore(x, y, z) > -margin && u.fromFissure(s, x, y, z) < margin }
	}
	onCore := func(margin float64) matter.PlaceFunc {
		return func(x, y, z float64) bool { return math.Abs(aboveCore(x, y, z)) < margin }
	}
	fromCentre := u.wound.Sub(s.Globe.Centre).Len() + matter.ChunkRadius
	for _, c := range p.Body.Chunks() {
		distance := c.Centre().Sub(u.wound).Len()
		firstWave := firstWaveShare * distance / (fromCentre + p.Body.GridRadius())
		if firstWave >= before && firstWave < u.progress {
			cut := p.Body.DrainCells(c, inFissure(widthVoxels+cellMargin), inFissure(widthVoxels), &p.pool)
			s.sprayFromCut(p, c, cut)
		}
		secondWave := firstWaveShare + (1-firstWaveShare)*distance/(fromCentre+core)
		if secondWave >= before && secondWave < u.progress {
			p.Body.DrainCells(c, onCore(1+matter.CellSize), onCore(1), &p.pool)
		}
	}
	p.updateMass()
	// The last plate is given a moment to come loose.
	if u.progress > 1+2.0/burstingTicks {
		*u = unrest{}
		p.wounds = wounds{wholeVoxels: p.VoxelCount}
		s.soften(p, 3*accretionSeconds, oceanHeat)
	}
}

// wholeVoxelRadius returns the radius in voxels of a ball as large as the piece was when it was last round.
func (p *Piece) wholeVoxelRadius() float64 { return radiusOfVolume(float64(p.wounds.wholeVoxels)) }

// sprayFromCut throws some of the voxels that were cut out of a chunk, in sheets from its fissures.
func (s *Space) sprayFromCut(p *Piece, c *matter.Chunk, cutVoxels int) {
	const dropVolume, thrownShare, triesPerDrop, nearVoxels, orbitShare = 110, 0.3, 8, 3, 0.35
	grain := max(s.voxelsInUsual(dropVolume), 1)
	toThrow := int(thrownShare * float64(cutVoxels))
	centre := p.ToWorld(s.Globe.Centre)
	for tries := triesPerDrop * float64(toThrow) / grain; tries > 0 && toThrow > 0; tries-- {
		inGrid := c.Centre().Add(s.dice.Direction().Mul(matter.ChunkRadius * 0.8 * math.Cbrt(s.dice.Roll())))
		if p.unrest.fromFissure(s, inGrid[0], inGrid[1], inGrid[2]) > nearVoxels {
			continue
		}
		up := unit(p.ToWorld(inGrid).Sub(centre))
		toThrow -= s.throwDrop(p, drop{
			at:       centre.Add(up.Mul(0.95 * p.wholeVoxelRadius() * s.VoxelSize)),
			velocity: up.Add(s.dice.Direction().Mul(0.06)).Mul(s.burstSpeed(p) * s.dice.Between(0.6, 1.45)),
			grain:    grain,
			heat:     s.rollMeltHeat(),
			orbits:   s.dice.Roll() < orbitShare,
		})
	}
}

// burstSpeed is about that of an orbit round the whole planet, which throws the plates out to a little over twice its radius.
func (s *Space) burstSpeed(p *Piece) float64 {
	const share = 0.98
	density := float64(s.InitialMass) / sphereVolume(s.Globe.Radius)
	mass := int64(density * float64(p.wounds.wholeVoxels))
	return share * math.Sqrt(s.gravitationalParameter(mass)/(p.wholeVoxelRadius()*s.VoxelSize))
}

// launchPlate throws a plate off a planet that is bursting.
func (s *Space) launchPlate(parent, plate *Piece) {
	const orbitChance, ticksToGetClear, tumbleRadiansPerSecond = 0.3, 4 * games.TickRate, 0.22
	up := unit(plate.Position.Sub(parent.ToWorld(s.Globe.Centre)))
	plate.kickAwayFrom(parent, up.Mul(s.burstSpeed(parent)*s.dice.Between(0.85, 1.15)))
	plate.Spin = plate.Spin.Add(s.dice.Direction().Mul(tumbleRadiansPerSecond))
	plate.awaitsOrbitBoost = s.dice.Roll() < orbitChance
	plate.noCollisionTicks = ticksToGetClear
}
