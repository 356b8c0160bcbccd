package app

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/games/kit/settings"
)

// raiseInvalidEnum does what an overlay written for old OpenGL does in a core context.
func raiseInvalidEnum() { gl.Enable(gl.TEXTURE_2D) }

func TestAnOpenGLErrorIsMentionedOnceAndPlayGoesOn(t *testing.T) {
	const framesAfterMention = 5
	ctx, stop := stoppable(t)
	var log strings.Builder
	frames := 0
	game := gameWithDrawHook(func() {
		raiseInvalidEnum()
		if strings.Contains(log.String(), "OpenGL error") {
			frames++
		}
		if frames == framesAfterMention {
			stop()
		}
	})
	l := openTestLoop(t, smallSetup("", settings.Choices{settings.ShadersKey: "crt"}), Options{First: game, Log: &log})
	if err := l.run(ctx); err != nil {
		t.Errorf("play ended with: %v", err)
	}
	if strings.Count(log.String(), "OpenGL error 0x0500") != 1 || len(l.display.Problems()) > 0 {
		t.Errorf("the pack has the problems %v, and the log is:\n%s", l.display.Problems(), &log)
	}

	raiseInvalidEnum()
	_, err := l.display.Picture(&l.frame, pictureSide, pictureSide)
	if draws := l.display.Stats().Draws; err != nil || draws == 0 {
		t.Errorf("a screenshot took %d draws: %v", draws, err)
	}
}

func TestRunningOutOfVideoMemoryEndsPlay(t *testing.T) {
	game := gameWithDrawHook(func() {
		var buffer uint32
		gl.GenBuffers(1, &buffer)
		gl.BindBuffer(gl.COPY_READ_BUFFER, buffer)
		gl.BufferData(gl.COPY_READ_BUFFER, 1<<50, nil, gl.STATIC_DRAW) // Mesa refuses this before it allocates anything.
		gl.DeleteBuffers(1, &buffer)
	})
	err := Play(t.Context(), smallSetup("", nil), playOptions(t, Options{First: game}))
	if err == nil || !strings.Contains(err.Error(), "run out of memory") {
		t.Errorf("play ended with: %v", err)
	}
}

func TestAnOpenGLErrorFailsAShotAndABenchmark(t *testing.T) {
	options := playOptions(t, Options{First: gameWithDrawHook(raiseInvalidEnum)})
	setup := smallSetup("", nil)
	shotErr := Shot(&setup, 0, 0, filepath.Join(t.TempDir(), "shot.png"), options)
	_, benchErr := Demo(&setup, 1, options, func() {})
	for _, err := range []error{shotErr, benchErr} {
		if err == nil || !strings.Contains(err.Error(), "OpenGL error 0x0500") {
			t.Errorf("it ended with: %v", err)
		}
	}
}
