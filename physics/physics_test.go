package physics

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

type shapes map[world.Pos]world.Shape

func (s shapes) Block(p world.Pos) (*world.Block, world.Shape) {
	shape, solid := s[p]
	return &world.Block{Solid: solid}, shape
}

func body(feet mgl64.Vec3) Box {
	return Box{mgl64.Vec3{-0.3, 0, -0.3}, mgl64.Vec3{0.3, 1.8, 0.3}}.Moved(feet)
}

func clutter(r *rand.Rand, origin world.Pos) shapes {
	s := shapes{}
	kinds := []world.Shape{world.Cube, world.Slab, world.UpperSlab}
	for range 350 {
		offset := world.Pos{X: r.Int64N(16) - 8, Y: r.Int64N(16) - 8, Z: r.Int64N(16) - 8}
		s[origin.Add(offset)] = kinds[r.IntN(len(kinds))]
	}
	return s
}

func randomVector(r *rand.Rand) mgl64.Vec3 {
	return mgl64.Vec3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}
}

func TestABoxNeverEndsInsideABlock(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, origin := range []world.Pos{{}, {X: 1e9, Y: -1e9, Z: -2e9}} {
		w := clutter(r, origin)
		stopped := 0
		for range 300 {
			feet := Corner(origin).Add(randomVector(r).Mul(3))
			if body(feet).Blocked(w) {
				continue
			}
			for i := range 20 {
				by := randomVector(r)
				moved := body(feet).Climb(w, by, 0.55*float64(i%2))
				feet = feet.Add(moved)
				if body(feet).Blocked(w) {
					t.Fatalf("moving by %v ends inside a block at %v", by, feet)
				}
				if moved != by {
					stopped++
				}
			}
		}
		if stopped < 100 {
			t.Errorf("only %d moves met anything", stopped)
		}
	}
}

func TestNoSpeedTunnels(t *testing.T) {
	if got := body(mgl64.Vec3{0.5, 900, 0.5}).Sweep(shapes{{}: world.Slab}, 1, -5000); got != -899.5 {
		t.Errorf("fell %v", got)
	}
}

func TestASlabIsAStepAndABlockIsAWall(t *testing.T) {
	for shape, want := range map[world.Shape]mgl64.Vec3{world.Slab: {0.5, 0.5, 0}, world.Cube: {0.2, 0, 0}} {
		w := shapes{{Y: -1}: world.Cube, {X: 1}: shape}
		got := body(mgl64.Vec3{0.5, 0, 0.5}).Climb(w, mgl64.Vec3{0.5, -0.01, 0}, 0.55)
		if !got.ApproxEqualThreshold(want, 1e-9) {
			t.Errorf("shape %d: moved %v, want %v", shape, got, want)
		}
	}
}

func TestARayStopsWhereSmallStepsDo(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	w := clutter(r, world.Pos{})
	inside := func(p mgl64.Vec3) bool {
		shape, solid := w[BlockAt(p)]
		b := BoxOf(BlockAt(p), shape)
		return solid && p[1] >= b.Min[1] && p[1] <= b.Max[1]
	}
	for range 400 {
		const reach, step = 6, 0.002
		from := randomVector(r).Mul(3)
		direction := randomVector(r).Normalize()
		free := 0.0
		for free < reach && !inside(from.Add(direction.Mul(free))) {
			free += step
		}
		hit, ok := Cast(w, from, direction, reach)
		if ok != (free < reach) || ok && math.Abs(hit.Point.Sub(from).Len()-free) > 2*step {
			t.Fatalf("from %v along %v: %+v, but the way is free for %v", from, direction, hit, free)
		}
		if ok && free > 0 && inside(hit.Point.Add(Corner(hit.Face.Normal()).Mul(1e-6))) {
			t.Fatalf("face %d of %+v looks into a block", hit.Face, hit.Block)
		}
	}
}
