package terrain1

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

var (
	//go:embed blocks.toml
	blocksFile []byte
	//go:embed terrain.toml
	terrainFile []byte
	//go:embed places.toml
	placesFile []byte
)

// frozenTables returns the tables, which every generator shares and none changes.
// They are compiled in and tested, so a fault in them is a programmer's mistake and panics.
var frozenTables = sync.OnceValue(func() *tables {
	t, err := parseTables(blocksFile, terrainFile, placesFile)
	if err != nil {
		panic(err)
	}
	return t
})

func parseTables(blocksText, terrainText, placesText []byte) (*tables, error) {
	t := new(tables)
	if err := t.decode(blocksText); err != nil {
		return nil, fmt.Errorf("blocks.toml: %w", err)
	}
	if err := t.decode(terrainText); err != nil {
		return nil, fmt.Errorf("terrain.toml: %w", err)
	}
	if err := t.decode(placesText); err != nil {
		return nil, fmt.Errorf("places.toml: %w", err)
	}
	var err error
	t.blocks, err = newOwnBlocks(t.BlockGroups)
	if err != nil {
		return nil, fmt.Errorf("blocks.toml: %w", err)
	}
	if err := t.resolve(); err != nil {
		return nil, fmt.Errorf("terrain.toml or places.toml: %w", err)
	}
	return t, nil
}

// decode adds one file to the tables. It is strict, so that a misspelt key is an error with its line.
func (t *tables) decode(text []byte) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(t)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return errors.New(unknown.String())
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		return errors.New(malformed.String())
	}
	return err
}

// BiomeNames returns every name that Biome can return.
func BiomeNames() []string {
	var names []string
	for _, biome := range frozenTables().Biomes {
		names = append(names, biome.Name)
	}
	return names
}

// StratumNames returns the names of the strata, from the top down.
func StratumNames() []string {
	var names []string
	for _, stratum := range frozenTables().Strata {
		names = append(names, stratum.Name)
	}
	return names
}
