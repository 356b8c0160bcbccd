// Package crash writes a report when the game dies.
//
// A dying process can do little, and nothing at all about a fault in a driver or on another
// goroutine. So a second process, the watcher, reads a pipe. The game sends its journal down that
// pipe as it plays, and the Go runtime its crash output. If the pipe closes with none, all was well.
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

// A message is a delimiter, its kind, its text and another delimiter. Anything else in the pipe is crash output.
const delimiter = 0

// These are the kinds of message.
const (
	// kindFact is a line for the head of the report.
	kindFact = 'f'
	// kindSecret is a name or a path that the report is to leave out.
	kindSecret = 's'
	// kindHideMessages says that a panic's message may hold anything that anybody has typed.
	kindHideMessages = 'm'
	// kindJournal is more of the journal's text.
	kindJournal = 'j'
	// kindTicks says how many ticks have begun.
	kindTicks = 't'
	// kindRecovered says that the game has caught its panic, and will tell the player what the watcher answers.
	kindRecovered = 'a'
)

// Watcher is the game's end of the pipe. Only one goroutine may use it.
type Watcher struct {
	// Journal is the path beside which the game is to copy the worlds that it opens.
	Journal string

	process *exec.Cmd
	pipe    io.WriteCloser
	answer  strings.Builder
	// message is reused, since every tick sends one.
	message []byte
	// messagesHidden is set once HideMessages has told the watcher.
	messagesHidden bool
}

// Watch starts a watcher that puts its report in a folder of reports. playerJournal is the path of the player's own recording, if any.
func Watch(reportsDir, playerJournal string) (*Watcher, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	scratchDir, err := os.MkdirTemp("", "voxelcade-")
	if err != nil {
		return nil, err
	}
	w := &Watcher{Journal: playerJournal}
	if playerJournal == "" {
		w.Journal = filepath.Join(scratchDir, journalFile)
	}
	w.process = exec.Command(self, Command, reportsDir, w.Journal, scratchDir)
	if err := w.start(); err != nil {
		os.Remove(scratchDir)
		return nil, err
	}
	return w, nil
}

func (w *Watcher) start() error {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	defer readEnd.Close()
	w.process.Stdin = readEnd
	w.process.Stdout = &w.answer
	w.process.Stderr = os.Stderr
	hideConsole(w.process)
	if err := w.process.Start(); err != nil {
		writeEnd.Close()
		return err
	}
	w.pipe = writeEnd
	if err := debug.SetCrashOutput(writeEnd, debug.CrashOptions{}); err != nil {
		return errors.Join(err, w.close())
	}
	return nil
}

// send ignores a watcher that has been killed, since the game can go on without one.
func (w *Watcher) send(kind byte, text []byte) {
	w.message = append(w.message[:0], delimiter, kind)
	for _, b := range text {
		if b != delimiter {
			w.message = append(w.message, b)
		}
	}
	w.message = append(w.message, delimiter)
	_, _ = w.pipe.Write(w.message)
}

// Describe adds a line to the head of the report.
func (w *Watcher) Describe(what, value string) { w.send(kindFact, []byte(what+": "+value+"\n")) }

// Hide keeps a name or a path out of the report, should a panic's message hold it.
func (w *Watcher) Hide(text string) { w.send(kindSecret, []byte(text)) }

// HideMessages keeps out of the report all of a panic's message that the Go runtime did not word itself.
// It is for a run that has handled texts which cannot be listed, such as other players' names and chat.
func (w *Watcher) HideMessages() {
	if !w.messagesHidden {
		w.messagesHidden = true
		w.send(kindHideMessages, nil)
	}
}

// Write adds to the journal.
func (w *Watcher) Write(text []byte) (int, error) {
	w.send(kindJournal, text)
	return len(text), nil
}

// markTicks says that the journal now holds the input of so many ticks.
func (w *Watcher) markTicks(ticks int64) {
	var digits [20]byte
	w.send(kindTicks, strconv.AppendInt(digits[:0], ticks, 10))
}

// Guard runs the game, and then lets the watcher go. A panic on this goroutine becomes a report, and an error that says where it is.
func (w *Watcher) Guard(run func() error) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			_ = w.close() // The game needed nothing of the watcher.
			return
		}
		w.send(kindRecovered, nil)
		fmt.Fprintf(w.pipe, "panic: %v\n\n%s", cause, debug.Stack())
		if closeErr := w.close(); closeErr != nil {
			panic(cause) // Nobody else will tell of it.
		}
		err = errors.New(w.answer.String())
	}()
	return run()
}

// close waits until the watcher has finished.
func (w *Watcher) close() error {
	return errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), w.pipe.Close(), w.process.Wait())
}
