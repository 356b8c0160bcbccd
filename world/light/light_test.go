package light

import (
	"math/rand/v2"
	"os"
	"testing"

	"voxelcade/world"
)

const edge = 3 * size

// box is a source of three chunks each way, with open sky above it.
type box struct{ *world.Grid }

func (box) Roof(world.Key) int64 { return 2 }

type cube[T any] = [edge][edge][edge]T // [y][z][x]

func randomBlocks(r *rand.Rand, kinds int) *cube[world.Material] {
	v := new(cube[world.Material])
	for i := range 60 {
		m := world.Material(r.IntN(4))
		x0 := r.IntN(edge)
		y0 := r.IntN(edge)
		z0 := r.IntN(edge)
		w, h, d := 1+r.IntN(60), 1+r.IntN(4+i%2*20), 1+r.IntN(60)
		for y := y0; y < min(y0+h, edge); y++ {
			for z := max(z0-d, 0); z < min(z0+d, edge); z++ {
				for x := max(x0-w, 0); x < min(x0+w, edge); x++ {
					v[y][z][x] = m
				}
			}
		}
	}
	for range 400 {
		v[r.IntN(edge)][r.IntN(edge)][r.IntN(edge)] = world.Material(r.IntN(kinds + 1))
	}
	return v
}

// naive floods one channel of the whole box, a voxel at a time.
func naive(v *cube[world.Material], p *world.BlockTable, channel int) *cube[uint8] {
	levels := new(cube[uint8])
	var queue [][3]int
	for i := range edge * edge {
		x, z, sky := i%edge, i/edge, uint8(world.MaxLight)
		for y := edge - 1; y >= 0; y-- {
			if p.Has(v[y][z][x], world.IsOpaque) {
				sky = 0
			} else if p.Has(v[y][z][x], world.Dims) {
				sky = min(sky, dimLevel)
			}
			levels[y][z][x] = sky
			if channel != world.Sky {
				levels[y][z][x] = p.Block(v[y][z][x]).Glow[channel]
			}
			if levels[y][z][x] > 0 {
				queue = append(queue, [3]int{x, y, z})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for f := range world.Faces {
			n := f.Normal()
			x, y, z := at[0]+int(n.X), at[1]+int(n.Y), at[2]+int(n.Z)
			if min(x, y, z) < 0 || max(x, y, z) >= edge || p.Has(v[y][z][x], world.IsOpaque) {
				continue
			}
			if next := levels[at[1]][at[2]][at[0]] - 1; next > levels[y][z][x] {
				levels[y][z][x] = next
				queue = append(queue, [3]int{x, y, z})
			}
		}
	}
	return levels
}

func TestLightMatchesANaiveFloodAcrossChunks(t *testing.T) {
	blocks := []world.Block{
		{Name: "stone"}, {Name: "leaves", Class: world.Cutout, Dims: true}, {Name: "glass", Class: world.Translucent},
		{Name: "lamp", Glow: [3]uint8{15, 3, 0}}, {Name: "torch", Class: world.Shaped, Shape: world.Post, Glow: [3]uint8{4, 15, 9}},
	}
	p, err := world.NewBlockTable(blocks)
	if err != nil {
		t.Fatal(err)
	}
	cases := uint64(8)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		cases = 300
	}
	t.Cleanup(func() { fast = fastest() })
	var lighter Lighter // reused, so that stale scratch would show
	for seed := range cases {
		v := randomBlocks(rand.New(rand.NewPCG(seed, 0)), len(blocks)-2*int(seed%4/3))
		src := box{world.NewGrid(p, edge, edge, edge, func(x, y, z int) world.Material { return v[y][z][x] })}
		k := world.Key{X: 1, Y: 1, Z: 1}
		var hood world.Hood
		hood.Gather(k, src.Chunk)
		fast = fastest()
		if seed%2 == 1 {
			fast = portable
		}
		lit := lighter.Light(src, k, &hood, p)
		probe := NewProbe(lit)
		for channel := range world.Channels {
			want := naive(v, p, channel)
			const n = world.PaddedSize
			for i := range n * n * n {
				x, y, z := i%n-1, i/n%n-1, i/(n*n)-1
				if p.Has(v[y+size][z+size][x+size], world.IsOpaque) {
					continue
				}
				got := lit.At(x, y, z)
				if got[channel] != want[y+size][z+size][x+size] {
					t.Fatalf("seed %d, channel %d at %d,%d,%d: %d, want %d", seed, channel, x, y, z, got[channel], want[y+size][z+size][x+size])
				}
				if min(x, y, z) >= 0 && max(x, y, z) < size && probe.At(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}) != got {
					t.Fatalf("seed %d: the probe differs at %d,%d,%d", seed, x, y, z)
				}
			}
		}
	}
}
