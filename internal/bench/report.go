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

// result is one run of one benchmark.
type result struct {
	name    string
	ops     int
	each    time.Duration
	figures []figure
}

// Report prints results as they come, and can repeat them as a table or as JSON.
type Report struct {
	// Progress, if set, is a terminal on which to draw a bar.
	Progress io.Writer

	out     io.Writer
	count   int         // runs of each benchmark
	notes   [][2]string // keys and values that describe the machine
	printed int         // of the notes
	results []result
	bar     *progressbar.ProgressBar
}

// NewReport returns a report that runs each benchmark count times.
func NewReport(out io.Writer, count int) *Report {
	return &Report{out: out, count: count, notes: [][2]string{
		{"goos", runtime.GOOS}, {"goarch", runtime.GOARCH}, {"cpu", CPU()}, {"cores", strconv.Itoa(runtime.NumCPU())},
		{"path", mesh.Path()}, {"go", runtime.Version()},
	}}
}

func (r *Report) note(key, value string) { r.notes = append(r.notes, [2]string{key, value}) }

// Threads notes that the work is confined to so many threads.
func (r *Report) Threads(n int) { r.note("threads", strconv.Itoa(n)) }

// plan starts a progress bar that so many calls of advance will fill.
func (r *Report) plan(what string, steps int) {
	if r.Progress != nil {
		r.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(r.Progress), progressbar.OptionSetDescription(what),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
	}
}

// advance moves the bar on. Call it between the things that are timed.
func (r *Report) advance() {
	if r.bar != nil {
		_ = r.bar.Add(1) // a bar that cannot be drawn is no reason to stop
	}
}

// ClearProgress rubs the bar out, so that something else can be printed.
func (r *Report) ClearProgress() {
	if r.bar != nil {
		_ = r.bar.Clear()
	}
}

// add prints one run: ops operations that took elapsed in all.
func (r *Report) add(name string, ops int, elapsed time.Duration, figures ...figure) {
	each := elapsed / time.Duration(ops)
	r.results = append(r.results, result{name, ops, each, figures})
	r.ClearProgress()
	for ; r.printed < len(r.notes); r.printed++ {
		fmt.Fprintf(r.out, "%s: %s\n", r.notes[r.printed][0], r.notes[r.printed][1])
	}
	fmt.Fprintf(r.out, "Benchmark%s\t%d\t%d ns/op%s\n", name, ops, each, columns(figures))
}

func columns(figures []figure) (text string) {
	for _, f := range figures {
		text += "\t" + f.text() + " " + f.unit
	}
	return text
}

// Table prints the results again, lined up for a person: for each benchmark, the run of median time.
func (r *Report) Table(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table)
	runs, names := map[string][]result{}, []string{}
	for _, run := range r.results {
		runs[run.name] = append(runs[run.name], run)
		if len(runs[run.name]) == 1 {
			names = append(names, run.name)
		}
	}
	for _, name := range names {
		slices.SortFunc(runs[name], func(a, b result) int { return cmp.Compare(a.each, b.each) })
		median := runs[name][len(runs[name])/2]
		fmt.Fprintf(table, "%s\t%9.3f ms%s\n", name, ms(median.each), columns(median.figures))
	}
	return table.Flush()
}

// JSON prints the notes and every run as one object.
func (r *Report) JSON(out io.Writer) error {
	type run struct {
		Name    string             `json:"name"`
		Ops     int                `json:"ops"`
		Each    time.Duration      `json:"ns_per_op"`
		Figures map[string]float64 `json:"figures"`
	}
	all := struct {
		Machine map[string]string `json:"machine"`
		Runs    []run             `json:"runs"`
	}{map[string]string{}, []run{}}
	for _, note := range r.notes {
		all.Machine[note[0]] = note[1]
	}
	for _, res := range r.results {
		figures := map[string]float64{}
		for _, f := range res.figures {
			figures[f.unit] = f.value
		}
		all.Runs = append(all.Runs, run{res.name, res.ops, res.each, figures})
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(all)
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// p99 returns the least of the samples that 99% of them do not exceed.
func p99(samples []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(samples))
	return sorted[(99*len(sorted)+99)/100-1]
}
