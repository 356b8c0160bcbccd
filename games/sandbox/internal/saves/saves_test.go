package saves

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/assets"
	"voxelcade/world/live"
	"voxelcade/world/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// server is the least of games without a window: it counts its ticks, and saves the count.
type server struct {
	library      *Library
	world        *World
	now          time.Time
	ticks, saves int
}

func serve(t *testing.T, folder string) *server {
	t.Helper()
	s := new(server)
	s.library = NewLibrary(Config{
		Folder:   folder,
		Writable: true,
		Blocks:   assets.BaseBlocks().Table,
		Say:      func(message string) { t.Error("it said:", message) },
		Now:      func() time.Time { return s.now },
	})
	var err error
	s.world, err = s.library.OpenRequested(Request{Name: "Home", Seed: 5})
	check(t, err)
	check(t, s.world.Begin(func(blocks *live.World) (func(), error) {
		s.ticks, _ = strconv.Atoi(string(blocks.Record(store.Player.Name, store.Player.At)))
		return s.writeRecords, nil
	}))
	return s
}

func (s *server) writeRecords() {
	s.saves++
	s.world.Blocks.SetRecord(store.Player.Name, store.Player.At, []byte(strconv.Itoa(s.ticks)))
}

func (s *server) run(ticks int) {
	for range ticks {
		s.world.Tick(func() {
			s.world.Blocks.Tick(new(live.FlowRules), live.NewAwake())
			s.ticks++
		})
	}
}

func TestAWorldIsSavedByItsTicksOrByTheClockAndAtTheEnd(t *testing.T) {
	folder := t.TempDir()
	s := serve(t, folder)
	s.run(3*autosaveTicks + 1)
	if s.saves != 3 {
		t.Errorf("while the clock stood still, it saved %d times, want 3", s.saves)
	}
	s.now = s.now.Add(time.Second)
	s.run(2)
	if s.saves != 4 {
		t.Errorf("after a slow tick, it had saved %d times, want 4", s.saves)
	}
	check(t, s.library.Finish(s.world))

	again := serve(t, folder)
	if again.ticks != s.ticks {
		t.Errorf("it continued at tick %d, want %d", again.ticks, s.ticks)
	}
	check(t, again.library.Finish(again.world))
}

func TestASuggestedNameIsNeverTaken(t *testing.T) {
	var taken []Entry
	for range 60 {
		name := SuggestName(1, taken)
		if indexOf(taken, name) >= 0 {
			t.Fatalf("%q is suggested twice", name)
		}
		taken = append(taken, Entry{Name: name})
	}
}

func TestSavingNeedsNoUserInterface(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", ".").Output()
	check(t, err)
	dependencies := strings.Fields(string(listing))
	if !slices.Contains(dependencies, "voxelcade/world/store") {
		t.Fatalf("the store is missing from %q", dependencies)
	}
	for _, forbidden := range []string{"voxelcade/games/kit/ui", "voxelcade/games/kit/input", "voxelcade/render/draw"} {
		if slices.Contains(dependencies, forbidden) {
			t.Errorf("the package depends on %s", forbidden)
		}
	}
}
