package session

import (
	"fmt"
	"strings"

	"voxelcade/games"
	"voxelcade/games/hopper"
	"voxelcade/games/hub"
	"voxelcade/games/penalty"
	"voxelcade/games/planet"
	"voxelcade/games/sandbox"
	"voxelcade/games/tictactoe"

	// The viewer is not opened by name, but any journal may hold the settings that it registers.
	_ "voxelcade/games/viewer"
)

// Arcade lists the games, in the order of their cards.
var Arcade = []*games.Game{
	sandbox.Game,
	hopper.Game,
	tictactoe.Game,
	planet.Game,
	penalty.Game,
}

// Scenes lists all that can be opened by name. The first opens when none is named.
var Scenes = append([]*games.Game{hub.New(Arcade)}, Arcade...)

// SceneNames lists the names of Scenes.
func SceneNames() (names []string) {
	for _, game := range Scenes {
		names = append(names, game.Name)
	}
	return names
}

// FindScene returns the scene of a name, or an error that lists the names.
func FindScene(name string) (*games.Game, error) {
	for _, game := range Scenes {
		if game.Name == name {
			return game, nil
		}
	}
	return nil, fmt.Errorf("there is no scene %q; use one of: %s", name, strings.Join(SceneNames(), ", "))
}
