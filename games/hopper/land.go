package hopper

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// The land is a voxel world in which a cell is ten blocks. Rows run towards -Z.
const (
	cell = 10
	// Layers of blocks: the water's surface is the top of the first.
	waterLayers, roadLayers, grassLayers = 1, 2, 3
)

// place returns the point in the world above a column and a row, both in cells, as is the height above the water.
func place(x, height, row float64) mgl64.Vec3 {
	return mgl64.Vec3{x * cell, height*cell + waterLayers, -row * cell}
}

// heights is where a player stands on each ground, in cells.
var heights = [...]float64{grass: 0.2, road: 0.1, railway: 0.2, river: 0.25, pond: 0.05}

// floors is the height in the world of each ground's own surface.
var floors = [...]float64{grass: grassLayers, road: roadLayers, railway: roadLayers, river: waterLayers, pond: waterLayers}

// land is a course as a stream.Source.
type land struct {
	course
	bright bool // nothing is dimmed

	mu     sync.Mutex
	recent [256]struct {
		key   world.Key
		chunk *world.Chunk
	}
}

var (
	solids  = world.OpaquePalette()
	bedrock = world.Uniform(solids, 1)
)

func (*land) Extent() (lo, hi world.Pos, levels int) {
	const far = math.MaxInt64 / 2
	return world.Pos{X: -far, Z: -far}, world.Pos{X: far, Y: world.ChunkSize, Z: far}, 1
}

func (*land) Palette(int) *world.BlockTable  { return solids }
func (*land) Survey(world.Key) world.Content { return world.Mixed }
func (*land) Rock() world.Material           { return 1 }
func (*land) Ground(_, _ int64) int64        { return 0 }
func (*land) Roof(world.Key) int64           { return 0 }

func (l *land) Chunk(k world.Key) *world.Chunk {
	if k.Y < 0 {
		return bedrock
	} else if k.Y > 0 {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	slot := &l.recent[k.X&15<<4|k.Z&15]
	if slot.chunk == nil || slot.key != k {
		slot.key, slot.chunk = k, l.build(k.Origin())
	}
	return slot.chunk
}

// cellOf returns the cell that holds a block.
func cellOf(block int64) int64 { return int64(math.Floor(float64(block+cell/2) / cell)) }

func (l *land) build(origin world.Pos) *world.Chunk {
	t := tile{voxels: new(world.ByteVoxels)}
	for z := cellOf(origin.Z); z <= cellOf(origin.Z+world.ChunkSize-1); z++ {
		r := l.row(-z)
		for x := cellOf(origin.X); x <= cellOf(origin.X+world.ChunkSize-1); x++ {
			t.x = int(x*cell - origin.X)
			t.z = int(z*cell - origin.Z)
			t.shade = 0
			inside := z <= 0 && l.holds(float64(x))
			if !inside && !l.bright {
				t.shade = dimmed
			}
			l.pave(&t, &r, int(x), -z)
			if r.ground == grass {
				t.plant(l.scenery(&r, int(x), -z, inside))
			}
		}
	}
	return world.NewChunk(solids, t.voxels)
}

// tile paints one cell into a chunk, in blocks from the cell's middle.
type tile struct {
	voxels *world.ByteVoxels
	x, z   int
	shade  world.Material
}

func (t *tile) fill(m world.Material, lo, hi [3]int) {
	for y := max(lo[1], 0); y < min(hi[1], world.ChunkSize); y++ {
		for z := max(t.z+lo[2], 0); z < min(t.z+hi[2], world.ChunkSize); z++ {
			for x := max(t.x+lo[0], 0); x < min(t.x+hi[0], world.ChunkSize); x++ {
				t.voxels[world.Index(x, y, z)] = byte(m + t.shade)
			}
		}
	}
}

// strip fills the cell's whole width.
func (t *tile) strip(color string, y0, y1, z0, z1 int) {
	t.fill(figures().Material(color), [3]int{-cell / 2, y0, z0}, [3]int{cell / 2, y1, z1})
}

func (t *tile) plant(figure string) {
	if figure == "" {
		return
	}
	for _, b := range figures().Figure(figure).Boxes {
		b.Lo[1] = b.Lo[1] + grassLayers
		b.Hi[1] = b.Hi[1] + grassLayers
		t.fill(b.Material, b.Lo, b.Hi)
	}
}

func (l *land) pave(t *tile, r *row, column int, i int64) {
	const half = cell / 2
	switch r.ground {
	case grass:
		t.strip("soil", 0, roadLayers, -half, half)
		t.strip([2]string{"grass", "lawn"}[i&1], roadLayers, grassLayers, -half, half)
	case road:
		t.strip("road", 0, roadLayers, -half, half)
		if column&1 == 0 && l.ground(i+1) == road {
			t.strip("dash", roadLayers-1, roadLayers, -half, 1-half)
		}
	case railway:
		t.strip("gravel", 0, roadLayers, -half, half)
		for x := -4; x < half; x += half {
			t.fill(figures().Material("sleeper"), [3]int{x, roadLayers - 1, -4}, [3]int{x + 2, roadLayers, 4})
		}
		t.strip("rail", roadLayers, grassLayers, -3, -2)
		t.strip("rail", roadLayers, grassLayers, 2, 3)
	default:
		t.strip("water", 0, waterLayers, -half, half)
	}
}

// What grows where. Nothing on the course, or just behind it, is tall enough to hide the player.
var (
	flowers   = []string{"tuft", "tuft", "tuft", "daisies", "clover"}
	obstacles = []string{"sapling", "sapling", "rock", "bush", "stump"}
	hedgerow  = []string{"bush", "bush", "bush", "rock", "toadstool", "daisies", "daisies"}
	woods     = [][]string{
		{"tree", "tree", "tree", "poplar", "poplar", "fir", "sapling", "cherry", "rock"}, {"tree", "cherry", "cherry", "sapling", "poplar", "bush"},
		{"fir", "fir", "fir", "tree", "rock", "toadstool"}, {"maple", "maple", "poplar", "fir", "stump", "rock"},
	}
)

// scenery returns the figure that stands on a cell of grass, or "".
func (l *land) scenery(r *row, column int, i int64, inside bool) string {
	const woodRows = 30 // before the kind of wood changes
	d := l.dice(i, forScenery)
	d.Skip(4 * column)
	kinds := woods[max(i, 0)/woodRows%int64(len(woods))]
	share := 0.3
	switch {
	case inside && l.has(r, column):
		kinds, share = obstacles, 1
	case inside:
		kinds, share = flowers, 0.2
	case i < 0 && i > -3 && column >= l.left() && column <= l.right()+1:
		kinds, share = hedgerow, 0.4
	case column == l.left()-1 || column == l.right()+1:
		share = 0.7
	}
	if d.Roll() < share {
		return kinds[d.Pick(len(kinds))]
	}
	return ""
}
