package penalty

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
)

// strategy picks a striker's next shot from the scoreboard, which shows his kicks in this match.
type strategy func(taken marks, luck *dice.Dice) kick.Shot

func release(name string) input.Event {
	return input.Event{Kind: input.Release, Key: input.Named(name)}
}

func (r *rig) tap(name string) {
	r.step(press(name))
	r.step(release(name))
}

// shoot takes one kick with the mouse and the keyboard, once some ticks of it have passed, and stops at the verdict.
func (r *rig) shoot(shot kick.Shot, wait int) {
	m := r.match
	way := shot.Aim.Sub(m.aim)
	perPixel := r.looked([2]float64{1, 1})
	r.step(input.Event{Kind: input.Look, X: math.Round(way[0] / perPixel[0]), Y: math.Round(way[1] / perPixel[1])})
	r.tap(strconv.Itoa(1 + int(shot.Style)))
	for m.ticks <= whistleTicks+wait {
		r.step()
	}
	r.step(press("space"))
	for float64(m.ticks+2)/meterTicks <= shot.Power {
		r.step()
	}
	r.step(release("space"))
	for m.phase == playing {
		r.step()
	}
}

// skipReaction goes on from a verdict to the next kick, or to the end of the match.
func (r *rig) skipReaction() {
	for r.match.phase == reacting {
		r.tap("space")
	}
}

// playOn goes on from a verdict to the next kick, in the next match if need be.
func (r *rig) playOn() {
	r.skipReaction()
	if r.match.phase == ended {
		r.Restart()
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
	wait      int // ticks before each kick
}

func newShootOut(difficulty string, seed int64) *rig {
	r := newRig(new(scores.Book), settings.Choices{"penalty.difficulty": difficulty})
	r.Seed = seed
	r.begin()
	return r
}

func (s series) play(choose strategy) results {
	luck := dice.New(1, 0, 0)
	total := results{matches: s.matches}
	var r *rig
	for i := range int64(s.matches) {
		if s.rematches && r != nil {
			r.Restart()
		} else {
			r = newShootOut(s.difficulty, i)
		}
		m := r.match
		for m.phase != ended {
			r.shoot(choose(m.kicks[0], &luck), s.wait)
			r.skipReaction()
		}
		if m.winner() == 0 {
			total.wins++
		}
		total.kicks += m.taken()
		total.goals += m.kicks[0].goals()
	}
	return total
}

// inTurn goes round some shots, from the first in each match.
func inTurn(shots ...kick.Shot) strategy {
	return func(taken marks, _ *dice.Dice) kick.Shot { return shots[len(taken)%len(shots)] }
}

// eitherWay plays a shot or its mirror image, at the toss of a coin.
func eitherWay(shot kick.Shot) strategy {
	return func(_ marks, luck *dice.Dice) kick.Shot {
		if luck.Pick(2) == 0 {
			return mirrored(shot)
		}
		return shot
	}
}

// switchingAfter plays a shot, and changes sides after each kick that has a mark.
func switchingAfter(mark rune, shot kick.Shot) strategy {
	return func(taken marks, _ *dice.Dice) kick.Shot {
		next := shot
		for _, had := range taken {
			if had == mark {
				next = mirrored(next)
			}
		}
		return next
	}
}

// bySides plays a shot for each R of a pattern, and its mirror image for each L.
func bySides(pattern string, right kick.Shot) strategy {
	var shots []kick.Shot
	for _, side := range pattern {
		if side == 'R' {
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
func varied(taken marks, luck *dice.Dice) kick.Shot {
	shot := drive(luck.Between(2.4, 3.1), luck.Between(0.3, 1.9), luck.Between(0.66, kick.Red))
	switch roll := luck.Roll(); {
	case roll < 0.1:
		shot.Aim = mgl64.Vec2{luck.Between(0, 0.5), luck.Between(1.4, 1.9)}
	case roll < 0.3:
		shot.Style = kick.CurlLeft + kick.Style(luck.Pick(2))
	}
	return eitherWay(shot)(taken, luck)
}
