package crash

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"voxelcade/games"
	"voxelcade/internal/journal"
)

const (
	reportFile, journalFile = "report.txt", games.ReportJournal
	// unseenFile, among the reports, names one that the player may not have been told of.
	unseenFile = "unseen"

	// maxJournal is about half a day of looking around. A journal is cut there, and still plays.
	maxJournal = 64 << 20
	maxWords   = 4 << 20
)

// evidence is what came down the pipe.
type evidence struct {
	facts, journal, words []byte
	secrets               []string
	ticks                 int64
	whole                 int // how much of the journal those ticks cover
	cut, alive            bool
}

func listen(pipe io.Reader, room int) (e evidence) {
	in := bufio.NewReader(pipe)
	for {
		if next, err := in.Peek(1); err != nil || next[0] != mark {
			e.words, _ = io.ReadAll(io.LimitReader(in, maxWords))
			return e
		}
		_, _ = in.Discard(1) // it was peeked at
		message, err := in.ReadBytes(mark)
		if err != nil || len(message) < 2 {
			return e // the game was killed as it wrote
		}
		switch kind, text := message[0], message[1:len(message)-1]; {
		case kind == fact:
			e.facts = append(e.facts, text...)
		case kind == secret:
			e.secrets = append(e.secrets, string(text))
		case kind == alive:
			e.alive = true
		case e.cut || len(e.journal)+len(text) > room || e.ticks >= journal.MaxTick:
			e.journal = e.journal[:e.whole]
			e.cut = true
		case kind == lines:
			e.journal = append(e.journal, text...)
		case kind == played:
			e.ticks, _ = strconv.ParseInt(string(text), 10, 64)
			e.whole = len(e.journal)
		}
	}
}

// Serve is the watcher. It takes the arguments that follow Command. Where the
// report is goes to the game as an answer if that lives, and is otherwise the error.
func Serve(args []string, pipe io.Reader, answer io.Writer) error {
	if len(args) != 3 {
		return errors.New(Command + " is for the game's own use")
	}
	reports, beside, scratch := args[0], args[1], args[2]
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE) // a terminal sends these to both
	defer func() {
		for _, path := range copiesBeside(filepath.Join(scratch, journalFile)) {
			os.Remove(path)
		}
		os.Remove(scratch)
	}()
	e := listen(pipe, maxJournal)
	if len(e.words) == 0 {
		return nil
	}
	dir, err := e.file(reports, beside)
	if err != nil {
		dir, err = e.file(os.TempDir(), beside)
	}
	if err != nil {
		return fmt.Errorf("the game has crashed, and its report cannot be written: %w\n%s", err, e.words)
	}
	_ = os.WriteFile(filepath.Join(reports, unseenFile), []byte(dir), 0o644) // the news may be enough
	news := "the game has crashed. Your last save is kept, and the report is in " + dir
	if !e.alive {
		return errors.New(news)
	}
	_, err = io.WriteString(answer, news)
	return err
}

// copiesBeside lists the worlds that were copied for a journal.
func copiesBeside(journal string) (paths []string) {
	entries, _ := os.ReadDir(filepath.Dir(journal)) // there may be none
	for _, entry := range entries {
		if rest, ok := strings.CutPrefix(entry.Name(), filepath.Base(journal)+"."); ok && strings.Contains(rest, ".db") {
			paths = append(paths, filepath.Join(filepath.Dir(journal), entry.Name()))
		}
	}
	return paths
}

// file writes the report into a new folder of parent.
func (e *evidence) file(parent, beside string) (dir string, err error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	now := time.Now()
	dir, err = os.MkdirTemp(parent, now.Format("crash_2006-01-02_15-04-05_"))
	if err != nil {
		return "", err
	}
	report := bytes.NewBufferString("Voxelcade crashed at " + now.UTC().Format(time.RFC3339) + ".\n\n")
	report.Write(e.facts)
	report.WriteString("\nThis folder holds:\n- " + reportFile + ": these lines, and where the program was.\n")
	if len(e.journal) > 0 {
		err = os.WriteFile(filepath.Join(dir, journalFile), fmt.Appendf(e.journal, "%d end\n", e.ticks), 0o644)
		fmt.Fprintf(report, "- %s: your settings and scores, the seed of what you played, and what you pressed.\n", journalFile)
		fmt.Fprintf(report, "  To play its %d ticks again: voxelcade replay %s\n", e.ticks, journalFile)
	}
	if e.cut {
		report.WriteString("  The run was too long for the journal to hold its end.\n")
	}
	for _, name := range e.copyWorlds(beside, dir) {
		fmt.Fprintf(report, "- %s: a world that you opened, with all that is built in it and its small picture. Only the replay needs it.\n", name)
	}
	report.WriteString("It holds no name of a world or of a file of yours, and does not say where your home folder is. It is sent nowhere.\n")
	fmt.Fprintf(report, "\n%s", redact(string(e.words), e.secrets))
	err = errors.Join(err, os.WriteFile(filepath.Join(dir, reportFile), report.Bytes(), 0o644))
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, nil
}

// copyWorlds puts in the report the worlds that this run's journal opens, and no older ones that lie beside it. It returns their names.
func (e *evidence) copyWorlds(beside, dir string) (names []string) {
	for n := 1; ; n++ {
		name := games.WorldCopy(journalFile, n)
		if !bytes.Contains(e.journal, []byte(strconv.Quote(name))) {
			return names
		}
		// One that was too large has no copy, and a replay says so.
		if copyFile(games.WorldCopy(beside, n), filepath.Join(dir, name)) == nil {
			names = append(names, name)
		}
	}
}

func copyFile(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}

// Unseen returns the folder of the last report, once. A player with no terminal learns of it this way.
func Unseen(reports string) (dir string, ok bool) {
	path := filepath.Join(reports, unseenFile)
	named, err := os.ReadFile(path)
	return string(named), err == nil && os.Remove(path) == nil && len(named) > 0
}
