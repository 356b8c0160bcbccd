package playerview

import (
	"sync"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// Colors is those of a body.
type Colors struct{ Skin, Hair, Shirt, Trousers draw.Color }

// ChosenColors returns those that the player at this machine has in their settings.
func ChosenColors(chosen *settings.Settings) Colors {
	own := friends.PlayerSettings.Of(chosen)
	return Colors{Skin: own.Skin.Linear(), Hair: own.Hair.Linear(), Shirt: own.Shirt.Linear(), Trousers: own.Trousers.Linear()}
}

// DefaultColors returns those of a player who has chosen none.
var DefaultColors = sync.OnceValue(func() Colors { return ChosenColors(new(settings.Choices{}.Resolve(false))) })

// ColorsOf returns those of a profile. One that has yet to arrive has the defaults.
func ColorsOf(profile *sim.Profile) Colors {
	if *profile == (sim.Profile{}) {
		return DefaultColors()
	}
	c := &profile.Colors
	return Colors{Skin: draw.Hex(c.Skin), Hair: draw.Hex(c.Hair), Shirt: draw.Hex(c.Shirt), Trousers: draw.Hex(c.Trousers)}
}
