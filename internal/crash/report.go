package crash

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"voxelcade/games"
)

const (
	reportFile  = "report.txt"
	journalFile = games.ReportJournal
	// unseenFile lies among the reports, and names one that the player may not have been told of.
	unseenFile = "unseen"
)

// writeReport makes a new folder in parent. The copies of the run's worlds lie beside journalPath.
func (r *watchedRun) writeReport(parent, journalPath string) (dir string, err error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	now := time.Now()
	dir, err = os.MkdirTemp(parent, now.Format("crash_2006-01-02_15-04-05_"))
	if err != nil {
		return "", err
	}
	journalErr := r.writeJournal(dir)
	worlds := r.copyWorlds(journalPath, dir)
	reportErr := os.WriteFile(filepath.Join(dir, reportFile), r.reportText(now, worlds), 0o644)
	if err := errors.Join(journalErr, reportErr); err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, nil
}

func (r *watchedRun) writeJournal(dir string) error {
	if len(r.journal) == 0 {
		return nil
	}
	ended := fmt.Appendf(r.journal, "%d end\n", r.ticks)
	return os.WriteFile(filepath.Join(dir, journalFile), ended, 0o644)
}

func (r *watchedRun) reportText(crashed time.Time, worlds []string) []byte {
	report := bytes.NewBufferString("Voxelcade crashed at " + crashed.UTC().Format(time.RFC3339) + ".\n\n")
	report.Write(r.facts)
	report.WriteString("\nThis folder holds:\n- " + reportFile + ": these lines, and where the program was.\n")
	if len(r.journal) > 0 {
		fmt.Fprintf(report, "- %s: your settings and scores, the seed of what you played, and what you pressed.\n", journalFile)
		fmt.Fprintf(report, "  To play its %d ticks again: voxelcade replay %s\n", r.ticks, journalFile)
	}
	if r.journalCut {
		report.WriteString("  The run was too long for the journal to hold its end.\n")
	}
	for _, name := range worlds {
		fmt.Fprintf(report, "- %s: a world that you opened, with all that is built in it and its small picture. ", name)
		report.WriteString("Only the replay needs it.\n")
	}
	report.WriteString("It holds no name of a world, a player or a file of yours, and no key, invite, address or chat.\n")
	report.WriteString("It does not say where your home folder is, and it is sent nowhere.\n\n")
	output := string(r.crashOutput)
	if r.hideMessages {
		output = withoutValues(output)
	}
	report.WriteString(redact(output, r.secrets))
	return report.Bytes()
}

// copyWorlds puts in the report the worlds that this run's journal opens, and no older ones that lie beside it.
// It returns their names.
func (r *watchedRun) copyWorlds(journalPath, dir string) (names []string) {
	for number := 1; ; number++ {
		name := games.WorldCopy(journalFile, number)
		if !bytes.Contains(r.journal, []byte(strconv.Quote(name))) {
			return names
		}
		// One that was too large has no copy, and a replay says so.
		if err := copyFile(games.WorldCopy(journalPath, number), filepath.Join(dir, name)); err == nil {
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
func Unseen(reportsDir string) (dir string, found bool) {
	path := filepath.Join(reportsDir, unseenFile)
	content, err := os.ReadFile(path)
	if err != nil {
		return "", false
	}
	// A note that cannot be removed would be repeated at every start.
	if err := os.Remove(path); err != nil {
		return "", false
	}
	return string(content), len(content) > 0
}
