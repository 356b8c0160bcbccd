package app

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
)

// arcade lists the games, in the order of their cards.
var arcade = []*games.Game{
	sandbox.Game,
	hopper.Game,
	tictactoe.Game,
	planet.Game,
	penalty.Game,
}

// scenes is all that can be opened. The first opens when none is named.
var scenes = append([]*games.Game{hub.New(arcade)}, arcade...)

// SceneNames lists the scenes.
func SceneNames() (names []string) {
	for _, g := range scenes {
		names = append(names, g.Name)
	}
	return names
}

func findScene(name string) (*games.Game, error) {
	for _, g := range scenes {
		if g.Name == name {
			return g, nil
		}
	}
	return nil, fmt.Errorf("there is no scene %q; use one of: %s", name, strings.Join(SceneNames(), ", "))
}

// CheckScene returns an error unless there is a scene of that name.
func CheckScene(name string) error {
	_, err := findScene(name)
	return err
}
