package creatures

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

// Creature is an animal or a monster that is awake.
type Creature struct {
	// ID is the same for all its life.
	ID      uint64
	Species *content.Species
	// Herd is shared by the members of one herd.
	Herd  uint64
	Young bool

	Feet, Velocity mgl64.Vec3
	// Yaw is as a camera's: 0 faces -Z, and it rises towards +X.
	Yaw                float64
	Grounded, Swimming bool
	// Gaze is the point that it looks at, while Gazing.
	Gaze   mgl64.Vec3
	Gazing bool

	Health float64
	// Stage is its row of Species.DamageFactors, and rises as it loses health.
	Stage int
	// Alarm goes from 0 to 1. It is suspicious at WaryAlarm, and sure at 1.
	Alarm float64
	// TicksSinceHurt stops at a minute's.
	TicksSinceHurt int
	// These count down while it burns, and while a blow holds it still.
	BurningTicks, PausedTicks int
	// Dazzled says that it is an invader in lamplight.
	Dazzled bool

	// It has been in its Action for ActionTicks. ActionLength is the ticks that the action lasts, or 0 if it has no set end.
	Action                    Action
	ActionTicks, ActionLength int
	// Attack indexes its species' attacks, from WindUp to Recover.
	Attack int

	Intent Intent
	Foe    Foe

	// The rules alone know its mind, which is nil in a Snapshot.
	*mind
}

// WaryAlarm is the Alarm at which a creature stops to look.
const WaryAlarm = 0.3

// youngScale is the size and the strength of the young, against the grown.
const youngScale = 0.62

// Action is what a creature is seen to be doing, besides moving.
type Action uint8

// These are the actions. From WindUp on, a creature cannot leave one before its end.
const (
	// Stand is also walking, running and swimming, as the velocity says.
	Stand Action = iota
	// Graze is also feeding on a kill or on bait.
	Graze
	Drink
	// Sleep is also what a boss does until it is woken.
	Sleep
	Play
	// Alert is also what a watcher does while it is looked at.
	Alert
	Stalk
	WindUp
	Strike
	Recover
	Flinch
	Stunned
	// Roar is what a boss does on waking and at each new stage.
	Roar
	Dying
	ActionCount
)

// Scale returns its size against a grown one's.
func (c *Creature) Scale() float64 {
	if c.Young {
		return youngScale
	}
	return 1
}

// FullHealth returns its health when it is unhurt.
func (c *Creature) FullHealth() float64 { return c.Species.Health * c.Scale() }

// Alive is false from the moment that it starts to die.
func (c *Creature) Alive() bool { return c.Action != Dying }

// Hostile reports whether it is after a player.
func (c *Creature) Hostile() bool { return c.Intent == fighting && c.Foe == playerFoe && c.Alive() }

// Facing returns the horizontal direction that it faces.
func (c *Creature) Facing() mgl64.Vec3 { return directionOf(c.Yaw) }

// Box returns the room in which it can be hit.
func (c *Creature) Box() physics.Box { return uprightBox(c.Feet, c.radius(), c.height()) }

// Centre returns that of its Box.
func (c *Creature) Centre() mgl64.Vec3 { return raised(c.Feet, c.height()/2) }

// BurstCentre returns the point on the ground about which a burst attack hits.
func (c *Creature) BurstCentre(attack *content.Attack) mgl64.Vec3 {
	return pointAtYaw(c.Feet, c.Yaw, attack.Ahead)
}

// Draught returns how deep its feet float, in metres. That is within the top block, from which it can reach a bank.
func (c *Creature) Draught() float64 { return min(0.7, 0.55*c.height()) }

func (c *Creature) radius() float64 { return c.Species.Size[0] * c.Scale() / 2 }

func (c *Creature) height() float64 { return c.Species.Size[1] * c.Scale() }

func (c *Creature) eye() mgl64.Vec3 { return raised(c.Feet, 0.85*c.height()) }

func (c *Creature) walkSpeed() float64 { return c.Species.Speed[0] }

func (c *Creature) runSpeed() float64 { return c.Species.Speed[1] }

func (c *Creature) isBoss() bool { return c.Species.Role == content.Boss }

func (c *Creature) distanceTo(p mgl64.Vec3) float64 { return p.Sub(c.Feet).Len() }

// collisionBox returns the room that it takes up among blocks.
// Unless it is a boss, that is no wider than a player's, so that it fits a doorway.
func (c *Creature) collisionBox() physics.Box {
	const playerRadiusMetres = 0.3
	if c.isBoss() {
		return uprightBox(c.Feet, 0.9*c.radius(), c.height())
	}
	return uprightBox(c.Feet, min(c.radius(), playerRadiusMetres), c.height())
}

// startAction starts one afresh, even if it is in it.
func (c *Creature) startAction(action Action, lengthTicks int) {
	c.Action = action
	c.ActionTicks = 0
	c.ActionLength = lengthTicks
}

// setAction goes over to one that has no set end, unless it is in it.
func (c *Creature) setAction(action Action) {
	if c.Action != action {
		c.startAction(action, 0)
	}
}

// isCommitted reports whether it is in an action that it cannot leave.
func (c *Creature) isCommitted() bool { return c.Action >= WindUp }

func (c *Creature) lookAt(p mgl64.Vec3) {
	c.Gaze = p
	c.Gazing = true
}
