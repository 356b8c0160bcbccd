package penalty

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/penalty/internal/kick"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// winRates holds the shares of matches that each kind of player may win on a difficulty.
var winRates = []struct {
	difficulty                string
	repeated, unaimed, varied float64
}{
	{difficulty: "medium", repeated: 0.35, unaimed: 0.1, varied: 0.7},
	{difficulty: "hard", repeated: 0.1, unaimed: 0.05, varied: 0.45},
}

// goodShot is inside a post, and just short of the red.
var goodShot = drive(2.8, 1.3, 0.78)

// sampleSize returns how many matches, kicks or bots to try, which is more in the soak.
func sampleSize(usual, inSoak int) int {
	if soak {
		return inSoak
	}
	return usual
}

// bot is a strategy with a name.
type bot struct {
	name   string
	choose strategy
}

// expectAtMost fails if any of some bots wins more than a share of a series.
func expectAtMost(t *testing.T, share float64, s series, bots []bot) {
	t.Helper()
	rates := make([]float64, len(bots))
	for i, player := range bots {
		rates[i] = s.play(player.choose).winRate()
		if rates[i] > share {
			t.Errorf("%+v: %s wins %.1f%%, which is over %.0f%%", s, player.name, 100*rates[i], 100*share)
		}
	}
	best := slices.Index(rates, slices.Max(rates))
	t.Logf("%+v: the best of %d is %s, which wins %.1f%%", s, len(bots), bots[best].name, 100*rates[best])
}

func repeating(shot kick.Shot) bot { return bot{fmt.Sprintf("%+v", shot), inTurn(shot)} }

func TestAVariedPlayerWinsMostOnMediumAndNearlyHalfOnHard(t *testing.T) {
	for _, want := range winRates {
		s := series{difficulty: want.difficulty, matches: sampleSize(50, 1000)}
		standardError := math.Sqrt(want.varied * (1 - want.varied) / float64(s.matches))
		tolerance := max(2.5*standardError, 0.06)
		for _, rematches := range []bool{false, true}[:sampleSize(1, 2)] {
			s.rematches = rematches
			got := s.play(varied)
			t.Logf("%+v: wins %.1f%%, and scores %.1f%%", s, 100*got.winRate(), 100*got.goalRate())
			if math.Abs(got.winRate()-want.varied) > tolerance {
				t.Errorf("that should be about %.0f%%", 100*want.varied)
			}
		}
	}
}

func TestNoRepeatedShotWins(t *testing.T) {
	bots := []bot{repeating(drive(2.9, 1.7, 0.78)), repeating(styled(kick.CurlRight, drive(-2.9, 0.5, 0.62)))}
	if soak {
		for style := range kick.StyleCount {
			for _, power := range []float64{0.55, 0.78, 0.88} {
				for _, aim := range [][2]float64{{0, 2}, {1.3, 0.3}, {2.3, 1.2}, {2.9, 1.7}, {3.2, 2}, {3.1, 0.3}} {
					bots = append(bots, repeating(styled(style, drive(aim[0], aim[1], power))))
				}
			}
		}
	}
	for _, want := range winRates {
		expectAtMost(t, want.repeated, series{difficulty: want.difficulty, matches: sampleSize(10, 200)}, bots)
	}
}

