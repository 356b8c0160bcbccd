package render

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

var (
	errVideoMemory = errors.New("the graphics card has run out of memory; choose a lower --quality or a nearer graphics.horizon")
	errContextLost = errors.New("the graphics driver was reset and lost all that it held; start Voxelcade again")
)

// maxErrorFlags bounds one reading of the driver's errors. A lost context may report them for ever.
const maxErrorFlags = 16

// harmlessErrors is the OpenGL errors that leave the context sound: the call that raised one was merely ignored.
type harmlessErrors struct {
	// codes has each once, oldest first.
	codes []uint32
	// log is set once they are tolerated.
	log         io.Writer
	loggedCount int
}

func (h *harmlessErrors) logNew() {
	for _, code := range h.codes[h.loggedCount:] {
		fmt.Fprintf(h.log, "voxelcade: %s, perhaps for an overlay, a recorder or a shader pack; play goes on\n", describeError(code))
	}
	h.loggedCount = len(h.codes)
}

func describeError(code uint32) string {
	return fmt.Sprintf("the graphics driver reported OpenGL error 0x%04x", code)
}

// Tolerate makes Err pass over the OpenGL errors that do no harm, and mention each kind once in a log.
// Play needs that, because overlays and recorders raise errors of their own in the game's context.
func (r *Renderer) Tolerate(log io.Writer) { r.harmless.log = log }

// PollErr is Err for play, which calls it often. Asking a driver for its errors waits for the driver's own thread,
// so it asks only when memory may have run out because something has been made, and otherwise once in a long while.
func (r *Renderer) PollErr() error {
	const longWhile = 30 * time.Second
	if objectsMade.Load() == r.lastCheck.objectsMade && time.Since(r.lastCheck.at) < longWhile {
		return r.device.err
	}
	r.lastCheck = errorCheck{objectsMade: objectsMade.Load(), at: time.Now()}
	return r.Err()
}

// errorCheck is how things stood when PollErr last asked the driver.
type errorCheck struct {
	objectsMade uint64
	at          time.Time
}

// Err returns the first thing that has gone wrong: a built-in shader that did not compile, video memory
// running out, a lost context, or any other OpenGL error unless those are tolerated. It can wait for the driver.
func (r *Renderer) Err() error {
	r.collectErrors()
	if r.harmless.log != nil {
		r.harmless.logNew()
		return r.device.err
	}
	if r.device.err == nil && len(r.harmless.codes) > 0 {
		const cure = "close any overlay or recorder, or try a lower --quality or a newer driver"
		return fmt.Errorf("%s; %s", describeError(r.harmless.codes[0]), cure)
	}
	return r.device.err
}

// collectErrors reads all of the driver's error flags, so that a harmless one cannot hide one that is fatal.
func (r *Renderer) collectErrors() {
	for range maxErrorFlags {
		code := gl.GetError()
		if code == gl.NO_ERROR {
			return
		}
		r.noteError(code)
	}
}

func (r *Renderer) noteError(code uint32) {
	// In play, blaming the pack would cover the game with a shader error for what an overlay did.
	mayBlamePack := r.harmless.log == nil
	switch {
	case code == gl.OUT_OF_MEMORY:
		r.device.fail(errVideoMemory)
	case code == gl.CONTEXT_LOST:
		r.device.fail(errContextLost)
	case mayBlamePack && r.device.programs.hasCustomPack():
		r.device.programs.blamePack(code)
	case !slices.Contains(r.harmless.codes, code):
		r.harmless.codes = append(r.harmless.codes, code)
	}
}
