// Package mesa lets a test draw with another driver than Mesa's usual software one, and still needs no GPU.
package mesa

import (
	"strings"
	"testing"
)

// Driver is a way of setting up Mesa.
type Driver struct {
	Name        string
	environment map[string]string
	// It names itself with these words in GL_RENDERER and GL_VERSION.
	renderer, version string
	// Lacks lists the extensions that it must not offer.
	Lacks []string
}

// optionalExtensions lists the extensions that the renderer uses where it finds them, under all their names.
var optionalExtensions = []string{"GL_KHR_debug", "GL_EXT_texture_filter_anisotropic", "GL_ARB_texture_filter_anisotropic"}

var (
	// Zink draws through Vulkan, so it has another shader compiler and other rules for synchronisation.
	Zink = Driver{
		Name: "zink",
		environment: map[string]string{
			"GALLIUM_DRIVER": "zink",
			// Without these two it draws, but every window on Xvfb stays black.
			"MESA_LOADER_DRIVER_OVERRIDE": "zink",
			"LIBGL_KOPPER_DRI2":           "1",
		},
		renderer: "zink",
	}

	// Minimal has OpenGL 4.1 and none of the extensions that the renderer can use, which is less than a Mac has.
	Minimal = Driver{
		Name: "minimal",
		environment: map[string]string{
			"MESA_GL_VERSION_OVERRIDE":   "4.1",
			"MESA_GLSL_VERSION_OVERRIDE": "410",
			"MESA_EXTENSION_OVERRIDE":    "-" + strings.Join(optionalExtensions, " -"),
		},
		renderer: "llvmpipe",
		version:  "4.1 (Core Profile)",
		Lacks:    optionalExtensions,
	}

	// Others lists both.
	Others = []Driver{Zink, Minimal}
)

// Choose has the programs that a test starts use the driver. Mesa reads its variables once, so the test's own process cannot.
func (d Driver) Choose(t *testing.T) {
	t.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir()) // Vulkan's device selection wants one.
	for name, value := range d.environment {
		t.Setenv(name, value)
	}
}

// Expect fails the test unless a context's names are the driver's. Mesa falls back on another one without a word.
func (d Driver) Expect(t *testing.T, renderer, version string) {
	t.Helper()
	if !strings.HasPrefix(renderer, d.renderer) || !strings.Contains(version, d.version) {
		t.Fatalf("asked for the driver %s, and got %s, OpenGL %s; make test installs what it needs", d.Name, renderer, version)
	}
}
