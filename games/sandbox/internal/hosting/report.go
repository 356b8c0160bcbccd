package hosting

import (
	"fmt"
	"strings"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// maxLoggedRenames keeps one connection from filling the log by taking a new name in every tick.
const maxLoggedRenames = 8

// Describe names a guest for a log or a terminal. The quotes keep a name from passing for anything else,
// and the start of the key tells two of one name apart.
func Describe(name string, key link.Key) string { return fmt.Sprintf("%q (%s)", name, key) }

// Report logs what the tick that has just ended did to the guests, and forgets those who have gone. It is called after each tick.
func (p *Party) Report() {
	for _, g := range p.connected {
		p.followName(g)
	}
	for i := range p.world.Events {
		p.logEvent(&p.world.Events[i])
	}
	p.logUndo()

	still := p.connected[:0]
	for _, g := range p.connected {
		if why := g.Peer.Err(); why != nil {
			p.logf("%s left: %v", g, why)
		} else {
			still = append(still, g)
		}
	}
	clear(p.connected[len(still):])
	p.connected = still
}

func (p *Party) logEvent(event *sim.Event) {
	switch event.Kind {
	case sim.Said:
		p.logf("%s says %q", p.describePlayer(event.Player), event.Text)
	case sim.Died:
		at := physics.BlockAt(event.At)
		fate := p.world.Content.Messages.Word(event.Fate.Message)
		p.logf("%s died at %d,%d,%d, and was told %q", p.describePlayer(event.Player), at.X, at.Y, at.Z, fate)
	}
}

// logUndo gives the outcome of an undo, once that has finished.
func (p *Party) logUndo() {
	outcome, finished := p.world.Undone()
	if p.undoing == "" || !finished {
		return
	}
	counts := []string{fmt.Sprintf("blocks put back: %d", outcome.Blocks)}
	if outcome.LeftAlone > 0 {
		counts = append(counts, fmt.Sprintf("left alone, having changed since: %d", outcome.LeftAlone))
	}
	if outcome.Barren > 0 {
		counts = append(counts, fmt.Sprintf("barren, their yield being gone: %d", outcome.Barren))
	}
	if outcome.MissingItems > 0 {
		counts = append(counts, fmt.Sprintf("items missing from chests: %d", outcome.MissingItems))
	}
	p.logf("the undo of %s has finished; %s", p.undoing, strings.Join(counts, "; "))
	p.undoing = ""
}

func (p *Party) logNotices() {
	for _, notice := range p.host.TakeNotices() {
		p.logf("%s", notice)
	}
}

func (p *Party) describePlayer(id sim.PlayerID) string {
	for _, g := range p.connected {
		if g.id == id {
			return g.String()
		}
	}
	if player := p.world.Player(id); player != nil {
		return fmt.Sprintf("%q", player.Profile.Name)
	}
	return "the server"
}

func (g *guest) String() string { return Describe(g.Name, g.Key) }

// followName gives a guest the name that the other players see, by which the host will have heard of them.
func (p *Party) followName(g *guest) {
	player := p.world.Player(g.id)
	if player == nil || player.Profile.Name == g.Name {
		return
	}
	g.renames++
	if g.renames <= maxLoggedRenames {
		p.logf("%s is now called %q", g, player.Profile.Name)
	}
	g.Name = player.Profile.Name
	p.lastNames[g.Key] = g.Name
}

// describeKey names a guest who need not be connected.
func (p *Party) describeKey(key link.Key) string {
	for _, known := range p.Guests() {
		if known.Key == key {
			return Describe(known.Name, key)
		}
	}
	return key.String()
}
