package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/live"
)

// playOn builds one more block in a tick of play, and saves.
func (g game) playOn(t *testing.T) {
	g.build()
	g.w.Tick(new(live.FlowRules), live.NewAwake())
	g.w.SetRecord(Player.Name, world.Pos{}, []byte("somebody"))
	check(t, g.save())
}

func TestBackupsInRotationKeepTheLatestAndTouchNoOther(t *testing.T) {
	t.Parallel()
	d := newFolder(t)
	g := play(d.Create("Home", 1, false))
	check(t, g.save())
	if path := must(d.BackupInRotation("Home", 2)); path != "" || !d.LastBackupInRotation("Home").IsZero() {
		t.Errorf("a world that nobody has played was backed up to %q", path)
	}
	byHand := must(d.Backup("Home", ""))
	unfinished := filepath.Join(filepath.Dir(byHand), rotatedPrefix+"2020.db"+partSuffix)
	check(t, os.WriteFile(unfinished, []byte("cut short"), 0o644))

	var made []string
	for range 3 {
		g.playOn(t)
		made = append(made, must(d.BackupInRotation("Home", 2)))
		if path := must(d.BackupInRotation("Home", 2)); path != "" {
			t.Errorf("a world that had not been played since was backed up to %s", path)
		}
	}
	want := []string{byHand, made[1], made[2]}
	if got := databasesIn(filepath.Dir(byHand)); !slices.Equal(got, want) || exists(unfinished) {
		t.Errorf("the backups are %v, want %v and nothing unfinished", got, want)
	}
	if last := d.LastBackupInRotation("Home"); !last.Equal(g.latest.Saved) {
		t.Errorf("the last holds %v, want %v", last, g.latest.Saved)
	}

	check(t, g.Close())
	check(t, os.RemoveAll(filepath.Dir(d.pathOf("Home", mainFile))))
	must(d.Restore("Home", ""))
	if n := builtIn(t, d, "Home"); n != 3 {
		t.Errorf("it came back with %d blocks", n)
	}
}
