package app

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

// hiddenLandPlace is somewhere to stand, and the least share of the quads that skipping hidden land must save there.
type hiddenLandPlace struct {
	name       string
	setup      journal.Setup
	leastSaved float64
}

func hiddenLandPlaces(random *rand.Rand) []hiddenLandPlace {
	places := []hiddenLandPlace{
		{name: "a valley", setup: journal.Setup{Seed: 357537037, At: journal.Place{7118, -1028}}, leastSaved: 0.1},
		{name: "a cave", setup: journal.Setup{Seed: 1, At: journal.Place{65.5, -155, 47.5}}, leastSaved: 0.2},
	}
	if !soak {
		return places
	}
	places = append(places, hiddenLandPlace{name: "islands", setup: journal.Setup{Seed: 357537037, At: journal.Place{430, 470, 1330}}})
	for seed := range int64(6) {
		at := journal.Place{1e5 * random.Float64(), 1e5 * random.Float64()}
		places = append(places, hiddenLandPlace{name: "anywhere", setup: journal.Setup{Seed: seed, At: at}})
	}
	return places
}

func TestSkippingHiddenLandLeavesThePictureAsItIs(t *testing.T) {
	xvfb.Start(t)
	display := mustOpenDisplay(t, Hidden)
	defer display.Close()
	// The view of the cascades shows the land and its shadows, and is quick to draw.
	type look struct {
		quality string
		view    render.View
	}
	looks := []look{{"medium", render.Cascades}}
	if soak {
		looks = append(looks, look{"medium", render.Normal}, look{"low", render.Normal})
	}
	random := rand.New(rand.NewPCG(1, 0))
	for _, place := range hiddenLandPlaces(random) {
		for _, look := range looks {
			place.setup.Scene = "sandbox"
			place.setup.Terrain = 1
			place.setup.Creative = true
			place.setup.Time = new(journal.Hour(17))
			place.setup.Choices = settings.Choices{
				settings.QualityKey: look.quality, "graphics.horizon": "2048", "graphics.detail": "128", "graphics.coarse": "3",
				"graphics.hud": "false", "graphics.temporal": "false", "graphics.shadow_size": "1024", "graphics.shadow_distance": "512",
			}
			scene := openSceneOn(t, display, place.setup, Options{View: look.view})
			saved := compareWithAndWithoutHiddenLand(scene, random)
			t.Logf("in %s of seed %d at %s, %.0f%% of the eye's quads are saved", place.name, place.setup.Seed, look.quality, 100*saved)
			// The quick pipeline has other ways to drop most of them.
			if look.quality != "low" && saved < place.leastSaved {
				t.Errorf("that should be %.0f%%", 100*place.leastSaved)
			}
			if err := scene.session.Finish(); err != nil {
				t.Error(err)
			}
		}
	}
}

// compareWithAndWithoutHiddenLand looks in random directions, and returns the share of the eye's quads that were saved.
func compareWithAndWithoutHiddenLand(scene testScene, random *rand.Rand) (saved float64) {
	width, height, directions := 240, 135, 2
	if soak {
		width, height, directions = 480, 270, 8
	}
	scene.compose(width, height, games.Moment{Blend: 1, Still: true})
	camera, land := &scene.frame.Camera, &scene.frame.Volumes[0]
	if !land.Occludes {
		scene.t.Fatalf("nothing is skipped at %v", camera.Eye)
	}
	// Underground, haze would hide a fault.
	camera.Far = scene.Settings.Graphics.Horizon
	scene.frame.Fog.Density = 0
	scene.frame.Fog.Edge = 0
	quads := map[bool]int{}
	take := func(occludes bool) *image.RGBA {
		land.Occludes = occludes
		picture := scene.drawFrame(width, height)
		drawn := scene.display.Stats()
		quads[occludes] += drawn.Quads - drawn.ShadowQuads
		return picture
	}
	for range directions {
		camera.Yaw = 2 * math.Pi * random.Float64()
		camera.Pitch = 1.2 * (2*random.Float64() - 1) * random.Float64()
		if differing := countDifferences(take(true), take(false)); differing > 0 {
			scene.t.Errorf("at %v, looking %.2f,%.2f: %d pixels differ", camera.Eye, camera.Yaw, camera.Pitch, differing)
		}
	}
	expectFrozenCullingToKeepItsChunks(scene, width, height)
	return 1 - float64(quads[true])/float64(quads[false])
}

// expectFrozenCullingToKeepItsChunks steps back from a frozen camera. With all of its view still in sight, the same quads are drawn.
func expectFrozenCullingToKeepItsChunks(scene testScene, width, height int) {
	camera := &scene.frame.Camera
	camera.Pitch = -0.3
	frozen := *camera
	scene.frame.Volumes[0].Occludes = true
	scene.frame.Light.Shadows = false
	scene.display.CullFrom = &frozen
	defer func() { scene.display.CullFrom = nil }()
	countFrom := func(eye mgl64.Vec3) int {
		camera.Eye = eye
		scene.drawFrame(width, height)
		return scene.display.Stats().Quads
	}
	_, _, forward := camera.Basis()
	camera.Far = frozen.Far + 400
	here := countFrom(frozen.Eye.Sub(forward))
	behind := countFrom(frozen.Eye.Sub(forward.Mul(300)))
	// Rounding may add or drop a few at the edge of the view.
	if here == 0 || max(here-behind, behind-here) > here/100 {
		scene.t.Errorf("frozen culling keeps %d quads from near by, and %d from behind", here, behind)
	}
}

func countDifferences(a, b *image.RGBA) (count int) {
	for x, y := range pixelsIn(a.Rect) {
		if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
			count++
		}
	}
	return count
}
