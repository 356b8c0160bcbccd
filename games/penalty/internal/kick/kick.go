package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// Verdict is how a kick has ended.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Goal
	Saved
	Wide
	Over
	Woodwork
)

func (v Verdict) String() string {
	return [...]string{"", "goal", "saved", "wide", "over", "woodwork"}[v]
}

// Blow is something that the ball can meet.
type Blow uint8

// The blows.
const (
	Struck Blow = iota
	Framed
	Parried
	Netted
	Bounced
	Blows // how many there are
)

// Kick is one penalty, from the wait before it to the faces after it. It is a plain value.
type Kick struct {
	Air     Air
	Shot    Shot
	Ball    Ball
	Keeper  Keeper
	Striker Pose
	Verdict Verdict
	Taken   bool // the run-up has begun
	// Time is from the moment of contact, Clock from the beginning, and Decided is the Time of the verdict.
	Time, Clock, Decided float64
	// Blows holds how hard the ball met each thing in the last step, in metres a second.
	Blows        [Blows]float64
	Held, Inside bool // by the keeper, and the goal

	dice            dice.Dice
	number          int
	touched, framed bool
	against         int // the panel of the net that the ball lies on from outside, or -1
	fallen          Pose
	rising          float64 // the Time at which the keeper began to get up from that
}

// New sets a kick up. Its number picks the celebration, and with the seed all its luck.
func New(seed int64, number int, keeper Keeper, wind mgl64.Vec3) Kick {
	k := Kick{Air: StillAir, Ball: Ball{Position: Spot, Rotation: mgl64.QuatIdent()}, Keeper: keeper, Time: -RunUp, dice: dice.New(seed, int64(number), 1), number: number, against: -1}
	k.Air.Wind = wind
	k.pose()
	return k
}

// Take starts the run-up.
func (k *Kick) Take(s Shot) {
	k.Shot = s
	k.Taken = true
	if !k.Keeper.Human {
		k.Keeper.choosePlan(&k.dice)
	}
}

// strike sends the ball on its way.
func (k *Kick) strike() {
	k.Time = 0
	k.Ball = k.Shot.strike(&k.dice)
	k.happen(Struck, k.Shot.Speed())
	k.Keeper.launch = k.Ball
	k.Keeper.Reaction *= 1 + k.Shot.disguise()
}

// Sighting returns what there is to remember of a kick that is over.
func (k *Kick) Sighting() Sighting {
	at, _ := k.Keeper.launch.Arrival(&k.Air)
	return Sighting{At: at, Spread: k.Shot.Scatter(), Curled: k.Shot.Style.Curled()}
}

// Flying reports whether the ball has been struck.
func (k *Kick) Flying() bool { return k.Time >= 0 }

func (k *Kick) happen(b Blow, speed float64) { k.Blows[b] = max(k.Blows[b], speed) }

// Step moves everything on. The gloves count only if the keeper is human.
func (k *Kick) Step(seconds float64, g Gloves) {
	flying, keeper := k.Flying(), &k.Keeper
	k.Clock = k.Clock + seconds
	k.Blows = [Blows]float64{}
	if k.Taken {
		k.Time += seconds
	}
	if k.Flying() && !flying {
		k.strike()
	}
	switch {
	case k.Verdict != Undecided || k.touched:
	case keeper.Human:
		g.Dive = g.Dive && k.Taken
		keeper.follow(g, seconds)
	case flying:
		keeper.watch(&k.Ball, &k.Air, k.Time, seconds)
	case k.Taken:
		keeper.prepare(k.Time, seconds)
	}
	keeper.move(seconds)

	was := keeper.Pose
	k.pose()
	if flying {
		k.moveBall(seconds, &was)
	}
}

// moveBall takes the ball through a step in which the keeper has moved from a pose to his present one.
func (k *Kick) moveBall(seconds float64, was *Pose) {
	before, after := was.Skeleton(), k.Keeper.Pose.Skeleton()
	k.sweep(seconds, new(before.capsules()), new(after.capsules()))
	if b := &k.Ball; k.Held {
		palms := Between(after.Arms[0][2], after.Arms[1][2], 0.5).Add(after.Chest.Rotate(mgl64.Vec3{0, 0.07, 0.06}))
		b.Position = Between(palms, b.Position, math.Exp(-30*seconds))
		b.Velocity = mgl64.Vec3{}
		b.Spin = mgl64.Vec3{}
		b.Position[1] = max(b.Position[1], BallRadius)
	}
	const clear, dead, longest = 3.5, 0.4, 4
	if b := &k.Ball; k.Held || b.Velocity[2] > 0 && b.Position[2] > clear || b.Velocity.Len() < dead || k.Time > longest {
		k.decide(Wide)
	}
}

// judge follows the ball over the line. All of it must cross.
func (k *Kick) judge(was mgl64.Vec3) {
	p := k.Ball.Position
	if (was[2] > -PostRadius) != (p[2] > -PostRadius) {
		k.Inside = p[2] <= -PostRadius && math.Abs(p[0]) < PostX && p[1] < BarY
	}
	switch {
	case p[2] >= -2*PostRadius-BallRadius:
	case k.Inside:
		k.decide(Goal)
	case p[1]-BarY > math.Abs(p[0])-PostX:
		k.decide(Over)
	default:
		k.decide(Wide)
	}
}

// decide gives the first verdict. A miss is the keeper's doing if he has touched the ball, and else the woodwork's if that has.
func (k *Kick) decide(v Verdict) {
	switch {
	case k.Verdict != Undecided:
		return
	case v != Goal && k.touched:
		v = Saved
	case v != Goal && k.framed:
		v = Woodwork
	}
	k.Verdict, k.Decided = v, k.Time
}

func (k *Kick) pose() {
	const followThrough, sinking = 0.5, 0.3 // the times before either player shows what he feels
	keeper := &k.Keeper
	if k.rising == 0 {
		keeper.Pose = keeper.ready(k.Clock, ease.Smooth(-RunUp, -0.3, k.Time))
		if keeper.Diving > 0 {
			keeper.Pose = keeper.diving(keeper.Pose)
		}
		if k.Verdict != Undecided && k.Time > k.Decided+sinking && (keeper.Diving == 0 || keeper.Diving > keeper.Dive+0.55) {
			k.fallen, k.rising = keeper.Pose, k.Time
		}
	} else {
		keeper.Pose = afterwards(&k.fallen, k.Time-k.rising, k.Verdict != Goal, k.Held)
	}
	k.Striker = striking(k.Time, k.Clock)
	switch since := k.Time - max(k.Decided+sinking/2, followThrough); {
	case k.Verdict == Undecided || since < 0:
	case k.Verdict == Goal:
		k.Striker = celebrating(&k.Striker, since, k.number)
	default:
		k.Striker = despairing(&k.Striker, since)
	}
}

// Waiting returns a kick that has been waiting to be taken for some time.
func Waiting(seconds float64) Kick {
	k := New(0, 0, Keeper{}, mgl64.Vec3{})
	k.Clock = seconds
	k.pose()
	return k
}
