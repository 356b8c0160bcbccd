package terrain2

import (
	_ "embed"
	"fmt"
	"sync"

	"voxelcade/world/table"
	"voxelcade/world/terrain/internal/canvas"
)

var (
	//go:embed blocks.toml
	blocksFile []byte
	//go:embed terrain.toml
	terrainFile []byte
	//go:embed biomes.toml
	biomesFile []byte
	//go:embed places.toml
	placesFile []byte
	//go:embed features.toml
	featuresFile []byte
)

// frozenTables returns the tables, which every generator shares and none changes.
// They are compiled in and tested, so a fault in them is a programmer's mistake and panics.
var frozenTables = sync.OnceValue(func() *tables {
	t, err := parseTables(blocksFile, terrainFile, biomesFile, placesFile, featuresFile)
	if err != nil {
		panic(err)
	}
	return t
})

func parseTables(blocksText, terrainText, biomesText, placesText, featuresText []byte) (*tables, error) {
	t := new(tables)
	for _, text := range []table.Text{
		{Source: table.Source{Path: "blocks.toml"}, Data: blocksText},
		{Source: terrainSource, Data: terrainText},
		{Source: biomesSource, Data: biomesText},
		{Source: placesSource, Data: placesText},
		{Source: featuresSource, Data: featuresText},
	} {
		if err := table.Decode(text, t); err != nil {
			return nil, err
		}
	}
	var err error
	t.blocks, err = canvas.NewBlocks(t.BlockGroups)
	if err != nil {
		return nil, fmt.Errorf("blocks.toml: %w", err)
	}
	if err := t.resolve(); err != nil {
		return nil, err
	}
	return t, nil
}

var (
	terrainSource  = table.Source{Path: "terrain.toml"}
	biomesSource   = table.Source{Path: "biomes.toml"}
	placesSource   = table.Source{Path: "places.toml"}
	featuresSource = table.Source{Path: "features.toml"}
)

// BiomeNames returns every name that Biome can return.
func BiomeNames() []string {
	var names []string
	for _, biome := range frozenTables().Biomes {
		names = append(names, biome.Name)
	}
	return names
}

// StratumNames returns the names of the strata, from the top down.
func StratumNames() []string { return frozenTables().StratumNames() }
