package message

import (
	"io/fs"
	"sync"

	"voxelcade/assets"
)

// Base returns the base game's catalogue, for what is worded outside any world, as the shared menus are.
// It is compiled in and tested, so a fault in it is a programmer's mistake and panics.
var Base = sync.OnceValue(func() *Catalogue {
	catalogue, err := Load([]fs.FS{assets.Base}, nil)
	if err != nil {
		panic(err)
	}
	return catalogue
})
