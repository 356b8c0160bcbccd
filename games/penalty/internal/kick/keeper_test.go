package kick

import (
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
)

const easy, medium, hard = 0, 1, 2

// playKick plays from the moment before the strike to the verdict.
func playKick(number int, level float64, shot Shot) *Kick {
	k := New(7, number, Keeper{Skill: SkillAt(level)}, mgl64.Vec3{})
	k.Take(shot)
	k.Time = -tick
	for k.Verdict == Undecided {
		k.Step(tick, KeeperInput{})
	}
	return &k
}

func TestABotWithHumanScatterScoresAsPeopleDo(t *testing.T) {
	kicks := 1500
	if os.Getenv("VOXELCADE_SOAK") != "" {
		kicks = 10_000
	}
	var rates [hard + 1]float64
	for level := range rates {
		random := dice.New(1, 0, 0)
		var verdicts [VerdictCount]int
		for i := range kicks {
			// The keeper gets better through a match, so each level is taken at every stage of one.
			k := playKick(i, float64(level)+LevelsGained(i%5), RandomShot(&random, 0.5))
			verdicts[k.Verdict]++
		}
		rates[level] = float64(verdicts[Goal]) / float64(kicks)
		t.Logf("level %d: %v", level, verdicts)
	}
	if rates[medium] < 0.68 || rates[medium] > 0.8 {
		t.Errorf("on medium it scores %v", rates[medium])
	}
	if rates[easy] < rates[medium]+0.03 || rates[hard] > rates[medium]-0.03 {
		t.Errorf("the levels are too alike: it scores %v", rates)
	}
}

func TestTheKeeperSometimesStandsHisGround(t *testing.T) {
	const kicks = 200
	stood := 0
	for i := range kicks {
		k := playKick(i, medium, Shot{Aim: mgl64.Vec2{0, 1.15}, Power: 0.7})
		if k.Reason() == StoodGround && math.Abs(k.Keeper.Pose.Hips.X()) < 1 {
			stood++
		}
	}
	if stood < kicks/10 || stood > kicks*3/10 {
		t.Errorf("he stood and saved %d of %d shots at his chest", stood, kicks)
	}
}

func TestTheKeeperGathersSoftShots(t *testing.T) {
	const kicks = 100
	random := dice.New(1, 0, 0)
	for _, level := range []float64{medium, hard} {
		var verdicts [VerdictCount]int
		caught := 0
		for i := range kicks {
			aim := mgl64.Vec2{random.Between(-3, 3), random.Between(0.2, 1.9)}
			k := playKick(i, level, Shot{Aim: aim, Power: random.Between(0, 0.1)})
			verdicts[k.Verdict]++
			if k.caught {
				caught++
			}
		}
		if verdicts[Goal] > kicks/20 || caught < kicks*8/10 {
			t.Errorf("at level %v he caught %d of %d taps, with verdicts of %v", level, caught, kicks, verdicts)
		}
	}
}

func TestTheKeeperKnowsNothingUntilHeHasReacted(t *testing.T) {
	for i := range 40 {
		toLeft := New(1, i, Keeper{Skill: SkillAt(hard)}, mgl64.Vec3{})
		toRight := toLeft
		toLeft.Take(Shot{Aim: mgl64.Vec2{-2, 0.5}, Power: 0.5})
		toRight.Take(Shot{Aim: mgl64.Vec2{2, 1.5}, Power: 0.5})
		for toLeft.Verdict == Undecided && toLeft.Keeper.Pose == toRight.Keeper.Pose {
			toLeft.Step(tick, KeeperInput{})
			toRight.Step(tick, KeeperInput{})
		}
		if toLeft.Time < toLeft.Keeper.ReactionSeconds || toLeft.Verdict != Undecided {
			t.Fatalf("kick %d: he first told them apart after %.2f s", i, toLeft.Time)
		}
	}
}

func TestBonesKeepTheirLengthAndNobodyJumpsBetweenTicks(t *testing.T) {
	random := dice.New(2, 0, 0)
	for i := range 60 {
		k := New(1, i, Keeper{Skill: SkillAt(medium)}, mgl64.Vec3{})
		k.Take(RandomShot(&random, 0))
		for k.Time < 4 {
			before := [2]Pose{k.Keeper.Pose, k.Striker}
			k.Step(tick, KeeperInput{})
			for player, pose := range [2]Pose{k.Keeper.Pose, k.Striker} {
				rightLeg := pose.Skeleton().Legs[right]
				thigh := rightLeg.Joint.Sub(rightLeg.Root).Len()
				if math.IsNaN(thigh) || math.Abs(thigh-thighLength) >= 0.12 {
					t.Fatalf("kick %d at %.2f s: player %d has a thigh of %v", i, k.Time, player, thigh)
				}
				if from := before[player].Hips; pose.Hips.Sub(from).Len() > 0.2 {
					t.Fatalf("kick %d at %.2f s: player %d went from %v to %v", i, k.Time, player, from, pose.Hips)
				}
			}
		}
	}
}
