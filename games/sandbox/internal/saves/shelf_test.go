package saves

import (
	"database/sql"
	"encoding/json"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

// tower is the least of games: B adds a block to a tower, whose height is a record.
type tower struct {
	games.Scene  `json:"-"`
	world        *live.World
	Seed, Height int64
	Fly          bool `json:",omitempty"`
}

var buildKey, crashKey = input.Bind("b"), input.Bind("x")

func beginTower(start games.Start, w *live.World) (Play, error) {
	t := &tower{world: w, Seed: start.Seed, Fly: start.Creative}
	if data := w.Record(store.Player.Name, store.Player.At); data != nil {
		return t, json.Unmarshal(data, &t.Height)
	}
	return t, nil
}

func (t *tower) Tick(in *input.State) {
	t.world.Tick(new(live.Nature), world.Pos{})
	if in.Pressed(buildKey) || in.Pressed(crashKey) {
		t.Height++
		if in.Pressed(crashKey) {
			panic("half way through a tick")
		}
		t.world.Set(world.Pos{Y: 6000 + t.Height}, 1, 0)
	}
}

func (t *tower) Save() {
	data, _ := json.Marshal(t.Height)
	t.world.SetRecord(store.Player.Name, store.Player.At, data)
}

func (t *tower) State() (uint64, json.RawMessage) {
	return games.Digest([]uint64{t.world.Hash(), uint64(t.world.At(world.Pos{Y: 6000 + t.Height}))}, t)
}

func (*tower) Rest()                          {}
func (*tower) Menu(*ui.Context)               {}
func (*tower) Draw(*draw.Frame, games.Moment) {}
func (*tower) Status() games.Status           { return games.Status{} }
func (*tower) Close()                         {}

// run is the shell's part: input, visits and a journal.
type run struct {
	games.Shell
	*scene
	t       *testing.T
	ui      *ui.Context
	in      input.State
	frame   draw.Frame
	visit   string
	said    []string
	noted   []json.RawMessage
	public  []json.RawMessage // the same, for a crash report
	journal [][]input.Event
}

func (r *run) Visit(name string) { r.visit = name }

func newRun(t *testing.T, start games.Start) *run {
	r := &run{t: t, in: input.State{Size: [2]float64{1280, 720}}}
	start.Settings, start.Sound, start.Shell = settings.NewLive(nil, true), audio.NewMixer(), r
	start.Say = func(message string) { r.said = append(r.said, message) }
	start.Camera = func(w, h int, _ func(*draw.Frame)) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, w, h)) }
	if start.Saves.Writable && start.Saves.Journal != "" {
		start.Saves.Note = func(answer json.RawMessage) { r.noted = append(r.noted, answer) }
		start.Saves.NoteForReport = func(answer json.RawMessage) { r.public = append(r.public, answer) }
	}
	r.ui, r.scene = ui.New(&start.Settings.Interface, start.Sound), Open(start, beginTower).(*scene)
	t.Cleanup(func() { _ = r.Finish() })
	return r
}

func playing(dir string) games.Start {
	return games.Start{Seed: 5, Saves: games.Saves{Folder: dir, Writable: true}}
}

func visiting(dir string) games.Start {
	start := playing(dir)
	start.Visited = true
	return start
}

// leaveKey stands for the way through the pause menu to the hub, and back.
var leaveKey = input.Bind("f12")

func (r *run) step(events ...input.Event) {
	r.journal = append(r.journal, events)
	r.in.Advance(events)
	r.ui.Tick(&r.in, func() { r.Menu(r.ui) })
	r.Tick(&r.in)
	if r.visit != "" || r.in.Pressed(leaveKey) {
		r.Close()
		r.ui.Forget()
		r.visit = ""
	}
	f := &r.frame
	f.Reset(1280, 720)
	r.Draw(f, games.Moment{Blend: 1})
	r.ui.Paint(&f.Canvas, 1, false, input.Key.Label, func() { r.Menu(r.ui) })
}

