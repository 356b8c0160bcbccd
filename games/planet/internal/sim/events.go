package sim

import "github.com/go-gl/mathgl/mgl64"

// EventKind says what an event is.
type EventKind uint8

// These are the kinds of event. The first five name a weapon.
const (
	WeaponFired EventKind = iota
	// WeaponStruck is a missile that explodes, or a flare that arrives.
	WeaponStruck
	WeaponEnded
	WeaponRecharged
	// WeaponRefused is a moon for which there is no room.
	WeaponRefused
	GroundCracked
	PiecesCollided
	PieceBrokeOff
	DebrisStruck
	// BodiesMerged is the blow with which one large body starts to sink into another.
	BodiesMerged
	// CoreErupted is a vent that opens.
	CoreErupted
	// PlanetQuaked is a tremor before a planet bursts or collapses.
	PlanetQuaked
	PlanetBurst
	PlanetCollapsed
	MoonFormed
)

// Event is something to be seen and heard.
type Event struct {
	Kind   EventKind
	Weapon Weapon
	At     mgl64.Vec3
	// Normal leads away from the ground.
	Normal mgl64.Vec3
	// Size is about the radius of what happened.
	Size float64
}

func (s *Space) emit(e Event) { s.Events = append(s.Events, e) }
