package server

import (
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

// local is a client in this process. It is told everything in every tick, so it sees the present.
type local struct {
	viewer
	conn protocol.ServerConn
	// controls is what the last input held.
	controls sim.Controls
}

// Accept brings the player at the other end of a link within this process into the world, and welcomes them.
// It is called between ticks. The player leaves when the link closes.
func (s *Server) Accept(conn protocol.ServerConn, id sim.PlayerID, arrival sim.Arrival) (protocol.Archive, error) {
	player, err := s.World.Join(id, arrival)
	if err != nil {
		conn.Close()
		return nil, err
	}
	c := &local{viewer: viewer{server: s, own: player}, conn: conn}
	s.add(c)

	first := &protocol.Update{Welcome: c.welcome()}
	c.addState(first)
	return archive{Edits: s.World.Blocks.Terrain().Edits(), player: player}, conn.Send(first)
}

// nextCommand takes one input, so that a client which sends more often plays no faster.
// If none has come, the player goes on holding what they held.
func (c *local) nextCommand() sim.Command {
	input, arrived := c.conn.Receive()
	if !arrived {
		return sim.Command{Controls: c.controls.StillHeld()}
	}
	c.acknowledged = input.Sequence
	c.controls = input.Command.Controls
	return input.Command
}

func (c *local) tell(changes *blockChanges) {
	update := &protocol.Update{Edits: changes.edits, Flowed: changes.flowed}
	c.addState(update)
	c.addEvents(update)
	// A link that fails is closed, so the next tick drops it.
	_ = c.conn.Send(update)
}

func (c *local) pingMillis() int { return 0 }

func (c *local) isOpen() bool { return c.conn.Err() == nil }

func (c *local) close(link.Reason) { c.conn.Close() }

// archive answers the questions of a client in this process.
type archive struct {
	live.Edits
	player *sim.Player
}

func (a archive) MapSheet(corner world.Pos) sim.MapSheet { return a.player.Map.CopyOfSheet(corner) }
