package client

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

// Replica is a client's copy of what the server has told it. It shares nothing with the rules, so nothing
// that is done to it can change the game.
type Replica struct {
	Content *content.Content
	Seed    int64
	// Origin is where the world began.
	Origin world.Pos
	// HintsGiven is those that the player had had before this visit.
	HintsGiven []string

	Blocks  *live.Replica
	Terrain *movement.Terrain
	// Sky is the weather, whose time is Clock.WeatherSeconds. It is nil if Blocks is.
	Sky *weather.Sky

	// Acknowledged is the sequence number of the last command whose outcome is here.
	Acknowledged uint64
	Clock        sim.Clock
	Rules        sim.Rules
	// Player is the client's own. The other players, creatures, drops and fuses are those near it.
	Player sim.PlayerState
	Others []protocol.OtherPlayer
	// Party is everybody in the world, the client's own player included.
	Party     []protocol.Member
	Creatures creatures.Snapshot
	Drops     []sim.Drop
	Fuses     []sim.Fuse

	// Events and Flows are what has happened since the tick before, and so are the Events of Creatures.
	Events []sim.Event
	Flows  []live.Event
	// Edited and Flowed are the blocks that have changed in that time, by an edit and by a flow.
	Edited, Flowed []world.Pos

	// Outdated is the chunks, of any level, whose edits have come from another machine in that time.
	// AllOutdated says that any may have changed.
	Outdated    []world.Key
	AllOutdated bool
	// MapVersion rises when more of the map has come from another machine.
	MapVersion int

	sheets mapSheets
}

func newReplica(c *content.Content, welcome *protocol.Welcome, blocks *live.Replica, sheets mapSheets) *Replica {
	r := &Replica{
		Content:    c,
		Seed:       welcome.Seed,
		Origin:     welcome.Origin,
		HintsGiven: welcome.HintsGiven,
		Blocks:     blocks,
		Terrain:    &movement.Terrain{Blocks: blocks, Content: c},
		sheets:     sheets,
	}
	if blocks != nil {
		r.Sky = weather.New(welcome.Seed, blocks.Terrain().Unedited(), weather.Natural)
	}
	return r
}

func (r *Replica) clearEvents() {
	r.Events = r.Events[:0]
	r.Flows = r.Flows[:0]
	r.Edited = r.Edited[:0]
	r.Flowed = r.Flowed[:0]
	r.Outdated = r.Outdated[:0]
	r.AllOutdated = false
	r.Creatures.Events = r.Creatures.Events[:0]
}

// follow takes from an update what is neither foreseen nor smoothed, wherever the server is.
func (r *Replica) follow(update *protocol.Update) {
	r.Acknowledged = update.Acknowledged
	r.Rules = update.Rules
	if r.Sky != nil {
		r.Sky.Fix(update.Weather)
	}
	r.Party = update.Party
	r.Fuses = update.Fuses
	r.Creatures.Invasion = update.Creatures.Invasion
	r.Flows = append(r.Flows, update.Flows...)
	for _, change := range update.Flowed {
		r.Flowed = append(r.Flowed, change.At)
	}
	for _, corner := range update.ChangedSheets {
		r.sheets.outdate(corner)
	}
}

// WeatherAt returns the present weather in the open at a place.
func (r *Replica) WeatherAt(place mgl64.Vec3) weather.Conditions {
	return r.Sky.At(place, r.Clock.WeatherSeconds(0))
}

// MapSheet returns the sheet of the player's map that holds a place. The caller must not change it.
func (r *Replica) MapSheet(x, z int64) *sim.MapSheet { return r.sheets.sheet(sim.SheetCorner(x, z)) }

// Member returns the player of the party who has an ID, or nil.
func (r *Replica) Member(id sim.PlayerID) *protocol.Member {
	for i := range r.Party {
		if r.Party[i].ID == id {
			return &r.Party[i]
		}
	}
	return nil
}

// Other returns the player near by who has an ID, or nil.
func (r *Replica) Other(id sim.PlayerID) *protocol.OtherPlayer {
	for i := range r.Others {
		if r.Others[i].ID == id {
			return &r.Others[i]
		}
	}
	return nil
}

// HasSeen reports whether a place is on the player's map.
func (r *Replica) HasSeen(x, z int64) bool { return r.MapSheet(x, z).Shows(x, z) }

// AimedBlock returns the block that the player looks at, if one is in reach.
func (r *Replica) AimedBlock() (physics.Hit, bool) { return r.Player.AimedBlock(r.Blocks) }

// AimedCreature returns the creature that a blow would hit, or nil.
func (r *Replica) AimedCreature() *creatures.Creature {
	return r.Player.AimedCreature(r.Blocks, r.Creatures.Crowd)
}

// UseOf returns what using a block would do.
func (r *Replica) UseOf(at world.Pos) sim.BlockUse { return r.Player.UseOf(at, r.Terrain, &r.Clock) }

// Threatened reports whether something hostile is near the player, or an invasion is.
func (r *Replica) Threatened() bool {
	return r.Player.Threatened(r.Creatures.Crowd, &r.Creatures.Invasion)
}

// Besieged reports whether the player is near enough to an invasion to be in it.
func (r *Replica) Besieged() bool { return r.Creatures.Invasion.Besieges(r.Player.Body.Feet) }

// InBattle reports whether the player is in an invasion or a boss's fight.
func (r *Replica) InBattle() bool { return r.Besieged() || r.Creatures.Crowd.FightingBoss() != nil }
