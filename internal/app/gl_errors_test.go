package app

import (
	"context"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/tictactoe"
	"voxelcade/internal/xvfb"
	"voxelcade/render/draw"
)

// overlaid is a scene with something else at work in its context, as an overlay or a recorder is.
type overlaid struct {
	games.Scene
	meddle func()
}

func (o overlaid) Draw(f *draw.Frame, m games.Moment) {
	o.meddle()
	o.Scene.Draw(f, m)
}

func withOverlay(meddle func()) *games.Game {
	game := *tictactoe.Game
	game.Open = func(start games.Start) games.Scene { return overlaid{tictactoe.Game.Open(start), meddle} }
	return &game
}

// raiseInvalidEnum does what an overlay written for old OpenGL does in a core context.
func raiseInvalidEnum() { gl.Enable(gl.TEXTURE_2D) }

func TestAnOpenGLErrorIsMentionedOnceAndPlayGoesOn(t *testing.T) {
	const framesAfter = 5
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var log strings.Builder
	setup := smallSetup("", settings.Choices{settings.ShadersKey: "crt"})
	frames := 0
	game := withOverlay(func() {
		raiseInvalidEnum()
		if strings.Contains(log.String(), "OpenGL error") {
			frames++
		}
		if frames == framesAfter {
			stop()
		}
	})
	l, err := openLoop(&setup, Options{First: game, Folders: FoldersIn(xvfb.Start(t)), Mute: true, Log: &log})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	if err := l.run(ctx); err != nil {
		t.Errorf("play ended with: %v", err)
	}
	if strings.Count(log.String(), "OpenGL error 0x0500") != 1 || len(l.Problems()) > 0 {
		t.Errorf("the pack has the problems %v, and the log is:\n%s", l.Problems(), &log)
	}
	raiseInvalidEnum()
	if _, err := l.Picture(&l.frame, side, side); err != nil || l.Stats().Draws == 0 {
		t.Errorf("a screenshot took %d draws: %v", l.Stats().Draws, err)
	}
	if err := l.end(); err != nil {
		t.Error(err)
	}
}

func TestRunningOutOfVideoMemoryEndsPlay(t *testing.T) {
	game := withOverlay(func() {
		var buffer uint32
		gl.GenBuffers(1, &buffer)
		gl.BindBuffer(gl.COPY_READ_BUFFER, buffer)
		gl.BufferData(gl.COPY_READ_BUFFER, 1<<50, nil, gl.STATIC_DRAW) // Mesa refuses this before it allocates anything.
		gl.DeleteBuffers(1, &buffer)
	})
	err := Play(t.Context(), smallSetup("", nil), Options{First: game, Folders: FoldersIn(xvfb.Start(t)), Mute: true, Log: t.Output()})
	if err == nil || !strings.Contains(err.Error(), "run out of memory") {
		t.Errorf("play ended with: %v", err)
	}
}

func TestAnOpenGLErrorFailsAShotAndABenchmark(t *testing.T) {
	o := Options{First: withOverlay(raiseInvalidEnum), Folders: FoldersIn(xvfb.Start(t)), Log: t.Output()}
	setup := smallSetup("", nil)
	shotErr := Shot(&setup, 0, t.TempDir()+"/shot.png", o)
	_, benchErr := Demo(&setup, 1, o, func() {})
	for _, err := range []error{shotErr, benchErr} {
		if err == nil || !strings.Contains(err.Error(), "OpenGL error 0x0500") {
			t.Errorf("it ended with: %v", err)
		}
	}
}
