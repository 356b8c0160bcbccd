package matter

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/world"
)

const side, edge = 3, 3 * world.ChunkSize

var (
	stuff  = &Substances{1: {3, 8, 0.3, 1}, 2: {11, 20, 1, 2}}
	middle = mgl64.Vec3{edge / 2, edge / 2, edge / 2}
)

func all(*Voxel, float64) bool { return true }

// ball has a heavy heart.
func ball(radius float64) *Body {
	b := New(stuff, side)
	for i := range side * side * side {
		at := [3]int{i % side, i / side % side, i / side / side}
		voxels := new(world.ByteVoxels)
		for k := range voxels {
			v := Voxel{X: at[0]*32 + k&31, Y: at[1]*32 + k>>10, Z: at[2]*32 + k>>5&31}
			if d := v.Middle().Sub(middle).Len(); d < radius {
				voxels[k] = byte(2 - int(2*d/radius))
			}
		}
		b.Fill(at, voxels)
	}
	return b
}

type place [3]int

func (p place) index() int { return (p[0]*edge+p[1])*edge + p[2] }

// pieces floods a body voxel by voxel. Each piece is known by its size and its first voxel.
func pieces(b *Body) (found [][2]int) {
	seen := make([]bool, edge*edge*edge)
	for i := range seen {
		size := 0
		for open := []place{{i / edge / edge, i / edge % edge, i % edge}}; len(open) > 0; {
			p := open[len(open)-1]
			open = open[:len(open)-1]
			if b.solid(p[0], p[1], p[2]) && !seen[p.index()] {
				seen[p.index()] = true
				size = size + 1
				for f := range world.Faces {
					n := f.Normal()
					open = append(open, place{p[0] + int(n.X), p[1] + int(n.Y), p[2] + int(n.Z)})
				}
			}
		}
		if size > 0 {
			found = append(found, [2]int{size, i})
		}
	}
	return found
}

func slice(b *Body, through, normal mgl64.Vec3) {
	b.Carve(middle, edge, func(v *Voxel, _ float64) bool { return math.Abs(v.Middle().Sub(through).Dot(normal)) < 0.6 })
}

func TestPiecesEqualANaiveFloodFill(t *testing.T) {
	const least = 30
	for seed := range int64(3) {
		b, d := ball(44), dice.New(seed, 0, 0)
		for range 5 {
			slice(b, middle.Add(d.Direction().Mul(28)), d.Direction())
			b.Carve(middle.Add(d.Direction().Mul(25)), 17, func(*Voxel, float64) bool { return d.Roll() < 0.66 })
			b.Heap(Voxel{X: 48, Y: 48, Z: 64, Material: 1}, 40)
			var want, got [][2]int
			small, crumbs := 0, 0
			for _, p := range pieces(b) {
				if p[0] >= least {
					want = append(want, p)
				} else {
					small += p[0]
				}
			}
			for _, part := range append(b.Split(least, func(*Voxel) { crumbs++ }), b) {
				count, first := 0, math.MaxInt
				part.Carve(middle, edge, func(v *Voxel, _ float64) bool {
					count, first = count+1, min(first, place{v.X, v.Y, v.Z}.index())
					return false
				})
				got = append(got, [2]int{count, first})
				if count != part.Bulk().Count || count > b.Bulk().Count {
					t.Fatalf("a piece of %d voxels counts %d, and the one that stayed %d", count, part.Bulk().Count, b.Bulk().Count)
				}
			}
			slices.SortFunc(got, func(a, b [2]int) int { return a[1] - b[1] })
			if !slices.Equal(got, want) || crumbs != small {
				t.Fatalf("seed %d: %v and %d crumbs, want %v and %d", seed, got, crumbs, want, small)
			}
		}
	}
}

