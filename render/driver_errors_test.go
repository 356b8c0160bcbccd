package render

import (
	"errors"
	"io"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
)

func TestOnlyLostMemoryOrALostContextIsFatalInPlay(t *testing.T) {
	for code, want := range map[uint32]error{
		gl.INVALID_ENUM: nil, gl.INVALID_VALUE: nil, gl.INVALID_OPERATION: nil, gl.INVALID_FRAMEBUFFER_OPERATION: nil,
		gl.STACK_OVERFLOW: nil, gl.STACK_UNDERFLOW: nil,
		gl.OUT_OF_MEMORY: errVideoMemory, gl.CONTEXT_LOST: errContextLost,
	} {
		var r Renderer
		r.Tolerate(io.Discard)
		r.noteError(gl.INVALID_ENUM)
		r.noteError(code)
		if !errors.Is(r.device.err, want) {
			t.Errorf("0x%04x gives %v, want %v", code, r.device.err, want)
		}
	}
}
