package games

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// NewYou returns the editor of the player's name and colours, with the figure of the first game that has one.
func NewYou(live *settings.Live, arcade []*Game) *friends.You {
	you := friends.NewYou(live)
	for _, game := range arcade {
		if game.Portrait != nil {
			you.Portrait = portraitOf(game)
			break
		}
	}
	return you
}

// portraitOf builds the game's figure only when that is first seen.
func portraitOf(game *Game) friends.Portrait {
	portrait := sync.OnceValue(game.Portrait)
	return func(f *draw.Frame, player *friends.Player, seconds float64, gaze mgl32.Vec2) {
		portrait()(f, Sitter{
			Skin:     player.Skin.Linear(),
			Hair:     player.Hair.Linear(),
			Shirt:    player.Shirt.Linear(),
			Trousers: player.Trousers.Linear(),
			Seconds:  seconds,
			Gaze:     gaze,
		})
	}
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
