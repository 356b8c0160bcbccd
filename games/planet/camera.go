package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

const (
	// usualHalfFOVTangent is half the height of the picture at a distance of 1.
	usualHalfFOVTangent  = 0.36
	steepestPitchRadians = 1.5
)

// These are the camera's distances, in radii of the usual planet.
const (
	nearestZoom  = 1.0
	usualZoom    = 4.35
	impactZoom   = 6.2
	throwingZoom = 10.5
	furthestZoom = 14
)

// cameraPose is where the camera is at one tick.
type cameraPose struct {
	focus                mgl64.Vec3
	yaw, pitch, distance float64
	// focusShift is the share of the picture's width that the focus lies right of its middle, clear of the edit panel.
	focusShift float64
	// leastHalfFOVTangent, which framed sets, widens the view until the planet clears the weapon bar.
	leastHalfFOVTangent float64
}

// framed returns a pose from which the planet, at the usual zoom, stays above the weapon bar on a canvas of some height.
func (s *scene) framed(pose cameraPose, canvasHeight float32) cameraPose {
	const airShare, leastFreeShare = 1.04, 0.25
	radius := airShare * s.space.Radius()
	distance := usualZoom * unitsPerZoom(s.space)
	freeShare := max(1-2*barClearance/float64(max(canvasHeight, 1)), leastFreeShare)
	pose.leastHalfFOVTangent = radius / math.Sqrt(distance*distance-radius*radius) / freeShare
	return pose
}

func blendPoses(from, to *cameraPose, share float64) cameraPose {
	return cameraPose{
		focus:      from.focus.Add(to.focus.Sub(from.focus).Mul(share)),
		yaw:        ease.Mix(from.yaw, to.yaw, share),
		pitch:      ease.Mix(from.pitch, to.pitch, share),
		distance:   ease.Mix(from.distance, to.distance, share),
		focusShift: ease.Mix(from.focusShift, to.focusShift, share),
	}
}

// camera widens the field of view as needed to keep the planet in a narrow picture.
func (p *cameraPose) camera(aspect float64) draw.Camera {
	const narrowestAspect = 0.25
	uncoveredAspect := aspect * (1 - 2*p.focusShift)
	halfHeight := max(usualHalfFOVTangent/min(max(uncoveredAspect, narrowestAspect), 1), p.leastHalfFOVTangent)
	c := draw.Camera{Yaw: p.yaw, Pitch: p.pitch, FOV: 2 * math.Atan(halfHeight), Near: 8, Far: 12000}
	c.Face(p.focus, p.distance)

	// A level camera shifts the focus by turning. Over a pole, where turning would only spin the picture, it moves sideways.
	shift := 2 * p.focusShift * halfHeight * aspect
	levelness := math.Cos(p.pitch)
	c.Yaw -= math.Atan(shift * max(levelness, 0))
	right, _, _ := c.Basis()
	c.Eye = c.Eye.Sub(right.Mul(shift * p.distance * (1 - levelness)))
	return c
}

// aimThrough returns the line of sight through a point of a window.
func (p *cameraPose) aimThrough(point, window [2]float64) sim.Aim {
	width, height := max(window[0], 1), max(window[1], 1)
	c := p.camera(width / height)
	right, up, forward := c.Basis()
	tangentPerPixel := 2 * math.Tan(c.FOV/2) / height
	sideways := right.Mul((point[0] - width/2) * tangentPerPixel)
	upwards := up.Mul((height/2 - point[1]) * tangentPerPixel)
	return sim.Aim{Eye: c.Eye, Right: right, Up: up, Direction: forward.Add(sideways).Add(upwards).Normalize()}
}

// cameraInput is what the player does to the camera in a tick.
type cameraInput struct {
	// turn is radians of yaw and pitch. It counts only while the camera is gripped.
	turn    mgl64.Vec2
	gripped bool
	// zoomSteps is in steps of a wheel, inwards.
	zoomSteps  float64
	focusShift float64
}

// orbitCamera circles the planet, and coasts when it is let go. Its pose eases towards what the player asks for.
type orbitCamera struct {
	pose, previous         cameraPose
	targetYaw, targetPitch float64
	// momentum is radians of yaw and pitch in a tick.
	momentum mgl64.Vec2
	zoom     float64
	// zoomBeforeThrowing is 0 unless the camera has drawn back to show the path of a moon.
	zoomBeforeThrowing float64
}

func newOrbitCamera(space *sim.Space) orbitCamera {
	zoom := startingZoom(space)
	start := cameraPose{pitch: -0.2, distance: zoom * unitsPerZoom(space)}
	return orbitCamera{pose: start, previous: start, targetPitch: start.pitch, zoom: zoom}
}

// unitsPerZoom has a larger planet seen from further off.
func unitsPerZoom(space *sim.Space) float64 { return sim.UsualRadius * math.Sqrt(space.Shape.Size) }

// startingZoom takes in a new planet's ring and its nearer moons.
func startingZoom(space *sim.Space) float64 {
	const extentsAway, widestRadii = 2.3, 4.5
	if space.Satellites == (sim.Satellites{}) {
		return usualZoom
	}
	return min(max(extentsAway*min(space.Extent(), widestRadii*space.Radius())/unitsPerZoom(space), usualZoom), furthestZoom)
}

// frame goes back to the zoom at which a planet starts.
func (o *orbitCamera) frame(space *sim.Space) {
	o.zoom = startingZoom(space)
	o.zoomBeforeThrowing = 0
}

