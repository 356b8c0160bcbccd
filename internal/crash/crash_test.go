package crash

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/internal/journal"
)

const (
	header   = "voxelcade-journal 1\nscene hopper\n"
	gameFlag = "--be-the-game"
)

// TestMain also plays both parts: a game that ends as it is told to, and its watcher.
func TestMain(m *testing.M) {
	var err error
	switch {
	case len(os.Args) > 1 && os.Args[1] == Command:
		err = Serve(os.Args[2:], os.Stdin, os.Stdout)
	case len(os.Args) > 1 && os.Args[1] == gameFlag:
		err = beTheGame(os.Args[2], os.Args[3])
	default:
		m.Run()
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// beTheGame plays five ticks in a world, and then ends as it is told to.
func beTheGame(reports, how string) error {
	w, err := Watch(reports, "")
	if err != nil {
		return err
	}
	return w.Guard(func() error {
		w.Describe("driver", "a\x00 test")
		fmt.Fprint(w, header, `disk {"to":"open","copy":"run.journal.1.db"}`+"\n3 press w\n")
		w.DescribeCommand("play hopper", []string{"play", "hopper", "--record=diary.journal", "--world", "Ada's den", "--seed", "0"})
		w.markTicks(5)
		if err := os.WriteFile(w.Journal+".1.db", []byte("a world"), 0o644); err != nil {
			return err
		}
		if err := os.WriteFile(w.Journal+".2.db", []byte("a world of an earlier run"), 0o644); err != nil {
			return err
		}
		switch how {
		case "telling names":
			home, _ := os.UserHomeDir()
			panic(fmt.Sprintf("index 0 of %q, in %s and diary.journal", "Ada's den", filepath.Join(home, "saves")))
		case "telling chat":
			w.HideMessages()
			panic("Babbage said\nmeet me at 192.0.2.7")
		case "out of range among friends":
			w.HideMessages()
			return errors.New(os.Args[len(how)])
		case "main":
			panic("on purpose\x00")
		case "worker":
			go panic("on purpose")
			select {}
		case "killed":
			self, _ := os.FindProcess(os.Getpid())
			_ = self.Kill()
			select {}
		}
		return nil
	})
}

// runGame runs that game with a temporary folder of its own, and returns once its watcher has gone too.
func runGame(t *testing.T, reports, how string) (log, temporary string) {
	temporary = t.TempDir()
	cmd := exec.Command(os.Args[0], gameFlag, reports, how)
	cmd.Env = append(os.Environ(), "TMPDIR="+temporary, "TMP="+temporary)
	out, _ := cmd.CombinedOutput()
	if (how == "well") != cmd.ProcessState.Success() {
		t.Errorf("%s: %v", how, cmd.ProcessState)
	}
	return string(out), temporary
}

// reportNamedIn returns the folder that a message points to.
func reportNamedIn(log string) string {
	_, dir, _ := strings.Cut(log, "the report is in ")
	return strings.TrimSpace(dir)
}

func TestAPanicOnAnyGoroutineLeavesAReportWhereTheMessageSays(t *testing.T) {
	for _, how := range []string{"main", "worker"} {
		reports := filepath.Join(t.TempDir(), "crashes")
		log, temporary := runGame(t, reports, how)
		dir := reportNamedIn(log)
		report, _ := os.ReadFile(filepath.Join(dir, reportFile))
		for _, want := range []string{"driver: a test\n", "panic: on purpose", "crash.beTheGame"} {
			if !strings.Contains(string(report), want) || filepath.Dir(dir) != reports {
				t.Fatalf("%s: no %q in\n%s\nafter\n%s", how, want, report, log)
			}
		}
		if j, err := journal.Load(filepath.Join(dir, journalFile)); err != nil || j.End != 5 || len(j.Entries) != 1 {
			t.Errorf("%s: %+v, %v", how, j, err)
		}
		if world, _ := os.ReadFile(filepath.Join(dir, journalFile+".1.db")); string(world) != "a world" {
			t.Errorf("%s: the world beside the journal is %q", how, world)
		}
		if how == "main" && strings.Count(log, "\n") != 1 {
			t.Errorf("more than one line:\n%s", log)
		}
		first, told := Unseen(reports)
		_, again := Unseen(reports)
		if first != dir || !told || again {
			t.Errorf("%s: the next runs hear of %q: %t, then %t", how, first, told, again)
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("%s left %v", how, left)
		}
	}
}

func TestAReportSaysWhatItHoldsAndHasNoNameOrPath(t *testing.T) {
	home := filepath.Join(t.TempDir(), "lovelace")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	log, _ := runGame(t, filepath.Join(home, "crashes"), "telling names")
	report, _ := os.ReadFile(filepath.Join(reportNamedIn(log), reportFile))
	source, _ := os.Getwd()
	for _, private := range []string{"Ada", "lovelace", "diary", filepath.ToSlash(source)} {
		if strings.Contains(string(report), private) {
			t.Errorf("it holds %q:\n%s", private, report)
		}
	}
	wanted := []string{
		"command: play hopper --record --world --seed\n",
		`index 0 of "[hidden]"`,
		"crash/crash_test.go:",
		"run.journal.1.db: a world",
	}
	for _, want := range wanted {
		if !strings.Contains(string(report), want) {
			t.Errorf("it lacks %q:\n%s", want, report)
		}
	}
	if files, _ := os.ReadDir(reportNamedIn(log)); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestOnceOthersHaveSpokenOnlyTheRuntimesOwnWordsAreReported(t *testing.T) {
	for how, want := range map[string]string{
		"telling chat":               "panic: [hidden]\n\ngoroutine ",
		"out of range among friends": "panic: runtime error: index out of range [26]",
	} {
		log, _ := runGame(t, t.TempDir(), how)
		report, _ := os.ReadFile(filepath.Join(reportNamedIn(log), reportFile))
		if !strings.Contains(string(report), want) || !strings.Contains(string(report), "crash.beTheGame(...)") {
			t.Errorf("%s: it lacks %q or its stack:\n%s", how, want, report)
		}
		if strings.Contains(string(report), "Babbage") || strings.Contains(string(report), "192.0.2.7") {
			t.Errorf("%s: it holds what was said:\n%s", how, report)
		}
	}
}

func TestAnEndThatIsNoCrashLeavesNothing(t *testing.T) {
	for _, how := range []string{"well", "killed"} {
		data := t.TempDir()
		log, temporary := runGame(t, filepath.Join(data, "crashes"), how)
		written, _ := os.ReadDir(data)
		left, _ := os.ReadDir(temporary)
		if len(left) > 0 || len(written) > 0 || log != "" {
			t.Errorf("%s left %v and %v, and said %q", how, left, written, log)
		}
	}
}

func TestAReportThatCannotGoWithThePlayersFilesGoesToTheTemporaryFolder(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	log, temporary := runGame(t, filepath.Join(blocked, "crashes"), "main")
	if _, err := os.Stat(filepath.Join(reportNamedIn(log), reportFile)); err != nil || filepath.Dir(reportNamedIn(log)) != temporary {
		t.Errorf("%v\n%s", err, log)
	}
}

func TestALongJournalIsCutAtAWholeTick(t *testing.T) {
	message := func(kind byte, text string) string {
		return string([]byte{delimiter, kind}) + text + string([]byte{delimiter})
	}
	pipe := message(kindJournal, header)
	for tick := range 100 {
		pipe += message(kindJournal, fmt.Sprint(tick, " press")) + message(kindJournal, " w\n") + message(kindTicks, fmt.Sprint(tick+1))
	}
	for limit := 50; limit < 80; limit++ {
		run := readRun(strings.NewReader(pipe+"panic"), limit)
		if !run.journalCut || run.ticks == 0 || len(run.journal) > limit || string(run.crashOutput) != "panic" {
			t.Fatalf("in %d bytes: %+v", limit, run)
		}
		parsed, err := journal.Parse("cut", string(run.journal))
		if err != nil || parsed.End != run.ticks {
			t.Fatalf("in %d bytes, %d ticks left the journal %q: %v", limit, run.ticks, run.journal, err)
		}
	}
}
