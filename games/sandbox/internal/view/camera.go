package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// These are in metres.
const (
	// nearPlane is drawn closer in a wide view, until its corners are within eyeClearance.
	nearPlane = 0.06
	// eyeClearance is how far the eye keeps from every solid block.
	eyeClearance = 0.12
	// chestHeight is a place above the feet that is well inside the body in any stance.
	chestHeight    = 0.9
	lyingEyeHeight = 0.45
	// highestEasedStep is the most of a rise that the eye follows smoothly.
	highestEasedStep = 1.1

	bobDepth   = 0.035
	shakeWidth = 0.035
	duckDepth  = 0.28
)

// These are the rates per second at which the camera eases.
const (
	eyeRate = 12
	// lyingEyeRate is slower, so that the eye sinks in sleep and in death.
	lyingEyeRate = 4
	strideRate   = 9
	zoomRate     = 7
	duckRate     = 20
	shakeRate    = 6
)

// These are the shares by which the field of view changes.
const (
	sprintZoom     = 0.09
	fastFlightZoom = 0.1
	glideZoom      = 0.16
	drawnBowZoom   = -0.16
)

// These are strengths of shaking.
const (
	strongestShake   = 1.2
	treeLandingShake = 1
)

const strideRadiansPerMetre = 1.35

// bodyPose is how the player's movements carry the eye at one moment.
type bodyPose struct {
	feet mgl64.Vec3
	// eyeHeight is in metres above the feet.
	eyeHeight float64
	// stridePhase is in radians, with half a turn to a step. strideStrength is 1 at a walk.
	stridePhase, strideStrength float64
	// zoom is the share by which the field of view is widened.
	zoom  float64
	shake float64
	// duck is 1 in the middle of a dodge.
	duck float64
}

func (p bodyPose) blend(to bodyPose, share float64) bodyPose {
	return bodyPose{
		feet:           between(p.feet, to.feet, share),
		eyeHeight:      ease.Mix(p.eyeHeight, to.eyeHeight, share),
		stridePhase:    ease.Mix(p.stridePhase, to.stridePhase, share),
		strideStrength: ease.Mix(p.strideStrength, to.strideStrength, share),
		zoom:           ease.Mix(p.zoom, to.zoom, share),
		shake:          ease.Mix(p.shake, to.shake, share),
		duck:           ease.Mix(p.duck, to.duck, share),
	}
}

// steadied returns the pose without what the setting for reduced motion takes away.
func (p bodyPose) steadied() bodyPose {
	return bodyPose{feet: p.feet, eyeHeight: p.eyeHeight, stridePhase: p.stridePhase}
}

// camera eases the eye after the player's movements.
type camera struct{ before, now bodyPose }

func (c *camera) settle(player *sim.PlayerState) {
	c.now = bodyPose{feet: player.Body.Feet, eyeHeight: eyeHeightOf(player)}
	c.before = c.now
}

func eyeHeightOf(player *sim.PlayerState) float64 {
	isFallingAsleep := player.TicksAsleep > 0 && player.TicksAsleep < sim.SleepTicks/2
	if isFallingAsleep || player.Vitals.Dead() || player.Vitals.Downed() {
		return lyingEyeHeight
	}
	eye, _ := player.Body.Eye()
	return eye[1] - player.Body.Feet[1]
}

func isOnWall(body *movement.Body) bool {
	return body.Gait == movement.Scaling || body.Gait == movement.Mantling
}

// follow moves on by one tick, in which the creatures have done some things.
func (c *camera) follow(player *sim.PlayerState, creatureEvents []creatures.Event) {
	c.followFeet(player)
	body := &player.Body
	isClimbing := isOnWall(body) || body.Gait == movement.OnLadder
	speed := math.Hypot(body.Velocity[0], body.Velocity[2])
	if isClimbing {
		// A climb takes shorter strides than a walk.
		speed = 1.8 * body.Velocity.Len()
	}
	c.followStride(speed, body.Grounded || isClimbing)
	approach(&c.now.zoom, zoomFor(player, speed), zoomRate)
	approachOn(&c.now.duck, body.Dodging(), duckRate)

	for i := range creatureEvents {
		c.reactToCreature(&creatureEvents[i])
	}
	approach(&c.now.shake, 0, shakeRate)
}

