package creatures

import (
	"fmt"
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
)

// Kind is a species' place in the table. It may differ between releases, so saves hold names.
type Kind uint8

// Species returns what the kind stands for.
func (k Kind) Species() *Species { return &All().Species[k] }

// Species is one row of creatures.toml, which explains the keys.
type Species struct {
	Name, Title           string
	Role                  Role
	Temper                Temper
	Size                  [2]float64
	Health                float64
	Speed                 [2]float64
	Climb                 int64
	Sight, Hearing, Guard float64
	Takes                 [][content.Harms]float64
	Lives                 []string
	Weight                float64
	Group                 [2]int
	Sleeps                [2]float64
	Hunts, Bait           []string
	Breaks                float64
	ShyOfEyes             bool `toml:"shy_of_eyes"`
	Gives                 []content.Amount
	Attacks               []Attack

	Kind Kind `toml:"-"`
	prey []Kind
	bait []content.ID
}

// Deadly reports whether it may attack one who has done it no harm.
func (s *Species) Deadly() bool { return s.Role != Animal || s.Temper == Bold }

// Role is the part that a species plays.
type Role uint8

// The roles.
const (
	Animal Role = iota
	Monster
	Invader
	Boss
)

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	return choose(r, text, "animal", "monster", "invader", "boss")
}

// Temper is how an animal meets danger.
type Temper uint8

// The tempers.
const (
	Bold Temper = iota
	Shy
)

// UnmarshalText reads a temper's name.
func (t *Temper) UnmarshalText(text []byte) error { return choose(t, text, "bold", "shy") }

// Attack is one way that a species has of doing harm. creatures.toml explains the keys.
type Attack struct {
	Name                      string
	Form                      Form
	Harm                      content.Harm
	Damage                    float64
	Seconds                   [3]float64
	Range                     [2]float64
	Reach, Arc, Ahead, Radius float64
	Speed, Leap, Knock, Rest  float64
	Missile                   Shot
	Count, Stage              int
}

// mostAttacks is how many a species may have.
const mostAttacks = 4

// Form is the shape of an attack.
type Form uint8

// The forms.
const (
	Swipe Form = iota
	Rush
	Burst
	Throw
)

// UnmarshalText reads a form's name.
func (f *Form) UnmarshalText(text []byte) error {
	return choose(f, text, "swipe", "rush", "burst", "throw")
}

// Shot is a kind of missile.
type Shot uint8

// The kinds of missile.
const (
	Arrow Shot = iota
	Shard
	Fireball
)

// UnmarshalText reads a missile's name.
func (s *Shot) UnmarshalText(text []byte) error { return choose(s, text, "arrow", "shard", "fireball") }

func choose[T ~uint8](into *T, text []byte, words ...string) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %q", text, words)
	}
	*into = T(i)
	return nil
}

func ticks(seconds float64) int { return int(seconds*games.TickRate + 0.5) }
