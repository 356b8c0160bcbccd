package e2e

import (
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/internal/xvfb"
)

// cubeFile is a .vol file of two voxels a side.
const cubeFile = "\x02\x00\x00\x00\x02\x00\x00\x00\x02\x00\x00\x00" + "\x01\x01\x01\x01\x01\x01\x01\x01"

func TestADroppedFileIsViewedAndABadOneIsRefused(t *testing.T) {
	isNeonMagenta := func(c color.RGBA) bool { return c.R > 150 && c.G < 100 && c.B > 130 }
	isLit := func(c color.RGBA) bool { return c.G > 60 }

	p := newPlayerOnDesktop(t)
	p.open("", "play", "tictactoe", "--size=320x240", "--mute")
	fileManager := xvfb.Connect(t)
	dir := t.TempDir()
	good := filepath.Join(dir, "un cube é.vol")
	bad := filepath.Join(dir, "notes.vox")
	save(t, good, cubeFile)
	save(t, bad, "These are not voxels.")
	p.waitUntil("the game", func() bool { return p.shareOf(fileManager, isNeonMagenta) > 0.003 })

	fileManager.Drop(p.windowID(), bad)
	p.waitForLog(bad)
	if after := p.wait(30); after.Scene != "tictactoe" || after.Paused || strings.Count(p.log(), bad) != 1 {
		t.Errorf("%+v\n%s", after, p.log())
	}

	fileManager.Drop(p.windowID(), good)
	p.waitUntil("the viewer", func() bool { return p.shareOf(fileManager, isNeonMagenta) == 0 && p.shareOf(fileManager, isLit) > 0.1 })
	p.quit()
	if !strings.Contains(p.log(), "Recording has stopped") {
		t.Errorf("it said %s", p.log())
	}

	picture := filepath.Join(dir, "cube.png")
	viewed := run(t, "view", good, "--size=40x30", "-o", picture)
	if viewed.status != 0 || !strings.HasPrefix(readOrEmpty(picture), "\x89PNG") {
		t.Error(viewed)
	}
}
