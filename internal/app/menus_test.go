package app

import (
	"encoding/json"
	"image"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

// These tests play through the menus as a journal would.

type facts struct {
	Scene, Hash, Mode string
	Paused, Over      bool
	Score             int
	Position          []float64
}

func begin(t *testing.T, scene string, seed int64, choices settings.Choices) *session {
	s, err := newSession(&journal.Setup{Scene: scene, Seed: seed, Size: journal.DefaultSize, Choices: choices}, true)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.scene.Close() })
	return s
}

func (s *session) facts() (f facts) {
	if err := json.Unmarshal([]byte(s.report()), &f); err != nil {
		panic(err)
	}
	return f
}

func (s *session) wait(ticks int) facts {
	for range ticks {
		s.step()
	}
	return s.facts()
}

// keys taps each in turn, one to a tick.
func (s *session) keys(names string) facts {
	for _, k := range input.Bind(strings.Fields(names)...) {
		s.queue.Add(input.Event{Kind: input.Press, Key: k})
		s.queue.Add(input.Event{Kind: input.Release, Key: k})
		s.step()
	}
	return s.facts()
}

func (s *session) click(x, y float64) facts {
	s.queue.Add(input.Event{Kind: input.Move, X: x, Y: y})
	return s.keys("mouse-left")
}

func TestTenPausedSecondsChangeNothing(t *testing.T) {
	for _, g := range arcade {
		paused := begin(t, g.Name, 1, nil)
		straight := begin(t, g.Name, 1, nil)
		straight.keys("space")
		before := paused.keys("space")
		paused.keys("escape w a mouse-right")
		if during := paused.wait(10 * games.TickRate); during.Hash != before.Hash || !during.Paused || paused.captures() {
			t.Errorf("%s went from %+v to %+v", g.Name, before, during)
		}
		paused.click(5, 715) // the click that resumes does nothing else
		if got, want := paused.wait(30), straight.wait(30); got.Hash != want.Hash || got.Paused {
			t.Errorf("%s: %+v, want %+v", g.Name, got, want)
		}
	}
}

func TestAKeyIsNeverLeftDownByAMenuOrByLosingFocus(t *testing.T) {
	for _, away := range [][]input.Event{
		{{Kind: input.Focus}, {Kind: input.Focus, X: 1}},
		{{Kind: input.Press, Key: input.Pause[0]}, {Kind: input.Release, Key: input.Named("w")}},
	} {
		s := begin(t, "sandbox", 1, nil)
		s.queue.Add(input.Event{Kind: input.Press, Key: input.Named("w")})
		s.step()
		for _, e := range away {
			s.queue.Add(e)
			s.step()
		}
		start := s.facts()
		s.queue.Add(input.Event{Kind: input.Press, Key: input.Named("space")}) // it resumes, and is not a jump
		if end := s.wait(15); !start.Paused || end.Paused || end.Position[1] != start.Position[1] || max(end.Position[0]-start.Position[0], start.Position[0]-end.Position[0]) > 0.3 {
			t.Errorf("from %+v to %+v", start, end)
		}
	}
}

func TestEachOfTwentyInstantTapsHopsOnceAtTenFramesASecond(t *testing.T) {
	s := begin(t, "hopper", 1, settings.Choices{"hopper.grass": "100", "hopper.hop_time": "0.1"})
	for i := range 20 {
		s.keys([]string{"w", "mouse-left", "pad-a"}[i%3])
		s.wait(5)
	}
	if f := s.wait(30); f.Score != 20 {
		t.Errorf("%+v", f)
	}
}

// die hops on until it goes wrong.
func (s *session) die() {
	for !s.facts().Over {
		s.keys("w")
	}
}

