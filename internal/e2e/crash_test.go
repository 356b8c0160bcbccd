//go:build unix

package e2e

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A fault in a driver arrives as this signal does.
func TestACrashKeepsTheLastSaveAndLeavesAJournalThatReplays(t *testing.T) {
	const beforeFolder = "the report is in "
	p := newPlayerOnDesktop(t)
	restoreFixture(t, p.home, "Hideout")
	args := []string{"play", "sandbox", "--world=Hideout", "--size=160x100", "--mute"}
	p.open("", args...)
	p.markTick()
	if err := p.signalAndWait(syscall.SIGSEGV); err == nil {
		t.Fatal("it did not crash")
	}
	p.waitForLog(beforeFolder)
	_, dir, _ := strings.Cut(p.log(), beforeFolder)
	dir = strings.TrimSpace(dir)

	report := readOrEmpty(filepath.Join(dir, "report.txt"))
	for _, want := range []string{"SIGSEGV", "llvmpipe", "version: "} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q:\n%.600s", want, report)
		}
	}
	for _, name := range []string{"report.txt", "run.journal", "run.journal.1.db"} {
		content := readOrEmpty(filepath.Join(dir, name))
		if content == "" || strings.Contains(content, "Hideout") || strings.Contains(content, p.home) {
			t.Errorf("%s is missing, or holds a name or a path:\n%.600q", name, content)
		}
	}
	if checked := runLine(t, "world check Hideout --data-dir", p.home); checked.status != 0 {
		t.Error(checked)
	}

	// The next run tells of the report.
	p.reopen(args...)
	p.waitForLog(dir)
	p.quit()

	journal := filepath.Join(dir, "run.journal")
	replayed := run(t, "replay", journal, "--headless")
	if replayed.status != 0 || !strings.Contains(replayed.out, `"position"`) || !strings.Contains(readOrEmpty(journal), "press f10") {
		t.Error(replayed)
	}
}
