package text

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for name, saved := range map[string]string{
		"plain": "ä\nb", "mark and CRLF": "\xef\xbb\xbfä\r\nb", "CR": "ä\rb",
		"UTF-16LE": "\xff\xfe\xe4\x00\r\x00\n\x00b\x00", "UTF-16BE": "\xfe\xff\x00\xe4\x00\n\x00b",
	} {
		if err := WriteFile(path, []byte(saved)); err != nil {
			t.Fatal(err)
		}
		content, err := ReadFile(path, 100)
		var lines []string
		for _, line := range Lines(content) {
			lines = append(lines, line)
		}
		if err != nil || !slices.Equal(lines, []string{"ä", "b"}) {
			t.Errorf("%s: %q, %v", name, lines, err)
		}
	}
	if _, err := ReadFile(path, 3); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestAFailedWriteLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "taken"), 0o755); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(filepath.Join(dir, "taken"), []byte("x"))
	if entries, _ := os.ReadDir(dir); err == nil || len(entries) != 1 {
		t.Errorf("%v, leaving %v", err, entries)
	}
}
