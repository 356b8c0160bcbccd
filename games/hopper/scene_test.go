package hopper

import (
	"math"
	"runtime"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// shell has its edit panel open, or not.
type shell struct {
	games.Shell
	editing bool
}

func (s shell) Editing() bool { return s.editing }

func newScene(t *testing.T, choices settings.Choices) *scene {
	s := open(games.Start{Seed: 1, Settings: settings.NewLive(choices, true), Scores: new(scores.Book), Sound: audio.NewMixer(), Shell: shell{}}).(*scene)
	t.Cleanup(s.Close)
	return s
}

func heapInUse() uint64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&m)
	return m.HeapAlloc
}

// The pilot plays every row, and the view streams and draws them.
func TestALongRunKeepsMemoryLevelAndMotionSteady(t *testing.T) {
	rows := int64(600)
	if soak {
		rows = 100_000
	}
	s, f := newScene(t, nil), new(draw.Frame)
	var in input.State
	var queue input.Queue
	play := func(until int64) (chunks int) {
		for tick := 0; s.round.score < until; tick++ {
			s.Demo(&queue)
			in.Advance(queue.Take())
			s.Tick(&in)
			if s.round.ended() {
				t.Fatalf("%s at row %d", fateNames[s.round.fate], s.round.score)
			}
			if tick%30 == 0 {
				f.Reset(1280, 720)
				s.Draw(f, games.Moment{Still: true})
				chunks = max(chunks, len(f.Volumes[0].Parts))
			}
		}
		return chunks
	}
	firstChunks, firstHeap := play(200), heapInUse()
	if chunks, heap := play(rows), heapInUse(); chunks > firstChunks*5/4 || heap > firstHeap+3<<20 {
		t.Errorf("from %d chunks and %d bytes to %d and %d", firstChunks, firstHeap, chunks, heap)
	}
	expectSteadyTraffic(t, s)
}

func TestMotionIsSteadyAfterADayAtRowAMillion(t *testing.T) {
	s := newScene(t, nil)
	for s.round.hopper.row = 1e6; s.round.ground(s.round.hopper.row) != grass; {
		s.round.hopper.row++
	}
	s.round.clock = 24 * 3600 * clockRate
	expectSteadyTraffic(t, s)
}

// expectSteadyTraffic follows a vehicle or log through frames between ticks, in the numbers that the GPU gets.
func expectSteadyTraffic(t *testing.T, s *scene) {
	t.Helper()
	f, in := new(draw.Frame), new(input.State)
	var steps []float64
	var last [2]float32
	for frame := range 4 * 150 {
		if frame%4 == 0 {
			s.Tick(in)
		}
		f.Reset(1280, 720)
		s.Draw(f, games.Moment{Blend: float64(frame%4) / 4})
		m := f.Instances[0].Transform.From(f.Camera.Eye)
		if step := math.Abs(float64(m[12] - last[0])); frame > 400 && step < 1 && math.Abs(float64(m[14]-last[1])) < 1 {
			steps = append(steps, step)
		}
		last = [2]float32{m[12], m[14]}
	}
	for _, step := range steps {
		if step < cell/240.0-1e-3 || math.Abs(step-steps[0]) > 1e-3 && math.Abs(step-steps[len(steps)-1]) > 1e-3 {
			t.Fatalf("it moved %v blocks in one frame, and %v in another", step, steps[0])
		}
	}
	if len(steps) < 150 {
		t.Errorf("it was followed for only %d frames", len(steps))
	}
}

