package server_test

import (
	"slices"
	"time"

	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// badLine is the worst that play must still feel right on.
var badLine = linktest.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.05}

// remoteMember is a member on another machine.
type remoteMember struct {
	member
	line *linktest.Line
	// player is the server's.
	player *sim.Player
}

// dial adds a guest, who is not ready yet.
func (p *party) dial(id sim.PlayerID, conditions linktest.Conditions) *remoteMember {
	p.t.Helper()
	g := &remoteMember{line: linktest.NewLine(conditions)}
	if err := p.server.AcceptPeer(g.line.Host, id, "Guest"); err != nil {
		p.t.Fatal(err)
	}
	g.Client = client.Connect(g.line.Guest, contenttest.Base())
	g.player = p.server.World.Player(id)
	p.guests = append(p.guests, g)
	return g
}

// invite adds a guest who stands at a place and carries some stacks, and waits until they have settled in.
func (p *party) invite(id sim.PlayerID, conditions linktest.Conditions, at world.Pos, carried ...content.Stack) *remoteMember {
	p.t.Helper()
	g := p.dial(id, conditions)
	g.player.Teleport(physics.FloorOf(at))
	copy(g.player.Inventory[:], carried)
	p.await("the guest's arrival", g.Ready)
	p.run(60)
	return g
}

// await plays until something has happened that may take some round trips, with the controls as they are.
func (p *party) await(what string, happened func() bool) {
	p.t.Helper()
	for ticks := 0; !happened(); ticks++ {
		if ticks > 60*60 {
			p.t.Fatalf("%s has not happened", what)
		}
		p.run(1)
	}
}

// sendGuests is the guests' part of a tick before the server's.
func (p *party) sendGuests() {
	for _, g := range p.guests {
		g.line.Tick()
		// Tests that expect an error ask for it.
		_ = g.Send(g.controls)
		g.controls = g.controls.StillHeld()
	}
}

// receiveGuests is their part after it.
func (p *party) receiveGuests() {
	// This keeps a test's ticks from depending on the machine's speed.
	p.server.AwaitAnswers()
	for _, g := range p.guests {
		g.Receive()
		if g.Ready() {
			g.heard = append(g.heard, g.Replica.Events...)
		}
	}
}

// percentile returns the value that some share of them do not exceed.
func percentile(values []float64, share float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[int(share*float64(len(sorted)-1))]
}

// resume moves a guest to a new line.
func (p *party) resume(g *remoteMember, conditions linktest.Conditions) {
	p.t.Helper()
	g.line = linktest.NewLine(conditions)
	if err := p.server.AcceptPeer(g.line.Host, g.player.ID, "Guest"); err != nil {
		p.t.Fatal(err)
	}
	g.Resume(g.line.Guest)
	g.player = p.server.World.Player(g.player.ID)
}
