package server_test

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

func skipUnlessSoaking(t *testing.T) {
	if !soaking() {
		t.Skip("it takes minutes of play; set VOXELCADE_SOAK=1")
	}
}

// inviteWarband adds three guests on bad lines, with swords, and makes wounds light enough for them to win.
func (p *party) inviteWarband(at world.Pos) {
	p.t.Helper()
	rules := p.server.World.Rules()
	rules.Damage = 10
	p.server.World.SetRules(rules)
	for i := range sim.PlayerID(3) {
		conditions := badLine
		conditions.Seed = uint64(i)
		p.invite(guest+i, conditions, at, content.Stack{}, contenttest.Tool("iron", "sword"))
	}
}

// charge has a member run at the nearest creature of a role and strike it, and reports whether there is one.
func (m *member) charge(role content.SpeciesRole) bool {
	m.controls = sim.Controls{SelectSlot: 2}
	var nearest *creatures.Creature
	least := math.Inf(1)
	for i := range m.Replica.Creatures.Crowd {
		foe := &m.Replica.Creatures.Crowd[i]
		if metres := foe.Feet.Sub(m.Replica.Player.Body.Feet).Len(); foe.Alive() && foe.Species.Role == role && metres < least {
			nearest = foe
			least = metres
		}
	}
	if nearest == nil {
		return false
	}
	m.lookAt(nearest.Centre())
	m.controls.Dig.Held = m.Replica.AimedCreature() != nil
	if !m.controls.Dig.Held {
		m.controls.Move.Ahead = 1
		m.controls.Move.AutoStep = true
	}
	return true
}

// expectRewards checks that every guest is still connected, and that one of an item is theirs alone.
func (p *party) expectRewards(item string) {
	p.t.Helper()
	p.run(2 * games.TickRate)
	for _, g := range p.guests {
		count := g.carries(item)
		for _, drop := range p.server.World.Drops.Awake {
			if drop.Stack.Item.ID == item && drop.Earner == g.id() {
				count += drop.Stack.Count
			}
		}
		if count != 1 || g.Err() != nil || g.countHeard(sim.PlayerHit, g.id()) == 0 {
			p.t.Errorf("guest %d has landed %d blows for %d of %q; the error is %v",
				g.id(), g.countHeard(sim.PlayerHit, g.id()), count, item, g.Err())
		}
	}
}

func TestGuestsOnBadLinesSlayTheBossAndEachIsRewarded(t *testing.T) {
	skipUnlessSoaking(t)
	blocks := newBlocks()
	places := blocks.Terrain().Places(0, 0, 2500)
	lair := places[slices.IndexFunc(places, func(p terrain.Place) bool { return p.Kind == terrain.Lair })].At
	p := newParty(t, blocks)
	p.inviteWarband(lair.Add(world.Pos{X: 8}))
	p.until(600, "the boss's death", func() bool {
		for _, g := range p.guests {
			g.charge(content.Boss)
		}
		return p.guests[0].countHeard(sim.Rewarded, sim.Nobody) > 0
	})
	p.expectRewards("kiln heart")
}

func TestGuestsOnBadLinesBeatOffAnInvasionAndEachIsRewarded(t *testing.T) {
	skipUnlessSoaking(t)
	blocks := newBlocks()
	start := blocks.Start()
	idol := start.Add(world.Pos{X: 2})
	p := newPartyAt(t, blocks, start, false)
	p.inviteWarband(start)
	p.fill(start.Add(world.Pos{X: -3, Z: -3}), world.Pos{X: 7, Y: 4, Z: 7}, "air")
	p.set(idol, "idol")
	for range 2 {
		p.run(games.TickRate)
		p.guests[0].use(idol)
	}
	invasion := &p.guests[2].Replica.Creatures.Invasion
	p.await("the invasion", invasion.Active)
	p.until(900, "the invasion's end", func() bool {
		for _, g := range p.guests {
			strayed := g.Replica.Player.Body.Feet.Sub(physics.FloorOf(idol)).Len() > 5
			if !g.charge(content.Invader) || strayed {
				g.lookAt(physics.CentreOf(idol))
			}
		}
		return !invasion.Active()
	})
	p.expectRewards("husk mask")
}
