package scores

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type page struct{ Best int }

func saved(t *testing.T) (path string, content []byte) {
	path = filepath.Join(t.TempDir(), "new", "scores.json")
	for game, best := range map[string]int{"one": 1, "two": 2} { // as two copies of the program would
		var b Book
		Write(&b, game, page{best})
		if err := b.Unsaved().Save(path); err != nil || b.Unsaved() != nil {
			t.Fatal(err)
		}
	}
	content, _ = os.ReadFile(path)
	return path, content
}

func TestSavingOnePageKeepsTheOthers(t *testing.T) {
	path, _ := saved(t)
	pages, err := Load(path)
	if b := NewBook(pages); err != nil || Read[page](b, "one").Best != 1 || Read[page](b, "two").Best != 2 || Read[page](b, "three").Best != 0 {
		t.Errorf("%s, %v", pages, err)
	}
}

func TestADamagedFileIsNamedKeptAndRecovered(t *testing.T) {
	for _, damage := range []func([]byte) []byte{
		func([]byte) []byte { return nil }, func(b []byte) []byte { return b[:len(b)/2] }, func(b []byte) []byte { return make([]byte, len(b)) },
	} {
		path, content := saved(t)
		if err := os.WriteFile(path, damage(content), 0o644); err != nil {
			t.Fatal(err)
		}
		pages, complaint := Load(path)
		kept, err := os.ReadFile(path + ".damaged")
		if len(pages) != 2 || complaint == nil || !strings.Contains(complaint.Error(), path) || err != nil || !bytes.Equal(kept, damage(content)) {
			t.Errorf("%s, %v, %v", pages, complaint, err)
		}
		if err := os.WriteFile(path+twin, damage(content), 0o644); err != nil {
			t.Fatal(err)
		}
		if pages, err := Load(path); len(pages) != 2 || err != nil {
			t.Errorf("the next time: %s, %v", pages, err)
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 2, "games": []}`
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := os.WriteFile(path, []byte(newer), 0o644); err != nil {
		t.Fatal(err)
	}
	_, complaint := Load(path)
	failure := Pages{"one": []byte("{}")}.Save(path)
	if now, _ := os.ReadFile(path); string(now) != newer || failure == nil || complaint == nil || errors.Is(complaint, errDamaged) {
		t.Errorf("%s, %v, %v", now, complaint, failure)
	}
}
