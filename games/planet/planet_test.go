package planet

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world/mesh"
)

// player runs the scene as the shell would.
type player struct {
	*scene
	games.Shell
	ui    *ui.Context
	queue input.Queue
	in    input.State
	frame draw.Frame
}

func (p *player) Editing() bool { return false }

func play(choices settings.Choices) *player {
	p := new(player)
	live := settings.NewLive(Game.Frugal.With(settings.Choices{"planet.detail": "32"}).With(choices), false)
	sound := audio.NewMixer()
	p.scene = open(games.Start{Seed: 1, Settings: live, Scores: new(scores.Book), Sound: sound, Shell: p}).(*scene)
	p.ui = ui.New(&live.Interface, sound)
	p.in.Size = [2]float64{1280, 720}
	return p
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.in.Advance(p.queue.Take())
		p.ui.Tick(&p.in, func() { p.Menu(p.ui) })
		p.Tick(&p.in)
	}
}

// do sends one event a tick: +key, -key, a key to tap, or x,y. One that ends in & shares the tick of the next.
func (p *player) do(events string) {
	for word := range strings.FieldsSeq(events) {
		var x, y float64
		if _, err := fmt.Sscanf(word, "%f,%f", &x, &y); err == nil {
			p.queue.Add(input.Event{Kind: input.Move, X: x, Y: y})
		} else {
			key := input.Named(strings.Trim(word, "+-&"))
			if word[0] != '-' {
				p.queue.Add(input.Event{Kind: input.Press, Key: key})
			}
			if word[0] != '+' {
				p.queue.Add(input.Event{Kind: input.Release, Key: key})
			}
		}
		if !strings.HasSuffix(word, "&") {
			p.wait(1)
		}
	}
}

func (p *player) draw() *draw.Frame {
	p.frame.Reset(1280, 720)
	p.Draw(&p.frame, games.Moment{Blend: 1})
	return &p.frame
}

// outcome uses every weapon, and returns a hash of the matter and of how it looks.
func outcome(choices settings.Choices) uint64 {
	p := play(settings.Choices{"planet.laser_duration": "3", "planet.hole_duration": "10"}.With(choices))
	h := fnv.New64a()
	p.do("2 600,300 mouse-left 3 700,400 mouse-left 4 800,250 mouse-left 6 560,420 mouse-left 7 mouse-left 5 640,360 +mouse-left")
	p.wait(40)
	p.do("-mouse-left 1 +mouse-left")
	p.wait(200)
	f := p.draw()
	fmt.Fprint(h, p.space.Mass(), p.space.Pieces[0].Rotation, f.Sky, f.Volumes[0].Materials.Looks[:globe.Materials], f.Shards[:50])
	return h.Sum64()
}

func TestEveryEditPropertyChangesTheOutcome(t *testing.T) {
	usual := outcome(nil)
	if outcome(nil) != usual {
		t.Fatal("the same play had two outcomes")
	}
	for _, f := range group.Fields {
		value := "#3080c0"
		switch f.Kind {
		case settings.Keybinding:
			continue
		case settings.Option:
			value = f.Options[1]
		case settings.Number:
			value = strconv.FormatFloat(f.Max, 'f', -1, 64)
			if f.Key == "planet.detail" {
				value = "40"
			}
		default:
		}
		if outcome(settings.Choices{f.Key: value}) == usual {
			t.Errorf("%s=%s changes nothing", f.Key, value)
		}
	}
}

func TestACraterShowsInTheFirstFrameAndOnlyItIsMeshedAgain(t *testing.T) {
	p := play(settings.Choices{"planet.detail": "128"})
	whole := slices.Clone(p.draw().Volumes[0].Parts)
	made := p.view.meshes.made
	for p.do("2 640,360 mouse-left"); len(p.space.Blasts) == 0; p.wait(1) {
		if !slices.Equal(p.draw().Volumes[0].Parts, whole) {
			t.Fatal("the planet was meshed again before it was struck")
		}
	}
	if slices.Equal(p.draw().Volumes[0].Parts, whole) || p.view.meshes.made-made > len(whole)/8 {
		t.Errorf("%d of %d chunks were meshed again", p.view.meshes.made-made, len(whole))
	}
}

