// Package server runs one world of Wilds for any number of clients. It feeds their commands to the rules, and
// tells each what its player may know. It needs no window, opens no socket and reads no clock.
package server

import (
	"slices"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/sim"
)

// Server is one world and its connections. One goroutine owns it.
type Server struct {
	World *sim.World

	connections []connection
	commands    map[sim.PlayerID]sim.Command
	party       party
}

// connection is one client, in this process or on another machine.
type connection interface {
	player() *sim.Player
	// nextCommand returns the player's command for the coming tick.
	nextCommand() sim.Command
	// tell follows each tick.
	tell(changes *blockChanges)
	pingMillis() int

	isOpen() bool
	close(why link.Reason)
}

// New returns a server of a world, to which nobody is connected.
func New(w *sim.World) *Server {
	return &Server{World: w, commands: map[sim.PlayerID]sim.Command{}}
}

// Tick advances the world by one tick, with a command from each client, and tells them what has happened.
func (s *Server) Tick() {
	s.dropClosed()
	clear(s.commands)
	for _, c := range s.connections {
		s.commands[c.player().ID] = c.nextCommand()
	}
	s.World.Tick(s.commands)

	s.party.follow(s.connections, s.World.Clock.Ticks)
	changes := s.blockChanges()
	for _, c := range s.connections {
		c.tell(changes)
	}
}

// Close takes every player on another machine out of the world, and closes the connections that are still open.
func (s *Server) Close() {
	for _, c := range s.connections {
		if guest, isGuest := c.(*remote); isGuest {
			guest.close(link.HostLeft)
		}
	}
	s.dropClosed()
}

// AwaitAnswers returns once no goroutine is reading the world for a client. None starts before the next tick.
func (s *Server) AwaitAnswers() {
	for _, c := range s.connections {
		if guest, isGuest := c.(*remote); isGuest {
			guest.answerer.wait()
		}
	}
}

func (s *Server) add(c connection) {
	s.connections = append(s.connections, c)
	s.party.follow(s.connections, s.World.Clock.Ticks)
}

// dropClosed takes the players whose links have closed out of the world.
func (s *Server) dropClosed() {
	s.connections = slices.DeleteFunc(s.connections, func(c connection) bool {
		closed := !c.isOpen()
		if closed {
			c.close(link.Lost)
			s.World.Leave(c.player())
		}
		return closed
	})
}
