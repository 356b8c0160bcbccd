package client

import (
	"errors"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// Config is what joining a server in this process takes.
type Config struct {
	Conn    protocol.ClientConn
	Archive protocol.Archive
	// Content and Terrain must be the same as the server's.
	Content *content.Content
	Terrain terrain.Generator
}

// local is a server in this process. Its updates say everything as it is now, so nothing need be foreseen or smoothed.
type local struct {
	conn     protocol.ClientConn
	replica  *Replica
	sequence uint64
}

// Join returns the client on a link within this process, over which the server's welcome has come.
func Join(config Config) (*Client, error) {
	first, arrived := config.Conn.Receive()
	if !arrived || first.Welcome == nil {
		return nil, errors.New("the server has sent no welcome")
	}
	blocks := live.NewReplica(config.Terrain, config.Archive)
	sheets := &copiedSheets{archive: config.Archive, byCorner: map[world.Pos]*sim.MapSheet{}}
	l := &local{conn: config.Conn, replica: newReplica(config.Content, first.Welcome, blocks, sheets)}
	l.apply(first)
	return &Client{Replica: l.replica, server: l}, nil
}

func (l *local) send(command sim.Command) (taken bool, err error) {
	l.sequence++
	return true, l.conn.Send(&protocol.Input{Sequence: l.sequence, Command: command})
}

func (l *local) receive() *Replica {
	l.replica.clearEvents()
	for {
		update, arrived := l.conn.Receive()
		if !arrived {
			return l.replica
		}
		l.apply(update)
	}
}

func (l *local) apply(update *protocol.Update) {
	r := l.replica
	r.follow(update)
	r.Clock = update.Clock
	r.Player = update.Player
	r.Others = update.Others
	r.Drops = update.Drops
	r.Creatures.Crowd = update.Creatures.Crowd
	r.Creatures.Missiles = update.Creatures.Missiles
	r.Creatures.Events = append(r.Creatures.Events, update.Creatures.Events...)
	r.Events = append(r.Events, update.Events...)

	r.Blocks.Apply(update.Edits, update.Flowed)
	for _, change := range update.Edits {
		r.Edited = append(r.Edited, change.At)
	}
}

func (l *local) sent() uint64 { return l.sequence }

func (l *local) err() error { return l.conn.Err() }

func (l *local) close() { l.conn.Close() }
