package text

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// allocated returns how many bytes a function takes from the heap.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func expectUnfit(t *testing.T, err error, cause string) {
	t.Helper()
	if _, unfit := errors.AsType[UnfitFileError](err); !unfit || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a refusal that says %q", err, cause)
	}
}

func TestAFilePastTheLimitIsRefusedUnread(t *testing.T) {
	const limit = 8 << 20
	path := filepath.Join(t.TempDir(), "large")
	if err := errors.Join(os.WriteFile(path, nil, 0o644), os.Truncate(path, limit+1)); err != nil {
		t.Fatal(err)
	}
	taken := allocated(func() {
		_, err := ReadFile(path, limit)
		expectUnfit(t, err, "limit of 8 MiB")
		_, err = ReadFileOrPipe(path, limit)
		expectUnfit(t, err, "limit of 8 MiB")
		_, err = ReadBytes(path, limit)
		expectUnfit(t, err, "limit of 8 MiB")
		_, err = SetAside(path, limit)
		expectUnfit(t, err, "limit of 8 MiB")
	})
	if taken > limit/8 {
		t.Errorf("refusing took %d bytes", taken)
	}
}

func TestAFileAtTheLimitIsHeldOnce(t *testing.T) {
	const limit = 4 << 20
	path := filepath.Join(t.TempDir(), "large")
	if err := os.WriteFile(path, []byte(strings.Repeat("a line\r\n", limit/8)), 0o644); err != nil {
		t.Fatal(err)
	}
	lines := 0
	taken := allocated(func() {
		content, err := ReadFile(path, limit)
		if err != nil {
			t.Fatal(err)
		}
		for number := range Lines(content) {
			lines = number
		}
	})
	if lines != limit/8+1 || taken > limit*5/4 {
		t.Errorf("%d lines took %d bytes", lines, taken)
	}
}

func TestAFolderIsNamedAsOne(t *testing.T) {
	_, err := ReadFileOrPipe(t.TempDir(), 1<<20)
	expectUnfit(t, err, "folder")
}

func TestLinesEndInAnyWay(t *testing.T) {
	var got []string
	for _, line := range Lines("a\r\r\nb\u00a0c\n\rd\r") {
		got = append(got, line)
	}
	if want := []string{"a", "", "b c", "", "d", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
