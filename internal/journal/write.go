package journal

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"voxelcade/games/kit/input"
)

// Writer records a run. A write that fails is reported by the next Flush or End.
type Writer struct{ out *bufio.Writer }

// NewWriter starts a journal with its header.
func NewWriter(to io.Writer, s *Setup) *Writer {
	out := bufio.NewWriterSize(to, 1<<16)
	fmt.Fprintf(out, "%s %d\nscene %s\nseed %d\nsize %v\n", magic, version, s.Scene, s.Seed, s.Size)
	if s.At != nil {
		fmt.Fprintln(out, "at", format(",", s.At...))
	}
	if s.Look != nil {
		fmt.Fprintln(out, "look", format(",", s.Look...))
	}
	if s.Time != nil {
		fmt.Fprintln(out, "time", *s.Time)
	}
	if s.Creative {
		fmt.Fprintln(out, "creative")
	}
	if s.Saves.World != "" {
		fmt.Fprintln(out, "world", strconv.Quote(s.Saves.World))
	}
	for _, key := range slices.Sorted(maps.Keys(s.Choices)) {
		fmt.Fprintf(out, "set %s=%s\n", key, s.Choices[key])
	}
	for _, game := range slices.Sorted(maps.Keys(s.Scores)) {
		page, _ := json.Marshal(s.Scores[game]) // it was read as JSON, and this puts it on one line
		fmt.Fprintf(out, "scores %s %s\n", game, page)
	}
	return &Writer{out}
}

// Write records the events of one tick.
func (w *Writer) Write(tick int64, events []input.Event) {
	for _, e := range events {
		var rest string
		switch e.Kind {
		case input.Press, input.Release:
			rest = e.Key.String()
		case input.Focus:
			rest = format("", e.X)
		case input.Text:
			rest = strconv.Quote(e.Text)
		case input.Pad:
			rest = e.Axis.String() + " " + format("", e.X)
		default:
			rest = format(" ", e.X, e.Y)
			if e.Kind == input.Scroll && e.X == 0 {
				rest = format("", e.Y)
			}
		}
		fmt.Fprintln(w.out, tick, verbs[e.Kind], rest)
	}
}

// Note records something that a scene learnt from the disk. It is JSON on one line.
func (w *Writer) Note(answer json.RawMessage) { fmt.Fprintf(w.out, "disk %s\n", answer) }

// Flush writes out what is waiting. A journal that stops here still plays.
func (w *Writer) Flush() error { return w.out.Flush() }

// End finishes the journal after a number of ticks.
func (w *Writer) End(ticks int64) error {
	fmt.Fprintln(w.out, ticks, "end")
	return w.Flush()
}
