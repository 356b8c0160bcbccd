package server_test

import (
	"testing"

	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

func TestAGuestOnABadLineLandsAFishByWhatTheySeeAndAFriendWatches(t *testing.T) {
	blocks := newBlocks()
	land := blocks.Terrain()
	var jetty world.Pos
	for land.Ground(jetty.X, jetty.Z) > -12 || land.Biome(jetty.X, jetty.Z) != "ocean" {
		jetty.X += 256
	}
	jetty.Y = 1
	p := newPartyAt(t, blocks, jetty, false)
	p.set(jetty.Raised(-1), "stone")
	angler := p.invite(guest, badLine, jetty, contenttest.Stack(1, "fishing rod"))
	friend := p.invite(guest+1, badLine, jetty)

	angler.controls.Use = sim.Button{Held: true, Pressed: true}
	p.run(1)
	seen := map[fishing.Phase]bool{}
	phase := fishing.WindingUp
	p.until(60, "the catch", func() bool {
		line := &angler.Replica.Player.Hands.Line
		if line.Phase < phase && line.Phase != fishing.Stowed {
			t.Fatalf("the phase went back from %d to %d", phase, line.Phase)
		}
		phase = line.Phase
		isBiting := phase == fishing.Biting && line.Ticks > fishing.StrikeTicks-4
		isResting := phase == fishing.Fighting && line.Contest.Mood == fishing.Resting
		angler.controls.Use = sim.Button{Held: isBiting || isResting, Pressed: isBiting}
		if other := friend.Replica.Other(guest); other != nil {
			seen[other.Hands.Line.Phase] = true
		}
		return phase == fishing.Stowed
	})
	p.run(90)

	if heard := [2]int{angler.countHeard(sim.FishLanded, guest), friend.countHeard(sim.FishLanded, guest)}; heard != [2]int{1, 1} {
		t.Errorf("the angler and the friend heard of %v fish", heard)
	}
	if !seen[fishing.Waiting] || !seen[fishing.Fighting] || len(friend.Replica.Player.Near.Tolls) != 1 {
		t.Errorf("the friend saw the phases %v, and knows of the tolls %v", seen, friend.Replica.Player.Near.Tolls)
	}
	if carried := p.server.World.Player(guest).Inventory[1]; carried.Count != 1 {
		t.Errorf("the server has them carry %v", carried)
	}
}
