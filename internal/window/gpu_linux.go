package window

import (
	"os"
	"path/filepath"
	"strings"
)

// preferDiscreteGPU asks a laptop with two GPUs for the faster one, unless the
// player has chosen. It returns a function that withdraws the request, or nil if it made none.
func preferDiscreteGPU() (withdraw func()) {
	wishes := offloadWishes("/", os.Getenv)
	for name, value := range wishes {
		os.Setenv(name, value)
	}
	if len(wishes) == 0 {
		return nil
	}
	return func() {
		for name := range wishes {
			os.Unsetenv(name)
		}
	}
}

// offloadWishes returns the environment that selects the discrete GPU of the system under root.
func offloadWishes(root string, getenv func(string) string) map[string]string {
	for _, name := range []string{"DRI_PRIME", "__NV_PRIME_RENDER_OFFLOAD", "__GLX_VENDOR_LIBRARY_NAME", "LIBGL_ALWAYS_SOFTWARE"} {
		if getenv(name) != "" {
			return nil
		}
	}
	// The patterns are well formed, so Glob cannot fail.
	gpus, _ := filepath.Glob(filepath.Join(root, "sys/class/drm/renderD*"))
	panels, _ := filepath.Glob(filepath.Join(root, "sys/class/drm/card*-eDP-*/status"))
	laptop := false
	for _, panel := range panels {
		status, _ := os.ReadFile(panel)
		laptop = laptop || strings.TrimSpace(string(status)) == "connected"
	}
	if len(gpus) < 2 || !laptop { // on a desktop, the second GPU is usually the slower
		return nil
	}
	if _, err := os.Stat(filepath.Join(root, "proc/driver/nvidia/version")); err == nil {
		return map[string]string{"__NV_PRIME_RENDER_OFFLOAD": "1", "__GLX_VENDOR_LIBRARY_NAME": "nvidia"}
	}
	return map[string]string{"DRI_PRIME": "1"}
}
