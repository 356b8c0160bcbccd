//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A fault in a driver arrives as this signal does.
func TestACrashKeepsTheLastSaveAndLeavesAJournalThatReplays(t *testing.T) {
	p, _ := desktop(t)
	restoreFixture(t, p.home, "Hideout")
	args := []string{"play", "sandbox", "--world=Hideout", "--size=160x100", "--mute"}
	p.open("", args...)
	p.xdotool("key F9")
	p.until("some play", func() bool { return marker.MatchString(p.read(p.journal)) })
	if err := p.game.Process.Signal(syscall.SIGSEGV); err != nil || p.game.Wait() == nil {
		t.Fatalf("it did not crash: %v", err)
	}
	var dir string
	p.until("the message", func() (told bool) {
		_, dir, told = strings.Cut(p.read(p.log), "the report is in ")
		return told
	})
	dir = strings.TrimSpace(dir)
	if report := p.read(filepath.Join(dir, "report.txt")); !strings.Contains(report, "SIGSEGV") || !strings.Contains(report, "llvmpipe") || !strings.Contains(report, "version: ") {
		t.Errorf("the report is\n%.600s", report)
	}
	for _, name := range []string{"report.txt", "run.journal", "run.journal.1.db"} {
		if text := p.read(filepath.Join(dir, name)); text == "" || strings.Contains(text, "Hideout") || strings.Contains(text, p.home) {
			t.Errorf("%s is missing, or holds a name or a path:\n%.600q", name, text)
		}
	}
	if out, log, status := run(t, "world", "check", "Hideout", "--data-dir", p.home); status != 0 {
		t.Errorf("%s%s", out, log)
	}

	os.Remove(p.journal)
	p.open("", args...)
	p.until("the next run to tell of it", func() bool { return strings.Contains(p.read(p.log), dir) })
	p.quit()

	journal := filepath.Join(dir, "run.journal")
	if out, log, status := run(t, "replay", journal, "--headless"); status != 0 || !strings.Contains(out, `"position"`) || !strings.Contains(p.read(journal), "press f9") {
		t.Errorf("status %d\n%s%s", status, out, log)
	}
}
