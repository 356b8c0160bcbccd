package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// cameraPose is where a camera is, what it looks at, and how far it is zoomed in.
type cameraPose struct {
	eye, target mgl64.Vec3
	// halfHeight is half the height of the picture at a distance of 1.
	halfHeight float64
}

func (p cameraPose) blend(to cameraPose, share float64) cameraPose {
	return cameraPose{
		eye:        kick.Lerp(p.eye, to.eye, share),
		target:     kick.Lerp(p.target, to.target, share),
		halfHeight: ease.Mix(p.halfHeight, to.halfHeight, share),
	}
}

// camera fits the pose to a canvas, whose left is covered for some of its units. The target is in the middle of the rest.
func (p cameraPose) camera(c *draw.Canvas, covered float32) draw.Camera {
	// A picture narrower than this sees more above and below, so that the goal still fits.
	const narrowestAspect, mostHalfHeight = 1.45, 1.6
	aspect := float64(c.Width / c.Height)
	zoomOut := max(narrowestAspect/max(aspect, 0.01), 1)
	halfHeight := min(p.halfHeight*zoomOut, mostHalfHeight)
	turnAside := math.Atan(float64(covered/c.Width) * halfHeight * aspect)
	forward := p.target.Sub(p.eye).Normalize()
	return draw.Camera{
		Eye:   p.eye,
		Yaw:   math.Atan2(forward.X(), -forward.Z()) - turnAside,
		Pitch: math.Asin(forward.Y()),
		FOV:   2 * math.Atan(halfHeight),
		Near:  0.25,
		Far:   400,
	}
}

// project returns where a point is on a frame's canvas, and how many units a metre is there.
func project(f *draw.Frame, point mgl64.Vec3) (at mgl32.Vec2, unitsPerMetre float32) {
	right, up, forward := f.Camera.Basis()
	fromEye := point.Sub(f.Camera.Eye)
	depth := max(fromEye.Dot(forward), 0.1)
	scale := float64(f.Canvas.Height) / 2 / math.Tan(f.Camera.FOV/2) / depth
	x := f.Canvas.Width/2 + float32(scale*fromEye.Dot(right))
	y := f.Canvas.Height/2 - float32(scale*fromEye.Dot(up))
	return mgl32.Vec2{x, y}, float32(scale)
}

// cameraAngle is one of the cameras around the ground.
type cameraAngle uint8

const (
	behindBall cameraAngle = iota
	behindGoal
	reactionCloseUp
	replayAngle
	endCardAngle
	menuAngle
	editModeAngle
)

// showsPlay reports whether the angle follows a kick, and so stands still while the rules rest.
func (a cameraAngle) showsPlay() bool { return a < endCardAngle }

// followRates says how quickly each camera closes on where it should be, for each second.
var followRates = [...]float64{
	behindBall:      9,
	behindGoal:      7,
	reactionCloseUp: 7,
	replayAngle:     12,
	endCardAngle:    7,
	menuAngle:       5,
	editModeAngle:   5,
}

// closeUpTick is how long after a verdict the picture cuts from the goal to a player.
const closeUpTick = 70

func chooseAngle(state *viewState) cameraAngle {
	switch m := state.match; {
	case state.editing:
		return editModeAngle
	case state.inMenu:
		return menuAngle
	case m.phase == ended:
		return endCardAngle
	case m.phase == replaying:
		return replayAngle
	case m.phase == reacting && m.phaseTicks > closeUpTick:
		return reactionCloseUp
	case m.playerInGoal():
		return behindGoal
	}
	return behindBall
}

// director cuts between the cameras, as on television, and moves each smoothly.
type director struct {
	angle             cameraAngle
	previous, current cameraPose
	ticksSinceCut     int
	// shake is at its strongest from 1 up.
	shake float64
}

