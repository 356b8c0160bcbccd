package bench

import (
	"cmp"
	"os"
	"runtime"
	"strconv"
	"strings"
)

// procField returns one field of a file in Linux's /proc, or "" on other systems.
func procField(path, key string) string {
	content, _ := os.ReadFile(path)
	for line := range strings.Lines(string(content)) {
		name, value, _ := strings.Cut(line, ":")
		if strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// CPU returns the processor's name where the system tells it, and else its architecture.
func CPU() string {
	onLinux := procField("/proc/cpuinfo", "model name")
	onWindows := os.Getenv("PROCESSOR_IDENTIFIER")
	return cmp.Or(onLinux, onWindows, runtime.GOARCH)
}

// peakMemoryBytes returns the most that the process has had resident.
// Away from Linux, it returns what the Go runtime has taken from the system.
func peakMemoryBytes() float64 {
	highWaterMark := strings.TrimSuffix(procField("/proc/self/status", "VmHWM"), " kB")
	if kibibytes, err := strconv.ParseFloat(highWaterMark, 64); err == nil {
		return kibibytes * 1024
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys)
}