func TestMeshesThatFollowTheDamageEqualFreshOnes(t *testing.T) {
	p := play(settings.Choices{"planet.detail": "64", "planet.laser_width": "40", "planet.laser_heat": "3"})
	p.do("2 600,300 mouse-left 6 760,400 mouse-left 1 640,200 +space +mouse-left")
	for tick := range 500 {
		p.do(fmt.Sprintf("640,%d", 100+tick))
		p.draw()
		if tick%25 != 0 {
			continue
		}
		var fresh meshes
		for _, piece := range p.space.Pieces {
			got := p.view.meshes.of(piece.Body).parts
			want := fresh.of(piece.Body).parts
			if !slices.EqualFunc(got, want, func(a, b mesh.Part) bool { return a.Key == b.Key && slices.Equal(a.Words, b.Words) }) {
				t.Fatalf("at tick %d, a piece of %d voxels has a stale mesh", tick, piece.Count)
			}
		}
	}
}

func TestAClickFiresAndADragOrbits(t *testing.T) {
	for events, want := range map[string]struct{ fires, orbits bool }{
		"2 640,360 +mouse-left 643,363 -mouse-left":         {true, false},
		"2 640,360 +mouse-left 646,360 700,360 -mouse-left": {false, true},
		"2 640,360 +mouse-left 700,360& -mouse-left":        {false, true},
		"1 640,360 +mouse-left 700,360":                     {true, false},
		"1 100,360 +mouse-left 640,360":                     {false, true},
		"1 640,360 +mouse-right 700,360":                    {false, true},
		"1 640,360 mouse-left":                              {true, false},
		"2 640,635 mouse-left":                              {false, false}, // that is the bar
		"pad-right-bumper pad-a":                            {true, false},
	} {
		p := play(nil)
		p.do(events)
		p.wait(70)
		if p.space.Gone() > 0 != want.fires || p.orbit.yaw != 0 != want.orbits {
			t.Errorf("%s: %v has gone, and the yaw is %v", events, p.space.Gone(), p.orbit.yaw)
		}
	}
}

func TestTheCameraCoastsAndKeepsToItsLimits(t *testing.T) {
	for _, size := range []string{"0.5", "2"} {
		p := play(settings.Choices{"planet.size": size})
		p.do("100,100 +mouse-right 130,300 160,500 190,700 -mouse-right")
		p.wait(15)
		coasting := p.orbit.yaw
		p.wait(400)
		rested := p.orbit.yaw
		for _, steps := range []float64{-1e9, -50, 1e9, 50} {
			p.queue.Add(input.Event{Kind: input.Scroll, Y: steps})
			p.wait(90)
			if eye := p.draw().Camera.Eye.Len() / p.space.Radius(); eye < 1.1 || eye > 20 || p.orbit.pitch < -steepest {
				t.Errorf("size %s: the eye is %v radii out at a pitch of %v", size, eye, p.orbit.pitch)
			}
		}
		if rested < coasting+0.05 || math.Abs(p.orbit.yaw-rested) > 1e-3 {
			t.Errorf("the yaw went from %v to %v and %v", coasting, rested, p.orbit.yaw)
		}
	}
}

func TestResetAsksOnlyWhenMuchHasGone(t *testing.T) {
	p := play(settings.Choices{"planet.antimatter_radius": "150"})
	p.do("2 640,360 mouse-left")
	p.wait(90)
	p.do("r")
	if p.asking || p.space.Gone() != 0 {
		t.Fatalf("after a nuke, %v has gone", p.space.Gone())
	}
	p.do("6 mouse-left")
	p.wait(130)
	p.do("r 1 escape")
	if p.asking || p.space.Gone() < 0.05 {
		t.Fatalf("after carrying on, %v has gone", p.space.Gone())
	}
	p.do("r 1 enter")
	if p.space.Gone() != 0 || len(p.space.Missiles) > 0 || summary(p.Scores) == summary(new(scores.Book)) {
		t.Errorf("after agreeing, %v has gone, and the hub says %q", p.space.Gone(), summary(p.Scores))
	}
	p.Restart()
	got, _ := p.State()
	if want, _ := play(nil).State(); got != want {
		t.Error("a restart differs from a fresh start")
	}
}

