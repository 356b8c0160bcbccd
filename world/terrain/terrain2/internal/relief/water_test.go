package relief

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// seedCount returns how many seeds to try: a few, or a hundred in a soak.
func seedCount(usual int) int {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 100
	}
	return usual
}

// someContinent returns a continent of a seed. Every third is a billion blocks from the origin.
func someContinent(seed int) (*Relief, *continent.Continent) {
	r := New(chance.Seed(seed))
	var cell geometry.Cell
	if seed%3 == 2 {
		cell = continent.CellAt(1e9, -1e9)
	}
	return r, r.Continents.Continent(cell)
}

// middleLine returns the columns of blocks along the middle of a reach, about three metres apart.
func middleLine(c *continent.Continent, reach *continent.Reach) []world.Pos {
	var columns []world.Pos
	for i := range continent.Segments {
		from, to := reach.Stations[i].Point, reach.Stations[i+1].Point
		steps := int(to.Sub(from).Length()/3) + 1
		for step := range steps {
			share := float32(step) / float32(steps)
			x, z := c.Block(continent.Point{X: from.X + (to.X-from.X)*share, Z: from.Z + (to.Z-from.Z)*share})
			columns = append(columns, world.Pos{X: x, Z: z})
		}
	}
	return columns
}

// This reads the finished land along every river, and trusts the reaches only for the way to go.
func TestEveryRiverRunsDownhillToTheSea(t *testing.T) {
	for seed := range seedCount(1) {
		r, c := someContinent(seed)
		var highestSource float32
		for i := range c.Reaches {
			reach := &c.Reaches[i]
			line := middleLine(c, reach)
			if reach.Next != continent.NoReach {
				line = append(line, middleLine(c, &c.Reaches[reach.Next])[0])
			}
			land := r.AtEach(line)
			highestSource = max(highestSource, land[0].Water)
			checkDescent(t, seed, line, land)
			if mouth := land[len(land)-1]; reach.Next == continent.NoReach && mouth.Waterway != Sea {
				t.Errorf("seed %d: a river stops at %v, at a level of %v", seed, line[len(line)-1], mouth.Water)
			}
		}
		if highestSource < 100 || len(c.Reaches) < 300 {
			t.Errorf("seed %d has %d reaches, which rise no higher than %v m", seed, len(c.Reaches), highestSource)
		}
	}
}

func checkDescent(t *testing.T, seed int, line []world.Pos, land []Point) {
	t.Helper()
	for i := range land {
		if !land[i].IsWet() {
			t.Errorf("seed %d: a river is dry at %v", seed, line[i])
			return
		}
		if i > 0 && land[i].Water > land[i-1].Water {
			t.Errorf("seed %d: a river climbs from %v to %v at %v", seed, land[i-1].Water, land[i].Water, line[i])
			return
		}
	}
}

func TestRiversJoinWidenAndMeander(t *testing.T) {
	_, c := someContinent(1)
	inflows := map[int32]int{}
	var widest, mostWinding float32
	for i := range c.Reaches {
		reach := &c.Reaches[i]
		inflows[reach.Next]++
		first, last := &reach.Stations[0], &reach.Stations[continent.Segments]
		if first.Still || last.Still {
			continue
		}
		if !reach.IsSource && last.HalfWidth < first.HalfWidth {
			t.Fatalf("reach %d narrows from %v to %v", i, first.HalfWidth, last.HalfWidth)
		}
		widest = max(widest, 2*first.HalfWidth)
		var length float32
		for j := range continent.Segments {
			length += reach.Stations[j+1].Sub(reach.Stations[j].Point).Length()
		}
		mostWinding = max(mostWinding, length/last.Sub(first.Point).Length())
	}
	confluences := 0
	for _, count := range inflows {
		if count > 1 {
			confluences++
		}
	}
	if confluences < 50 || widest < 20 || mostWinding < 1.4 {
		t.Errorf("%d confluences; the widest river is %v m, and the greatest sinuosity %v", confluences, widest, mostWinding)
	}
}

// squareAround returns the columns of a square, row by row.
func squareAround(x, z, side int64) []world.Pos {
	var columns []world.Pos
	for i := range side * side {
		columns = append(columns, world.Pos{X: x + i%side - side/2, Z: z + i/side - side/2})
	}
	return columns
}