func TestARestartEqualsAFreshStartOnTheNextSeed(t *testing.T) {
	for _, restart := range []func(*session){
		func(s *session) { s.keys("enter") }, func(s *session) { s.click(5, 715) }, func(s *session) { s.keys("escape down enter") },
	} {
		s := begin(t, "hopper", 1, settings.Choices{"hopper.mode": "wild"})
		s.die()
		if f := s.keys(strings.Repeat("enter mouse-left ", 12)); !f.Over {
			t.Error("input was taken within 0.4 s of a death")
		}
		restart(s)
		fresh := begin(t, "hopper", 2, settings.Choices{"hopper.mode": "wild"})
		got := s.wait(20)
		if fresh.wait(20).Hash != got.Hash && fresh.wait(1).Hash != got.Hash { // the tick of a restart may be the new round's first
			t.Errorf("%+v, want %+v", got, fresh.facts())
		}
	}
}

func TestEveryGameIsReachedFromTheHubAndLeadsBack(t *testing.T) {
	s := begin(t, "hub", 1, nil)
	for i, g := range arcade {
		s.keys(strings.Repeat("pad-right ", min(i, 1)) + "pad-a")
		entered := s.wait(2 * wipeTicks)
		if i == 0 { // Wilds first offers a new world
			s.keys("pad-a")
			s.wait(3 * wipeTicks)
		}
		left := s.keys("pad-start" + strings.Repeat(" pad-down", 6) + " pad-a")
		if back := s.wait(2 * wipeTicks); entered.Scene != g.Name || back.Scene != "hub" || back.Paused {
			t.Fatalf("%+v, then %+v", entered, back)
		}
		if i == 0 { // Wilds is as it was left
			s.keys("enter")
			s.wait(3 * wipeTicks)
			s.keys("enter")
			if len(left.Position) == 0 || s.wait(wipeTicks).Hash != left.Hash {
				t.Errorf("it was %+v, and is %+v", left, s.facts())
			}
			s.keys("escape" + strings.Repeat(" down", 6) + " enter")
			s.wait(3 * wipeTicks)
		}
	}
	s.keys("escape escape")
	if s.quitting {
		t.Error("it quit when told to stay")
	}
	s.keys("escape enter")
	if !s.quitting {
		t.Error("it did not quit")
	}
}

func TestEditModeSavesCancelsAndResets(t *testing.T) {
	const widen = "tab down down right "
	wider := settings.Changes{"hopper.width": "8"}
	for _, c := range []struct {
		keys        string
		kept, saved settings.Changes
	}{
		{widen + "down down down down down enter", wider, wider},
		{widen + "down down down down down left enter", nil, nil},
		{widen + "down down down down down left left enter right right enter", nil, nil},
		{widen + "escape enter", wider, wider},
		{widen + "tab right enter", nil, nil},
		{widen + "escape escape tab enter", wider, wider},
		{"m", settings.Changes{"hopper.mode": "wild"}, settings.Changes{"hopper.mode": "wild"}},
	} {
		s := begin(t, "hopper", 1, nil)
		f := s.keys(c.keys)
		if kept, saved := s.settings.Since(nil), s.settings.Unsaved(); !maps.Equal(kept, c.kept) || !maps.Equal(saved, c.saved) || f.Paused || s.wait(20).Score > 0 {
			t.Errorf("%s: kept %v and saved %v in %+v", c.keys, kept, saved, f)
		}
	}
}

func TestARebindingTakesEffectAndSwapsWithItsRival(t *testing.T) {
	const toFirstKey = "escape down down enter down down down "
	for keys, want := range map[string]settings.Changes{
		"down left left enter a":              {"hopper.keys.forward": "a w space pad-a pad-up pad-stick-up", "hopper.keys.left": "left up pad-left pad-stick-left"},
		"down left left enter pad-x tab p":    {"hopper.keys.forward": "p w space pad-a pad-up pad-stick-up", "controls.keys.screenshot": "f2"},
		"right down left left enter q pad-b":  {"hopper.keys.forward": "up w space pad-b pad-up pad-stick-up"},
		"down left left enter backspace":      {"hopper.keys.forward": "w space pad-a pad-up pad-stick-up"},
		"down enter escape left enter delete": {"hopper.keys.forward": "w space pad-a pad-up pad-stick-up"},
	} {
		s := begin(t, "hopper", 1, nil)
		s.keys(toFirstKey + keys + " escape enter escape")
		if got := s.settings.Unsaved(); !maps.Equal(got, want) || s.screenshot {
			t.Errorf("%s: %v", keys, got)
		}
		first, _, _ := strings.Cut(want["hopper.keys.forward"], " ")
		s.keys(first)
		if s.wait(20).Score != 1 {
			t.Errorf("%s: %s does not hop", keys, first)
		}
	}
}

