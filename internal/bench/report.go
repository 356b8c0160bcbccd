// Package bench times the code that the game runs, and prints the results in Go's benchmark format.
package bench

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"voxelcade/world/mesh"
)

// figure is one measurement and its unit.
type figure struct {
	value float64
	unit  string
}

func (f figure) text() string {
	if f.value >= 1000 || f.value == float64(int64(f.value)) {
		return strconv.FormatFloat(f.value, 'f', 0, 64)
	}
	return strconv.FormatFloat(f.value, 'f', 3, 64)
}

// Report prints results as they come, and can repeat them as a table.
type Report struct {
	out   io.Writer
	count int    // runs of each benchmark
	notes string // they describe the machine, and come out before the next result
	rows  []string
}

// NewReport returns a report that runs each benchmark count times.
func NewReport(out io.Writer, count int) *Report {
	return &Report{out: out, count: count, notes: fmt.Sprintf("goos: %s\ngoarch: %s\ncpu: %s\ncores: %d\npath: %s\ngo: %s\n",
		runtime.GOOS, runtime.GOARCH, CPU(), runtime.NumCPU(), mesh.Path(), runtime.Version())}
}

func (r *Report) note(key, value string) { r.notes += key + ": " + value + "\n" }

// add prints one run: ops operations that took elapsed in all.
func (r *Report) add(name string, ops int, elapsed time.Duration, figures ...figure) {
	each := elapsed / time.Duration(ops)
	line, row := fmt.Sprintf("Benchmark%s\t%d\t%d ns/op", name, ops, each), fmt.Sprintf("%s\t%.3f ms", name, ms(each))
	for _, f := range figures {
		line, row = line+"\t"+f.text()+" "+f.unit, row+"\t"+f.text()+" "+f.unit
	}
	fmt.Fprintln(r.out, r.notes+line)
	r.notes, r.rows = "", append(r.rows, row)
}

// Table prints the results again, lined up for a person.
func (r *Report) Table() error {
	table := tabwriter.NewWriter(r.out, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table)
	for _, row := range r.rows {
		fmt.Fprintln(table, row+"\t")
	}
	return table.Flush()
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// p99 returns the least of the samples that 99% of them do not exceed.
func p99(samples []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(samples))
	return sorted[(99*len(sorted)+99)/100-1]
}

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
