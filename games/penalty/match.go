package penalty

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
)

// The purposes for which dice are thrown.
const (
	forWind = 10 + iota
	forRival
	forDraw
	forOthers
)

// phase is how far a kick has got.
type phase uint8

const (
	aiming phase = iota // or, in goal, waiting
	charging
	playing // from the run-up to the verdict
	reacting
	replaying
	ended // the match has
)

var phaseNames = [...]string{"aiming", "charging", "playing", "reacting", "replaying", "ended"}

// These are in ticks.
const (
	// meterTicks is how long the meter takes to fill, and as long again to empty.
	meterTicks = 66
	// whistleTicks is when the referee blows, and rivalTicks when the computer starts its run.
	whistleTicks, rivalTicks = 24, 120
	reactionTicks            = 200
	// A press cannot skip what has lasted less than skipTicks, so that a late one loses nothing.
	skipTicks = 20
)

// How far the reticle goes.
const aimWidth, aimHeight = 5.2, 3.5

// A replay runs at replayPace, from replayBefore seconds before contact to replayAfter after the goal.
const replayPace, replayBefore, replayAfter = 0.33, 0.3, 0.5

// goalPace is how fast the ball flies for a person in goal, who has to see it and move a hand.
const goalPace = 0.42

// control is what the player does in a tick.
type control struct {
	move                 mgl64.Vec2 // metres, as the picture has them
	pressed, held, style bool
}

// match is the rules. It is a plain value.
type match struct {
	tally
	seed    int64
	edge    float64 // levels added to the computer's, in a tournament
	replays bool

	phase phase
	ticks int // in it
	kick  kick.Kick
	side  int // that takes this kick
	stake stake
	aim   mgl64.Vec2
	style kick.Style
	power float64
	// plan is the computer's shot, and tell is where its run-up seems to send it.
	plan   kick.Shot
	tell   mgl64.Vec2
	dived  bool
	habits [2]kick.Habits // of each side, as the keeper who faces it knows them

	// What has happened in the last tick.
	began, judged bool
}

// history is what a match begins with. The zero value is a fresh start between strangers.
type history struct {
	kicks  [2]marks // that have been taken already
	habits [2]kick.Habits
	edge   float64
}

func newMatch(d design, seed int64, past history) *match {
	m := &match{tally: tally{d, past.kicks}, seed: seed, edge: past.edge, habits: past.habits}
	m.setUp()
	return m
}

// keeping reports whether the player is in goal.
func (m *match) keeping() bool { return m.side == 1 && m.Mode != versus }

// begun reports whether there is anything to lose by starting again.
func (m *match) begun() bool { return m.taken() > 0 || m.phase != aiming }

func (m *match) enter(p phase) { m.phase, m.ticks = p, 0 }

func (m *match) setUp() {
	m.side, m.stake, m.aim, m.power, m.dived, m.began = m.kicker(), m.tally.stake(), mgl64.Vec2{0, 1.15}, 0, false, true
	m.enter(aiming)
	number := int64(m.taken())
	air := dice.New(m.seed, number, forWind)
	rival := dice.New(m.seed, number, forRival)
	sin, cos := math.Sincos(air.Between(-0.75, 0.75) + math.Pi*float64(air.Pick(2))) // it is mostly across the pitch, where it tells
	wind := mgl64.Vec3{cos, 0, sin}.Mul(map[string]float64{"light": 3, "strong": 8}[m.Wind])

	level := float64(slices.Index([]string{"easy", "medium", "hard"}, m.Difficulty)) + m.edge
	keeper := kick.Keeper{Skill: kick.SkillAt(level + kick.Sharpening(m.kicks[m.side].goals())), Hunch: m.habits[m.side].Hunch()}
	if m.keeping() {
		keeper = kick.Keeper{Skill: kick.PlayerSkill, Human: true}
		m.plan = kick.Choose(&rival, ease.Clamp(level/2))
		m.plan.Power = min(m.plan.Power+0.1*(level-1), kick.Red)
		m.tell = m.plan.Aim.Add(mgl64.Vec2{rival.Normal(), 0.5 * rival.Normal()}.Mul(tellBlur * (0.6 + 0.4*level)))
	}
	m.kick = kick.New(m.seed, int(number), keeper, wind)
}

// tellBlur is the standard deviation of a tell, in metres.
const tellBlur = 0.8

