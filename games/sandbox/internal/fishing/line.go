package fishing

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
)

// Phase is what an angler is at.
type Phase uint8

// The phases, in their order. Phases is how many there are.
const (
	// Stowed is also the phase of a player who has no rod.
	Stowed Phase = iota
	WindingUp
	Flying
	Waiting
	Biting
	Fighting
	Phases
)

const (
	// FullCastTicks is the wind-up that casts furthest.
	FullCastTicks = 48
	// StrikeTicks is how long a fish that has bitten can be hooked.
	StrikeTicks = 50
	// LineMetres is the furthest that a float can be from its angler.
	LineMetres = 36
)

// Line is the state of one angler. It changes only with their own commands, so a guest's forecast of it comes true,
// and a slow connection costs them no fish.
type Line struct {
	Phase Phase
	// Ticks is how long the phase has lasted, up to a minute.
	Ticks int
	// Float is where that is from Flying on, and Velocity is its while it flies.
	Float, Velocity mgl64.Vec3

	// The rest is set once a fish has come. Fish counts from 1 in the content's list, and is 0 until then.
	Fish    int
	Stretch Stretch
	// BiteTicks counts down to the bite.
	BiteTicks int
	// Luck decides when the fish nibbles and runs.
	Luck    uint32
	Contest Contest
}

// IsOut reports whether the float has left the rod.
func (l *Line) IsOut() bool { return l.Phase >= Flying }

// Enter begins a phase.
func (l *Line) Enter(phase Phase) {
	l.Phase = phase
	l.Ticks = 0
}

// Age counts a tick of the phase.
func (l *Line) Age() { l.Ticks = min(l.Ticks+1, 60*games.TickRate) }

// CastPower returns how far a cast is wound up, from 0 to 1.
func (l *Line) CastPower() float64 { return min(float64(l.Ticks)/FullCastTicks, 1) }

// Nibbles reports whether the fish that is coming touches the bait in this tick, without taking it.
func (l *Line) Nibbles() bool {
	const ticksBetween, chance, lastSeconds = 67, 0.5, 5
	if l.BiteTicks == 0 || l.BiteTicks%ticksBetween != 0 || l.BiteTicks > lastSeconds*games.TickRate {
		return false
	}
	d := dice.New(int64(l.Luck), int64(l.BiteTicks), 0)
	return d.Roll() < chance
}