func TestTheLandIsTheCourse(t *testing.T) {
	l := &land{course: course{designOf(t, "mode=wild"), 4}}
	at := func(column int, y, i int64) string {
		p := world.Pos{X: int64(column) * cell, Y: y, Z: -i * cell}
		for _, name := range []string{"air", "grass", "lawn", "road", "water", "gravel"} {
			if figures().Material(name) == l.Chunk(p.Key(0)).At(p.Index()) {
				return name
			}
		}
		return "other"
	}
	for i := range int64(120) {
		r := l.row(i)
		for column := l.left(); column <= l.right(); column++ {
			want := [...]string{grass: []string{"grass", "lawn"}[i%2], road: "road", railway: "gravel", river: "water", pond: "water"}[r.ground]
			blocked := at(column, grassLayers+1, i) != "air"
			if got := at(column, int64(floors[r.ground])-1, i); got != want || blocked != (r.ground == grass && l.has(&r, column)) {
				t.Fatalf("row %d, column %d is %s, blocked=%v: %+v", i, column, got, blocked, r)
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	s := newScene(t, settings.Choices{"hopper.mode": wild})
	f := new(draw.Frame)
	in := new(input.State)
	frame := func() {
		s.Tick(in)
		f.Reset(1280, 720)
		s.Draw(f, games.Moment{})
	}
	for range 2000 { // until every vehicle has been met
		frame()
	}
	if n := testing.AllocsPerRun(50, frame); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestRulesChangeFromTheNextRoundAndLooksAtOnce(t *testing.T) {
	s := newScene(t, nil)
	f := new(draw.Frame)
	in := new(input.State)
	s.Settings.Set("hopper.width", "9")
	s.Rest()
	if s.round.Width != 9 {
		t.Error("a round that had not begun kept its width")
	}
	in.Advance(tap("w"))
	s.Tick(in)
	s.Settings.Set("hopper.width", "5")
	s.Settings.Set("hopper.grass_color", "#c0a020")
	s.Rest()
	f.Reset(640, 360)
	s.Draw(f, games.Moment{})
	if s.round.Width != 9 || f.Volumes[0].Materials.Looks[figures().Material("grass")].Colors[draw.Top] != draw.Hex(0xc0a020) {
		t.Errorf("in play the width is %d, or the grass is still green", s.round.Width)
	}
	s.Restart()
	if s.round.Width != 5 {
		t.Error("the next round kept the old width")
	}
}

func TestThePilotShowsNewRulesBesideTheEditPanelAndLeavesTheRoundAlone(t *testing.T) {
	rowsIn := func(hopTime string) int64 {
		s := newScene(t, settings.Choices{"hopper.grass": "100"})
		f := new(draw.Frame)
		f.Reset(640, 360)
		s.Draw(f, games.Moment{})
		s.Shell = shell{editing: true}
		s.Rest()
		s.Settings.Set("hopper.hop_time", hopTime)
		for range 5 * games.TickRate {
			s.Rest()
		}
		rows := s.preview.score
		s.Shell = shell{}
		s.Rest()
		if s.preview.view != nil || s.round.state != newRound(s.round.design, 1).state || s.record.best(classic) > 0 {
			t.Errorf("the round is left as %+v", s.round.state)
		}
		return rows
	}
	if quick, slow := rowsIn("0.1"), rowsIn("0.5"); slow < 3 || quick <= slow {
		t.Errorf("%d rows with quick hops, and %d with slow ones", quick, slow)
	}
}

func TestTheRecordKeepsTenRunsAndSellsCharacters(t *testing.T) {
	r := readRecord(scores.NewBook(scores.Pages{name: []byte(`{"coins": -4, "character": "fox", "runs": {"wild": [{"score": 1}, {"score": "x"}, {"score": 9}]}}`)}))
	if r.best(wild) != 9 || r.Coins != 0 || r.cast() != 0 {
		t.Errorf("%+v", r)
	}
	for score := range int64(13) {
		if place := r.add(classic, run{Score: score}); place != 0 && score > 0 || score == 0 && place >= 0 {
			t.Errorf("%d came %d", score, place)
		}
	}
	if tie, low := r.add(classic, run{Score: 12}), r.add(classic, run{Score: 4}); tie != 1 || low != -1 || len(r.Runs[classic]) != tableLength {
		t.Errorf("a tie came %d and a low score %d, in %v", tie, low, r.Runs)
	}
	r.Coins = 25
	if r.choose(&characters[3]) || !r.choose(&characters[2]) || !r.choose(&characters[2]) || r.Coins != 5 || r.cast() != 2 {
		t.Errorf("%+v", r)
	}
	l := newLooks(defaults.Palette)
	for _, c := range characters {
		if lo, hi := figures().Figure(c.name).Bounds(); max(hi[0]-lo[0], hi[1], hi[2]-lo[2]) > 16 || l.model(c.name) == nil || l.color(c.name).A == 0 {
			t.Errorf("%s reaches from %v to %v", c.name, lo, hi)
		}
	}
}
