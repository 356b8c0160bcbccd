package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/matter"
)

const (
	mostVents = 3
	// A vent erupts for ventTicks after the core was last disturbed.
	ventTicks = 16 * games.TickRate
)

// wounds is what has been done to a piece since it was last round.
type wounds struct {
	// wholeVoxels is how many it had then.
	wholeVoxels int
	// coreVoxels is how many have been dug out of its core. The last was at coreSite in its grid, in coreTick.
	coreVoxels int
	coreSite   mgl64.Vec3
	coreTick   int
	// recentCoreVoxels is about how many were dug out in the last second.
	recentCoreVoxels float64
	// heatedTicks is how long the laser has shone into the core.
	heatedTicks int
	// gapingTicks is how long it has lacked too much to keep its shape.
	gapingTicks int
}

// noteCoreWound is told of each voxel of core that is dug out of a piece.
func (w *wounds) noteCoreWound(v *matter.Voxel, tick int) {
	w.coreVoxels++
	w.recentCoreVoxels++
	w.coreSite = v.Centre()
	w.coreTick = tick
}

// Vent is an open way from the core to space, through which it erupts.
type Vent struct {
	ground *Piece
	// These are in the ground's grid. The way runs along the direction from the source, and leaves the rock at the mouth.
	source, mouth, direction mgl64.Vec3
	ageTicks, ticksLeft      int
	// pressure follows the strain on the core, so that a pinprick makes only a geyser.
	pressure float64
}

// Force returns how fiercely the vent is erupting, from 0 to 1. It comes in gusts.
func (v *Vent) Force() float64 {
	const openingTicks = 45
	age := float64(v.ageTicks)
	gust := 0.85 + 0.15*math.Sin(age/13)*math.Sin(age/31)
	return gust * v.pressure * min(age/openingTicks, 1) * math.Sqrt(float64(v.ticksLeft)/ventTicks)
}

// Mouth returns where the vent is in the world, and which way it points.
func (v *Vent) Mouth() (at, direction mgl64.Vec3) {
	return v.ground.ToWorld(v.mouth), v.ground.Rotation.Rotate(v.direction)
}

// Erupting returns how fiercely the core is erupting, from 0 to 1.
func (s *Space) Erupting() (force float64) {
	for i := range s.Vents {
		force = max(force, s.Vents[i].Force())
	}
	return force
}

// hasBuriedCore reports whether a piece is the planet, with enough rock over its core to keep that under pressure.
func (s *Space) hasBuriedCore(p *Piece) bool {
	const leastCover = 1.25
	return p == s.Pieces[0] && p.native && p.merger.host == nil && p.RoundRadius() > leastCover*s.Globe.CoreRadius*s.VoxelSize
}

// tickCore opens vents where the core has been laid bare, and lets them erupt.
func (s *Space) tickCore() {
	const ticksPerSearch, freshTicks, leastPressure = 10, 30, 0.3
	s.Vents = slices.DeleteFunc(s.Vents, func(v Vent) bool { return v.ticksLeft <= 0 || len(s.Pieces) == 0 || !s.hasBuriedCore(v.ground) })
	if len(s.Pieces) == 0 || !s.hasBuriedCore(s.Pieces[0]) {
		return
	}
	planet := s.Pieces[0]
	planet.wounds.recentCoreVoxels *= 1 - dt
	isHeated := len(s.Vents) > 0 && s.laserCrossesCore(planet)
	if isHeated {
		planet.wounds.heatedTicks++
	}
	isFresh := planet.wounds.coreVoxels > 0 && s.Ticks-planet.wounds.coreTick < freshTicks
	if isFresh && s.Ticks%ticksPerSearch == 0 {
		s.findVents(planet)
	}
	for i := range s.Vents {
		v := &s.Vents[i]
		v.ageTicks++
		v.ticksLeft--
		v.pressure = max(v.pressure, min(leastPressure+s.coreStrain(planet), 1))
		if isHeated {
			v.ticksLeft = ventTicks
		}
		v.erupt(s)
	}
}

func (s *Space) laserCrossesCore(p *Piece) bool {
	if !s.Beam.Active() || s.Beam.Weapon != Laser {
		return false
	}
	centre := p.ToWorld(s.Globe.Centre)
	miss := perpendicularPart(s.Beam.Entry.Sub(centre), s.Beam.direction).Len()
	reaches := s.Beam.Tip.Sub(centre).Dot(s.Beam.direction) > -s.Globe.CoreRadius*s.VoxelSize
	return reaches && miss < s.Globe.CoreRadius*s.VoxelSize
}

// findVents looks for ways out from the last wound in the core: straight up, along the beam, and at random.
func (s *Space) findVents(p *Piece) {
	const randomTries = 4
	source := p.wounds.coreSite
	up := unit(source.Sub(s.Globe.Centre))
	ways := []mgl64.Vec3{up}
	if s.Beam.Active() && s.Beam.Weapon == Laser {
		along := p.Rotation.Conjugate().Rotate(s.Beam.direction)
		onBeam := p.ToGrid(s.Beam.Entry)
		source = onBeam.Add(along.Mul(source.Sub(onBeam).Dot(along)))
		ways = []mgl64.Vec3{along.Mul(-1), along, up}
	}
	for range randomTries {
		ways = append(ways, unit(up.Add(s.dice.Direction())))
	}
	for _, direction := range ways {
		if _, blocked := p.Body.Raycast(source, direction, 2*s.Globe.Radius); !blocked {
			s.openVent(Vent{ground: p, source: source, direction: direction, ticksLeft: ventTicks})
		}
	}
}

