package terrain2_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain2"
)

// sample is a place in a biome of some seed.
type sample struct {
	terraintest.Reader
	at world.Pos
}

// findBiomes returns the heart of each biome that lies near the origin of a seed: the place that has most of it around.
func findBiomes(seed int64) map[string]sample {
	const across, spacing = 80, 500
	r := terraintest.NewReader(2, seed)
	placeOf := func(i int) world.Pos {
		return world.Pos{X: int64(i%across-across/2) * spacing, Z: int64(i/across-across/2) * spacing}
	}
	names := make([]string, across*across)
	for i := range names {
		names[i] = r.Biome(placeOf(i).X, placeOf(i).Z)
	}
	found := map[string]sample{}
	mostAlike := map[string]int{}
	for i := across + 1; i < len(names)-across-1; i++ {
		alike := 0
		for around := range 9 {
			if names[i+(around/3-1)*across+around%3-1] == names[i] {
				alike++
			}
		}
		if alike > mostAlike[names[i]] {
			mostAlike[names[i]] = alike
			found[names[i]] = sample{r, placeOf(i)}
		}
	}
	return found
}

var biomesOfSeeds = sync.OnceValue(func() (all []map[string]sample) {
	// A soak looks at a tenth as many seeds as usual, since each has some thirty biomes.
	for seed := range int64(max(terraintest.SeedCount(1)/10, 1)) {
		all = append(all, findBiomes(seed+1))
	}
	return all
})

// square returns the corners of the blocks about a sample, from under its ground to over its trees.
func (s sample) square(reach int64) (lo, hi world.Pos) {
	middle := s.at.Raised(s.Ground(s.at.X, s.at.Z))
	return middle.Add(world.Pos{X: -reach, Y: -12, Z: -reach}), middle.Add(world.Pos{X: reach, Y: 34, Z: reach})
}

func TestEveryBiomeOccurs(t *testing.T) {
	missing := terrain2.BiomeNames()
	found := biomesOfSeeds()[0]
	for seed := int64(2); ; seed++ {
		missing = slices.DeleteFunc(missing, func(name string) bool { return found[name].Generator != nil })
		if len(missing) == 0 {
			return
		}
		if seed > 5 {
			t.Fatalf("five seeds have none of %q", missing)
		}
		found = findBiomes(seed)
	}
}

func TestEveryPlantHasItsFootingAndNoPuddleLeaks(t *testing.T) {
	counts := map[string]int{}
	for _, biomes := range biomesOfSeeds() {
		for name, s := range biomes {
			for p := range world.Between(s.square(11)) {
				block := s.At(p)
				counts[name+": "+block.Name]++
				if fault := faultAt(s, p, block); fault != "" {
					t.Errorf("in %s, the %s at %v %s", name, block.Name, p, fault)
				}
			}
			s.ForgetChunks()
		}
	}
	for _, expected := range []string{"jungle: vine", "jungle: broadleaf", "kelp forest: kelp", "trench: sea pen", "meadow: tall grass"} {
		if counts[expected] == 0 {
			t.Errorf("there is no %s", expected)
		}
	}
	if counts["jungle: poppy"] > 0 {
		t.Error("poppies grow in the jungle")
	}
}

// faultAt says what is wrong with a block, if anything is.
func faultAt(s sample, p world.Pos, block *world.Block) string {
	isPlant := block.Shape == world.Cross
	if !isPlant && block.Name != "water" {
		return ""
	}
	above, below := s.At(p.Raised(1)), s.At(p.Raised(-1))
	switch {
	case strings.HasSuffix(block.Name, "vine"):
		if !above.Solid && above != block {
			return "hangs from nothing"
		}
	case isPlant && !below.Solid && (!block.Liquid || below != block):
		return "stands on " + below.Name
	case isPlant && block.Liquid && !above.Liquid && !above.Solid:
		return "is not under water"
	case isPlant && !block.Liquid && above.Liquid:
		return "is under water"
	case block.Liquid && below.Solid && !above.Liquid && p.Y >= s.WaterLevel(p.X, p.Z):
		for _, side := range []world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
			if beside := s.At(p.Add(side)); !beside.Solid && !beside.Liquid {
				return "has " + beside.Name + " beside it"
			}
		}
	}
	return ""
}

