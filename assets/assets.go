// Package assets holds the game's data tables, and makes its textures by code.
package assets

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
)

var (
	//go:embed blocks.toml
	blocksFile []byte
	//go:embed tables
	tableFiles embed.FS
)

// World is the content of the endless world. Nothing in it may be changed.
type World struct {
	Palette *world.BlockTable
	// Placeable lists the blocks that a player can hold, in the order of the table.
	Placeable []world.Material
	// Materials paints the textures when it is first called.
	Materials func() *draw.Materials
}

// Endless returns the endless world's content. The tables are compiled in and
// tested, so a fault in them is a programmer's mistake and panics.
var Endless = sync.OnceValue(func() *World {
	w, err := parseWorld(blocksFile)
	if err != nil {
		panic(err)
	}
	return w
})

func parseWorld(blocks []byte) (*World, error) {
	w, err := parseBlocks(blocks)
	if err != nil {
		return nil, fmt.Errorf("blocks.toml: %w", err)
	}
	if err := versions.CheckBlocks(w.Palette); err != nil {
		return nil, fmt.Errorf("blocks.toml: %w", err)
	}
	return w, nil
}

// NewTerrain returns the generator of a new world, which is of the latest version.
func (w *World) NewTerrain(seed int64) terrain.Generator {
	generator, err := versions.Open(versions.Latest, seed, w.Palette)
	if err != nil {
		panic(err) // Loading has checked that the palette has every block that the terrain needs.
	}
	return generator
}

// Table reads a game's file in tables/ by its name without the extension. A fault in it panics, as in Endless.
func Table[T any](name string) (table T) {
	data, err := tableFiles.ReadFile("tables/" + name + ".toml")
	if err == nil {
		err = decode(data, &table)
	}
	if err != nil {
		panic(fmt.Errorf("tables/%s.toml: %w", name, err))
	}
	return table
}

// decode reads a table strictly, so that a misspelt key is an error with its line.
func decode[T any](data []byte, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return errors.New(unknown.String())
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		return errors.New(bad.String())
	}
	return err
}
