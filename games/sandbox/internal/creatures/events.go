package creatures

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Event is something that happened. Each kind fills in the fields that it has a use for.
type Event struct {
	Kind EventKind
	At   mgl64.Vec3

	// These describe the creature that it is about. Creature is an ID, and Attack indexes the species' attacks.
	Creature uint64
	Species  *content.Species
	Young    bool
	Attack   int

	Player PlayerID
	// Blow is as it was dealt, except that its Damage in a Wounded is what was taken.
	Blow          Blow
	Effectiveness Effectiveness
	Missile       content.MissileKind
	Block         world.Pos
	Stack         content.Stack
}

// EventKind is what an event reports.
type EventKind uint8

// These are the kinds of event.
const (
	// Called says that a creature has made its call, of its own accord.
	Called EventKind = iota
	// Alarmed says that it has become sure of danger, or of a victim.
	Alarmed
	// WoundUp says that it has begun an attack.
	WoundUp
	// Struck says that it has let the attack go. For a burst, At is the centre.
	Struck
	// PlayerHit says that the Blow of an attack or a Missile has reached a Player.
	PlayerHit
	// PlayerShot says that the Blow of another player's arrow has reached a Player.
	PlayerShot
	// Wounded says that a creature has taken a Blow.
	Wounded
	// Crashed says that it has rushed into a wall.
	Crashed
	// Roared says that a boss has woken, or begun a new stage.
	Roared
	// Died says that a creature has begun to die, and Vanished that its body is gone.
	Died
	Vanished
	// LootDropped says that it has left a Stack, for a Player who has earned it or else for anybody.
	LootDropped
	// BaitEaten says that it has eaten one of the bait that lies at At.
	BaitEaten
	// TrapTriggered says that it has stepped on the trap at Block.
	TrapTriggered
	// BlockHit says that an invader has hit a Block, and BlockBroken that a Block has given way.
	BlockHit
	BlockBroken
	// MissileLanded says that a Missile has hit a Block, or has flown to where nothing is awake.
	MissileLanded
	// WaveArrived says that invaders have come from At.
	WaveArrived
	// InvasionWon says that the idol at Block still stands, and InvasionLost that it has fallen.
	InvasionWon
	InvasionLost
	// EventKinds is how many there are.
	EventKinds
)

// Effectiveness is how well a blow suits the creature that it hits.
type Effectiveness uint8

// A creature takes a blow normally, is weak to it, or resists it.
const (
	Normal Effectiveness = iota
	Weak
	Resisted
)

// Blow is damage on its way.
type Blow struct {
	Damage     float64
	DamageKind content.DamageKind
	// Push is in metres a second.
	Push mgl64.Vec3
	// From is where whoever dealt it stood.
	From mgl64.Vec3
	// Player is 0 unless a player dealt it.
	Player PlayerID
	Ranged bool
}

// event returns one about the creature.
func (c *Creature) event(kind EventKind) Event {
	return Event{Kind: kind, At: c.Centre(), Creature: c.ID, Species: c.Species, Young: c.Young, Attack: c.Attack}
}
