package content

import "voxelcade/world/table"

// Attack is one way that a species has of doing damage. creatures.toml explains the keys.
type Attack struct {
	Name       string
	Form       AttackForm
	DamageKind DamageKind `toml:"harm"`
	Damage     float64
	// Seconds is how long it winds up, strikes and recovers. Rest is the seconds before it is used again.
	Seconds [3]float64
	Rest    float64
	// Range is the least and the most metres from the creature's hide at which it begins.
	Range [2]float64
	// Knockback is the metres a second that it gives to what it hits.
	Knockback float64 `toml:"knock"`
	// Stage is the first stage of the creature's health in which it is used.
	Stage int

	// A swipe hits all within Reach metres and Arc degrees.
	Reach, Arc float64
	// A burst hits all within Radius metres of a point some metres Ahead.
	Ahead, Radius float64
	// A rush runs at Speed after a jump of Leap, and a throw looses Count of a Missile at Speed.
	Speed, Leap float64
	Missile     MissileKind
	Count       int
}

// MaxAttacks is how many a species may have.
const MaxAttacks = 4

// AttackForm is the shape of an attack.
type AttackForm uint8

// The forms of attack.
const (
	Swipe AttackForm = iota
	Rush
	Burst
	Throw
)

// UnmarshalText reads a form's name.
func (f *AttackForm) UnmarshalText(text []byte) error {
	return table.Choose(f, text, "swipe", "rush", "burst", "throw")
}

// MissileKind is a kind of thing that is shot or thrown.
type MissileKind uint8

// The kinds of missile.
const (
	Arrow MissileKind = iota
	Shard
	Fireball
)

var missileNames = []string{"arrow", "shard", "fireball"}

// UnmarshalText reads a missile's name.
func (k *MissileKind) UnmarshalText(text []byte) error { return table.Choose(k, text, missileNames...) }

// MarshalText writes the missile's name.
func (k MissileKind) MarshalText() ([]byte, error) { return []byte(missileNames[k]), nil }

func (l *loader) checkAttack(s *Species, a *Attack) {
	timed := a.Seconds[0] > 0 && a.Seconds[1] > 0 && a.Seconds[2] > 0
	l.check.Require(a.Damage > 0 && timed && a.Range[1] > a.Range[0], "it needs damage, three seconds and a range")
	l.check.Require(a.Stage >= 0 && a.Stage < len(s.DamageFactors), "its stage never comes")
	switch a.Form {
	case Swipe:
		l.check.Require(a.Reach >= a.Range[1] && a.Arc > 0, "a swipe needs an arc, and a reach that covers its range")
	case Rush:
		l.check.Require(a.Speed > 0, "a rush needs a speed")
	case Burst:
		l.check.Require(a.Radius > 0, "a burst needs a radius")
	case Throw:
		l.check.Require(a.Speed > 0 && a.Count > 0, "a throw needs a speed and a count")
		l.check.Require(a.Missile != Arrow, "a throw needs a missile other than the arrow, which is the players'")
	}
}
