package app

import (
	"fmt"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/sandbox"
)

// entry is one scene that can be opened.
type entry struct {
	name string
	open func(games.Start) games.Scene
	demo func(tick int64) input.Event // the input of its benchmark
}

// scenes lists them all. The first opens when none is named.
var scenes = []entry{
	{"sandbox", sandbox.New, sandbox.Demo},
}

// SceneNames lists the scenes.
func SceneNames() (names []string) {
	for _, e := range scenes {
		names = append(names, e.name)
	}
	return names
}

func findScene(name string) (entry, error) {
	for _, e := range scenes {
		if e.name == name {
			return e, nil
		}
	}
	return entry{}, fmt.Errorf("there is no scene %q; use one of: %s", name, strings.Join(SceneNames(), ", "))
}

// CheckScene returns an error unless there is a scene of that name.
func CheckScene(name string) error {
	_, err := findScene(name)
	return err
}
