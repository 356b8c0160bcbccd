package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// These are in metres.
const (
	// The camera is this far behind the eye, to its right and above it, or this far in front of it and below it.
	boomBehind  = 3.6
	boomAside   = 0.9
	boomAbove   = 0.15
	boomInFront = 3
	boomBelow   = 0.5
	// In a glide it goes this much further out, and from behind it rises by a share of that, to see over the wing.
	glidingExtra = 1.5
	glidingRise  = 0.7
	// bodyClearance is how far the camera must be from the eye for the body to be drawn.
	bodyClearance = 0.7
	// farthestAim is where the crosshair is put when the eye's ray meets nothing.
	farthestAim = 48
)

// These are the rates per second at which the boom eases. A wall pushes it in at once.
const (
	boomOutRate  = 6
	boomInRate   = 22
	aimDepthRate = 20
)

// boom carries the camera away from the player's eye, as far as the blocks let it.
type boom struct {
	replica  *client.Replica
	settings *settings.Settings

	// inFront says which of its two places it goes out to.
	inFront bool
	// out is the share of the way there that it has gone, and stretch is the metres that a glide adds.
	out, stretch interpolated
	// aimNearness is one over the metres to what the eye aims at, so that it eases as the crosshair moves.
	aimNearness interpolated
}

// lineOfSight is where the player looks in one frame, wherever the camera is.
type lineOfSight struct {
	eye, forward mgl64.Vec3
	// cameraMetres is how far the camera is from the eye, and aimMetres is how far what they aim at is.
	cameraMetres, aimMetres float64
	fromFront               bool
	// hidesBody is for a photograph without the player in it.
	hidesBody bool
}

func (s *lineOfSight) isFromEye() bool { return s.cameraMetres == 0 }

func (s *lineOfSight) showsBody() bool { return s.cameraMetres > bodyClearance && !s.hidesBody }

func (b *boom) showsBody() bool { return b.out.now*boomBehind > bodyClearance }

// settle puts the boom where it is heading.
func (b *boom) settle() {
	b.followSetting()
	b.stretch.jumpTo(b.wantedStretch())
	b.out.jumpTo(b.wantedOut())
	b.aimNearness.jumpTo(1 / b.aimDistance())
}

func (b *boom) tick() {
	const stretchRate, nearlyIn = 2, 0.02
	b.followSetting()
	b.out.beginTick()
	b.stretch.beginTick()
	b.aimNearness.beginTick()
	wanted := b.wantedOut()
	switch {
	case b.settings.Interface.ReduceMotion && b.out.now == 0:
		b.out.jumpTo(wanted)
	case wanted > b.out.now:
		approach(&b.out.now, wanted, boomOutRate)
	case wanted == 0 && b.out.now < nearlyIn:
		b.out.now = 0
	default:
		approach(&b.out.now, wanted, boomInRate)
	}
	approach(&b.stretch.now, b.wantedStretch(), stretchRate)
	if b.out.now > 0 {
		approach(&b.aimNearness.now, 1/b.aimDistance(), aimDepthRate)
	}
}

func (b *boom) chosen() string { return options.Group.Of(b.settings).Looks.Camera }

// followSetting cuts to the front and away from it, since the camera cannot glide through the head.
func (b *boom) followSetting() {
	if inFront := b.chosen() == options.InFront; inFront != b.inFront {
		b.inFront = inFront
		b.out.jumpTo(b.wantedOut())
	}
}

func (b *boom) wantedStretch() float64 {
	if b.replica.Player.Body.Gait == movement.Gliding {
		return glidingExtra
	}
	return 0
}

func (b *boom) wantedOut() float64 {
	if b.chosen() == options.FirstPerson {
		return 0
	}
	player := &b.replica.Player
	look := draw.Camera{Yaw: player.Body.Yaw, Pitch: player.Body.Pitch}
	return freeShare(b.replica.Blocks, player.Body.Above(eyeHeightOf(player)), b.fullOffset(&look, b.stretch.now))
}

