// Package art draws the items of Wilds: as icons, and as models for the hand and the ground.
// Both come from one sprite in the item's own colours, or else from the textures of its block.
package art

import (
	"image"
	"maps"
	"slices"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world/table"
)

// spritesPath is the file of each layer that holds its sprites.
const spritesPath = "sprites/wilds.txt"

// Art is the pictures of some content. It never changes, so any goroutine may use it.
type Art struct {
	Content *content.Content

	sprites map[string]*assets.Sprite
	// atlas paints the textures when it is first called, which in a headless run is never.
	atlas func() *atlas
}

// Load reads the sprites of some content's layers. It fails if an item's icon names a sprite that none of them has.
func Load(c *content.Content) (*Art, error) {
	sprites, err := assets.LoadSprites(c.Layers, spritesPath)
	if err != nil {
		return nil, err
	}
	var check table.Checker
	for _, item := range c.Items {
		if name := item.Icon.Sprite; name != "" {
			check.At(table.Source{Path: spritesPath}, "the icon of "+item.ID)
			check.RequireKnown(sprites[name] != nil, "sprite", name)
		}
	}
	if err := check.Err(); err != nil {
		return nil, err
	}
	paint := func() *atlas { return paintAtlas(c.Blocks.Materials(), sprites) }
	return &Art{Content: c, sprites: sprites, atlas: sync.OnceValue(paint)}, nil
}

// Materials returns the looks of the blocks, with the sprites among their textures.
func (a *Art) Materials() *draw.Materials { return a.atlas().materials }

// MainColor returns the one colour that best stands for a stack.
func (a *Art) MainColor(stack content.Stack) draw.Color {
	if icon := stack.Icon(); icon.Sprite != "" {
		return icon.Tints[0].Color
	}
	return a.Materials().Look(stack.Block()).Colors[draw.Flank]
}

// atlas is the textures of the blocks, followed by further textures that hold the sprites.
type atlas struct {
	materials *draw.Materials
	rows      map[string]atlasRow
}

// atlasRow is the row of one texture in which a sprite's masks lie side by side.
type atlasRow struct {
	texture, row int
	// hasMask is false for the masks that are blank.
	hasMask [maskCount]bool
}

func paintAtlas(blocks *draw.Materials, sprites map[string]*assets.Sprite) *atlas {
	const rowsPerTexture = draw.TextureSize / spriteSize
	materials := &draw.Materials{Looks: blocks.Looks, Names: blocks.Names, Textures: slices.Clone(blocks.Textures)}
	rows := map[string]atlasRow{}
	for i, name := range slices.Sorted(maps.Keys(sprites)) {
		row := i % rowsPerTexture
		if row == 0 {
			blank := image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))
			materials.Textures = append(materials.Textures, blank)
		}
		last := len(materials.Textures) - 1
		hasMask := paintMasks(materials.Textures[last], row, sprites[name])
		rows[name] = atlasRow{texture: last, row: row, hasMask: hasMask}
	}
	return &atlas{materials: materials, rows: rows}
}
