package planet

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
)

// outcomeOfEveryWeapon uses every weapon, and returns a hash of the matter and of how it looks.
func outcomeOfEveryWeapon(choices settings.Choices) uint64 {
	g := newTestGame(settings.Choices{"planet.laser_duration": "3", "planet.hole_duration": "10"}.With(choices))
	g.play("2 600,300 mouse-left 3 700,400 mouse-left 4 800,250 mouse-left 6 560,420 mouse-left 7 mouse-left")
	g.play("0 mouse-left 9 640,300 +mouse-left")
	g.wait(15)
	g.play("-mouse-left 5 640,360 +mouse-left")
	g.wait(40)
	g.play("-mouse-left 1 +mouse-left")
	g.wait(180)
	g.play("-mouse-left 8 1200,300 mouse-left 2 640,360 mouse-left")

	f := g.drawFrame()
	looks := f.Volumes[0].Materials.Looks[:globe.MaterialCount]
	hash := fnv.New64a()
	fmt.Fprint(hash, g.space.MassLedger(), g.space.Pieces[0].Rotation, f.Sky, looks, f.Shards[:50], g.space.Surface(), g.space.CooldownTicks)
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
	usual := outcomeOfEveryWeapon(nil)
	if outcomeOfEveryWeapon(nil) != usual {
		t.Fatal("the same play had two outcomes")
	}
	for _, field := range settingsGroup.Fields {
		if field.Kind == settings.Keybinding || field.Key == "planet.readout" {
			continue
		}
		value := unusualValue(field)
		if outcomeOfEveryWeapon(settings.Choices{field.Key: value}) == usual {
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