// do taps keys and, for a word in quotes, types.
func (r *run) do(script string) *run {
	for word := range strings.FieldsSeq(script) {
		for range 3 {
			r.step()
		}
		if text, typed := strings.CutPrefix(word, "'"); typed {
			r.step(input.Event{Kind: input.Text, Text: text})
		} else {
			r.step(input.Event{Kind: input.Press, Key: input.Named(word)}, input.Event{Kind: input.Release, Key: input.Named(word)})
		}
	}
	r.step()
	return r
}

func (r *run) want(facts string) {
	r.t.Helper()
	if _, got := r.State(); string(got) != facts {
		r.t.Fatalf("got %s, want %s (notice: %q)", got, facts, r.screen.notice.Text)
	}
}

func (r *run) end() {
	r.t.Helper()
	r.Close()
	if err := r.Finish(); err != nil {
		r.t.Fatal(err)
	}
}

func worldsIn(dir string) store.Folder {
	return store.Folder{Dir: dir, Palette: assets.Endless().Palette}
}

func listed(t *testing.T, dir string) []store.Info {
	list, err := worldsIn(dir).List()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestTheCommandLineContinuesTheWorldThatItMeans(t *testing.T) {
	dir := t.TempDir()
	for i, c := range []struct {
		change func(*games.Start)
		want   string
	}{
		{func(*games.Start) {}, `{"Seed":5,"Height":1}`},
		{func(s *games.Start) { s.Seed = 6 }, `{"Seed":5,"Height":2}`},
		{func(s *games.Start) { s.Seed, s.Creative = 6, true }, `{"Seed":6,"Height":1,"Fly":true}`},
		{func(*games.Start) {}, `{"Seed":5,"Height":3}`},
		{func(s *games.Start) {
			s.Seed = 8
			s.At = []float64{0, 0}
		}, `{"Seed":8,"Height":1}`},
		{func(s *games.Start) { s.Seed, s.Saves.SeedChosen = 7, true }, `{"Seed":7,"Height":1}`},
		{func(s *games.Start) {
			s.Saves.World = "seed 7"
			s.Creative = true
		}, `{"Seed":7,"Height":2}`},
		{func(s *games.Start) {
			s.Saves.World = "Seed 7"
			s.Saves.Writable = false
		}, `{"Seed":7,"Height":3}`},
		{func(s *games.Start) { s.Saves.Writable = false }, `{"Seed":5,"Height":1}`},
		{func(*games.Start) {}, `{"Seed":7,"Height":3}`},
	} {
		start := playing(dir)
		c.change(&start)
		r := newRun(t, start).do("b")
		r.want(c.want)
		r.end()
		if len(r.said) > 0 != (i == 6) {
			t.Errorf("run %d said %q", i, r.said)
		}
	}
	if list := listed(t, dir); len(list) != 4 || list[0].Thumbnail == nil {
		t.Errorf("%d worlds, the last with %d bytes of thumbnail", len(list), len(list[0].Thumbnail))
	}
	start := playing(dir)
	start.Saves.World = "none"
	start.Saves.Writable = false
	if err := newRun(t, start).Refused(); !errors.Is(err, store.ErrNoWorld) {
		t.Errorf("a world that is not there: %v", err)
	}
}

// tour makes two worlds, renames one, backs it up and goes back into it, and deletes the other.
func tour(r *run, existing string) {
	r.do("'Home enter b b f12").want(`{"worlds":["Home"` + existing + `]}`)
	r.do("n 'home enter")
	if !r.screen.form.open || r.screen.form.complaint == "" {
		r.t.Error("two worlds have one name")
	}
	r.do("'2 escape down enter '-42 escape down right down enter b").want(`{"Seed":-42,"Height":1,"Fly":true}`)
	r.do("f12 right down left enter backspace 'ä/ enter").want(`{"worlds":["home2","Homä/"` + existing + `]}`)
	r.do("enter b").want(`{"Seed":5,"Height":3}`)
}

func TestTheWorldsScreenByKeyboard(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, visiting(dir))
	tour(r, "")
	r.do("f12 down enter") // back up
	r.disk.chores.Wait()
	r.do("right enter escape").want(`{"worlds":["Homä/","home2"]}`)
	if !strings.Contains(r.screen.news, "Backed up") {
		t.Errorf("the news is %q", r.screen.news)
	}
	r.do("enter enter").want(`{"worlds":["Homä/","home2"]}`)
	r.do("enter right enter").want(`{"worlds":["home2"]}`)
	r.end()
	if backups, _ := filepath.Glob(filepath.Join(dir, "backups", "*", "*.db")); len(backups) != 1 || len(listed(t, dir)) != 1 {
		t.Errorf("the backups are %q", backups)
	}
}

