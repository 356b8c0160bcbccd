// Package client is one player's end of a game of Wilds. It sends their commands to a server, and keeps
// a replica of the world from what comes back. The view, the sounds, the screens and the hints read only that replica.
//
// It reads no clock. What it holds follows from its commands and from what its link has delivered in each tick.
package client

import (
	"voxelcade/games/sandbox/internal/sim"
)

// Client is one player's connection. One goroutine owns it, and calls Send and then Receive in each tick.
type Client struct {
	// Replica is nil until the client is Ready, and the same ever after.
	Replica *Replica

	server  server
	actions []sim.Action
	// remote is the server again if that is on another machine, and otherwise nil.
	remote *remote
}

// server is the other end, in this process or on another machine.
type server interface {
	// send reports whether it has taken the command's actions. If not, they wait for the next.
	send(command sim.Command) (taken bool, err error)
	// receive returns the replica, or nil while the player cannot stand in it yet.
	receive() *Replica
	// sent returns the sequence number of the last command.
	sent() uint64
	err() error
	close()
}

// Ready reports whether the player is in the world.
func (c *Client) Ready() bool { return c.Replica != nil }

// Do asks for an action, which goes with the next command.
func (c *Client) Do(action sim.Action) { c.actions = append(c.actions, action) }

// Send sends the command of one tick. Actions that do not fit in it wait for the next.
func (c *Client) Send(controls sim.Controls) error {
	count := min(len(c.actions), sim.MaxActions)
	taken, err := c.server.send(sim.Command{Actions: c.actions[:count:count], Controls: controls})
	if taken {
		c.actions = c.actions[count:]
	}
	return err
}

// Receive brings the replica up to date with all that has come. Its events are then those since the last call.
func (c *Client) Receive() { c.Replica = c.server.receive() }

// Sent returns the sequence number of the last command, and whether every action has gone with that or an earlier one.
// All that the player has done has been carried out once the replica has Acknowledged it.
func (c *Client) Sent() (sequence uint64, everything bool) {
	return c.server.sent(), len(c.actions) == 0
}

// Err returns why the connection has ended, or nil while it is open.
func (c *Client) Err() error { return c.server.err() }

// Close leaves the server.
func (c *Client) Close() { c.server.close() }