func TestBulkEqualsASumOverTheVoxels(t *testing.T) {
	b := ball(40)
	b.Carve(mgl64.Vec3{70, 60, 30}, 25, all)
	slice(b, mgl64.Vec3{30, 48, 48}, mgl64.Vec3{0.8, 0.6, 0})
	for _, part := range append(b.Split(1, nil), b) {
		part.Heap(Voxel{X: 52, Y: 52, Z: 44, Material: 2}, 30)
		k := part.Bulk()
		var mass, spread, reach float64
		var moment mgl64.Vec3
		part.Carve(middle, edge, func(v *Voxel, _ float64) bool {
			m := float64(stuff[v.Material].Density)
			off := v.Middle().Sub(k.Centre)
			mass, moment, spread, reach = mass+m, moment.Add(off.Mul(m)), spread+m*off.LenSqr(), max(reach, off.Len())
			return false
		})
		if mass != float64(k.Mass) || moment.Len()/mass > 1e-9 || math.Abs(max(spread/mass, 0.25)-k.Spread) > 1e-6 || reach > k.Reach {
			t.Errorf("%+v, want mass %v, spread %v and reach %v", k, mass, spread/mass, reach)
		}
	}
}

func TestHeatSpreadsAndIsConservedWithCoolingOff(t *testing.T) {
	b := ball(44)
	spot := mgl64.Vec3{60, 60, 48}
	beyond := mgl64.Vec3{60, 74, 48}
	b.Warm(spot, 9, 2, 0)
	want, peak := b.Heat(), b.At(spot).Heat
	conduct := func(b *Body, f Flow) {
		for turn := range 20 * Turns {
			b.Conduct(turn, f)
		}
	}
	conduct(b, Flow{Spread: 1.0 / 6, Wear: 0.01})
	if at := b.At(spot); at.Heat > peak/4 || at.Wear == 0 || b.At(beyond).Heat < 0.01 {
		t.Errorf("from %v it is %+v, and further off %+v", peak, at, b.At(beyond))
	}
	lump := b.Blank()
	b.Carve(spot, 7, func(v *Voxel, _ float64) bool { return lump.Put(v) })
	b.Carve(middle, edge, func(v *Voxel, _ float64) bool { return v.X == 57 && lump.Put(v) })
	got := 0.0
	for _, part := range append(b.Split(1, nil), b, lump) {
		conduct(part, Flow{Spread: 1.0 / 6})
		got += part.Heat()
	}
	if math.Abs(got/want-1) > 1e-4 {
		t.Errorf("%v of heat has become %v", want, got)
	}
	before := b.Heat()
	conduct(b, Flow{Spread: 0.1, Cooling: 0.02})
	if b.Heat() > before*0.7 {
		t.Errorf("cooling left %v of %v", b.Heat(), before)
	}
}

func TestARayStopsAtTheFirstVoxel(t *testing.T) {
	b, d := ball(40), dice.New(1, 0, 0)
	b.Carve(mgl64.Vec3{70, 60, 30}, 25, all)
	for range 300 {
		from := middle.Add(d.Direction().Mul(60))
		direction := d.Direction()
		got, hit := b.Ray(from, direction, 120)
		if hit && !b.Solid(from.Add(direction.Mul(got))) {
			t.Fatalf("the ray from %v stopped in the air", from)
		}
		for at := 0.0; at < 120 && (!hit || at < got-0.01); at += 0.05 {
			if b.Solid(from.Add(direction.Mul(at))) {
				t.Fatalf("the ray from %v passed a voxel at %v", from, at)
			}
		}
	}
}

func TestACloneAndAFrozenChunkOutliveCarving(t *testing.T) {
	b := ball(40)
	twin := b.Clone(stuff)
	frozen := b.Chunk(1, 1, 1).Frozen(world.OpaquePalette())
	sum := b.Sum()
	b.Carve(middle, 30, all)
	if twin.Sum() != sum || b.Sum() == sum || frozen.At(0) == world.Air || b.Solid(mgl64.Vec3{32, 32, 32}) {
		t.Error("they changed with the body")
	}
}
