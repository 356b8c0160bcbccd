package live

import (
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// mapStore is a Store in memory that can be made to fail or to stall.
type mapStore struct {
	sync.Mutex
	chunks  map[world.Key][]world.Voxel
	records map[RecordKey][]byte
	reads   int
	failure error
	gate    chan struct{} // If it is set, each commit waits for it.
}

func newStore() *mapStore {
	return &mapStore{chunks: map[world.Key][]world.Voxel{}, records: map[RecordKey][]byte{}}
}

func (s *mapStore) Has(k world.Key) bool {
	s.Lock()
	defer s.Unlock()
	s.reads++
	_, ok := s.chunks[k]
	return ok
}

func (s *mapStore) Voxels(k world.Key) []world.Voxel {
	s.Lock()
	defer s.Unlock()
	s.reads++
	return s.chunks[k]
}

func (s *mapStore) Record(key RecordKey) []byte {
	s.Lock()
	defer s.Unlock()
	return s.records[key]
}

func (s *mapStore) Commit(c *Changes) error {
	if s.gate != nil {
		<-s.gate
	}
	s.Lock()
	defer s.Unlock()
	if s.failure == nil {
		maps.Copy(s.chunks, c.Chunks)
		maps.Copy(s.records, c.Records)
	}
	return s.failure
}

func (s *mapStore) fail(err error) {
	s.Lock()
	defer s.Unlock()
	s.failure = err
}

var land = sync.OnceValue(func() terrain.Generator { return newWorld(1).terrain.Generator })

func sameChunk(a, b *world.Chunk) bool {
	for i := range world.ChunkVolume {
		if a.At(i) != b.At(i) {
			return false
		}
	}
	return slices.Equal(a.States(), b.States())
}

// keepReading reads as the streaming does, so that stale answers would reach the caches.
func keepReading(w *World, at world.Pos) (stop func()) {
	stopped := make(chan struct{})
	var reader sync.WaitGroup
	reader.Go(func() {
		for i := 0; ; i++ {
			select {
			case <-stopped:
				return
			default:
				w.Terrain().Chunk(at.Key(i % 3))
			}
		}
	})
	return func() {
		close(stopped)
		reader.Wait()
	}
}

func TestSavingAtAnyMomentEqualsNeverSaving(t *testing.T) {
	s := newStore()
	r := rand.New(rand.NewPCG(1, 0))
	w := Open(land(), s)
	twin := New(land())
	touched := map[world.Key]bool{}
	home := world.Pos{Y: land().Ground(0, 0)}
	kinds := []world.Material{world.Air, world.Air, bricks, material("glass"), material("slab"), water}

	stopReading := keepReading(w, home)
	for range 150 {
		at := home.Add(world.Pos{X: r.Int64N(50) - 30, Y: r.Int64N(30) - 20, Z: r.Int64N(50) - 30})
		m := kinds[r.IntN(len(kinds))]
		side := 1 + r.Int64N(9)
		state := world.State(r.IntN(2))
		data := []byte("ab"[:r.IntN(3)])
		for _, each := range []*World{w, twin} {
			each.Batch(func() {
				for i := range side * side * side {
					p := at.Add(world.Pos{X: i % side, Y: i / side % side, Z: i / side / side})
					each.Set(p, m, state)
					touched[p.Key(0)] = true
				}
			})
			each.SetRecord("note", world.Pos{X: -side}, data)
		}
		s.fail(nil)
		if r.IntN(3) == 0 {
			s.fail(errors.New("full"))
		}
		if r.IntN(3) == 0 {
			w.Save()
		}
	}
	stopReading()

	compare := func(when string, got *World) {
		for k := range touched {
			for level := range lastEditedLevel + 1 {
				if coarse := ancestor(k, level); !sameChunk(got.Terrain().Chunk(coarse), twin.Terrain().Chunk(coarse)) {
					t.Fatalf("%s, %+v differs", when, coarse)
				}
			}
		}
		for k := range twin.terrain.affected {
			if got.Terrain().Survey(k) != world.Edited {
				t.Fatalf("%s, %+v is not known to be edited", when, k)
			}
		}
		for side := range int64(10) {
			if at := (world.Pos{X: -side}); !bytes.Equal(got.Record("note", at), twin.Record("note", at)) {
				t.Fatalf("%s, the record at %+v differs", when, at)
			}
		}
		if got.Hash() != twin.Hash() {
			t.Fatalf("%s, the hash differs", when)
		}
	}
	compare("in play", w)
	s.fail(nil)
	w.Save()
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	compare("once saved", w)
	compare("opened again", Open(land(), s))
	if held := len(w.terrain.unsaved) + len(w.terrain.affected) + len(w.records.unsaved); held != 0 {
		t.Errorf("%d things that are saved are still held", held)
	}
}

func TestASaveHoldsItsMomentAndNeverWaits(t *testing.T) {
	s := newStore()
	s.gate = make(chan struct{})
	w := Open(land(), s)
	p := world.Pos{Y: 5000}
	for i := range int64(3) {
		w.Set(p.Add(world.Pos{X: i}), bricks, 0)
		w.SetRecord("placed", world.Pos{}, []byte{byte(i + 1)})
		if i < 2 {
			w.Save()
		}
	}
	if busy, err := w.Saving(); !busy || err != nil {
		t.Errorf("busy %v, %v", busy, err)
	}
	close(s.gate)
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	blocks := len(s.chunks[p.Key(0)])
	record := s.records[RecordKey{Name: "placed"}]
	if blocks != 2 || record[0] != 2 || w.At(p.Add(world.Pos{X: 2})) != bricks {
		t.Errorf("%d blocks were saved with the record %v", blocks, record)
	}
}

func TestOnlyWhatIsNeededIsRead(t *testing.T) {
	s := newStore()
	w := Open(land(), s)
	for i := range int64(200) {
		w.Set(world.Pos{X: 1e6 + 40*i, Y: 5000}, bricks, 0)
	}
	w.Save()
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	s.reads = 0
	w = Open(land(), s)
	for i := range int64(200) {
		w.At(world.Pos{X: 40 * i, Y: 5000})
	}
	if s.reads > 2 {
		t.Errorf("untouched land cost %d reads", s.reads)
	}
	if w.At(world.Pos{X: 1e6, Y: 5000}) != bricks || s.reads > 2+terrain.Levels+1 {
		t.Errorf("one edited chunk cost %d reads", s.reads)
	}
}

func TestABlockPutBackIsNoEdit(t *testing.T) {
	w := New(land())
	p := world.Pos{Y: land().Ground(0, 0) - 3}
	was := w.At(p)
	w.Batch(func() {
		w.Set(p, bricks, 0)
		if w.At(p) != bricks || !w.Edited(p) {
			t.Error("a batch does not read its own block")
		}
	})
	w.Set(p, was, 0)
	if w.Edited(p) || len(w.slot(p.Key(0)).patch.voxels) != 0 {
		t.Error("it is still an edit")
	}
}
