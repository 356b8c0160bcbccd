package sim

import "voxelcade/games/kit/link"

// Profile is how a player shows to the others. It is the player's to choose, and no rule depends on it.
type Profile struct {
	Name   string
	Colors Colors
}

// Colors is those of a player's body, each as 0xRRGGBB.
type Colors struct{ Skin, Hair, Shirt, Trousers uint32 }

// SetProfile changes the player's name and colours.
type SetProfile struct{ Profile Profile }

func (a SetProfile) apply(p *Player) {
	p.Profile = a.Profile
	p.Profile.Name = link.CleanName(a.Profile.Name)
}
