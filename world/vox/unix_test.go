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
	must(t, syscall.Mkfifo(pipe, 0o644))
	expectRefusal(t, pipe, "pipe")
	expectRefusal(t, os.DevNull, "device")

	model := mustDecode(t, fileWithEveryChunk())
	if _, err := model.Export(t.Context(), pipe); err == nil {
		t.Error("a pipe was replaced")
	}
}

func TestAnExportWritesThroughALinkAndKeepsTheMode(t *testing.T) {
	target := writeTemporary(t, "target", []byte("old"))
	must(t, os.Chmod(target, 0o600))
	link := filepath.Join(t.TempDir(), "link.glb")
	must(t, os.Symlink(target, link))

	_, err := mustDecode(t, fileWithEveryChunk()).Export(t.Context(), link)
	must(t, err)
	info, err := os.Stat(target)
	must(t, err)
	expectEqual(t, "the target's mode", info.Mode().Perm(), 0o600)
	if info.Size() < 100 {
		t.Errorf("the target has only %d bytes", info.Size())
	}
}
