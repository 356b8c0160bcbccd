// Package contrast keeps the colours that a player chooses from hiding one another.
package contrast

import (
	"slices"

	"voxelcade/games/kit/settings"
)

// MinDistance is how unlike two colours must look where one is seen against the other.
const MinDistance = 0.17

// Alike reports whether a colour is too like any of some others.
func Alike(c settings.Color, others ...settings.Color) bool {
	return slices.ContainsFunc(others, func(other settings.Color) bool { return c.Distance(other) < MinDistance })
}

// Apart returns a colour, nudged until it stands out from some others.
func Apart(c settings.Color, from ...settings.Color) settings.Color {
	return c.Nudge(func(tried settings.Color) bool { return !Alike(tried, from...) })
}
