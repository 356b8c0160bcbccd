package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
)

// These are the purposes for which dice are thrown. Each has its own run of numbers.
const (
	windDice = 10 + iota
	computerShotDice
	tournamentDrawDice
	otherTiesDice
)

// phase is how far a kick has got. The phases come in this order.
type phase uint8

const (
	aiming phase = iota // A player in goal waits through this.
	charging
	playing // This lasts from the run-up to the verdict.
	reacting
	replaying
	ended // The match is over.
	phaseCount
)

var phaseNames = [phaseCount]string{"aiming", "charging", "playing", "reacting", "replaying", "ended"}

const (
	// meterFillTicks is how long the power meter takes to fill, and as long again to empty.
	meterFillTicks = 66
	// These count from when a kick is set up.
	whistleTick, computerRunUpTick = 24, 120
	reactionTicks                  = 200
	// A press cannot skip what has lasted no longer than this, so that a late one loses nothing.
	unskippableTicks = 20
)

// The aim goes this many metres to each side, and up.
const widestAim, highestAim = 5.2, 3.5

var startingAim = mgl64.Vec2{0, 1.15}

// A replay runs at a share of full speed, from some time before the strike to some time after the goal.
const replaySpeed, replayLeadSeconds, replayTailSeconds = 0.33, 0.3, 0.5

// match is the rules. It is a plain value.
type match struct {
	tally
	seed         int64
	extraLevels  float64
	replaysGoals bool
	// habits holds each side's, as the keeper who faces it knows them.
	habits [2]kick.Habits

	phase      phase
	phaseTicks int
	kick       kick.Kick
	// These are as the kick was set up. The tally moves on as soon as it is judged.
	kickingSide side
	stake       stake

	// aim is the reticle before nerves move it or, in goal, the place of the gloves.
	aim   mgl64.Vec2
	style kick.Style
	power float64

	// These are for a player in goal. The tell is where the computer's run-up seems to send its shot.
	computerShot kick.Shot
	tell         mgl64.Vec2
	dived        bool

	// These say what has happened in the last tick.
	justSetUp, justJudged bool
}

// matchSetup is what a match begins with. The zero value is a fresh start between strangers.
type matchSetup struct {
	// kicks have been taken already.
	kicks  [2]marks
	habits [2]kick.Habits
	// extraLevels is added to the computer's level of difficulty.
	extraLevels float64
}

func newMatch(chosen matchOptions, seed int64, setup matchSetup) *match {
	m := &match{
		tally:       tally{matchOptions: chosen, kicks: setup.kicks},
		seed:        seed,
		extraLevels: setup.extraLevels,
		habits:      setup.habits,
	}
	m.setUpKick()
	return m
}

// playerInGoal reports whether the computer takes this kick.
func (m *match) playerInGoal() bool { return m.kickingSide == secondSide && m.Mode != twoPlayerMode }

// hasBegun reports whether there is anything to lose by starting again.
func (m *match) hasBegun() bool { return m.kicksTaken() > 0 || m.phase != aiming }

func (m *match) beforeRunUp() bool   { return m.phase <= charging }
func (m *match) beforeVerdict() bool { return m.phase <= playing }
func (m *match) scored() bool        { return m.kick.Verdict == kick.Goal }

// pleasedSide returns the side that is glad of the verdict.
func (m *match) pleasedSide() side {
	if m.scored() {
		return m.kickingSide
	}
	return m.kickingSide.other()
}

// isGoodNews reports whether the verdict is one to cheer. Between two players, every goal is.
func (m *match) isGoodNews() bool {
	if m.Mode == twoPlayerMode {
		return m.scored()
	}
	return m.pleasedSide() == firstSide
}

// personWon reports whether a match that is over was won by somebody at the controls.
func (m *match) personWon() bool { return m.winner() == firstSide || m.Mode == twoPlayerMode }

func (m *match) enterPhase(next phase) {
	m.phase = next
	m.phaseTicks = 0
}

