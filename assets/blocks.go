package assets

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"voxelcade/assets/internal/paint"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/table"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
)

const blocksPath = "blocks.toml"

// Blocks is every block of an endless world, with its look. Nothing in it may be changed.
type Blocks struct {
	Table *world.BlockTable
	// Placeable lists the blocks that a player can hold, in the order of the table.
	Placeable []world.Material
	// Materials paints the textures when it is first called.
	Materials func() *draw.Materials

	// rows holds material m at m-1, since air has no row.
	rows []table.Row[blockRow]
}

// LoadBlocks reads the blocks of some layers, of which the first is the base game. An error names the file and the line.
func LoadBlocks(layers ...fs.FS) (*Blocks, error) {
	files, err := table.Read[blocksFile](layers, blocksPath)
	if err != nil {
		return nil, err
	}
	var check table.Checker
	rows := table.Rows(files, "blocks", func(f *blocksFile) []blockRow { return f.Blocks })
	rows = table.Define(&check, rows, func(r *blockRow) string { return r.Name })

	b := &Blocks{rows: rows}
	b.Materials = sync.OnceValue(b.paint)
	described := make([]world.Block, len(rows))
	for i := range rows {
		row := &rows[i].Value
		check.At(rows[i].Source, row.Name)
		row.check(&check)
		described[i] = row.block()
		if !row.Distant {
			b.Placeable = append(b.Placeable, world.Material(i+1))
		}
	}
	if err := check.Err(); err != nil {
		return nil, err
	}

	b.Table, err = world.NewBlockTable(described)
	if err == nil {
		err = versions.CheckBlocks(b.Table)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", blocksPath, err)
	}
	return b, nil
}

// SourceOf returns where a block was written. It must be neither air nor a placeholder.
func (b *Blocks) SourceOf(m world.Material) table.Source { return b.rows[m-1].Source }

// NewTerrain returns the generator of a new world, which is of the latest version.
func (b *Blocks) NewTerrain(seed int64) terrain.Generator {
	return b.NewTerrainOf(versions.Latest, seed)
}

// NewTerrainOf is NewTerrain for any version that this release makes.
func (b *Blocks) NewTerrainOf(version int, seed int64) terrain.Generator {
	generator, err := versions.Open(version, seed, b.Table)
	if err != nil {
		panic(err) // Loading has checked that the table has every block that the terrain needs.
	}
	return generator
}

// blocksFile is blocks.toml.
type blocksFile struct{ Blocks []blockRow }

// blockRow is one row of blocks.toml, which explains the keys.
type blockRow struct {
	Name                  string
	Look, Top, Bottom     paint.Recipe
	Class, Shape, Surface string
	Within                string
	Liquid, Dims, Distant bool
	Passable              bool
	Light                 [3]uint8
	Glow, Variety         float32
	Roughness             float32
}

var classNames = map[string]world.Class{"": world.Opaque, "opaque": world.Opaque, "cutout": world.Cutout, "translucent": world.Translucent}

var shapeNames = map[string]world.Shape{
	"": world.Cube, "cube": world.Cube, "cross": world.Cross, "slab": world.Slab,
	"pad": world.Pad, "post": world.Post, "panel": world.Panel,
}

var surfaceNames = map[string]draw.Surface{
	"": draw.Matte, "matte": draw.Matte, "foliage": draw.Foliage, "water": draw.Water, "glossy": draw.Glossy, "molten": draw.Molten,
	"metal": draw.Metal, "strand": draw.Strand,
}

func (r *blockRow) check(check *table.Checker) {
	_, known := classNames[r.Class]
	check.RequireKnown(known, "class", r.Class)
	_, known = shapeNames[r.Shape]
	check.RequireKnown(known, "shape", r.Shape)
	_, known = surfaceNames[r.Surface]
	check.RequireKnown(known, "surface", r.Surface)
	check.Require(r.Look != paint.Recipe{}, "it needs a look")
	check.Require(r.Roughness >= 0 && r.Roughness <= 1, "its roughness goes from 0 to 1")
	check.Require(r.Name != "air", "air is built in, and cannot be changed")
	check.Require(slices.Max(r.Light[:]) <= world.MaxLight, fmt.Sprintf("its light goes up to %d", world.MaxLight))
}

func (r *blockRow) block() world.Block {
	block := world.Block{
		Name:   r.Name,
		Class:  classNames[r.Class],
		Shape:  shapeNames[r.Shape],
		Liquid: r.Liquid || r.Within != "",
		Within: r.Within,
		Dims:   r.Dims || r.Within != "",
		Glow:   r.Light,
	}
	if block.Shape != world.Cube {
		block.Class = world.Shaped
	}
	stopsBodies := block.Shape == world.Cube || block.Shape == world.Slab || block.Shape == world.Panel
	block.Solid = stopsBodies && !r.Liquid && !r.Passable
	return block
}