func TestNoUnaimedShotOrTapWins(t *testing.T) {
	unaimed := func(power float64) kick.Shot { return drive(0, 1.15, power) }
	bots := []bot{repeating(unaimed(0.73)), {"a tap for either corner", eitherWay(drive(2.9, 1.8, 0.03))}}
	if soak {
		bots = append(bots, bot{"any unaimed shot", func(_ marks, random *dice.Dice) kick.Shot {
			return styled(kick.Style(random.Pick(int(kick.StyleCount))), unaimed(random.Between(0.5, 1)))
		}})
		for style := range kick.StyleCount {
			for _, power := range []float64{0.03, 0.4, 0.6, 0.8, 1} {
				bots = append(bots, repeating(styled(style, unaimed(power))))
			}
			for _, tap := range []kick.Shot{drive(3.2, 2, 0.03), drive(3.2, 0.2, 0.03), drive(3.2, 2, 0.15), drive(3.2, 0.2, 0.15)} {
				tap.Style = style
				bots = append(bots, bot{fmt.Sprintf("%+v either way", tap), eitherWay(tap)})
			}
		}
	}
	for _, want := range winRates {
		expectAtMost(t, want.unaimed, series{difficulty: want.difficulty, matches: sampleSize(10, 200)}, bots)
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
	{"switching after a goal", switchingAfter(goalMark, goodShot)},
	{"switching after a miss", switchingAfter(missMark, goodShot)},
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
	for _, want := range winRates {
		s := series{difficulty: want.difficulty, matches: sampleSize(10, 200)}
		expectAtMost(t, want.varied, s, cycles[:sampleSize(3, len(cycles))])
		s.rematches = true
		expectAtMost(t, want.varied, s, routines[:sampleSize(1, len(routines))])
	}
}

// These are as good as a varied player at best, so the limit allows for two standard errors.
func TestNoTrickBeatsAVariedPlayer(t *testing.T) {
	const allowance = 0.07
	if !soak {
		t.Skip("it takes 200 matches each to tell")
	}
	for _, want := range winRates {
		s := series{difficulty: want.difficulty, matches: 200}
		expectAtMost(t, want.varied+allowance, s, oneTricks)
		expectAtMost(t, want.varied+allowance, s, routines)
		s.waitTicks = 10 * games.TickRate
		expectAtMost(t, want.varied+allowance, s, []bot{{"waiting", varied}})
	}
}

// verdictsAfterThreeDrives counts the verdicts on a shot that follows three drives to the same place.
func verdictsAfterThreeDrives(difficulty string, shot kick.Shot, tries int) [kick.VerdictCount]int {
	var verdicts [kick.VerdictCount]int
	for seed := range int64(tries) {
		g := openShootOut(difficulty, seed)
		for range 3 {
			g.shoot(styled(kick.Driven, shot), 0)
			g.skipToNextKick()
		}
		g.shoot(shot, 0)
		verdicts[g.match.kick.Verdict]++
	}
	return verdicts
}

func TestCurlBeatsAKeeperWhoHasReadTheShot(t *testing.T) {
	tries := sampleSize(25, 400)
	for _, want := range winRates[:sampleSize(1, 2)] {
		var goals, misses [kick.CurlRight + 1]int
		for _, style := range []kick.Style{kick.Driven, kick.CurlLeft, kick.CurlRight} {
			verdicts := verdictsAfterThreeDrives(want.difficulty, styled(style, drive(2.9, 1.5, 0.75)), tries)
			goals[style] = verdicts[kick.Goal]
			misses[style] = tries - verdicts[kick.Goal] - verdicts[kick.Saved]
		}
		t.Logf("%s, of %d drives, curls in and curls out: goals %v, misses %v", want.difficulty, tries, goals, misses)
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
		g := openShootOut("hard", 1)
		random := dice.New(1, 0, 0)
		var taken marks
		var told [kick.ReasonCount]int
		saves := 0
		for range 20 {
			g.shoot(choose(taken, &random), 0)
			// These strategies read only the number of kicks, which here runs on from match to match.
			taken += goalMark
			if g.match.kick.Verdict == kick.Saved {
				saves++
				told[g.match.kick.Reason()]++
			}
			g.skipToNextKick()
		}
		if told[want] <= saves*2/3 {
			t.Errorf("%q explains only %d of %d saves", reasonWords[want], told[want], saves)
		}
	}
}

func TestEveryReasonHasWords(t *testing.T) {
	for reason := kick.Unexplained + 1; reason < kick.ReasonCount; reason++ {
		if reasonWords[reason] == "" {
			t.Errorf("reason %d has no words", reason)
		}
	}
}
