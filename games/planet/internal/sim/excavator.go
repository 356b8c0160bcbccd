package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// massBudget is the mass that one use of a weapon may still take.
type massBudget struct{ remaining int64 }

// newShotBudget keeps any one shot from taking a whole planet, whatever the settings.
func (s *Space) newShotBudget() massBudget {
	const mostPercent = 60
	return massBudget{remaining: s.InitialMass * mostPercent / 100}
}

func (b *massBudget) spent() bool { return b.remaining <= 0 }

// excavator takes voxels out of pieces, and clumps them into debris. Every weapon digs through one.
// Call flush when it has finished.
type excavator struct {
	space  *Space
	budget *massBudget
	// grain is the mean number of voxels in a clump.
	grain float64
	// vapourShare of the clumps are lost instead of becoming debris, and orbitShare of the rest get a boost into orbit.
	vapourShare, orbitShare float64
	// addedHeat is the most that a clump gains.
	addedHeat float32
	// launch returns the velocity that debris gains at a place.
	launch func(at mgl64.Vec3) mgl64.Vec3

	// isCrumbling says that the voxels merely fall off, and make no wound.
	isCrumbling bool

	source *Piece
	clumps [globe.MaterialCount]clump
}

// clump is the next debris of one material, as it is gathered.
type clump struct {
	voxels, wantedVoxels int32
	totalHeat            float32
	// The debris starts where the first voxel was.
	first matter.Voxel
}

// grainFor returns the grain at which a volume, in cubic units, becomes some share of the debris cap.
func (s *Space) grainFor(volume, capShare float64) float64 {
	voxels := volume / (s.VoxelSize * s.VoxelSize * s.VoxelSize)
	return max(voxels/(capShare*float64(s.DebrisCap())), 1)
}

// newCrumbler returns the excavator for what merely falls off a piece. Its debris drifts apart gently.
func (s *Space) newCrumbler(p *Piece) *excavator {
	const fastestDrift, clumpsPerLeastPiece, mostClumps = 14, 16, 1e6
	least := s.leastPieceVoxels()
	return &excavator{
		space:       s,
		budget:      &massBudget{},
		source:      p,
		isCrumbling: true,
		grain:       max(float64(least)/clumpsPerLeastPiece, float64(p.VoxelCount-least)/mostClumps),
		launch: func(mgl64.Vec3) mgl64.Vec3 {
			direction := s.dice.Direction()
			return direction.Mul(fastestDrift * s.dice.Roll())
		},
	}
}

// collect adds a voxel of the source to its clump, and releases that once it is large enough.
func (e *excavator) collect(v *matter.Voxel) {
	c := &e.clumps[v.Material]
	e.budget.remaining -= int64(e.space.substances[v.Material].Density)
	if c.voxels == 0 {
		c.wantedVoxels = e.space.rollClumpSize(e.grain)
		c.first = *v
	}
	if v.Material == globe.Core && !e.isCrumbling {
		e.source.wounds.noteCoreWound(v, e.space.Ticks)
	}
	c.voxels++
	c.totalHeat += v.Heat
	if c.voxels >= c.wantedVoxels && e.vapourShare < 1 {
		e.release(v.Material)
	}
}

// flush releases the clumps that are still being gathered.
func (e *excavator) flush() {
	for material := range globe.MaterialCount {
		if e.clumps[material].voxels > 0 {
			e.release(material)
		}
	}
}

// release turns a clump into debris, or into vapour.
func (e *excavator) release(material matter.Material) {
	// Debris needs this long to leave a crater that is still growing.
	const ticksToGetClear = 24
	s := e.space
	c := &e.clumps[material]
	d := Debris{
		Velocity:         e.source.Velocity.Add(e.source.pendingKick),
		Voxels:           c.voxels,
		Material:         material,
		BornTick:         int32(s.Ticks),
		Heat:             c.totalHeat / float32(c.voxels),
		noCollisionTicks: ticksToGetClear,
	}
	c.voxels = 0
	c.totalHeat = 0

	// The lowest rolls are vapour, and the highest go into orbit.
	roll := s.dice.Roll()
	if roll < e.vapourShare {
		s.loseAsVapour(&d, e.source)
		return
	}
	if roll > 1-e.orbitShare*(1-e.vapourShare) {
		d.boostTicksLeft = orbitBoostTicks
	}
	d.Position = e.source.ToWorld(c.first.Centre())
	d.Luck = uint16(s.dice.Pick(1 << 16))
	d.Velocity = e.source.velocityAt(d.Position).Add(e.launch(d.Position))
	e.source.push(e.source.Velocity.Add(e.source.pendingKick).Sub(d.Velocity).Mul(float64(s.massOf(&d))))
	d.Heat += e.addedHeat * float32(s.dice.Roll()*s.dice.Roll())
	s.Debris = append(s.Debris, d)
}

// carve takes the voxels within a sphere that yield, while the budget lasts. It returns how many that is.
func (e *excavator) carve(p *Piece, centre mgl64.Vec3, radius float64, yields matter.TakeFunc) int {
	if centre.Sub(p.Position).Len() > radius+p.BoundingRadius() {
		return 0
	}
	if p != e.source {
		e.flush()
		e.source = p
	}
	return p.Body.Carve(p.ToGrid(centre), radius/e.space.VoxelSize, func(v *matter.Voxel, distanceSquared float64) bool {
		if e.budget.spent() || !yields(v, distanceSquared) {
			return false
		}
		e.collect(v)
		return true
	})
}

// digCrater takes the voxels that give way to a pressure which falls with the cube of distance, and is 1 at the radius.
func (e *excavator) digCrater(p *Piece, centre mgl64.Vec3, radius float64) {
	// Even the weakest rock holds beyond this many radii.
	const reachRadii = 1.3
	// Both sides of the comparison are squared, which spares each voxel a square root.
	limit := math.Pow(radius/e.space.VoxelSize, 6)
	e.carve(p, centre, reachRadii*radius, func(v *matter.Voxel, distanceSquared float64) bool {
		strength := e.space.strengthOf(v) * unevennessAt(v)
		return distanceSquared*distanceSquared*distanceSquared*strength*strength < limit
	})
}

// strengthOf returns what a blow must overcome to take a voxel.
func (s *Space) strengthOf(v *matter.Voxel) float64 {
	return float64(s.substances[v.Material].Integrity * v.IntegrityShare())
}

// unevennessAt returns a factor near 1 that varies smoothly through the rock, and keeps craters from being spheres.
func unevennessAt(v *matter.Voxel) float64 {
	return 1 + strengthWave[uint8(v.X+2*v.Y)] + strengthWave[uint8(v.Y-2*v.Z)] + strengthWave[uint8(v.Z+2*v.X)]
}

var strengthWave = func() (wave [256]float64) {
	for i := range wave {
		angle := 2 * math.Pi * float64(i) / 256
		wave[i] = 0.07*math.Sin(3*angle) + 0.05*math.Sin(7*angle+1) + 0.03*math.Sin(17*angle+2)
	}
	return wave
}()

// vaporise loses all that lies within a sphere, however strong it is.
func (s *Space) vaporise(budget *massBudget, centre mgl64.Vec3, radius float64) {
	e := excavator{space: s, budget: budget, vapourShare: 1}
	for _, p := range s.Pieces {
		e.carve(p, centre, radius, matter.TakeAll)
	}
	e.flush()
}
