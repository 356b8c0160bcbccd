//go:build linux || darwin

package text

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func newPipe(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPipesAndDevicesAreRefusedUnopened(t *testing.T) {
	_, err := ReadFile(newPipe(t), 1<<20)
	expectUnfit(t, err, "pipe")
	_, err = ReadFileOrPipe("/dev/zero", 1<<20)
	expectUnfit(t, err, "device")
}

func TestAPipeFromTheCommandLineIsRead(t *testing.T) {
	path := newPipe(t)
	written := make(chan error)
	go func() { written <- os.WriteFile(path, []byte("\xff\xfe\xe4\x00"), 0o644) }()
	content, err := ReadFileOrPipe(path, 4)
	if content != "ä" || err != nil || <-written != nil {
		t.Errorf("%q, %v", content, err)
	}
}

func TestAnEndlessPipeIsRefusedWithoutFillingMemory(t *testing.T) {
	const limit = 8 << 20
	path := newPipe(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	go func() {
		pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
		for block := make([]byte, 1<<16); err == nil; {
			_, err = pipe.Write(block)
		}
		pipe.Close()
	}()
	taken := allocated(func() {
		_, err := ReadFileOrPipe(path, limit)
		expectUnfit(t, err, "limit of 8 MiB")
	})
	if left, _ := os.ReadDir(temporary); taken > limit/8 || len(left) > 0 {
		t.Errorf("refusing took %d bytes, and left %v", taken, left)
	}
}

func TestAPipeWithNoWriterIsNotAwaitedForEver(t *testing.T) {
	_, err := openPipe(newPipe(t), 10*time.Millisecond)
	expectUnfit(t, err, "nothing writes")
}
