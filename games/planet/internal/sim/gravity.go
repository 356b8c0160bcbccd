package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// well is a mass that pulls as a point from outside, and by only what lies deeper from inside.
type well struct {
	at    mgl64.Vec3
	pull  float64 // G times the mass
	girth float64
}

// pullOf returns G times a mass.
func (s *Space) pullOf(mass int64) float64 {
	const usualMass = usualDensity * 4 / 3 * math.Pi * UsualRadius * UsualRadius * UsualRadius
	const g = usualSpeed * usualSpeed * UsualRadius / usualMass
	return g * s.Nature.Gravity * float64(mass) * s.Voxel * s.Voxel * s.Voxel
}

// strength returns the acceleration for each unit of distance, given the square of that.
func (w *well) strength(squared float64) float64 {
	if squared < w.girth*w.girth {
		squared = w.girth * w.girth
	}
	return w.pull / (squared * math.Sqrt(squared))
}

// depth returns the energy that a unit of mass needs to escape from a distance.
func (w *well) depth(distance float64) float64 {
	if distance >= w.girth {
		return w.pull / distance
	}
	return w.pull * (3 - distance*distance/(w.girth*w.girth)) / (2 * w.girth)
}

// orbit returns the velocity of a circular orbit at an offset. It goes the way
// that a thing is already going, with a leaning to the way that the planet turns.
func (w *well) orbit(offset, velocity mgl64.Vec3) mgl64.Vec3 {
	const leaning = 70
	up := unit(offset)
	way := velocity.Add(Axis.Cross(unit(offset)).Mul(leaning))
	return unit(way.Sub(up.Mul(way.Dot(up)))).Mul(math.Sqrt(w.strength(offset.LenSqr()) * offset.LenSqr()))
}

const sectorsAcross = 32

// sectors cuts the space around the planet into cubes, each with a bit for every piece that may reach into it.
// Debris beyond them meets nothing.
type sectors struct {
	corner  mgl64.Vec3
	perUnit float64
	pieces  [sectorsAcross * sectorsAcross * sectorsAcross]uint64
}

func (g *sectors) at(p *mgl64.Vec3) uint64 {
	const n = sectorsAcross
	x := (p[0] - g.corner[0]) * g.perUnit
	y := (p[1] - g.corner[1]) * g.perUnit
	z := (p[2] - g.corner[2]) * g.perUnit
	if x < 0 || y < 0 || z < 0 || x >= n || y >= n || z >= n {
		return 0
	}
	return g.pieces[(int(z)*n+int(y))*n+int(x)]
}

// survey notes where the pieces are for the debris: which of them pull it, and which it may strike.
func (s *Space) survey() {
	const reach, mostWells, lightest = 4, 3, 8 // radii, and how many times lighter than the planet a well may be
	g, half := &s.sectors, reach*s.Radius()
	g.corner = s.Heart.Sub(mgl64.Vec3{half, half, half})
	g.perUnit = sectorsAcross / (2 * half)
	s.wells = s.wells[:0]
	clear(g.pieces[:])
	for i, p := range s.Pieces {
		if i < mostWells && p.Mass*lightest >= s.Pieces[0].Mass && p.Mass > 0 {
			s.wells = append(s.wells, well{p.Position, s.pullOf(p.Mass), p.Girth()})
		}
		var lo, hi [3]int
		for a, at := range p.Position.Sub(g.corner) {
			lo[a], hi[a] = max(int((at-p.Bound())*g.perUnit), 0), min(int((at+p.Bound())*g.perUnit), sectorsAcross-1)
		}
		for z := lo[2]; z <= hi[2]; z++ {
			for y := lo[1]; y <= hi[1]; y++ {
				for x := lo[0]; x <= hi[0]; x++ {
					g.pieces[(z*sectorsAcross+y)*sectorsAcross+x] |= 1 << i
				}
			}
		}
	}
}
