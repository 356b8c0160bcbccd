package view

import (
	"reflect"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo/solotest"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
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
	playerAssets, err := playerview.Load(contenttest.Base())
	if err != nil {
		t.Fatal(err)
	}
	v := New(game.Client.Replica, pictures, creatureAssets, playerAssets, &chosen.Settings)
	t.Cleanup(v.Close)
	return v, chosen
}

func stillOf(v *View) *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	v.Draw(f, games.Moment{Blend: 1, Still: true})
	return f
}

// setBlock changes the replica as an update from the server would.
func setBlock(v *View, at world.Pos, m world.Material) {
	v.replica.Blocks.Apply([]live.Change{{At: at, Material: m}})
}

func TestEachLookChangesTheFrameAtOnce(t *testing.T) {
	v, chosen := newView(t)
	changes := map[string]string{"clouds": "0", "haze": "400", "cave_light": "200", "crosshair_color": "#ff0000", "hand": "false"}
	for key, value := range changes {
		before := stillOf(v)
		if !reflect.DeepEqual(before, stillOf(v)) {
			t.Fatal("two stills of one moment differ")
		}
		chosen.Set("sandbox."+key, value)
		if reflect.DeepEqual(before, stillOf(v)) {
			t.Errorf("%s changes nothing", key)
		}
	}
}

func TestTheWorldIsCoveredWhileItLoadsAndUnderAMenu(t *testing.T) {
	v, _ := newView(t)
	v.Tick()
	if !v.Covered() {
		t.Error("it shows before it has loaded")
	}
	stillOf(v)
	if v.Covered() {
		t.Error("it is covered after it has loaded")
	}
	v.TickPaused()
	if !v.Covered() {
		t.Error("it shows under a menu")
	}
}

func TestTheLightOfADayHasNoJumpAndShadowsTurnOverInTheDark(t *testing.T) {
	daylightAtHour := func(hour float64) daylight { return daylightAt(sunDirection(hour)[1]) }
	last := daylightAtHour(0)
	for minute := 1; minute <= 24*60; minute++ {
		day := daylightAtHour(float64(minute) / 60)
		directStep := day.direct.R - last.direct.R
		ambientStep := day.above.G - last.above.G
		if step := max(directStep, -directStep, ambientStep, -ambientStep); step > 0.12 {
			t.Errorf("at minute %d the light jumps by %.2f", minute, step)
		}
		last = day
	}
	noon := daylightAtHour(12)
	moonrise := daylightAt(moonriseHeight)
	if noon.direct.G < 0.5 || moonrise.direct.G > 0.001 {
		t.Errorf("the sun is %v at noon, and %v as the moon takes over", noon.direct, moonrise.direct)
	}
}

func TestAPlaceholderBlockIsOutlinedCrackedAndCrumbled(t *testing.T) {
	v, _ := newView(t)
	player := &v.replica.Player
	unknown := world.Material(contenttest.Base().Blocks.Table.Len() + 5)
	bare := len(stillOf(v).Instances)

	eye, forward := player.Body.Eye()
	aimed := physics.BlockAt(eye.Add(forward.Mul(2)))
	setBlock(v, aimed, unknown)
	player.Hands.DigTarget = aimed
	player.Hands.DigProgress = 0.5
	v.replica.Events = []sim.Event{{Kind: sim.BlockBroken, At: physics.CentreOf(aimed), Material: unknown}}
	v.Tick()

	const edges, cracks = 12, 1
	instances := stillOf(v).Instances
	if want := bare + edges + cracks + brokenSolidCrumbs.count; len(instances) != want {
		t.Errorf("there are %d models, want %d", len(instances), want)
	}
	isMagenta := func(i draw.Instance) bool { return i.Tint.R > 0.2 && i.Tint.G == 0 && i.Tint.B > 0.2 }
	if !slices.ContainsFunc(instances, isMagenta) {
		t.Error("no crumb has the colour of a placeholder")
	}
}

func TestAPlaceholderItemIsHeldWornDroppedAndPickedUp(t *testing.T) {
	v, _ := newView(t)
	player := &v.replica.Player
	bare := stillOf(v)

	// It was saved as a tool, so it has parts and wear.
	unknown := contenttest.Tool("wood", "bow")
	unknown.Item = contenttest.Base().Item("mod:crossbow")
	unknown.Worn = 3
	player.Inventory[player.Selected] = unknown
	player.Inventory[sim.BodySlot] = unknown
	eye, forward := player.Body.Eye()
	v.replica.Drops = []sim.Drop{{Stack: unknown, At: eye.Add(forward.Mul(3))}}
	v.replica.Events = []sim.Event{{Kind: sim.ItemPickedUp, Stack: unknown}}
	v.Tick()

	const inHand, onGround = 1, 1
	f := stillOf(v)
	if want := len(bare.Instances) + inHand + onGround; len(f.Instances) != want {
		t.Fatalf("there are %d models, want %d", len(f.Instances), want)
	}
	if name := v.hud.notices.heldName.text; name != "Unknown item" || len(f.Canvas.Vertices) <= len(bare.Canvas.Vertices) {
		t.Errorf("it is named %q, or the display does not show it", name)
	}
	v.replica.Clock.Ticks += games.TickRate
	if later := stillOf(v); later.Instances[0].Transform.Rotation == f.Instances[0].Transform.Rotation {
		t.Error("it does not turn on the ground")
	}
}

func TestAStackOfAPlaceholderBlockIsHeldAndDropped(t *testing.T) {
	v, _ := newView(t)
	player := &v.replica.Player
	bare := len(stillOf(v).Volumes)

	unknown := content.Stack{Item: &content.Item{Block: world.Material(contenttest.Base().Blocks.Table.Len())}, Count: 1}
	player.Inventory[player.Selected] = unknown
	eye, forward := player.Body.Eye()
	v.replica.Drops = []sim.Drop{{Stack: unknown, At: eye.Add(forward.Mul(3))}}
	if added := stillOf(v).Volumes[bare:]; len(added) != 2 || len(added[0].Parts) == 0 || len(added[1].Parts) == 0 {
		t.Errorf("the hand and the ground have the blocks %v", added)
	}
}
