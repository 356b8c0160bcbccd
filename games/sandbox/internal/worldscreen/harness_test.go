package worldscreen

import (
	"encoding/json"
	"image"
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
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var (
	buildKey = input.Bind("b")
	panicKey = input.Bind("x")
	// leaveKey stands for the way through the pause menu to the hub, and back.
	leaveKey = input.Bind("f12")
)

// tower is the least of games: B adds a block to a tower, whose height is a record.
type tower struct {
	games.Scene  `json:"-"`
	blocks       *live.World
	Seed, Height int64
	Fly          bool `json:",omitempty"`
}

func beginTower(start games.Start, w World) (Play, error) {
	blocks := w.Blocks
	t := &tower{blocks: blocks, Seed: start.Seed, Fly: start.Creative}
	if record := blocks.Record(store.Player.Name, store.Player.At); record != nil {
		return t, json.Unmarshal(record, &t.Height)
	}
	return t, nil
}

func (t *tower) top() world.Pos { return world.Pos{Y: 6000 + t.Height} }

func (t *tower) Tick(in *input.State) {
	t.blocks.Tick(new(live.FlowRules), live.NewAwake())
	if in.Pressed(panicKey) {
		t.Height++
		panic("half way through a tick")
	}
	if in.Pressed(buildKey) {
		t.Height++
		t.blocks.Set(t.top(), 1, 0)
	}
}

func (t *tower) Save() {
	record, _ := json.Marshal(t.Height)
	t.blocks.SetRecord(store.Player.Name, store.Player.At, record)
}

func (t *tower) State() (uint64, json.RawMessage) {
	return games.Digest([]uint64{t.blocks.Hash(), uint64(t.blocks.At(t.top()))}, t)
}

func (*tower) TickPaused()                    {}
func (*tower) Menu(*ui.Context)               {}
func (*tower) Draw(*draw.Frame, games.Moment) {}
func (*tower) Status() games.Status           { return games.Status{} }
func (*tower) Close()                         {}

// run plays the shell's part: input, visits and a journal.
type run struct {
	games.Shell
	*scene
	t     *testing.T
	ui    *ui.Context
	in    input.State
	frame draw.Frame
	// skipped is how far the scene's clock is ahead of the real one.
	skipped time.Duration

	visiting bool
	said     []string
	// events holds the input of each tick.
	events                 [][]input.Event
	answers, reportAnswers []json.RawMessage
}

func (r *run) Visit(string) { r.visiting = true }

func newRun(t *testing.T, start games.Start) *run {
	r := &run{t: t, in: input.State{Size: [2]float64{1280, 720}}}
	start.Settings = settings.NewLive(nil, true)
	start.Sound = audio.NewMixer()
	start.Shell = r
	start.Say = func(message string) { r.said = append(r.said, message) }
	start.Camera = func(width, height int, _ func(*draw.Frame)) *image.RGBA {
		return image.NewRGBA(image.Rect(0, 0, width, height))
	}
	if start.Saves.Writable && start.Saves.Journal != "" {
		start.Saves.Record = func(answer json.RawMessage) { r.answers = append(r.answers, answer) }
		start.Saves.RecordForReport = func(answer json.RawMessage) { r.reportAnswers = append(r.reportAnswers, answer) }
	}
	now := func() time.Time { return time.Now().Add(r.skipped) }
	r.ui = ui.New(&start.Settings.Interface, start.Sound)
	r.scene = newScene(start, assets.BaseBlocks().Table, beginTower, now)
	t.Cleanup(func() { _ = r.Finish() })
	return r
}

func fromCommandLine(dir string) games.Start {
	return games.Start{Seed: 5, Saves: games.Saves{Folder: dir, Writable: true}}
}

func fromHub(dir string) games.Start {
	start := fromCommandLine(dir)
	start.FromAnotherScene = true
	return start
}

// step runs one tick with some events, and draws a frame.
func (r *run) step(events ...input.Event) {
	menu := func() { r.Menu(r.ui) }
	r.events = append(r.events, events)
	r.in.Advance(events)
	r.ui.Tick(&r.in, menu)
	r.Tick(&r.in)
	if r.visiting || r.in.Pressed(leaveKey) {
		r.Close()
		r.ui.Reset()
		r.visiting = false
	}
	r.frame.Reset(1280, 720)
	r.Draw(&r.frame, games.Moment{Blend: 1})
	r.ui.Paint(&r.frame.Canvas, 1, false, input.Key.Label, menu)
}

func (r *run) wait(ticks int) {
	for range ticks {
		r.step()
	}
}

// do taps the named keys, and types each word that starts with a quote.
func (r *run) do(script string) *run {
	for word := range strings.FieldsSeq(script) {
		r.wait(3)
		if text, typed := strings.CutPrefix(word, "'"); typed {
			r.step(input.Event{Kind: input.Text, Text: text})
			continue
		}
		key := input.Named(word)
		r.step(input.Event{Kind: input.Press, Key: key}, input.Event{Kind: input.Release, Key: key})
	}
	r.step()
	return r
}

func (r *run) click(x, y float64) {
	r.step()
	r.step(input.Event{Kind: input.Move, X: x, Y: y})
	r.do("mouse-left")
}

// waitForDisk returns once every save so far has ended, with the failure of the last.
func (r *run) waitForDisk() error { return r.session.world.Blocks.Wait() }

// waitAway passes, in another scene, the time until the world is next saved and the disk has answered.
func (r *run) waitAway() {
	_ = r.waitForDisk()
	r.skipped += time.Minute
	r.TickInBackground()
	_ = r.waitForDisk()
	r.TickInBackground()
}

func (r *run) errorNotice() string { return r.screen.dialogs.errorNotice.Text }

func (r *run) want(facts string) {
	r.t.Helper()
	if _, got := r.State(); string(got) != facts {
		r.t.Fatalf("got %s, want %s (notice: %q)", got, facts, r.errorNotice())
	}
}

func (r *run) end() {
	r.t.Helper()
	r.Close()
	check(r.t, r.Finish())
}

func worldsIn(dir string) store.Folder {
	return store.Folder{Dir: dir, Blocks: assets.BaseBlocks().Table}
}

func listed(t *testing.T, dir string) []store.Info {
	t.Helper()
	worlds, err := worldsIn(dir).List()
	check(t, err)
	return worlds
}

// tour makes two worlds, renames the first and goes back into it.
// Existing is how the list of worlds goes on after those two, in JSON.
func (r *run) tour(existing string) {
	r.do("'Home enter b b f12").want(`{"worlds":["Home"` + existing + `]}`)
	r.do("n 'home enter")
	if !r.screen.form.open || r.screen.form.refusal.reason == "" {
		r.t.Error("two worlds have one name")
	}
	r.do("'2 escape down enter '-42 escape down right down enter b").want(`{"Seed":-42,"Height":1,"Fly":true}`)
	r.do("f12 right down left enter backspace 'ä/ enter").want(`{"worlds":["home2","Homä/"` + existing + `]}`)
	r.do("enter b").want(`{"Seed":5,"Height":3}`)
}
