package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// RunUpSeconds is the time from the striker's first step to his strike.
const RunUpSeconds = 0.9

// keyframes is a smooth curve. Each key is a time from the strike, and then three values. It rests on a key that is repeated.
type keyframes [][4]float64

func (keys keyframes) time(i int) float64     { return keys[i][0] }
func (keys keyframes) value(i int) mgl64.Vec3 { return mgl64.Vec3(keys[i][1:]) }

func (keys keyframes) slope(i int) mgl64.Vec3 {
	if i == 0 || i == len(keys)-1 {
		return mgl64.Vec3{}
	}
	before, after := keys.value(i-1), keys.value(i+1)
	if keys.value(i) == before || keys.value(i) == after {
		return mgl64.Vec3{}
	}
	return after.Sub(before).Mul(1 / (keys.time(i+1) - keys.time(i-1)))
}

func (keys keyframes) at(time float64) mgl64.Vec3 {
	i := 0
	for i < len(keys)-2 && time > keys.time(i+1) {
		i++
	}
	span := keys.time(i+1) - keys.time(i)
	from, to := keys.value(i), keys.value(i+1)
	leaving := from.Add(keys.slope(i).Mul(span / 3))
	arriving := to.Sub(keys.slope(i + 1).Mul(span / 3))
	return mgl64.CubicBezierCurve3D(ease.Clamp((time-keys.time(i))/span), from, leaving, arriving, to)
}

// hipKeys and footKeys hold places from the penalty mark.
var hipKeys = keyframes{
	{-0.9, -1.62, 0.91, 0.9},
	{-0.68, -1.46, 0.87, 0.84},
	{-0.42, -1, 0.88, 0.64},
	{-0.26, -0.64, 0.93, 0.45},
	{-0.1, -0.34, 0.82, 0.24},
	{0, -0.24, 0.82, 0.1},
	{0.2, -0.15, 0.98, -0.22},
	{0.45, -0.1, 0.86, -0.55},
	{0.8, -0.1, 0.91, -0.68},
}

var footKeys = [2]keyframes{
	right: {
		{-0.9, -1.5, ankleHeight, 1.04},
		{-0.7, -1.5, ankleHeight, 1.04},
		{-0.55, -1.18, 0.28, 0.88},
		{-0.41, -0.8, ankleHeight, 0.68},
		{-0.28, -0.8, ankleHeight, 0.68},
		{-0.1, -0.42, 0.62, 0.78},
		{-0.04, -0.13, 0.26, 0.55},
		{0, -0.02, 0.14, 0.2},
		{0.06, 0, 0.3, -0.42},
		{0.18, -0.1, 0.8, -0.92},
		{0.42, 0.02, ankleHeight, -0.66},
		{0.8, 0.02, ankleHeight, -0.66},
	},
	left: {
		{-0.9, -1.78, ankleHeight, 0.8},
		{-0.78, -1.58, 0.18, 0.72},
		{-0.64, -1.33, ankleHeight, 0.64},
		{-0.44, -1.33, ankleHeight, 0.64},
		{-0.3, -0.86, 0.34, 0.4},
		{-0.12, -0.32, ankleHeight, 0.03},
		{0.08, -0.32, ankleHeight, 0.03},
		{0.3, -0.28, 0.26, -0.15},
		{0.62, -0.26, ankleHeight, -0.7},
		{0.8, -0.26, ankleHeight, -0.7},
	},
}

// turnKeys holds yaw, lean and twist.
var turnKeys = keyframes{
	{-0.9, 2.7, 0.04, 0},
	{-0.6, 2.25, 0.28, -0.2},
	{-0.38, 2.3, 0.22, 0.25},
	{-0.12, 2.6, -0.1, -0.4},
	{0, 2.95, 0.1, 0},
	{0.18, 3.3, 0.42, 0.5},
	{0.5, 3.2, 0.18, 0.1},
	{0.8, math.Pi, 0.06, 0},
}

// handKeys holds places from the hips: out, up and ahead.
var handKeys = [2]keyframes{
	right: {
		{-0.9, 0.33, -0.05, 0.05},
		{-0.64, 0.28, 0.22, 0.3},
		{-0.41, 0.34, 0.1, -0.22},
		{-0.12, 0.42, 0.12, 0.16},
		{0.18, 0.5, 0.15, -0.32},
		{0.8, 0.35, -0.02, 0.08},
	},
	left: {
		{-0.9, 0.33, -0.05, 0.05},
		{-0.64, 0.33, 0.08, -0.2},
		{-0.41, 0.3, 0.28, 0.32},
		{-0.1, 0.8, 0.62, 0},
		{0.18, 0.1, 0.32, 0.42},
		{0.8, 0.35, -0.02, 0.08},
	},
}

// handOnHip is out, up and ahead.
var handOnHip = mgl64.Vec3{0.25, 0.1, 0.03}

// strikingPose returns the striker at a time from his strike. Before his run-up he breathes, with his hands on his hips.
func strikingPose(time, clock float64) Pose {
	mark := mgl64.Vec3{0, 0, SpotDistance}
	waiting := ease.Smooth(0.2-RunUpSeconds, -RunUpSeconds, time)
	breath := math.Sin(2.1*clock) * waiting
	yaw, lean, twist := turnKeys.at(time).Elem()
	p := Pose{Hips: mark.Add(hipKeys.at(time)), Yaw: yaw, Lean: lean + 0.02*breath, Twist: twist}
	p.Hips[1] -= 0.006 * (1 + breath)

	tiltIntoStrike := 0.26 * ease.Smooth(-0.35, -0.05, time) * ease.Smooth(0.45, 0.05, time)
	idleSway := 0.025 * math.Sin(0.8*clock) * waiting
	p.Roll = tiltIntoStrike + idleSway

	lookAtBall := 0.35 * ease.Smooth(-0.6, -0.2, time) * ease.Smooth(0.2, 0, time)
	idleGlance := 0.3 * ease.Smooth(0.3, 0.8, math.Sin(0.7*clock)) * waiting
	p.Nod = lookAtBall - 0.6*p.Lean + idleGlance

	for side := range sideSigns {
		p.Feet[side] = mark.Add(footKeys[side].at(time))
		out, up, ahead := Lerp(handKeys[side].at(time), handOnHip, waiting).Elem()
		p.placeHand(side, out, up, ahead)
	}
	return p
}
