package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
)

// oceanHeat is that of fresh magma.
const oceanHeat = 1.35

// magma is the part of a piece that has melted. It spreads from a place, keeps the ground hot for a while, and lets it slump.
// Its lengths are in voxels.
type magma struct {
	// melted is what it covers so far, and reach is the radius that this will grow to.
	melted matter.Sphere
	reach  float64
	// It stays at its heat until the last half of its life.
	heat                     float64
	secondsLeft, lifeSeconds float64
}

func (m *magma) isActive() bool { return m.secondsLeft > 0 }

// reachOfAll is a reach that covers any piece from anywhere in its grid.
func (s *Space) reachOfAll() float64 { return 4 * s.Globe.Radius }

// melt starts magma at a place in a piece's grid, or adds to what there is. At a share of 1 it will cover the whole piece,
// and a higher one lasts longer.
func (s *Space) melt(p *Piece, inGrid mgl64.Vec3, share float64) {
	const leastSeconds, secondsPerShare, mostShare = 10, 40, 1.75
	// A cap that is cut from a sphere by a chord has that chord's square for its share of the diameter's.
	reach := 2 * p.RoundRadius() / s.VoxelSize * math.Sqrt(share)
	if share >= 1 {
		reach = s.reachOfAll()
	}
	s.spreadMagma(p, inGrid, reach, leastSeconds+secondsPerShare*min(share, mostShare), oceanHeat)
}

// soften lets a whole piece slump at once for some seconds, and holds it at a heat.
func (s *Space) soften(p *Piece, seconds, heat float64) {
	s.spreadMagma(p, p.CentreOfMass, s.reachOfAll(), seconds, heat)
	p.magma.melted.Radius = p.magma.reach
}

func (s *Space) spreadMagma(p *Piece, inGrid mgl64.Vec3, reach, seconds, heat float64) {
	m := &p.magma
	if !m.isActive() {
		*m = magma{melted: matter.Sphere{Centre: inGrid}}
		p.slump.level = 0
	}
	if s.IsFluid(p) {
		heat = 0
	}
	m.reach = min(max(m.reach, inGrid.Sub(m.melted.Centre).Len()+reach), s.reachOfAll())
	m.heat = max(m.heat, heat)
	if seconds > m.secondsLeft {
		m.secondsLeft = seconds
		m.lifeSeconds = seconds
	}
}

// isAllMolten reports whether a piece's magma covers it, or will.
func (p *Piece) isAllMolten(s *Space) bool {
	return p.magma.isActive() && p.magma.reach >= s.reachOfAll()
}

// isMoltenAt reports whether a place in the world lies in the piece's magma.
func (p *Piece) isMoltenAt(at mgl64.Vec3) bool {
	return p.magma.isActive() && p.ToGrid(at).Sub(p.magma.melted.Centre).Len() < p.magma.melted.Radius
}

// MagmaGlow returns how much of a piece is an ocean of magma, times how hot that still is, from 0 to 1.
func (p *Piece) MagmaGlow() float64 {
	if !p.magma.isActive() || p.VoxelCount == 0 {
		return 0
	}
	chord := p.magma.melted.Radius * p.voxelSize / (2 * p.RoundRadius())
	return min(chord*chord, 1) * p.magma.heatNow() / oceanHeat
}

// MagmaFront returns the sphere that a piece's magma has reached, in the world, and whether it is still spreading over the ground.
func (p *Piece) MagmaFront() (centre mgl64.Vec3, radius float64, spreading bool) {
	m := &p.magma
	radius = m.melted.Radius * p.voxelSize
	return p.ToWorld(m.melted.Centre), radius, m.isActive() && m.heat > 0 && m.melted.Radius < m.reach && radius < 2*p.RoundRadius()
}

func (m *magma) heatNow() float64 {
	const coolestShare, coolingShareOfLife = 0.45, 0.6
	return m.heat * ease.Mix(coolestShare, 1, ease.Clamp(m.secondsLeft/(coolingShareOfLife*m.lifeSeconds)))
}

// tickMagma spreads each piece's magma, and keeps it hot. It also softens a piece that weapons have heated right through.
func (s *Space) tickMagma() {
	const frontRadiiPerSecond, leastCooling = 0.2, 0.05
	for rank, p := range s.Pieces {
		if (s.Ticks+rank)%games.TickRate == 0 && !p.magma.isActive() {
			s.softenIfHot(p)
		}
		m := &p.magma
		if !m.isActive() {
			continue
		}
		m.melted.Radius = min(m.melted.Radius+frontRadiiPerSecond*s.Globe.Radius*dt, m.reach)
		// It does not start to set while much melt has yet to find its place.
		const settledPoolRatio = 100
		if p.pool.VoxelCount()*settledPoolRatio < p.VoxelCount {
			m.secondsLeft -= dt * max(s.Physics.Cooling, leastCooling)
		}
		if m.heat > 0 && !s.isLightTick() {
			s.warmMagma(p)
		}
	}
}

func (s *Space) softenIfHot(p *Piece) {
	const usualHeatCapacity, softHeat, leastRadii, seconds = 12, 0.8, 0.1, 6
	if p.RoundRadius() > leastRadii*s.Radius() && p.Body.ThermalEnergy() > softHeat*usualHeatCapacity*float64(p.VoxelCount) {
		s.soften(p, seconds, 0)
	}
}

// warmingPhases is how many ticks it takes to warm each chunk of a piece once.
const warmingPhases = 7

// warmOutside warms some of the chunks that have any of a piece's outside, and that a sphere may reach.
func (s *Space) warmOutside(p *Piece, within matter.Sphere, wanted func(x, y, z float64) float32) {
	const step = 0.2
	for _, c := range p.Body.Chunks() {
		isDue := (c.At[0]+2*c.At[1]+3*c.At[2]+s.Ticks)%warmingPhases == 0
		if isDue && !c.IsFull() && c.Centre().Sub(within.Centre).Len() < within.Radius+matter.ChunkRadius {
			c.WarmTowards(wanted, step)
		}
	}
}

// warmMagma holds the magma at its heat, which falls off beyond its edge. It is uneven, as a sea of lava has rafts of cooler crust.
func (s *Space) warmMagma(p *Piece) {
	const edgeRadii, unevenness, driftPerSecond = 0.14, 1.5, 1.5
	melted := p.magma.melted
	heat := p.magma.heatNow()
	edge := edgeRadii * s.Globe.Radius
	inner := melted.Radius * melted.Radius
	outer := (melted.Radius + edge) * (melted.Radius + edge)
	scale := usualDetail / s.Globe.Radius
	drift := driftPerSecond * float64(s.Ticks) * dt
	s.warmOutside(p, matter.Sphere{Centre: melted.Centre, Radius: melted.Radius + edge}, func(x, y, z float64) float32 {
		dx, dy, dz := x-melted.Centre[0], y-melted.Centre[1], z-melted.Centre[2]
		share := (outer - dx*dx - dy*dy - dz*dz) / (outer - inner)
		if share <= 0 {
			return 0
		}
		if share > 1 {
			share = 1
		}
		wx, wy, wz := warp(x*scale+drift, y*scale, z*scale-drift)
		return float32(heat * share * (1 + unevenness*(wx+wy+wz)))
	})
}

// warp returns three numbers from -0.15 to 0.15 that vary smoothly from place to place.
func warp(x, y, z float64) (wx, wy, wz float64) {
	return strengthWave[uint8(int(y+0.6*z))], strengthWave[uint8(int(z+0.6*x)+85)], strengthWave[uint8(int(x+0.6*y)+170)]
}
