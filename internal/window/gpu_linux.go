package window

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// preferDiscreteGPU asks a machine with several GPUs for the fastest, unless the
// player has chosen. It returns a function that withdraws the request, or nil if it made none.
func preferDiscreteGPU() (withdraw func()) {
	variables := offloadEnvironment("/sys", os.Getenv)
	if len(variables) == 0 {
		return nil
	}
	for name, value := range variables {
		os.Setenv(name, value)
	}
	return func() {
		for name := range variables {
			os.Unsetenv(name)
		}
	}
}

// gpuClass ranks kinds of GPU, slowest first.
type gpuClass int

const (
	// doubtful is a virtual GPU, one that we do not know, or one under nouveau, which runs most cards at their idle clock.
	doubtful gpuClass = iota
	integrated
	discrete
)

// gpu is what sysfs says about a device that can draw.
type gpu struct {
	// pciAddress is written as in 0000:03:00.0.
	pciAddress string
	driver     string
	class      gpuClass
	// memoryBytes is 0 if the driver does not say.
	memoryBytes int64
	// primary marks the one that the machine booted on, which programs get by default.
	primary bool
}

// offloadEnvironment returns the environment that selects the fastest GPU, or nil if the default one will do.
func offloadEnvironment(sysfs string, getenv func(string) string) map[string]string {
	for _, name := range []string{"DRI_PRIME", "__NV_PRIME_RENDER_OFFLOAD", "__GLX_VENDOR_LIBRARY_NAME", "LIBGL_ALWAYS_SOFTWARE"} {
		if getenv(name) != "" {
			return nil
		}
	}
	gpus := listGPUs(sysfs)
	if len(gpus) < 2 {
		return nil
	}
	// Between two discrete cards, the one that the player has plugged the monitor into is right.
	if slices.ContainsFunc(gpus, func(g gpu) bool { return g.primary && g.class == discrete }) {
		return nil
	}
	best := slices.MaxFunc(gpus, func(a, b gpu) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.memoryBytes, b.memoryBytes))
	})
	if best.class != discrete {
		return nil
	}
	if best.driver == "nvidia" {
		return map[string]string{"__NV_PRIME_RENDER_OFFLOAD": "1", "__GLX_VENDOR_LIBRARY_NAME": "nvidia"}
	}
	// DRI_PRIME=1 would mean any GPU but the default one.
	return map[string]string{"DRI_PRIME": "pci-" + strings.NewReplacer(":", "_", ".", "_").Replace(best.pciAddress)}
}

func listGPUs(sysfs string) []gpu {
	var gpus []gpu
	devices, _ := filepath.Glob(filepath.Join(sysfs, "class/drm/renderD*/device")) // The pattern is well formed.
	for _, device := range devices {
		g := gpu{primary: readAttribute(device, "boot_vga") == "1"}
		for line := range strings.Lines(readAttribute(device, "uevent")) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			switch name {
			case "DRIVER":
				g.driver = value
			case "PCI_SLOT_NAME":
				g.pciAddress = value
			}
		}
		g.memoryBytes, _ = strconv.ParseInt(readAttribute(device, "mem_info_vram_total"), 10, 64) // Only amdgpu has it.
		g.class = classify(g, device)
		gpus = append(gpus, g)
	}
	return gpus
}

// intelIntegratedAddress is where every Intel processor has its own GPU.
const intelIntegratedAddress = "0000:00:02.0"

func classify(g gpu, device string) gpuClass {
	switch g.driver {
	case "nvidia":
		return discrete
	case "i915", "xe":
		if g.pciAddress == intelIntegratedAddress {
			return integrated
		}
		return discrete
	case "amdgpu":
		// Only a GPU inside the processor measures the north bridge's voltage.
		northBridge, _ := filepath.Glob(filepath.Join(device, "hwmon/hwmon*/in1_input"))
		if len(northBridge) > 0 {
			return integrated
		}
		return discrete
	}
	return doubtful
}

// readAttribute returns a file of sysfs, or "" if there is none.
func readAttribute(folder, name string) string {
	content, _ := os.ReadFile(filepath.Join(folder, name))
	return strings.TrimSpace(string(content))
}
