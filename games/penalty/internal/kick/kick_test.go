package kick

import (
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
)

const tick = 1.0 / 60

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// The expected figures are those of the closed forms for a constant drag coefficient.
func TestFlightTimesAndDriftMatchTheClosedForms(t *testing.T) {
	level := func(speed float64) Ball { return Ball{Position: Spot, Velocity: mgl64.Vec3{0, 0, -speed}} }
	for speed, want := range map[float64]float64{20: 0.592, 25: 0.474, 30: 0.395} {
		if _, got := level(speed).Arrival(&Air{Drag: 0.25}); math.Abs(got/want-1) > 0.02 {
			t.Errorf("%v m/s took %.3f s, want %v", speed, got, want)
		}
	}
	if blown, _ := level(25).Arrival(&Air{Drag: 0.25, Wind: mgl64.Vec3{8, 0, 0}}); math.Abs(blown[0]/0.28-1) > 0.1 {
		t.Errorf("the wind moved it %.3f m", blown[0])
	}
	curled := level(25)
	curled.Spin[1] = -25 / BallRadius / 3
	if math.Abs(lift(1.0/3)-0.2) > 1e-9 {
		t.Fatal("that spin does not give a lift coefficient of 0.2")
	}
	if bent, _ := curled.Arrival(&Air{Drag: 0.25}); math.Abs(bent[0]/0.64-1) > 0.1 {
		t.Errorf("spin bent it %.3f m", bent[0])
	}
	if slow, fast := StillAir.drag(5), StillAir.drag(30); slow < 0.49 || fast > 0.16 {
		t.Errorf("in play the drag coefficient goes from %v to %v", slow, fast)
	}
}

func TestTheReticleIsWhereEveryStyleArrivesInStillAir(t *testing.T) {
	d := dice.New(1, 0, 0)
	for i := range 400 {
		s := Shot{mgl64.Vec2{d.Between(-5, 5), d.Between(0.1, 3.4)}, d.Roll(), Style(i % int(Styles))}
		b := s.toward(s.Aim)
		bend := s.Aim[0] - b.Velocity[0]/-b.Velocity[2]*SpotDistance
		if at, _ := b.Arrival(&StillAir); at.Sub(s.Aim).Len() > 0.02 || s.Style == CurlLeft && bend > -0.5 || s.Style == CurlRight && bend < 0.5 {
			t.Fatalf("%+v arrives at %v, and bends %.2f", s, at, bend)
		}
	}
}

// loose returns a kick whose ball is already on its way, and whose keeper never dives.
func loose(from, velocity mgl64.Vec3) Kick {
	k := New(1, 0, Keeper{Skill: SkillAt(1), Human: true}, mgl64.Vec3{})
	k.Taken = true
	k.Time = 0
	k.Air = Air{Drag: 1e-9}
	k.Ball.Position = from
	k.Ball.Velocity = velocity
	k.pose()
	return k
}

func TestNoShotPassesThroughTheWoodworkTheKeeperOrTheNetAtAnySpeed(t *testing.T) {
	d := dice.New(1, 0, 0)
	for i := range 900 {
		speed, k := 10*math.Pow(200, d.Roll()), loose(Spot, zAxis)
		if i%2 == 1 { // he is in the air, and moving
			for k.Ball.Velocity = (mgl64.Vec3{0, 0, -1}); k.Time < 0.3; {
				k.Step(tick, Gloves{mgl64.Vec2{2.5, 1.2}, true})
			}
		}
		solids := append(woodwork[:], new(new(k.Keeper.Pose.Skeleton()).capsules())[:]...)
		c := solids[d.Pick(len(solids))]
		target := Between(c.from, c.to, d.Roll()).Add(d.Direction().Mul(c.radius / 2))
		target[1] = max(target[1], BallRadius)
		k.Ball.Position = target.Add(zAxis.Mul(0.6 + speed*tick*d.Roll()*0.4))
		k.Ball.Velocity = zAxis.Mul(-max(speed, 50*float64(i%2)))
		for range 12 {
			k.Step(tick, Gloves{Target: mgl64.Vec2{2.5, 1.2}})
		}
		if !k.framed && !k.touched {
			t.Fatalf("at %.0f m/s it passed through %+v", speed, c)
		}

		k = loose(mgl64.Vec3{d.Between(1.5, 3.3), d.Between(0.3, 2.1), 0.3}, mgl64.Vec3{d.Between(0, 0.2), d.Between(0, 0.2), -1}.Mul(speed))
		for range 60 {
			k.Step(tick, Gloves{})
			if k.Verdict == Goal && k.Ball.Position[2] < -0.5 && (k.Ball.Position[2] < -NetDepth-0.8 || k.Ball.Position[0] > PostX+0.8 || k.Ball.Position[1] > BarY+0.8) {
				t.Fatalf("at %.0f m/s it got to %v", speed, k.Ball.Position)
			}
		}
	}
}