// makeRoomToThrow draws back while the player has a moon in hand. Afterwards it returns, unless they have zoomed since.
func (o *orbitCamera) makeRoomToThrow(throwing bool) {
	if throwing && o.zoom < throwingZoom {
		o.zoomBeforeThrowing = o.zoom
		o.zoom = throwingZoom
	} else if !throwing && o.zoomBeforeThrowing > 0 {
		o.zoom = o.zoomBeforeThrowing
		o.zoomBeforeThrowing = 0
	}
}

// watchThrow comes closer for a moon that is to strike, and otherwise stays back for good, where its orbit shows.
func (o *orbitCamera) watchThrow(fate sim.Fate) {
	if fate == sim.Strikes && o.zoom == throwingZoom {
		o.zoom = max(o.zoomBeforeThrowing, impactZoom)
	}
	o.zoomBeforeThrowing = 0
}

// lookDegrees returns the yaw and the pitch.
func (o *orbitCamera) lookDegrees() [2]float64 {
	return [2]float64{mgl64.RadToDeg(math.Remainder(o.pose.yaw, 2*math.Pi)), mgl64.RadToDeg(o.pose.pitch)}
}

func (o *orbitCamera) tick(space *sim.Space, in cameraInput) {
	const focusRate, shiftRate = 2.5, 12
	o.previous = o.pose
	o.rotate(in)
	o.pose.focus = o.pose.focus.Add(space.Barycentre.Sub(o.pose.focus).Mul(focusRate * games.TickSeconds))
	o.pose.focusShift = ease.Toward(o.pose.focusShift, in.focusShift, shiftRate, games.TickSeconds)
	o.dolly(space, in.zoomSteps)
}

func (o *orbitCamera) rotate(in cameraInput) {
	const momentumSharePerTick, frictionRate, followRate = 0.22, 2.6, 24
	turn := in.turn
	if in.gripped {
		o.momentum = o.momentum.Add(turn.Sub(o.momentum).Mul(momentumSharePerTick))
	} else {
		o.momentum = o.momentum.Mul(math.Exp(-frictionRate * games.TickSeconds))
		turn = o.momentum
	}
	o.targetYaw += turn[0]
	o.targetPitch = min(max(o.targetPitch+turn[1], -steepestPitchRadians), steepestPitchRadians)
	o.pose.yaw = ease.Toward(o.pose.yaw, o.targetYaw, followRate, games.TickSeconds)
	o.pose.pitch = ease.Toward(o.pose.pitch, o.targetPitch, followRate, games.TickSeconds)
}

// groundClearance is how many units the camera keeps from any large piece.
const groundClearance = 70

// dolly zooms by some steps of a wheel, and keeps the camera out of the ground.
func (o *orbitCamera) dolly(space *sim.Space, steps float64) {
	const ratioPerStep, mostSteps, followRate = 0.88, 20, 9
	scale := unitsPerZoom(space)
	closest := closestDistance(space, o.pose.focus)
	if steps != 0 {
		o.zoomBeforeThrowing = 0
		zoom := max(o.zoom, closest/scale)
		zoom *= math.Pow(ratioPerStep, min(max(steps, -mostSteps), mostSteps))
		o.zoom = min(max(zoom, nearestZoom), furthestZoom)
	}
	wanted := o.pose.distanceBehindMoons(space, max(o.zoom*scale, closest))
	eased := ease.Toward(o.pose.distance, wanted, followRate, games.TickSeconds)
	o.pose.distance = max(eased, closest-groundClearance/2)
}

// distanceBehindMoons returns the least distance, from a wanted one outwards, at which the eye is well clear of every moon.
// Their berth is wide, so that the camera has drawn back by the time that one comes by.
func (p *cameraPose) distanceBehindMoons(space *sim.Space, wanted float64) float64 {
	const leastMoonRadius, berthRadii = 25, 1.8
	direction := draw.Camera{Yaw: p.yaw, Pitch: p.pitch}
	_, _, forward := direction.Basis()
	for rank, piece := range space.Pieces {
		if rank == 0 || piece.EffectiveRadius() < leastMoonRadius {
			continue
		}
		berth := min(berthRadii*piece.EffectiveRadius(), piece.BoundingRadius()+groundClearance) + groundClearance/2
		offset := piece.Position.Sub(p.focus)
		along := -offset.Dot(forward)
		halfChord := math.Sqrt(max(berth*berth-offset.LenSqr()+along*along, 0))
		if math.Abs(wanted-along) < halfChord {
			wanted = along + halfChord
		}
	}
	return wanted
}

// closestDistance returns how near to a focus the camera may come, from any side, and stay clear of the large pieces around it.
func closestDistance(space *sim.Space, focus mgl64.Vec3) float64 {
	const largeMassRatio, nearRadii = 10, 4
	closest := 0.0
	for _, p := range space.Pieces {
		fromFocus := p.Position.Sub(focus).Len()
		if p.Mass*largeMassRatio <= space.Pieces[0].Mass || fromFocus >= nearRadii*space.Radius() {
			continue
		}
		// Each of these overestimates the piece's extent in a different way, so the least is the best.
		byOriginalSphere := 1.08*space.Radius() + p.ToWorld(space.Globe.Centre).Sub(p.Position).Len()
		extent := min(p.BoundingRadius(), 1.5*p.EffectiveRadius(), byOriginalSphere)
		closest = max(closest, fromFocus+extent+groundClearance)
	}
	return closest
}
