package view

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/render/draw"
)

// newView looks at the empty sky, where there is little to stream.
func newView(t *testing.T) (*View, *settings.Live) {
	t.Helper()
	chosen := settings.NewLive(settings.Choices{"graphics.horizon": "1024", "graphics.detail": "48"}, true)
	game := solotest.Open(t, games.Start{Seed: 1, At: []float64{0, 9000, 0}, Settings: chosen})
	pictures, err := art.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	creatureAssets, err := creatureview.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	v := New(game.Client.Replica, pictures, creatureAssets, &chosen.Settings)
	t.Cleanup(v.Close)
	return v, chosen
}

func (v *View) still() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	v.Draw(f, games.Moment{Blend: 1, Still: true})
	return f
}

func TestEachLookChangesTheFrameAtOnce(t *testing.T) {
	v, chosen := newView(t)
	for _, look := range [][2]string{{"clouds", "0"}, {"haze", "400"}, {"cave_light", "200"}, {"crosshair_color", "#ff0000"}, {"hand", "false"}} {
		before := v.still()
		if !reflect.DeepEqual(before, v.still()) {
			t.Fatal("two stills of one moment differ")
		}
		chosen.Set("sandbox."+look[0], look[1])
		if reflect.DeepEqual(before, v.still()) {
			t.Errorf("%s changes nothing", look[0])
		}
	}
}

func TestTheWorldIsCoveredWhileItLoadsAndUnderAMenu(t *testing.T) {
	v, _ := newView(t)
	v.Tick(false)
	if !v.Covered() {
		t.Error("it shows before it has loaded")
	}
	v.still()
	if v.Covered() {
		t.Error("it is covered after it has loaded")
	}
	v.Tick(true)
	if !v.Covered() {
		t.Error("it shows under a menu")
	}
}

func TestTheLightOfADayHasNoJumpAndShadowsTurnOverInTheDark(t *testing.T) {
	last := moodAt(sunAt(0)[1])
	for minute := 1; minute <= 24*60; minute++ {
		m := moodAt(sunAt(float64(minute) / 60)[1])
		if step := max(m.sun.R-last.sun.R, last.sun.R-m.sun.R, m.above.G-last.above.G, last.above.G-m.above.G); step > 0.12 {
			t.Errorf("at minute %d the light jumps by %.2f", minute, step)
		}
		last = m
	}
	if noon, dusk := moodAt(sunAt(12)[1]), moodAt(moonrise); noon.sun.G < 0.5 || dusk.sun.G > 0.001 {
		t.Errorf("the sun is %v at noon, and %v as the moon takes over", noon.sun, dusk.sun)
	}
}

func TestPickupsOfOneItemAreOneLineAndPass(t *testing.T) {
	var h hud
	gather := func(item *content.Item, count int) {
		h.note(&sim.Event{Kind: sim.ItemPickedUp, Stack: content.Stack{Item: item, Count: count}}, contenttest.Base().Messages)
	}
	gather(contenttest.Item("coal"), 2)
	gather(contenttest.Item("coal"), 3)
	if len(h.pickups) != 1 || h.pickups[0].text != "+5 coal" {
		t.Errorf("two pickups of coal show %v", h.pickups)
	}
	for _, name := range strings.Fields("dirt sand stone planks glass bricks flint") {
		gather(contenttest.Item(name), 1)
	}
	if len(h.pickups) != mostPickups || h.pickups[mostPickups-1].text != "+1 flint" {
		t.Errorf("many pickups show %v", h.pickups)
	}
	for range 4 * games.TickRate {
		h.tick()
	}
	if len(h.pickups) > 0 {
		t.Errorf("%v stay", h.pickups)
	}
}

func TestAWitheringIdolIsToldOfAndItsInvadersAreMarked(t *testing.T) {
	v, _ := newView(t)
	const husks = 5
	for id := range uint64(husks) {
		v.Creatures.Crowd = append(v.Creatures.Crowd, creatures.Creature{Species: contenttest.Species("husk"), ID: 1 + id, Feet: v.Player.Body.Feet})
	}
	for wait, want := range map[int]int{90: 0, 0: husks} {
		v.Creatures.Invasion = creatures.Invasion{Idol: v.Origin, IdolHealth: 1, Wave: len(contenttest.Base().Invasion.Waves), WaitTicks: wait, InvadersLeft: husks}
		shafts := slices.DeleteFunc(v.still().Particles, func(p draw.Particle) bool { return p.Tail[1] < 20 })
		if words := v.raidState(); len(shafts) != want || !strings.Contains(words, fmt.Sprint(husks)) || strings.Contains(words, "in 2 s") != (wait > 0) {
			t.Errorf("with %d ticks to go, there are %d shafts under %q", wait, len(shafts), words)
		}
	}
}
