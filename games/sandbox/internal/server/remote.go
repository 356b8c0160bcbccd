package server

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// A player is Away once no command of theirs has come for awayTicks, and is dropped after stalledTicks.
	awayTicks    = 3 * games.TickRate / 2
	stalledTicks = 3 * 60 * games.TickRate
	// maxUnsentBytes is how far a client may fall behind with its updates.
	maxUnsentBytes = 2 << 20

	// noticeUpdates is how many updates pass between one list of the far chunks that have changed and the next.
	noticeUpdates = games.TickRate / protocol.UpdateTicks
	// dropMetres is how far away a dropped item is still sent. None is drawn beyond that.
	dropMetres = 30
	// earshotMetres is how far away another player's steps, blows and digging are still sent.
	earshotMetres = 36
)

// remote is a client on another machine. Nothing that it sends is trusted.
type remote struct {
	viewer
	peer     link.Peer
	inputs   inputQueue
	encoder  *wire.UpdateEncoder
	answerer answerer

	// next gathers what has happened since the last update. One is sent whenever ticks is a multiple of UpdateTicks.
	next  protocol.Update
	ticks int
	// farChanges holds the chunks that have changed too far away for the client to be told how.
	farChanges  map[world.Key]bool
	silentTicks int
}

// AcceptPeer brings a player on another machine into the world, and welcomes them. It is called between ticks.
// If they have a connection from there already, this one takes its place. The player leaves when the peer closes.
func (s *Server) AcceptPeer(peer link.Peer, id sim.PlayerID, name string) error {
	c := &remote{
		viewer:     viewer{server: s},
		peer:       peer,
		encoder:    wire.NewUpdateEncoder(s.World.Content),
		farChanges: map[world.Key]bool{},
		// The clients' updates are spread over the ticks.
		ticks: len(s.connections),
	}
	if err := s.seat(c, id, name); err != nil {
		reason, known := errors.AsType[link.Reason](err)
		if !known {
			reason = link.Unplayable
		}
		peer.Close(reason)
		return err
	}
	c.next.Welcome = c.welcome()
	c.sendUpdate()
	return nil
}

// seat gives a new connection its player. One who was not in the world is Away until their first command.
func (s *Server) seat(c *remote, id sim.PlayerID, name string) error {
	place := slices.IndexFunc(s.connections, func(other connection) bool { return other.player().ID == id })
	if place >= 0 {
		old, isRemote := s.connections[place].(*remote)
		if !isRemote {
			return link.SamePlayer
		}
		old.close(link.Replaced)
		c.own = old.own
		// The silence goes on being counted, so that connecting again is no quicker way to be out of harm's reach.
		c.silentTicks = min(old.silentTicks, awayTicks)
		s.connections[place] = c
		return nil
	}
	if len(s.connections) >= protocol.MaxPlayers {
		return link.Full
	}
	player, err := s.World.Join(id, sim.Arrival{})
	if err != nil {
		return err
	}
	player.Away = true
	player.Shelter()
	player.SetProfile(sim.Profile{Name: name})
	c.own = player
	s.add(c)
	return nil
}

func (c *remote) nextCommand() sim.Command {
	if err := c.receiveInputs(); err != nil {
		c.fail(err)
	}
	command := sim.Command{Missing: true}
	for i := range c.inputs.due() {
		if i > 0 {
			c.server.World.CatchUp(c.own, command)
		}
		command = c.inputs.take()
		c.own.Away = false
	}
	c.acknowledged = c.inputs.taken
	c.noteSilence(command.Missing)
	return command
}

