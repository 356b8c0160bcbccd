package penalty

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/penalty/internal/kick"
)

func TestAMatchEndsAsSoonAsItIsDecided(t *testing.T) {
	for _, c := range []struct {
		mode   string
		kicks  marks // in the order taken
		winner int
	}{
		{striker, "+++++", 0}, {striker, "+-++-++", 0}, {striker, "---", 1}, {striker, "++++---", 1},
		{inGoal, "-+--", 0}, {inGoal, "+++-++", 1},
		{versus, "+-+-+-", 0}, {versus, "-+-+-+", 1}, {versus, "+++++++-+", 0}, {versus, "++++++-+-", 1}, {versus, "++++++++-+", 1},
		{tournament, "++++++++++--+-", 0},
	} {
		score := &tally{design: design{Mode: c.mode, Attempts: 7, Goals: 5}}
		for i, mark := range c.kicks {
			if score.winner() != undecided {
				t.Errorf("%+v ended after %d", c, i)
			}
			if last := i == len(c.kicks)-1; last && (score.stake() == nothingYet || mark == '+' && score.stake() != toWin) {
				t.Errorf("%+v: the last kick had a stake of %d", c, score.stake())
			}
			score = score.with(mark == '+')
		}
		if score.winner() != c.winner {
			t.Errorf("%+v: %d won", c, score.winner())
		}
	}
}

func TestNoMatchRunsPastItsAttempts(t *testing.T) {
	d := dice.New(1, 0, 0)
	for range 2000 {
		score := &tally{design: design{Mode: striker, Attempts: 5 + d.Pick(6)}}
		for score.Goals = 3 + d.Pick(min(5, score.Attempts-3)); score.winner() == undecided; {
			score = score.with(d.Roll() < 0.6)
		}
		if score.taken() > score.Attempts || (score.winner() == 0) != (score.kicks[0].goals() == score.Goals) {
			t.Fatalf("%+v", score)
		}
	}
}

func TestTheMeterRisesAndFallsAndTheShotIsWhatWasShown(t *testing.T) {
	m := newMatch(defaults.Design, 1, history{})
	m.tick(control{move: mgl64.Vec2{99, 0.5}, pressed: true, held: true, style: true})
	var powers []float64
	for range meterTicks * 3 / 2 {
		m.tick(control{held: true})
		powers = append(powers, m.power)
	}
	m.tick(control{})
	if s := m.kick.Shot; powers[meterTicks-1] != 1 || math.Abs(s.Power-0.5) > 0.02 || s.Style != kick.CurlLeft || s.Aim.Sub(mgl64.Vec2{aimWidth, 1.65}).Len() > 0.25 {
		t.Errorf("%+v after %v", s, powers)
	}
	if safe, wild := (kick.Shot{Power: kick.Red}).Scatter(), (kick.Shot{Power: 1}).Scatter(); wild < 2*safe {
		t.Errorf("scatter goes from %v to %v through the red", safe, wild)
	}
}

func TestADoubleClickSkipsACelebrationAndSpendsNoKick(t *testing.T) {
	m := newMatch(defaults.Design, 1, history{})
	click := func(after int) {
		m.tick(control{pressed: true})
		for range after {
			m.tick(control{})
		}
	}
	for click(0); m.phase != reacting || m.ticks <= skipTicks; {
		m.tick(control{})
	}
	click(10)
	click(whistleTicks)
	if m.phase != aiming || m.taken() != 1 {
		t.Errorf("it is %s after %v", phaseNames[m.phase], m.kicks)
	}
	click(0)
	if m.phase != playing {
		t.Error("a tap after the whistle took no shot")
	}
}

func TestWindIsFixedForAKickAndTheKeeperSharpensUpToACap(t *testing.T) {
	for wind, speed := range map[string]float64{"off": 0, "light": 3, "strong": 8} {
		d := defaults.Design
		d.Wind = wind
		m, p := newMatch(d, 1, history{}), pilot{}
		first := m.kick.Air.Wind
		for m.phase != reacting {
			m.tick(p.next(m))
		}
		if m.kick.Air.Wind != first || math.Abs(first.Len()-speed) > 1e-9 {
			t.Errorf("%s went from %v to %v", wind, first, m.kick.Air.Wind)
		}
	}
	reaction := func(kicks marks) float64 {
		return newMatch(defaults.Design, 1, history{kicks: [2]marks{kicks}}).kick.Keeper.Reaction
	}
	if reaction("+") >= reaction("-") || reaction("++++") >= reaction("+") || reaction("++++++") != reaction("+++++") {
		t.Error("goals do not sharpen him as they should")
	}
}

// stops returns the share of the computer's shots that a person keeps out. They follow the tell, and half a second
// after the strike they have seen roughly where the ball is going.
func stops(difficulty string, trying bool) float64 {
	const kicks, slowness = 150, 30 // the second is in ticks
	d, luck, stopped := defaults.Design, dice.New(1, 0, 0), 0.0
	d.Mode = inGoal
	d.Difficulty = difficulty
	for seed := range int64(kicks) {
		m := newMatch(d, seed, history{})
		flown := 0
		slip := mgl64.Vec2{luck.Normal(), luck.Normal()}.Mul(0.35)
		for m.ticks = rivalTicks; m.phase != reacting; {
			var c control
			if target := m.tell; trying {
				flown += int(min(max(math.Ceil(m.kick.Time), 0), 1))
				if flown > slowness {
					target, _ = m.kick.Ball.Arrival(&m.kick.Air)
				}
				way := target.Add(slip).Sub(m.aim).Mul(0.12)
				c = control{move: mgl64.Vec2{-way[0], way[1]}, pressed: flown == 6}
			}
			m.tick(c)
		}
		stopped += float64(m.kicks[1].misses())
	}
	return stopped / kicks
}

func TestAPersonInGoalHasAFairChance(t *testing.T) {
	idle := stops("medium", false)
	easy := stops("easy", true)
	medium := stops("medium", true)
	hard := stops("hard", true)
	t.Log(idle, easy, medium, hard)
	if medium < idle+0.15 || medium < 0.4 || medium > 0.7 || easy <= medium || hard >= medium {
		t.Fail()
	}
}
