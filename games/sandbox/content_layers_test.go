package sandbox

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	// layerBlocks is how many blocks the test's layer of content adds.
	layerBlocks = 2000
	// mosaicTiles is how many of them make a floor in one chunk, each once. They are the layer's last.
	mosaicTiles = 1000
)

// mosaicFeet is where the player stands, on the mosaic and in its chunk.
var mosaicFeet = world.Pos{X: 16, Y: 3201, Z: 16}

func layerBlockID(n int) string { return fmt.Sprintf("mosaic:tile %d", n) }

// mosaicTile returns the place and the ID of the mosaic's n-th tile.
func mosaicTile(n int) (at world.Pos, id string) {
	at = world.Pos{X: int64(n % world.ChunkSize), Y: mosaicFeet.Y - 1, Z: int64(n / world.ChunkSize)}
	return at, layerBlockID(layerBlocks - mosaicTiles + n)
}

// layeredContent returns the base game under a layer of blocks, each of a colour of its own.
func layeredContent() *content.Content {
	var blocks, gathering strings.Builder
	for n := range layerBlocks {
		color := 0x404040 + n*0x1357%0xbfbfbf
		fmt.Fprintf(&blocks, "[[blocks]]\nname = %q\nlook = 'rock #%06x'\n", layerBlockID(n), color)
		fmt.Fprintf(&gathering, "[[ground]]\nblocks = [%q]\nstuff = 'rock'\nseconds = 0.1\n", layerBlockID(n))
	}
	return must(content.Load(assets.Base, fstest.MapFS{
		"blocks.toml":                 {Data: []byte(blocks.String())},
		"tables/wilds/gathering.toml": {Data: []byte(gathering.String())},
	}))
}

func (g *savedGame) layMosaic() {
	g.world.Blocks.Batch(func() {
		for n := range mosaicTiles {
			at, id := mosaicTile(n)
			g.world.Blocks.Set(at, g.world.Content.Item(id).Block, 0)
		}
	})
}

// drawnMaterials returns the materials of the quads that a frame has for the mosaic's chunk.
func (g *savedGame) drawnMaterials() map[world.Material]bool {
	frame := new(draw.Frame)
	frame.Reset(640, 360)
	g.outerScene.Draw(frame, games.Moment{Blend: 1, Still: true})
	drawn := map[world.Material]bool{}
	for _, part := range frame.Volumes[0].Parts {
		if part.Key != mosaicFeet.Key(0) {
			continue
		}
		for i := range part.Len() {
			drawn[part.Quad(i).Material()] = true
		}
	}
	return drawn
}

func TestALayerOf2000BlocksIsPlayedSavedAndMissed(t *testing.T) {
	t.Parallel()
	layered := layeredContent()
	dir := t.TempDir()
	// This tile is two blocks ahead of the player.
	dugAt, dugID := mosaicTile(14*world.ChunkSize + 16)
	wantHoldings := map[string]int{dugID: 1, layerBlockID(0): 5}

	g := must(openGameWith(layered, dir, standingIn(mosaicFeet)...))
	g.layMosaic()
	g.lookAt(physics.FloorOf(dugAt.Raised(1)))
	g.tap("mouse-left")
	g.tick()
	if drawn := g.drawnMaterials(); len(drawn) != mosaicTiles-1 {
		t.Errorf("the chunk is drawn with %d materials, want %d", len(drawn), mosaicTiles-1)
	}
	g.Inventory[0] = layered.One(layered.Item(layerBlockID(0))).WithCount(5)
	g.expectHoldings(t, "after digging a tile", wantHoldings)
	g.quit(t)

	playWithoutTheLayer(t, dir)

	g = must(openGameWith(layered, dir))
	defer g.quit(t)
	for n := range mosaicTiles {
		at, id := mosaicTile(n)
		if at != dugAt && g.nameAt(at) != id {
			t.Fatalf("with the layer again, %v is %q, want %q", at, g.nameAt(at), id)
		}
	}
	g.expectHoldings(t, "with the layer again", wantHoldings)
	if g.Inventory[0].Block() == world.Air {
		t.Error("with the layer again, the carried tiles cannot be built")
	}
}

// playWithoutTheLayer has the player stand on placeholders, carry some, and build beside them in the same chunk.
func playWithoutTheLayer(t *testing.T, dir string) {
	g := must(openGame(dir))
	defer g.quit(t)
	underfoot := g.world.Blocks.At(mosaicFeet.Raised(-1))
	g.set(mosaicFeet.Add(world.Pos{X: 3}), "planks")
	g.tick()

	if !g.world.Content.Blocks.Table.IsPlaceholder(underfoot) {
		t.Errorf("material %d, under the player, is no placeholder", underfoot)
	}
	if !g.Body.Grounded {
		t.Error("a placeholder does not hold the player up")
	}
	if carried := g.Inventory[0].Item; !carried.Placeholder {
		t.Errorf("the carried %+v is no placeholder", carried)
	}
	if !g.drawnMaterials()[underfoot] {
		t.Error("a placeholder is not drawn")
	}
}
