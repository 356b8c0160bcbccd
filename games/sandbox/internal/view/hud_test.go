package view

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

func TestPickupsOfOneItemAreOneLineAndPass(t *testing.T) {
	var n notices
	pickUp := func(count int, id string) {
		n.react(&sim.Event{Kind: sim.ItemPickedUp, Stack: contenttest.Stack(count, id)}, contenttest.Base().Messages)
	}
	pickUp(2, "coal")
	pickUp(3, "coal")
	if len(n.pickups) != 1 || n.pickups[0].text != "+5 coal" {
		t.Errorf("two pickups of coal show %v", n.pickups)
	}
	for _, id := range strings.Fields("dirt sand stone planks glass bricks flint") {
		pickUp(1, id)
	}
	if len(n.pickups) != maxPickups || n.pickups[maxPickups-1].text != "+1 flint" {
		t.Errorf("many pickups show %v", n.pickups)
	}
	for range 4 * games.TickRate {
		n.tick()
	}
	if len(n.pickups) > 0 {
		t.Errorf("%v stay", n.pickups)
	}
}

func TestAWitheringIdolIsToldOfAndItsInvadersAreMarked(t *testing.T) {
	const husks = 5
	v, _ := newView(t)
	r := v.replica
	for id := range uint64(husks) {
		husk := creatures.Creature{Species: contenttest.Species("husk"), ID: 1 + id, Feet: r.Player.Body.Feet}
		r.Creatures.Crowd = append(r.Creatures.Crowd, husk)
	}
	for waitTicks, wantBeacons := range map[int]int{90: 0, 0: husks} {
		r.Creatures.Invasion = creatures.Invasion{
			Idol:         r.Origin,
			IdolHealth:   1,
			Wave:         len(r.Content.Invasion.Waves),
			WaitTicks:    waitTicks,
			InvadersLeft: husks,
		}
		beacons := slices.DeleteFunc(stillOf(v).Particles, func(p draw.Particle) bool { return p.Tail[1] < 20 })
		status := invasionStatus(r)
		countsHusks := strings.Contains(status, strconv.Itoa(husks))
		countsDown := strings.Contains(status, "in 2 s")
		if len(beacons) != wantBeacons || !countsHusks || countsDown != (waitTicks > 0) {
			t.Errorf("with %d ticks to go, there are %d beacons under %q", waitTicks, len(beacons), status)
		}
	}
}
