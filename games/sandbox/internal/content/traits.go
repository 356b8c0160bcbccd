package content

// Harm is a kind of damage.
type Harm uint8

// The kinds of damage.
const (
	Blunt Harm = iota
	Sharp
	Fire
	Harms // how many there are
)

var harmNames = []string{"blunt", "sharp", "fire"}

// UnmarshalText reads a kind's name.
func (h *Harm) UnmarshalText(text []byte) error { return choose(h, text, harmNames) }

// MarshalText gives it.
func (h Harm) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

func (h Harm) String() string { return harmNames[h] }

// mostGuard is the most that one piece of armour stops, so three always let some through.
const mostGuard = 0.25

// Trait is something about the player that what is worn can multiply.
type Trait uint8

// The traits.
const (
	Pace Trait = iota
	Swimming
	Grip
	Breath
	Digging
	Healing
	Appetite
	Wear
	Falls
	Burns
	Wounds
	Might
	Notice
	Traits // how many there are
)

type trait struct {
	key, label string
	good       bool // more of it is better
}

var traits = [Traits]trait{
	{"pace", "Walking", true}, {"swimming", "Swimming", true}, {"grip", "Grip", true}, {"breath", "Breath", true},
	{"digging", "Digging", true}, {"healing", "Healing", true}, {"appetite", "Energy spent", false}, {"wear", "Tool wear", false},
	{"falls", "Fall damage", false}, {"burns", "Fire damage", false}, {"wounds", "All damage", false},
	{"might", "Damage dealt", true}, {"notice", "Noticed at", false},
}

// Label returns what the player is told that it is.
func (t Trait) Label() string { return traits[t].label }

// Helps reports whether multiplying it by a factor does the player good.
func (t Trait) Helps(factor float64) bool { return factor != 1 && factor > 1 == traits[t].good }

// Effects is a factor for each trait.
type Effects [Traits]float64

// Unaffected is the effects of wearing nothing.
var Unaffected = func() (e Effects) {
	for t := range e {
		e[t] = 1
	}
	return e
}()
