package screens

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/render/draw"
)

// desk runs a game and its screens as the scene does.
type desk struct {
	*Screens
	game *solo.Game
	ui   *ui.Context
	in   input.State
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	chosen := settings.NewLive(nil, true)
	game := solotest.Open(t, games.Start{Seed: 1, Settings: chosen})
	pictures, err := art.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{
		Screens: New(game.Client, pictures, &chosen.Settings, func(*ui.Context, draw.Rect) {}),
		game:    game,
		ui:      ui.New(&chosen.Interface, audio.NewMixer()),
		in:      input.State{Size: [2]float64{800, 600}},
	}
	t.Cleanup(d.Release)
	return d
}

func (d *desk) step(events ...input.Event) {
	d.in.Advance(events)
	d.ui.Tick(&d.in, func() { d.Run(d.ui) })
	d.game.Tick(&d.in)
}

func (d *desk) tap(keys ...string) {
	for _, key := range keys {
		d.step(input.Event{Kind: input.Press, Key: input.Named(key)}, input.Event{Kind: input.Release, Key: input.Named(key)})
		d.step()
		d.step()
	}
}

func TestEveryRecipeShowsWithoutScrolling(t *testing.T) {
	d := newDesk(t)
	d.tap("e")
	first, _ := d.ui.Locate(ui.ID{Name: "recipe", N: contenttest.Base().Recipes[0].Makes.Stack().Item.Index})
	for _, recipe := range contenttest.Base().Recipes {
		made := recipe.Makes.Stack()
		if r, found := d.ui.Locate(ui.ID{Name: "recipe", N: made.Item.Index}); !found || r.H <= 0 || math.Abs(float64(r.H-first.H)) > 0.01 {
			t.Errorf("%s is at %v", made.Name(), r)
		}
	}
}

func TestThePackReopensAtCraftingOrToolsAndNeverAtPickups(t *testing.T) {
	d := newDesk(t)
	d.tap("e")
	for _, want := range [][2]string{{"Tools", "Tools"}, {pickupsPage, "Craft"}} {
		d.tap("page-down")
		left := d.pages()[d.tab].name
		d.tap("e", "e")
		if got := [2]string{left, d.pages()[d.tab].name}; got != want {
			t.Errorf("it was left and reopened at %v, want %v", got, want)
		}
	}
}

func TestAHeldJumpDoesNotWakeTheDead(t *testing.T) {
	d := newDesk(t)
	d.game.Owner().Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.unknown")}, IgnoresArmour: true})
	d.tap("space", "space", "space")
	if !d.Player.Vitals.Dead() {
		t.Fatal("the player woke at once")
	}
	for range 2 * games.TickRate {
		d.step()
	}
	d.tap("space")
	if d.Player.Vitals.Dead() {
		t.Error("the player cannot wake")
	}
}

func TestOneFrameOrdersTheWholeMapAndItsEdgeIsRound(t *testing.T) {
	d := newDesk(t)
	d.tap("m")
	c := &d.chart
	d.Survey(false)
	c.survey.collect(true)
	if len(c.survey.tiles) < 4 || len(c.staleTiles()) > 0 {
		t.Fatalf("%d tiles are painted and %d are not", len(c.survey.tiles), len(c.staleTiles()))
	}

	const cell = 1 << sim.MapCellShift
	dark := []uint8{draw.SRGB(unseen.R), draw.SRGB(unseen.G), draw.SRGB(unseen.B)}
	shown := func(x, z int64) bool {
		shift := c.level + tileShift
		tile := c.survey.tiles[tileKey{x >> shift << shift, z >> shift << shift, c.level}]
		return tile.picture != nil && !slices.Equal(tile.picture.Pix[tile.picture.PixOffset(int((x-tile.x)>>c.level), int((z-tile.z)>>c.level)):][:3], dark)
	}
	var last float64
	for degrees := 0; degrees < 360; degrees += 3 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		edge := 0.0
		for shown(d.Origin.X+int64(edge*cos), d.Origin.Z+int64(edge*sin)) {
			edge++
		}
		if edge < 140 || edge > 210 || degrees > 0 && math.Abs(edge-last) > cell/3 {
			t.Errorf("at %d degrees the edge goes from %v m to %v", degrees, last, edge)
		}
		last = edge
	}
}

func TestAToolIsWeighedAgainstTheDesign(t *testing.T) {
	wood := contenttest.Tool("wood", "pick")
	stone := contenttest.Tool("stone", "pick")
	verdicts := map[string]draw.Color{}
	for _, f := range factsOf(contenttest.Base(), stone, wood) {
		verdicts[f.label] = f.color
	}
	if better, worse := verdict(1), verdict(-1); verdicts["Digs up to"] != better || verdicts["Weight"] != worse {
		t.Errorf("stone should dig more than wood, and weigh more: %v", factsOf(contenttest.Base(), stone, wood))
	}
}
