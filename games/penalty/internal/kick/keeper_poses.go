package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// readyPose has the keeper sway, bounce and wave his arms. He stops that and sets himself as crouch rises to 1.
func (k *Keeper) readyPose(clock, crouch float64) Pose {
	relaxed := 1 - crouch
	sway := 0.22 * math.Sin(1.7*clock) * relaxed
	bounce := 0.025 * math.Sin(9*clock) * relaxed
	lean := ease.Mix(0.14, 0.42, crouch)
	p := Pose{
		Hips: mgl64.Vec3{k.standX + sway, ease.Mix(0.86, 0.78, crouch) + bounce, 0.05},
		Roll: -0.25 * sway,
		Lean: lean,
		Nod:  -lean,
	}

	// One foot leads a shuffle, and the other follows.
	stride, lift := math.Sincos(9 * k.standX)
	for foot, side := range sideSigns {
		stance := mgl64.Vec3{0.4*sway + 0.34*side, ankleHeight, 0.02}
		shuffle := mgl64.Vec3{k.standX + 0.1*side*stride, 0.03 * math.Abs(k.speedX) * max(side*lift, 0), 0}
		p.Feet[foot] = stance.Add(shuffle)
	}

	waving := ease.Smooth(0.2, 0.9, math.Sin(0.9*clock)) * relaxed
	handHeight := 0.12 + 0.08*crouch + waving*(0.62+0.14*math.Sin(7*clock))
	p.placeHands(0.5+0.2*waving, handHeight, 0.24-0.15*waving)
	return p
}

// fullStretch returns where his hips are at the end of a dive, and how far he has rolled over. Near his
// body that is a standing block, and further out a dive at the target's height.
func (k *Keeper) fullStretch() (hips mgl64.Vec2, roll float64) {
	const hipsToPalms, lowestHips, highestHips = 1.08, 0.24, 1.3
	reach := k.alongDive(k.diveTarget)
	height := k.diveTarget.Y()
	roll = mgl64.Clamp(math.Atan2(0.62*reach, height-0.42), 0.35, 1.62)

	blockHeight := 0.45 + 0.42*ease.Smooth(0.1, 1, height) + 0.42*ease.Smooth(1.7, 2.4, height)
	blockHips := mgl64.Vec2{0.8 * reach, blockHeight}
	diveHips := mgl64.Vec2{reach - hipsToPalms*math.Sin(roll), height - hipsToPalms*math.Cos(roll)}
	diveShare := ease.Smooth(0.45, 1.3, reach)
	wanted := blockHips.Add(diveHips.Sub(blockHips).Mul(diveShare))

	// A high leap does not go as far.
	y := mgl64.Clamp(wanted.Y(), lowestHips, highestHips)
	longestLeap := k.LeapMetres * (1 - 0.2*ease.Smooth(0.8, highestHips, y))
	x := k.standX + k.diveSide()*min(wanted.X(), longestLeap)
	return mgl64.Vec2{x, y}, k.diveSide() * roll * diveShare
}

// divePhase is how far a dive has got.
type divePhase struct {
	// progress is 1 at full stretch, and goes on from there as he falls.
	progress       float64
	fallingSeconds float64
	// landed rises from 0 to 1 as he comes down.
	landed float64
	// flatness is 0 for a standing block, and 1 for a dive that ends on the grass.
	flatness float64

	stretchHips mgl64.Vec2
	stretchRoll float64
}

// He pushes off through the first share of a dive, and hangs in the air until the second.
const pushOffShare, hangingShare = 0.4, 1.15

// divingPose returns his pose as far as he has got from the one that he dived from.
func (k *Keeper) divingPose(from Pose) Pose {
	dive := divePhase{progress: k.diveProgress / k.DiveSeconds}
	dive.stretchHips, dive.stretchRoll = k.fullStretch()
	dive.fallingSeconds = max(dive.progress-hangingShare, 0) * k.DiveSeconds
	dive.landed = ease.Smooth(0, 0.4, dive.fallingSeconds)
	dive.flatness = ease.Smooth(0.5, 0.9, math.Abs(dive.stretchRoll))

	p := dive.poseBody(from, k.diveTarget.Y())
	dive.poseFeet(&p, &from)
	dive.poseHands(&p, &from, k.diveTarget)
	return p
}

// shareAcross returns how far sideways he has got. He speeds up as he pushes off, flies at an even speed, and then slides.
func (d *divePhase) shareAcross() float64 {
	flown := (min(d.progress, 1) - pushOffShare/2) / (1 - pushOffShare/2)
	if d.progress < pushOffShare {
		flown = d.progress * d.progress / (2 * pushOffShare * (1 - pushOffShare/2))
	}
	slid := 0.3 * d.flatness * (1 - math.Exp(-4*max(d.progress-1, 0)))
	return flown + slid
}

