package screens

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/render/draw"
)

const windowWidth, windowHeight = 800, 600

// harness runs a game and its screens as the scene does.
type harness struct {
	screens *Screens
	game    *solo.Game
	// player is the client's copy.
	player *sim.PlayerState
	ui     *ui.Context
	input  input.State
}

func newHarness(t *testing.T) *harness {
	t.Helper()
	chosen := settings.NewLive(nil, true)
	game := solotest.Open(t, games.Start{Seed: 1, Settings: chosen})
	players, err := playerview.Load(game.Client.Replica.Content)
	if err != nil {
		t.Fatal(err)
	}
	h := &harness{
		screens: New(game.Client, baseArt(t), players, &chosen.Settings, func(*ui.Context, draw.Rect) {}),
		game:    game,
		player:  &game.Client.Replica.Player,
		ui:      ui.New(&chosen.Interface, audio.NewMixer()),
		input:   input.State{Size: [2]float64{windowWidth, windowHeight}},
	}
	t.Cleanup(h.screens.Close)
	return h
}

func baseArt(t *testing.T) *art.Art {
	t.Helper()
	pictures, err := art.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	return pictures
}

func newCanvas() *draw.Canvas {
	f := new(draw.Frame)
	f.Reset(windowWidth, windowHeight)
	return &f.Canvas
}

func (h *harness) tick(events ...input.Event) {
	h.input.Advance(events)
	h.ui.Tick(&h.input, func() { h.screens.Run(h.ui) })
	h.game.Tick(&h.input)
}

// tap presses and releases each of some keys, and lets the screens follow.
func (h *harness) tap(keys ...string) {
	for _, name := range keys {
		key := input.Named(name)
		h.tick(input.Event{Kind: input.Press, Key: key}, input.Event{Kind: input.Release, Key: key})
		h.tick()
		h.tick()
	}
}

// paint draws the screens, and returns how many vertices they take.
func (h *harness) paint() int {
	canvas := newCanvas()
	h.ui.Paint(canvas, 1, true, func(input.Key) string { return "Key" }, func() { h.screens.Run(h.ui) })
	return len(canvas.Vertices)
}

func TestAHeldJumpDoesNotWakeTheDead(t *testing.T) {
	h := newHarness(t)
	h.game.Owner().Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.unknown")}, IgnoresArmour: true})
	h.tap("space", "space", "space")
	if !h.player.Vitals.Dead() {
		t.Fatal("the player woke at once")
	}
	for range 2 * games.TickRate {
		h.tick()
	}
	h.tap("space")
	if h.player.Vitals.Dead() {
		t.Error("the player cannot wake")
	}
}

func TestEverySymbolHasASprite(t *testing.T) {
	symbols := []content.Icon{art.HealthSymbol, art.EnergySymbol, art.BreathSymbol, art.ArmourSymbol, art.LostPackSymbol}
	symbols = append(symbols, silhouettes[content.OnHead:]...)
	for _, symbol := range landmarkSymbols {
		symbols = append(symbols, symbol)
	}
	pictures := baseArt(t)
	for _, symbol := range symbols {
		canvas := newCanvas()
		pictures.DrawSymbol(canvas, symbol, mgl32.Vec2{50, 50}, 16)
		if len(canvas.Vertices) == 0 {
			t.Errorf("no sprite is named %q", symbol.Sprite)
		}
	}
}
