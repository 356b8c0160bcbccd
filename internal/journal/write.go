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
	"voxelcade/world/weather"
)

const writeBufferBytes = 64 << 10

// Writer records a run. A write that fails is reported by the next Flush or End.
type Writer struct{ out *bufio.Writer }

// NewWriter starts a journal with its header.
func NewWriter(to io.Writer, setup *Setup) *Writer {
	out := bufio.NewWriterSize(to, writeBufferBytes)
	fmt.Fprintln(out, magic, version)
	fmt.Fprintln(out, "scene", setup.Scene)
	fmt.Fprintln(out, "seed", setup.Seed)
	fmt.Fprintln(out, "terrain", setup.Terrain.Version())
	fmt.Fprintln(out, "size", setup.Size)
	if setup.At != nil {
		fmt.Fprintln(out, "at", formatList(setup.At))
	}
	if setup.Look != nil {
		fmt.Fprintln(out, "look", formatList(setup.Look))
	}
	if setup.Time != nil {
		fmt.Fprintln(out, "time", *setup.Time)
	}
	if setup.Weather != weather.Natural {
		fmt.Fprintln(out, "weather", setup.Weather)
	}
	if setup.Creative {
		fmt.Fprintln(out, "creative")
	}
	if setup.Hosts {
		fmt.Fprintln(out, "host")
	}
	if setup.Joins {
		fmt.Fprintln(out, "join")
	}
	if setup.Saves.World != "" {
		fmt.Fprintln(out, "world", strconv.Quote(setup.Saves.World))
	}
	for _, key := range slices.Sorted(maps.Keys(setup.Choices)) {
		assignment := key + "=" + setup.Choices[key]
		if withoutComment(assignment) != assignment {
			assignment = strconv.Quote(assignment)
		}
		fmt.Fprintln(out, "set", assignment)
	}
	for _, game := range slices.Sorted(maps.Keys(setup.Scores)) {
		// This only puts the page on one line. It cannot fail, since the page was read as JSON.
		page, _ := json.Marshal(setup.Scores[game])
		fmt.Fprintf(out, "scores %s %s\n", game, page)
	}
	return &Writer{out}
}

// Write records the events of one tick.
func (w *Writer) Write(tick int64, events []input.Event) {
	for _, event := range events {
		fmt.Fprintln(w.out, tick, verbs[event.Kind], formatArguments(event))
	}
}

// Note records something that a scene learnt from the disk. It is JSON on one line.
func (w *Writer) Note(answer json.RawMessage) { fmt.Fprintf(w.out, "disk %s\n", answer) }

// NoteNet records something that the network said in a tick. It is JSON on one line.
func (w *Writer) NoteNet(tick int64, news json.RawMessage) {
	fmt.Fprintf(w.out, "%d net %s\n", tick, news)
}

// Flush writes out what is waiting. A journal that stops here still plays.
func (w *Writer) Flush() error { return w.out.Flush() }

// End finishes the journal after a number of ticks.
func (w *Writer) End(ticks int64) error {
	fmt.Fprintln(w.out, ticks, "end")
	return w.Flush()
}
