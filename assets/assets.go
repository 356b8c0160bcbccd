// Package assets holds the games' data tables, figures and sprites, and makes their textures by code.
package assets

import (
	"embed"
	"io/fs"
	"sync"

	"voxelcade/world/table"
)

// Base is the base game's files. They are the first layer of any content, and a mod is another in the same layout.
//
//go:embed blocks.toml tables figures sprites messages
var Base embed.FS

// BaseBlocks returns the base game's blocks, for the commands that show or measure a world without playing it.
// They are compiled in and tested, so a fault in them is a programmer's mistake and panics.
var BaseBlocks = sync.OnceValue(func() *Blocks {
	blocks, err := LoadBlocks(Base)
	if err != nil {
		panic(err)
	}
	return blocks
})

// Table reads an arcade game's file in tables/ by its name without the extension. A fault in it panics, as in BaseBlocks.
func Table[T any](name string) T {
	files, err := table.Read[T]([]fs.FS{Base}, "tables/"+name+".toml")
	if err != nil {
		panic(err)
	}
	return files[0].Value
}
