package planet

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

func TestEveryDeviceReachesEveryWeaponAndTheOldKeysReachWhatTheyDid(t *testing.T) {
	g := newTestGame(nil)
	for script, want := range map[string]sim.Weapon{
		"1 q":                              sim.SolarFlare,
		"7 e":                              sim.Laser,
		"3 424,604 mouse-left e":           sim.Nuke,
		"8":                                sim.Moon,
		"0":                                sim.Comet,
		"1 pad-right":                      sim.Moon,
		"1 pad-right pad-right":            sim.FreezingRay,
		"1 pad-right pad-right-bumper x":   sim.Comet,
		"0 pad-right":                      sim.Moon,
		"1 pad-right pad-left-bumper":      sim.SolarFlare,
		"1 1012,635 mouse-left":            sim.FreezingRay,
		"0 pad-right-bumper":               sim.Laser,
		"1 856,635 mouse-left 100,100 e q": sim.SolarFlare,
	} {
		g.play(script)
		if g.controls.weapon != want {
			t.Errorf("%s chose %s", script, weaponLooks[g.controls.weapon].name)
		}
	}
}

func TestAMoonIsThrownAlongThePathThatWasShown(t *testing.T) {
	for _, c := range []struct {
		steer, release string
		steerTicks     int
		fate           sim.Fate
	}{
		{steer: "920,360 +mouse-left", release: "-mouse-left", fate: sim.Orbits},
		{steer: "640,360 +mouse-left", release: "-mouse-left", fate: sim.Strikes},
		{steer: "920,360 +mouse-left 920,200", release: "-mouse-left", fate: sim.Escapes},
		{steer: "+l" + strings.Repeat(" 8", 60) + " -l +enter", release: "-enter", fate: sim.Orbits},
		{steer: "+enter +up", steerTicks: 120, release: "-up& -enter", fate: sim.Escapes},
	} {
		g := newTestGame(settings.Choices{"planet.moon_size": "0.2"})
		g.play("8")
		g.wait(50)
		g.play(c.steer)
		g.wait(c.steerTicks)
		g.drawFrame()
		guide := g.hud.guide
		if !guide.shown || guide.fate != c.fate || len(g.space.Pieces) != 1 || g.camera.pose.yaw != 0 {
			t.Fatalf("%s: the fate is %s, with %d pieces", c.steer, fateLooks[guide.fate].name, len(g.space.Pieces))
		}
		g.play(c.release)
		g.wait(90)
		fromPlanet := g.space.Pieces[1].Position.Sub(g.space.Pieces[0].Position)
		miss := math.Inf(1)
		for _, point := range guide.path {
			miss = min(miss, point.Sub(fromPlanet).Len())
		}
		if orbits := g.space.Companions() == 1; orbits != (c.fate == sim.Orbits) {
			t.Errorf("%s: the readout has %d moons", c.steer, g.space.Companions())
		}
		if mass := g.space.MassLedger(); miss > 15 || mass.Added == 0 || mass.Planet+mass.Debris+mass.Lost != mass.Initial {
			t.Errorf("%s: the moon is %.0f off its path, and the mass is %+v", c.steer, miss, mass)
		}
	}
}

func TestWithCooldownsOffAWeaponIsReadyAtOnce(t *testing.T) {
	for script, wantReady := range map[string]bool{
		"6 enter": false, "v 6 enter": true, "4 enter v": true, "353,650 mouse-left 6 enter": true,
	} {
		g := newTestGame(nil)
		g.play(script)
		g.wait(12)
		if g.space.Ready(g.controls.weapon) != wantReady {
			t.Errorf("%s: the cooldowns are %v", script, g.space.CooldownTicks)
		}
	}
}

// onPicture returns where a camera shows a point, from -1 to 1 rightwards and upwards.
func onPicture(c *draw.Camera, aspect float64, point mgl64.Vec3) mgl64.Vec2 {
	right, up, forward := c.Basis()
	offset := point.Sub(c.Eye)
	halfHeight := offset.Dot(forward) * math.Tan(c.FOV/2)
	return mgl64.Vec2{offset.Dot(right) / halfHeight / aspect, offset.Dot(up) / halfHeight}
}

func TestTheGravityBeamHoldsItsLoadInView(t *testing.T) {
	g := newTestGame(nil)
	g.play("5 600,330 +mouse-left")
	g.wait(40)
	for _, pointer := range []string{"330,270", "640,90", "900,500", "640,360", "30,30"} {
		g.play(pointer)
		g.wait(75)
		camera := g.drawFrame().Camera
		planet := g.space.Pieces[0]
		seen := 0
		for i := range g.space.Debris {
			at := g.space.Debris[i].Position
			way := at.Sub(camera.Eye)
			place := onPicture(&camera, 16.0/9, at)
			hidden := g.space.Raycast(camera.Eye, way.Normalize(), way.Len()).Piece == planet
			if !hidden && max(math.Abs(place[0]), math.Abs(place[1])) < 1 {
				seen++
			}
		}
		if len(g.space.Debris) < 20 || seen < len(g.space.Debris)*8/10 {
			t.Errorf("at %s, %d of %d debris show", pointer, seen, len(g.space.Debris))
		}
	}
}

