package occlusion

import (
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

type vec = mgl32.Vec3

type box struct{ least, most vec }

func (b box) distance() float32 {
	var gap vec
	for axis := range gap {
		gap[axis] = max(b.least[axis], -b.most[axis], 0)
	}
	return gap.Len()
}

// blocks reports whether the line from the eye to a point passes through the box.
func (b box) blocks(point vec) bool {
	enter, leave := float32(0), float32(1)
	for axis, along := range point {
		first, second := b.least[axis]/along, b.most[axis]/along
		enter = max(enter, min(first, second))
		leave = min(leave, max(first, second))
	}
	return enter <= leave
}

func (o occluder) cube() box {
	width := world.ChunkSize * o.voxelWidth
	return box{o.origin, o.origin.Add(vec{width, width, width})}
}

// blocks tries every solid layer of every column.
func (o occluder) blocks(point vec) bool {
	if !o.cube().blocks(point) {
		return false
	}
	size := vec{mesh.SolidColumnWidth, 1, mesh.SolidColumnWidth}.Mul(o.voxelWidth)
	for i := range mesh.SolidColumns * mesh.SolidColumns * world.ChunkSize {
		x, z, y := i%mesh.SolidColumns, i/mesh.SolidColumns%mesh.SolidColumns, i/(mesh.SolidColumns*mesh.SolidColumns)
		least := o.origin.Add(vec{float32(x) * size[0], float32(y) * size[1], float32(z) * size[2]})
		if o.solid[z][x]>>y&1 != 0 && (box{least, least.Add(size)}).blocks(point) {
			return true
		}
	}
	return false
}

// sidesOf returns the sides of a square view of 90 degrees, turned from looking along -Z.
func sidesOf(turn mgl32.Quat) [4]vec {
	return [4]vec{turn.Rotate(vec{1, 0, -1}), turn.Rotate(vec{-1, 0, -1}), turn.Rotate(vec{0, 1, -1}), turn.Rotate(vec{0, -1, -1})}
}

func (c *Culler) start(sides [4]vec, occluders []occluder) {
	c.Reset(sides)
	for _, o := range occluders {
		c.Add(o.solid, o.origin, o.voxelWidth, o.cube().distance())
	}
}

func randomVec(random *rand.Rand, reach float32) vec {
	return vec{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Mul(2 * reach)
}

func randomOccluders(random *rand.Rand, scale float32) (all []occluder) {
	for range 60 {
		o := occluder{solid: new(mesh.Solid), origin: randomVec(random, 120*scale), voxelWidth: scale * float32(1+random.IntN(2))}
		isWhole := random.IntN(2) == 0
		for z := range o.solid {
			for x := range o.solid[z] {
				o.solid[z][x] = ^uint32(0)
				if !isWhole {
					o.solid[z][x] &^= (1<<random.IntN(16) - 1) << random.IntN(world.ChunkSize)
				}
			}
		}
		if o.cube().distance() > 0 {
			all = append(all, o)
		}
	}
	return all
}

func TestNoRayReachesAHiddenBox(t *testing.T) {
	seeds := uint64(12)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		seeds = 500
	}
	culler := new(Culler)
	rays := 0
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		scale := float32(int(1) << (seed % 3 * 4))
		sides := sidesOf(mgl32.QuatRotate(2*math.Pi*random.Float32(), randomVec(random, 1).Normalize()))
		occluders := randomOccluders(random, scale)
		boxes := make([]box, 500)
		for i := range boxes {
			least := randomVec(random, 250*scale)
			boxes[i] = box{least, least.Add(randomVec(random, 15).Add(vec{15, 15, 15}).Mul(scale * random.Float32()))}
		}
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(a.distance(), b.distance()) })

		culler.start(sides, occluders)
		for _, b := range boxes {
			if !culler.Hides(&b.least, &b.most, b.distance()) {
				continue
			}
			for range 40 {
				// Most of the points are on the box's edges and corners, which are the first to show.
				var point vec
				for axis := range point {
					point[axis] = b.least[axis] + (b.most[axis]-b.least[axis])*mgl32.Clamp(3*random.Float32()-1, 0, 1)
				}
				if slices.ContainsFunc(sides[:], func(side vec) bool { return side.Dot(point) < 0 }) {
					continue
				}
				rays++
				if !slices.ContainsFunc(occluders, func(o occluder) bool { return o.blocks(point) }) {
					t.Fatalf("seed %d: %v is said to be hidden, and %v in it can be seen", seed, b, point)
				}
			}
		}
	}
	if rays < 5000 {
		t.Errorf("only %d rays were aimed at hidden boxes", rays)
	}
}