// openVent adds a vent, unless there is one near it already. Then that one starts afresh.
func (s *Space) openVent(v Vent) {
	const leastRadiiApart = 0.7
	v.mouth = v.findMouth(s)
	for i := range s.Vents {
		if s.Vents[i].mouth.Sub(v.mouth).Len() < leastRadiiApart*s.Globe.Radius {
			s.Vents[i].ticksLeft = ventTicks
			return
		}
	}
	if len(s.Vents) < mostVents {
		s.Vents = append(s.Vents, v)
		at, direction := v.Mouth()
		s.emit(Event{Kind: CoreErupted, At: at, Normal: direction, Size: ventRadii * s.Radius()})
	}
}

// ventRadii is about the radius of a vent's crater, as a share of the planet's.
const ventRadii = 0.12

// findMouth returns the last place along the way that has rock close on either side.
func (v *Vent) findMouth(s *Space) mgl64.Vec3 {
	const stepVoxels = 2
	first := unit(v.direction.Cross(mgl64.Vec3{0.36, 0.48, 0.8})).Mul(ventRadii * s.Globe.Radius)
	second := v.direction.Cross(first)
	body := v.ground.Body
	mouth := v.source
	for along := 0.0; along < 2*s.Globe.Radius; along += stepVoxels {
		at := v.source.Add(v.direction.Mul(along))
		if body.Contains(at.Add(first)) && body.Contains(at.Sub(first)) || body.Contains(at.Add(second)) && body.Contains(at.Sub(second)) {
			mouth = at
		}
	}
	return mouth
}

// erupt throws a fountain of melt, which it scours from the walls of the way.
func (v *Vent) erupt(s *Space) {
	const capSharePerSecond, dropVolume, orbitShare, ticksPerHeating = 0.02, 70, 0.12, 10
	p := v.ground
	force := v.Force()
	grain := max(s.voxelsInUsual(dropVolume), 1)
	drops := int(force*capSharePerSecond*float64(s.DebrisCap())*dt + s.dice.Roll())
	if float64(p.pool.VoxelCount()) < 2*grain*float64(drops) {
		v.scour(s)
	}
	mouth, direction := v.Mouth()
	well := s.wellOf(p)
	orbitSpeed := math.Sqrt(well.escapeEnergy(mouth.Sub(p.Position).Len()))
	for range drops {
		scatter := s.dice.Direction()
		width := s.dice.Between(0.05, 0.42)
		s.throwDrop(p, drop{
			at:       mouth.Add(scatter.Mul(0.3 * ventRadii * s.Radius())),
			velocity: direction.Add(scatter.Mul(width)).Mul(orbitSpeed * (0.55 + 0.55*force) * (1.05 - width) * s.dice.Between(0.9, 1.1)),
			grain:    grain,
			heat:     s.rollMeltHeat(),
			orbits:   s.dice.Roll() < orbitShare,
		})
	}
	if v.ageTicks%ticksPerHeating == 0 {
		const leastRadii, radiiPerSecond, mostRadii, heat, wear = 1.3, 0.16, 3.2, 0.2, 0.05
		radii := min(leastRadii+radiiPerSecond*float64(v.ageTicks)*dt, mostRadii)
		p.heatSphere(mouth, radii*ventRadii*s.Radius(), float32(heat*force), wear)
	}
}

// scour melts a bite of the way's wall into the pool, at the mouth or deep down. If it finds the way shut, the vent dies.
func (v *Vent) scour(s *Space) {
	const biteRadii, mouthChance = 0.035, 0.4
	p := v.ground
	if p.Body.Contains(v.source) {
		v.ticksLeft = 0
		return
	}
	from := v.source
	reach := 0.5 * s.Globe.Radius
	if s.dice.Roll() < mouthChance {
		from = v.mouth.Sub(v.direction.Mul(ventRadii * s.Globe.Radius * s.dice.Roll()))
		reach = ventRadii * s.Globe.Radius
	}
	direction := s.dice.Direction()
	distance, found := p.Body.Raycast(from, direction, reach)
	if !found {
		return
	}
	p.Body.Carve(from.Add(direction.Mul(distance)), max(biteRadii*s.Globe.Radius, 1.5), func(voxel *matter.Voxel, _ float64) bool {
		p.pool[voxel.Material]++
		return true
	})
	p.updateMass()
}

// coreStrain returns how near the wounds in a piece's core are to tearing it apart, which they do at 1.
func (s *Space) coreStrain(p *Piece) float64 {
	const mostLostShare, mostHeatedSeconds = 0.06, 11
	if p.wounds.coreVoxels == 0 || !s.hasBuriedCore(p) {
		return 0
	}
	lostShare := float64(p.wounds.coreVoxels) / sphereVolume(s.Globe.CoreRadius)
	return lostShare/mostLostShare + float64(p.wounds.heatedTicks)*dt/mostHeatedSeconds
}