func TestTheWeaponBarIsClearOfThePlanetInEveryWindow(t *testing.T) {
	for _, size := range []string{"1", "2"} {
		g := newTestGame(settings.Choices{"planet.size": size})
		for _, window := range [][2]int{{1280, 720}, {800, 600}, {3440, 1000}, {600, 600}, {500, 1000}} {
			for _, magnification := range []float32{0.75, 1, 1.5} {
				f := &g.frame
				f.Reset(window[0], window[1])
				f.Canvas.Magnify(magnification)
				g.Draw(f, games.Moment{Blend: 1})
				tangent := math.Tan(math.Asin(g.space.Radius() / f.Camera.Eye.Len()))
				planetBottom := f.Canvas.Height / 2 * float32(1+tangent/math.Tan(f.Camera.FOV/2))
				canvas := draw.Rect{W: f.Canvas.Width, H: f.Canvas.Height}
				bar := layOutBar(canvas)
				toolsFit := bar.tools.X+bar.tools.W <= canvas.W && bar.tools.Y+bar.tools.H <= canvas.H
				if planetBottom+10 > min(bar.weapons.Y, bar.tools.Y) || !toolsFit {
					t.Errorf("size %s in %v at %v: the planet ends at %v over %+v", size, window, magnification, planetBottom, bar)
				}
			}
		}
	}
}

func TestAWorldIsChosenWithAnyDevice(t *testing.T) {
	for script, want := range map[string]string{
		"1166,53 mouse-left 1 1000,440 mouse-left": "ringed-giant",
		"c 1 right enter":                          "rocky",
		"pad-left-stick 1 pad-down pad-a":          "earth-and-moon",
		"c 1 right escape":                         "earth",
	} {
		g := newTestGame(nil)
		g.play(script)
		g.wait(20)
		for _, world := range presets() {
			if world.matches(&g.space.Design) != (world.Name == want) {
				t.Errorf("%s gave %+v with %+v", script, g.space.Shape, g.space.Satellites)
			}
		}
		hasRing := len(g.space.Debris) > 0
		if g.chooser.open || len(g.space.Pieces) != 1+g.space.Satellites.Moons || hasRing != g.space.Satellites.Ring {
			t.Errorf("%s: there are %d pieces and %d debris", script, len(g.space.Pieces), len(g.space.Debris))
		}
	}
}

func TestEverythingThatIsNamedHasItsWording(t *testing.T) {
	wordings := []string{say("rewind.ago", message.Number(message.Count, 2)), say("life.begun"), say("life.ended")}
	for i := range weaponLooks {
		wordings = append(wordings, weaponLooks[i].title(), weaponLooks[i].caption())
	}
	for _, world := range presets() {
		wordings = append(wordings, say("world."+world.Name+".title"), say("world."+world.Name+".blurb"))
	}
	for _, look := range fateLooks {
		wordings = append(wordings, say("fate."+look.name))
	}
	for _, name := range speedNames {
		wordings = append(wordings, say("speed."+name))
	}
	for _, g := range gaugesOf(newTestGame(nil).space) {
		wordings = append(wordings, g.title, g.value)
	}
	for _, wording := range wordings {
		if strings.HasPrefix(wording, "planet.") {
			t.Errorf("%s has no wording", strconv.Quote(wording))
		}
	}
}

func TestTheDemoUsesTheToolsAndRewinds(t *testing.T) {
	g := newTestGame(nil)
	g.wait(1)
	g.demoTicks = 640
	rewound := false
	for g.demoTicks < demoLapTicks {
		g.Demo(&g.queue)
		g.wait(1)
		rewound = rewound || g.rewinder.tense == replaying
	}
	if shots := g.history.Shots(); len(shots) != int(toolCount) || !rewound || g.rewinder.tense != live {
		t.Errorf("the shots are %v, and it is %s", shots, tenseNames[g.rewinder.tense])
	}
}

// Journals hold places in the window, so the usual planet must stay where the first release showed it.
func TestTheUsualPlanetKeepsItsPlaceInThePicture(t *testing.T) {
	if tangent := math.Tan(newTestGame(nil).drawFrame().Camera.FOV / 2); math.Abs(tangent-usualHalfFOVTangent) > 1e-9 {
		t.Errorf("the view has been widened to %v", tangent)
	}
}
