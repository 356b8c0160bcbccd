package server_test

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

func TestCreaturesLeaveANewGuestForAWhileUnlessTheyAct(t *testing.T) {
	for _, c := range []struct {
		name     string
		controls sim.Controls
		seconds  int
		hurt     bool
	}{
		{name: "waiting for the screen", seconds: 8},
		{name: "waiting for ever", seconds: 18, hurt: true},
		{name: "choosing a slot", controls: sim.Controls{SelectSlot: 2}, seconds: 8, hurt: true},
	} {
		p := newParty(t, newBlocks())
		p.layFloor(camp)
		g := p.invite(guest, linktest.Conditions{}, camp)
		p.wake("shardback", 1, camp.Add(world.Pos{Z: -2}))
		g.controls = c.controls
		p.run(c.seconds * games.TickRate)
		if hurt := g.countHeard(sim.CreatureHit, guest) > 0; hurt != c.hurt {
			t.Errorf("%s, the guest was struck: %t", c.name, hurt)
		}
	}
}
