package penalty

import (
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
)

// strategy picks a striker's next shot from the scoreboard, which shows his kicks in this match.
type strategy func(taken marks, random *dice.Dice) kick.Shot

// shoot takes one kick with the mouse and the keyboard, some ticks after the whistle, and stops at the verdict.
func (g *testGame) shoot(shot kick.Shot, waitTicks int) {
	m := g.match
	g.step(g.lookEvent(shot.Aim.Sub(m.aim)))
	g.tap(strconv.Itoa(1 + int(shot.Style)))
	for m.phaseTicks <= whistleTick+waitTicks {
		g.step()
	}
	g.step(press("space"))
	// The meter moves once more in the tick of the release.
	for float64(m.phaseTicks+2)/meterFillTicks <= shot.Power {
		g.step()
	}
	g.step(release("space"))
	for m.phase == playing {
		g.step()
	}
}

// skipReaction goes on from a verdict to the next kick, or to the end of the match.
func (g *testGame) skipReaction() {
	for g.match.phase == reacting {
		g.tap("space")
	}
}

// skipToNextKick goes on from a verdict to the next kick, in the next match if need be.
func (g *testGame) skipToNextKick() {
	g.skipReaction()
	if g.match.phase == ended {
		g.Restart()
	}
}

// results is what came of some matches.
type results struct {
	matches, wins int
	kicks, goals  int
}

func (r results) winRate() float64  { return float64(r.wins) / float64(r.matches) }
func (r results) goalRate() float64 { return float64(r.goals) / float64(r.kicks) }

// series is a run of seeded matches of five goals in seven.
type series struct {
	difficulty string
	matches    int
	// rematches keeps one keeper throughout, as Play again does. Otherwise the game is opened afresh for each match.
	rematches bool
	// waitTicks passes before each kick.
	waitTicks int
}

func openShootOut(difficulty string, seed int64) *testGame {
	g := openGame(settings.Choices{"penalty.difficulty": difficulty})
	g.Seed = seed
	g.beginMatch()
	return g
}

func (s series) play(choose strategy) results {
	random := dice.New(1, 0, 0)
	total := results{matches: s.matches}
	var g *testGame
	for seed := range int64(s.matches) {
		if s.rematches && g != nil {
			g.Restart()
		} else {
			g = openShootOut(s.difficulty, seed)
		}
		m := g.match
		for m.phase != ended {
			g.shoot(choose(m.kicks[firstSide], &random), s.waitTicks)
			g.skipReaction()
		}
		if m.winner() == firstSide {
			total.wins++
		}
		total.kicks += m.kicksTaken()
		total.goals += m.kicks[firstSide].goals()
	}
	return total
}

// inTurn goes round some shots, from the first in each match.
func inTurn(shots ...kick.Shot) strategy {
	return func(taken marks, _ *dice.Dice) kick.Shot { return shots[len(taken)%len(shots)] }
}

// eitherWay plays a shot or its mirror image, at the toss of a coin.
func eitherWay(shot kick.Shot) strategy {
	return func(_ marks, random *dice.Dice) kick.Shot {
		if random.Pick(2) == 0 {
			return mirrored(shot)
		}
		return shot
	}
}

// switchingAfter plays a shot, and changes sides after each kick that has a mark.
func switchingAfter(mark string, shot kick.Shot) strategy {
	return func(taken marks, _ *dice.Dice) kick.Shot {
		if strings.Count(string(taken), mark)%2 == 1 {
			return mirrored(shot)
		}
		return shot
	}
}

// bySides plays a shot for each R of a pattern, and its mirror image for each L.
func bySides(pattern string, right kick.Shot) strategy {
	var shots []kick.Shot
	for _, letter := range pattern {
		if letter == 'R' {
			shots = append(shots, right)
		} else {
			shots = append(shots, mirrored(right))
		}
	}
	return inTurn(shots...)
}

func drive(x, y, power float64) kick.Shot { return kick.Shot{Aim: mgl64.Vec2{x, y}, Power: power} }

func styled(style kick.Style, shot kick.Shot) kick.Shot {
	shot.Style = style
	return shot
}

func mirrored(shot kick.Shot) kick.Shot {
	shot.Aim[0] = -shot.Aim[0]
	if shot.Style.Curled() {
		shot.Style = kick.CurlLeft + kick.CurlRight - shot.Style
	}
	return shot
}

// varied aims inside either post at random, high or low, and lets go a little short of the red.
// One kick in ten goes high down the middle, and two are curled.
func varied(taken marks, random *dice.Dice) kick.Shot {
	shot := drive(random.Between(2.4, 3.1), random.Between(0.3, 1.9), random.Between(0.66, kick.RedPower))
	switch roll := random.Roll(); {
	case roll < 0.1:
		shot.Aim = mgl64.Vec2{random.Between(0, 0.5), random.Between(1.4, 1.9)}
	case roll < 0.3:
		shot.Style = kick.CurlLeft + kick.Style(random.Pick(2))
	}
	return eitherWay(shot)(taken, random)
}
