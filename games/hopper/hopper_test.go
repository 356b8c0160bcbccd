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
)

// fakeShell only says whether its edit panel is open.
type fakeShell struct {
	games.Shell
	editing bool
}

func (s fakeShell) Editing() bool { return s.editing }

func newScene(t *testing.T, choices settings.Choices) *scene {
	s := open(games.Start{
		Seed:     1,
		Settings: settings.NewLive(choices, true),
		Scores:   new(scores.Book),
		Sound:    audio.NewMixer(),
		Shell:    fakeShell{},
	})
	t.Cleanup(s.Close)
	return s.(*scene)
}

func drawInto(f *draw.Frame, s *scene, m games.Moment) {
	f.Reset(1280, 720)
	s.Draw(f, m)
}

func heapInUse() uint64 {
	// The second collection empties the pools.
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// The autopilot plays every row, and the view streams and draws them.
func TestALongRunKeepsMemoryLevelAndMotionSteady(t *testing.T) {
	rows := int64(600)
	if soak {
		rows = 100_000
	}
	s := newScene(t, nil)
	f := new(draw.Frame)
	var in input.State
	var queue input.Queue
	playUntil := func(score int64) (mostChunks int) {
		for tick := 0; s.round.player.score < score; tick++ {
			s.Demo(&queue)
			in.Advance(queue.Take())
			s.Tick(&in)
			if s.round.ended() {
				t.Fatalf("%s at row %d", fateNames[s.round.player.fate], s.round.player.score)
			}
			if tick%30 == 0 {
				drawInto(f, s, games.Moment{Still: true})
				mostChunks = max(mostChunks, len(f.Volumes[0].Parts))
			}
		}
		return mostChunks
	}
	earlyChunks := playUntil(200)
	earlyHeap := heapInUse()
	lateChunks := playUntil(rows)
	lateHeap := heapInUse()
	if lateChunks > earlyChunks*5/4 || lateHeap > earlyHeap+3<<20 {
		t.Errorf("from %d chunks and %d bytes to %d and %d", earlyChunks, earlyHeap, lateChunks, lateHeap)
	}
	expectSteadyTraffic(t, s)
}

func TestMotionIsSteadyAfterADayAtRowAMillion(t *testing.T) {
	s := newScene(t, nil)
	p := &s.round.player
	p.clock = 24 * 3600 * halfTicksPerSecond
	p.row = 1e6
	for s.round.track.groundAt(p.row) != grass {
		p.row++
	}
	expectSteadyTraffic(t, s)
}

const framesPerTick = 4

// trafficSteps follows a vehicle or log through frames between ticks, in the numbers that the GPU gets.
// It returns the blocks that it moves in each frame, once the camera has settled.
func trafficSteps(s *scene) []float64 {
	const settlingTicks, watchedTicks = 100, 50
	f := new(draw.Frame)
	var steps []float64
	var lastX, lastZ float32
	for frame := range framesPerTick * (settlingTicks + watchedTicks) {
		if frame%framesPerTick == 0 {
			s.Tick(new(input.State))
		}
		drawInto(f, s, games.Moment{Blend: float64(frame%framesPerTick) / framesPerTick})
		matrix := f.Instances[0].Transform.From(f.Camera.Eye)
		x, z := matrix[12], matrix[14]
		step := math.Abs(float64(x - lastX))
		sameMover := step < 1 && math.Abs(float64(z-lastZ)) < 1
		if frame > framesPerTick*settlingTicks && sameMover {
			steps = append(steps, step)
		}
		lastX, lastZ = x, z
	}
	return steps
}

func expectSteadyTraffic(t *testing.T, s *scene) {
	t.Helper()
	// The slowest lane moves one cell a second.
	const leastStep, tolerance = float64(blocksPerCell) / games.TickRate / framesPerTick, 1e-3
	steps := trafficSteps(s)
	if len(steps) < 150 {
		t.Fatalf("it was followed for only %d frames", len(steps))
	}
	// The first instance may change once to a mover of another lane.
	first, last := steps[0], steps[len(steps)-1]
	for _, step := range steps {
		steady := math.Abs(step-first) <= tolerance || math.Abs(step-last) <= tolerance
		if step < leastStep-tolerance || !steady {
			t.Fatalf("it moved %v blocks in one frame, and %v in another", step, first)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	const framesToMeetEveryVehicle = 2000
	s := newScene(t, settings.Choices{"hopper.mode": wild})
	f := new(draw.Frame)
	in := new(input.State)
	playFrame := func() {
		s.Tick(in)
		drawInto(f, s, games.Moment{})
	}
	for range framesToMeetEveryVehicle {
		playFrame()
	}
	if allocations := testing.AllocsPerRun(50, playFrame); allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestRulesChangeFromTheNextRoundAndLooksAtOnce(t *testing.T) {
	s := newScene(t, nil)
	s.Settings.Set("hopper.width", "9")
	s.TickPaused()
	if s.round.track.Width != 9 {
		t.Error("a round that had not begun kept its width")
	}

	in := new(input.State)
	in.Advance(tap("w"))
	s.Tick(in)
	s.Settings.Set("hopper.width", "5")
	s.Settings.Set("hopper.grass_color", "#c0a020")
	s.TickPaused()
	if s.round.track.Width != 9 {
		t.Errorf("the width became %d in play", s.round.track.Width)
	}
	f := new(draw.Frame)
	drawInto(f, s, games.Moment{})
	grassLook := f.Volumes[0].Materials.Looks[figures().Material("grass")]
	if grassLook.Colors[draw.Top] != draw.Hex(0xc0a020) {
		t.Error("the grass is still green")
	}

	s.Restart()
	if s.round.track.Width != 5 {
		t.Error("the next round kept the old width")
	}
}

func TestThePreviewShowsNewRulesBesideTheEditPanelAndLeavesTheRoundAlone(t *testing.T) {
	rowsInFiveSeconds := func(hopTime string) int64 {
		s := newScene(t, settings.Choices{"hopper.grass": "100"})
		drawInto(new(draw.Frame), s, games.Moment{})
		s.Shell = fakeShell{editing: true}
		s.TickPaused()
		s.Settings.Set("hopper.hop_time", hopTime)
		for range 5 * games.TickRate {
			s.TickPaused()
		}
		rows := s.preview.round.player.score

		s.Shell = fakeShell{}
		s.TickPaused()
		untouched := newRound(s.round.track.design, 1)
		if s.preview.running() || s.round.roundState != untouched.roundState || s.record.best(classic) > 0 {
			t.Errorf("the round is left as %+v", s.round.roundState)
		}
		return rows
	}
	quick := rowsInFiveSeconds("0.1")
	slow := rowsInFiveSeconds("0.5")
	if slow < 3 || quick <= slow {
		t.Errorf("%d rows with quick hops, and %d with slow ones", quick, slow)
	}
}

func TestEveryCharacterHasACoatAndAFigureThatFitsACell(t *testing.T) {
	const mostVoxels = 16
	a := newArt(defaults.Palette)
	for _, c := range characters {
		lo, hi := figures().Figure(c.name).Bounds()
		if max(hi[0]-lo[0], hi[1], hi[2]-lo[2]) > mostVoxels {
			t.Errorf("%s reaches from %v to %v", c.name, lo, hi)
		}
		if a.model(c.name) == nil || a.color(c.name).A == 0 {
			t.Errorf("%s lacks a model or a colour", c.name)
		}
	}
}

func TestAShaderPackIsGivenTheHazeAndTheNamesOfTheGround(t *testing.T) {
	f := new(draw.Frame)
	drawInto(f, newScene(t, nil), games.Moment{})
	if f.Canvas.Scenery.End <= f.Canvas.Scenery.First {
		t.Error("the haze is not scenery, so it would be drawn over a pack's effect")
	}
	if name := f.Volumes[0].Materials.Names[figures().Material("road")]; name != "road" {
		t.Errorf("the road is named %q", name)
	}
}