func (c *camera) followFeet(player *sim.PlayerState) {
	// The eye stays behind when the feet step up, and then catches up.
	rise := player.Body.Feet[1] - c.now.feet[1]
	if player.Body.Grounded && rise > 0 {
		c.now.eyeHeight -= min(rise, highestEasedStep)
	}
	c.now.feet = player.Body.Feet

	rate := float64(eyeRate)
	if player.Busy() || player.Vitals.Downed() {
		rate = lyingEyeRate
	}
	approach(&c.now.eyeHeight, eyeHeightOf(player), rate)
}

func (c *camera) followStride(speed float64, hasFooting bool) {
	const strongestStride = 1.3
	c.now.stridePhase += min(speed, movement.SprintSpeed) * games.TickSeconds * strideRadiansPerMetre
	strength := 0.0
	if hasFooting {
		strength = min(speed/movement.WalkSpeed, strongestStride)
	}
	approach(&c.now.strideStrength, strength, strideRate)
}

// zoomFor returns how much wider speed makes the view, or how much narrower a drawn bow does.
func zoomFor(player *sim.PlayerState, speed float64) (zoom float64) {
	if player.Body.Sprinting {
		zoom = sprintZoom * ease.Smooth(movement.WalkSpeed, movement.SprintSpeed, speed)
	}
	zoom += drawnBowZoom * player.Hands.BowDraw
	zoom += fastFlightZoom * ease.Smooth(movement.FlySpeed, movement.FastFlySpeed, speed)
	if player.Body.Gait == movement.Gliding {
		zoom += glideZoom * ease.Smooth(8, 32, player.Body.Velocity.Len())
	}
	return zoom
}

// shake makes the camera shake at least as strongly as that.
func (c *camera) shake(strength float64) { c.now.shake = max(c.now.shake, strength) }

func (c *camera) react(e *sim.Event) {
	switch e.Kind {
	case sim.Landed:
		// The knees give, by more after a faster fall.
		c.now.eyeHeight -= min(e.Strength*0.014, 0.4)
	case sim.Hurt:
		c.shake(min(0.4+e.Strength/25, strongestShake))
	case sim.PlayerHit:
		c.shake(0.25 + 0.08*e.Strength)
	case sim.FishBit, sim.FishTurned:
		c.shake(0.2)
	case sim.LineSnapped:
		c.shake(0.5)
	case sim.InvasionBegan:
		c.now.shake = strongestShake
	}
}

// reactToCreature shakes the camera at a crash, a roar or a blast. A taller creature is felt more, and from further.
func (c *camera) reactToCreature(e *creatures.Event) {
	const shakePerMetreOfHeight, rangeInHeights = 0.35, 7
	isBlast := e.Kind == creatures.Struck && e.Species.Attacks[e.Attack].Form == content.Burst
	if !isBlast && e.Kind != creatures.Crashed && e.Kind != creatures.Roared {
		return
	}
	height := e.Species.Size[1]
	nearness := ease.Smooth(rangeInHeights*height, 0, e.At.Sub(c.now.feet).Len())
	c.shake(shakePerMetreOfHeight * height * nearness)
}

// camera returns the player's view in a frame, whose time must be set. Look is the pointer's motion since the last tick.
func (p bodyPose) camera(r *client.Replica, chosen *settings.Settings, look [2]float64, f *draw.Frame) draw.Camera {
	graphics := &chosen.Graphics
	c := draw.Camera{FOV: graphics.FOV * math.Pi / 180 * (1 + p.zoom), Near: nearPlane, Far: graphics.Horizon}
	c.Yaw, c.Pitch = movement.Turned(r.Player.Body.Yaw, r.Player.Body.Pitch, client.TurnFor(look, &chosen.Controls))
	c.FitNear(float64(f.Canvas.Width/f.Canvas.Height), eyeClearance)

	shake := shakeWidth * p.shake
	bob := bobDepth * p.strideStrength * (math.Abs(math.Sin(p.stridePhase)) - 0.6)
	bob += shake * math.Sin(f.Time*47)
	right, _, _ := c.Basis()
	offset := right.Mul(shake * math.Sin(f.Time*31))
	offset[1] = p.eyeHeight + bob - duckDepth*p.duck - chestHeight

	// The eye lags, bobs and shakes, so it is moved out from the chest only as far as there is room.
	chest := above(p.feet, chestHeight)
	c.Eye = chest.Add(clearanceAbout(chest).Slide(r.Blocks, offset))
	return c
}

func clearanceAbout(eye mgl64.Vec3) physics.Box {
	half := mgl64.Vec3{eyeClearance, eyeClearance, eyeClearance}
	return physics.Box{Min: eye.Sub(half), Max: eye.Add(half)}
}
