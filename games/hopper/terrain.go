package hopper

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// The terrain is a voxel world in which rows run towards -Z.
const blocksPerCell = 10

// These are the heights of the surfaces in the world, in blocks.
const (
	waterTop = 1
	roadTop  = 2
	grassTop = 3
)

// surfaceBlocks is the height in the world of each ground's own surface.
var surfaceBlocks = [...]float64{grass: grassTop, road: roadTop, railway: roadTop, river: waterTop, pond: waterTop}

// standingHeights is how many cells above the water a player stands on each ground, or on its rails, logs or pads.
var standingHeights = [...]float64{grass: 0.2, road: 0.1, railway: 0.2, river: 0.25, pond: 0.05}

// worldPoint converts a column, a height above the water and a row, all in cells, to a point in the world.
func worldPoint(x, height, z float64) mgl64.Vec3 {
	return mgl64.Vec3{x * blocksPerCell, height*blocksPerCell + waterTop, -z * blocksPerCell}
}

// cellOf returns the cell that holds a block, along either level axis of the world.
func cellOf(block int64) int64 {
	return int64(math.Floor(float64(block+blocksPerCell/2) / blocksPerCell))
}

// bedrockMaterial lies under everything and is never seen, so any solid material serves.
const bedrockMaterial world.Material = 1

var (
	opaqueBlocks = world.OpaquePalette()
	bedrockChunk = world.Uniform(opaqueBlocks, bedrockMaterial)
)

// terrain is a course as a stream.Source. It is one chunk high. The stream's workers call it at the same time.
type terrain struct {
	course course
	// undimmed draws what lies outside the course as brightly as the course.
	undimmed bool

	mu sync.Mutex
	// cache holds the latest chunk for each X and Z modulo 16.
	cache [16][16]cachedChunk
}

type cachedChunk struct {
	key   world.Key
	chunk *world.Chunk
}

func (*terrain) Extent() (lo, hi world.Pos, levels int) {
	const far = math.MaxInt64 / 2
	return world.Pos{X: -far, Z: -far}, world.Pos{X: far, Y: world.ChunkSize, Z: far}, 1
}

func (*terrain) Blocks(int) *world.BlockTable     { return opaqueBlocks }
func (*terrain) Survey(world.Key) world.Occupancy { return world.Mixed }
func (*terrain) Rock() world.Material             { return bedrockMaterial }
func (*terrain) Ground(_, _ int64) int64          { return 0 }
func (*terrain) Roof(world.Key) int64             { return 0 }

