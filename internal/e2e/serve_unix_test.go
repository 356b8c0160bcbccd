//go:build unix

package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// servePatience is how long a server may take over a whole test, on a machine that may be very busy.
const servePatience = 2 * time.Minute

// runningServer is a `serve` that has printed its invite.
type runningServer struct {
	command *exec.Cmd
	input   io.WriteCloser
	output  io.ReadCloser
	lines   *bufio.Scanner
	logPath string
	invite  string
}

func startServer(t *testing.T, data string, flags ...string) *runningServer {
	t.Helper()
	args := append([]string{"serve", "--world", "My home", "--listen", "127.0.0.1:0", "--data-dir", data}, flags...)
	s := &runningServer{command: exec.Command(program, args...), logPath: filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(s.logPath)
	must(t, err)
	defer log.Close()
	s.command.Stderr = log
	s.input, err = s.command.StdinPipe()
	must(t, err)
	s.output, err = s.command.StdoutPipe()
	must(t, err)
	must(t, s.command.Start())
	watchdog := time.AfterFunc(servePatience, func() { _ = s.command.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Stop()
		_ = s.command.Process.Kill()
		_ = s.command.Wait()
	})

	s.lines = bufio.NewScanner(s.output)
	s.invite = s.nextLine(t)
	if !strings.HasPrefix(s.invite, "invite: ") {
		t.Fatalf("its first line is %q", s.invite)
	}
	return s
}

func (s *runningServer) nextLine(t *testing.T) string {
	t.Helper()
	if !s.lines.Scan() {
		t.Fatalf("its output has ended, and its log is:\n%s", readOrEmpty(s.logPath))
	}
	return s.lines.Text()
}

func (s *runningServer) typeLines(t *testing.T, lines string) {
	t.Helper()
	_, err := io.WriteString(s.input, lines+"\n")
	must(t, err)
}

func (s *runningServer) expectCleanEnd(t *testing.T) {
	t.Helper()
	err := s.command.Wait()
	log := readOrEmpty(s.logPath)
	timedLines := regexp.MustCompile(`^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d .*\n)+$`)
	if err != nil || !strings.HasSuffix(log, " the world is saved\n") || !timedLines.MatchString(log) {
		t.Errorf("it ended with %v, and logged:\n%s", err, log)
	}
}

func TestServeCreatesAWorldKeepsOthersOutOfItAndSavesOnEachSignal(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		s := startServer(t, data, "--seed", "7", "--creative")
		if signal == syscall.SIGTERM {
			second := run(t, "serve", "--world", "my HOME", "--listen", "127.0.0.1:0", "--data-dir", data)
			if second.status != 1 || second.out != "" || !strings.Contains(second.log, "is open in another copy") {
				t.Errorf("a second server gave %v", second)
			}
		}
		must(t, s.command.Process.Signal(signal))
		s.expectCleanEnd(t)
	}
	if got := run(t, "world", "check", "My home", "--data-dir", data); got.status != 0 || !strings.Contains(got.out, "seed 7") {
		t.Errorf("checking the world gave %v", got)
	}
}

func TestServeTakesItsRulesFromTheSettingsAndOutlivesItsInputAndOutput(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	settings := filepath.Join(data, "settings.toml")
	save(t, settings, "[sandbox]\ndamage = 50\nappetite = 50\n")
	s := startServer(t, data, "--set", "sandbox.appetite=75")
	s.typeLines(t, "set")
	if damage, appetite := s.nextLine(t), s.nextLine(t); !strings.Contains(damage, " 50%") || !strings.Contains(appetite, " 75%") {
		t.Errorf("the rules are %q and %q", damage, appetite)
	}
	s.typeLines(t, "renew")
	line := ""
	for !strings.HasPrefix(line, "invite: ") {
		line = s.nextLine(t)
	}
	if line == s.invite {
		t.Error("the old invite was printed again")
	}

	// It first writes far more than a pipe holds, with nobody reading, and then to a pipe that is closed.
	s.typeLines(t, strings.Repeat("help\n", 400)+"set digging 150")
	awaitSetting := func(text string) {
		for deadline := time.Now().Add(servePatience); !strings.Contains(readOrEmpty(settings), text); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the settings never had %q", text)
			}
		}
	}
	awaitSetting("digging = 150")
	must(t, s.output.Close())
	s.typeLines(t, "help\nsave\nset digging 200")
	must(t, s.input.Close())
	awaitSetting("digging = 200")
	if log := readOrEmpty(s.logPath); strings.Contains(log, "stopping") {
		t.Errorf("it has stopped with its input:\n%s", log)
	}
	must(t, s.command.Process.Signal(syscall.SIGTERM))
	s.expectCleanEnd(t)
}

func TestServeRefusesBadFlagsInOneLineAndMakesNoWorld(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, flags := range []string{
		"--max-players 0", "--max-players 257", "--backups-kept 0", "--backup-every 5ms", "--backup-every -1h", "--set sandbox.damage=0",
		"--world=", "--world=" + strings.Repeat("x", 49),
	} {
		got := runLine(t, "serve --world Home --listen 127.0.0.1:0 "+flags, "--data-dir", data)
		if got.status != 2 || got.out != "" || strings.Count(got.log, "\n") != 1 {
			t.Errorf("%s gave %v", flags, got)
		}
	}
	if made, _ := os.ReadDir(data); len(made) > 0 {
		t.Errorf("it made %v", made)
	}
}