func (m *match) setUpKick() {
	m.enterPhase(aiming)
	m.justSetUp = true
	m.kickingSide = m.nextKicker()
	m.stake = m.nextStake()
	m.aim = startingAim
	m.power = 0
	m.dived = false

	level := difficultyLevels[m.Difficulty] + m.extraLevels
	var keeper kick.Keeper
	if m.playerInGoal() {
		keeper = kick.Keeper{Skill: kick.HumanSkill, Human: true}
		m.planComputerShot(level)
	} else {
		level += kick.LevelsGained(m.kicks[m.kickingSide].goals())
		keeper = kick.Keeper{Skill: kick.SkillAt(level), Prediction: m.habits[m.kickingSide].Predict()}
	}
	m.kick = kick.New(m.seed, m.kicksTaken(), keeper, m.rollWind())
}

// rollWind returns the wind for the next kick. It blows mostly across the pitch, where it matters.
func (m *match) rollWind() mgl64.Vec3 {
	const mostRadiansFromAcross = 0.75
	random := dice.New(m.seed, int64(m.kicksTaken()), windDice)
	angle := random.Between(-mostRadiansFromAcross, mostRadiansFromAcross) + math.Pi*float64(random.Pick(2))
	sin, cos := math.Sincos(angle)
	return mgl64.Vec3{cos, 0, sin}.Mul(windSpeeds[m.Wind])
}

// planComputerShot has a better computer shoot harder and truer, and give less away.
func (m *match) planComputerShot(level float64) {
	const powerPerLevel, mediumTellErrorMetres = 0.1, 0.8
	random := dice.New(m.seed, int64(m.kicksTaken()), computerShotDice)
	shot := kick.RandomShot(&random, ease.Clamp(level/2))
	shot.Power = min(shot.Power+powerPerLevel*(level-1), kick.RedPower)
	m.computerShot = shot

	errorMetres := mediumTellErrorMetres * (0.6 + 0.4*level)
	m.tell = shot.Aim.Add(mgl64.Vec2{random.Normal(), 0.5 * random.Normal()}.Mul(errorMetres))
}

// reticle returns where the player's shot would arrive, some seconds after the last tick.
// Nerves make it wander from the aim, and more so when the kick decides the match.
func (m *match) reticle(aim mgl64.Vec2, sinceTick float64) mgl64.Vec2 {
	const usualWanderMetres, extraWanderMetres, onsetSeconds = 0.13, 0.1, 1.5
	if !m.beforeRunUp() {
		return m.kick.Shot.Aim
	}
	clock := m.kick.Clock + sinceTick
	nerves := usualWanderMetres
	if m.stake != nothingAtStake {
		nerves += extraWanderMetres
	}
	nerves *= ease.Smooth(0, onsetSeconds, clock)
	wander := mgl64.Vec2{math.Sin(1.9*clock) + 0.5*math.Sin(3.7*clock), 0.7 * math.Sin(2.6*clock)}
	x, y := aim.Add(wander.Mul(nerves)).Elem()
	return mgl64.Vec2{x, max(y, kick.BallRadius)}
}

// aimAfter returns the aim after a movement across the picture. A striker's is fixed once he has begun his run-up.
func (m *match) aimAfter(move mgl64.Vec2) mgl64.Vec2 {
	if !m.playerInGoal() && !m.beforeRunUp() {
		return m.aim
	}
	x, y := m.aim.Add(m.mirroredInGoal(move)).Elem()
	return mgl64.Vec2{mgl64.Clamp(x, -widestAim, widestAim), mgl64.Clamp(y, kick.BallRadius, highestAim)}
}

// mirroredInGoal turns a movement across the picture into one across the goal, or back.
// From behind the goal, right is the other way.
func (m *match) mirroredInGoal(move mgl64.Vec2) mgl64.Vec2 {
	if m.playerInGoal() {
		return mgl64.Vec2{-move.X(), move.Y()}
	}
	return move
}

func (m *match) chooseStyle(style kick.Style) {
	if m.beforeRunUp() {
		m.style = style
	}
}

// secondsPerTick returns how much of the kick passes in a tick. It slows down for a person in goal,
// who has to see the ball and move a hand.
func (m *match) secondsPerTick() float64 {
	const slowSpeed, slowingFrom, slowFrom = 0.42, -0.3, -0.1
	if m.playerInGoal() && m.phase == playing {
		return games.TickSeconds * ease.Mix(1, slowSpeed, ease.Smooth(slowingFrom, slowFrom, m.kick.Time))
	}
	return games.TickSeconds
}

