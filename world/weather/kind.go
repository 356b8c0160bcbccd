package weather

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a sort of weather, in one word.
type Kind uint8

// The kinds. Their numbers cross the network.
const (
	// Natural is no kind in particular: the weather is left to change.
	Natural Kind = iota
	Clear
	Rain
	Storm
	Snow
	Fog
	Sandstorm
	// Kinds is how many there are, Natural included.
	Kinds
)

var kindNames = [Kinds]string{"natural", "clear", "rain", "storm", "snow", "fog", "sandstorm"}

func (k Kind) String() string { return kindNames[k] }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name, in any case.
func (k *Kind) UnmarshalText(text []byte) error {
	index := slices.Index(kindNames[:], strings.ToLower(strings.TrimSpace(string(text))))
	if index < 0 {
		return fmt.Errorf("%.40q is not a kind of weather; use %s, or %s", text, strings.Join(kindNames[Clear:], ", "), Natural)
	}
	*k = Kind(index)
	return nil
}
