// Package hints tells the player of Wilds what is needed, when it is first needed. No rule reads it.
//
// A goal is the next step of the game, and is shown until it has been read or met. A tip is shown once, when it applies.
package hints

import (
	"slices"

	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
)

const (
	ticksBetweenChecks = 15
	// goalDelayTicks is how long a goal's card waits before it fades in. A tip's card starts at this age.
	goalDelayTicks = 70
	fadeTicks      = 20
)

// Guide chooses and draws the hints of one game.
type Guide struct {
	replica  *client.Replica
	do       func(sim.Action)
	art      *art.Art
	settings *settings.Settings

	// given holds the names of the goals that are met and of the tips that have been shown.
	given []string
	card  card
	// readGoal is the last goal that was shown for long enough to be read.
	readGoal *hint
}

// card is the hint on the screen. Its hint is nil while there is none.
type card struct {
	hint     *hint
	ageTicks int
	// endTicks is the age at which it has faded out.
	endTicks int
}

// New returns the guide of a game, which goes on from what the world has saved.
func New(c *client.Client, pictures *art.Art, chosen *settings.Settings) *Guide {
	return &Guide{replica: c.Replica, do: c.Do, art: pictures, settings: chosen, given: slices.Clone(c.Replica.HintsGiven)}
}

// Tick follows the game by one tick.
func (g *Guide) Tick() {
	g.ageCard()
	if g.replica.Clock.Ticks%ticksBetweenChecks != 0 {
		return
	}
	earlierGoal := g.nextGoal()
	g.noteMetGoals()
	goal := g.nextGoal()
	tip := g.dueTip()
	if g.card.hint == nil {
		g.showNext(tip, goal)
		return
	}
	// A goal makes way once it is met, or for a tip.
	if g.card.hint == earlierGoal && (goal != earlierGoal || tip != nil) {
		g.card.endTicks = min(g.card.endTicks, g.card.ageTicks+fadeTicks)
	}
}

// ageCard lets the card's time run while the player can see it, and takes it away at its end.
func (g *Guide) ageCard() {
	shown := g.card.hint
	if shown == nil {
		return
	}
	if !g.replica.Player.Busy() {
		g.card.ageTicks++
	}
	if g.card.ageTicks < g.card.endTicks {
		return
	}
	if shown == g.nextGoal() && g.card.ageTicks >= goalDelayTicks+shown.readingTicks() {
		g.readGoal = shown
	}
	g.card = card{}
}

// showNext puts up a tip if there is one, or else a goal that has not been read. Either may be nil.
func (g *Guide) showNext(tip, goal *hint) {
	if tip != nil {
		g.markGiven(tip)
		g.card = card{hint: tip, ageTicks: goalDelayTicks, endTicks: goalDelayTicks + tip.readingTicks()}
	} else if goal != nil && goal != g.readGoal {
		// A goal is read while it is tried, so it stays half as long again.
		g.card = card{hint: goal, endTicks: goalDelayTicks + goal.readingTicks()*3/2}
	}
}

func (g *Guide) noteMetGoals() {
	for i := range goals {
		if goals[i].when(g.replica) {
			g.markGiven(&goals[i])
		}
	}
}

// nextGoal returns the one after the last that has been met, or nil.
func (g *Guide) nextGoal() (next *hint) {
	if g.replica.Player.Creative {
		return nil
	}
	for i := len(goals) - 1; i >= 0 && !g.isGiven(&goals[i]); i-- {
		next = &goals[i]
	}
	return next
}

// dueTip returns the most pressing tip that applies and has not been given, or nil.
func (g *Guide) dueTip() *hint {
	isLearningToWalk := g.nextGoal() == &goals[0] && g.readGoal == nil
	if isLearningToWalk || g.replica.Player.Busy() || !g.hintsAreOn() {
		return nil
	}
	candidates := tips
	if g.replica.Player.Creative {
		candidates = creativeTips
	}
	for i := range candidates {
		if tip := &candidates[i]; !g.isGiven(tip) && tip.when(g.replica) {
			return tip
		}
	}
	return nil
}

func (g *Guide) hintsAreOn() bool { return options.Group.Of(g.settings).Looks.Hints }

func (g *Guide) isGiven(h *hint) bool { return slices.Contains(g.given, h.name) }

// markGiven remembers a hint, and has the world save that.
func (g *Guide) markGiven(h *hint) {
	if !g.isGiven(h) {
		g.given = append(g.given, h.name)
		g.do(sim.NoteHint{Name: h.name})
	}
}
