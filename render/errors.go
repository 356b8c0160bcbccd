package render

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

var (
	errVideoMemory = errors.New("the graphics card has run out of memory; choose a lower --quality or a nearer graphics.horizon")
	errContextLost = errors.New("the graphics driver was reset and lost all that it held; start Voxelcade again")
)

// maxErrorFlags bounds one reading of the driver's errors. A lost context may report them for ever.
const maxErrorFlags = 16

// strayErrors is the OpenGL errors that leave the context sound: the call that raised one was merely ignored.
type strayErrors struct {
	codes []uint32  // each once, oldest first
	log   io.Writer // set once they are tolerated
	told  int       // how many of the codes are in the log
}

// fatalError returns what an error code means if nothing can be drawn after it, and otherwise nil.
func fatalError(code uint32) error {
	switch code {
	case gl.OUT_OF_MEMORY:
		return errVideoMemory
	case gl.CONTEXT_LOST:
		return errContextLost
	}
	return nil
}

// Tolerate makes Err pass over the OpenGL errors that do no harm, and mention each kind once in a log.
// Play needs that, because overlays and recorders raise errors of their own in the game's context.
func (r *Renderer) Tolerate(log io.Writer) { r.strays.log = log }

// Err returns the first thing that has gone wrong: a built-in shader that did not compile, video memory
// running out, a lost context, or any other OpenGL error unless those are tolerated. It can wait for the driver.
func (r *Renderer) Err() error {
	r.collectErrors()
	s := &r.strays
	if s.log != nil {
		for _, code := range s.codes[s.told:] {
			fmt.Fprintf(s.log, "voxelcade: the graphics driver reported OpenGL error 0x%04x, perhaps for an overlay, a recorder or a shader pack; play goes on\n", code)
		}
		s.told = len(s.codes)
		return r.err
	}
	if r.err == nil && len(s.codes) > 0 {
		return fmt.Errorf("the graphics driver reported OpenGL error 0x%04x; close any overlay or recorder, or try a lower --quality or a newer driver", s.codes[0])
	}
	return r.err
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
	if err := fatalError(code); err != nil {
		r.fail(err)
		return
	}
	// In play, blaming the pack would cover the game with a shader error for what an overlay did.
	if r.strays.log == nil && r.programs.excuse(code) {
		return
	}
	if !slices.Contains(r.strays.codes, code) {
		r.strays.codes = append(r.strays.codes, code)
	}
}

// fail stops all further drawing, unless err is nil.
func (r *Renderer) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}
