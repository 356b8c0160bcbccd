package session

import (
	"slices"
	"sync"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/packs"
)

// UsePacks has the settings offer the shader packs of a library. If a given pack has a folder, its options stand in for theirs.
func (s *Session) UsePacks(library packs.Library, given packs.Source) {
	s.Menus.Packs = library.Names
	s.Menus.PackOptions = func(name string) []*settings.Field { return library.OptionsOf(name, given) }
}

// MaterialNames lists, in order, every name by which a shader pack can ask for the materials of some game.
var MaterialNames = sync.OnceValue(func() (names []string) {
	for _, game := range Arcade {
		if game.MaterialNames != nil {
			names = append(names, game.MaterialNames()...)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
})