func TestNoDryGroundIsLowerThanTheWaterBesideIt(t *testing.T) {
	const side, squares = 24, 250
	for seed := range seedCount(1) {
		r, c := someContinent(seed)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for range squares {
			// The square lies on the edge of the water, which for a lake is far from the station.
			station := c.Reaches[random.IntN(len(c.Reaches))].Stations[random.IntN(continent.Segments)]
			sin, cos := math.Sincos(random.Float64() * 2 * math.Pi)
			x, z := c.Block(station.Point)
			out := float64(station.HalfWidth) * 0.75
			columns := squareAround(x+int64(cos*out), z+int64(sin*out), side)
			land := r.AtEach(columns)
			for i := range len(land) - side - 1 {
				if i%side != side-1 && (leaks(&land[i], &land[i+1]) || leaks(&land[i], &land[i+side])) {
					t.Errorf("seed %d leaks at %v", seed, columns[i])
					break
				}
			}
		}
	}
}

func leaks(a, b *Point) bool {
	spills := func(wet, dry *Point) bool {
		return wet.IsWet() && !dry.IsWet() && dry.Height-dry.Overhang+0.5 < wet.Water
	}
	return spills(a, b) || spills(b, a)
}

func TestLakesAndFallsAreWhereTheyAreListed(t *testing.T) {
	for seed := range seedCount(1) {
		r, c := someContinent(seed)
		var lakes, falls int
		var highestLake, tallestFall int64
		for _, place := range r.WaterPlaces(c.Area.West+continent.Width/2, c.Area.North+continent.Width/2, continent.Width/2-500) {
			land := r.At(place.At.X, place.At.Z)
			if !land.IsWet() || int64(land.Water) != place.At.Y {
				t.Errorf("seed %d: %+v is not on water", seed, place)
			}
			if place.Kind == terrain.Lake {
				lakes++
				highestLake = max(highestLake, place.At.Y)
			} else {
				falls++
				tallestFall = max(tallestFall, place.Size)
			}
		}
		if lakes < 4 || falls < 20 || highestLake < 20 || tallestFall < 25 {
			t.Errorf("seed %d has %d lakes, up to y = %d, and %d falls, up to %d m", seed, lakes, highestLake, falls, tallestFall)
		}
	}
}

func TestACurrentFollowsItsRiverAndRestsInLakes(t *testing.T) {
	r, c := someContinent(1)
	var tried, following int
	for i := range c.Reaches {
		reach := &c.Reaches[i]
		before, here, after := &reach.Stations[7], &reach.Stations[8], &reach.Stations[9]
		x, z := c.Block(here.Point)
		current := r.Current(x, z)
		land := r.At(x, z)
		if land.Waterway != River {
			if current != (terrain.Current{}) {
				t.Fatalf("still water moves at %d, %d", x, z)
			}
			continue
		}
		tried++
		if after.Sub(before.Point).Dot(continent.Point{X: current.X, Z: current.Z}) > 0 {
			following++
		}
	}
	// The rest lie in another river, or where a lake begins.
	if following < tried*98/100 {
		t.Errorf("the current runs downstream at %d places of %d", following, tried)
	}
}

func TestAWideRiverShowsAtItsLevelFromAfar(t *testing.T) {
	r, c := someContinent(1)
	for i := range c.Reaches {
		station := &c.Reaches[i].Stations[4]
		x, z := c.Block(station.Point)
		near := r.At(x, z)
		for size := int64(2); float32(size) <= 8*station.HalfWidth && size <= coarsestErodedVoxel; size *= 2 {
			points := field.Batch{VoxelSize: float64(size)}
			points.AddBlock(x, z)
			var far [1]Point
			r.Evaluate(&points, far[:])
			// On a fall, a voxel may hold the foot and the top.
			if !far[0].IsWet() || math.Abs(float64(far[0].Water-near.Water)) > float64(size)+1 && !station.Falls {
				t.Fatalf("in voxels of %d m, the water at %d, %d goes from %v to %v", size, x, z, near.Water, far[0].Water)
			}
		}
	}
}
