package light

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"voxelcade/world"
)

const boxSize = 3 * size

// box is a source of three chunks each way, with open sky above it.
type box struct{ *world.Grid }

func (box) Roof(world.Key) int64 { return 2 }

var middleKey = world.Key{X: 1, Y: 1, Z: 1}

// cube is indexed by y, z and x.
type cube[T world.Material | uint8] = [boxSize][boxSize][boxSize]T

// The first unlitKinds of these give no light.
var blockKinds = []world.Block{
	{Name: "stone"},
	{Name: "leaves", Class: world.Cutout, Dims: true},
	{Name: "glass", Class: world.Translucent},
	{Name: "lamp", Glow: [3]uint8{15, 3, 0}},
	{Name: "torch", Class: world.Shaped, Shape: world.Post, Glow: [3]uint8{4, 15, 9}},
}

const unlitKinds = 3

// randomBlocks returns slabs of air and of unlit blocks, with specks of the first so many materials.
func randomBlocks(random *rand.Rand, speckKinds int) *cube[world.Material] {
	voxels := new(cube[world.Material])
	for i := range 60 {
		material := world.Material(random.IntN(unlitKinds + 1))
		middleX := random.IntN(boxSize)
		bottom := random.IntN(boxSize)
		middleZ := random.IntN(boxSize)
		halfWidth := 1 + random.IntN(60)
		height := 1 + random.IntN(4+i%2*20)
		halfDepth := 1 + random.IntN(60)
		for y := bottom; y < min(bottom+height, boxSize); y++ {
			for z := max(middleZ-halfDepth, 0); z < min(middleZ+halfDepth, boxSize); z++ {
				for x := max(middleX-halfWidth, 0); x < min(middleX+halfWidth, boxSize); x++ {
					voxels[y][z][x] = material
				}
			}
		}
	}
	for range 400 {
		voxels[random.IntN(boxSize)][random.IntN(boxSize)][random.IntN(boxSize)] = world.Material(random.IntN(speckKinds + 1))
	}
	return voxels
}

// naiveSources returns the level that each voxel has before any light spreads.
func naiveSources(voxels *cube[world.Material], table *world.BlockTable, channel int) *cube[uint8] {
	levels := new(cube[uint8])
	for z := range boxSize {
		for x := range boxSize {
			sky := uint8(world.MaxLight)
			for y := boxSize - 1; y >= 0; y-- {
				material := voxels[y][z][x]
				if table.Has(material, world.IsOpaque) {
					sky = 0
				} else if table.Has(material, world.Dims) {
					sky = min(sky, dimmedLevel)
				}
				levels[y][z][x] = sky
				if channel != world.Sky {
					levels[y][z][x] = table.Block(material).Glow[channel]
				}
			}
		}
	}
	return levels
}

// naiveFlood floods one channel of the whole box, a voxel at a time.
func naiveFlood(voxels *cube[world.Material], table *world.BlockTable, channel int) *cube[uint8] {
	levels := naiveSources(voxels, table, channel)
	naiveSpread(levels, voxels, table)
	return levels
}

func naiveSpread(levels *cube[uint8], voxels *cube[world.Material], table *world.BlockTable) {
	type point struct{ x, y, z int }
	var queue []point
	for y := range levels {
		for z := range levels[y] {
			for x, level := range &levels[y][z] {
				if level > 0 {
					queue = append(queue, point{x, y, z})
				}
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		dimmer := levels[from.y][from.z][from.x] - 1
		for face := range world.Faces {
			step := face.Normal()
			to := point{from.x + int(step.X), from.y + int(step.Y), from.z + int(step.Z)}
			if min(to.x, to.y, to.z) < 0 || max(to.x, to.y, to.z) >= boxSize {
				continue
			}
			if !table.Has(voxels[to.y][to.z][to.x], world.IsOpaque) && dimmer > levels[to.y][to.z][to.x] {
				levels[to.y][to.z][to.x] = dimmer
				queue = append(queue, to)
			}
		}
	}
}

func newBox(table *world.BlockTable, voxels *cube[world.Material]) box {
	return box{world.NewGrid(table, boxSize, boxSize, boxSize, func(x, y, z int) world.Material { return voxels[y][z][x] })}
}

// checkAgainstNaive lights the middle chunk of a box, and compares it and its shell with a naive flood.
func checkAgainstNaive(t *testing.T, lighter *Lighter, table *world.BlockTable, voxels *cube[world.Material]) {
	t.Helper()
	source := newBox(table, voxels)
	var chunks world.Neighbourhood
	chunks.Gather(middleKey, source.Chunk)
	lighting := lighter.Light(source, middleKey, &chunks, table)
	probe := NewProbe(lighting)
	for channel := range world.Channels {
		levels := naiveFlood(voxels, table, channel)
		const edge = world.PaddedSize
		for i := range edge * edge * edge {
			x := i%edge - 1
			y := i/edge%edge - 1
			z := i/(edge*edge) - 1
			if table.Has(voxels[y+size][z+size][x+size], world.IsOpaque) {
				continue
			}
			got := lighting.At(x, y, z)
			if want := levels[y+size][z+size][x+size]; got[channel] != want {
				t.Fatalf("channel %d at %d,%d,%d: %d, want %d", channel, x, y, z, got[channel], want)
			}
			inChunk := min(x, y, z) >= 0 && max(x, y, z) < size
			if inChunk && probe.At(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}) != got {
				t.Fatalf("the probe differs at %d,%d,%d", x, y, z)
			}
		}
	}
}

func newTable(t *testing.T, blocks []world.Block) *world.BlockTable {
	t.Helper()
	table, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestLightMatchesANaiveFloodAcrossChunks(t *testing.T) {
	table := newTable(t, blockKinds)
	cases := uint64(8)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		cases = 300
	}
	t.Cleanup(func() { active = fastest() })
	var lighter Lighter // It is reused, so that stale scratch would show.
	for seed := range cases {
		active = fastest()
		if seed%2 == 1 {
			active = portable
		}
		speckKinds := len(blockKinds)
		if seed%4 == 3 {
			speckKinds = unlitKinds
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			checkAgainstNaive(t, &lighter, table, randomBlocks(rand.New(rand.NewPCG(seed, 0)), speckKinds))
		})
	}
}

func TestAThousandKindsInOneChunkAreLitAsANaiveFloodLightsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	blocks := make([]world.Block, 2000)
	for i := range blocks {
		blocks[i] = blockKinds[i%len(blockKinds)]
		blocks[i].Name += fmt.Sprint(":", i)
		if i%len(blockKinds) >= unlitKinds {
			blocks[i].Glow = [3]uint8{uint8(random.IntN(16)), uint8(random.IntN(16)), uint8(random.IntN(16))}
		}
	}
	table := newTable(t, blocks)
	// The specks give the chunks around the middle palettes of their own, and some are placeholders.
	voxels := randomBlocks(random, len(blocks)+100)
	for kind, index := range random.Perm(world.ChunkVolume)[:1000] {
		x, y, z := world.Coordinates(index)
		voxels[size+y][size+z][size+x] = world.Material(900 + kind)
	}
	source := newBox(table, voxels)
	if source.Chunk(middleKey).Encoding() != world.Wide || source.Chunk(middleKey.Beside(world.PosY)).Encoding() != world.Paletted {
		t.Fatal("the chunks do not have the encodings that are to be tested")
	}
	checkAgainstNaive(t, new(Lighter), table, voxels)
}
