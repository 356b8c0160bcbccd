//go:build unix

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// playUnsaved flies upwards in a world that cannot be saved. It returns the folder that stands in for the player's home.
func playUnsaved(t *testing.T) (p *player, home string) {
	p, _ = desktop(t)
	home = t.TempDir()
	t.Setenv("HOME", home)
	// A file in the folder's place stops even root.
	if err := os.WriteFile(filepath.Join(p.home, "worlds"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p.open("", "play", "sandbox", "--world=w", "--creative", "--at=0.5,3000,0.5", "--size=160x100", "--mute")
	p.do("keydown space", 10)
	p.do("keyup space", 0)
	return p, home
}

// expectRescued makes room, lets the next start bring back the world that was saved under home, and looks for the player in it.
func expectRescued(p *player, home string) {
	p.Helper()
	rescued, _ := filepath.Glob(filepath.Join(home, "Voxelcade-rescue-*", "w.db"))
	if len(rescued) != 1 || !strings.Contains(p.read(p.log), rescued[0]) {
		p.Fatalf("rescued: %v\n%s", rescued, p.read(p.log))
	}
	ended := p.replayed()
	if err := errors.Join(os.Remove(filepath.Join(p.home, "worlds")), os.Remove(p.journal)); err != nil {
		p.Fatal(err)
	}
	p.open("", "--size=160x100", "--mute")
	p.quit()
	if left, _ := filepath.Glob(filepath.Join(home, "Voxelcade-rescue-*")); len(left) > 0 || !strings.Contains(p.read(p.log), "is back") {
		p.Errorf("%v is left\n%s", left, p.read(p.log))
	}
	saved := replay(p.T, "voxelcade-journal 1\nscene sandbox\n0 end\n", "--world=w", "--data-dir", p.home, "--headless")
	if saved.Position != ended.Position || saved.Position[1] <= 3000 {
		p.Errorf("it ended at %v, and was saved at %v", ended.Position, saved.Position)
	}
}

func TestClosingTheWindowOnUnsavedPlayAsksAndOffersAnotherPlace(t *testing.T) {
	p, home := playUnsaved(t)
	p.xdotool("key alt+F4")
	p.until("the question", func() bool { return strings.Contains(p.read(p.log), "Quitting now would lose") })
	p.xdotool("key Escape sleep 0.3")
	p.do("sleep 0", 1) // Play goes on.

	p.xdotool("key alt+F4")
	p.until("the question again", func() bool { return strings.Count(p.read(p.log), "Quitting now would lose") == 2 })
	p.until("the copy", func() bool {
		p.xdotool("key Return")
		return strings.Contains(p.read(p.log), "The world is saved as")
	})
	p.until("the end", func() bool {
		p.xdotool("key Return")
		return strings.HasSuffix(p.read(p.journal), " end\n")
	})
	if err := p.game.Wait(); err != nil {
		t.Errorf("%v\n%s", err, p.read(p.log))
	}
	expectRescued(p, home)
}

func TestUnsavedPlayGoesToAnotherPlaceWhenNobodyCanBeAsked(t *testing.T) {
	p, home := playUnsaved(t)
	if err := p.game.Process.Signal(syscall.SIGTERM); err != nil || p.game.Wait() == nil {
		t.Fatalf("it ended as if all were well: %v", err)
	}
	expectRescued(p, home)
}
