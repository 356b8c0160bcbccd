// Package protocol is the messages that a server of Wilds and its clients exchange.
//
// A client sends one Input in each tick. The server answers with Updates, of which the first has a Welcome: one in each
// tick within a process, and one in every UpdateTicks over a network, where package wire encodes them.
// Terrain is never sent: a client makes it from the seed, and asks the server's Archive for the edits.
package protocol

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

// ServerConn is the server's end of a link within a process.
type ServerConn = link.Conn[*Update, *Input]

// ClientConn is a client's end of a link.
type ClientConn = link.Conn[*Input, *Update]

// Input is what a client sends.
type Input struct {
	// Sequence counts the client's inputs from 1.
	Sequence uint64
	Command  sim.Command
}

// Welcome is what never changes about a world.
type Welcome struct {
	Seed int64
	// Terrain is the version of the generator.
	Terrain int
	Origin  world.Pos
	// HintsGiven is those that this player has had on earlier visits.
	HintsGiven []string
}

// Update is the world as one player may know it after a tick.
type Update struct {
	Welcome *Welcome
	// Acknowledged is the Sequence of the last input that the server has carried out.
	Acknowledged uint64

	Clock sim.Clock
	Rules sim.Rules
	// Weather is the kind that the host has fixed, or Natural.
	Weather weather.Kind
	// Player is the client's own. The other players, creatures, drops and fuses are those near it.
	Player sim.PlayerState
	Others []OtherPlayer
	// Party is everybody in the world, the client's own player included, in the order in which they joined.
	Party     []Member
	Creatures creatures.Snapshot
	Drops     []sim.Drop
	Fuses     []sim.Fuse

	// Edits are the blocks that players and the rules have changed. Over a network, those and the Flowed are only the near
	// ones, and ChangedChunks says about once a second where the rest were, since they show from afar.
	Edits         []live.Change
	ChangedChunks []world.Key
	// Flowed are the blocks that liquids and falling ground have changed, and Flows says how, for those that are near.
	Flowed []live.Change
	Flows  []live.Event
	// ChangedSheets are the corners of the sheets of the player's map that are out of date.
	ChangedSheets []world.Pos

	Events []sim.Event
}

// OtherPlayer is what anybody near a player can see of them.
// Of their Body, only the feet, the velocity, the view, the gait, the wall and the stance are known.
// Of their Hands, only the swing, the digging, the eating, the guard, the bow, the helping and the float are.
type OtherPlayer struct {
	ID    sim.PlayerID
	Body  movement.Body
	Hands sim.Hands
	// Held and Worn have a count of 1 and no wear. Worn is what is on the head, the body, the feet and the back.
	Held content.Stack
	Worn [WornSlots]content.Stack

	Screen                        sim.Screen
	Dead, Downed, Asleep, Burning bool
	// HelpProgress rises from 0 to 1 while they are being helped up.
	HelpProgress float64
}

// WornSlots is how many slots of an inventory, from sim.HeadSlot on, show on a player's body.
const WornSlots = sim.BackSlot - sim.HeadSlot + 1

// Seen returns what can be seen of a player.
func Seen(p *sim.PlayerState) OtherPlayer {
	outside := func(stack content.Stack) content.Stack {
		stack.Worn = 0
		return stack.WithCount(min(stack.Count, 1))
	}
	seen := OtherPlayer{
		ID:           p.ID,
		Body:         p.Body,
		Hands:        p.Hands,
		Held:         outside(p.Held()),
		Screen:       p.Screen,
		Dead:         p.Vitals.Dead(),
		Downed:       p.Vitals.Downed(),
		Asleep:       p.TicksAsleep > 0,
		Burning:      p.Vitals.BurningTicks > 0,
		HelpProgress: p.Vitals.HelpProgress,
	}
	if p.Away {
		seen.Body.Velocity = mgl64.Vec3{}
		seen.Hands = sim.Hands{}
	}
	for i := range seen.Worn {
		seen.Worn[i] = outside(p.Inventory[sim.HeadSlot+i])
	}
	return seen
}

// Member is what everybody in a world knows of a player, however far away. It may be a second or two old.
type Member struct {
	ID      sim.PlayerID
	Profile sim.Profile
	// At is the block that their feet are in.
	At world.Pos
	// PingMillis is their round trip to the server.
	PingMillis                          int
	Visitor, Away, Dead, Downed, Asleep bool
}

// Archive is what is too large to send whole, and that a client asks for a piece at a time.
type Archive interface {
	// Edits answers for the blocks, at every level of detail. Any goroutine may ask.
	live.Edits
	// MapSheet returns a copy of the sheet of this player's map that has some corner. It is asked between ticks.
	MapSheet(corner world.Pos) sim.MapSheet
}
