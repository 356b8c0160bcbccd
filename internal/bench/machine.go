package bench

import (
	"os"
	"runtime"
	"strconv"
	"strings"
)

// procValue returns one field of a Linux /proc file, or "" elsewhere.
func procValue(path, key string) string {
	content, _ := os.ReadFile(path)
	for line := range strings.Lines(string(content)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// CPU returns the processor's name where the system tells it, and else its architecture.
func CPU() string {
	for _, name := range []string{procValue("/proc/cpuinfo", "model name"), os.Getenv("PROCESSOR_IDENTIFIER")} {
		if name != "" {
			return name
		}
	}
	return runtime.GOARCH
}

// peakMemory returns the most that the process has had resident, or elsewhere
// than Linux, what the Go runtime has taken from the system.
func peakMemory() float64 {
	if kB, err := strconv.ParseFloat(strings.TrimSuffix(procValue("/proc/self/status", "VmHWM"), " kB"), 64); err == nil {
		return kB * 1024
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys)
}