// The Resume button is found in the picture by its colour, and clicked in the window's own coordinates.
func TestThePointerAgreesWithThePictureAtAnyScale(t *testing.T) {
	xvfb.Start(t)
	for _, c := range []struct {
		size  journal.Size
		scale float64
		zoom  string
	}{{journal.Size{W: 800, H: 600}, 1.5, "150"}, {journal.Size{W: 360, H: 640}, 2, "75"}, {journal.Size{W: 1920, H: 1080}, 2, "100"}} {
		s, err := openStage(&journal.Setup{Scene: "hopper", Size: c.size, Choices: settings.Choices{"interface.scale": c.zoom}}, Hidden, render.Normal)
		if err != nil {
			t.Fatal(err)
		}
		s.keys("escape up")
		width := int(float64(c.size.W) * c.scale)
		height := int(float64(c.size.H) * c.scale)
		s.compose(width, height, games.Moment{Blend: 1, Still: true})
		picture := s.take(t, width, height)
		button := image.Rectangle{}
		for i := range width * height {
			if p := picture.RGBAAt(i%width, i/width); p.R > 250 && p.G > 206 && p.G < 220 && p.B > 100 && p.B < 160 {
				button = button.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
			}
		}
		middle := float64(button.Min.Y+button.Max.Y) / 2 / c.scale
		if beside, on := s.click(float64(button.Max.X)/c.scale+3, middle), s.click(float64(button.Max.X)/c.scale-3, middle); !beside.Paused || on.Paused {
			t.Errorf("%+v: the button is drawn at %v", c, button)
		}
		s.close()
	}
}

func TestRandomInputNeverBreaksAMenu(t *testing.T) {
	xvfb.Start(t)
	for _, g := range arcade[1:] {
		playAtRandom(t, g.Name)
	}
}

func playAtRandom(t *testing.T, scene string) {
	keys := input.Bind(strings.Fields("escape tab enter enter space up down down left right w a d m c b 1 2 3 4 5 mouse-left mouse-left mouse-left pad-a pad-b page-down backspace")...)
	ticks := 4000
	if soak {
		ticks = 200_000
	}
	setup := journal.Setup{Scene: scene, Size: journal.DefaultSize, Choices: settings.Choices{"planet.detail": "32"}}
	s, err := openStage(&setup, Hidden, render.Normal)
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	var written strings.Builder
	s.recorder = journal.NewWriter(&written, &setup)
	r := rand.New(rand.NewPCG(1, 0))
	for tick := range ticks {
		size := [][2]float64{{1280, 720}, {800, 600}, {0, 0}, {1, 1}, {300, 2000}, {1280, 720}}[tick/300%6]
		for _, e := range []input.Event{
			{Kind: input.Resize, X: size[0], Y: size[1]}, {Kind: input.Move, X: r.Float64() * size[0], Y: r.Float64() * size[1]}, {Kind: input.Text, Text: "é"},
			{Kind: input.Scroll, Y: float64(r.IntN(3) - 1)}, {Kind: input.Press, Key: keys[r.IntN(len(keys))]}, {Kind: input.Release, Key: keys[r.IntN(len(keys))]},
		} {
			if r.IntN(3) == 0 {
				s.queue.Add(e)
			}
		}
		s.step()
		if tick%7 == 0 && s.game.Name != "sandbox" { // which would have a horizon to load
			s.compose(max(int(size[0]), 1), max(int(size[1]), 1), games.Moment{Blend: r.Float64()})
			expectFinite(t, &s.frame)
		}
	}
	if err := s.recorder.End(s.ticks); err != nil {
		t.Fatal(err)
	}
	j, err := journal.Parse("recorded", written.String())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Headless(*j); got != s.report() || err != nil {
		t.Errorf("without drawing it came to %s, not %s", got, s.report())
	}
}