func TestRockHidesUnlessThereIsAWayThrough(t *testing.T) {
	const rock, glass = 1, 2
	table, err := world.NewBlockTable([]world.Block{{Name: "rock", Class: world.Opaque}, {Name: "glass", Class: world.Translucent}})
	if err != nil {
		t.Fatal(err)
	}
	// The eye looks along -Z at the middle of a chunk, behind which a box stands.
	target := box{vec{-3, -3, -200}, vec{3, 3, -194}}
	for name, c := range map[string]struct {
		isOpen  func(x, y int) bool
		opening byte
		hides   bool
	}{
		"a hill":                {isOpen: func(_, _ int) bool { return false }, hides: true},
		"a tunnel to one side":  {isOpen: func(x, y int) bool { return x == 2 && y == 16 }, hides: true},
		"a tunnel of one block": {isOpen: func(x, y int) bool { return x == 12 && y == 16 }},
		"a window":              {isOpen: func(x, y int) bool { return x == 12 && y == 16 }, opening: glass},
		"an arch":               {isOpen: func(x, y int) bool { return x > 8 && x < 16 && y < 20 }},
		"an island":             {isOpen: func(_, y int) bool { return y < 16 }},
		"a low hill":            {isOpen: func(_, y int) bool { return y > 16 }},
	} {
		voxels := new(world.ByteVoxels)
		for i := range world.ChunkVolume {
			x, y, z := i%world.ChunkSize, i/world.ChunkSize%world.ChunkSize, i/(world.ChunkSize*world.ChunkSize)
			voxels[world.Index(x, y, z)] = rock
			if c.isOpen(x, y) {
				voxels[world.Index(x, y, z)] = c.opening
			}
		}
		solid := mesh.SolidOf(world.NewChunk(table, voxels))
		culler := new(Culler)
		culler.start(sidesOf(mgl32.QuatIdent()), []occluder{{solid: &solid, origin: vec{-12.5, -16.5, -100}, voxelWidth: 1}})
		if hides := culler.Hides(&target.least, &target.most, target.distance()); hides != c.hides {
			t.Errorf("behind %s: hidden is %v", name, hides)
		}
	}
}

func TestBearingsAreWithinTheirStatedError(t *testing.T) {
	const steps = 10007
	for step := range steps {
		want := bearings * (float64(step) + 0.5) / steps
		z, x := math.Sincos(want / bearingsPerRadian)
		if got := float64(bearingOf(float32(x), float32(z))); math.Abs(got-want) > bearingError {
			t.Fatalf("the bearing %v is taken for %v", want, got)
		}
	}
}

func TestASecondViewAllocatesNothing(t *testing.T) {
	occluders := randomOccluders(rand.New(rand.NewPCG(1, 0)), 1)
	far := box{vec{0, 0, -1000}, vec{9, 9, -990}}
	culler := new(Culler)
	allocations := testing.AllocsPerRun(3, func() {
		culler.start(sidesOf(mgl32.QuatIdent()), occluders)
		culler.Hides(&far.least, &far.most, far.distance())
	})
	if allocations > 0 {
		t.Errorf("a view makes %v allocations", allocations)
	}
}
