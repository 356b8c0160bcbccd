package server_test

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

func TestAChangeToAirAtTheVeryOriginIsRedrawn(t *testing.T) {
	p := newParty(t, newBlocks())
	var origin world.Pos
	p.set(origin, "glass")
	g := p.invite(guest, linktest.Conditions{}, origin.Raised(20))
	p.set(origin, "air")
	p.until(1, "the redrawing", func() bool { return slices.Contains(g.Replica.Edited, origin) })
}

func TestInCreativeAGuestForeseesDiggingUnderAFriend(t *testing.T) {
	p := newPartyAt(t, newBlocks(), camp, true)
	p.layFloor(camp)
	beside := camp.Add(world.Pos{X: 2})
	p.join(sim.Owner, beside)
	g := p.invite(guest, badLine, camp)
	g.lookAt(physics.FloorOf(beside))
	g.controls.Dig = sim.Button{Held: true, Pressed: true}
	p.run(1)
	if !g.sees("air", beside.Raised(-1)) || g.countHeard(sim.Refused, guest) > 0 {
		t.Errorf("the guest has heard %+v", g.heard)
	}
}

func TestConnectingAgainIsNoShield(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	g := p.invite(guest, linktest.Conditions{}, camp)
	// None of these connections ever sends a command.
	p.guests = nil
	reconnect := func() { p.resume(g, linktest.Conditions{}) }
	reconnect()
	g.player.Hurt(sim.Wound{Points: 10})
	if g.player.Vitals.Health == sim.Full {
		t.Error("a new connection has kept a wound off")
	}
	for range 2 * games.TickRate {
		reconnect()
		p.run(1)
	}
	if !g.player.Away {
		t.Error("a player who has given no command for two seconds is not away")
	}
}

func TestASlowServerSkipsNoPress(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	g := p.invite(guest, linktest.Conditions{}, camp, contenttest.Stack(7, "planks"), contenttest.Stack(7, "glass"))
	g.lookAt(physics.FloorOf(camp.Add(world.Pos{X: 2})))
	p.run(10)
	// The server stands still for a second, which it does not make up for.
	for tick := range games.TickRate {
		_ = g.Send(map[int]sim.Controls{20: {SelectSlot: 2}, 25: {Use: sim.Button{Pressed: true}}}[tick])
	}
	p.run(games.TickRate)
	if g.player.Selected != 1 || g.carries("glass") != 6 {
		t.Errorf("the guest holds slot %d, and carries %d of glass", g.player.Selected, g.carries("glass"))
	}
}

func TestAGuestWhoKeepsChangingTheirNameCostsTheOthersLittleAndKeepsTheLast(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	fickle := p.invite(guest, linktest.Conditions{}, camp)
	other := p.invite(guest+1, linktest.Conditions{}, camp)
	shown := map[string]bool{}
	for tick := range 4 * games.TickRate {
		fickle.Do(sim.SetProfile{Profile: sim.Profile{Name: fmt.Sprint("Name ", tick)}})
		p.run(1)
		shown[other.Replica.Member(guest).Profile.Name] = true
	}
	p.run(games.TickRate)
	if last := other.Replica.Member(guest).Profile.Name; len(shown) > 16 || last != "Name 239" {
		t.Errorf("the others were sent %d names, and the last is %q", len(shown), last)
	}
}

func TestInCreativeNobodyCanHeapUpDropsWithoutEnd(t *testing.T) {
	p := newPartyAt(t, newBlocks(), camp, true)
	p.layFloor(camp)
	g := p.invite(guest, linktest.Conditions{}, camp)
	for range 80 {
		for range sim.MaxActions / 2 {
			g.Do(sim.TakeFromCatalogue{Item: "sword"})
			g.Do(sim.DropItems{Slot: sim.CursorSlot, Count: 1})
		}
		p.run(1)
	}
	if count := len(p.server.World.Drops.Awake); count != sim.MaxCreativeDrops {
		t.Errorf("there are %d drops", count)
	}
}