// replayTickAt returns the tick of a replay that shows a time from the strike.
func replayTickAt(time float64) int {
	return int((time + replayLeadSeconds) / replaySpeed * games.TickRate)
}

// replayTime returns the time from the strike that the replay has got to.
func (m *match) replayTime() float64 {
	return float64(m.phaseTicks)*games.TickSeconds*replaySpeed - replayLeadSeconds
}

func (m *match) replayLengthTicks() int {
	return int((replayLeadSeconds + m.kick.VerdictTime + replayTailSeconds) / replaySpeed * games.TickRate)
}

func (m *match) tick(c command) {
	m.justSetUp = false
	m.justJudged = false
	m.phaseTicks++
	m.aim = m.aimAfter(c.moveAim)
	if c.nextStyle && !m.playerInGoal() {
		m.chooseStyle((m.style + 1) % kick.StyleCount)
	}
	if c.shootPressed && m.playerInGoal() && m.phase == playing {
		m.dived = true
	}
	if m.phase != replaying {
		m.kick.Step(m.secondsPerTick(), kick.KeeperInput{Target: m.aim, Dive: m.dived})
	}
	m.advancePhase(c)
}

func (m *match) advancePhase(c command) {
	skipped := c.shootPressed && m.phaseTicks > unskippableTicks
	switch m.phase {
	case aiming:
		if m.playerInGoal() && m.phaseTicks >= computerRunUpTick {
			m.takeKick(m.computerShot)
		} else if !m.playerInGoal() && c.shootPressed {
			m.enterPhase(charging)
			m.charge(c.shootHeld)
		}
	case charging:
		m.charge(c.shootHeld)
	case playing:
		if m.kick.Verdict != kick.Undecided {
			m.judgeKick()
		}
	case reacting:
		over := m.phaseTicks >= reactionTicks
		if over && m.replaysGoals && m.scored() && !m.playerInGoal() {
			m.enterPhase(replaying)
		} else if over || skipped {
			m.finishKick()
		}
	case replaying:
		if m.phaseTicks >= m.replayLengthTicks() || skipped {
			m.finishKick()
		}
	}
}

// charge moves the power meter up and down, and shoots on release.
func (m *match) charge(held bool) {
	fills := float64(m.phaseTicks) / meterFillTicks
	m.power = 1 - math.Abs(math.Mod(fills, 2)-1)
	if held {
		return
	}
	// A click before the whistle was probably meant to skip the last kick, and does not spend this one.
	if m.kicksTaken() > 0 && m.kick.Clock < whistleTick*games.TickSeconds {
		m.dropCharge()
		return
	}
	m.takeKick(kick.Shot{Aim: m.reticle(m.aim, 0), Power: m.power, Style: m.style})
}

func (m *match) dropCharge() {
	m.phase = aiming
	m.phaseTicks = m.ticksSinceSetUp()
	m.power = 0
}

func (m *match) ticksSinceSetUp() int { return int(math.Round(m.kick.Clock * games.TickRate)) }

func (m *match) takeKick(shot kick.Shot) {
	m.kick.Take(shot)
	m.enterPhase(playing)
}

// judgeKick scores the kick. The computer's keeper remembers where it went.
func (m *match) judgeKick() {
	if !m.playerInGoal() {
		m.habits[m.kickingSide].Add(m.kick.Observation())
	}
	m.tally = m.after(m.scored())
	m.justJudged = true
	m.enterPhase(reacting)
}

func (m *match) finishKick() {
	if m.isDecided() {
		m.enterPhase(ended)
	} else {
		m.setUpKick()
	}
}

// rest takes the place of tick under a menu. It drops a charge, so that a menu never takes a shot.
func (m *match) rest() {
	m.clearEvents()
	if m.phase == charging {
		m.dropCharge()
	}
}

func (m *match) clearEvents() {
	m.justSetUp = false
	m.justJudged = false
	clear(m.kick.ContactSpeeds[:])
}
