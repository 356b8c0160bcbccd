//go:build linux || darwin

package packs

import (
	"bytes"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"voxelcade/shaders"
)

func TestAPipeInPlaceOfAPacksFolderIsNotOpened(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pack")
	if err := syscall.Mkfifo(pipe, 0o644); err != nil {
		t.Fatal(err)
	}
	loaded := make(chan *shaders.Pack, 1)
	go func() { loaded <- Source{Dir: pipe}.Load() }()
	select {
	case pack := <-loaded:
		if !bytes.Equal(pack.File("voxel.frag"), shaders.BuiltIn().File("voxel.frag")) {
			t.Error("the built-in shaders do not stand in")
		}
	case <-time.After(30 * time.Second):
		t.Fatal("loading waits for a writer")
	}
}
