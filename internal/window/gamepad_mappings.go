package window

/*
extern const char *_glfwDefaultMappings[];
static const char *builtInMapping(int i) { return _glfwDefaultMappings[i]; }
*/
import "C"

import (
	"os"
	"runtime"
	"sync"

	"voxelcade/internal/gamepad"
)

// builtInCounts is the length on each system of GLFW's list of mappings, which has no end mark. A test compares it with GLFW's source.
var builtInCounts = map[string]int{"windows": 365, "darwin": 169, "linux": 395}

// mappingDatabase starts with GLFW's list. GLFW's own lookup is not used, since it knows a gamepad by one version of its firmware.
var mappingDatabase = sync.OnceValue(func() *gamepad.Database {
	lines := make([]string, builtInCounts[runtime.GOOS])
	for i := range lines {
		lines[i] = C.GoString(C.builtInMapping(C.int(i)))
	}
	return gamepad.NewDatabase(runtime.GOOS, lines)
})

// LoadMappings reads the gamepad mappings in a file, which need not exist, and those in SDL_GAMECONTROLLERCONFIG.
// Call it before the first Poll. It returns a complaint for whatever it had to skip.
func LoadMappings(path string) (complaints []error) {
	return mappingDatabase().Load(path, os.Getenv(gamepad.Variable))
}

// SaveMapping puts a mapping to use, and appends it to a file.
func (w *Window) SaveMapping(path string, mapping *gamepad.Mapping) error {
	clear(w.pads.mappings)
	return mappingDatabase().Save(path, mapping)
}
