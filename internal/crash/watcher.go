// Package crash writes a report when the game dies.
//
// A dying process can do little, and nothing at all about a fault in a driver or on another
// goroutine. So a second process, the watcher, reads a pipe. The game sends its journal down that
// pipe as it plays, and the Go runtime its last words. If the pipe closes with none, all was well.
package crash

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
)

// Command is the first argument of a process that is to call Serve. It is no part of the command line.
const Command = "--watch-for-crash"

// A message is a mark, one of these kinds, its text and another mark. Anything else in the pipe is last words.
const (
	mark = 0

	fact   = 'f' // a line for the head of the report
	secret = 's' // a name or a path that the report is to leave out
	lines  = 'j' // more of the journal
	played = 't' // how many ticks have begun
	alive  = 'a' // the game has caught its panic, and will tell the player what the watcher answers
)

// Watcher is the game's end of the pipe. Only one goroutine may use it.
type Watcher struct {
	// Journal is the path beside which the game is to copy the worlds that it opens.
	Journal string

	pipe    io.WriteCloser
	wait    func() error
	answer  strings.Builder
	message []byte
}

// Watch starts a watcher that puts its report in a folder of reports. Record is the path of the player's own journal, if any.
func Watch(reports, record string) (*Watcher, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "voxelcade-")
	if err != nil {
		return nil, err
	}
	w := &Watcher{Journal: record}
	if record == "" {
		w.Journal = filepath.Join(scratch, journalFile)
	}
	err = w.start(exec.Command(self, Command, reports, w.Journal, scratch))
	if err != nil {
		os.Remove(scratch)
		return nil, err
	}
	return w, nil
}

func (w *Watcher) start(cmd *exec.Cmd) error {
	out, in, err := os.Pipe()
	if err != nil {
		return err
	}
	defer out.Close()
	cmd.Stdin = out
	cmd.Stdout = &w.answer
	cmd.Stderr = os.Stderr
	hideConsole(cmd)
	if err := cmd.Start(); err != nil {
		in.Close()
		return err
	}
	w.pipe, w.wait = in, cmd.Wait
	if err := debug.SetCrashOutput(in, debug.CrashOptions{}); err != nil {
		return errors.Join(err, w.close())
	}
	return nil
}

func (w *Watcher) begin(kind byte) { w.message = append(w.message[:0], mark, kind) }

// send ignores a watcher that has been killed, since the game can go on without one.
func (w *Watcher) send() {
	w.message = append(w.message, mark)
	_, _ = w.pipe.Write(w.message)
}

func (w *Watcher) sendText(kind byte, text []byte) {
	w.begin(kind)
	for _, b := range text {
		if b != mark {
			w.message = append(w.message, b)
		}
	}
	w.send()
}

// Describe adds a line to the head of the report.
func (w *Watcher) Describe(what, value string) { w.sendText(fact, []byte(what+": "+value+"\n")) }

// Hide keeps a name or a path out of the report, should a panic's message hold it.
func (w *Watcher) Hide(text string) { w.sendText(secret, []byte(text)) }

// Write adds to the journal.
func (w *Watcher) Write(text []byte) (int, error) {
	w.sendText(lines, text)
	return len(text), nil
}

// Reach says that the journal now holds the input of so many ticks.
func (w *Watcher) Reach(ticks int64) {
	w.begin(played)
	w.message = strconv.AppendInt(w.message, ticks, 10)
	w.send()
}

// Guard runs the game, and then lets the watcher go. A panic on this goroutine becomes a report, and an error that says where it is.
func (w *Watcher) Guard(run func() error) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			_ = w.close() // the game needed nothing of it
			return
		}
		w.sendText(alive, nil)
		fmt.Fprintf(w.pipe, "panic: %v\n\n%s", cause, debug.Stack())
		if w.close() != nil {
			panic(cause) // nobody else will tell of it
		}
		err = errors.New(w.answer.String())
	}()
	return run()
}

// close waits until the watcher has finished.
func (w *Watcher) close() error {
	return errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), w.pipe.Close(), w.wait())
}
