package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// angle is one of the cameras around the ground.
type angle uint8

const (
	behindBall angle = iota
	behindGoal
	closeUp // on whoever the kick has meant most to
	slowMotion
	finale
	aerial // behind a sheet
	fitting
)

// closeUpTicks is how long after a verdict the picture stays on the goal, and swoopTicks how long the opening shot lasts.
const closeUpTicks, swoopTicks = 70, 130

// lens is a camera as where it is, what it looks at, and half the height of its picture at a distance of 1.
type lens struct {
	eye, target mgl64.Vec3
	half        float64
}

func (a lens) toward(b *lens, t float64) lens {
	return lens{kick.Between(a.eye, b.eye, t), kick.Between(a.target, b.target, t), ease.Mix(a.half, b.half, t)}
}

// director chooses the angle, cuts between them, and moves each smoothly.
type director struct {
	angle       angle
	before, now lens
	ticks       int // since the last cut
	shake       float64
}

func (v *view) angle() angle {
	switch {
	case v.editing:
		return fitting
	case v.sheet:
		return aerial
	case v.phase == ended:
		return finale
	case v.phase == replaying:
		return slowMotion
	case v.phase == reacting && v.ticks > closeUpTicks:
		return closeUp
	case v.keeping():
		return behindGoal
	}
	return behindBall
}

// tick reports whether it has cut.
func (d *director) tick(v *view, fresh bool) (cut bool) {
	a := v.angle()
	cut = fresh || a != d.angle
	if cut {
		d.angle, d.ticks = a, 0
	}
	want, rate := d.want(v)
	d.before = d.now
	d.ticks = d.ticks + 1
	d.shake = d.shake * 0.88
	if cut {
		d.before, d.now = want, want
	}
	if v.resting && a < finale {
		d.ticks--
		return cut
	}
	d.now = d.now.toward(&want, 1-math.Exp(-rate*games.Tick))
	d.shake = max(d.shake, v.kick.Blows[kick.Framed]/22, v.kick.Blows[kick.Struck]/110, v.kick.Blows[kick.Parried]/60)
	return cut
}

// want returns where the camera is heading, and how quickly.
func (d *director) want(v *view) (l lens, rate float64) {
	ball := v.now.ball.Position
	t := float64(d.ticks) * games.Tick * ease.If[float64](!v.settings.Interface.ReduceMotion)
	round := func(middle mgl64.Vec3, yaw, distance, height float64) mgl64.Vec3 {
		return mgl64.Vec3{middle[0] + distance*math.Sin(yaw), height, middle[2] + distance*math.Cos(yaw)}
	}
	switch d.angle {
	case behindBall:
		aim := v.aim
		l = lens{mgl64.Vec3{0, 1.5, kick.SpotDistance + 4.4}, mgl64.Vec3{0.4 * aim[0], 0.65 + 0.22*aim[1], 0}, 0.39}
		if v.phase > charging { // it comes round the striker's shoulder, and goes after the ball
			gone := ease.Smooth(-0.08, 0.6, v.now.time)
			seen := mgl64.Vec3{min(max(ball[0], -7), 7), min(ball[1], 6), 0}
			aside := mgl64.Vec3{1.55 - 0.2*min(max(aim[0], -3.5), 3.5), 0.6, 0.25}
			l.eye = l.eye.Add(aside.Mul(ease.Smooth(-kick.RunUp, -0.05, v.now.time))).Add(mgl64.Vec3{0, -0.35, -5.8}.Mul(gone))
			l.target = kick.Between(l.target, seen.Mul(0.6).Add(mgl64.Vec3{0, 0.5, 0}), gone)
			l.half = ease.Mix(0.39, 0.36, gone)
		}
		return l, 9
	case behindGoal: // it sees the mark between the keeper's head and the bar
		return lens{mgl64.Vec3{0.12 * v.aim[0], 2.42, -4.2}, mgl64.Vec3{0.3 * v.aim[0], 0.45, 5}, 0.55}, 7
	case closeUp, finale:
		hero := v.now.striker
		keeper := v.kick.Verdict == kick.Saved || v.keeping()
		keeper = keeper && (d.angle == closeUp || !v.champions)
		if keeper {
			hero = v.now.keeper
		}
		yaw := hero.Yaw + 0.35*math.Sin(0.35*t+0.6) - 0.35*ease.If[float64](keeper)
		if v.kick.Verdict == kick.Goal && !keeper && (d.angle == closeUp || !v.champions) {
			yaw = -0.65 + 0.3*math.Sin(0.35*t)
		}
		l = lens{round(hero.Hips, yaw, 5.4, 0.9), mgl64.Vec3{hero.Hips[0], 1.3, hero.Hips[2]}, 0.33}
		if d.angle == finale {
			l.eye = round(hero.Hips, yaw, 4.6, 0.9)
			l.target[1] = 1.4
			l.half = 0.42
		}
		return l, 7
	case slowMotion:
		side := math.Copysign(1, v.kick.Shot.Aim[0])
		l = lens{mgl64.Vec3{5.6 * side, 0.6, -2.9}, kick.Between(ball, mgl64.Vec3{0, 1, ball[2]}, 0.35), ease.Mix(0.4, 0.15, ease.Smooth(0, 10, ball[2]))}
		if v.taken()%2 == 0 {
			l = lens{mgl64.Vec3{0.75*ball[0] + 1.1*side, 0.45 + 0.7*ball[1], max(ball[2], 0.6) + 3.2}, mgl64.Vec3{0.85 * ball[0], 0.45 + 0.6*ball[1], ball[2] - 2}, 0.42}
		}
		return l, 12
	case aerial:
		return lens{round(mgl64.Vec3{0, 0, 12}, 0.5*math.Sin(0.08*t+0.5), 30, 9), mgl64.Vec3{0, 4, -4}, 0.45}, 5
	default:
		return lens{mgl64.Vec3{0.55, 0.95, kick.SpotDistance + 3.5}, mgl64.Vec3{0.02, 0.92, kick.SpotDistance}, 0.34}, 5
	}
}

func (d *director) camera(v *view, f *draw.Frame, m games.Moment) draw.Camera {
	l := d.before.toward(&d.now, m.Blend)
	calm := v.settings.Interface.ReduceMotion || m.Still
	if t := float64(v.clock) + m.Blend; v.fixed != nil {
		l = *v.fixed
	} else if !calm {
		l.target = l.target.Add(mgl64.Vec3{math.Sin(1.3 * t), math.Cos(1.7 * t), 0}.Mul(0.07 * min(d.shake, 1)))
		if d.angle == behindBall && t < swoopTicks { // the first sight of the ground
			l = lens{mgl64.Vec3{17, 13, 44}, mgl64.Vec3{0, 5, 0}, 0.45}.toward(&l, ease.Out(t/swoopTicks))
		}
	}
	// A narrow picture sees more above and below. The subject keeps clear of the edit panel and the last card.
	aside := float64(m.Covered / f.Canvas.Width / 2)
	if d.angle == finale && f.Canvas.Width > f.Canvas.Height {
		aside = float64(cardWidth / f.Canvas.Width / 2)
	}
	aspect := float64(f.Canvas.Width / f.Canvas.Height)
	way := l.target.Sub(l.eye).Normalize()
	l.half = min(l.half*max(1.45/max(aspect, 0.01), 1), 1.6)
	return draw.Camera{Eye: l.eye, Yaw: math.Atan2(way[0], -way[2]) - math.Atan(2*aside*l.half*aspect), Pitch: math.Asin(way[1]), FOV: 2 * math.Atan(l.half), Near: 0.25, Far: 400}
}
