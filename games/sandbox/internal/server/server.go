// Package server runs one world of Wilds for any number of clients. It feeds their commands to the rules, and
// tells each what its player may know. It needs no window, and does not care what carries its links.
package server

import (
	"slices"

	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

// Server is one world and its connections. One goroutine owns it.
type Server struct {
	World *sim.World

	connections []*connection
	commands    map[sim.PlayerID]sim.Command
}

// connection is one client.
type connection struct {
	conn   protocol.ServerConn
	player *sim.Player
	// acknowledged is the Sequence of the last input that was carried out, and controls is what that held.
	acknowledged uint64
	controls     sim.Controls
}

// New returns a server of a world, to which nobody is connected.
func New(w *sim.World) *Server {
	return &Server{World: w, commands: map[sim.PlayerID]sim.Command{}}
}

// Accept brings the player at the other end of a link into the world, and welcomes them. It is called between ticks.
// The player leaves when the link closes.
func (s *Server) Accept(conn protocol.ServerConn, id sim.PlayerID, arrival sim.Arrival) (protocol.Archive, error) {
	player, err := s.World.Join(id, arrival)
	if err != nil {
		conn.Close()
		return nil, err
	}
	c := &connection{conn: conn, player: player}
	s.connections = append(s.connections, c)

	first := s.snapshot(c)
	first.Welcome = &protocol.Welcome{
		Version:    protocol.Version,
		Seed:       s.World.Seed,
		Origin:     s.World.Origin,
		HintsGiven: slices.Clone(player.HintsGiven),
	}
	return archive{Edits: s.World.Blocks.Terrain().Edits(), player: player}, conn.Send(first)
}

// Tick advances the world by one tick, with one command from each client, and sends each its update.
func (s *Server) Tick() {
	s.dropClosed()
	clear(s.commands)
	for _, c := range s.connections {
		s.commands[c.player.ID] = c.nextCommand()
	}
	s.World.Tick(s.commands)

	changes := s.blockChanges()
	for _, c := range s.connections {
		// A link that fails is closed, so the next tick drops it.
		_ = c.conn.Send(s.update(c, changes))
	}
}

// dropClosed takes the players whose links have closed out of the world.
func (s *Server) dropClosed() {
	open := s.connections[:0]
	for _, c := range s.connections {
		if c.conn.Err() == nil {
			open = append(open, c)
		} else {
			s.World.Leave(c.player)
		}
	}
	s.connections = open
}

// nextCommand takes one input, so that a client which sends more often plays no faster.
// If none has come, the player goes on holding what they held.
func (c *connection) nextCommand() sim.Command {
	input, arrived := c.conn.Receive()
	if !arrived {
		return sim.Command{Controls: c.controls.StillHeld()}
	}
	c.acknowledged = input.Sequence
	c.controls = input.Command.Controls
	return input.Command
}

// archive answers one client's questions.
type archive struct {
	live.Edits
	player *sim.Player
}

func (a archive) MapSheet(corner world.Pos) sim.MapSheet { return a.player.Map.CopyOfSheet(corner) }
