package doctor

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"voxelcade/games/kit/text"
	"voxelcade/internal/files"
	"voxelcade/internal/machine"
	"voxelcade/render"
	"voxelcade/render/pipeline"
)

const reportHeading = "Voxelcade's report on this machine\n"

// maxMessages is the most kinds of debug message that a report quotes.
const maxMessages = 200

// report writes findings to a file and to the terminal as they come, so that a driver that crashes leaves all before it.
type report struct {
	file          *os.File
	terminal      io.Writer
	firstWriteErr error

	findings []*finding
	// quoted holds the driver's messages so far. Unless one is an error, its text is left out.
	quoted  map[render.Message]bool
	midLine bool
}

func newReport(path string, terminal io.Writer) (*report, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, files.WriteError(path, err)
	}
	r := &report{file: file, terminal: terminal, quoted: map[render.Message]bool{}}
	r.writeFileOnly(reportHeading + "It holds no names, paths, settings or saved games, and nothing has been sent anywhere.\n\n")
	return r, nil
}

func (r *report) close() error {
	if r.midLine {
		r.print("\n")
	}
	if err := r.file.Close(); r.firstWriteErr == nil {
		r.firstWriteErr = err
	}
	return files.WriteError(r.file.Name(), r.firstWriteErr)
}

func (r *report) writeFileOnly(words string) {
	visible := text.VisibleWriter{To: r.file}
	if _, err := io.WriteString(&visible, withoutPaths(words)); r.firstWriteErr == nil {
		r.firstWriteErr = err
	}
}

// print writes to the file and to the terminal.
func (r *report) print(format string, args ...any) {
	words := fmt.Sprintf(format, args...)
	r.writeFileOnly(words)
	fmt.Fprint(r.terminal, words)
	r.midLine = !strings.HasSuffix(words, "\n")
}

// withoutPaths takes the folders that may have the player's name out of what a driver or a device has said.
func withoutPaths(words string) string {
	if home, err := os.UserHomeDir(); err == nil && len(home) > 1 {
		words = strings.ReplaceAll(words, home, "~")
	}
	return words
}

func (r *report) printFacts(facts ...machine.Fact) {
	for _, f := range facts {
		fmt.Fprintln(r.terminal, f)
		f.Private = ""
		r.writeFileOnly(f.String() + "\n")
	}
}

const (
	nameColumn   = "%-18s"
	resultColumn = "%-7s%7s%7s%10s%12s%8s%10s%12s\n"
)

func (r *report) startPictures() {
	r.print("\n"+nameColumn+resultColumn, "picture", "result", "unlike", "drift", "frame ms", "slowest ms", "frames", "quads", "shaders ms")
}

// startPicture names what is about to be drawn. If the report ends there, that is what the driver died of.
func (r *report) startPicture(s shot) { r.print(nameColumn, s) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }

func (r *report) endPicture(f *finding) {
	r.findings = append(r.findings, f)
	result := "right"
	if len(f.faults) > 0 {
		result = "WRONG"
	}
	warmUp := "-"
	if f.scale.warmsUp {
		warmUp = fmt.Sprint(f.warmUp.Milliseconds())
	}
	r.print(resultColumn, result, fmt.Sprintf("%.1f%%", 100*f.unlike), fmt.Sprintf("%.1f", f.drift),
		milliseconds(f.frame), milliseconds(f.slowest), fmt.Sprint(f.frames), fmt.Sprint(f.quads), warmUp)
	for _, fault := range f.faults {
		r.print("    %s\n", fault)
	}
	for _, m := range f.messages {
		r.quote(m)
	}
}

// quote records a message of the driver, unless one like it has been. Only errors go to the terminal too.
func (r *report) quote(m render.Message) {
	key := m
	if m.Kind != "error" {
		key.Text = ""
	}
	if r.quoted[key] || len(r.quoted) >= maxMessages {
		return
	}
	r.quoted[key] = true
	line := fmt.Sprintf("    the driver says (%s, %s): %s\n", m.Kind, m.Severity, strings.ReplaceAll(m.Text, "\n", "\n        "))
	if m.Kind == "error" {
		r.print("%s", line)
	} else {
		r.writeFileOnly(line)
	}
}

// conclude adds the times of the passes and the verdict, and returns how many pictures are wrong.
func (r *report) conclude() (wrong int) {
	r.writePassTable("CPU ms", func(f *finding) render.Times { return f.cpu })
	r.writePassTable("GPU ms", func(f *finding) render.Times { return f.gpu })
	for _, f := range r.findings {
		if len(f.faults) > 0 {
			wrong++
		}
	}
	r.print("\nPictures: %d right, %d wrong.\n", len(r.findings)-wrong, wrong)
	return wrong
}

func (r *report) writePassTable(heading string, times func(*finding) render.Times) {
	const minColumnCharacters = 7
	var table strings.Builder
	row := func(name string, cell func(pipeline.Phase) string) {
		fmt.Fprintf(&table, nameColumn, name)
		for p := range pipeline.Phases {
			fmt.Fprintf(&table, " %*s", max(len(p.String()), minColumnCharacters), cell(p))
		}
		table.WriteByte('\n')
	}
	row(heading, pipeline.Phase.String)
	for _, f := range r.findings {
		row(f.String(), func(p pipeline.Phase) string { return milliseconds(times(f)[p]) })
	}
	r.writeFileOnly("\n" + table.String())
}
