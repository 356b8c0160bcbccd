package sim

import (
	"fmt"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

const (
	// After its warning, an idol can be woken from the first of these ticks until the second.
	soonestWaking, latestWaking = games.TickRate / 2, 8 * games.TickRate
	idolFooting                 = 4 // blocks above or below the land within which it must stand
)

// Warning is an idol that has told the player what it would do.
type Warning struct {
	At   world.Pos
	Tick int64
}

func (g *Game) warnedBy(idol world.Pos) bool {
	w := g.Hands.Warning
	return w.Tick > 0 && w.At == idol && g.Ticks-w.Tick < latestWaking
}

// touchIdol warns of the invasion the first time, and sets it off the second.
func (g *Game) touchIdol(at world.Pos) {
	switch off := at.Y - g.World.Land().Ground(at.X, at.Z); {
	case g.Fauna.Raid.On():
		g.refuse("The husks are already on their way")
	case max(off, -off) > idolFooting:
		g.refuse("The idol wakes only on the ground, neither deep nor high")
	case !g.warnedBy(at):
		g.Hands.Warning = Warning{at, g.Ticks}
		g.emit(Event{Kind: Told, Text: fmt.Sprintf("Wake the idol, and %d waves of husks will come to break it. Slay them all.\n"+
			"Dig it up to carry it behind walls, doors, spikes and lamps.\nTouch it again to wake it here.", len(creatures.All().Waves))})
	case g.Ticks-g.Hands.Warning.Tick >= soonestWaking:
		g.Fauna.Invade(at)
		g.emit(Event{Kind: Summoned, At: Centre(at), Text: "The idol wakes. Slay them before it falls"})
	}
}

// rooted reports whether a block is the idol of an invasion, which cannot be dug up.
func (g *Game) rooted(at world.Pos) bool { return g.Fauna.Raid.On() && g.Fauna.Raid.Idol == at }

// followInvasion tells of a wave, or of the end. Won or lost, the idol is spent.
func (g *Game) followInvasion(e *creatures.Event) {
	if r := &g.Fauna.Raid; e.What == creatures.WaveCame {
		g.emit(Event{Kind: Told, Text: fmt.Sprintf("Wave %d comes from the %s", r.Wave, compassPoint(r.Idol, physics.BlockAt(e.At)))})
		return
	}
	if g.role(e.Block) == content.Idol {
		g.emit(Event{Kind: Dug, At: e.At, Material: g.World.At(e.Block)})
		g.clear(e.Block)
	}
	if e.What == creatures.Overran {
		g.emit(Event{Kind: Told, Text: "The idol is broken, and the husks fall apart"})
		return
	}
	d, told := g.dice(), "The idol splits open"
	for i := range creatures.All().Spoils {
		g.scatter(creatures.All().Spoils[i].Roll(&d), e.At, 0)
	}
	if lead, found := g.nearest(terrain.Monument, e.Block); found {
		g.reveal(lead.At, leadSight)
		g.Leads = []Mark{lead}
		told += "\nIts maker sleeps far below a monument.\n" + describe(lead, e.Block)
	}
	g.emit(Event{Kind: Found, At: e.At, Text: told})
}
