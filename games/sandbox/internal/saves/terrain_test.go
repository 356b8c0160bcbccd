package saves

import (
	"strings"
	"testing"
	"time"

	"voxelcade/assets"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

func TestANewWorldGetsTheTerrainThatIsAskedForAndASavedOneKeepsItsOwn(t *testing.T) {
	folder := t.TempDir()
	seven := Request{Seed: 7, SeedChosen: true}
	for _, run := range []struct {
		asked       int
		request     Request
		readOnly    bool
		wantName    string
		wantTerrain int
		isTold      bool
	}{
		{request: seven, wantName: "Seed 7", wantTerrain: versions.Latest},
		{asked: 1, request: seven, wantName: "Seed 7 terrain 1", wantTerrain: 1},
		{request: seven, wantName: "Seed 7", wantTerrain: versions.Latest},
		{asked: 1, wantName: "Seed 7 terrain 1", wantTerrain: 1},
		{request: Request{Name: "Seed 7 terrain 1"}, wantName: "Seed 7 terrain 1", wantTerrain: 1},
		{asked: 1, request: Request{Name: "Seed 7"}, wantName: "Seed 7", wantTerrain: versions.Latest, isTold: true},
		{asked: 1, request: Request{Name: "Seed 7"}, readOnly: true, wantName: "Seed 7", wantTerrain: versions.Latest, isTold: true},
		{asked: 1, request: seven, readOnly: true, wantTerrain: 1},
	} {
		var said string
		library := NewLibrary(Config{
			Folder:   folder,
			Writable: !run.readOnly,
			Blocks:   assets.BaseBlocks().Table,
			Terrain:  run.asked,
			Say:      func(message string) { said += message },
			Now:      time.Now,
		})
		w, err := library.OpenRequested(run.request)
		check(t, err)
		check(t, w.Begin(func(*live.World) (func(), error) { return func() {}, nil }))
		got := w.Blocks.Terrain().Version()
		if w.Name() != run.wantName || got != run.wantTerrain || strings.Contains(said, "keeps its own terrain") != run.isTold {
			t.Errorf("%+v opens %q with terrain %d, and says %q", run, w.Name(), got, said)
		}
		w.Save()
		check(t, library.Finish(w))
	}
}
