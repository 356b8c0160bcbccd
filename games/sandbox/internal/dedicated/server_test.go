package dedicated

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/world/store"
)

func (s *testServer) give(g *testGuest, count int, item string) {
	s.inWorld(func(w *sim.World) { w.Player(g.client.Replica.Player.ID).Inventory[0] = contenttest.Stack(count, item) })
}

func TestTheClockRunsOnlyWhileSomebodyIsThereAndStoppingKeepsWhatTheyHave(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	time.Sleep(2 * idleInterval)
	if ticks := s.ticks(); ticks != 0 {
		t.Errorf("%d ticks passed with nobody there", ticks)
	}
	ada := s.join("ada", "Ada")
	ada.playUntil("the clock to run", func() bool { return s.ticks() > 10 })
	s.give(ada, 7, "coal")
	check(t, s.ended())
	await(t, "the guest to hear of it", func() bool { return ada.peer.Err() != nil })
	if !errors.Is(ada.peer.Err(), link.Stopping) {
		t.Errorf("the guest was told %v", ada.peer.Err())
	}

	again := startServer(t, func(c *Config) {
		c.Folder = s.config.Folder
		c.Network = s.config.Network
	})
	again.log.await(t, "serving")
	ada.awaitWorld()
	ada.playUntil("the coal", func() bool { return ada.client.Replica.Player.Inventory[0].Count == 7 })
	ada.visit.Close()
	again.log.await(t, "left: "+link.Left.Error())
	again.awaitPlayers(0)
	stoppedAt := again.ticks()
	time.Sleep(2 * idleInterval)
	if ticks := again.ticks(); ticks != stoppedAt {
		t.Errorf("the clock went from %d to %d after the last guest had left", stoppedAt, ticks)
	}
}

func TestAWorldThatIsOpenElsewhereOrCannotBeSavedIsRefused(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	other := s.network.Player("another server")
	if _, err := Open(baseConfig(s.config.Folder, other)); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second server got %v", err)
	}
	notAFolder := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(notAFolder, nil, 0o644))
	if _, err := Open(baseConfig(notAFolder, other)); err == nil || !strings.Contains(err.Error(), "cannot write") {
		t.Errorf("a server with nowhere to save got %v", err)
	}
	if other.Opened() != 0 {
		t.Error("a server that was refused had opened a socket")
	}
}

func TestSavesThatFailAreLoudAndTheWorldIsRescuedAtTheEnd(t *testing.T) {
	rescues := t.TempDir()
	s := startServer(t)
	for _, variable := range []string{"TMPDIR", "TMP"} {
		t.Setenv(variable, rescues)
	}
	ada := s.join("ada", "Ada")
	worlds := filepath.Join(s.config.Folder, "worlds")
	// A save may make the folder again between these two steps.
	await(t, "a file to take the folder's place", func() bool {
		if err := os.Rename(worlds, filepath.Join(t.TempDir(), "gone")); err != nil {
			t.Skip("this system moves no folder that has open files:", err)
		}
		return os.WriteFile(worlds, nil, 0o644) == nil
	})
	s.give(ada, 7, "coal")
	s.log.await(t, "ERROR: NOTHING HAS BEEN SAVED")
	isWarning := func(e sim.Event) bool {
		return strings.Contains(contenttest.Base().Messages.WordLines(e.Messages), "cannot save")
	}
	ada.playUntil("the warning", func() bool { return slices.ContainsFunc(ada.events, isWarning) })
	s.expectMistake("save", "cannot write")
	if err := s.ended(); err == nil {
		t.Error("it ended as if all were saved")
	}

	rescued, _ := filepath.Glob(filepath.Join(rescues, "voxelcade-rescue-*", "Home.db"))
	if len(rescued) != 1 {
		t.Fatalf("the rescued files are %v", rescued)
	}
	elsewhere := store.Folder{Dir: t.TempDir(), Blocks: contenttest.Base().Blocks.Table}
	_, err := elsewhere.Restore(worldName, rescued[0])
	check(t, err)
	again := startServer(t, func(c *Config) { c.Folder = elsewhere.Dir })
	if held := again.join("ada", "Ada").client.Replica.Player.Inventory[0]; held.Count != 7 {
		t.Errorf("in the rescued world the guest holds %v", held)
	}
}

func TestBackupsAreMadeOnlyAfterPlay(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(c *Config) {
		c.BackupEvery = 200 * time.Millisecond
		c.BackupsKept = 1
	})
	s.backUpInRotation()
	if made := s.log.with("backed up"); len(made) != 0 {
		t.Errorf("before any play it logged %q", made)
	}
	ada := s.join("ada", "Ada")
	ada.playUntil("two backups", func() bool { return len(s.log.with("backed up")) >= 2 })
	ada.visit.Close()
	s.awaitPlayers(0)
	s.command("save")
	s.backUpInRotation()
	made := len(s.log.with("backed up"))
	s.backUpInRotation()
	check(t, s.ended())
	kept, _ := filepath.Glob(filepath.Join(s.config.Folder, "backups", worldName, "*"))
	if now := len(s.log.with("backed up")); now != made || len(kept) != 1 {
		t.Fatalf("with nobody there it made %d more, and it keeps %v", now-made, kept)
	}
	_, err := s.worlds.Restore(worldName, kept[0])
	check(t, err)
}

func TestAGuestWhoMisbehavesIsDroppedWithAReasonAndTheOthersPlayOn(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ada := s.join("ada", "Ada")
	farAhead := wire.EncodeInputs([]protocol.Input{{Sequence: 1_000_000}})
	for name, mischief := range map[string]struct {
		lane  link.Lane
		frame []byte
		want  link.Reason
	}{
		"Garbler": {link.Ordered, []byte("\xff\xff\xff\xff not an input"), link.Nonsense},
		"Asker":   {link.Bulk, []byte("\xff\xff\xff\xff not a question"), link.Nonsense},
		"Hurrier": {link.Ordered, farAhead, link.TooFast},
		"Stuffer": {link.Ordered, make([]byte, protocol.Link.FromGuest.FrameBytes+1), link.TooLarge},
	} {
		eve := s.join(name, name)
		check(t, eve.peer.Send(mischief.lane, mischief.frame))
		eve.expectEnd(mischief.want)
		s.log.await(t, eve.key.String()+") left: "+mischief.want.Error())
		ada.client.Do(sim.Say{Text: "bye " + name})
		ada.awaitChat("bye " + name)
	}
	s.awaitPlayers(1)
}

func TestNamesAndChatCannotForgeALineOfTheLog(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	eve := s.join("eve", "E\" (00000000)\n\x1b[2Jx")
	eve.client.Do(sim.Say{Text: "hi\"\r\n2026-01-01 \"Ada\" left\u2028\u202e"})
	eve.playUntil("the line", func() bool { return len(s.log.with(" says ")) > 0 })
	eve.playUntil("the death", func() bool {
		s.inWorld(func(w *sim.World) {
			w.Players[0].Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.drowned")}})
		})
		return len(s.log.with(" died at ")) > 0
	})

	who := `"E\" (00000000) [2Jx" (` + eve.key.String() + ")"
	want := []string{who + " joined", who + ` says "hi\" 2026-01-01 \"Ada\" left"`, who + " died at "}
	for i, line := range s.log.with(eve.key.String()) {
		if i >= len(want) || !strings.HasPrefix(line, want[i]) {
			t.Errorf("line %d is %q, and the log should have %q", i, line, want)
		}
	}
	s.log.await(t, `and was told "You drowned."`)
}
