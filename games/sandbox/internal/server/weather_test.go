package server_test

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terraintest"
	"voxelcade/world/weather"
)

func TestAGuestHasTheHostsWeatherAndForeseesItsWind(t *testing.T) {
	p := newParty(t, newBlocks())
	w := p.server.World
	w.Sky.Fix(weather.Snow)
	p.layFloor(camp)
	g := p.invite(guest, badLine, camp)
	if kind := g.Replica.WeatherAt(g.player.Body.Feet).Kind(); kind != weather.Snow {
		t.Fatalf("a guest arrives in %v", kind)
	}

	w.Sky.Fix(weather.Natural)
	w.Clock.Hours += 100
	p.run(60)
	seconds := g.Replica.Clock.WeatherSeconds(0)
	if got, want := g.Replica.WeatherAt(g.player.Body.Feet), w.Sky.At(g.player.Body.Feet, seconds); got != want || seconds < 6000 {
		t.Fatalf("at %v s the guest has %+v, and the server %+v", seconds, got, want)
	}

	w.Sky.Fix(weather.Storm)
	g.player.Inventory[sim.BackSlot] = contenttest.Stack(1, "glider")
	g.player.Teleport(g.player.Body.Above(200))
	p.run(40)
	settled := len(g.Corrections())
	g.controls.Move.JumpPressed = true
	p.run(1)
	p.release()
	p.run(300)
	corrections := g.Corrections()[settled:]
	if g.player.Body.Gait != movement.Gliding || slices.Max(corrections) > 1e-9 {
		t.Errorf("a guest who is %q is corrected by up to %v m", g.player.Body.Gait, slices.Max(corrections))
	}
}

func TestAGuestForeseesTheCurrentThatCarriesThem(t *testing.T) {
	land := contenttest.Base().Blocks.NewTerrain(1)
	falls := terraintest.Places(t, land, terrain.Waterfall, 3)
	top := falls[slices.IndexFunc(falls, func(p terrain.Place) bool { return land.Current(p.At.X, p.At.Z) != terrain.Current{} })].At
	p := newParty(t, live.New(land))
	g := p.invite(guest, badLine, top)
	settled, from := len(g.Corrections()), g.player.Body.Feet
	p.run(300)
	corrections := g.Corrections()[settled:]
	if carried := g.player.Body.Feet.Sub(from); math.Hypot(carried[0], carried[2]) < 0.5 || slices.Max(corrections) > 1e-9 {
		t.Errorf("a guest is carried by %.1f, and corrected by up to %v m", carried, slices.Max(corrections))
	}
}
