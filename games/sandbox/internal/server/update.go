package server

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world/live"
)

// blockChanges is what a tick did to the blocks. Every update of that tick shares it, and none changes it.
type blockChanges struct{ edits, flowed []live.Change }

func (s *Server) blockChanges() (changes blockChanges) {
	blocks := s.World.Blocks
	for _, at := range blocks.Changes() {
		changes.edits = append(changes.edits, blocks.ChangeAt(at))
	}
	for _, flow := range s.World.Flows {
		changes.flowed = append(changes.flowed, blocks.ChangeAt(flow.At))
	}
	return changes
}

// isNear reports whether a client is told of what is at a point.
func (c *connection) isNear(point mgl64.Vec3) bool {
	return c.player.KeepsAwake(physics.BlockAt(point).Key(0))
}

// snapshot returns how things stand for a client, without what has just happened.
func (s *Server) snapshot(c *connection) *protocol.Update {
	w := s.World
	update := &protocol.Update{
		Acknowledged:  c.acknowledged,
		Clock:         w.Clock,
		Player:        c.player.Clone(),
		Creatures:     w.Creatures.Snapshot(c.isNear),
		Party:         s.party(),
		ChangedSheets: c.player.Map.TakeChanged(),
	}
	for _, other := range w.Players {
		if other != c.player && c.isNear(other.Body.Feet) {
			update.Others = append(update.Others, protocol.Seen(&other.PlayerState))
		}
	}
	for _, drop := range w.Drops.Awake {
		if c.isNear(drop.At) {
			update.Drops = append(update.Drops, drop)
		}
	}
	for _, fuse := range w.Traps.Fuses {
		if c.player.KeepsAwake(fuse.At.Key(0)) {
			update.Fuses = append(update.Fuses, fuse)
		}
	}
	return update
}

// party describes everybody in the world.
func (s *Server) party() []protocol.Member {
	members := make([]protocol.Member, len(s.World.Players))
	for i, p := range s.World.Players {
		members[i] = protocol.Member{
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
	return members
}

// update returns what a client is told after a tick.
func (s *Server) update(c *connection, changes blockChanges) *protocol.Update {
	update := s.snapshot(c)
	update.Edits = changes.edits
	update.Flowed = changes.flowed
	update.Creatures.Events = s.World.Creatures.EventsNear(c.isNear)
	for _, flow := range s.World.Flows {
		if c.player.KeepsAwake(flow.At.Key(0)) {
			update.Flows = append(update.Flows, flow)
		}
	}
	for _, event := range s.World.Events {
		if told, ok := c.versionOf(event); ok {
			update.Events = append(update.Events, told)
		}
	}
	return update
}

// versionOf returns an event as a client is told of it, if it is told at all.
func (c *connection) versionOf(event sim.Event) (sim.Event, bool) {
	isAnnouncement := event.Player == sim.Nobody && len(event.Messages) > 0
	if event.Player == c.player.ID || isAnnouncement {
		return event, true
	}
	// What the rules say to one player is not for bystanders.
	event.Messages = nil
	return event, event.ForParty() || event.Public() && c.isNear(event.At)
}
