//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// playUnsaved flies upwards in a world that cannot be saved. It returns the folder that stands in for the user's home.
func playUnsaved(t *testing.T) (p *player, userHome string) {
	p = newPlayerOnDesktop(t)
	userHome = t.TempDir()
	t.Setenv("HOME", userHome)
	// A file in the folder's place stops even root.
	save(t, p.path("worlds"), "")
	p.open("", "play", "sandbox", "--world=w", "--creative", "--at=0.5,3000,0.5", "--size=160x100", "--mute")
	p.do("keydown space", 10)
	p.do("keyup space", 0)
	return p, userHome
}

// expectRescued makes room, lets the next start bring back the world that was saved in the user's home, and looks for the player in it.
func (p *player) expectRescued(userHome string) {
	t := p.t
	t.Helper()
	rescueFolders := filepath.Join(userHome, "Voxelcade-rescue-*")
	rescued, _ := filepath.Glob(filepath.Join(rescueFolders, "w.db"))
	if len(rescued) != 1 || !strings.Contains(p.log(), rescued[0]) {
		t.Fatalf("rescued: %v\n%s", rescued, p.log())
	}
	ended := p.finalState()

	must(t, os.Remove(p.path("worlds")))
	p.reopen("--size=160x100", "--mute")
	p.quit()
	if left, _ := filepath.Glob(rescueFolders); len(left) > 0 || !strings.Contains(p.log(), "is back") {
		t.Errorf("%v is left\n%s", left, p.log())
	}
	if saved := p.savedState("w"); saved.Position != ended.Position || saved.Position[1] <= 3000 {
		t.Errorf("it ended at %v, and was saved at %v", ended.Position, saved.Position)
	}
}

func TestClosingTheWindowOnUnsavedPlayAsksAndOffersAnotherPlace(t *testing.T) {
	const question = "Quitting now would lose"
	p, userHome := playUnsaved(t)
	p.xdotool("key alt+F4")
	p.waitForLog(question)
	p.xdotool("key Escape sleep 0.3")
	p.wait(1) // Play goes on.

	p.xdotool("key alt+F4")
	p.waitUntil("the question again", func() bool { return strings.Count(p.log(), question) == 2 })
	p.waitUntil("the copy", func() bool {
		p.xdotool("key Return")
		return strings.Contains(p.log(), "The world is saved as")
	})
	p.waitUntil("the end", func() bool {
		p.xdotool("key Return")
		return p.journalEnded()
	})
	if err := p.game.Wait(); err != nil {
		t.Errorf("%v\n%s", err, p.log())
	}
	p.expectRescued(userHome)
}

func TestUnsavedPlayGoesToAnotherPlaceWhenNobodyCanBeAsked(t *testing.T) {
	p, userHome := playUnsaved(t)
	if err := p.signalAndWait(syscall.SIGTERM); err == nil {
		t.Fatal("it ended as if all were well")
	}
	p.expectRescued(userHome)
}
