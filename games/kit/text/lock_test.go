package text

import (
	"errors"
	"path/filepath"
	"testing"
	"time"
)

func TestALockHoldsOthersBackUntilItIsLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "file")
	unlock, err := Lock(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := WriteFile(path, []byte("replaced")); err != nil {
		t.Fatal(err)
	}
	if _, err := lock(path, 20*time.Millisecond); !errors.Is(err, ErrBusy) {
		t.Errorf("while it is held: %v", err)
	}
	unlock()
	unlock, err = Lock(path)
	if err != nil {
		t.Fatalf("after it is let go: %v", err)
	}
	unlock()
}
