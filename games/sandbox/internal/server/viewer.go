package server

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world/live"
)

// blockChanges is what a tick did to the blocks. Every update of that tick shares it, and none changes it.
type blockChanges struct{ edits, flowed []live.Change }

func (s *Server) blockChanges() *blockChanges {
	changes := new(blockChanges)
	blocks := s.World.Blocks
	for _, at := range blocks.Changes() {
		changes.edits = append(changes.edits, blocks.ChangeAt(at))
	}
	for _, flow := range s.World.Flows {
		changes.flowed = append(changes.flowed, blocks.ChangeAt(flow.At))
	}
	return changes
}

// viewer decides what one player may know, wherever their client is.
type viewer struct {
	server *Server
	own    *sim.Player
	// acknowledged is the Sequence of the last input that was carried out.
	acknowledged uint64
}

func (v *viewer) player() *sim.Player { return v.own }

// isNear reports whether the player is told of what is at a point.
func (v *viewer) isNear(point mgl64.Vec3) bool {
	return v.own.KeepsAwake(physics.BlockAt(point).Key(0))
}

func (v *viewer) welcome() *protocol.Welcome {
	w := v.server.World
	return &protocol.Welcome{
		Seed:       w.Seed,
		Terrain:    w.Blocks.Terrain().Version(),
		Origin:     w.Origin,
		HintsGiven: slices.Clone(v.own.HintsGiven),
	}
}

// addState puts in an update how things stand.
func (v *viewer) addState(update *protocol.Update) {
	w := v.server.World
	update.Acknowledged = v.acknowledged
	update.Clock = w.Clock
	update.Weather = w.Sky.Fixed()
	update.Rules = w.Rules()
	update.Player = v.own.Clone()
	update.Party = v.server.party.members
	update.ChangedSheets = v.own.Map.TakeChanged()

	events := update.Creatures.Events
	update.Creatures = w.Creatures.SnapshotAround(v.own.Body.Feet, v.isNear, update.Creatures.Crowd)
	update.Creatures.Events = events
	for _, other := range w.Players {
		if other != v.own && v.isNear(other.Body.Feet) {
			update.Others = append(update.Others, protocol.Seen(&other.PlayerState))
		}
	}
	for i := range w.Drops.Awake {
		if drop := &w.Drops.Awake[i]; drop.IsFor(v.own.ID) && v.isNear(drop.At) {
			update.Drops = append(update.Drops, *drop)
		}
	}
	for _, fuse := range w.Traps.Fuses {
		if v.own.KeepsAwake(fuse.At.Key(0)) {
			update.Fuses = append(update.Fuses, fuse)
		}
	}
}

// addEvents adds to an update what has happened in the last tick, apart from the changes to blocks.
func (v *viewer) addEvents(update *protocol.Update) {
	w := v.server.World
	update.Creatures.Events = append(update.Creatures.Events, w.Creatures.EventsNear(v.isNear)...)
	for _, flow := range w.Flows {
		if v.own.KeepsAwake(flow.At.Key(0)) {
			update.Flows = append(update.Flows, flow)
		}
	}
	for i := range w.Events {
		event := &w.Events[i]
		isAnnouncement := event.Player == sim.Nobody && len(event.Messages) > 0
		switch {
		case event.Player == v.own.ID || isAnnouncement:
			update.Events = append(update.Events, *event)
		case event.ForParty() || event.Public() && v.isNear(event.At):
			// What the rules say to one player is not for bystanders.
			overheard := *event
			overheard.Messages = nil
			update.Events = append(update.Events, overheard)
		}
	}
}
