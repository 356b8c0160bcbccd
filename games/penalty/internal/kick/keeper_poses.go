package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// ready sways and spreads his arms, and crouches as set rises to 1.
func (k *Keeper) ready(clock, set float64) Pose {
	sway := 0.22 * math.Sin(1.7*clock) * (1 - set)
	bounce := 0.025 * math.Sin(9*clock) * (1 - set)
	p := Pose{Hips: mgl64.Vec3{k.stand + sway, ease.Mix(0.86, 0.78, set) + bounce, 0.05}, Roll: -0.25 * sway, Lean: ease.Mix(0.14, 0.42, set)}
	p.Nod = -p.Lean
	p.Feet = [2]mgl64.Vec3{{0.4*sway - 0.34, ankle, 0.02}, {0.4*sway + 0.34, ankle, 0.02}}
	for i, side := range sides { // one foot leads a shuffle, and the other follows
		sin, cos := math.Sincos(9 * k.stand)
		p.Feet[i] = p.Feet[i].Add(mgl64.Vec3{k.stand + 0.1*side*sin, 0.03 * math.Abs(k.pace) * max(side*cos, 0), 0})
	}
	wave := ease.Smooth(0.2, 0.9, math.Sin(0.9*clock)) * (1 - set)
	p.hands(0.5+0.2*wave, 0.12+0.08*set+wave*(0.62+0.14*math.Sin(7*clock)), 0.24-0.15*wave)
	return p
}

// stretch returns where his hips are at full stretch, and how far he has rolled over. Near his
// body that is a standing block, and further out a dive at the target's height.
func (k *Keeper) stretch() (hips mgl64.Vec2, roll float64) {
	const arms = 1.08 // from the hips to the palms
	side := math.Copysign(1, k.Target[0]-k.stand)
	out := math.Abs(k.Target[0] - k.stand)
	height := k.Target[1]
	dives := ease.Smooth(0.45, 1.3, out)
	roll = min(max(math.Atan2(0.62*out, height-0.42), 0.35), 1.62)
	block := mgl64.Vec2{0.8 * out, 0.45 + 0.42*ease.Smooth(0.1, 1, height) + 0.42*ease.Smooth(1.7, 2.4, height)}
	hips = block.Add(mgl64.Vec2{out - arms*math.Sin(roll), height - arms*math.Cos(roll)}.Sub(block).Mul(dives))
	hips[1] = min(max(hips[1], 0.24), 1.3)
	hips[0] = k.stand + side*min(hips[0], k.Leap*(1-0.2*ease.Smooth(0.8, 1.3, hips[1])))
	return hips, side * roll * dives
}

// diving returns his pose as far as he has got from another.
func (k *Keeper) diving(from Pose) Pose {
	const pushing, hanging, lying = 0.4, 1.15, 0.23 // shares of the dive, and the height of the hips
	t := k.Diving / k.Dive
	end, roll := k.stretch()
	flat := ease.Smooth(0.5, 0.9, math.Abs(roll))
	fallen := max(t-hanging, 0) * k.Dive
	across := (min(t, 1) - pushing/2) / (1 - pushing/2)
	if t < pushing {
		across = t * t / (2 * pushing * (1 - pushing/2))
	}
	across += 0.3 * flat * (1 - math.Exp(-4*max(t-1, 0)))

	p := from
	up := ease.Smooth(0.1, 1, t)
	down := ease.Smooth(0, 0.4, fallen)
	floor := ease.Mix(min(end[1], 0.85), lying, flat)
	p.Hips[0], p.Hips[2] = ease.Mix(from.Hips[0], end[0], across), from.Hips[2]+0.1*up*flat
	p.Hips[1] = max(ease.Mix(from.Hips[1], end[1], up)-0.07*ease.Arc(t/pushing)-gravity*fallen*fallen/2, floor)
	p.Roll = ease.Mix(ease.Mix(from.Roll, roll, ease.Smooth(0, 0.9, t)), math.Copysign(1.52, roll)*flat, down)
	p.Lean = ease.Mix(from.Lean, ease.Mix(0.75*ease.Smooth(1.2, 0.2, k.Target[1]), 0.1, flat), up)
	p.Nod = -0.8 * p.Lean

	near := 0
	if roll > 0 {
		near = 1
	}
	p.foot(near, 0.14, -0.82, 0.02)
	p.foot(1-near, 0.2+0.14*(1-down), -0.62, -0.12)
	flying := p.Feet
	p.plant(0.26, 0.05)
	p.hands(0.13, 0.98, 0.18)
	for i := range 2 {
		p.Feet[i] = Between(from.Feet[i], Between(p.Feet[i], flying[i], flat), ease.Smooth(0.25, 0.75, t))
		palm := k.Target.Vec3(keeperLine).Add(p.body().Rotate(mgl64.Vec3{0.1 * sides[i], -0.06, 0}))
		if flat < 0.5 {
			p.hand(i, 0.12, 0.3, 0.3)
		}
		p.Hands[i] = Between(from.Hands[i], Between(palm, p.Hands[i], down), ease.Smooth(0, 0.6, t))
	}
	return p
}

// afterwards returns him some time after he has begun to get up: with his fists raised, or on his knees.
func afterwards(from *Pose, since float64, glad, holding bool) Pose {
	p := Pose{Hips: mgl64.Vec3{from.Hips[0], 0.5, from.Hips[2]}, Lean: 0.55 + 0.05*math.Sin(2*since), Nod: 0.55, Twist: 0.1 * math.Sin(4*since)}
	p.plant(0.14, 0.4)
	p.hands(0.2, -0.02, 0.26)
	if holding {
		p.hands(0.13, 0.3, 0.26)
	}
	kneeling := from.Blend(&p, ease.Smooth(0, 0.5, since))
	if !glad {
		return kneeling
	}
	pump := math.Abs(math.Sin(4.5 * since))
	p.Hips[1] = 0.82 + 0.08*pump
	p.Lean = 0.12 - 0.25*pump
	p.Nod = -0.25 * pump
	p.Twist = 0
	p.plant(0.3, 0)
	p.hands(0.42, 0.55+0.45*pump, 0.2)
	if holding {
		p.hands(0.14, 0.8+0.2*pump, 0.2)
	}
	return kneeling.Blend(&p, ease.Smooth(0.35, 0.85, since))
}