func TestTheWorldsScreenByPadAndByMouse(t *testing.T) {
	r := newRun(t, visiting(t.TempDir()))
	r.do("escape pad-b") // out of the name, and then of the form
	r.do("pad-y pad-up pad-right pad-down pad-a").want(`{"Seed":5,"Height":0,"Fly":true}`)
	r.do("b f12")
	click := func(x, y float64) {
		r.do("")
		r.step(input.Event{Kind: input.Move, X: x, Y: y})
		r.do("mouse-left")
	}
	click(850, 400)
	click(510, 546)
	r.do("")
	if !r.playing || r.world.Seed == 5 || len(listed(t, r.disk.Folder)) != 2 {
		t.Error("the mouse made no second world")
	}
}

func TestANameCanBeClearedAndTypedAfresh(t *testing.T) {
	r := newRun(t, visiting(t.TempDir()))
	r.do("'Old enter f12 down left enter escape right enter 'New enter").want(`{"worlds":["New"]}`)
}

func TestAJournalOfTheWorldsScreenReplaysWithoutThePlayersFiles(t *testing.T) {
	dir := t.TempDir()
	before := playing(dir)
	before.Seed = 9
	newRun(t, before).do("b b b b").end()

	start := visiting(dir)
	start.Saves.Journal = filepath.Join(t.TempDir(), "journal")
	r := newRun(t, start).do("n")
	tour(r, `,"`+listed(t, dir)[0].Name+`"`)
	r.do("f12 right right enter b").want(`{"Seed":9,"Height":5}`)
	hash, _ := r.State()
	r.end()

	start.Saves = games.Saves{Journal: start.Saves.Journal, Noted: r.noted}
	replay := func() *run {
		again := newRun(t, start)
		for _, events := range r.journal {
			again.step(events...)
		}
		return again
	}
	again := replay()
	if got, facts := again.State(); got != hash {
		t.Errorf("the replay ends at %s", facts)
	}
	again.end()
	if err := os.Remove(start.Saves.Journal + ".2.db"); err != nil {
		t.Fatal(err)
	}
	if err := replay().Finish(); err == nil || !strings.Contains(err.Error(), "journal.2.db") {
		t.Errorf("without its copy: %v", err)
	}
}

func TestAJournalWrittenByHandImaginesItsWorlds(t *testing.T) {
	start := visiting(filepath.Join(t.TempDir(), "data"))
	start.Saves.Writable = false
	r := newRun(t, start)
	tour(r, "")
	r.end()
	if _, err := os.Stat(start.Saves.Folder); err == nil {
		t.Error("it wrote the data folder")
	}
}

func TestPlayIsSavedWithinASecondAndAtAPause(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, playing(dir)).do("b")
	saved := func() int64 {
		if err := r.world.world.Wait(); err != nil {
			t.Fatal(err)
		}
		return listed(t, dir)[0].Ticks
	}
	for range games.TickRate - 10 {
		r.step()
	}
	if ticks := saved(); ticks < 6 {
		t.Errorf("%d ticks are saved", ticks)
	}
	r.Rest()
	if saved() != int64(len(r.journal)) {
		t.Errorf("%d of %d ticks are saved in a pause", saved(), len(r.journal))
	}
}

func TestAFailingDiskIsShownAndLosesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(dir, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	r := newRun(t, playing(dir)).do("b")
	_ = r.world.world.Wait()
	r.do("b").want(`{"Seed":5,"Height":2}`)
	if r.world.status.label != "Not saving" || len(r.said) != 1 || !strings.Contains(r.said[0], dir) {
		t.Errorf("it said %q", r.said)
	}
	r.do("w w w w w")
	if !slices.ContainsFunc(r.frame.Canvas.Vertices, func(v draw.CanvasVertex) bool {
		return v.Kind == draw.KindGlyph && v.Color[0] > 250 && v.Color[1] < 150 && v.Color[3] > 200
	}) {
		t.Error("there are no red words on the screen")
	}
	r.do("f12 n enter")
	if r.playing || !strings.Contains(r.screen.notice.Text, "is not saved") {
		t.Errorf("it left a world that is not saved: %q", r.screen.notice.Text)
	}
	if err := os.Remove(dir); err != nil {
		t.Fatal(err)
	}
	r.end()
	newRun(t, playing(dir)).want(`{"Seed":5,"Height":2}`)
}

func TestADamagedWorldIsNamedAndCanBeRestored(t *testing.T) {
	dir := t.TempDir()
	newRun(t, playing(dir)).do("b b").end()
	path := listed(t, dir)[0].Path
	if err := os.Truncate(path, 0); err != nil {
		t.Fatal(err)
	}
	if err := newRun(t, playing(dir)).Refused(); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	newRun(t, visiting(dir)).do("enter enter enter").want(`{"Seed":5,"Height":2}`)
}

func TestAWorldOfUnknownTerrainIsRefusedAndLeftAsItWas(t *testing.T) {
	for version, want := range map[int]string{versions.Latest + 1: "update Voxelcade", 0: "is damaged"} {
		// Format 1 has no checksum over its header, so plain SQL can change that.
		dir := t.TempDir()
		if _, err := worldsIn(dir).Restore("w", "../../testdata/format-1-terrain-1.db"); err != nil {
			t.Fatal(err)
		}
		path := listed(t, dir)[0].Path
		db, err := sql.Open("sqlite", path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := db.Exec("UPDATE world SET generator = ?", version); errors.Join(err, db.Close()) != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		if err := newRun(t, playing(dir)).Refused(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("version %d, from the command line: %v", version, err)
		}
		r := newRun(t, visiting(dir)).do("enter")
		if r.playing || version > 0 && !strings.Contains(r.screen.notice.Text, want) {
			t.Errorf("version %d, from the worlds screen: %q", version, r.screen.notice.Text)
		}
		r.end()
		if after, _ := os.ReadFile(path); len(before) == 0 || !slices.Equal(before, after) {
			t.Errorf("version %d: the file has changed", version)
		}
	}
}

func TestHalfATickIsNeverSaved(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, playing(dir)).do("b")
	r.Rest()
	func() {
		defer func() { _ = recover() }()
		r.do("x")
	}()
	r.end()
	newRun(t, playing(dir)).want(`{"Seed":5,"Height":1}`)
}

func TestWords(t *testing.T) {
	now := time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)
	got := []string{ago(now.Add(-90*time.Second), now), ago(now.AddDate(0, 0, -3), now), ago(now.AddDate(-1, 0, 0), now), playTime(61 * 60 * games.TickRate)}
	if !slices.Equal(got, []string{"1 min ago", "3 days ago", "1 May 2025", "1 h 01 min played"}) {
		t.Errorf("got %q", got)
	}
	if seedOf(" −7 ") != -7 || seedOf("Fjord") != seedOf("fjord ") || seedOf("fjord") == seedOf("fjords") {
		t.Error("seeds are misread")
	}
	var taken []entry
	for range 60 {
		name := suggestName(1, taken)
		if find(taken, name) >= 0 {
			t.Fatalf("%q is suggested twice", name)
		}
		taken = append(taken, entry{Name: name})
	}
}
