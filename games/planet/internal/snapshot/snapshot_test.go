package snapshot

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

type padded struct {
	small uint8
	large float64
}

type node struct {
	next     *node
	rootPart *int
	sheet    *[64]byte `state:"copy-on-write"`
	shared   bool      `state:"unhashed"`
}

func (n *node) MarkShared() { n.shared = true }

type sample struct {
	name    string
	count   int
	table   map[string]int `state:"shared"`
	working []int          `state:"scratch"`
	cache   int            `state:"unhashed"`
	nodes   []*node
	rows    [2][]padded
	bulk    []float32
}

func newSample() *sample {
	s := &sample{name: "one", count: 3, table: map[string]int{"a": 1}, cache: 5, bulk: make([]float32, 50_000, 60_000)}
	first := &node{rootPart: &s.count, sheet: &[64]byte{7}}
	first.next = &node{next: first}
	s.nodes = []*node{first, first.next, nil}
	s.rows[1] = []padded{{1, 2}, {3, 4}}
	return s
}

func TestACloneIsEqualAndApartAndKeepsItsLinks(t *testing.T) {
	original := newSample()
	original.working = []int{1}
	clone := Clone(original)
	original.working = nil
	if !reflect.DeepEqual(original, clone) || Hash(original) != Hash(clone) || cap(clone.bulk) != cap(original.bulk) {
		t.Fatalf("the clone is %+v", clone.nodes)
	}
	first := clone.nodes[0]
	if first == original.nodes[0] || first.next != clone.nodes[1] || first.next.next != first || first.rootPart != &clone.count {
		t.Error("the pointers lead to the wrong places")
	}
	if first.sheet != original.nodes[0].sheet || !first.shared || !original.nodes[0].shared {
		t.Error("the copy-on-write data is not shared")
	}
}

func TestTheHashFollowsEveryFieldThatCounts(t *testing.T) {
	for name, c := range map[string]struct {
		edit    func(*sample)
		changes bool
	}{
		"string":        {func(s *sample) { s.name = "two" }, true},
		"padded":        {func(s *sample) { s.rows[1][1].small++ }, true},
		"bulk":          {func(s *sample) { s.bulk[49_999] = 1 }, true},
		"link":          {func(s *sample) { s.nodes[2] = s.nodes[0] }, true},
		"copy-on-write": {func(s *sample) { s.nodes[0].sheet[63] = 1 }, true},
		"shared":        {func(s *sample) { s.table = nil }, false},
		"scratch":       {func(s *sample) { s.working = []int{1} }, false},
		"unhashed":      {func(s *sample) { s.cache++ }, false},
	} {
		edited := newSample()
		c.edit(edited)
		if changed := Hash(edited) != Hash(newSample()); changed != c.changes {
			t.Errorf("%s: the hash changed is %v", name, changed)
		}
	}
}

func TestAStoreKeepsOnlyWhatChangedAndUsesItsPagesAgain(t *testing.T) {
	var store Store[sample]
	value := newSample()
	first := store.Take(value)
	oneSnapshot := store.Bytes()
	value.bulk[20_000] = 1
	second := store.Take(value)
	if added := store.Bytes() - oneSnapshot; added > 3*pageSize {
		t.Errorf("one number cost %d bytes", added)
	}
	if first.Restore().bulk[20_000] != 0 {
		t.Error("the first snapshot has changed")
	}
	store.Release(first)
	for round := range 20 {
		for i := range value.bulk {
			value.bulk[i] = float32(round + i)
		}
		store.Release(store.Take(value))
	}
	if store.Bytes() > 2*oneSnapshot || second.Restore().bulk[20_000] != 1 {
		t.Errorf("the store has grown from %d to %d bytes, or has overwritten a snapshot", oneSnapshot, store.Bytes())
	}
}

func TestAFieldThatCannotBeSavedIsNamed(t *testing.T) {
	type withMap struct{ lookup map[int]int }
	defer func() {
		if complaint := fmt.Sprint(recover()); !strings.Contains(complaint, "withMap.lookup is a map") {
			t.Errorf("the complaint is %q", complaint)
		}
	}()
	Hash(&withMap{lookup: map[int]int{}})
}
