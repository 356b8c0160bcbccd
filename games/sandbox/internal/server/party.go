package server

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// partyTicks is how often everybody is told of the others' places and pings. Anything else about them is told at once.
const partyTicks = games.TickRate

// party is the list of who is in the world. Updates share it, so a change makes a new one.
type party struct{ members []protocol.Member }

func (p *party) follow(connections []connection, tick int64) {
	isDue := tick%partyTicks == 0 || len(connections) != len(p.members)
	for i := 0; !isDue && i < len(connections); i++ {
		now := describe(connections[i].player())
		now.At = p.members[i].At
		now.PingMillis = p.members[i].PingMillis
		isDue = now != p.members[i]
	}
	if !isDue {
		return
	}
	p.members = make([]protocol.Member, len(connections))
	for i, c := range connections {
		p.members[i] = describe(c.player())
		p.members[i].PingMillis = c.pingMillis()
	}
}

func describe(p *sim.Player) protocol.Member {
	return protocol.Member{
		ID:      p.ID,
		Profile: p.Profile,
		At:      physics.BlockAt(p.Body.Feet),
		Visitor: p.Visitor,
		Away:    p.Away,
		Dead:    p.Vitals.Dead(),
		Downed:  p.Vitals.Downed(),
		Asleep:  p.TicksAsleep > 0,
	}
}