// tick reports whether it has cut, which it does when the angle changes, or if it must.
func (d *director) tick(state *viewState, shown *snapshot, mustCut bool) (cut bool) {
	const shakeLeftAfterTick = 0.88
	angle := chooseAngle(state)
	cut = mustCut || angle != d.angle
	if cut {
		d.angle = angle
		d.ticksSinceCut = 0
	}
	wanted := d.wantedPose(state, shown)
	if cut {
		d.current = wanted
	}
	d.previous = d.current
	d.shake *= shakeLeftAfterTick
	if state.resting && angle.showsPlay() {
		return cut
	}
	d.ticksSinceCut++
	d.current = d.current.blend(wanted, 1-math.Exp(-followRates[angle]*games.TickSeconds))
	d.shake = max(d.shake, shakeFromContacts(&state.match.kick))
	return cut
}

func shakeFromContacts(k *kick.Kick) float64 {
	// Each of these is the speed at which a contact gives the strongest shake.
	const woodworkSpeed, keeperSpeed, bootSpeed = 22, 60, 110
	return max(
		k.ContactSpeeds[kick.WoodworkContact]/woodworkSpeed,
		k.ContactSpeeds[kick.KeeperContact]/keeperSpeed,
		k.ContactSpeeds[kick.BootContact]/bootSpeed,
	)
}

// camera returns the camera between the last two ticks. Unless it must be steady, it shakes, and swoops in as the game opens.
func (d *director) camera(c *draw.Canvas, moment games.Moment, ticksSinceOpened int, steady bool) draw.Camera {
	const mostShakeMetres, swoopTicks = 0.07, 130
	pose := d.previous.blend(d.current, moment.Blend)
	if !steady {
		ticks := float64(ticksSinceOpened) + moment.Blend
		wobble := mgl64.Vec3{math.Sin(1.3 * ticks), math.Cos(1.7 * ticks), 0}
		pose.target = pose.target.Add(wobble.Mul(mostShakeMetres * min(d.shake, 1)))
		if d.angle == behindBall && ticks < swoopTicks {
			pose = openingPose.blend(pose, ease.Out(ticks/swoopTicks))
		}
	}
	covered := moment.Covered
	if d.angle == endCardAngle && c.Width > c.Height {
		covered = endCardRight
	}
	return pose.camera(c, covered)
}

var (
	openingPose  = cameraPose{eye: mgl64.Vec3{17, 13, 44}, target: mgl64.Vec3{0, 5, 0}, halfHeight: 0.45}
	editModePose = cameraPose{
		eye:        mgl64.Vec3{0.55, 0.95, kick.SpotDistance + 3.5},
		target:     mgl64.Vec3{0.02, 0.92, kick.SpotDistance},
		halfHeight: 0.34,
	}
)

// wantedPose returns where the present camera is heading.
func (d *director) wantedPose(state *viewState, shown *snapshot) cameraPose {
	m := state.match
	driftSeconds := float64(d.ticksSinceCut) * games.TickSeconds
	if state.settings.Interface.ReduceMotion {
		driftSeconds = 0
	}
	switch d.angle {
	case behindBall:
		return behindBallPose(m, shown)
	case behindGoal:
		return behindGoalPose(m.aim)
	case reactionCloseUp:
		hips, yaw := closeUpSubject(state, shown, driftSeconds)
		return cameraPose{eye: orbit(hips, yaw, 5.4, 0.9), target: mgl64.Vec3{hips.X(), 1.3, hips.Z()}, halfHeight: 0.33}
	case endCardAngle:
		hips, yaw := closeUpSubject(state, shown, driftSeconds)
		return cameraPose{eye: orbit(hips, yaw, 4.6, 0.9), target: mgl64.Vec3{hips.X(), 1.4, hips.Z()}, halfHeight: 0.42}
	case replayAngle:
		return replayPose(m, shown.ball.Position)
	case menuAngle:
		yaw := 0.5 * math.Sin(0.08*driftSeconds+0.5)
		return cameraPose{eye: orbit(mgl64.Vec3{0, 0, 12}, yaw, 30, 9), target: mgl64.Vec3{0, 4, -4}, halfHeight: 0.45}
	default:
		return editModePose
	}
}

