package penalty

import (
	"fmt"
	"math"
	"os"
	"testing"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/penalty/internal/kick"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// level is a difficulty, with the shares of matches that each kind of player may win on it.
type level struct {
	name                      string
	repeated, unaimed, varied float64
}

var levels = []level{
	{name: "medium", repeated: 0.35, unaimed: 0.1, varied: 0.7},
	{name: "hard", repeated: 0.1, unaimed: 0.05, varied: 0.45},
}

// goodShot is inside a post, and just short of the red.
var goodShot = drive(2.8, 1.3, 0.78)

// sized returns a few by default, and many in the soak.
func sized(few, many int) int {
	if soak {
		return many
	}
	return few
}

// bot is a strategy with a name.
type bot struct {
	name   string
	choose strategy
}

// expectAtMost fails if any of some bots wins more than a share of a series.
func expectAtMost(t *testing.T, share float64, s series, bots []bot) {
	t.Helper()
	best, bestName := -1.0, ""
	for _, p := range bots {
		won := s.play(p.choose).winRate()
		if won > share {
			t.Errorf("%+v: %s wins %.1f%%, which is over %.0f%%", s, p.name, 100*won, 100*share)
		}
		if won > best {
			best, bestName = won, p.name
		}
	}
	t.Logf("%+v: the best of %d is %s, which wins %.1f%%", s, len(bots), bestName, 100*best)
}

func repeating(shot kick.Shot) bot { return bot{fmt.Sprintf("%+v", shot), inTurn(shot)} }

func TestAVariedPlayerWinsMostOnMediumAndNearlyHalfOnHard(t *testing.T) {
	for _, l := range levels {
		s := series{difficulty: l.name, matches: sized(50, 1000)}
		tolerance := 2.5 * math.Sqrt(l.varied*(1-l.varied)/float64(s.matches))
		for _, s.rematches = range []bool{false, true}[:sized(1, 2)] {
			got := s.play(varied)
			t.Logf("%+v: wins %.1f%%, and scores %.1f%%", s, 100*got.winRate(), 100*got.goalRate())
			if math.Abs(got.winRate()-l.varied) > max(tolerance, 0.06) {
				t.Errorf("that should be about %.0f%%", 100*l.varied)
			}
		}
	}
}

func TestNoRepeatedShotWins(t *testing.T) {
	bots := []bot{repeating(drive(2.9, 1.7, 0.78)), repeating(styled(kick.CurlRight, drive(-2.9, 0.5, 0.62)))}
	if soak {
		for style := range kick.Styles {
			for _, power := range []float64{0.55, 0.78, 0.88} {
				for _, aim := range [][2]float64{{0, 2}, {1.3, 0.3}, {2.3, 1.2}, {2.9, 1.7}, {3.2, 2}, {3.1, 0.3}} {
					bots = append(bots, repeating(styled(style, drive(aim[0], aim[1], power))))
				}
			}
		}
	}
	for _, l := range levels {
		expectAtMost(t, l.repeated, series{difficulty: l.name, matches: sized(10, 200)}, bots)
	}
}

func TestNoUnaimedShotOrTapWins(t *testing.T) {
	unaimed := func(power float64) kick.Shot { return drive(0, 1.15, power) }
	bots := []bot{repeating(unaimed(0.73)), {"a tap for either corner", eitherWay(drive(2.9, 1.8, 0.03))}}
	if soak {
		bots = append(bots, bot{"any unaimed shot", func(_ marks, luck *dice.Dice) kick.Shot {
			return styled(kick.Style(luck.Pick(int(kick.Styles))), unaimed(luck.Between(0.5, 1)))
		}})
		for style := range kick.Styles {
			for _, power := range []float64{0.03, 0.4, 0.6, 0.8, 1} {
				bots = append(bots, repeating(styled(style, unaimed(power))))
			}
			for _, tap := range []kick.Shot{drive(3.2, 2, 0.03), drive(3.2, 0.2, 0.03), drive(3.2, 2, 0.15), drive(3.2, 0.2, 0.15)} {
				tap.Style = style
				bots = append(bots, bot{fmt.Sprintf("%+v either way", tap), eitherWay(tap)})
			}
		}
	}
	for _, l := range levels {
		expectAtMost(t, l.unaimed, series{difficulty: l.name, matches: sized(10, 200)}, bots)
	}
}

// cycles are the fixed patterns that the keeper can see through within one match.
var cycles = []bot{
	{"two corners", bySides("RL", goodShot)},
	{"two corners and the middle", inTurn(goodShot, drive(0, 1.7, 0.75), mirrored(goodShot))},
	{"two kicks a side", bySides("RRLL", goodShot)},
	{"RLLR", bySides("RLLR", goodShot)},
	{"RRL", bySides("RRL", goodShot)},
	{"RLL", bySides("RLL", goodShot)},
	{"two curled corners", bySides("RL", styled(kick.CurlRight, goodShot))},
	{"high and low", inTurn(drive(2.9, 1.8, 0.78), drive(2.9, 0.3, 0.78))},
	{"drive and curl", inTurn(goodShot, styled(kick.CurlRight, goodShot))},
	{"two drives and a curl", inTurn(goodShot, goodShot, styled(kick.CurlRight, goodShot))},
	{"four corners", inTurn(drive(2.9, 1.7, 0.78), drive(-2.9, 1.7, 0.78), drive(2.9, 0.4, 0.78), drive(-2.9, 0.4, 0.78))},
}

// routines look much like chance for seven kicks, and give themselves away in the matches that follow.
var routines = []bot{
	{"RLRR", bySides("RLRR", goodShot)},
	{"RLRRLLR", bySides("RLRRLLR", goodShot)},
	{"round the corners", inTurn(drive(2.9, 1.7, 0.78), drive(-2.9, 1.7, 0.78), drive(-2.9, 0.4, 0.78), drive(2.9, 0.4, 0.78))},
	{"switching after a goal", switchingAfter('+', goodShot)},
	{"switching after a miss", switchingAfter('-', goodShot)},
}

// oneTricks vary nothing but the side.
var oneTricks = []bot{
	{"always the top corner", eitherWay(drive(3.05, 1.9, 0.79))},
	{"always curling in", eitherWay(styled(kick.CurlLeft, goodShot))},
	{"always curling out", eitherWay(styled(kick.CurlRight, goodShot))},
	{"always a chip", eitherWay(styled(kick.Chip, goodShot))},
	{"always half power", eitherWay(drive(2.9, 1.5, 0.5))},
	{"always full power", eitherWay(drive(2.4, 0.5, 1))},
}

func TestNoFixedPatternBeatsAVariedPlayer(t *testing.T) {
	for _, l := range levels {
		s := series{difficulty: l.name, matches: sized(10, 200)}
		expectAtMost(t, l.varied, s, cycles[:sized(3, len(cycles))])
		s.rematches = true
		expectAtMost(t, l.varied, s, routines[:sized(1, len(routines))])
	}
}

// These are as good as a varied player at best, so the limit allows for two standard errors.
func TestNoTrickBeatsAVariedPlayer(t *testing.T) {
	const luck = 0.07
	if !soak {
		t.Skip("it takes 200 matches each to tell")
	}
	for _, l := range levels {
		s := series{difficulty: l.name, matches: 200}
		expectAtMost(t, l.varied+luck, s, oneTricks)
		expectAtMost(t, l.varied+luck, s, routines)
		s.wait = 10 * games.TickRate
		expectAtMost(t, l.varied+luck, s, []bot{{"waiting", varied}})
	}
}

// afterReading returns the verdicts on a shot that follows three drives to the same place.
func afterReading(difficulty string, shot kick.Shot, tries int) (verdicts [kick.Woodwork + 1]int) {
	for seed := range int64(tries) {
		r := newShootOut(difficulty, seed)
		for range 3 {
			r.shoot(styled(kick.Driven, shot), 0)
			r.playOn()
		}
		r.shoot(shot, 0)
		verdicts[r.match.kick.Verdict]++
	}
	return verdicts
}

func TestCurlBeatsAKeeperWhoHasReadTheShot(t *testing.T) {
	tries := sized(25, 400)
	for _, l := range levels[:sized(1, 2)] {
		var goals, misses [kick.Chip]int
		for style := range kick.Chip {
			verdicts := afterReading(l.name, styled(style, drive(2.9, 1.5, 0.75)), tries)
			goals[style] = verdicts[kick.Goal]
			misses[style] = tries - verdicts[kick.Goal] - verdicts[kick.Saved]
		}
		t.Logf("%s, of %d drives, curls in and curls out: goals %v, misses %v", l.name, tries, goals, misses)
		if min(goals[kick.CurlLeft], goals[kick.CurlRight]) < goals[kick.Driven]+tries/5 {
			t.Error("curl does not beat him")
		}
		if misses[kick.CurlLeft]+misses[kick.CurlRight] <= 2*misses[kick.Driven] {
			t.Error("curl costs no accuracy")
		}
	}
}

func TestTheStrikerIsToldWhyAShotWasSaved(t *testing.T) {
	for want, choose := range map[kick.Reason]strategy{
		kick.TooSoft:     eitherWay(drive(2.9, 1.8, 0.03)),
		kick.RepeatRead:  inTurn(drive(0, 1.15, 0.73)),
		kick.PatternRead: bySides("RL", goodShot),
		kick.CurlRead:    inTurn(styled(kick.CurlRight, goodShot)),
	} {
		r, luck := newShootOut("hard", 1), dice.New(1, 0, 0)
		var taken marks
		var told [kick.Reasons]int
		saves := 0
		for range 20 {
			r.shoot(choose(taken, &luck), 0)
			taken += "+"
			if r.match.kick.Verdict == kick.Saved {
				saves++
				told[r.match.kick.Reason()]++
			}
			r.playOn()
		}
		if told[want] <= saves*2/3 {
			t.Errorf("%q explains only %d of %d saves", reasonWords[want], told[want], saves)
		}
	}
	for reason := kick.Unexplained + 1; reason < kick.Reasons; reason++ {
		if reasonWords[reason] == "" {
			t.Errorf("reason %d has no words", reason)
		}
	}
}
