package live

import (
	"bytes"
	"math/rand/v2"
	"runtime"
	"testing"

	"voxelcade/world"
)

func TestRecordsReadAsLastSetThroughPrefetchesSavesAndEvictions(t *testing.T) {
	const places, name = 12, "note"
	s := newStore()
	w := Open(land(), s)
	w.records.cache.generationBytes = 4 * cacheEntryBytes
	want := map[world.Pos][]byte{}
	random := rand.New(rand.NewPCG(1, 0))
	for step := range 20000 {
		at := world.Pos{X: random.Int64N(places)}
		data := []byte{byte(random.IntN(3))}
		switch random.IntN(8) {
		case 0:
			want[at] = data
			w.SetRecord(name, at, data)
		case 1:
			want[at] = data
			w.SetRecordLater(name, at, len(data), func() []byte { return data })
		case 2:
			want[at] = nil
			w.SetRecord(name, at, nil)
		case 3, 4:
			w.PrefetchRecord(name, at)
		case 5:
			w.Save()
			runtime.Gosched()
		default:
			if got := w.Record(name, at); !bytes.Equal(got, want[at]) {
				t.Fatalf("step %d read %v, not %v", step, got, want[at])
			}
		}
	}
	w.Save()
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	for at, data := range want {
		if got := s.Record(RecordKey{Name: name, At: at}); !bytes.Equal(got, data) {
			t.Errorf("the store has %v at %v, not %v", got, at, data)
		}
	}
}

func TestARecordSetForLaterIsEncodedOnlyByTheCommit(t *testing.T) {
	s := newStore()
	w := Open(land(), s)
	encodings := 0
	for range 3 {
		w.SetRecordLater("note", world.Pos{}, 1, func() []byte {
			encodings++
			return []byte("x")
		})
	}
	if encodings != 0 {
		t.Error("setting it encoded it")
	}
	w.Save()
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	if got := w.Record("note", world.Pos{}); string(got) != "x" || encodings != 1 {
		t.Errorf("it holds %q after %d encodings", got, encodings)
	}
}