// canopyShare returns how much of the ground about a sample is under leaves, at a level.
func (s sample) canopyShare(level int) float64 {
	const cells, spacing, tallest = 6, 8, 28
	var points, shaded float64
	for cell := range world.Between(world.Pos{X: -cells, Z: -cells}, world.Pos{X: cells, Z: cells}) {
		p := s.at.Add(world.Pos{X: cell.X * spacing, Z: cell.Z * spacing})
		ground := s.Ground(p.X, p.Z)
		points++
		for p.Y = ground + tallest; p.Y >= ground-1<<level; p.Y-- {
			name := s.AtLevel(p, level).Name
			if strings.HasSuffix(name, " leaves") || strings.HasSuffix(name, " needles") {
				shaded++
				break
			}
		}
	}
	return shaded / points
}

func TestAForestIsAsThickFromAfarAndAJungleIsClosed(t *testing.T) {
	forests := []string{"jungle", "pine forest", "oak forest", "autumn forest", "birch wood"}
	var near, far, jungle float64
	for _, biomes := range biomesOfSeeds() {
		for _, name := range forests {
			if s, found := biomes[name]; found {
				near += s.canopyShare(0)
				far += s.canopyShare(3)
			}
		}
		if s, found := biomes["jungle"]; found {
			jungle = max(jungle, s.canopyShare(0))
		}
	}
	t.Logf("near %.2f, far %.2f, jungle %.2f", near, far, jungle)
	if math.Abs(far/near-1) > 0.3 {
		t.Errorf("from afar, forests are %.2f times as thick", far/near)
	}
	if jungle < 0.7 {
		t.Errorf("leaves cover %.2f of the jungle", jungle)
	}
}

// woodOf returns the logs that are joined to one, even at a corner, measured from it.
func (s sample) woodOf(foot world.Pos, most int) []world.Pos {
	wood := []world.Pos{{}}
	for i := 0; i < len(wood) && len(wood) <= most; i++ {
		for step := range world.Between(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{X: 1, Y: 1, Z: 1}) {
			if next := wood[i].Add(step); isStandingLog(s.At(foot.Add(next))) && !slices.Contains(wood, next) {
				wood = append(wood, next)
			}
		}
	}
	return wood
}

func isStandingLog(block *world.Block) bool {
	return strings.HasSuffix(block.Name, " log") && block.Name != "fallen log"
}

func TestTreesDifferAndEachCanBeFelledAlone(t *testing.T) {
	// The rules fell no tree that has more logs than the first of these. One with more than the second is a giant.
	const mostLogs, giantLogs = 96, 300
	var trees, joined int
	var shapes [][]world.Pos
	for _, biomes := range biomesOfSeeds() {
		for _, name := range []string{"jungle", "oak forest", "autumn forest", "blossom grove"} {
			s, found := biomes[name]
			if !found {
				continue
			}
			for offset := range world.Between(world.Pos{X: -20, Z: -20}, world.Pos{X: 20, Z: 20}) {
				foot := s.at.Add(offset)
				foot.Y = s.Ground(foot.X, foot.Z)
				if !isStandingLog(s.At(foot)) || !isStandingLog(s.At(foot.Raised(1))) {
					continue
				}
				wood := s.woodOf(foot, giantLogs)
				if len(wood) > giantLogs {
					continue
				}
				trees++
				if len(wood) > mostLogs || slices.ContainsFunc(wood[1:], func(p world.Pos) bool { return p.Y == 0 }) {
					joined++
				}
				if !slices.ContainsFunc(shapes, func(shape []world.Pos) bool { return slices.Equal(shape, wood) }) {
					shapes = append(shapes, wood)
				}
			}
		}
	}
	t.Logf("%d trees have %d shapes, and %d cannot be felled", trees, len(shapes), joined)
	// On a cliff, the ground may reach up to where a trunk forks.
	if trees < 20 || joined > trees/30 || len(shapes) < trees/2 {
		t.Fail()
	}
}
