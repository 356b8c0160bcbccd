package kick

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
)

const tick = 1.0 / 60

// isWithin reports whether a number is within some share of the one that is wanted.
func isWithin(got, want, share float64) bool { return math.Abs(got/want-1) <= share }

// The expected figures are those of the closed forms for a constant drag coefficient.
func TestFlightTimesAndDriftMatchTheClosedForms(t *testing.T) {
	calm := &Air{FixedDrag: 0.25}
	windy := &Air{FixedDrag: 0.25, Wind: mgl64.Vec3{8, 0, 0}}
	levelShot := func(speed float64) Ball { return Ball{Position: Spot, Velocity: mgl64.Vec3{0, 0, -speed}} }

	for speed, want := range map[float64]float64{20: 0.592, 25: 0.474, 30: 0.395} {
		if _, seconds := levelShot(speed).Arrival(calm); !isWithin(seconds, want, 0.02) {
			t.Errorf("%v m/s took %.3f s, want %v", speed, seconds, want)
		}
	}
	if blown, _ := levelShot(25).Arrival(windy); !isWithin(blown.X(), 0.28, 0.1) {
		t.Errorf("the wind moved it %.3f m", blown.X())
	}

	curled := levelShot(25)
	curled.Spin[1] = -25 / BallRadius / 3
	if math.Abs(liftCoefficient(1.0/3)-0.2) > 1e-9 {
		t.Fatal("that spin does not give a lift coefficient of 0.2")
	}
	if bent, _ := curled.Arrival(calm); !isWithin(bent.X(), 0.64, 0.1) {
		t.Errorf("spin bent it %.3f m", bent.X())
	}

	slowDrag := stillAir.dragCoefficient(5)
	fastDrag := stillAir.dragCoefficient(30)
	if slowDrag < 0.49 || fastDrag > 0.16 {
		t.Errorf("in play the drag coefficient goes from %v to %v", slowDrag, fastDrag)
	}
}

func TestTheReticleIsWhereEveryStyleArrivesInStillAir(t *testing.T) {
	random := dice.New(1, 0, 0)
	for i := range 400 {
		shot := Shot{
			Aim:   mgl64.Vec2{random.Between(-5, 5), random.Between(0.1, 3.4)},
			Power: random.Roll(),
			Style: Style(i % int(StyleCount)),
		}
		ball := shot.launchAt(shot.Aim)
		if arrival, _ := ball.Arrival(&stillAir); arrival.Sub(shot.Aim).Len() > 0.02 {
			t.Fatalf("%+v arrives at %v", shot, arrival)
		}
		straightX := ball.Velocity.X() / -ball.Velocity.Z() * SpotDistance
		bend := shot.Aim.X() - straightX
		if (shot.Style == CurlLeft && bend > -0.5) || (shot.Style == CurlRight && bend < 0.5) {
			t.Fatalf("%+v bends by %.2f", shot, bend)
		}
	}
}

// inFlight returns a kick whose ball is already on its way, in a straight line. Its keeper dives only if he is told to.
func inFlight(from, velocity mgl64.Vec3) Kick {
	k := New(1, 0, Keeper{Skill: SkillAt(1), Human: true}, mgl64.Vec3{})
	k.Taken = true
	k.Time = 0
	k.Air = Air{FixedDrag: 1e-9}
	k.Ball.Position = from
	k.Ball.Velocity = velocity
	k.posePlayers()
	return k
}

// expectAHit sends a ball at some part of the woodwork or the keeper, from so near that it must hit something.
func expectAHit(t *testing.T, random *dice.Dice, speed float64, keeperDives bool) {
	t.Helper()
	diveTarget := mgl64.Vec2{2.5, 1.2}
	k := inFlight(Spot, zAxis.Mul(-1))
	leastSpeed := 0.0
	if keeperDives {
		// A slower ball could miss him fairly, because he has moved on.
		leastSpeed = 50
		for k.Time < 0.3 {
			k.Step(tick, KeeperInput{Target: diveTarget, Dive: true})
		}
	}
	skeleton := k.Keeper.Pose.Skeleton()
	body := skeleton.capsules()
	solids := slices.Concat(woodwork[:], body[:])
	solid := solids[random.Pick(len(solids))]
	target := solid.pointAt(random.Roll()).Add(random.Direction().Mul(solid.radius / 2))
	target[1] = max(target.Y(), BallRadius)

	k.Ball.Position = target.Add(zAxis.Mul(0.6 + speed*tick*random.Roll()*0.4))
	k.Ball.Velocity = zAxis.Mul(-max(speed, leastSpeed))
	for range 12 {
		k.Step(tick, KeeperInput{Target: diveTarget})
	}
	if !k.touchedWoodwork && !k.touchedKeeper {
		t.Fatalf("at %.0f m/s it passed through %+v", speed, solid)
	}
}

func expectTheNetToHold(t *testing.T, random *dice.Dice, speed float64) {
	t.Helper()
	const mostBulge = 0.8
	from := mgl64.Vec3{random.Between(1.5, 3.3), random.Between(0.3, 2.1), 0.3}
	direction := mgl64.Vec3{random.Between(0, 0.2), random.Between(0, 0.2), -1}
	k := inFlight(from, direction.Mul(speed))
	for range 60 {
		k.Step(tick, KeeperInput{})
		x, y, z := k.Ball.Position.Elem()
		escaped := z < -NetDepth-mostBulge || x > PostX+mostBulge || y > BarY+mostBulge
		if k.Verdict == Goal && z < -0.5 && escaped {
			t.Fatalf("at %.0f m/s it got to %v", speed, k.Ball.Position)
		}
	}
}

func TestNoShotPassesThroughTheWoodworkTheKeeperOrTheNetAtAnySpeed(t *testing.T) {
	random := dice.New(1, 0, 0)
	for i := range 900 {
		speed := 10 * math.Pow(200, random.Roll())
		expectAHit(t, &random, speed, i%2 == 1)
		expectTheNetToHold(t, &random, speed)
	}
}

func TestEachVerdict(t *testing.T) {
	for _, c := range []struct {
		x, y        float64
		want        Verdict
		offWoodwork bool
	}{
		{x: 3, y: 1, want: Goal},
		{x: 0, y: 1.1, want: Saved},
		{x: 4.2, y: 1, want: Wide},
		{x: 2, y: 2.9, want: Over},
		{x: PostX, y: 1, want: Woodwork, offWoodwork: true},
		{x: 2, y: BarY + 0.1, want: Woodwork, offWoodwork: true},
		{x: PostX - 0.15, y: 1, want: Goal, offWoodwork: true},
	} {
		k := inFlight(mgl64.Vec3{c.x, c.y, 4}, zAxis.Mul(-25))
		for k.Verdict == Undecided {
			k.Step(tick, KeeperInput{})
		}
		if k.Verdict != c.want || k.touchedWoodwork != c.offWoodwork {
			t.Errorf("%+v: %v, and touching the woodwork is %v", c, k.Verdict, k.touchedWoodwork)
		}
	}
}

func TestABallThatStopsMostOfTheWayOverTheLineIsNoGoal(t *testing.T) {
	k := inFlight(mgl64.Vec3{2, BallRadius, -0.2}, mgl64.Vec3{})
	k.InsideGoal = true
	k.Step(tick, KeeperInput{})
	if k.Verdict == Goal {
		t.Error("a goal was given")
	}
}
