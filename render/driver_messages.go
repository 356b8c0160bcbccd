package render

import (
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Message is one piece of a driver's debug output.
type Message struct {
	// ID is the same for messages that differ only in their details.
	ID             uint32
	Kind, Severity string
	Text           string
}

var messageKinds = map[uint32]string{
	gl.DEBUG_TYPE_ERROR:               "error",
	gl.DEBUG_TYPE_DEPRECATED_BEHAVIOR: "deprecated",
	gl.DEBUG_TYPE_UNDEFINED_BEHAVIOR:  "undefined",
	gl.DEBUG_TYPE_PORTABILITY:         "portability",
	gl.DEBUG_TYPE_PERFORMANCE:         "performance",
	gl.DEBUG_TYPE_OTHER:               "other",
}

var severities = map[uint32]string{
	gl.DEBUG_SEVERITY_HIGH:         "high",
	gl.DEBUG_SEVERITY_MEDIUM:       "medium",
	gl.DEBUG_SEVERITY_LOW:          "low",
	gl.DEBUG_SEVERITY_NOTIFICATION: "note",
}

// HasDebugOutput reports whether the driver can say what it dislikes. Apple's cannot.
func (i Info) HasDebugOutput() bool { return i.uses(debugExtension) }

// Listen has the driver's debug output go to a function, from within the call that causes it. That
// slows the driver, and nil ends it. A driver may have nothing to say outside a debug context.
func (r *Renderer) Listen(hear func(Message)) {
	if !r.info.HasDebugOutput() {
		return
	}
	if hear == nil {
		gl.Disable(gl.DEBUG_OUTPUT)
		gl.Disable(gl.DEBUG_OUTPUT_SYNCHRONOUS)
		return
	}
	gl.DebugMessageCallback(func(_, kind, id, severity uint32, _ int32, text string, _ unsafe.Pointer) {
		// The other kinds only echo the names of our passes.
		if name, known := messageKinds[kind]; known {
			hear(Message{ID: id, Kind: name, Severity: severities[severity], Text: strings.TrimSpace(text)})
		}
	}, nil)
	gl.DebugMessageControl(gl.DONT_CARE, gl.DONT_CARE, gl.DONT_CARE, 0, nil, true)
	gl.Enable(gl.DEBUG_OUTPUT_SYNCHRONOUS)
	gl.Enable(gl.DEBUG_OUTPUT)
}
