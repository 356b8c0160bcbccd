// Package client is one player's end of a game of Wilds. It sends their commands to a server, and keeps
// a replica of the world from what comes back. The view, the sounds, the screens and the hints read only that replica.
package client

import (
	"errors"
	"fmt"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/terrain"
)

// Config is what joining a server takes.
type Config struct {
	Conn    protocol.ClientConn
	Archive protocol.Archive
	// Content and Terrain must be the same as the server's.
	Content *content.Content
	Terrain terrain.Generator
}

// Client is one player's connection. One goroutine owns it.
type Client struct {
	Replica *Replica

	conn     protocol.ClientConn
	sequence uint64
	actions  []sim.Action
}

// Join returns the client on a link over which the server's welcome has come.
func Join(config Config) (*Client, error) {
	first, arrived := config.Conn.Receive()
	if !arrived || first.Welcome == nil {
		return nil, errors.New("the server has sent no welcome")
	}
	if first.Welcome.Version != protocol.Version {
		config.Conn.Close()
		return nil, fmt.Errorf("the server speaks version %d of the protocol, and this release speaks %d",
			first.Welcome.Version, protocol.Version)
	}
	replica := newReplica(config, first.Welcome)
	replica.apply(first)
	return &Client{Replica: replica, conn: config.Conn}, nil
}

// Do asks for an action, which goes with the next command.
func (c *Client) Do(action sim.Action) { c.actions = append(c.actions, action) }

// Send sends the command of one tick. Actions that do not fit in it wait for the next.
func (c *Client) Send(controls sim.Controls) error {
	count := min(len(c.actions), sim.MaxActions)
	command := sim.Command{Actions: c.actions[:count:count], Controls: controls}
	c.actions = c.actions[count:]
	c.sequence++
	return c.conn.Send(&protocol.Input{Sequence: c.sequence, Command: command})
}

// Receive brings the replica up to date with all that has come. Its events are then those since the last call.
func (c *Client) Receive() {
	c.Replica.clearEvents()
	for {
		update, arrived := c.conn.Receive()
		if !arrived {
			return
		}
		c.Replica.apply(update)
	}
}

// Close leaves the server.
func (c *Client) Close() { c.conn.Close() }
