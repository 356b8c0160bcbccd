package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

// Creature is one that is awake.
type Creature struct {
	ID      uint64 // for life
	Species *content.Species
	Herd    uint64
	Young   bool

	Feet, Velocity     mgl64.Vec3
	Yaw                float64 // as a camera's: 0 faces -Z, and it rises towards +X
	Grounded, Swimming bool
	Gaze               mgl64.Vec3 // the point that it looks at, while Gazing
	Gazing             bool

	Health         float64
	Stage          int     // its row of Takes
	Alarm          float64 // from 0; suspicious at Wary, and sure at 1
	BurningTicks   int     // ticks left
	TicksSinceHurt int     // ticks since its last wound, up to a minute's
	PausedTicks    int     // ticks for which a blow holds it still
	Dazzled        bool    // an invader in lamplight

	// It has been in its Act for Ticks. Length is how long the act lasts, or 0 for as long as it likes.
	Action                    Action
	ActionTicks, ActionLength int
	Attack                    int // of its species' attacks, from WindUp to Recover

	// Aim is what it is about, and Foe is whom it fights, hunts or flees: a creature's ID, or a player.
	Intent aim
	Foe    uint64

	// The rules alone know its mind, which is nil in a Snapshot.
	*mind
}

// Wary is the Alarm at which a creature stops to look.
const WaryAlarm = 0.3

// Act is what a creature is seen to be doing, besides moving.
type Action uint8

// The acts.
const (
	Stand Action = iota // or walk, run or swim, as its velocity says
	Graze               // or feed on a kill or on bait
	Drink
	Sleep // a boss that has not been woken does too
	Play  // mostly on the run
	Alert // a watcher that is being looked at does too
	Stalk
	WindUp
	Strike
	Recover
	Flinch
	Stunned
	Roar // a boss, on waking and at each new stage
	Dying
	ActionCount // how many there are
)

// Scale returns its size against a grown one's.
func (c *Creature) Scale() float64 { return 1 - 0.38*ease.If[float64](c.Young) }

// FullHealth returns its health when it is unhurt.
func (c *Creature) FullHealth() float64 { return c.Species.Health * c.Scale() }

// Alive reports whether it is.
func (c *Creature) Alive() bool { return c.Action != Dying }

// Facing returns the level direction that it faces.
func (c *Creature) Facing() mgl64.Vec3 { return heading(c.Yaw) }

// Box returns the room in which it can be hit.
func (c *Creature) Box() physics.Box { return upright(c.radius(), c.height()).Moved(c.Feet) }

// Middle returns the centre of its body.
func (c *Creature) Centre() mgl64.Vec3 { return above(c.Feet, c.height()/2) }

// Ring returns the centre of a burst, which is on the ground.
func (c *Creature) BurstCentre(a *content.Attack) mgl64.Vec3 {
	return c.Feet.Add(c.Facing().Mul(a.Ahead))
}

func (c *Creature) radius() float64 { return c.Species.Size[0] * c.Scale() / 2 }

func (c *Creature) height() float64 { return c.Species.Size[1] * c.Scale() }

func (c *Creature) eye() mgl64.Vec3 { return above(c.Feet, 0.85*c.height()) }

// begin starts an act afresh.
func (c *Creature) begin(act Action, length int) {
	c.Action = act
	c.ActionTicks = 0
	c.ActionLength = length
}

// show goes over to an act that has no set length, unless it is in it.
func (c *Creature) show(act Action) {
	if c.Action != act {
		c.begin(act, 0)
	}
}

// busy reports whether it is in an act that it cannot leave.
func (c *Creature) busy() bool { return c.Action >= WindUp }

func upright(radius, height float64) physics.Box {
	return physics.Box{Min: mgl64.Vec3{-radius, 0, -radius}, Max: mgl64.Vec3{radius, height, radius}}
}

func above(p mgl64.Vec3, height float64) mgl64.Vec3 { return mgl64.Vec3{p[0], p[1] + height, p[2]} }

func heading(yaw float64) mgl64.Vec3 {
	sin, cos := math.Sincos(yaw)
	return mgl64.Vec3{sin, 0, -cos}
}

func bearing(way mgl64.Vec3) float64 { return math.Atan2(way[0], -way[2]) }

// across returns the level length of a vector.
func across(v mgl64.Vec3) float64 { return math.Sqrt(v[0]*v[0] + v[2]*v[2]) }

// level returns the level direction of a vector, or nothing if it has none.
func level(v mgl64.Vec3) mgl64.Vec3 {
	length := max(across(v), 1e-9)
	return mgl64.Vec3{v[0] / length, 0, v[2] / length}
}
