package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// mind is what the rules know of a creature, and nobody can see.
type mind struct {
	home mgl64.Vec3
	// These are the TickInput.Hours at which it last did each.
	fedAt, drankAt, migratedAt float64
	intentEndTick              int64

	// chunk is the one in whose record it is saved, and tracked says that the region knows of that.
	chunk   world.Key
	tracked bool

	// attendedPlayer is the one whom it has in mind, and who is its foe if that is a player.
	attendedPlayer PlayerID
	// These say where and when it last sensed its foe.
	foeSensedAt   mgl64.Vec3
	foeSensedTick int64
	// provoked says that its foe has hurt it, or one of its herd.
	provoked bool

	storm stormMemory

	trip  trip
	trail Trail
	// separation is the velocity that takes it out of other bodies.
	separation mgl64.Vec3

	// attackReadyTicks holds the tick from which each attack can be used.
	attackReadyTicks [content.MaxAttacks]int64
	// The rest is about the attack that is under way. If battering is set, it is on a block.
	attackTarget  mgl64.Vec3
	attackHasHit  bool
	battering     bool
	batteredBlock world.Pos
}

// Foe is whom a creature fights, hunts or flees: a player, another creature, or nobody.
type Foe uint64

const (
	// playerFoe is the attended player. It is also the foe of a creature that nothing troubles, since that watches for players.
	playerFoe Foe = 0
	// noFoe stands for a hazard or a fall.
	noFoe Foe = 1 << 63
)

// asFoe returns the creature as the foe of another.
func (c *Creature) asFoe() Foe { return Foe(c.ID) }

func (f Foe) creatureID() uint64 { return uint64(f) }

// Intent is what a creature is trying to do.
type Intent uint8

// The intents are in the order of their urgency.
const (
	idling Intent = iota
	wandering
	playing
	goingToDrink
	migrating
	goingToFeed
	sheltering
	stalking
	lured
	chasing
	fleeing
	fighting
	// IntentCount is how many there are.
	IntentCount
)

// ignoresHazards reports whether it leaves a creature no eye for spikes and fire.
func (i Intent) ignoresHazards() bool { return i >= lured }

// isRoused reports whether it is fleeing or fighting.
func (c *Creature) isRoused() bool { return c.Intent >= fleeing }

// isTimid reports whether it would rather run than fight.
func (c *Creature) isTimid() bool {
	isWeak := c.Young || c.Health < c.FullHealth()/4
	return c.Species.Role == content.Animal && (c.Species.Temper == content.Shy || isWeak)
}

// handedness returns 1 or -1, so that about half of the creatures turn each way first.
func (c *Creature) handedness() float64 {
	if c.ID%2 == 1 {
		return 1
	}
	return -1
}

// sleepsAt reports whether it sleeps at an hour of the day.
func (c *Creature) sleepsAt(hour float64) bool {
	bedtime, waking := c.Species.Sleeps[0], c.Species.Sleeps[1]
	// Each drops off and wakes up to a quarter of an hour after the first.
	lateness := float64(c.ID%16) / 64
	sinceBedtime := math.Mod(hour+2*hoursPerDay-bedtime-lateness, hoursPerDay)
	return sinceBedtime < math.Mod(waking+hoursPerDay-bedtime, hoursPerDay)
}