// reticle returns where the ball would arrive. Nerves make it wander from the aim, and more so when much is at stake.
func (m *match) reticle(aim mgl64.Vec2, later float64) mgl64.Vec2 {
	if m.keeping() {
		return aim
	}
	if m.phase > charging {
		return m.kick.Shot.Aim
	}
	t := m.kick.Clock + later
	nerves := (0.13 + 0.1*ease.If[float64](m.stake != nothingYet)) * ease.Smooth(0, 1.5, t)
	aim = aim.Add(mgl64.Vec2{math.Sin(1.9*t) + 0.5*math.Sin(3.7*t), 0.7 * math.Sin(2.6*t)}.Mul(nerves))
	return mgl64.Vec2{aim[0], max(aim[1], kick.BallRadius)}
}

// moved returns the aim after a movement. From behind the goal, right is the other way.
func (m *match) moved(by mgl64.Vec2) mgl64.Vec2 {
	if m.keeping() {
		by[0] = -by[0]
	} else if m.phase > charging {
		return m.aim
	}
	return mgl64.Vec2{min(max(m.aim[0]+by[0], -aimWidth), aimWidth), min(max(m.aim[1]+by[1], kick.BallRadius), aimHeight)}
}

// pace returns the seconds of the kick that pass in a tick.
func (m *match) pace() float64 {
	if m.keeping() && m.phase == playing {
		return games.Tick * ease.Mix(1, goalPace, ease.Smooth(-0.3, -0.1, m.kick.Time))
	}
	return games.Tick
}

// replayTicks returns the length of this kick's replay.
func (m *match) replayTicks() int {
	return int((replayBefore + m.kick.Decided + replayAfter) / replayPace * games.TickRate)
}

func (m *match) tick(c control) {
	m.ticks, m.aim, m.began, m.judged = m.ticks+1, m.moved(c.move), false, false
	if c.style && m.phase <= charging && !m.keeping() {
		m.style = (m.style + 1) % kick.Styles
	}
	m.dived = m.dived || c.pressed && m.keeping() && m.phase == playing
	if m.phase != replaying {
		m.kick.Step(m.pace(), kick.Gloves{Target: m.aim, Dive: m.dived})
	}
	skipped := c.pressed && m.ticks > skipTicks
	switch m.phase {
	case aiming:
		if m.keeping() && m.ticks >= rivalTicks {
			m.kick.Take(m.plan)
			m.enter(playing)
		} else if c.pressed && !m.keeping() {
			m.enter(charging)
			m.charge(c.held)
		}
	case charging:
		m.charge(c.held)
	case playing:
		if m.kick.Verdict != kick.Undecided {
			m.judge()
		}
	case reacting:
		if m.ticks >= reactionTicks && m.replays && m.kick.Verdict == kick.Goal && !m.keeping() {
			m.enter(replaying)
		} else if m.ticks >= reactionTicks || skipped {
			m.goOn()
		}
	case replaying:
		if m.ticks >= m.replayTicks() || skipped {
			m.goOn()
		}
	case ended:
	}
}

// charge moves the meter, and shoots on release. A click that was meant to skip the last kick does not spend this one.
func (m *match) charge(held bool) {
	m.power = 1 - math.Abs(math.Mod(float64(m.ticks)/meterTicks, 2)-1)
	switch {
	case held:
	case m.taken() > 0 && m.kick.Clock < whistleTicks*games.Tick:
		m.dropCharge()
	default:
		m.kick.Take(kick.Shot{Aim: m.reticle(m.aim, 0), Power: m.power, Style: m.style})
		m.enter(playing)
	}
}

func (m *match) dropCharge() {
	m.phase = aiming
	m.ticks = int(math.Round(m.kick.Clock * games.TickRate))
	m.power = 0
}

// judge scores the kick. The keeper remembers where it went.
func (m *match) judge() {
	if !m.keeping() {
		m.habits[m.side].Add(m.kick.Sighting())
	}
	m.tally = *m.with(m.kick.Verdict == kick.Goal)
	m.judged = true
	m.enter(reacting)
}

func (m *match) goOn() {
	if m.winner() == undecided {
		m.setUp()
	} else {
		m.enter(ended)
	}
}

// rest drops a charge, so that a menu never takes a shot.
func (m *match) rest() {
	m.began = false
	m.judged = false
	m.kick.Blows = [kick.Blows]float64{}
	if m.phase == charging {
		m.dropCharge()
	}
}

// pleased returns the side that is glad of the last kick.
func (m *match) pleased() int {
	if m.kick.Verdict == kick.Goal {
		return m.side
	}
	return 1 - m.side
}
