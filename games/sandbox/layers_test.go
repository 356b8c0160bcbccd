package sandbox

import (
	"fmt"
	"maps"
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
	mosaicBlocks = 2000
	// mosaicKinds of them lie in one chunk, each once.
	mosaicKinds = 1000
)

// mosaicFeet is where the player stands, on the mosaic's floor and in its chunk.
var mosaicFeet = world.Pos{X: 16, Y: 3201, Z: 16}

func tileID(n int) string { return fmt.Sprintf("mosaic:tile %d", n) }

// tileAt returns the place of the n-th of the mosaic's kinds, which are the layer's last.
func tileAt(n int) (at world.Pos, id string) {
	return world.Pos{X: int64(n % 32), Y: mosaicFeet.Y - 1, Z: int64(n / 32)}, tileID(mosaicBlocks - mosaicKinds + n)
}

// mosaicContent returns the base game under a layer of 2,000 blocks, each of a colour of its own.
func mosaicContent() *content.Content {
	var blocks, gathering strings.Builder
	for n := range mosaicBlocks {
		fmt.Fprintf(&blocks, "[[blocks]]\nname = %q\nlook = 'rock #%06x'\n", tileID(n), 0x404040+n*0x1357%0xbfbfbf)
		fmt.Fprintf(&gathering, "[[ground]]\nblocks = [%q]\nstuff = 'rock'\nseconds = 0.1\n", tileID(n))
	}
	return must(content.Load(assets.Base, fstest.MapFS{
		"blocks.toml":                 {Data: []byte(blocks.String())},
		"tables/wilds/gathering.toml": {Data: []byte(gathering.String())},
	}))
}

func (s *sitting) layMosaic() {
	s.world.Blocks.Batch(func() {
		for n := range mosaicKinds {
			at, id := tileAt(n)
			s.world.Blocks.Set(at, s.world.Content.Item(id).Block, 0)
		}
	})
}

// shownMaterials returns those of the quads that a frame has for the mosaic's chunk.
func (s *sitting) shownMaterials() map[world.Material]bool {
	frame := new(draw.Frame)
	frame.Reset(640, 360)
	s.outer.Draw(frame, games.Moment{Blend: 1, Still: true})
	shown := map[world.Material]bool{}
	for _, part := range frame.Volumes[0].Parts {
		if part.Key != mosaicFeet.Key(0) {
			continue
		}
		for i := range part.Len() {
			shown[part.Quad(i).Material()] = true
		}
	}
	return shown
}

func TestALayerOf2000BlocksIsPlayedSavedAndMissed(t *testing.T) {
	t.Parallel()
	modded := mosaicContent()
	dir := t.TempDir()
	dug, dugID := tileAt(14*32 + 16)

	s := must(sitWith(modded, dir, feetIn(mosaicFeet)...))
	s.layMosaic()
	s.lookAt(physics.FloorOf(dug.Raised(1)))
	s.run(1, "mouse-left")
	s.run(1, "")
	if shown := s.shownMaterials(); len(shown) != mosaicKinds-1 {
		t.Errorf("the chunk is drawn with %d materials", len(shown))
	}
	s.Inventory[0] = modded.One(modded.Item(tileID(0))).WithCount(5)
	holdings := map[string]int{dugID: 1, tileID(0): 5}
	if got := s.holdings(); !maps.Equal(got, holdings) {
		t.Fatalf("there are %v, want %v", got, holdings)
	}
	s.quit(t)

	// Without the layer, the player stands on placeholders, carries some, and builds beside them in the same chunk.
	s = must(sit(dir))
	underfoot := s.world.Blocks.At(mosaicFeet.Raised(-1))
	s.fill(mosaicFeet.Add(world.Pos{X: 3}), 0, 0, 0, "planks")
	s.run(1, "")
	if !s.world.Content.Blocks.Palette.IsPlaceholder(underfoot) || !s.Inventory[0].Item.Placeholder || !s.Body.Grounded {
		t.Errorf("without the layer, the player is on material %d and holds %+v", underfoot, s.Inventory[0].Item)
	}
	if shown := s.shownMaterials(); !shown[underfoot] {
		t.Error("a placeholder is not drawn")
	}
	s.quit(t)

	s = must(sitWith(modded, dir))
	defer s.quit(t)
	for n := range mosaicKinds {
		if at, id := tileAt(n); at != dug && s.nameAt(at) != id {
			t.Fatalf("with the layer again, %v is %q, want %q", at, s.nameAt(at), id)
		}
	}
	if got := s.holdings(); !maps.Equal(got, holdings) || s.Inventory[0].Block() == world.Air {
		t.Errorf("with the layer again, there are %v, want %v", got, holdings)
	}
}
