// Package hints tells the player of Wilds what is needed, when it is first needed. No rule reads it.
package hints

import (
	"slices"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
)

// In ticks.
const (
	checkEvery = 15
	pauseTicks = 70 // before a goal
	fadeTicks  = 20
	// A tip stays for a glance and for each of its words. A goal, which is read while it is tried, stays half as long again.
	glanceTicks, wordTicks = 2 * games.TickRate, games.TickRate / 4
)

func (h *hint) readingTicks() int { return glanceTicks + wordTicks*(1+strings.Count(h.text, " ")) }

// Guide follows one game.
type Guide struct {
	*client.Replica
	Settings *settings.Settings
	do       func(sim.Action)
	given    []string // the goals that are met and the tips that have shown, by name

	shown *hint
	age   int // ticks
	ends  int
	told  *hint // the last goal to have shown for long enough to be read
}

// New returns the guide of a game, which goes on from what the world has saved.
func New(c *client.Client, chosen *settings.Settings) *Guide {
	return &Guide{Replica: c.Replica, Settings: chosen, do: c.Do, given: slices.Clone(c.Replica.HintsGiven)}
}

// Options returns the game's own settings.
func (g *Guide) Options() *options.Options { return options.Group.Of(g.Settings) }

func (g *Guide) isGiven(h *hint) bool { return slices.Contains(g.given, h.name) }

func (g *Guide) give(h *hint) {
	if !g.isGiven(h) {
		g.given = append(g.given, h.name)
		g.do(sim.NoteHint{Name: h.name})
	}
}

// goal returns the one after the last that has been met, or nil.
func (g *Guide) goal() (next *hint) {
	for i := len(goals) - 1; i >= 0 && !g.Player.Creative && !g.isGiven(&goals[i]); i-- {
		next = &goals[i]
	}
	return next
}

// Tick follows the game by one tick.
func (g *Guide) Tick() {
	if !g.Player.Busy() {
		g.age++
	}
	if g.shown != nil && g.age >= g.ends {
		if g.shown == g.goal() && g.age >= pauseTicks+g.shown.readingTicks() {
			g.told = g.shown
		}
		g.shown = nil
	}
	if g.Clock.Ticks%checkEvery != 0 {
		return
	}
	was := g.goal()
	for i := range goals {
		if goals[i].when(g.Replica) {
			g.give(&goals[i])
		}
	}
	tip := g.dueTip()
	switch goal := g.goal(); {
	case g.shown != nil && g.shown == was && (goal != was || tip != nil):
		g.ends = min(g.ends, g.age+fadeTicks)
	case g.shown != nil:
	case tip != nil:
		g.give(tip)
		g.shown, g.age, g.ends = tip, pauseTicks, pauseTicks+tip.readingTicks()
	case goal != nil && goal != g.told:
		g.shown, g.age, g.ends = goal, 0, pauseTicks+goal.readingTicks()*3/2
	}
}

func (g *Guide) dueTip() *hint {
	if g.goal() == &goals[0] && g.told == nil { // nothing comes before how to walk
		return nil
	}
	list := tips
	if g.Player.Creative {
		list = creativeTips
	}
	for i := 0; i < len(list) && !g.Player.Busy() && g.Options().Looks.Hints; i++ {
		if !g.isGiven(&list[i]) && list[i].when(g.Replica) {
			return &list[i]
		}
	}
	return nil
}
