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
	"voxelcade/games/kit/ui"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/icon"
)

// GLFW and OpenGL belong to the main thread.
func init() { runtime.LockOSThread() }

// Options says what window to open.
type Options struct {
	Width, Height int
	// Hidden is for a window that only carries a context.
	Hidden bool
	// Exact keeps the size in pixels, even on a display that is scaled or too small.
	Exact bool
	// Debug asks for a debug context, in which a driver has more to say.
	Debug bool
}

// Window is an open window whose context is current.
type Window struct {
	glfw *glfw.Window
	// events is reused by each poll.
	events       []input.Event
	droppedPaths []string
	hasPolled    bool

	pointer pointer
	// cursors holds those that have been wanted so far.
	cursors  map[ui.Cursor]*glfw.Cursor
	pads     padInput
	windowed windowedPlace
	vsync    bool
	// typing is set while a text field has the keyboard, and typingCode if that is one for a code.
	typing, typingCode bool
	// awaitingText has characters reported even while the pointer is captured.
	awaitingText bool

	// timerStart is when GLFW's timer read zero.
	timerStart time.Time
	// desktopErr says why the desktop can no longer be used, and is nil while it can.
	desktopErr       error
	saveAtSessionEnd func()
}

// Open opens the window. Its errors name the cure.
func Open(options Options) (*Window, error) {
	// The binding logs GLFW's platform errors, and the messages here say more.
	log.SetOutput(io.Discard)
	if withdraw := preferDiscreteGPU(); withdraw != nil {
		if w, err := open(options); err == nil {
			return w, nil
		}
		withdraw()
	}
	return open(options)
}

func open(options Options) (*Window, error) {
	if started := startGLFW(); !started {
		return nil, noDisplayError()
	}
	setHints(options)
	created := createWindow(options.Width, options.Height)
	if created == nil {
		defer glfw.Terminate()
		const tooOld = "Voxelcade needs OpenGL 4.1 and this driver offers %s; update or install the graphics driver"
		return nil, fmt.Errorf(tooOld, bestOfferedVersion()) //nolint:staticcheck // The capital is that of a name.
	}
	if !options.Hidden {
		created.SetIcon([]image.Image{icon.Paint(16), icon.Paint(32), icon.Paint(64)})
	}
	created.MakeContextCurrent()
	w := &Window{glfw: created, cursors: map[ui.Cursor]*glfw.Cursor{}, timerStart: time.Now()}
	glfw.SetTime(0)
	w.pads.mappings = map[joystickLayout]*gamepad.Mapping{}
	w.installCallbacks()
	w.watchSession()
	w.allowInputMethod(false)
	if !options.Hidden && !options.Exact {
		w.fitWorkArea()
	}
	return w, nil
}

func noDisplayError() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return errors.New("cannot reach the display; run Voxelcade from a desktop session")
	}
	cause := "DISPLAY is not set"
	if display := os.Getenv("DISPLAY"); display != "" {
		cause = "nothing answers at DISPLAY=" + display
	}
	return fmt.Errorf("there is no display (%s); run Voxelcade from a desktop, or put xvfb-run before the command", cause)
}

func setHints(options Options) {
	requestCoreProfile(4, 1)
	glfw.WindowHint(glfw.OpenGLDebugContext, glfwBool(options.Debug))
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.StencilBits, 8)
	glfw.WindowHint(glfw.Visible, glfwBool(!options.Hidden))
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	glfw.WindowHint(glfw.ScaleToMonitor, glfwBool(!options.Exact))
	glfw.WindowHint(glfw.CocoaRetinaFramebuffer, glfwBool(!options.Exact))
	// The class must be the StartupWMClass of the desktop entry.
	glfw.WindowHintString(glfw.X11ClassName, "Voxelcade")
	glfw.WindowHintString(glfw.X11InstanceName, "voxelcade")
}

func requestCoreProfile(major, minor int) {
	glfw.WindowHint(glfw.ContextVersionMajor, major)
	glfw.WindowHint(glfw.ContextVersionMinor, minor)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
}

// glfwBool converts to the type in which GLFW takes a boolean hint or attribute.
func glfwBool(on bool) int {
	if on {
		return glfw.True
	}
	return glfw.False
}

// startGLFW reports whether GLFW came up. With no display Init returns nil, and the next call panics.
func startGLFW() (started bool) {
	defer func() { _ = recover() }()
	glfw.InitHint(glfw.JoystickHatButtons, glfw.False)
	if err := glfw.Init(); err != nil {
		return false
	}
	glfw.DefaultWindowHints()
	finishInit()
	return true
}

// createWindow returns nil on any failure, some of which the binding panics over.
func createWindow(width, height int) (created *glfw.Window) {
	defer func() { _ = recover() }()
	created, _ = glfw.CreateWindow(width, height, "Voxelcade", nil, nil)
	return created
}

// bestOfferedVersion finds what a driver without OpenGL 4.1 has. It tries the oldest core profile, and then any context at all.
func bestOfferedVersion() string {
	for _, core := range []bool{true, false} {
		glfw.DefaultWindowHints()
		glfw.WindowHint(glfw.Visible, glfw.False)
		if core {
			requestCoreProfile(3, 2)
		}
		if probe := createWindow(1, 1); probe != nil {
			return fmt.Sprintf("%d.%d", probe.GetAttrib(glfw.ContextVersionMajor), probe.GetAttrib(glfw.ContextVersionMinor))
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
	if on {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}
