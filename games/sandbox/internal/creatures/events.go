package creatures

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Event is something that happened. Each sort fills in the fields that it has a use for.
type Event struct {
	Kind     EventKind
	At       mgl64.Vec3
	Creature uint64 // the creature's ID
	Species  *content.Species
	// Player is the one whom an attack has Reached.
	Player        PlayerID
	Young         bool
	Attack        int  // of its species' attacks
	Blow          Blow // as it was dealt; the Points of a wound are what was taken
	Effectiveness Effectiveness
	Missile       content.MissileKind
	Block         world.Pos
	Stack         content.Stack
}

// What is what an event reports.
type EventKind uint8

// The sorts of event.
const (
	Called        EventKind = iota // a creature has, of its own accord
	Alarmed                        // it has become sure of danger, or of a victim
	WoundUp                        // it has begun an attack
	Struck                         // it has let the attack go; At is the centre of a burst
	PlayerHit                      // an attack or a missile has reached the player
	Wounded                        // a creature has been
	Crashed                        // it has rushed into a wall
	Roared                         // a boss has woken, or begun a new stage
	Died                           // it has begun to
	Vanished                       // its body is gone
	LootDropped                    // it has left a Stack
	BaitEaten                      // it has eaten one of the bait at At
	TrapTriggered                  // it has stepped on the trap at Block
	BlockHit                       // an invader has hit a Block
	BlockBroken                    // that Block has given way
	MissileLanded                  // a Shot has hit the ground
	WaveArrived                    // from At
	InvasionWon                    // the invasion is over, and the idol at Block stands
	InvasionLost                   // the idol at Block has fallen
)

// Effect is how well a blow suits what it hits.
type Effectiveness uint8

// The effects.
const (
	Normal Effectiveness = iota
	Weak                 // the creature is weak to it
	Resisted
)

// Blow is damage on its way.
type Blow struct {
	Damage     float64
	DamageKind content.DamageKind
	Push       mgl64.Vec3 // metres a second
	From       mgl64.Vec3 // where the one who dealt it stood
	Player     PlayerID   // who dealt it, or 0
	Ranged     bool
}

func (l *Population) emit(e Event) { l.pending = append(l.pending, e) }

// event returns one about the creature.
func (c *Creature) event(what EventKind) Event {
	return Event{Kind: what, At: c.Centre(), Creature: c.ID, Species: c.Species, Young: c.Young, Attack: c.Attack}
}