func TestEachVerdict(t *testing.T) {
	for _, c := range []struct {
		x, y float64
		want Verdict
	}{{3, 1, Goal}, {0, 1.1, Saved}, {4.2, 1, Wide}, {2, 2.9, Over}, {PostX, 1, Woodwork}, {2, BarY + 0.1, Woodwork}, {PostX - 0.15, 1, Goal}} {
		k := loose(mgl64.Vec3{c.x, c.y, 4}, zAxis.Mul(-25))
		for k.Verdict == Undecided {
			k.Step(tick, Gloves{})
		}
		if k.Verdict != c.want || c.x == PostX-0.15 && !k.framed {
			t.Errorf("%+v: %v", c, k.Verdict)
		}
	}
	// A ball that stops with most of it over the line is no goal.
	k := loose(mgl64.Vec3{2, BallRadius, -0.2}, mgl64.Vec3{})
	k.Inside = true
	k.Step(tick, Gloves{})
	if k.Verdict == Goal {
		t.Error("a goal was given")
	}
}

// take plays a kick from the moment before contact to its verdict.
func take(number int, level float64, s Shot) *Kick {
	k := New(7, number, Keeper{Skill: SkillAt(level)}, mgl64.Vec3{})
	k.Take(s)
	for k.Time = -tick; k.Verdict == Undecided; {
		k.Step(tick, Gloves{})
	}
	return &k
}

func TestABotWithHumanScatterScoresAsPeopleDo(t *testing.T) {
	kicks := 1500
	if soak {
		kicks = 10_000
	}
	var rates [3]float64
	for level := range rates {
		d, verdicts := dice.New(1, 0, 0), [Woodwork + 1]int{}
		for i := range kicks {
			// The keeper sharpens through a match, so each level is taken at every stage of one.
			verdicts[take(i, float64(level)+Sharpening(i%5), Choose(&d, 0.5)).Verdict]++
		}
		rates[level] = float64(verdicts[Goal]) / float64(kicks)
		t.Logf("level %d: %v", level, verdicts)
	}
	if rates[1] < 0.68 || rates[1] > 0.8 || rates[0] < rates[1]+0.03 || rates[2] > rates[1]-0.03 {
		t.Errorf("it scores %v", rates)
	}
}

func TestTheKeeperSometimesStandsHisGround(t *testing.T) {
	const kicks = 200
	stood := 0
	for i := range kicks {
		k := take(i, 1, Shot{Aim: mgl64.Vec2{0, 1.15}, Power: 0.7})
		if k.Reason() == StoodGround && math.Abs(k.Keeper.Pose.Hips[0]) < 1 {
			stood++
		}
	}
	if stood < kicks/10 || stood > kicks*3/10 {
		t.Errorf("he stood and saved %d of %d shots at his chest", stood, kicks)
	}
}

func TestTheKeeperGathersSoftShots(t *testing.T) {
	const kicks = 100
	d := dice.New(1, 0, 0)
	for _, level := range []float64{1, 2} {
		var verdicts [Woodwork + 1]int
		held := 0
		for i := range kicks {
			k := take(i, level, Shot{Aim: mgl64.Vec2{d.Between(-3, 3), d.Between(0.2, 1.9)}, Power: d.Between(0, 0.1)})
			verdicts[k.Verdict]++
			if k.Held {
				held++
			}
		}
		if verdicts[Goal] > kicks/20 || held < kicks*8/10 {
			t.Errorf("at level %v he held %d of %d taps, with verdicts of %v", level, held, kicks, verdicts)
		}
	}
}

func TestTheKeeperKnowsNothingUntilHeHasReacted(t *testing.T) {
	for i := range 40 {
		left := New(1, i, Keeper{Skill: SkillAt(2)}, mgl64.Vec3{})
		right := New(1, i, Keeper{Skill: SkillAt(2)}, mgl64.Vec3{})
		left.Take(Shot{mgl64.Vec2{-2, 0.5}, 0.5, Driven})
		right.Take(Shot{mgl64.Vec2{2, 1.5}, 0.5, Driven})
		for left.Verdict == Undecided && left.Keeper.Pose == right.Keeper.Pose {
			left.Step(tick, Gloves{})
			right.Step(tick, Gloves{})
		}
		if left.Time < left.Keeper.Reaction || left.Verdict != Undecided {
			t.Fatalf("kick %d: he first told them apart after %.2f s", i, left.Time)
		}
	}
}

func TestBonesKeepTheirLengthAndNobodyJumpsBetweenTicks(t *testing.T) {
	d := dice.New(2, 0, 0)
	for i := range 60 {
		k := New(1, i, Keeper{Skill: SkillAt(1)}, mgl64.Vec3{})
		for k.Take(Choose(&d, 0)); k.Time < 4; {
			before := [2]Pose{k.Keeper.Pose, k.Striker}
			k.Step(tick, Gloves{})
			for who, p := range [2]Pose{k.Keeper.Pose, k.Striker} {
				s := p.Skeleton()
				if leg := s.Legs[0][1].Sub(s.Legs[0][0]).Len(); !(math.Abs(leg-thigh) < 0.12) || p.Hips.Sub(before[who].Hips).Len() > 0.2 {
					t.Fatalf("kick %d at %.2f s: player %d has a thigh of %v, and went from %v to %v", i, k.Time, who, leg, before[who].Hips, p.Hips)
				}
			}
		}
	}
}
