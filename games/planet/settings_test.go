package planet

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
)

// trial is a use of weapons, and how long to wait for its outcome.
type trial struct {
	script string
	ticks  int
}

// usualTrial reaches every layer.
var usualTrial = trial{"2 600,300 mouse-left 1 640,360 +mouse-left", 130}

// weaponTrials is by the first word of a setting's name.
var weaponTrials = map[string]trial{
	"laser":      {"1 640,360 +mouse-left", 190},
	"nuke":       {"3 660,330 mouse-left 2 600,300 mouse-left", 130},
	"asteroid":   {"3 700,400 mouse-left", 100},
	"hole":       {"4 750,250 mouse-left", 100},
	"beam":       {"5 640,360 +mouse-left", 40},
	"antimatter": {"6 560,420 mouse-left", 110},
	"flare":      {"7 560,300 mouse-left", 200},
	"moon":       {"8 1200,300 mouse-left", 1},
	"freeze":     {"9 640,360 +mouse-left", 60},
	"comet":      {"0 640,360 mouse-left", 170},
}

// outcome returns a hash of the matter and of how it looks.
func (t trial) outcome(choices settings.Choices) uint64 {
	g := newTestGame(settings.Choices{"planet.laser_duration": "3", "planet.hole_duration": "10"}.With(choices))
	g.play(t.script)
	g.wait(t.ticks)

	f := g.drawFrame()
	looks := f.Volumes[0].Materials.Looks[:globe.MaterialCount]
	hash := fnv.New64a()
	fmt.Fprint(hash, g.space.MassLedger(), g.space.Pieces[0].Rotation, f.Sky, looks, f.Shards[:min(len(f.Shards), 50)])
	fmt.Fprint(hash, g.space.Surface(), g.space.CooldownTicks)
	return hash.Sum64()
}

// unusualValue returns a valid value for a setting that is not its default.
func unusualValue(field *settings.Field) string {
	switch {
	case field.Key == "planet.detail":
		// The greatest would be slow.
		return "40"
	case field.Key == "planet.cooldowns":
		return "false"
	case field.Kind == settings.Toggle:
		return "true"
	case field.Kind == settings.Option:
		return field.Options[0]
	case field.Kind == settings.Number:
		return strconv.FormatFloat(field.Max, 'f', -1, 64)
	default:
		return "#3080c0"
	}
}

func TestEveryEditPropertyChangesTheOutcome(t *testing.T) {
	usual := map[trial]uint64{usualTrial: usualTrial.outcome(nil)}
	if usualTrial.outcome(nil) != usual[usualTrial] {
		t.Fatal("the same play had two outcomes")
	}
	for _, field := range settingsGroup.Fields {
		if field.Kind == settings.Keybinding || field.Key == "planet.readout" {
			continue
		}
		firstWord, _, _ := strings.Cut(strings.TrimPrefix(field.Key, "planet."), "_")
		play := cmp.Or(weaponTrials[firstWord], usualTrial)
		if usual[play] == 0 {
			usual[play] = play.outcome(nil)
		}
		value := unusualValue(field)
		if play.outcome(settings.Choices{field.Key: value}) == usual[play] {
			t.Errorf("%s=%s changes nothing", field.Key, value)
		}
	}
}

func TestANewShapeWaitsForItsSliderAndOtherEditsDoNot(t *testing.T) {
	g := newTestGame(nil)
	g.play("+mouse-left")
	g.Settings.Set("planet.size", "2")
	g.Settings.Set("planet.gravity", "2")
	g.wait(60)
	if g.space.Shape.Size != 1 || g.space.Physics.Gravity != 2 {
		t.Errorf("while it is held: %+v", g.space.Design)
	}
	g.play("-mouse-left")
	if g.space.Radius() != 2*sim.UsualRadius {
		t.Errorf("once it is let go: %+v", g.space.Design)
	}
}

func TestThePlanetPlaysOnWhileAnotherIsBuiltAndThatEqualsAFreshOne(t *testing.T) {
	const waitedTicks = shapeDebounceTicks + 3
	for key, value := range map[string]string{"planet.type": "rocky", "planet.detail": "40", "planet.core": "20"} {
		g := newTestGame(nil)
		old := g.space
		g.Settings.Set(key, value)
		g.wait(waitedTicks)
		if !g.builder.busy() || g.space != old || old.Ticks != waitedTicks {
			t.Fatalf("%s: the old planet has had %d ticks, and the builder is %+v", key, old.Ticks, g.builder)
		}
		for range g.builder.ticksLeft {
			g.TickPaused()
		}
		fresh := newTestGame(settings.Choices{key: value}).space
		if g.space.Checksum() != fresh.Checksum() || !slices.Equal(g.space.Globe.Map.Colors, fresh.Globe.Map.Colors) {
			t.Errorf("%s: it came to %+v", key, g.space.Shape)
		}
	}
}

func TestAShapeThatIsTakenBackInTimeLeavesThePlanetAlone(t *testing.T) {
	g := newTestGame(nil)
	old := g.space
	g.Settings.Set("planet.type", "ice")
	g.wait(shapeDebounceTicks + 2)
	g.Settings.Set("planet.type", "earth")
	g.wait(60)
	if g.space != old || g.builder.busy() {
		t.Errorf("it is %+v", g.space.Shape)
	}
}

func TestOneLayerAlwaysRemains(t *testing.T) {
	nothing := settings.Choices{"planet.crust": "0", "planet.mantle": "0", "planet.core": "0"}
	if nothing.Conflict() == nil {
		t.Error("a planet of nothing was allowed")
	}
	for _, last := range []string{"crust", "mantle", "core"} {
		g := newTestGame(nil)
		for _, layer := range []string{"crust", "mantle", "core", last} {
			g.Settings.Set("planet."+layer, "0")
		}
		g.wait(20)
		if len(g.drawFrame().Volumes) != 1 || g.space.Pieces[0].VoxelCount < 130_000 {
			t.Errorf("%+v", g.space.Shape)
		}
	}
}
