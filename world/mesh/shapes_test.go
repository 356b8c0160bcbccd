package mesh

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"voxelcade/world"
)

func TestShallowWaterSlopesWithNoGaps(t *testing.T) {
	table := mustBeTable([]world.Block{{Name: "water", Class: world.Translucent, Liquid: true}})
	// The pool lies in four chunks.
	const edge, from = 8, size - 4
	r := rand.New(rand.NewPCG(4, 0))
	chunks := map[world.Key]*world.Chunk{}
	for i := range int64(edge * edge) {
		at := world.Pos{X: from + i%edge, Y: 5, Z: from + i/edge}
		chunks[at.Key(0)] = chunks[at.Key(0)].With(table, at.Index(), 1, world.State(r.IntN(world.MaxDrop+1)))
	}
	tilts := map[[2]int]int{}
	tops := 0
	for k := range chunks {
		var h world.Neighbourhood
		h.Gather(k, func(k world.Key) *world.Chunk { return chunks[k] })
		m := New().Mesh(&h, table, Options{Light: new(world.Lighting)})
		first, count := m.Range(Translucent + Group(world.PosY))
		for i := first; i < first+count; i++ {
			q := m.Quad(i)
			width, height := q.Size()
			tops += width * height
			for c := range 4 {
				at := q.Voxel(c%2*width, c/2*height)
				tilt := 0
				if q.Shape() == world.Tilted {
					tilt = int(q >> (widthShift + tiltBits*c) & maxTilt)
				}
				corner := [2]int{int(k.X)*size + at[0], int(k.Z)*size + at[2]}
				if other, seen := tilts[corner]; seen && other != tilt {
					t.Errorf("at %v one quad sinks %d and another %d", corner, other, tilt)
				}
				tilts[corner] = tilt
			}
		}
	}
	seen := map[int]bool{}
	for _, tilt := range tilts {
		seen[tilt] = true
	}
	if tops != edge*edge || len(seen) != maxTilt+1 {
		t.Errorf("%d faces on top, with the tilts %v", tops, seen)
	}
}

func TestAStatePutsAPanelOrAPostOnItsWall(t *testing.T) {
	for _, wall := range []world.Face{world.PosX, world.NegX, world.PosZ, world.NegZ} {
		for _, block := range []world.Block{{Class: world.Shaped, Shape: world.Panel}, {Class: world.Shaped, Shape: world.Post}} {
			table := mustBeTable([]world.Block{block, {Name: "stone"}})
			at := world.Pos{X: 5, Y: 5, Z: 5}
			var h world.Neighbourhood
			h[1][1][1] = h.Centre().With(table, at.Index(), 1, world.Against(wall)|world.Hung)
			h[1][1][1] = h.Centre().With(table, at.Add(wall.Normal()).Index(), 2, 0)
			m := New().Mesh(&h, table, Options{})
			first, count := m.Range(Shaped)
			for i := first; i < first+count; i++ {
				if m.Quad(i).Face() == wall || count != 5 {
					t.Fatalf("shape %d on wall %d: %d quads, of which one looks towards %d", block.Shape, wall, count, m.Quad(i).Face())
				}
			}
		}
	}
}

func TestShallowLiquidKeepsAMaterialThatDoesNotFitAByte(t *testing.T) {
	blocks := make([]world.Block, 300)
	for i := range blocks {
		blocks[i] = world.Block{Name: fmt.Sprint(i), Class: world.Translucent, Liquid: true}
	}
	table := mustBeTable(blocks)
	var chunks world.Neighbourhood
	chunks[1][1][1] = chunks.Centre().With(table, world.Index(5, 5, 5), 300, world.MaxDrop)
	m := New().Mesh(&chunks, table, Options{Light: new(world.Lighting)})
	if m.Len() != 6 || m.Quad(0).Shape() != world.Tilted || m.Quad(0).Material() != 300 {
		t.Errorf("%d quads, of which the first is %x", m.Len(), m.Quad(0))
	}
}

func TestOnlyTheSideOfALiquidThatGlassHoldsIsContained(t *testing.T) {
	const water, glass = 1, 2
	table := mustBeTable([]world.Block{{Name: "water", Class: world.Translucent, Liquid: true}, {Name: "glass", Class: world.Translucent}})
	var chunks world.Neighbourhood
	// One pane lies over the water, and one beside it in the next chunk.
	chunks[1][1][1] = chunks.Centre().With(table, world.Index(size-1, 5, 5), water, 0).With(table, world.Index(size-1, 6, 5), glass, 0)
	chunks[1][1][2] = chunks[1][1][2].With(table, world.Index(0, 5, 5), glass, 0)
	m := New().Mesh(&chunks, table, Options{Light: new(world.Lighting)})
	if m.Len() != 12 {
		t.Fatalf("two cubes have %d quads", m.Len())
	}
	for i := range m.Len() {
		q := m.Quad(i)
		isHeld := q.Material() == water && q.Face() == world.PosX
		if isHeld != (q.Shape() == world.Contained) {
			t.Errorf("face %d of material %d has the shape %d", q.Face(), q.Material(), q.Shape())
		}
	}
}
