package crash

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"voxelcade/internal/journal"
)

const (
	// maxJournalBytes is about half a day of looking around. A journal is cut there, and still plays.
	maxJournalBytes     = 64 << 20
	maxCrashOutputBytes = 4 << 20
)

// Serve is the watcher process. It takes the arguments that follow Command. If the game
// lives, the news of a report goes to it as an answer. Otherwise that news is the error.
func Serve(args []string, pipe io.Reader, answer io.Writer) error {
	if len(args) != 3 {
		return errors.New(Command + " is for the game's own use")
	}
	reportsDir := args[0]
	journalPath := args[1]
	scratchDir := args[2]
	// A terminal sends these to the watcher as well as to the game.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
	defer removeScratchDir(scratchDir)

	run := readRun(pipe, maxJournalBytes)
	if len(run.crashOutput) == 0 {
		return nil
	}
	dir, err := run.writeReport(reportsDir, journalPath)
	if err != nil {
		dir, err = run.writeReport(os.TempDir(), journalPath)
	}
	if err != nil {
		return fmt.Errorf("the game has crashed, and its report cannot be written: %w\n%s", err, run.crashOutput)
	}
	_ = os.WriteFile(filepath.Join(reportsDir, unseenFile), []byte(dir), 0o644) // The news below may be enough.
	news := "the game has crashed. Your last save is kept, and the report is in " + dir
	if !run.recovered {
		return errors.New(news)
	}
	_, err = io.WriteString(answer, news)
	return err
}

// removeScratchDir removes only the copies of worlds, and then the folder if nothing else is in it.
func removeScratchDir(dir string) {
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has nothing to remove.
	for _, entry := range entries {
		suffix, besideJournal := strings.CutPrefix(entry.Name(), journalFile+".")
		if besideJournal && strings.Contains(suffix, ".db") {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	os.Remove(dir)
}

// watchedRun is what came down the pipe.
type watchedRun struct {
	facts       []byte
	secrets     []string
	crashOutput []byte
	// recovered says that the game has caught its panic.
	recovered bool
	// hideMessages says that only the runtime's own words may be reported.
	hideMessages bool

	journal []byte
	// The first wholeTickBytes of the journal hold the input of so many ticks.
	ticks          int64
	wholeTickBytes int
	journalCut     bool
}

// readRun reads until the pipe closes.
func readRun(pipe io.Reader, journalLimitBytes int) (run watchedRun) {
	in := bufio.NewReader(pipe)
	for {
		next, err := in.Peek(1)
		if err != nil || next[0] != delimiter {
			run.crashOutput, _ = io.ReadAll(io.LimitReader(in, maxCrashOutputBytes))
			return run
		}
		_, _ = in.Discard(1) // A byte that has been peeked at is there to discard.
		message, err := in.ReadBytes(delimiter)
		if err != nil || len(message) < 2 {
			// The game was killed as it wrote.
			return run
		}
		kind := message[0]
		text := message[1 : len(message)-1]
		switch kind {
		case kindFact:
			run.facts = append(run.facts, text...)
		case kindSecret:
			run.secrets = append(run.secrets, string(text))
		case kindHideMessages:
			run.hideMessages = true
		case kindRecovered:
			run.recovered = true
		case kindJournal, kindTicks:
			run.extendJournal(kind, text, journalLimitBytes)
		}
	}
}

func (r *watchedRun) extendJournal(kind byte, text []byte, limitBytes int) {
	if r.journalCut || len(r.journal)+len(text) > limitBytes || r.ticks >= journal.MaxTick {
		r.journal = r.journal[:r.wholeTickBytes]
		r.journalCut = true
		return
	}
	if kind == kindJournal {
		r.journal = append(r.journal, text...)
		return
	}
	r.ticks, _ = strconv.ParseInt(string(text), 10, 64)
	r.wholeTickBytes = len(r.journal)
}
