package stream

import (
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/terrain"
)

var (
	soak  = os.Getenv("VOXELCADE_SOAK") != ""
	small = Range{Horizon: 700, Detail: 48, Coarse: 1.5}
)

func newWorld() (*live.World, world.Pos) {
	w := live.New(assets.BaseBlocks().NewTerrainOf(1, 1))
	return w, w.Start()
}

func open(t *testing.T, w *live.World, o Options) *Stream {
	s := New(w.Terrain(), o)
	t.Cleanup(s.Close)
	return s
}

func point(p world.Pos) [3]float64 { return [3]float64{float64(p.X), float64(p.Y), float64(p.Z)} }

func shown(s *Stream) map[world.Key]mesh.Part {
	parts := map[world.Key]mesh.Part{}
	for _, p := range s.Parts() {
		if !p.Hidden {
			parts[p.Key] = p
		}
	}
	return parts
}

func samePart(a, b mesh.Part) bool {
	return a.Key == b.Key && a.Skirts == b.Skirts && a.Hidden == b.Hidden && slices.Equal(a.Words, b.Words)
}

func material(name string) world.Material {
	m, _ := assets.BaseBlocks().Table.Find(name)
	return m
}

// step is Update after some of the work has been done, however busy the machine is.
func (s *Stream) step(viewer [3]float64, results int) {
	for i := 0; !s.needsList && i < results && s.stats.Working > 0; i++ {
		s.accept(<-s.results)
	}
	s.Update(viewer)
}

func TestWorkersAndOrderDoNotChangeTheMeshes(t *testing.T) {
	w, home := newWorld()
	one := open(t, w, Options{Range: small, Workers: 1})
	eight := open(t, w, Options{Range: small, Workers: 8})
	one.Settle(point(home))
	eight.Settle(point(home))
	if len(one.Parts()) < 50 || !slices.EqualFunc(one.Parts(), eight.Parts(), samePart) {
		t.Errorf("%d parts from one worker differ from %d from eight", len(one.Parts()), len(eight.Parts()))
	}
}

func TestEditsInAnyOrderEqualAFreshStart(t *testing.T) {
	rounds := uint64(2)
	if soak {
		rounds = 30
	}
	kinds := []world.Material{world.Air, world.Air}
	for _, name := range []string{"bricks", "torch", "blue lamp", "oak leaves", "glass"} {
		kinds = append(kinds, material(name))
	}
	for seed := range rounds {
		w, home := newWorld()
		r := rand.New(rand.NewPCG(seed, 0))
		s := open(t, w, Options{Range: small, Workers: 3})
		near := func() world.Pos {
			return home.Add(world.Pos{X: r.Int64N(60) - 30, Y: r.Int64N(80) - 20, Z: r.Int64N(60) - 30})
		}
		for round := range 60 {
			if round == 20 {
				s.Settle(point(near()))
			}
			at := near()
			m := kinds[r.IntN(len(kinds))]
			for i := range r.Int64N(40) {
				w.Set(at.Add(world.Pos{X: i % 6, Z: i / 6}), m, 0)
			}
			if changes := w.Changes(); round%2 == 0 {
				s.Edited(changes)
			} else {
				for _, p := range changes {
					s.EditedInBackground(p)
				}
			}
			s.step(point(near()), r.IntN(20))
		}
		s.Settle(point(home))
		fresh := open(t, w, Options{Range: small})
		fresh.Settle(point(home))

		compared := 0
		got := shown(s)
		for k, want := range shown(fresh) {
			// A stream keeps more than a fresh one asks for, so that nothing flickers at a threshold.
			if part, both := got[k]; both && s.tree.leaf(k).cavesFilled == fresh.tree.leaf(k).cavesFilled {
				compared++
				if !slices.Equal(part.Words, want.Words) || part.Solid != want.Solid || part.Sunless != want.Sunless {
					t.Fatalf("seed %d: %+v is out of date", seed, k)
				}
			}
		}
		if compared < len(shown(fresh))/2 {
			t.Fatalf("seed %d: only %d of %d chunks are shown by both", seed, compared, len(shown(fresh)))
		}
	}
}

func TestAnEditShowsInTheNextUpdate(t *testing.T) {
	w, home := newWorld()
	s := open(t, w, Options{Range: small})
	s.Settle(point(home))
	// The second is in a chunk that held nothing.
	for _, rise := range []int64{3, 35} {
		at := home.Add(world.Pos{Y: rise})
		s.Settle(point(at))
		w.Set(at, material("bricks"), 0)
		s.Edited(w.Changes())
		s.Update(point(at))
		faces := 0
		part := shown(s)[at.Key(0)]
		for i := 0; part.Piece != nil && i < part.Len(); i++ {
			if part.Quad(i).Material() == material("bricks") {
				faces++
			}
		}
		if faces != 6 {
			t.Errorf("%d m up: %d faces of the new block", rise, faces)
		}
	}
}

func TestTheGroundIsCoveredOnceWhileLevelsSwap(t *testing.T) {
	w, home := newWorld()
	s := open(t, w, Options{Range: small})
	r := rand.New(rand.NewPCG(1, 0))
	s.Settle(point(home))
	for range 150 {
		home.X += 3
		s.step(point(home), 6)
		parts := shown(s)
		for range 60 {
			p := home.Add(world.Pos{X: r.Int64N(300) - 150, Z: r.Int64N(300) - 150})
			p.Y = w.Terrain().Ground(p.X, p.Z) - 1
			covers := 0
			owner := s.tree.shownAt(p.Key(0))
			for level := range terrain.Levels {
				if _, ok := parts[p.Key(level)]; ok {
					covers++
				}
			}
			if covers > 1 || !owner.built {
				t.Fatalf("%+v is in %d meshes, and its chunk %+v has built=%v", p, covers, owner.key, owner.built)
			}
		}
	}
}

func TestCavesOpenOnlyForAViewerWhoCanSeeThem(t *testing.T) {
	w, home := newWorld()
	unlit := func(at world.Pos) (count int) {
		s := open(t, w, Options{Range: small})
		s.Settle(point(at))
		for _, p := range shown(s) {
			first, quads := p.Range(mesh.Opaque + mesh.Group(world.PosY))
			for i := first; p.Shaded && !p.CullUnlit && i < first+quads; i++ {
				if p.Unlit(i) {
					count++
				}
			}
		}
		return count
	}
	above := unlit(home.Add(world.Pos{Y: 25}))
	below := unlit(home.Add(world.Pos{Y: -30}))
	if above != 0 || below < 500 {
		t.Errorf("%d unlit floors are drawn from the air, and %d from underground", above, below)
	}
}

func TestMemoryLevelsOffInFlight(t *testing.T) {
	metres := int64(2400)
	if soak {
		metres = 5 * 60 * 60
	}
	w, at := newWorld()
	s := open(t, w, Options{Range: small})
	var heap runtime.MemStats
	var first, most int
	for flown := int64(0); flown < metres; flown += 20 {
		at.X += 20
		at.Y = terrain.Surface(w.Terrain(), at.X, at.Z) + 20
		s.step(point(at), math.MaxInt)
		s.step(point(at), math.MaxInt)
		most = max(most, s.Stats().Chunks)
		if flown < 600 {
			first = most
		}
		if s.Stats().Working > queueLength {
			t.Fatalf("%d jobs are outstanding", s.Stats().Working)
		}
	}
	runtime.GC()
	runtime.ReadMemStats(&heap)
	if most > 2*first || heap.HeapAlloc > 300<<20 {
		t.Errorf("chunks grew from %d to %d, and the heap is %d MB", first, most, heap.HeapAlloc>>20)
	}
}
