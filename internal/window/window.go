// Package window opens the one window, with an OpenGL 4.1 core context, and
// turns what happens to it into input events. Call it from the main goroutine only.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/icon"
)

func init() { runtime.LockOSThread() } // GLFW and OpenGL belong to the main thread

// Options says what window to open.
type Options struct {
	Width, Height int
	Hidden        bool // it only carries a context
	// Exact keeps the size in pixels, even on a display that is scaled or too small.
	Exact bool
	// Debug asks for a debug context, in which a driver has more to say.
	Debug bool
}

// Window is an open window whose context is current.
type Window struct {
	glfw     *glfw.Window
	events   []input.Event
	pointer  pointer
	cursors  [3]*glfw.Cursor // by ui.Cursor, made when first wanted
	pads     pads
	windowed windowed
	vsync    bool
	polled   bool
	typing   bool
	dropped  []string

	timerStart       time.Time // when GLFW's timer read zero
	gone             error     // why the desktop can no longer be used
	saveAtSessionEnd func()
}

// Open opens the window. Its errors name the cure.
func Open(o Options) (*Window, error) {
	log.SetOutput(io.Discard) // GLFW logs platform errors; the messages below say more
	if again := preferDiscreteGPU(); again != nil {
		if w, err := open(o); err == nil {
			return w, nil
		}
		again()
	}
	return open(o)
}

func open(o Options) (*Window, error) {
	if !start() {
		if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
			return nil, errors.New("cannot reach the display; run Voxelcade from a desktop session")
		}
		cause := "DISPLAY is not set"
		if display := os.Getenv("DISPLAY"); display != "" {
			cause = fmt.Sprintf("nothing answers at DISPLAY=%s", display)
		}
		return nil, fmt.Errorf("there is no display (%s); run Voxelcade from a desktop, or put xvfb-run before the command", cause)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.OpenGLDebugContext, flag(o.Debug))
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.StencilBits, 8)
	glfw.WindowHint(glfw.Visible, flag(!o.Hidden))
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	glfw.WindowHint(glfw.ScaleToMonitor, flag(!o.Exact))
	glfw.WindowHint(glfw.CocoaRetinaFramebuffer, flag(!o.Exact))
	glfw.WindowHintString(glfw.X11ClassName, "Voxelcade") // the desktop entry's StartupWMClass
	glfw.WindowHintString(glfw.X11InstanceName, "voxelcade")
	made := create(o.Width, o.Height)
	if made == nil {
		defer glfw.Terminate()
		return nil, fmt.Errorf("Voxelcade needs OpenGL 4.1 and this driver offers %s; update or install the graphics driver", offered()) //nolint:staticcheck // a proper noun
	}
	if !o.Hidden {
		made.SetIcon([]image.Image{icon.Paint(16), icon.Paint(32), icon.Paint(64)})
	}
	made.MakeContextCurrent()
	w := &Window{glfw: made, timerStart: time.Now()}
	glfw.SetTime(0)
	w.pads.mappings = map[layout]*gamepad.Mapping{}
	w.listen()
	w.watchSession()
	w.allowInputMethod(false)
	if !o.Hidden && !o.Exact {
		w.fitWorkArea()
	}
	return w, nil
}

func flag(on bool) int {
	if on {
		return glfw.True
	}
	return glfw.False
}

// start reports whether GLFW came up. With no display Init returns nil, and the next call panics.
func start() (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	glfw.InitHint(glfw.JoystickHatButtons, glfw.False)
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	finishInit()
	return true
}

// create returns nil on any failure, some of which the binding panics over.
func create(width, height int) (w *glfw.Window) {
	defer func() { _ = recover() }()
	w, _ = glfw.CreateWindow(width, height, "Voxelcade", nil, nil)
	return w
}

// offered finds the best version that the driver has below 4.1.
func offered() string {
	for _, core := range []bool{true, false} {
		glfw.DefaultWindowHints()
		glfw.WindowHint(glfw.Visible, glfw.False)
		if core {
			glfw.WindowHint(glfw.ContextVersionMajor, 3)
			glfw.WindowHint(glfw.ContextVersionMinor, 2)
			glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
			glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
		}
		if w := create(1, 1); w != nil {
			return fmt.Sprintf("%d.%d", w.GetAttrib(glfw.ContextVersionMajor), w.GetAttrib(glfw.ContextVersionMinor))
		}
	}
	return "none"
}

// Close closes the window.
func (w *Window) Close() { glfw.Terminate() }

// Closing reports whether the player has asked to close it.
func (w *Window) Closing() bool { return w.glfw.ShouldClose() }

// StayOpen withdraws the request that Closing reports.
func (w *Window) StayOpen() { w.glfw.SetShouldClose(false) }

// Size returns the size that pointer positions are measured in.
func (w *Window) Size() (width, height int) { return w.glfw.GetSize() }

// Pixels returns the size of the picture, which is zero while the window is minimised.
func (w *Window) Pixels() (width, height int) {
	w.abandonIfGone()
	if w.glfw.GetAttrib(glfw.Iconified) == glfw.True {
		return 0, 0
	}
	return w.glfw.GetFramebufferSize()
}

// Swap shows what has been drawn.
func (w *Window) Swap() { w.glfw.SwapBuffers() }

// SetVSync says whether Swap waits for the display.
func (w *Window) SetVSync(on bool) {
	w.vsync = on
	glfw.SwapInterval(flag(on))
}

// Dropped returns the paths of the files that have been dropped on the window since the last call.
func (w *Window) Dropped() (paths []string) {
	paths, w.dropped = w.dropped, nil
	return paths
}

// Poll returns what has happened since the last call, valid until the next. If
// nothing has, it waits up to the given time.
func (w *Window) Poll(wait time.Duration) []input.Event {
	w.abandonIfGone()
	w.events = w.events[:0]
	if wait > 0 {
		glfw.WaitEventsTimeout(wait.Seconds())
	} else {
		glfw.PollEvents()
	}
	w.abandonIfGone()
	w.polled = true
	if w.pointer.freed {
		w.locate()
	}
	w.pollPads()
	w.tendFullScreen()
	return w.events
}
