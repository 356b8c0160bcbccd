package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// slump is how far a molten piece has got in flowing towards a sphere. It goes over the piece's grid in passes, a few chunks in a tick.
type slump struct {
	pass, nextPlace int
	// No pass starts before nextPassTick.
	nextPassTick int
	// poolAtStart is the voxels that were in the pool when this pass started.
	poolAtStart int
	// level is how many voxels the melt stands above the sphere, when it has only part of the piece to lie on.
	level float64
}

// The work of slumping is counted in chunks that are scanned. One that changes must also be labelled and meshed again.
var flowWork = [...]int{matter.Skipped: 0, matter.Scanned: 1, matter.Changed: 4}

// slumpPieces gives the planet its share of the work in every tick, and the other molten pieces theirs in turn.
func (s *Space) slumpPieces() {
	const planetWork, otherWork = 30, 10
	if len(s.Pieces) == 0 {
		return
	}
	if s.isSlumping(s.Pieces[0]) {
		s.slumpPiece(s.Pieces[0], planetWork)
	}
	others := s.Pieces[1:]
	for i := range others {
		turn := (s.slumpTurn + i) % len(others)
		if s.isSlumping(others[turn]) {
			s.slumpPiece(others[turn], otherWork)
			s.slumpTurn = turn + 1
			return
		}
	}
}

func (s *Space) isSlumping(p *Piece) bool {
	return p.magma.isActive() && p.merger.host == nil && p.unrest.stage != bursting && p.VoxelCount > 0 && s.Ticks >= p.slump.nextPassTick
}

func (s *Space) slumpPiece(p *Piece, work int) {
	p.updateMass()
	flow := s.flowOf(p)
	for ; work > 0 && p.slump.nextPlace < p.Body.GridPlaces(); p.slump.nextPlace++ {
		work -= flowWork[p.Body.Flow(p.slump.nextPlace, &flow, &p.pool)]
	}
	// Matter that moves within a body does not move its centre of mass in the world.
	if body := p.Body.MassProperties(); body.VoxelCount > 0 {
		p.CentreOfMass = body.CentreOfMass
	}
	p.updateMass()
	if p.slump.nextPlace == p.Body.GridPlaces() {
		s.endPass(p)
	}
}

// depthShare returns how far from the sphere ground must be to move in this pass, from 0 to 1.
// So the highest and the lowest ground moves in every pass, and the rest less often, which rounds a body off smoothly.
func (sl *slump) depthShare() float64 {
	const levellingPasses = 3
	if sl.pass%levellingPasses == levellingPasses-1 {
		return 0
	}
	_, share := math.Modf(float64(sl.pass+1) * math.Phi)
	return share * share
}

// roundVoxelRadius returns the radius of the sphere that a piece tends to, and whether the grid has no room for a larger one.
func (p *Piece) roundVoxelRadius() (radius float64, isLargest bool) {
	const marginVoxels = 2
	radius = p.RoundRadius()/p.voxelSize + p.slump.level
	largest := p.Body.GridRadius() - marginVoxels
	return min(radius, largest), radius >= largest
}

func (s *Space) flowOf(p *Piece) matter.Flow {
	const fullSpeedDepthRadii, voxelsPerLayer, skinVoxels = 0.3, 32, 4
	radius, _ := p.roundVoxelRadius()
	depth := fullSpeedDepthRadii * radius * p.slump.depthShare()
	flow := matter.Flow{
		Centre:      s.centreOfSlump(p, radius),
		DrainRadius: radius + depth,
		FillRadius:  radius - depth,
		Layers:      max(int(math.Round(radius/voxelsPerLayer)), 1),
		Region:      p.magma.melted,
		DenseRadius: radius * s.Globe.MantleRadius / s.Globe.Radius,
		Heat:        float32(p.magma.heatNow()),
		SkinRadius:  radius - skinVoxels,
	}
	if depth == 0 && !s.IsFluid(p) {
		flow.Skin = globe.Settled[:]
	}
	return flow
}

// centreOfSlump returns the middle of the grid, where the planet's was, unless the piece lies too far from there to flow round it.
func (s *Space) centreOfSlump(p *Piece, radius float64) mgl64.Vec3 {
	const reachRadii = 0.8
	offset := p.CentreOfMass.Sub(s.Globe.Centre)
	if offset.Len() < reachRadii*radius {
		return s.Globe.Centre
	}
	return s.Globe.Centre.Add(unit(offset).Mul(min(offset.Len(), p.Body.GridRadius()-radius-1)))
}

// endPass raises the level of melt that has found no room. What the grid cannot hold boils away.
func (s *Space) endPass(p *Piece) {
	const restTicks, levelStep, fineLevelStep, stuckShare = 6, 0.5, 0.05, 0.9
	sl := &p.slump
	pooled := p.pool.VoxelCount()
	hasSpread := p.magma.melted.Radius >= min(p.magma.reach, 2*p.Body.GridRadius())
	isStuck := sl.depthShare() == 0 && hasSpread && pooled > 0 && float64(pooled) > stuckShare*float64(sl.poolAtStart)
	coversAll := p.magma.reach >= s.reachOfAll()
	radius, isLargest := p.roundVoxelRadius()
	switch {
	case isStuck && isLargest && pooled >= sl.poolAtStart:
		s.losePool(p)
	case coversAll && float64(pooled) > sphereVolume(radius+1)-sphereVolume(radius):
		sl.level = 0
	case coversAll && isStuck && pooled >= sl.poolAtStart:
		// A ball of voxels never has quite the volume of its sphere.
		sl.level += fineLevelStep
	case !coversAll && isStuck:
		sl.level += levelStep
	}
	if coversAll {
		p.wounds = wounds{wholeVoxels: p.VoxelCount + pooled}
	}
	sl.pass++
	sl.nextPlace = 0
	sl.nextPassTick = s.Ticks + restTicks
	sl.poolAtStart = pooled
}
