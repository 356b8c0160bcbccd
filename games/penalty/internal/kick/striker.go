package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// RunUp is the time from the striker's first step to his kick.
const RunUp = 0.9

// key is three numbers at a time from the kick.
type key struct{ time, x, y, z float64 }

// track is a smooth curve through keys. It rests on a key that is repeated.
type track []key

func (ks track) at(t float64) mgl64.Vec3 {
	value := func(i int) mgl64.Vec3 { return mgl64.Vec3{ks[i].x, ks[i].y, ks[i].z} }
	slope := func(i int) mgl64.Vec3 {
		if i == 0 || i == len(ks)-1 || value(i) == value(i-1) || value(i) == value(i+1) {
			return mgl64.Vec3{}
		}
		return value(i + 1).Sub(value(i - 1)).Mul(1 / (ks[i+1].time - ks[i-1].time))
	}
	i := 0
	for i < len(ks)-2 && t > ks[i+1].time {
		i++
	}
	span := ks[i+1].time - ks[i].time
	return mgl64.CubicBezierCurve3D(ease.Clamp((t-ks[i].time)/span), value(i), value(i).Add(slope(i).Mul(span/3)), value(i+1).Sub(slope(i+1).Mul(span/3)), value(i+1))
}

// The kick. Places are from the penalty mark.
var (
	hipsTrack = track{{-0.9, -1.62, 0.91, 0.9}, {-0.68, -1.46, 0.87, 0.84}, {-0.42, -1, 0.88, 0.64}, {-0.26, -0.64, 0.93, 0.45}, {-0.1, -0.34, 0.82, 0.24}, {0, -0.24, 0.82, 0.1}, {0.2, -0.15, 0.98, -0.22}, {0.45, -0.1, 0.86, -0.55}, {0.8, -0.1, 0.91, -0.68}}
	leftTrack = track{
		{-0.9, -1.78, ankle, 0.8}, {-0.78, -1.58, 0.18, 0.72}, {-0.64, -1.33, ankle, 0.64}, {-0.44, -1.33, ankle, 0.64}, {-0.3, -0.86, 0.34, 0.4}, {-0.12, -0.32, ankle, 0.03}, {0.08, -0.32, ankle, 0.03},
		{0.3, -0.28, 0.26, -0.15}, {0.62, -0.26, ankle, -0.7}, {0.8, -0.26, ankle, -0.7},
	}
	rightTrack = track{
		{-0.9, -1.5, ankle, 1.04}, {-0.7, -1.5, ankle, 1.04}, {-0.55, -1.18, 0.28, 0.88}, {-0.41, -0.8, ankle, 0.68}, {-0.28, -0.8, ankle, 0.68}, {-0.1, -0.42, 0.62, 0.78}, {-0.04, -0.13, 0.26, 0.55},
		{0, -0.02, 0.14, 0.2}, {0.06, 0, 0.3, -0.42}, {0.18, -0.1, 0.8, -0.92}, {0.42, 0.02, ankle, -0.66}, {0.8, 0.02, ankle, -0.66},
	}
	// Yaw, lean and twist.
	turnsTrack = track{{-0.9, 2.7, 0.04, 0}, {-0.6, 2.25, 0.28, -0.2}, {-0.38, 2.3, 0.22, 0.25}, {-0.12, 2.6, -0.1, -0.4}, {0, 2.95, 0.1, 0}, {0.18, 3.3, 0.42, 0.5}, {0.5, 3.2, 0.18, 0.1}, {0.8, math.Pi, 0.06, 0}}
	// Out, up and forwards.
	handTracks = [2]track{
		{{-0.9, 0.33, -0.05, 0.05}, {-0.64, 0.28, 0.22, 0.3}, {-0.41, 0.34, 0.1, -0.22}, {-0.12, 0.42, 0.12, 0.16}, {0.18, 0.5, 0.15, -0.32}, {0.8, 0.35, -0.02, 0.08}},
		{{-0.9, 0.33, -0.05, 0.05}, {-0.64, 0.33, 0.08, -0.2}, {-0.41, 0.3, 0.28, 0.32}, {-0.1, 0.8, 0.62, 0}, {0.18, 0.1, 0.32, 0.42}, {0.8, 0.35, -0.02, 0.08}},
	}
)

// striking returns the striker at a time from his kick. Before his run-up he breathes, with his hands on his hips.
func striking(t, clock float64) Pose {
	mark := mgl64.Vec3{0, 0, SpotDistance}
	turns := turnsTrack.at(t)
	waiting := ease.Smooth(0.2-RunUp, -RunUp, t)
	breath := math.Sin(2.1*clock) * waiting
	p := Pose{Hips: mark.Add(hipsTrack.at(t)), Yaw: turns[0], Lean: turns[1] + 0.02*breath, Twist: turns[2], Feet: [2]mgl64.Vec3{mark.Add(rightTrack.at(t)), mark.Add(leftTrack.at(t))}}
	p.Hips[1] = p.Hips[1] - 0.006*(1+breath)
	p.Roll = 0.26*ease.Smooth(-0.35, -0.05, t)*ease.Smooth(0.45, 0.05, t) + 0.025*math.Sin(0.8*clock)*waiting
	p.Nod = 0.35*ease.Smooth(-0.6, -0.2, t)*ease.Smooth(0.2, 0, t) - 0.6*p.Lean + 0.3*ease.Smooth(0.3, 0.8, math.Sin(0.7*clock))*waiting
	for i, tr := range handTracks {
		at := Between(tr.at(t), mgl64.Vec3{0.25, 0.1, 0.03}, waiting)
		p.hand(i, at[0], at[1], at[2])
	}
	return p
}

