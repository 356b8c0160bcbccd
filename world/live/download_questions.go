package live

import (
	"cmp"
	"maps"
	"slices"

	"voxelcade/world"
)

const (
	// MaxOpenQuestions is how many chunks a replica has asked for at most, without an answer yet.
	MaxOpenQuestions = 128
	// A coarse chunk that keeps changing is asked for again after restRounds, and one more for each voxelsPerRestRound in it.
	restRounds         = 20
	voxelsPerRestRound = 50
)

// questions is which chunks a download has asked for. Its time passes in rounds, which are calls of nextQuestions.
type questions struct {
	round int64
	open  map[world.Key]bool
	// restsUntil holds the round from which a coarse chunk may be asked for again.
	restsUntil map[world.Key]int64
}

func newQuestions() questions {
	return questions{open: map[world.Key]bool{}, restsUntil: map[world.Key]int64{}}
}

func (q *questions) answered(k world.Key, voxels int) {
	if q.open[k] && k.Level > 0 {
		q.restsUntil[k] = q.round + restRounds + int64(voxels/voxelsPerRestRound)
	}
	delete(q.open, k)
}

// nextQuestions returns the chunks to ask for now: those that the rules need, and then what readers want, the nearest first.
func (d *download) nextQuestions(needed []world.Key) (asked []world.Key) {
	d.mu.Lock()
	defer d.mu.Unlock()
	q := &d.questions
	q.round++
	maps.DeleteFunc(q.restsUntil, func(_ world.Key, round int64) bool { return round <= q.round })

	candidates := slices.DeleteFunc(slices.Clone(needed), d.isCurrent)
	candidates = append(candidates, d.wantedByReaders()...)
	for _, k := range candidates {
		if len(q.open) < MaxOpenQuestions && !q.open[k] {
			q.open[k] = true
			asked = append(asked, k)
		}
	}
	return asked
}

// wantedByReaders returns the next chunk to ask about for each that readers want, and forgets those that have come.
func (d *download) wantedByReaders() []world.Key {
	next := map[world.Key]bool{}
	for k := range d.wanted {
		chunk := d.chunks[k]
		switch {
		case d.isCurrent(k) || !d.isKept(k):
			delete(d.wanted, k)
		case chunk == nil:
			coarse, _ := d.coarsestUnknown(k)
			next[coarse] = true
		case d.questions.restsUntil[k] == 0 && !d.isHidden(k):
			next[k] = true
		}
	}
	// Distance is in a chunk's own widths, so what looks largest comes first.
	apparentDistance := func(k world.Key) float64 { return float64(d.distance(k)) / float64(k.Span()) }
	return slices.SortedFunc(maps.Keys(next), func(a, b world.Key) int {
		return cmp.Or(cmp.Compare(apparentDistance(a), apparentDistance(b)), cmp.Compare(a.Level, b.Level))
	})
}

// isHidden reports whether a chunk is so near that finer ones are drawn in its place at any setting.
func (d *download) isHidden(k world.Key) bool { return k.Level > 0 && d.distance(k) < k.Span()/4 }
