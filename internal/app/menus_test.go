package app

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

// findGold returns the bounds of the pixels that have the colour of Hopper's focused button.
func findGold(picture *image.RGBA) (bounds image.Rectangle) {
	for x, y := range pixelsIn(picture.Rect) {
		pixel := picture.RGBAAt(x, y)
		if pixel.R > 250 && pixel.G > 206 && pixel.G < 220 && pixel.B > 100 && pixel.B < 160 {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

// The Resume button is found in the picture by its colour, and clicked in the window's own coordinates.
func TestThePointerAgreesWithThePictureAtAnyScale(t *testing.T) {
	xvfb.Start(t)
	cases := []struct {
		size           journal.Size
		pixelsPerPoint float64
		interfaceScale string
	}{
		{journal.Size{W: 800, H: 600}, 1.5, "150"},
		{journal.Size{W: 360, H: 640}, 2, "75"},
		{journal.Size{W: 1920, H: 1080}, 2, "100"},
	}
	for _, c := range cases {
		setup := journal.Setup{Scene: "hopper", Size: c.size, Choices: settings.Choices{"interface.scale": c.interfaceScale}}
		scene := openScene(t, setup, render.Normal)
		scene.Tap("escape up")
		width := int(float64(c.size.W) * c.pixelsPerPoint)
		height := int(float64(c.size.H) * c.pixelsPerPoint)
		button := findGold(scene.takeStill(width, height))

		rightEdge := float64(button.Max.X) / c.pixelsPerPoint
		middle := float64(button.Min.Y+button.Max.Y) / 2 / c.pixelsPerPoint
		beside := scene.Click(rightEdge+3, middle)
		on := scene.Click(rightEdge-3, middle)
		if !beside.Paused || on.Paused {
			t.Errorf("%+v: the button is drawn at %v", c, button)
		}
		scene.end()
	}
}

func TestRandomInputNeverBreaksAMenu(t *testing.T) {
	xvfb.Start(t)
	for _, game := range session.Arcade {
		if game.Name != "sandbox" {
			playAtRandom(t, game.Name)
		}
	}
}

var randomMenuKeys = input.Bind(strings.Fields(`escape tab enter enter space up down down left right w a d m c b 1 2 3 4 5
	mouse-left mouse-left mouse-left pad-a pad-b page-down backspace`)...)

// randomEvents returns some of the things that can happen in one tick, in a window of a size.
func randomEvents(random *rand.Rand, size journal.Size) (events []input.Event) {
	width, height := float64(size.W), float64(size.H)
	candidates := []input.Event{
		{Kind: input.Resize, X: width, Y: height},
		{Kind: input.Move, X: random.Float64() * width, Y: random.Float64() * height},
		{Kind: input.Text, Text: "é"},
		{Kind: input.Scroll, Y: float64(random.IntN(3) - 1)},
		{Kind: input.Press, Key: pick(random, randomMenuKeys...)},
		{Kind: input.Release, Key: pick(random, randomMenuKeys...)},
	}
	for _, event := range candidates {
		if random.IntN(3) == 0 {
			events = append(events, event)
		}
	}
	return events
}

// playAtRandom also checks that a replay of its input, with nothing drawn, comes to the same state.
func playAtRandom(t *testing.T, name string) {
	const ticksPerSize, ticksPerFrame = 300, 7
	sizes := []journal.Size{{W: 1280, H: 720}, {W: 800, H: 600}, {}, {W: 1, H: 1}, {W: 300, H: 2000}, {W: 1280, H: 720}}
	ticks := 4000
	if soak {
		ticks = 200_000
	}
	setup := journal.Setup{Scene: name, Size: journal.DefaultSize, Choices: settings.Choices{"planet.detail": "32"}}
	scene := openScene(t, setup, render.Normal)
	defer scene.end()
	var recording strings.Builder
	scene.Recorder = journal.NewWriter(&recording, &setup)

	random := rand.New(rand.NewPCG(1, 0))
	for tick := range ticks {
		size := sizes[tick/ticksPerSize%len(sizes)]
		for _, event := range randomEvents(random, size) {
			scene.Queue.Add(event)
		}
		scene.Step()
		// Chance may lead to Wilds, which would have a horizon to load.
		if tick%ticksPerFrame == 0 && scene.Game.Name != "sandbox" {
			scene.compose(max(size.W, 1), max(size.H, 1), games.Moment{Blend: random.Float64()})
			expectFinite(t, &scene.frame)
		}
	}

	if err := scene.Recorder.End(scene.Ticks); err != nil {
		t.Fatal(err)
	}
	recorded, err := journal.Parse("recorded", recording.String())
	if err != nil {
		t.Fatal(err)
	}
	replayed, err := session.ReplayHeadless(*recorded)
	if replayed != scene.State() || err != nil {
		t.Errorf("without drawing it came to %s, not %s: %v", replayed, scene.State(), err)
	}
}
