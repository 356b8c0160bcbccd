package app

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// countHoles takes a picture in the view of holes. It tests the pixels whose rays must meet the sea, or the land, before the horizon.
func countHoles(picture *image.RGBA, camera *draw.Camera) (holes, tested int) {
	// A ray must end this far under the sea, within this share of the distance to the horizon.
	const depthMetres, reach = 80, 0.9
	right, up, forward := camera.Basis()
	size := picture.Rect.Size()
	halfHeight := math.Tan(camera.FOV / 2)
	for x, y := range pixelsIn(picture.Rect) {
		across := halfHeight * float64(2*x+1-size.X) / float64(size.Y)
		above := halfHeight * float64(size.Y-2*y-1) / float64(size.Y)
		ray := forward.Add(right.Mul(across)).Add(up.Mul(above)).Normalize()
		fall := -ray[1] * camera.Far * reach
		if fall <= camera.Eye[1]+depthMetres {
			continue
		}
		tested++
		// Geometry is white, and a hole is magenta.
		if picture.RGBAAt(x, y).G == 0 {
			holes++
		}
	}
	return holes, tested
}

func TestNoHoleShowsFromAHundredAngles(t *testing.T) {
	const width, height = 480, 270
	xvfb.Start(t)
	places := []journal.Setup{
		{Seed: 1},
		{Seed: 2, At: journal.Place{-2100, 1250, 550}},
		{Seed: 3, At: journal.Place{1e9, -1e9}},
		{Seed: 1, At: journal.Place{65.5, -155, 47.5}},
	}
	if soak {
		qualities := []string{"low", "medium"}
		for seed := range int64(8) {
			places = append(places, journal.Setup{Seed: seed, Choices: settings.Choices{settings.QualityKey: qualities[seed%2]}})
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	for _, place := range places {
		place.Scene = "sandbox"
		place.Terrain = 1
		scene := openScene(t, place, render.Holes)
		scene.compose(width, height, games.Moment{Blend: 1, Still: true})
		camera := &scene.frame.Camera
		// Underground, haze would hide what lies further.
		camera.Far = scene.Settings.Graphics.Horizon
		testedInAll := 0
		for range 25 {
			camera.Yaw = 2 * math.Pi * random.Float64()
			camera.Pitch = -1.4 * random.Float64() * random.Float64()
			holes, tested := countHoles(scene.drawFrame(width, height), camera)
			testedInAll += tested
			if holes > 0 {
				t.Errorf("seed %d at %v, looking %.2f,%.2f: %d holes", place.Seed, camera.Eye, camera.Yaw, camera.Pitch, holes)
			}
		}
		scene.end()
		if testedInAll < 100000 {
			t.Errorf("seed %d: only %d pixels were below the horizon", place.Seed, testedInAll)
		}
	}
}

func TestNoHoleOpensInFlightAndMemoryLevelsOff(t *testing.T) {
	xvfb.Start(t)
	setup := journal.Setup{
		Scene: "sandbox", Seed: 1, Terrain: 1, At: journal.Place{0, 260, 0}, Look: journal.Look{270, -35}, Creative: true,
	}
	scene := openScene(t, setup, render.Holes)
	defer scene.end()
	expectNoHolesInFlight(t, scene)
	expectMemoryToLevelOff(t, scene)
}

func expectNoHolesInFlight(t *testing.T, scene testScene) {
	const width, height, framesPerSecond = 320, 180, 10
	seconds := 12
	if soak {
		seconds = 300
	}
	scene.takeStill(width, height)
	for _, key := range input.Bind("w", "left-shift") {
		scene.Queue.Add(input.Event{Kind: input.Press, Key: key})
	}
	camera := &scene.frame.Camera
	for range framesPerSecond * seconds {
		scene.Wait(games.TickRate / framesPerSecond)
		scene.compose(width, height, games.Moment{Blend: 1})
		if holes, _ := countHoles(scene.drawFrame(width, height), camera); holes > 0 {
			t.Fatalf("%d holes at %v", holes, camera.Eye)
		}
	}
	if camera.Eye[0] > -600 {
		t.Errorf("flew only to %v", camera.Eye)
	}
}

// expectMemoryToLevelOff goes round all the scenes many times, from Wilds and back to it.
func expectMemoryToLevelOff(t *testing.T, scene testScene) {
	const size, settlingLaps, laps = 32, 11, 17
	const afterWilds = 2
	goroutines := runtime.NumGoroutine()
	scene.Settings.Restore(settings.Choices{"graphics.horizon": "128", "graphics.detail": "32", "planet.detail": "32"})
	var settled render.Stats
	settledHeapMB := 0
	for lap := range laps {
		for i := range session.Scenes {
			scene.SwitchTo(session.Scenes[(afterWilds+i)%len(session.Scenes)])
			// What is no longer drawn is freed some frames later.
			for range 8 {
				scene.compose(size, size, games.Moment{Blend: 1, Still: true})
				scene.display.Upload(&scene.frame)
			}
			scene.drawFrame(size, size)
			if lap < settlingLaps {
				settled.Objects = max(settled.Objects, scene.display.Stats().Objects)
				settled.MeshBytes = max(settled.MeshBytes, scene.display.Stats().MeshBytes)
				settledHeapMB = max(settledHeapMB, liveHeapMB())
			}
		}
	}
	if last := scene.display.Stats(); last.Objects > settled.Objects || last.MeshBytes > settled.MeshBytes {
		t.Errorf("the renderer went from %+v to %+v", settled, last)
	}
	if now := runtime.NumGoroutine(); now > goroutines {
		t.Errorf("there are %d goroutines, and there were %d", now, goroutines)
	}
	if heapMB := liveHeapMB(); heapMB > min(settledHeapMB+2, 200) {
		t.Errorf("the heap went from %d MB to %d MB", settledHeapMB, heapMB)
	}
}

func TestEveryKindOfPlaceDrawsInEveryPipeline(t *testing.T) {
	xvfb.Start(t)
	for _, quality := range []string{"low", "high"} {
		display := mustOpenDisplay(t, Hidden)
		expectEveryKindOfPlace(t, display, quality)
		display.Close()
	}
}

func expectEveryKindOfPlace(t *testing.T, display *Display, quality string) {
	choices := settings.Choices{
		settings.QualityKey:    quality,
		"graphics.horizon":     "400",
		"graphics.detail":      "48",
		"graphics.coarse":      "2",
		"graphics.shadow_size": "1024",
		"graphics.hud":         "false",
	}
	open := func(setup journal.Setup) testScene {
		setup.Scene = "sandbox"
		setup.Terrain = 1
		setup.Seed = 1
		setup.Choices = choices
		return openSceneOn(t, display, setup, Options{})
	}
	finish := func(scene testScene) {
		if err := scene.Finish(); err != nil {
			t.Error(err)
		}
	}
	shoot := func(setup journal.Setup, keys ...string) *image.RGBA {
		scene := open(setup)
		defer finish(scene)
		for _, key := range input.Bind(keys...) {
			scene.Queue.Add(input.Event{Kind: input.Press, Key: key})
		}
		scene.Step()
		return scene.takeStill(160, 90)
	}

	noon := journal.Setup{Time: new(journal.Hour(12))}
	cave := journal.Setup{At: journal.Place{47.5, -30, 7.5}, Look: journal.Look{135, -60}}
	// A creative player starts with a torch.
	creativeCave := cave
	creativeCave.Creative = true

	dayPicture := shoot(noon)
	day := brightness(dayPicture)
	night := brightness(shoot(journal.Setup{Time: new(journal.Hour(0))}))
	dark := brightness(shoot(cave))
	torchlit := brightness(shoot(creativeCave, "5"))
	if day < 110 || night > day/2 || night < 20 || dark < 20 || torchlit < 1.3*dark {
		t.Errorf("%s: day %.0f, night %.0f, a cave %.0f, and with a torch %.0f", quality, day, night, dark, torchlit)
	}
	underwater := shoot(journal.Setup{At: journal.Place{1150, -9, 1150}}).RGBAAt(40, 30)
	if underwater.B < 2*underwater.R {
		t.Errorf("%s: under water it is %v", quality, underwater)
	}
	if again := shoot(noon); !bytes.Equal(again.Pix, dayPicture.Pix) {
		t.Errorf("%s: the same arguments gave another picture", quality)
	}

	scene := open(noon)
	defer finish(scene)
	scene.takeStill(160, 90)
	// A minimised window is 0 by 0.
	for _, size := range []int{0, 1, 7} {
		scene.compose(size, size, games.Moment{})
		display.Draw(&scene.frame, size, size)
	}
	if err := display.Err(); err != nil {
		t.Error(err)
	}
}
