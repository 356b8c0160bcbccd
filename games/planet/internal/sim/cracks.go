package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

const maxCracks = 48

// crack is weakened ground that a shock wave has reached, and that is about to give way.
type crack struct {
	budget  *massBudget
	piece   *Piece
	inGrid  mgl64.Vec3
	force   float64
	dueTick int
}

// tryCrack schedules a crack if the ground there is open to the sky and too weak for its force. It reports whether it did.
func (s *Space) tryCrack(c crack) bool {
	const leastDelayTicks, delaySpreadTicks = 4, 14
	v := c.piece.Body.VoxelAt(c.inGrid)
	if v.Material == matter.Air || len(s.cracks) >= maxCracks || c.force <= s.strengthOf(&v) {
		return false
	}
	buried := c.piece.Body.OutwardGradient(c.inGrid).Len() <= matter.CellVolume/2
	if buried {
		return false
	}
	c.dueTick = s.Ticks + leastDelayTicks + s.dice.Pick(delaySpreadTicks)
	s.cracks = append(s.cracks, c)
	return true
}

// burstDueCrack bursts at most one crack in a tick.
func (s *Space) burstDueCrack() {
	index := slices.IndexFunc(s.cracks, func(c crack) bool { return c.dueTick <= s.Ticks })
	if index < 0 {
		return
	}
	c := s.cracks[index]
	s.cracks = slices.Delete(s.cracks, index, index+1)
	if c.piece.Body.Contains(c.inGrid) && slices.Contains(s.Pieces, c.piece) {
		radius := min(s.dice.Between(7, 14), 0.1*s.Radius())
		c.burst(s, radius)
		c.spread(s, radius)
	}
}

func (c *crack) burst(s *Space, radius float64) {
	const heat, wear = 0.75, 0.2
	at := c.piece.ToWorld(c.inGrid)
	normal := c.piece.normalAt(at)
	ejecta := excavator{
		space:       s,
		budget:      c.budget,
		grain:       s.grainFor(2*radius*radius*radius, 0.002),
		vapourShare: 0.25,
		addedHeat:   0.9,
		launch: func(mgl64.Vec3) mgl64.Vec3 {
			direction := normal.Add(s.dice.Direction().Mul(0.6))
			return direction.Mul(usualOrbitSpeed * s.dice.Between(0.25, 0.7))
		},
	}
	ejecta.digCrater(c.piece, at, radius)
	ejecta.flush()
	c.piece.Body.HeatSphere(c.inGrid, 2.2*radius/s.VoxelSize, heat, wear)
	s.emit(Event{Kind: GroundCracked, At: at, Normal: normal, Size: radius})
}

// spread tries the ground beside a crack in turn, with less force.
func (c *crack) spread(s *Space, radius float64) {
	const tries, mostBranches, forceKept = 10, 2, 0.8
	branches := 0
	for try := 0; try < tries && branches < mostBranches; try++ {
		branch := *c
		branch.inGrid = c.inGrid.Add(s.dice.Direction().Mul(2 * radius / s.VoxelSize))
		branch.force = forceKept * c.force
		if s.tryCrack(branch) {
			branches++
		}
	}
}