func TestSpaceStopsTheSpinAndTimeSlowsAndFreezes(t *testing.T) {
	for keys, want := range map[string]int{"1": 120, "t": 30, "f": 0, "f f": 120, "594,53 mouse-left": 0, "640,53 mouse-left": 30} {
		p := play(nil)
		p.do(keys)
		before := p.space.Ticks
		p.wait(120)
		if p.space.Ticks-before != want {
			t.Errorf("%s: %d ticks passed", keys, p.space.Ticks-before)
		}
	}
	p := play(nil)
	p.do("+space")
	p.wait(60)
	if p.space.Pieces[0].Spin.Len() > 1e-6 {
		t.Error("it still turns")
	}
	p.do("-space")
	p.wait(240)
	if p.space.Pieces[0].Spin.Len() < 0.05 {
		t.Error("it does not turn again")
	}
}

func TestANewShapeWaitsForItsSliderAndOtherEditsDoNot(t *testing.T) {
	p := play(nil)
	p.do("+mouse-left")
	p.Settings.Set("planet.size", "2")
	p.Settings.Set("planet.gravity", "2")
	p.wait(60)
	if p.space.Shape.Size != 1 || p.space.Nature.Gravity != 2 {
		t.Errorf("while it is held: %+v", p.space.Design)
	}
	p.do("-mouse-left")
	if p.space.Radius() != 2*sim.UsualRadius {
		t.Errorf("once it is let go: %+v", p.space.Design)
	}
}

func TestThePlanetPlaysOnWhileAnotherIsBuiltAndThatEqualsAFreshOne(t *testing.T) {
	for key, value := range map[string]string{"planet.type": "earth", "planet.detail": "40", "planet.core": "20"} {
		p, fresh := play(nil), play(settings.Choices{key: value})
		old := p.space
		p.Settings.Set(key, value)
		p.wait(patience + 3)
		if !p.forge.busy() || p.space != old || old.Ticks != patience+3 {
			t.Fatalf("%s: the old planet has had %d ticks, and the forge is %+v", key, old.Ticks, p.forge)
		}
		for range p.forge.due {
			p.Rest()
		}
		if p.space.Sum() != fresh.space.Sum() || !slices.Equal(p.space.Globe.Map.Colors, fresh.space.Globe.Map.Colors) {
			t.Errorf("%s: it came to %+v", key, p.space.Shape)
		}
	}
}

func TestAShapeThatIsTakenBackInTimeLeavesThePlanetAlone(t *testing.T) {
	p := play(nil)
	old := p.space
	p.Settings.Set("planet.type", "ice")
	p.wait(patience + 2)
	p.Settings.Set("planet.type", "rocky")
	p.wait(60)
	if p.space != old || p.forge.busy() {
		t.Errorf("it is %+v", p.space.Shape)
	}
}

func TestOneLayerAlwaysRemainsAndLayersLookUnlike(t *testing.T) {
	if err := (settings.Choices{"planet.crust": "0", "planet.mantle": "0", "planet.core": "0"}).Conflict(); err == nil {
		t.Error("a planet of nothing was allowed")
	}
	for _, last := range []string{"crust", "mantle", "core"} {
		p := play(nil)
		for _, layer := range []string{"crust", "mantle", "core", last} {
			p.Settings.Set("planet."+layer, "0")
		}
		p.wait(20)
		if len(p.draw().Volumes) != 1 || p.space.Pieces[0].Count < 130_000 {
			t.Errorf("%+v", p.space.Shape)
		}
	}
	for _, k := range globe.Kinds() {
		c := layerColors(k, &visuals{})
		if c[0].Distance(0) < 0.15 || c[0].Distance(c[1]) < 0.15 || c[1].Distance(c[2]) < 0.15 {
			t.Errorf("three black layers are drawn as %v", c)
		}
	}
}
