package sandbox

import (
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/sim"
)

// profileOf returns how the player has chosen to show to others.
func profileOf(chosen *settings.Settings) sim.Profile {
	player := friends.PlayerSettings.Of(chosen)
	return sim.Profile{
		Name: link.CleanName(player.Name),
		Colors: sim.Colors{
			Skin:     uint32(player.Skin),
			Hair:     uint32(player.Hair),
			Shirt:    uint32(player.Shirt),
			Trousers: uint32(player.Trousers),
		},
	}
}

// profileSender tells a server the player's name and colours, at first and whenever they change.
type profileSender struct {
	sent    friends.Player
	hasSent bool
}

func (p *profileSender) send(c *client.Client, chosen *settings.Settings) {
	player := *friends.PlayerSettings.Of(chosen)
	if p.hasSent && player == p.sent {
		return
	}
	c.Do(sim.SetProfile{Profile: profileOf(chosen)})
	p.sent = player
	p.hasSent = true
}
