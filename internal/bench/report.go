// Package bench times the code that the game runs, and prints the results in Go's benchmark format.
package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"

	"voxelcade/world/mesh"
)

// Report runs benchmarks and prints their results as they come. It can repeat them as a table or as JSON.
type Report struct {
	// Progress, if set, is a terminal on which to draw a bar.
	Progress io.Writer

	out         io.Writer
	repetitions int
	results     []result
	ratios      []ratio
	bar         *progressbar.ProgressBar

	// Each note is printed once, before the first result that follows it.
	notes        []note
	notesPrinted int
}

// note is one fact about the machine or the settings.
type note struct{ key, value string }

// result is one run of one benchmark.
type result struct {
	name    string
	ops     int
	perOp   time.Duration
	metrics []metric
}

// metric is a measurement that goes with a result.
type metric struct {
	value float64
	unit  string
}

// NewReport returns a report that runs each benchmark some number of times.
func NewReport(out io.Writer, repetitions int) *Report {
	r := &Report{out: out, repetitions: repetitions}
	r.addNote("goos", runtime.GOOS)
	r.addNote("goarch", runtime.GOARCH)
	r.addNote("cpu", CPU())
	r.addNote("cores", strconv.Itoa(runtime.NumCPU()))
	r.addNote("path", mesh.Path())
	r.addNote("go", runtime.Version())
	return r
}

func (r *Report) addNote(key, value string) { r.notes = append(r.notes, note{key, value}) }

// Threads notes that the work is confined to so many threads.
func (r *Report) Threads(n int) { r.addNote("threads", strconv.Itoa(n)) }

// startProgress starts a bar that so many calls of advanceProgress will fill.
func (r *Report) startProgress(description string, steps int) {
	if r.Progress == nil {
		return
	}
	r.bar = progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(r.Progress),
		progressbar.OptionSetDescription(description),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true),
	)
}

// advanceProgress moves the bar on. Call it between the things that are timed.
func (r *Report) advanceProgress() {
	if r.bar != nil {
		// A bar that cannot be drawn is no reason to stop.
		_ = r.bar.Add(1)
	}
}

// ClearProgress rubs the bar out, so that something else can be printed.
func (r *Report) ClearProgress() {
	if r.bar != nil {
		_ = r.bar.Clear()
	}
}

// addResult records and prints one run, in which some operations took the elapsed time in all.
func (r *Report) addResult(name string, ops int, elapsed time.Duration, metrics ...metric) {
	perOp := elapsed / time.Duration(ops)
	r.results = append(r.results, result{name: name, ops: ops, perOp: perOp, metrics: metrics})
	r.ClearProgress()
	for _, n := range r.notes[r.notesPrinted:] {
		fmt.Fprintf(r.out, "%s: %s\n", n.key, n.value)
	}
	r.notesPrinted = len(r.notes)
	fmt.Fprintf(r.out, "Benchmark%s\t%d\t%d ns/op%s\n", name, ops, perOp, formatMetrics(metrics))
}

// formatMetrics returns a column for each metric, with a tab before it.
func formatMetrics(metrics []metric) string {
	text := ""
	for _, m := range metrics {
		decimals := 3
		if m.value >= 1000 || m.value == float64(int64(m.value)) {
			decimals = 0
		}
		text += fmt.Sprintf("\t%.*f %s", decimals, m.value, m.unit)
	}
	return text
}

// Table prints the results again, lined up for a person: for each benchmark, the run of median time.
func (r *Report) Table(out io.Writer) error {
	var names []string
	runsByName := map[string][]result{}
	for _, run := range r.results {
		if runsByName[run.name] == nil {
			names = append(names, run.name)
		}
		runsByName[run.name] = append(runsByName[run.name], run)
	}

	const padding = 3
	table := tabwriter.NewWriter(out, 0, 0, padding, ' ', 0)
	fmt.Fprintln(table)
	for _, name := range names {
		runs := runsByName[name]
		slices.SortFunc(runs, func(a, b result) int { return cmp.Compare(a.perOp, b.perOp) })
		median := runs[len(runs)/2]
		fmt.Fprintf(table, "%s\t%9.3f ms%s\n", name, milliseconds(median.perOp), formatMetrics(median.metrics))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return printRatios(out, r.ratios)
}

type jsonReport struct {
	Machine map[string]string `json:"machine"`
	Runs    []jsonRun         `json:"runs"`
	Ratios  []ratio           `json:"ratios,omitempty"`
}

type jsonRun struct {
	Name    string             `json:"name"`
	Ops     int                `json:"ops"`
	PerOp   time.Duration      `json:"ns_per_op"`
	Metrics map[string]float64 `json:"figures"`
}

// JSON prints the notes, every run and any ratios as one object.
func (r *Report) JSON(out io.Writer) error {
	report := jsonReport{Machine: map[string]string{}, Runs: []jsonRun{}, Ratios: r.ratios}
	for _, n := range r.notes {
		report.Machine[n.key] = n.value
	}
	for _, run := range r.results {
		metrics := map[string]float64{}
		for _, m := range run.metrics {
			metrics[m.unit] = m.value
		}
		report.Runs = append(report.Runs, jsonRun{Name: run.name, Ops: run.ops, PerOp: run.perOp, Metrics: metrics})
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

// threadsSuffix returns the part of a benchmark's name that gives its threads, which is empty for one.
func threadsSuffix(threads int) string {
	if threads == 1 {
		return ""
	}
	return fmt.Sprintf("/threads=%d", threads)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// percentile returns the least of the samples that a percentage of them do not exceed.
func percentile[T cmp.Ordered](samples []T, percent int) T {
	sorted := slices.Sorted(slices.Values(samples))
	return sorted[percentOf(len(sorted), percent)-1]
}

// percentOf returns a percentage of a count, rounded up.
func percentOf(count, percent int) int { return (percent*count + 99) / 100 }