// running returns a player in mid stride, some distance into a run.
func running(at mgl64.Vec3, yaw, distance float64) Pose {
	const stride = 2.3
	phase := 2 * math.Pi * distance / stride
	p := Pose{Hips: at.Add(mgl64.Vec3{0, 0.86 + 0.04*math.Cos(2*phase), 0}), Yaw: yaw, Lean: 0.2, Twist: 0.2 * math.Sin(phase), Nod: -0.25}
	for i, side := range sides {
		sin, cos := math.Sincos(phase)
		p.foot(i, 0.11, -0.78+0.3*max(side*cos, 0), 0.42*side*sin-0.08)
		p.hand(i, 0.3, 0.2-0.08*side*sin, 0.1-0.25*side*sin)
	}
	return p
}

// celebrating wheels away and then, by turns, leaps, slides on his knees or flies.
func celebrating(from *Pose, since float64, turn int) Pose {
	const yaw, speed, runs = -0.9, 3.6, 1.1 // he runs for the corner on the camera's left
	after := max(since-runs, 0)
	distance := speed * (min(since, runs) + 0.45*(1-math.Exp(-after/0.45)))
	at := mgl64.Vec3{from.Hips[0] + distance*math.Sin(yaw), 0, from.Hips[2] + distance*math.Cos(yaw)}
	p := running(at, yaw, distance)
	last := Pose{Hips: at, Yaw: yaw}
	switch turn % 3 {
	case 0:
		leap := math.Abs(math.Sin(4.4 * after))
		last.Hips[1] = 0.76 + 0.72*leap
		last.Lean = 0.25 - 0.4*leap
		last.Nod = -0.3 * leap
		last.foot(0, 0.16, -0.82+0.25*leap, -0.25*leap)
		last.foot(1, 0.16, -0.82+0.35*leap, 0.1*leap)
		last.hand(0, 0.3, 0.5+0.6*leap, 0.15)
		last.hand(1, 0.42, 0.25, 0.15)
	case 1:
		last.Hips[1] = 0.47
		last.Lean = -0.32
		last.Nod = -0.2
		last.plant(0.2, 0.38)
		last.hands(0.55, 0.85+0.06*math.Sin(13*after), 0.1)
	default:
		p.Roll = 0.2 * math.Sin(3*since)
		p.hands(0.85, 0.52, -0.05)
		last.Hips[1] = 0.88
		last.Lean = -0.16
		last.Nod = -0.35
		last.plant(0.28, 0)
		last.hands(0.62, 0.95+0.05*math.Sin(9*after), 0.05)
	}
	p = p.Blend(&last, ease.Smooth(0, 0.25, after))
	return from.Blend(&p, ease.Smooth(0, 0.35, since))
}

// despairing clutches his head, and sinks to his knees.
func despairing(from *Pose, since float64) Pose {
	sunk := ease.Smooth(1.2, 1.8, since)
	p := Pose{Hips: from.Hips, Yaw: from.Yaw, Lean: ease.Mix(-0.18, 0.4, sunk), Nod: ease.Mix(-0.4, 0.45, sunk), Twist: 0.14 * math.Sin(3.2*since)}
	p.Hips[1] = ease.Mix(standing-0.02, 0.5, sunk)
	p.plant(0.16, 0.38*sunk)
	p.hands(0.17, 0.8, ease.Mix(-0.06, 0.2, sunk))
	return from.Blend(&p, ease.Smooth(0, 0.45, since))
}

// Parading returns a player who stands at ease, or who lifts a cup over his head again and again.
func Parading(at mgl64.Vec3, yaw, clock float64, lifting bool) Pose {
	breath := math.Sin(2.1 * clock)
	lift := math.Abs(math.Sin(2.2 * clock))
	p := Pose{Hips: at.Add(mgl64.Vec3{0, standing - 0.012 - 0.006*breath, 0}), Yaw: yaw, Lean: 0.02 * breath, Twist: 0.12 * math.Sin(0.7*clock)}
	p.hands(0.25, 0.1, 0.03)
	if lifting {
		p.Hips[1] = 0.82 + 0.09*lift
		p.Lean = 0.1 - 0.2*lift
		p.Nod = -0.2 * lift
		p.hands(0.11, 0.82+0.2*lift, 0.3-0.14*lift)
	}
	p.plant(0.22, 0)
	return p
}