// fullOffset returns the way from the eye to the end of the boom, for a player who looks as a camera does.
func (b *boom) fullOffset(look *draw.Camera, stretch float64) mgl64.Vec3 {
	right, up, forward := look.Basis()
	if b.inFront {
		return forward.Mul(boomInFront + stretch).Sub(up.Mul(boomBelow))
	}
	return forward.Mul(-boomBehind - stretch).Add(right.Mul(boomAside)).Add(up.Mul(boomAbove + glidingRise*stretch))
}

// aimDistance returns the metres from the eye to the first block or creature that it looks at.
func (b *boom) aimDistance() float64 {
	const nearestAim = 0.3
	r := b.replica
	eye, forward := r.Player.Body.Eye()
	distance := float64(farthestAim)
	if hit, aimed := physics.Cast(r.Blocks, eye, forward, farthestAim); aimed {
		distance = hit.Point.Sub(eye).Len()
	}
	if creature := r.Creatures.Crowd.Pick(r.Blocks, eye, forward, distance, 0); creature != nil {
		distance = min(distance, creature.Centre().Sub(eye).Len())
	}
	return max(distance, nearestAim)
}

// place moves a camera that is at the player's eye out along the boom, and returns where they look.
func (b *boom) place(camera *draw.Camera, blend float64) lineOfSight {
	sight := lineOfSight{eye: camera.Eye}
	_, _, sight.forward = camera.Basis()
	out := b.out.at(blend)
	if out == 0 {
		return sight
	}
	// The pointer has moved since the tick, so the way is checked again.
	offset := b.fullOffset(camera, b.stretch.at(blend)).Mul(out)
	offset = offset.Mul(freeShare(b.replica.Blocks, camera.Eye, offset))
	camera.Eye = camera.Eye.Add(offset)
	sight.cameraMetres = offset.Len()
	sight.aimMetres = 1 / max(b.aimNearness.at(blend), 1.0/farthestAim)
	if b.inFront && !sight.isFromEye() {
		sight.fromFront = true
		camera.Yaw += math.Pi
		camera.Pitch = -camera.Pitch
	}
	return sight
}

// freeShare returns the share of a straight move that a camera can make from a point, keeping clear of every solid block.
func freeShare(blocks physics.Blocks, from, offset mgl64.Vec3) float64 {
	// A step is shorter than the clearance is wide, so nothing is stepped over. The last is then halved down to a millimetre or so.
	const stepMetres, halvings = eyeClearance, 7
	isBlocked := func(share float64) bool { return clearanceAbout(from.Add(offset.Mul(share))).Blocked(blocks) }
	steps := int(offset.Len()/stepMetres) + 1
	for step := range steps {
		free := float64(step) / float64(steps)
		blocked := float64(step+1) / float64(steps)
		if !isBlocked(blocked) {
			continue
		}
		for range halvings {
			middle := ease.Mix(free, blocked, 0.5)
			if isBlocked(middle) {
				blocked = middle
			} else {
				free = middle
			}
		}
		return free
	}
	return 1
}

// crosshairOffset returns how far from the middle of a frame's canvas the point is that the eye aims at.
// From the front, there is no crosshair.
func (s *lineOfSight) crosshairOffset(f *draw.Frame) (offset mgl32.Vec2, hidden bool) {
	if s.isFromEye() || s.fromFront {
		return mgl32.Vec2{}, s.fromFront
	}
	right, up, forward := f.Camera.Basis()
	toAim := s.eye.Add(s.forward.Mul(s.aimMetres)).Sub(f.Camera.Eye)
	unitsPerMetre := float64(f.Canvas.Height) / 2 / math.Tan(f.Camera.FOV/2) / toAim.Dot(forward)
	return mgl32.Vec2{float32(toAim.Dot(right) * unitsPerMetre), float32(-toAim.Dot(up) * unitsPerMetre)}, false
}
