package window

// extern const char *_glfwDefaultMappings[];
// static const char *builtInMapping(int i) { return _glfwDefaultMappings[i]; }
import "C"

import (
	"os"
	"runtime"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/internal/gamepad"
)

// builtInCounts is the length on each system of GLFW's list of mappings, which has no end mark. A test compares it with GLFW's source.
var builtInCounts = map[string]int{"windows": 365, "darwin": 169, "linux": 395}

// mappings starts with GLFW's list. GLFW's own lookup is not used, since it knows a gamepad by one version of its firmware.
var mappings = sync.OnceValue(func() *gamepad.Database {
	lines := make([]string, builtInCounts[runtime.GOOS])
	for i := range lines {
		lines[i] = C.GoString(C.builtInMapping(C.int(i)))
	}
	return gamepad.NewDatabase(runtime.GOOS, lines)
})

// LoadMappings reads the gamepad mappings in a file, which need not exist, and those in SDL_GAMECONTROLLERCONFIG.
// Call it before the first Poll. It returns a complaint for whatever it had to skip.
func LoadMappings(path string) (complaints []error) {
	return mappings().Load(path, os.Getenv(gamepad.Variable))
}

// SaveMapping puts a mapping to use, and appends it to a file.
func (w *Window) SaveMapping(path string, m *gamepad.Mapping) error {
	clear(w.pads.mappings)
	return mappings().Save(path, m)
}

// Gamepad is a connected joystick.
type Gamepad struct {
	Name   string
	GUID   string // as gamecontrollerdb.txt writes it
	Mapped bool   // its buttons are known, so it plays
}

// Gamepads lists the connected joysticks. A window must be open.
func Gamepads() []Gamepad {
	var all []Gamepad
	for _, j := range readJoysticks() {
		all = append(all, Gamepad{Name: j.Name, GUID: j.GUID, Mapped: mappings().Find(j) != nil})
	}
	return all
}

func readJoysticks() []gamepad.Joystick {
	var all []gamepad.Joystick
	for id := glfw.Joystick1; id <= glfw.JoystickLast; id++ {
		if !id.Present() {
			continue
		}
		j := gamepad.Joystick{Name: id.GetName(), GUID: id.GetGUID(), Axes: id.GetAxes()}
		for _, action := range id.GetButtons() {
			j.Buttons = append(j.Buttons, action == glfw.Press)
		}
		for _, direction := range id.GetHats() {
			j.Hats = append(j.Hats, uint8(direction))
		}
		if id.Present() { // Any of those calls may have found it unplugged.
			all = append(all, j)
		}
	}
	return all
}
