package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/world"
)

func TestAChunkIsAwakeForAsLongAsAnyAnchorCoversIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anywhere := func() [3]float64 {
		return [3]float64{random.NormFloat64() * 150, random.NormFloat64() * 60, random.NormFloat64() * 150}
	}
	awake := NewAwake()
	watcher := awake.Watch()
	watched := map[world.Key]bool{}
	var anchors []*Anchor
	for range 60 {
		switch choice := random.IntN(4); {
		case len(anchors) == 0 || choice == 0:
			anchors = append(anchors, awake.Add(anywhere()))
		case choice == 1:
			awake.Remove(anchors[0])
			anchors = anchors[1:]
		default:
			awake.Move(anchors[random.IntN(len(anchors))], anywhere())
		}
		if random.IntN(3) == 0 {
			// The watcher must catch up with several changes at once.
			continue
		}
		change, _ := watcher.TakeChange()
		for _, chunk := range change.Slept {
			delete(watched, chunk)
		}
		for _, chunk := range change.Covered {
			watched[chunk] = true
		}
		for range 200 {
			chunk := blockAt(anywhere()).Key(0)
			for level := range wakefulnessLevels {
				want := slices.ContainsFunc(anchors, func(a *Anchor) bool { return a.Covers(chunk, level) })
				if awake.Has(chunk, level) != want || level == BodiesAwake && watched[chunk] != want {
					t.Fatalf("that %v is awake to degree %d should be %t", chunk, level, want)
				}
			}
		}
	}
	for _, anchor := range anchors {
		awake.Remove(anchor)
	}
	if left := len(awake.counts[BlocksAwake]) + len(awake.counts[BodiesAwake]); left > 0 {
		t.Errorf("%d chunks are awake with nobody there", left)
	}
}

func TestSteppingToAndFroOverABorderWakesNothing(t *testing.T) {
	awake := NewAwake()
	anchor := awake.Add([3]float64{31, 0, 0})
	watcher := awake.Watch()
	watcher.TakeChange()
	for _, x := range []float64{33, 30, 37, 31} {
		awake.Move(anchor, [3]float64{x, 0, 0})
	}
	if _, changed := watcher.TakeChange(); changed {
		t.Error("the set changed")
	}
	awake.Move(anchor, [3]float64{39, 0, 0})
	if !awake.Has(world.Key{X: 1 + Radius}, BodiesAwake) || awake.Has(world.Key{X: -Radius}, BlocksAwake) {
		t.Error("the set did not follow a long step")
	}
}

func TestWaterFlowsAboutEveryAnchorAndNowhereElse(t *testing.T) {
	y := newYard(nil)
	const apart = 10_000
	y.awake.Add(pointAt(at(apart, 0, 0)))
	for _, x := range []int64{0, apart / 2, apart} {
		y.fill(at(x-2, -1, -2), at(x+2, -1, 2), bricks)
		y.Set(at(x, 0, 0), water, 0)
	}
	y.run(2 * waterTicks)
	for x, want := range map[int64]world.Material{0: water, apart / 2: world.Air, apart: water} {
		if got := y.At(at(x+1, 0, 0)); got != want {
			t.Errorf("beside the spring at %d there is material %d, want %d", x, got, want)
		}
	}
}

func TestWhatAStepWillWakeIsAnnouncedBeforehandInAParty(t *testing.T) {
	awake := NewAwake()
	watcher := awake.Watch()
	anchor := awake.Add([3]float64{31, 0, 0})
	awake.Move(anchor, [3]float64{-1, 0, 0})
	if upcoming := watcher.TakeUpcoming(); len(upcoming) > 0 {
		t.Errorf("%d chunks were announced to somebody who plays alone", len(upcoming))
	}
	awake.Add([3]float64{5000, 0, 0})
	watcher.TakeUpcoming()
	watcher.TakeChange()

	awake.Move(anchor, [3]float64{33, 0, 0})
	upcoming := watcher.TakeUpcoming()
	awake.Move(anchor, [3]float64{39, 0, 0})
	change, _ := watcher.TakeChange()
	woken := slices.DeleteFunc(change.Covered, func(chunk world.Key) bool { return chunk.X <= Radius })
	if len(woken) == 0 || !slices.Equal(upcoming, woken) {
		t.Errorf("%v was announced, and %v woke", upcoming, woken)
	}
}
