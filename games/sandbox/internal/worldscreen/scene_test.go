package worldscreen

import (
	"errors"
	"testing"

	"voxelcade/games"
	"voxelcade/world/store"
)

func TestTheCommandLineContinuesTheWorldThatItMeans(t *testing.T) {
	dir := t.TempDir()
	// Each run adds a block to the tower of the world that it opens.
	for i, test := range []struct {
		seed                           int64
		seedChosen, creative, readOnly bool
		name                           string
		at                             []float64
		want                           string
		wantMessage                    bool
	}{
		{seed: 5, want: `{"Seed":5,"Height":1}`},
		{seed: 6, want: `{"Seed":5,"Height":2}`},
		{seed: 6, creative: true, want: `{"Seed":6,"Height":1,"Fly":true}`},
		{seed: 5, want: `{"Seed":5,"Height":3}`},
		{seed: 8, at: []float64{0, 0}, want: `{"Seed":8,"Height":1}`},
		{seed: 7, seedChosen: true, want: `{"Seed":7,"Height":1}`},
		{seed: 5, name: "seed 7", creative: true, want: `{"Seed":7,"Height":2}`, wantMessage: true},
		{seed: 5, name: "Seed 7", readOnly: true, want: `{"Seed":7,"Height":3}`},
		{seed: 5, readOnly: true, want: `{"Seed":5,"Height":1}`},
		{seed: 5, want: `{"Seed":7,"Height":3}`},
	} {
		start := games.Start{Seed: test.seed, Creative: test.creative, At: test.at}
		start.Saves = games.Saves{Folder: dir, World: test.name, SeedChosen: test.seedChosen, Writable: !test.readOnly}
		r := newRun(t, start).do("b")
		r.want(test.want)
		r.end()
		if spoke := len(r.said) > 0; spoke != test.wantMessage {
			t.Errorf("run %d said %q", i, r.said)
		}
	}
	if worlds := listed(t, dir); len(worlds) != 4 || worlds[0].Thumbnail == nil {
		t.Errorf("%d worlds, the last with %d bytes of thumbnail", len(worlds), len(worlds[0].Thumbnail))
	}

	start := games.Start{Saves: games.Saves{Folder: dir, World: "none"}}
	if err := newRun(t, start).OpenError(); !errors.Is(err, store.ErrNoWorld) {
		t.Errorf("a world that is not there: %v", err)
	}
}