// orbit returns a place at some distance from a centre, and at some height above the ground.
func orbit(centre mgl64.Vec3, yaw, distance, height float64) mgl64.Vec3 {
	return mgl64.Vec3{centre.X() + distance*math.Sin(yaw), height, centre.Z() + distance*math.Cos(yaw)}
}

// behindBallPose leans towards the aim. In the run-up it comes round the striker's shoulder, and then goes after the ball.
func behindBallPose(m *match, shown *snapshot) cameraPose {
	pose := cameraPose{
		eye:        mgl64.Vec3{0, 1.5, kick.SpotDistance + 4.4},
		target:     mgl64.Vec3{0.4 * m.aim.X(), 0.65 + 0.22*m.aim.Y(), 0},
		halfHeight: 0.39,
	}
	if m.beforeRunUp() {
		return pose
	}
	pastShoulder := mgl64.Vec3{1.55 - 0.2*mgl64.Clamp(m.aim.X(), -3.5, 3.5), 0.6, 0.25}
	pose.eye = pose.eye.Add(pastShoulder.Mul(ease.Smooth(-kick.RunUpSeconds, -0.05, shown.time)))

	chasing := ease.Smooth(-0.08, 0.6, shown.time)
	ball := shown.ball.Position
	ballOnGoalLine := mgl64.Vec3{mgl64.Clamp(ball.X(), -7, 7), min(ball.Y(), 6), 0}
	pose.eye = pose.eye.Add(mgl64.Vec3{0, -0.35, -5.8}.Mul(chasing))
	pose.target = kick.Lerp(pose.target, ballOnGoalLine.Mul(0.6).Add(mgl64.Vec3{0, 0.5, 0}), chasing)
	pose.halfHeight = ease.Mix(pose.halfHeight, 0.36, chasing)
	return pose
}

// behindGoalPose sees the penalty mark between the keeper's head and the bar.
func behindGoalPose(aim mgl64.Vec2) cameraPose {
	return cameraPose{eye: mgl64.Vec3{0.12 * aim.X(), 2.42, -4.2}, target: mgl64.Vec3{0.3 * aim.X(), 0.45, 5}, halfHeight: 0.55}
}

// closeUpSubject returns the hips of whoever the kick has meant most to, and the yaw from which to see his face.
func closeUpSubject(state *viewState, shown *snapshot, seconds float64) (hips mgl64.Vec3, yaw float64) {
	m := state.match
	drift := 0.35 * math.Sin(0.35*seconds+0.6)
	if !state.liftingCup() {
		if m.kick.Verdict == kick.Saved || m.playerInGoal() {
			return shown.keeper.Hips, shown.keeper.Yaw + drift - 0.35
		}
		if m.scored() {
			// A scorer turns as he runs, so the camera waits where he is heading.
			return shown.striker.Hips, -0.65 + 0.3*math.Sin(0.35*seconds)
		}
	}
	return shown.striker.Hips, shown.striker.Yaw + drift
}

// replayPose flies behind the ball or, after every second kick, watches it come from beside the net.
func replayPose(m *match, ball mgl64.Vec3) cameraPose {
	x, y, z := ball.Elem()
	shotSide := math.Copysign(1, m.kick.Shot.Aim.X())
	if m.kicksTaken()%2 == 0 {
		return cameraPose{
			eye:        mgl64.Vec3{0.75*x + 1.1*shotSide, 0.45 + 0.7*y, max(z, 0.6) + 3.2},
			target:     mgl64.Vec3{0.85 * x, 0.45 + 0.6*y, z - 2},
			halfHeight: 0.42,
		}
	}
	return cameraPose{
		eye:        mgl64.Vec3{5.6 * shotSide, 0.6, -2.9},
		target:     kick.Lerp(ball, mgl64.Vec3{0, 1, z}, 0.35),
		halfHeight: ease.Mix(0.4, 0.15, ease.Smooth(0, 10, z)),
	}
}
