package content

import (
	"fmt"
	"maps"
	"slices"

	"voxelcade/world/table"
)

// DamageKind decides which armour stops damage, and which creatures fear it. The tables call it harm.
type DamageKind uint8

// The kinds of damage. DamageKinds is how many there are.
const (
	Blunt DamageKind = iota
	Sharp
	Fire
	DamageKinds
)

var damageKindNames = [DamageKinds]string{"blunt", "sharp", "fire"}

// UnmarshalText reads a kind's name.
func (k *DamageKind) UnmarshalText(text []byte) error {
	return table.Choose(k, text, damageKindNames[:]...)
}

// MarshalText writes the kind's name.
func (k DamageKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

func (k DamageKind) String() string { return damageKindNames[k] }

// Trait is something about a player that what is worn can multiply.
type Trait uint8

// The traits. Traits is how many there are.
const (
	WalkingSpeed Trait = iota
	SwimmingSpeed
	Grip
	Breath
	DiggingSpeed
	Healing
	EnergySpent
	ToolWear
	FallDamage
	FireDamage
	DamageTaken
	DamageDealt
	NoticedAt
	Traits
)

type traitRow struct {
	// key is its name in items.toml.
	key          string
	label        string
	moreIsBetter bool
}

var traitRows = [Traits]traitRow{
	WalkingSpeed:  {"pace", "Walking", true},
	SwimmingSpeed: {"swimming", "Swimming", true},
	Grip:          {"grip", "Grip", true},
	Breath:        {"breath", "Breath", true},
	DiggingSpeed:  {"digging", "Digging", true},
	Healing:       {"healing", "Healing", true},
	EnergySpent:   {"appetite", "Energy spent", false},
	ToolWear:      {"wear", "Tool wear", false},
	FallDamage:    {"falls", "Fall damage", false},
	FireDamage:    {"burns", "Fire damage", false},
	DamageTaken:   {"wounds", "All damage", false},
	DamageDealt:   {"might", "Damage dealt", true},
	NoticedAt:     {"notice", "Noticed at", false},
}

// Label returns what a player is told that the trait is.
func (t Trait) Label() string { return traitRows[t].label }

// Helps reports whether multiplying the trait by a factor does a player good.
func (t Trait) Helps(factor float64) bool {
	if traitRows[t].moreIsBetter {
		return factor > 1
	}
	return factor < 1
}

// Modifiers is a factor for each trait.
type Modifiers [Traits]float64

// NoModifiers returns those of wearing nothing.
func NoModifiers() Modifiers {
	var none Modifiers
	for trait := range none {
		none[trait] = 1
	}
	return none
}

// modifiersOf resolves the traits of the current row.
func (l *loader) modifiersOf(factors map[string]float64) Modifiers {
	modifiers := NoModifiers()
	for _, key := range slices.Sorted(maps.Keys(factors)) {
		trait := slices.IndexFunc(traitRows[:], func(row traitRow) bool { return row.key == key })
		if l.check.Require(trait >= 0 && factors[key] > 0, fmt.Sprintf("%q is not a trait with a factor above 0", key)) {
			modifiers[trait] = factors[key]
		}
	}
	return modifiers
}