func (d *divePhase) poseBody(from Pose, targetHeight float64) Pose {
	const lyingHipHeight, lyingRoll = 0.23, 1.52
	risen := ease.Smooth(0.1, 1, d.progress)
	dip := 0.07 * ease.Arc(d.progress/pushOffShare)
	drop := gravity * d.fallingSeconds * d.fallingSeconds / 2
	lowestHips := ease.Mix(min(d.stretchHips.Y(), 0.85), lyingHipHeight, d.flatness)

	p := from
	p.Hips = mgl64.Vec3{
		ease.Mix(from.Hips.X(), d.stretchHips.X(), d.shareAcross()),
		max(ease.Mix(from.Hips.Y(), d.stretchHips.Y(), risen)-dip-drop, lowestHips),
		from.Hips.Z() + 0.1*risen*d.flatness,
	}
	rollInAir := ease.Mix(from.Roll, d.stretchRoll, ease.Smooth(0, 0.9, d.progress))
	p.Roll = ease.Mix(rollInAir, math.Copysign(lyingRoll, d.stretchRoll)*d.flatness, d.landed)
	stoop := 0.75 * ease.Smooth(1.2, 0.2, targetHeight)
	p.Lean = ease.Mix(from.Lean, ease.Mix(stoop, 0.1, d.flatness), risen)
	p.Nod = -0.8 * p.Lean
	return p
}

// poseFeet trails his legs behind a dive, and keeps them on the ground for a block.
func (d *divePhase) poseFeet(p, from *Pose) {
	lower, upper := right, left
	if d.stretchRoll > 0 {
		lower, upper = left, right
	}
	trailing := *p
	trailing.placeFoot(lower, 0.14, -0.82, 0.02)
	trailing.placeFoot(upper, 0.2+0.14*(1-d.landed), -0.62, -0.12)
	p.plantFeet(0.26, 0.05)
	for foot := range p.Feet {
		goal := Lerp(p.Feet[foot], trailing.Feet[foot], d.flatness)
		p.Feet[foot] = Lerp(from.Feet[foot], goal, ease.Smooth(0.25, 0.75, d.progress))
	}
}

// poseHands reaches for the target. As he lands they go over his head, or to his chest after a block.
func (d *divePhase) poseHands(p, from *Pose, target mgl64.Vec2) {
	if d.flatness < 0.5 {
		p.placeHands(0.12, 0.3, 0.3)
	} else {
		p.placeHands(0.13, 0.98, 0.18)
	}
	for hand, side := range sideSigns {
		reaching := target.Vec3(GlovesZ).Add(p.bodyRotation().Rotate(mgl64.Vec3{0.1 * side, -0.06, 0}))
		goal := Lerp(reaching, p.Hands[hand], d.landed)
		p.Hands[hand] = Lerp(from.Hands[hand], goal, ease.Smooth(0, 0.6, d.progress))
	}
}

// risingPose returns the keeper some seconds after he has begun to get up. He gets to his knees, and if he is glad,
// goes on to pump his fists.
func risingPose(fallen *Pose, seconds float64, glad, holdingBall bool) Pose {
	x, z := fallen.Hips.X(), fallen.Hips.Z()
	kneeling := Pose{
		Hips:  mgl64.Vec3{x, 0.5, z},
		Lean:  0.55 + 0.05*math.Sin(2*seconds),
		Twist: 0.1 * math.Sin(4*seconds),
		Nod:   0.55,
	}
	kneeling.plantFeet(0.14, 0.4)
	if holdingBall {
		kneeling.placeHands(0.13, 0.3, 0.26)
	} else {
		kneeling.placeHands(0.2, -0.02, 0.26)
	}
	p := fallen.Blend(&kneeling, ease.Smooth(0, 0.5, seconds))
	if !glad {
		return p
	}

	pump := math.Abs(math.Sin(4.5 * seconds))
	cheering := Pose{Hips: mgl64.Vec3{x, 0.82 + 0.08*pump, z}, Lean: 0.12 - 0.25*pump, Nod: -0.25 * pump}
	cheering.plantFeet(0.3, 0)
	if holdingBall {
		cheering.placeHands(0.14, 0.8+0.2*pump, 0.2)
	} else {
		cheering.placeHands(0.42, 0.55+0.45*pump, 0.2)
	}
	return p.Blend(&cheering, ease.Smooth(0.35, 0.85, seconds))
}