func (t *terrain) Chunk(key world.Key) *world.Chunk {
	if key.Y < 0 {
		return bedrockChunk
	}
	if key.Y > 0 {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	slot := &t.cache[key.X&15][key.Z&15]
	if slot.chunk == nil || slot.key != key {
		*slot = cachedChunk{key: key, chunk: t.generateChunk(key.Origin())}
	}
	return slot.chunk
}

func (t *terrain) generateChunk(origin world.Pos) *world.Chunk {
	voxels := new(world.ByteVoxels)
	for z := cellOf(origin.Z); z <= cellOf(origin.Z+world.ChunkSize-1); z++ {
		index := -z
		r := t.course.generateRow(index)
		for x := cellOf(origin.X); x <= cellOf(origin.X+world.ChunkSize-1); x++ {
			onCourse := index >= 0 && t.course.contains(float64(x))
			cell := cellPainter{
				voxels:  voxels,
				middleX: int(x*blocksPerCell - origin.X),
				middleZ: int(z*blocksPerCell - origin.Z),
				dimmed:  !onCourse && !t.undimmed,
			}
			t.paintGround(&cell, r.ground, int(x), index)
			if r.ground == grass {
				cell.plant(t.sceneryAt(&r, int(x), index, onCourse))
			}
		}
	}
	return world.NewChunk(opaqueBlocks, voxels)
}

func (t *terrain) paintGround(cell *cellPainter, kind ground, column int, index int64) {
	const half = blocksPerCell / 2
	switch kind {
	case grass:
		stripe := "grass"
		if index&1 == 1 {
			stripe = "lawn"
		}
		cell.fillAcross("soil", 0, roadTop, -half, half)
		cell.fillAcross(stripe, roadTop, grassTop, -half, half)
	case road:
		cell.fillAcross("road", 0, roadTop, -half, half)
		if column&1 == 0 && t.course.groundAt(index+1) == road {
			cell.fillAcross("dash", roadTop-1, roadTop, -half, 1-half)
		}
	case railway:
		cell.fillAcross("gravel", 0, roadTop, -half, half)
		for _, x := range [2]int{-4, 1} {
			cell.fill(figures().Material("sleeper"), [3]int{x, roadTop - 1, -4}, [3]int{x + 2, roadTop, 4})
		}
		cell.fillAcross("rail", roadTop, grassTop, -3, -2)
		cell.fillAcross("rail", roadTop, grassTop, 2, 3)
	case river, pond:
		cell.fillAcross("water", 0, waterTop, -half, half)
	}
}

// cellPainter paints one cell into a chunk. Its methods measure in blocks from the cell's middle, and clip to the chunk.
type cellPainter struct {
	voxels           *world.ByteVoxels
	middleX, middleZ int
	dimmed           bool
}

func (c *cellPainter) fill(material world.Material, lo, hi [3]int) {
	if c.dimmed {
		material += dimmedMaterialOffset
	}
	for y := max(lo[1], 0); y < min(hi[1], world.ChunkSize); y++ {
		for z := max(c.middleZ+lo[2], 0); z < min(c.middleZ+hi[2], world.ChunkSize); z++ {
			for x := max(c.middleX+lo[0], 0); x < min(c.middleX+hi[0], world.ChunkSize); x++ {
				c.voxels[world.Index(x, y, z)] = byte(material)
			}
		}
	}
}

// fillAcross fills a box that is as wide as the cell.
func (c *cellPainter) fillAcross(material string, fromY, toY, fromZ, toZ int) {
	c.fill(figures().Material(material), [3]int{-blocksPerCell / 2, fromY, fromZ}, [3]int{blocksPerCell / 2, toY, toZ})
}

// plant stands a figure on the grass. It does nothing for an empty name.
func (c *cellPainter) plant(figure string) {
	if figure == "" {
		return
	}
	for _, box := range figures().Figure(figure).Boxes {
		box.Lo[1] += grassTop
		box.Hi[1] += grassTop
		c.fill(box.Material, box.Lo, box.Hi)
	}
}

// These are the figures that grow in each kind of place. One that is listed more often is more common.
// Nothing on the course, or just behind its start, is tall enough to hide the player.
var (
	flowerFigures   = []string{"tuft", "tuft", "tuft", "daisies", "clover"}
	obstacleFigures = []string{"sapling", "sapling", "rock", "bush", "stump"}
	hedgeFigures    = []string{"bush", "bush", "bush", "rock", "toadstool", "daisies", "daisies"}
	woodFigures     = [][]string{
		{"tree", "tree", "tree", "poplar", "poplar", "fir", "sapling", "cherry", "rock"},
		{"tree", "cherry", "cherry", "sapling", "poplar", "bush"},
		{"fir", "fir", "fir", "tree", "rock", "toadstool"},
		{"maple", "maple", "poplar", "fir", "stump", "rock"},
	}
)

// sceneryAt returns the name of the figure that stands on a cell of grass, or an empty string.
func (t *terrain) sceneryAt(r *row, column int, index int64, onCourse bool) string {
	const rollsPerColumn = 4
	choices, chance := t.sceneryChoices(r, column, index, onCourse)
	d := t.course.dice(index, forScenery)
	d.Skip(rollsPerColumn * column)
	if d.Roll() < chance {
		return choices[d.Pick(len(choices))]
	}
	return ""
}

// sceneryChoices returns what may grow on a cell of grass, and the chance that something does.
func (t *terrain) sceneryChoices(r *row, column int, index int64, onCourse bool) (choices []string, chance float64) {
	const rowsPerWood = 30
	c := &t.course
	wood := woodFigures[max(index, 0)/rowsPerWood%int64(len(woodFigures))]
	behindStart := index < 0 && index > -3 && column >= c.leftColumn() && column <= c.rightColumn()+1
	besideCourse := column == c.leftColumn()-1 || column == c.rightColumn()+1
	switch {
	case onCourse && c.isOccupied(r, column):
		return obstacleFigures, 1
	case onCourse:
		return flowerFigures, 0.2
	case behindStart:
		return hedgeFigures, 0.4
	case besideCourse:
		return wood, 0.7
	default:
		return wood, 0.3
	}
}
