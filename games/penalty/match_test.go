package penalty

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/penalty/internal/kick"
)

func TestTheMeterRisesAndFallsAndTheShotIsWhatWasShown(t *testing.T) {
	m := newMatch(defaults.Match, 1, matchSetup{})
	m.tick(command{moveAim: mgl64.Vec2{99, 0.5}, shootPressed: true, shootHeld: true, nextStyle: true})
	var powers []float64
	for range meterFillTicks * 3 / 2 {
		m.tick(command{shootHeld: true})
		powers = append(powers, m.power)
	}
	m.tick(command{})

	shot := m.kick.Shot
	if powers[meterFillTicks-1] != 1 || math.Abs(shot.Power-0.5) > 0.02 {
		t.Errorf("the power is %v after %v", shot.Power, powers)
	}
	if shot.Style != kick.CurlLeft || shot.Aim.Sub(mgl64.Vec2{widestAim, 1.65}).Len() > 0.25 {
		t.Errorf("the shot is %+v", shot)
	}
	safe := kick.Shot{Power: kick.RedPower}.Scatter()
	wild := kick.Shot{Power: 1}.Scatter()
	if wild < 2*safe {
		t.Errorf("scatter goes from %v to %v through the red", safe, wild)
	}
}

func TestADoubleClickSkipsACelebrationAndSpendsNoKick(t *testing.T) {
	m := newMatch(defaults.Match, 1, matchSetup{})
	clickAndWait := func(ticks int) {
		m.tick(command{shootPressed: true})
		for range ticks {
			m.tick(command{})
		}
	}
	clickAndWait(0)
	for m.phase != reacting || m.phaseTicks <= unskippableTicks {
		m.tick(command{})
	}
	clickAndWait(10)
	clickAndWait(whistleTick)
	if m.phase != aiming || m.kicksTaken() != 1 {
		t.Errorf("it is %s after %v", phaseNames[m.phase], m.kicks)
	}
	clickAndWait(0)
	if m.phase != playing {
		t.Error("a tap after the whistle took no shot")
	}
}

func TestWindIsFixedForAKick(t *testing.T) {
	for setting, speed := range map[string]float64{"off": 0, "light": 3, "strong": 8} {
		chosen := defaults.Match
		chosen.Wind = setting
		m := newMatch(chosen, 1, matchSetup{})
		first := m.kick.Air.Wind
		var player demoPlayer
		for m.phase != reacting {
			m.tick(player.nextCommand(m))
		}
		if m.kick.Air.Wind != first || math.Abs(first.Len()-speed) > 1e-9 {
			t.Errorf("%s went from %v to %v", setting, first, m.kick.Air.Wind)
		}
	}
}

func TestGoalsQuickenTheKeeperUpToACap(t *testing.T) {
	reactionAfter := func(kicks marks) float64 {
		return newMatch(defaults.Match, 1, matchSetup{kicks: [2]marks{firstSide: kicks}}).kick.Keeper.ReactionSeconds
	}
	if reactionAfter("+") >= reactionAfter("-") || reactionAfter("++++") >= reactionAfter("+") {
		t.Error("goals do not quicken him")
	}
	if reactionAfter("++++++") != reactionAfter("+++++") {
		t.Error("a sixth goal changes him")
	}
}

// keepAsAPerson plays one kick in goal. The person follows the tell, dives just after the strike, and half a second
// after it has seen where the ball is going. Their hand is off by some error throughout.
func keepAsAPerson(m *match, handError mgl64.Vec2) {
	const diveTick, sightTick = 6, 30
	ticksSinceStrike := 0
	for m.phase != reacting {
		if m.kick.Time > 0 {
			ticksSinceStrike++
		}
		target := m.tell
		if ticksSinceStrike > sightTick {
			target, _ = m.kick.Ball.Arrival(&m.kick.Air)
		}
		m.tick(command{moveAim: moveAimTowards(m, target.Add(handError)), shootPressed: ticksSinceStrike == diveTick})
	}
}

func standStill(m *match, _ mgl64.Vec2) {
	for m.phase != reacting {
		m.tick(command{})
	}
}

// shareStopped returns how many of the computer's shots one way of keeping goal keeps out.
func shareStopped(difficulty string, keep func(m *match, handError mgl64.Vec2)) float64 {
	const kicks, handErrorMetres = 150, 0.35
	chosen := defaults.Match
	chosen.Mode = keeperMode
	chosen.Difficulty = difficulty
	random := dice.New(1, 0, 0)
	stopped := 0
	for seed := range int64(kicks) {
		m := newMatch(chosen, seed, matchSetup{})
		m.phaseTicks = computerRunUpTick
		keep(m, mgl64.Vec2{random.Normal(), random.Normal()}.Mul(handErrorMetres))
		stopped += m.kicks[secondSide].misses()
	}
	return float64(stopped) / kicks
}

func TestAPersonInGoalHasAFairChance(t *testing.T) {
	idle := shareStopped("medium", standStill)
	easy := shareStopped("easy", keepAsAPerson)
	medium := shareStopped("medium", keepAsAPerson)
	hard := shareStopped("hard", keepAsAPerson)
	t.Logf("standing still stops %.3f, and trying %.3f, %.3f and %.3f from easy to hard", idle, easy, medium, hard)
	if medium < idle+0.15 || medium < 0.4 || medium > 0.7 {
		t.Error("medium is not a fair chance")
	}
	if easy <= medium || hard >= medium {
		t.Error("the difficulties are out of order")
	}
}
