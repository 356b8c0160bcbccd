package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
)

// smallSetup opens a scene in a small window, with a small world.
func smallSetup(scene string, choices settings.Choices) journal.Setup {
	return journal.Setup{Scene: scene, Seed: 3, Size: journal.Size{W: 160, H: 100}, Choices: cheap.With(choices)}
}

// playing is the loop of play, turned by a test.
type playing struct {
	*loop
	t    *testing.T
	time time.Time
}

// startPlaying opens a window on a display of its own, until the test ends.
func startPlaying(t *testing.T, setup journal.Setup, o Options) *playing {
	o.Folders = FoldersIn(xvfb.Start(t))
	o.Mute = true
	o.Log = t.Output()
	l, err := openLoop(&setup, o)
	if err != nil {
		t.Fatal(err)
	}
	l.begin()
	t.Cleanup(func() {
		l.bench.Close()
		if err := l.end(); err != nil {
			t.Error(err)
		}
		l.Close()
	})
	p := &playing{loop: l, t: t, time: time.Now()}
	p.show()
	return p
}

// show runs a few ticks, and draws a frame of the scene.
func (p *playing) show() {
	p.t.Helper()
	p.time = p.time.Add(50 * time.Millisecond)
	if _, err := p.turn(p.time); err != nil {
		p.t.Fatal(err)
	}
}

func (p *playing) tap(keys ...string) {
	p.t.Helper()
	for _, name := range keys {
		key := input.Named(name)
		p.route([]input.Event{{Kind: input.Press, Key: key}, {Kind: input.Release, Key: key}})
		p.show()
	}
}