// receiveInputs reads both lanes. Each input comes reliably in one, and sooner, if it is not lost, in the other.
func (c *remote) receiveInputs() error {
	for _, lane := range [...]link.Lane{link.Unreliable, link.Ordered} {
		for {
			frame, arrived := c.peer.Receive(lane)
			if !arrived {
				break
			}
			inputs, err := wire.DecodeInputs(frame)
			if err != nil {
				return err
			}
			if err := c.inputs.add(inputs); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *remote) noteSilence(silent bool) {
	if !silent {
		c.silentTicks = 0
		return
	}
	c.silentTicks++
	if c.silentTicks >= awayTicks {
		c.own.Away = true
	}
	if c.silentTicks >= stalledTicks {
		c.close(link.Stalled)
	}
}

func (c *remote) tell(changes *blockChanges) {
	c.next.Edits = c.appendNear(c.next.Edits, changes.edits)
	c.next.Flowed = c.appendNear(c.next.Flowed, changes.flowed)
	c.addEvents(&c.next)
	c.ticks++
	if c.ticks%protocol.UpdateTicks == 0 {
		c.sendUpdate()
	}
	if err := c.answerer.tick(c.peer, c.server.World, c.own); err != nil {
		c.fail(err)
	}
}

// appendNear adds the changes that the player is told of, and notes the chunks of the rest.
func (c *remote) appendNear(near, changes []live.Change) []live.Change {
	for _, change := range changes {
		chunk := change.At.Key(0)
		if c.own.KeepsAwake(chunk) && len(near) < protocol.MaxChanges {
			near = append(near, change)
		} else {
			c.farChanges[chunk] = true
		}
	}
	return near
}

func (c *remote) sendUpdate() {
	update := &c.next
	c.addState(update)
	update.Drops = slices.DeleteFunc(update.Drops, func(drop sim.Drop) bool {
		return drop.ID == 0 || drop.HiddenTicks > 0 || drop.At.Sub(c.own.Body.Feet).Len() > dropMetres
	})
	update.Events = slices.DeleteFunc(update.Events, func(e sim.Event) bool {
		isSlight := e.OfBody() || e.Kind == sim.BlockStruck || e.Kind == sim.BlockTooHard
		return isSlight && e.IsOthers(c.own.ID) && e.At.Sub(c.own.Body.Feet).Len() > earshotMetres
	})
	// A block may have been both edited and flowed over since the last update, in either order. So each says what it is now.
	for _, changes := range [...][]live.Change{update.Edits, update.Flowed} {
		for i := range changes {
			changes[i] = c.server.World.Blocks.ChangeAt(changes[i].At)
		}
	}
	if c.ticks%(noticeUpdates*protocol.UpdateTicks) == 0 {
		update.ChangedChunks = c.takeFarChanges()
	}

	frame, datagram := c.encoder.Encode(update)
	c.next = protocol.Update{
		Others:    update.Others[:0],
		Creatures: creatures.Snapshot{Crowd: update.Creatures.Crowd[:0]},
		Drops:     update.Drops[:0],
		Events:    update.Events[:0],
	}
	// A peer that fails is closed, so the next tick drops it.
	_ = c.peer.Send(link.Ordered, frame)
	if datagram != nil {
		_ = c.peer.Send(link.Unreliable, datagram)
	}
	if c.peer.Unsent(link.Ordered) > maxUnsentBytes {
		c.close(link.Stalled)
	}
}

// takeFarChanges returns as many as fit in an update, in an order in which each is near the last.
func (c *remote) takeFarChanges() []world.Key {
	chunks := slices.SortedFunc(maps.Keys(c.farChanges), func(a, b world.Key) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Z, b.Z), cmp.Compare(a.Y, b.Y))
	})
	chunks = chunks[:min(len(chunks), protocol.MaxChanges)]
	for _, chunk := range chunks {
		delete(c.farChanges, chunk)
	}
	return chunks
}

// fail drops a client that has sent what it must not.
func (c *remote) fail(err error) {
	reason, known := errors.AsType[link.Reason](err)
	if !known {
		reason = link.Nonsense
	}
	c.close(reason)
}

func (c *remote) pingMillis() int { return int(c.peer.RoundTrip().Milliseconds()) }

func (c *remote) isOpen() bool { return c.peer.Err() == nil }

func (c *remote) close(why link.Reason) {
	c.peer.Close(why)
	// The world's file may be closed next.
	c.answerer.wait()
}
