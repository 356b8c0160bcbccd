package sim

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

const (
	// After its warning, an idol can be woken from the first of these ticks until the second.
	soonestWakingTicks = games.TickRate / 2
	latestWakingTicks  = 8 * games.TickRate
	// idolFooting is how many blocks above or below the land an idol may stand and still wake.
	idolFooting = 4
)

// IdolWarning is an idol that has told a player what waking it would do.
type IdolWarning struct {
	At   world.Pos
	Tick int64
}

func (w IdolWarning) holdsFor(idol world.Pos, clock *Clock) bool {
	return w.Tick > 0 && w.At == idol && clock.Ticks-w.Tick < latestWakingTicks
}

// touchIdol warns of the invasion the first time, and sets it off the second.
func (p *Player) touchIdol(at world.Pos) {
	w := p.world
	warning := &p.Hands.IdolWarning
	height := at.Y - w.Blocks.Terrain().Ground(at.X, at.Z)
	switch {
	case w.Creatures.Invasion.Active():
		p.refuse(message.New("refusal.invasion-under-way"))
	case max(height, -height) > idolFooting:
		p.refuse(message.New("refusal.idol-off-the-ground"))
	case !warning.holdsFor(at, &w.Clock):
		*warning = IdolWarning{At: at, Tick: w.Clock.Ticks}
		waves := message.Number(message.Count, len(w.Content.Invasion.Waves))
		p.emit(Event{Kind: MessageShown, Messages: say("invasion.warning", waves)})
	case w.Clock.Ticks-warning.Tick >= soonestWakingTicks:
		w.Creatures.StartInvasion(at)
		w.emit(Event{Kind: InvasionBegan, At: physics.CentreOf(at), Messages: say("invasion.begins")})
	}
}

// isBesiegedIdol reports whether a block is the idol of an invasion, which cannot be dug up.
func (w *World) isBesiegedIdol(at world.Pos) bool {
	return w.Creatures.Invasion.Active() && w.Creatures.Invasion.Idol == at
}

func (w *World) announceWave(came *creatures.Event) {
	invasion := &w.Creatures.Invasion
	side := compassPoint(invasion.Idol, physics.BlockAt(came.At))
	w.emit(Event{Kind: MessageShown, Messages: say("invasion.wave", message.Number("Wave", invasion.Wave), message.Phrase("Side", side))})
}

func (w *World) loseInvasion(end *creatures.Event) {
	w.spendIdol(end)
	w.Creatures.TakeDefenders()
	w.emit(Event{Kind: MessageShown, Messages: say("invasion.lost")})
}

// winInvasion drops the spoils for each defender, and shows them the way to the nearest monument.
func (w *World) winInvasion(end *creatures.Event) {
	w.spendIdol(end)
	d := w.dice()
	defenders := w.Creatures.TakeDefenders()
	for _, defender := range defenders {
		for _, amount := range w.Content.Invasion.Spoils {
			w.Drops.award(amount.Roll(&d), end.At, defender)
		}
	}
	told := say("invasion.won")
	if monument, found := w.nearestLandmark(terrain.Monument, end.Block); found {
		told = append(told, message.New("invasion.lead"), monument.describeFrom(end.Block))
		for _, p := range w.Players {
			if slices.Contains(defenders, p.ID) || defenders[0] == Nobody {
				p.Leads = nil
				p.addLead(monument)
			}
		}
	}
	w.emit(Event{Kind: Rewarded, At: end.At, Messages: told})
}

// spendIdol removes the idol at the end of its invasion, won or lost.
func (w *World) spendIdol(end *creatures.Event) {
	if w.terrain.RoleAt(end.Block) != content.Idol {
		return
	}
	w.emit(Event{Kind: BlockBroken, At: end.At, Material: w.Blocks.At(end.Block)})
	w.clearBlock(end.Block, Nobody)
}
