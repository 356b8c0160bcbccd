// Package guest keeps a client of Wilds in another player's world, through each connection of a visit.
// It reads no clock, so a journal of what the link delivered replays it.
package guest

import (
	"errors"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
)

const (
	// quietTicks is how long the host may be silent before the player is told.
	quietTicks = 3 * games.TickRate / 2
	// hopelessTicks is how long a host who is connected may be silent before a guest who is not in the world yet gives up.
	hopelessTicks = 60 * games.TickRate
	// explanationTicks is how long the visit has to say why a connection has ended for good, before the client's word is taken.
	explanationTicks = games.TickRate / 2
)

// Game is one visit. One goroutine owns it.
type Game struct {
	// Client is nil until the first connection.
	Client *client.Client
	// Connections counts those that the visit has had.
	Connections int

	visit   link.Visit
	content *content.Content

	// brokenTicks is how long the connection has been closed for good, with no word from the visit.
	brokenTicks int
	failure     *link.Failure
}

// New takes over a visit that has connected.
func New(visit link.Visit, c *content.Content) *Game {
	g := &Game{visit: visit, content: c}
	g.takeConnections()
	return g
}

func (g *Game) takeConnections() {
	for {
		peer, arrived := g.visit.TakePeer()
		if !arrived {
			return
		}
		g.Connections++
		if g.Client == nil {
			g.Client = client.Connect(peer, g.content)
		} else {
			g.Client.Resume(peer)
		}
	}
}

// Tick sends the player's controls, and brings the replica up to date. It must not be called once there is a Failure.
func (g *Game) Tick(controls sim.Controls) {
	g.takeConnections()
	if g.Client != nil {
		// The client's Err has any failure.
		_ = g.Client.Send(controls)
		g.Client.Receive()
	}
	g.failure = g.whyItHasEnded()
	if g.failure != nil {
		g.Close()
	}
}

// whyItHasEnded prefers the visit's explanation, except for what only the client can know.
func (g *Game) whyItHasEnded() *link.Failure {
	if g.Client == nil {
		return g.visit.Status().Failure
	}
	err := g.Client.Err()
	reason, isOfTheLink := errors.AsType[link.Reason](err)
	if err != nil && !isOfTheLink {
		return &link.Failure{Cause: err, Lines: []message.Message{message.New("visit.other-world")}}
	}
	if failure := g.visit.Status().Failure; failure != nil {
		return failure
	}
	if err == nil && !g.Ready() && g.Client.SilentTicks() > hopelessTicks {
		return &link.Failure{Cause: link.Stalled, Lines: []message.Message{link.Stalled.Message()}}
	}
	if err == nil || reason.Resumable() {
		g.brokenTicks = 0
		return nil
	}
	g.brokenTicks++
	if g.brokenTicks < explanationTicks {
		return nil
	}
	return &link.Failure{Cause: err, Lines: []message.Message{reason.Message()}}
}

// Receipt returns a function that reports whether the host has carried out all that the player has done until now.
// Each connection numbers its commands anew, so after a break it waits for the first command of the new one.
func (g *Game) Receipt() func() bool {
	var awaited uint64
	connections := g.Connections
	return func() bool {
		if connections != g.Connections {
			connections = g.Connections
			awaited = 0
		}
		if sequence, everything := g.Client.Sent(); awaited == 0 && everything {
			awaited = sequence
		}
		return awaited > 0 && g.Client.Replica.Acknowledged >= awaited
	}
}

// Ready reports whether the player can stand in the world. It stays true.
func (g *Game) Ready() bool { return g.Client != nil && g.Client.Ready() }

// Reconnecting reports whether the host is out of touch, in a visit that may yet go on.
func (g *Game) Reconnecting() bool {
	if !g.Ready() || g.failure != nil {
		return false
	}
	return g.visit.Status().Stage == link.Resuming || g.Client.SilentTicks() > quietTicks
}

// Status returns how the visit stands.
func (g *Game) Status() link.VisitStatus { return g.visit.Status() }

// Failure returns why the visit has ended, or nil.
func (g *Game) Failure() *link.Failure { return g.failure }

// Close leaves.
func (g *Game) Close() {
	if g.Client != nil {
		g.Client.Close()
	}
	g.visit.Close()
}
