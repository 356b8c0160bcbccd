package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// runningPose returns a player in mid stride over a point of the ground, some distance into a run.
func runningPose(ground mgl64.Vec3, yaw, distance float64) Pose {
	const strideMetres = 2.3
	phase := 2 * math.Pi * distance / strideMetres
	p := Pose{
		Hips:  ground.Add(mgl64.Vec3{0, 0.86 + 0.04*math.Cos(2*phase), 0}),
		Yaw:   yaw,
		Lean:  0.2,
		Twist: 0.2 * math.Sin(phase),
		Nod:   -0.25,
	}
	swing, lift := math.Sincos(phase)
	for i, side := range sideSigns {
		p.placeFoot(i, 0.11, -0.78+0.3*max(side*lift, 0), 0.42*side*swing-0.08)
		p.placeHand(i, 0.3, 0.2-0.08*side*swing, 0.1-0.25*side*swing)
	}
	return p
}

// celebration is how a scorer's run ends.
type celebration int

const (
	leapAndPunch celebration = iota
	kneeSlide
	aeroplane
	celebrationCount
)

// celebratingPose has a scorer wheel away to the corner on the camera's left, and then finish with a celebration.
func celebratingPose(from *Pose, seconds float64, kind celebration) Pose {
	const yaw, runSpeed, runSeconds, stoppingSeconds = -0.9, 3.6, 1.1, 0.45
	sinceRun := max(seconds-runSeconds, 0)
	distance := runSpeed * (min(seconds, runSeconds) + stoppingSeconds*(1-math.Exp(-sinceRun/stoppingSeconds)))
	ground := mgl64.Vec3{from.Hips.X() + distance*math.Sin(yaw), 0, from.Hips.Z() + distance*math.Cos(yaw)}

	running := runningPose(ground, yaw, distance)
	if kind == aeroplane {
		running.Roll = 0.2 * math.Sin(3*seconds)
		running.placeHands(0.85, 0.52, -0.05)
	}
	finish := kind.finishingPose(ground, yaw, sinceRun)
	p := running.Blend(&finish, ease.Smooth(0, 0.25, sinceRun))
	return from.Blend(&p, ease.Smooth(0, 0.35, seconds))
}

func (kind celebration) finishingPose(ground mgl64.Vec3, yaw, seconds float64) Pose {
	p := Pose{Hips: ground, Yaw: yaw}
	switch kind {
	case leapAndPunch:
		leap := math.Abs(math.Sin(4.4 * seconds))
		p.Hips[1] = 0.76 + 0.72*leap
		p.Lean = 0.25 - 0.4*leap
		p.Nod = -0.3 * leap
		p.placeFoot(right, 0.16, -0.82+0.25*leap, -0.25*leap)
		p.placeFoot(left, 0.16, -0.82+0.35*leap, 0.1*leap)
		p.placeHand(right, 0.3, 0.5+0.6*leap, 0.15)
		p.placeHand(left, 0.42, 0.25, 0.15)
	case kneeSlide:
		p.Hips[1] = 0.47
		p.Lean = -0.32
		p.Nod = -0.2
		p.plantFeet(0.2, 0.38)
		p.placeHands(0.55, 0.85+0.06*math.Sin(13*seconds), 0.1)
	case aeroplane:
		p.Hips[1] = 0.88
		p.Lean = -0.16
		p.Nod = -0.35
		p.plantFeet(0.28, 0)
		p.placeHands(0.62, 0.95+0.05*math.Sin(9*seconds), 0.05)
	}
	return p
}

// despairingPose has a striker clutch his head, and sink to his knees.
func despairingPose(from *Pose, seconds float64) Pose {
	sunk := ease.Smooth(1.2, 1.8, seconds)
	p := Pose{
		Hips:  mgl64.Vec3{from.Hips.X(), ease.Mix(standingHipHeight-0.02, 0.5, sunk), from.Hips.Z()},
		Yaw:   from.Yaw,
		Lean:  ease.Mix(-0.18, 0.4, sunk),
		Twist: 0.14 * math.Sin(3.2*seconds),
		Nod:   ease.Mix(-0.4, 0.45, sunk),
	}
	p.plantFeet(0.16, 0.38*sunk)
	p.placeHands(0.17, 0.8, ease.Mix(-0.06, 0.2, sunk))
	return from.Blend(&p, ease.Smooth(0, 0.45, seconds))
}

// StandingPose returns a player at ease on a point of the ground, with his hands on his hips.
func StandingPose(ground mgl64.Vec3, yaw, clock float64) Pose {
	breath := math.Sin(2.1 * clock)
	p := Pose{
		Hips:  ground.Add(mgl64.Vec3{0, standingHipHeight - 0.012 - 0.006*breath, 0}),
		Yaw:   yaw,
		Lean:  0.02 * breath,
		Twist: 0.12 * math.Sin(0.7*clock),
	}
	p.placeHands(handOnHip.Elem())
	p.plantFeet(0.22, 0)
	return p
}

// LiftingPose returns a player who lifts a cup over his head again and again.
func LiftingPose(ground mgl64.Vec3, clock float64) Pose {
	lift := math.Abs(math.Sin(2.2 * clock))
	p := StandingPose(ground, 0, clock)
	p.Hips[1] = 0.82 + 0.09*lift
	p.Lean = 0.1 - 0.2*lift
	p.Nod = -0.2 * lift
	p.placeHands(0.11, 0.82+0.2*lift, 0.3-0.14*lift)
	return p
}
