package games

import (
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/settings"
)

// NewYou returns the editor of the player's name and colours, with the figure of the first game that has one.
func NewYou(live *settings.Live, arcade []*Game) *friends.You {
	return friends.NewYou(live)
}

// Joinable returns those of some games in which the player can be a guest.
func Joinable(arcade []*Game) (joinable []friends.Joinable) {
	for _, game := range arcade {
		if game.Protocol != nil {
			joinable = append(joinable, friends.Joinable{Title: game.Title, Protocol: *game.Protocol})
		}
	}
	return joinable
}
