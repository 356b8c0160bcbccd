package relief

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

func TestAPointIsTheSameAloneAndInAnyBatch(t *testing.T) {
	r := New(1)
	random := rand.New(rand.NewPCG(1, 0))
	var columns []world.Pos
	for range 1000 {
		columns = append(columns, world.Pos{X: random.Int64N(27000) - 14000, Z: random.Int64N(20000) - 10000})
	}
	for i, land := range r.AtEach(columns) {
		if alone := r.At(columns[i].X, columns[i].Z); alone != land {
			t.Fatalf("%v is %+v alone, and %+v in a batch", columns[i], alone, land)
		}
	}
}

func TestAColumnHoldsWhatItsPointsAreAlone(t *testing.T) {
	r := New(1)
	random := rand.New(rand.NewPCG(1, 1))
	for range 6 {
		k := world.Key{X: random.Int64N(500) - 250, Z: random.Int64N(500) - 250}
		var grid Grid
		r.SampleGrid(k, &grid)
		middle := k.Origin().Add(world.Pos{X: world.ChunkSize / 2, Z: world.ChunkSize / 2})
		if alone := r.AtEach(squareAround(middle.X, middle.Z, GridSize)); !slices.Equal(alone, grid[:]) {
			t.Fatalf("the column at %+v differs from its points", k)
		}
	}
}

// Each brick is worked out alone, so any disagreement would be a wall along a joint.
func TestNoJointShows(t *testing.T) {
	const half = continent.Width / 2
	r := New(2)
	worst := func(offset int64) (step float64) {
		for along := int64(-half); along < half; along += 11 {
			west, east := r.At(half+offset-1, along), r.At(half+offset, along)
			north, south := r.At(along, half+offset-1), r.At(along, half+offset)
			step += math.Abs(float64(west.Height-east.Height)) + math.Abs(float64(north.Height-south.Height))
			step += math.Abs(float64(west.Moisture-east.Moisture)) + math.Abs(float64(north.Warmth-south.Warmth))
		}
		return step
	}
	if across, beside := worst(0), worst(2); across > beside*1.2 {
		t.Errorf("the steps across the joints add up to %v, and those beside them to %v", across, beside)
	}
}

func TestTheLandKeepsItsHeightAsTheLevelsChange(t *testing.T) {
	const batches = 20
	r := New(3)
	random := rand.New(rand.NewPCG(3, 0))
	for size := 2.0; size <= 2*coarsestErodedVoxel; size *= 2 {
		var moved float64
		for range batches {
			points := field.Batch{VoxelSize: size}
			for range field.MaxBatch {
				points.AddBlock(random.Int64N(20000)-10000, random.Int64N(20000)-10000)
			}
			var coarse, fine [field.MaxBatch]Point
			r.Evaluate(&points, coarse[:])
			points.VoxelSize /= 2
			r.Evaluate(&points, fine[:])
			for i := range coarse {
				moved += math.Abs(float64(coarse[i].Height - fine[i].Height))
			}
		}
		limit := size / 4
		if size > coarsestErodedVoxel {
			// The sketch has no valleys.
			limit = size / 2
		}
		if mean := moved / (batches * field.MaxBatch); mean > limit {
			t.Errorf("voxels of %v m move by %.1f m on average when they are halved", size, mean)
		}
	}
}

func TestDesertIsFarFromSnowyLowland(t *testing.T) {
	const leastApart, step = 8000, 500
	for seed := range seedCount(2) {
		r := New(chance.Seed(seed))
		lastDesert, lastSnow := int64(math.MinInt32), int64(math.MinInt32)
		for x := int64(-400_000); x < 400_000; x += step {
			warmth, _ := r.Climate(x, 3000)
			if warmth > terrain.DesertWarmth {
				lastDesert = x
			}
			if warmth < terrain.SnowWarmth {
				lastSnow = x
			}
			if min(lastDesert, lastSnow) > x-leastApart {
				t.Fatalf("seed %d has the warmth of a desert at x = %d, and snow at %d", seed, lastDesert, lastSnow)
			}
		}
	}
}

func TestTheLandIsDrierBehindARange(t *testing.T) {
	const lowestRange, aside = 900, 4500
	var windward, leeward float32
	var crests int
	for seed := range 4 {
		r := New(chance.Seed(seed))
		for _, p := range squareAround(0, 0, 40) {
			if r.At(p.X*500, p.Z*500).Height > lowestRange {
				_, west := r.Climate(p.X*500-aside, p.Z*500)
				_, east := r.Climate(p.X*500+aside, p.Z*500)
				windward += west
				leeward += east
				crests++
			}
		}
	}
	if drop := (windward - leeward) / float32(crests); !(drop > 0.2) {
		t.Errorf("the moisture drops by %v across %d crests", drop, crests)
	}
}
