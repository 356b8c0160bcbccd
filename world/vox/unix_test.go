//go:build linux || darwin

package vox

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipesAndDevicesAreNeitherReadNorReplaced(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe.vol")
	if err := syscall.Mkfifo(pipe, 0o644); err != nil {
		t.Fatal(err)
	}
	expectRefusal(t, pipe, "pipe")
	expectRefusal(t, os.DevNull, "device")
	if _, err := mustDecode(t, busyFile()).Export(t.Context(), pipe); err == nil {
		t.Error("a pipe was replaced")
	}
}

func TestAnExportWritesThroughALinkAndKeepsTheMode(t *testing.T) {
	target := save(t, "target", []byte("old"))
	link := filepath.Join(t.TempDir(), "link.glb")
	if os.Chmod(target, 0o600) != nil || os.Symlink(target, link) != nil {
		t.Fatal("cannot make the link")
	}
	if _, err := mustDecode(t, busyFile()).Export(t.Context(), link); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 || info.Size() < 100 {
		t.Errorf("the target has mode %v and %d bytes", info.Mode(), info.Size())
	}
}
