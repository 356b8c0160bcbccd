// Package movement moves a player's body through the blocks.
//
// Step is a pure function of the body, the input and the surroundings. It changes nothing but the body, and
// returns what else should follow, so a client can run it ahead of the server and get the same result.
package movement

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

const dt = games.TickSeconds

// These heights are in metres above the feet.
const (
	EyeHeight   = 1.62
	WaistHeight = 0.9
	// crouchDrop is how much lower the eye is in a crouch.
	crouchDrop = 0.3
)

// Gravity is in metres a second squared, and TerminalSpeed is the fastest fall in metres a second.
const (
	Gravity       = 28
	TerminalSpeed = 60
)

// steepestPitch keeps the view just short of straight up or down, in radians.
const steepestPitch = math.Pi/2 - 0.001

// Gait is how a player is getting about.
type Gait string

// The gaits.
const (
	OnFoot   Gait = "" // A player in the air is on foot too.
	Swimming Gait = "swimming"
	Flying   Gait = "flying"
	OnLadder Gait = "ladder"
	Scaling  Gait = "scaling"  // The player is climbing a bare wall.
	Mantling Gait = "mantling" // The player is pulling up on to a ledge.
	Gliding  Gait = "gliding"
)

// Body is a player's place and motion. It is saved, so its keys must stay.
type Body struct {
	Feet     mgl64.Vec3 `json:"feet"`
	Velocity mgl64.Vec3 `json:"velocity"`
	Yaw      float64    `json:"yaw"`
	Pitch    float64    `json:"pitch"`
	Gait     Gait       `json:"gait"`

	Grounded  bool `json:"grounded"`
	Crouching bool `json:"crouching"`
	Sprinting bool `json:"sprinting"`
	// SprintLocked keeps a sprint going without a held button, until the player stops.
	SprintLocked bool `json:"run_on"`
	// GraceTicks is how much longer a jump works after walking off an edge.
	GraceTicks int `json:"grace"`

	// Wall is the direction of the wall that is being climbed, and Ledge is the height at which a mantle ends.
	Wall  mgl64.Vec3 `json:"wall"`
	Ledge float64    `json:"ledge"`

	// Airspeed is the glider's, and Updraft is the rising air that it has last found.
	Airspeed float64 `json:"airspeed"`
	Updraft  Updraft `json:"lift"`

	// DodgeCooldown is the ticks until the next dodge can be made.
	DodgeCooldown int `json:"dodge"`
}

// BoxAt returns the room that a player takes up when standing somewhere.
func BoxAt(feet mgl64.Vec3) physics.Box {
	return physics.Box{Min: mgl64.Vec3{-0.3, 0, -0.3}, Max: mgl64.Vec3{0.3, 1.8, 0.3}}.Moved(feet)
}

// Box returns the room that the body takes up.
func (b *Body) Box() physics.Box { return BoxAt(b.Feet) }

// Above returns the point some metres above the feet.
func (b *Body) Above(height float64) mgl64.Vec3 { return b.Feet.Add(mgl64.Vec3{0, height, 0}) }

// Eye returns where the player looks from, and in which direction.
func (b *Body) Eye() (from, direction mgl64.Vec3) {
	camera := draw.Camera{Yaw: b.Yaw, Pitch: b.Pitch}
	_, _, direction = camera.Basis()
	height := float64(EyeHeight)
	if b.Crouching {
		height -= crouchDrop
	}
	return b.Above(height), direction
}

// Forward returns the level direction that the player faces.
func (b *Body) Forward() mgl64.Vec3 { return b.heading(1, 0) }

// HorizontalSpeed returns how fast the body moves over the ground, in metres a second.
func (b *Body) HorizontalSpeed() float64 { return math.Hypot(b.Velocity[0], b.Velocity[2]) }

// Turn is a change of view in radians, to the right and upwards.
type Turn struct{ Yaw, Pitch float64 }

// Turned returns a direction of view after a turn.
func Turned(yaw, pitch float64, by Turn) (float64, float64) {
	return math.Remainder(yaw+by.Yaw, 2*math.Pi), min(max(pitch+by.Pitch, -steepestPitch), steepestPitch)
}

// Possible reports whether stepping could have brought a body to this state. A saved one may not be.
func (b *Body) Possible() bool {
	for axis := range 3 {
		if math.Abs(b.Feet[axis]) > worldLimit || math.Abs(b.Velocity[axis]) > 2*TerminalSpeed {
			return false
		}
	}
	return b.Gait != Gliding || b.Airspeed >= stallSpeed
}

// heading turns a wish to go ahead and to the right into a level direction in the world.
func (b *Body) heading(ahead, aside float64) mgl64.Vec3 {
	sin, cos := math.Sincos(b.Yaw)
	return mgl64.Vec3{ahead*sin + aside*cos, 0, aside*sin - ahead*cos}
}

// steer brings the level part of the velocity towards a target, at a rate, over one tick.
func (b *Body) steer(target mgl64.Vec3, rate float64) {
	b.Velocity[0] = ease.Toward(b.Velocity[0], target[0], rate, dt)
	b.Velocity[2] = ease.Toward(b.Velocity[2], target[2], rate, dt)
}

// steerVertically does the same for the upward part.
func (b *Body) steerVertically(target, rate float64) {
	b.Velocity[1] = ease.Toward(b.Velocity[1], target, rate, dt)
}
