package app

import (
	"context"
	"errors"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
)

// sharedScene is a scene that other players wait for. It signals its ticks.
type sharedScene struct {
	games.Scene
	ticked chan struct{}
}

func (s sharedScene) Status() games.Status { return games.Status{Shared: true} }

func (s sharedScene) Tick(*input.State) {
	select {
	case s.ticked <- struct{}{}:
	default:
	}
}

func TestOnlyASharedGameTicksThroughAFreezeAndWhileTheWindowIsBlocked(t *testing.T) {
	l := startTicTacToe(t, Options{})
	l.tap("f4", "f6")
	before := l.session.Ticks
	l.step()
	l.whileBlocked(func() { time.Sleep(2 * reliefDelay) })
	if l.session.Ticks != before {
		t.Errorf("a frozen game that nobody shares ran %d ticks", l.session.Ticks-before)
	}

	shared := sharedScene{Scene: l.session.Scene, ticked: make(chan struct{})}
	l.session.Scene = shared
	l.step()
	if l.session.Ticks == before {
		t.Error("the freeze has stopped a shared game")
	}

	// The test's own clock is not the window's, by which the relief goes.
	l.clock = tickClock{}
	l.whileBlocked(func() {
		for range 3 {
			select {
			case <-shared.ticked:
			case <-time.After(time.Minute):
				t.Error("no tick ran while the window was blocked")
				return
			}
		}
	})
	if l.session.Camera == nil || l.relief.timer != nil {
		t.Error("the relief has not handed the session back")
	}
}

func TestASharedGameTicksWhileThePlayerIsAskedAboutUnsavedPlay(t *testing.T) {
	l := startTicTacToe(t, Options{})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	shared := sharedScene{Scene: l.session.Scene, ticked: make(chan struct{}, 1)}
	l.session.Scene = shared
	l.clock = tickClock{}
	go func() {
		select {
		case <-shared.ticked:
			cancel()
		case <-ctx.Done():
		}
	}()

	before := l.session.Ticks
	l.askBeforeLosing(ctx, []games.Unsaved{{What: "the world", Why: errors.New("the disk is full")}})
	if l.session.Ticks == before {
		t.Error("the dialog has stopped a shared game")
	}
}
