package fishing

import (
	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
)

// Mood is what a hooked fish is doing.
type Mood uint8

// A fish goes round these in order. Moods is how many there are.
const (
	Resting Mood = iota
	// Turning warns of a run.
	Turning
	Running
	Moods
)

// Outcome is how a tick of a contest has ended.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Landed
	// Snapped means that the line has broken, and Slipped that the fish has thrown the hook.
	Snapped
	Slipped
)

// These are shares of the tension at which a line snaps, gained or lost in a second. A run's is multiplied by the fish's strength.
const (
	reelingTension     = 0.2
	runTension         = 1.35
	restingRelaxation  = 0.6
	runningRelaxation  = 0.36
	jerkTension        = 0.14 // This is gained at once, at each press.
	tensionWhenHooking = 0.2
)

// These are shares of the way to the bank, gained or lost in a second. The gain is divided by the fish's stamina.
const (
	reelingGain        = 0.3
	runningLoss        = 0.07
	progressWhenHooked = 0.15
)

const (
	// A reel takes spinUpTicks to begin to gain line, so taps gain none.
	spinUpTicks = 12
	turnTicks   = 24
	// A fish throws the hook after resting on a slack line for mostSlackTicks, or after any contest of longestContestTicks.
	mostSlackTicks      = 70
	longestContestTicks = 30 * games.TickRate
)

// Contest is the struggle with a hooked fish. The angler reels while it rests, and lets go while it runs.
type Contest struct {
	// At a Tension of 1 the line snaps, and at a Progress of 1 the fish is landed.
	Tension, Progress float64

	Mood Mood
	// MoodTicks is how much longer the mood lasts, and Runs counts those that have begun.
	MoodTicks, Runs int
	// ReelTicks is how long the reel has turned without a stop, and SlackTicks how long the line has been slack.
	ReelTicks, SlackTicks int
}

// Hook begins the contest, with the button down.
func (l *Line) Hook() {
	l.Enter(Fighting)
	l.Contest = Contest{Tension: tensionWhenHooking, Progress: progressWhenHooked, ReelTicks: 1}
	l.Contest.MoodTicks = l.moodLength()
}

// moodLength returns the ticks of the mood that has just begun.
func (l *Line) moodLength() int {
	d := dice.New(int64(l.Luck), int64(l.Contest.Runs), int64(l.Contest.Mood)+1)
	switch l.Contest.Mood {
	case Resting:
		return int(d.Between(0.5, 2.5) * games.TickRate)
	case Running:
		return int(d.Between(0.7, 2.2) * games.TickRate)
	default:
		return turnTicks
	}
}

// Fight is one tick of the contest with a fish.
func (l *Line) Fight(fish *content.Fish, reeling bool) Outcome {
	c := &l.Contest
	c.MoodTicks--
	if c.MoodTicks <= 0 {
		c.Mood = (c.Mood + 1) % Moods
		if c.Mood == Running {
			c.Runs++
		}
		c.MoodTicks = l.moodLength()
	}

	if reeling {
		c.reel(fish)
	} else {
		c.giveLine()
	}
	if c.Mood == Running {
		c.Progress -= runningLoss * games.TickSeconds
	}
	c.Tension = min(max(c.Tension, 0), 1)
	c.Progress = min(max(c.Progress, 0), 1)

	switch {
	case c.Tension == 1:
		return Snapped
	case c.Progress == 1:
		return Landed
	case c.SlackTicks >= mostSlackTicks || l.Ticks >= longestContestTicks:
		return Slipped
	default:
		return Undecided
	}
}

func (c *Contest) reel(fish *content.Fish) {
	if c.ReelTicks == 0 {
		c.Tension += jerkTension
	}
	c.ReelTicks++
	c.SlackTicks = 0
	if c.Mood == Running {
		c.Tension += runTension * fish.Strength * games.TickSeconds
		return
	}
	c.Tension += reelingTension * games.TickSeconds
	if c.ReelTicks > spinUpTicks {
		c.Progress += reelingGain / fish.Stamina * games.TickSeconds
	}
}

func (c *Contest) giveLine() {
	c.ReelTicks = 0
	if c.Mood == Running {
		c.Tension -= runningRelaxation * games.TickSeconds
		return
	}
	c.Tension -= restingRelaxation * games.TickSeconds
	if c.Tension <= 0 && c.Mood == Resting {
		c.SlackTicks++
	}
}
