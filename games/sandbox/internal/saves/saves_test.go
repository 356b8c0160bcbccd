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

func TestWhatChangesBetweenTicksIsCommittedWholeInAPauseAndAtTheEnd(t *testing.T) {
	folder := t.TempDir()
	s := serve(t, folder)
	s.run(autosaveTicks)
	// The game sets one record at once, and keeps the other half of the change in memory.
	change := func() {
		s.ticks++
		s.world.Blocks.SetRecord("twin", store.Player.At, []byte(strconv.Itoa(s.ticks)))
	}
	expectWhole := func() {
		t.Helper()
		file, err := s.library.folder.Read("Home")
		check(t, err)
		defer file.Close()
		twin, count := string(file.Record(live.RecordKey{Name: "twin"})), string(file.Record(store.Player))
		if want := strconv.Itoa(s.ticks); twin != want || count != want {
			t.Errorf("the file has %q and %q, want %q in both", twin, count, want)
		}
	}

	s.world.RunGameCode(change)
	s.now = s.now.Add(time.Second)
	s.world.Idle()
	check(t, s.world.Blocks.Wait())
	expectWhole()
	s.world.RunGameCode(change)
	check(t, s.library.Finish(s.world))
	expectWhole()
}

func TestTheGuestBookFollowsAWorldThroughARename(t *testing.T) {
	s := serve(t, t.TempDir())
	book := s.world.GuestBook()
	check(t, s.library.Close(s.world))
	check(t, s.library.Rename("Home", "Castle"))
	renamed, err := s.library.Open("Castle")
	check(t, err)
	successor, err := s.library.Create("Home", 5, false)
	check(t, err)
	if renamed.GuestBook() != book || successor.GuestBook() == book {
		t.Errorf("the book %q became %q, and the world that took the name has %q", book, renamed.GuestBook(), successor.GuestBook())
	}
	check(t, renamed.closeFile())
	check(t, successor.closeFile())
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
