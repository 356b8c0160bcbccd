package relief

import (
	"math"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// Current returns how the water at (x, z) moves. It is quickest in the middle of a river, and where that is steep.
func (r *Relief) Current(x, z int64) terrain.Current {
	const slowest, fastest, speedPerGradient, rapidsGradient, churnedPool = 0.7, 3.2, 22, 0.12, 9
	c := r.Continents.Continent(continent.CellAt(x, z))
	at := c.Local(float64(x)+0.5, float64(z)+0.5)
	here := continent.Around(at)

	var current terrain.Current
	// The point belongs to the segment that it lies deepest in.
	deepest := float32(0)
	c.VisitReaches(here, func(reach *continent.Reach) {
		if !reach.Bounds.Grown(continent.BankWidth).Overlaps(here) {
			return
		}
		for first := range continent.Segments {
			s, isNear := segmentOf(reach, first, 1, here, 0)
			if !isNear {
				continue
			}
			along, aside, beyond := s.locate(at)
			halfWidth := s.halfWidthAt(along)
			inside := halfWidth - exact.Sqrt(exact.SumOfSquares(aside, beyond))
			if inside <= deepest {
				continue
			}
			deepest = inside
			current = terrain.Current{}
			if s.still || s.halfWidth > widestCurrent {
				continue
			}
			speed := exact.Min(slowest-exact.Mul(s.gradient, speedPerGradient), fastest)
			speed = exact.Mul(speed, exact.Min(0.3+inside/halfWidth, 1))
			current.X = exact.Mul(s.direction.X, speed)
			current.Z = exact.Mul(s.direction.Z, speed)
			current.Turbulence = exact.Min(-s.gradient/rapidsGradient, 1)
			if s.underFall {
				current.Turbulence = exact.Smoothstep(churnedPool, 0, along)
			}
		}
	})
	if deepest == 0 {
		return terrain.Current{}
	}
	if land := r.At(x, z); land.Waterway != River {
		return terrain.Current{}
	}
	return current
}

// widestCurrent is the half width past which water is the end of a lake, and lies still.
const widestCurrent = 30

// WaterPlaces returns the lakes and the waterfalls within a radius of (x, z).
func (r *Relief) WaterPlaces(x, z, radius int64) []terrain.Place {
	centre := world.Pos{X: x, Z: z}
	var places []terrain.Place
	for _, cell := range continent.CellsIn(geometry.AreaAround(centre, radius)) {
		c := r.Continents.Continent(cell)
		wanted := continent.Around(c.Local(float64(x), float64(z))).Grown(float32(radius))
		c.VisitReaches(wanted, func(reach *continent.Reach) {
			// Most have only their valley near. The margin is for a place that is rounded to a block.
			if !reach.Bounds.Grown(1).Overlaps(wanted) {
				return
			}
			for _, place := range r.placesOf(c, reach) {
				if geometry.Within(place.At, centre, radius) {
					place.Entrance = place.At
					places = append(places, place)
				}
			}
		})
	}
	return places
}

// placesOf returns the falls of a reach, and its lake if that goes no further downstream.
func (r *Relief) placesOf(c *continent.Continent, reach *continent.Reach) []terrain.Place {
	var places []terrain.Place
	var widest *continent.Station
	for i := range continent.Segments {
		s := &reach.Stations[i]
		if s.Still && (widest == nil || s.HalfWidth > widest.HalfWidth) {
			widest = s
		}
		if s.Falls {
			if fall, found := r.findLip(c, reach, i); found {
				places = append(places, fall)
			}
		}
	}
	goesOn := reach.Stations[continent.Segments].Still && reach.Next != continent.NoReach && c.Reaches[reach.Next].Stations[0].Still
	if widest != nil && !goesOn {
		x, z := c.Block(widest.Point)
		at := world.Pos{X: x, Y: int64(exact.Floor(widest.Level)), Z: z}
		places = append(places, terrain.Place{Kind: terrain.Lake, At: at, Size: int64(widest.HalfWidth)})
	}
	return places
}

// findLip walks upstream from the pool under a station until it is on top of the fall.
func (r *Relief) findLip(c *continent.Continent, reach *continent.Reach, station int) (terrain.Place, bool) {
	if station == 0 {
		return terrain.Place{}, false
	}
	pool := reach.Stations[station].Point
	upstream := reach.Stations[station-1].Sub(pool)
	steps := int(math.Ceil(float64(upstream.Length())))
	columns := make([]world.Pos, steps+1)
	for i := range columns {
		share := float32(i) / float32(steps)
		at := continent.Point{X: pool.X + exact.Mul(upstream.X, share), Z: pool.Z + exact.Mul(upstream.Z, share)}
		columns[i].X, columns[i].Z = c.Block(at)
	}
	land := r.AtEach(columns)
	for i := 1; i < len(land); i++ {
		drop := land[i].Water - land[i-1].Water
		if land[i-1].IsWet() && drop >= continent.LeastFall {
			columns[i].Y = int64(land[i].Water)
			return terrain.Place{Kind: terrain.Waterfall, At: columns[i], Size: int64(drop)}, true
		}
	}
	return terrain.Place{}, false
}
