package bench

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"voxelcade/games/kit/text"
	"voxelcade/internal/corpus"
	"voxelcade/world"
	"voxelcade/world/guard"
	"voxelcade/world/vox"
)

const (
	// maxArrayEdge is the limit of a .vol file, in voxels.
	maxArrayEdge = 1024
	// landEdge is the size of the corpus's volumes, so that the same chunks fit the land.
	landEdge = 186
)

// builtInArray returns a built-in volume as plain bytes.
func builtInArray(name string) *vox.Volume {
	for _, entry := range corpus.Volumes {
		if entry.Name == name {
			return entry.Make()
		}
	}
	return landArray(name)
}

func builtInArrayVolume(name string) *volume {
	array := builtInArray(name)
	// As arrays these two are other voxels than usual, so their results go by the names of their files.
	if isLand(name) {
		name += ".vol"
	}
	return arrayVolume(name, array)
}

// arrayVolume has the chunks of just those bytes that a challenger is given.
func arrayVolume(name string, array *vox.Volume) *volume {
	v := &volume{name: name, blocks: world.OpaquePalette(), array: array}
	v.useGrid(chunksFromBytes(array, v.blocks))
	return v
}

// landArray cuts a cube from the game's terrain, about the ground or the crystal halls. An array knows only air and
// opaque cubes, so water, glass and leaves become opaque, and whatever is less than a cube becomes air.
func landArray(name string) *vox.Volume {
	land := volumeLand.open()
	blocks := land.Blocks(0)
	heightAt := heightFunc(land.Ground)
	if name == mineVolume {
		heightAt = inCrystalHalls
	}
	corner := world.Pos{Y: heightAt(landEdge/2, landEdge/2) - landEdge/2}
	last := corner.Add(world.Pos{X: landEdge - 1, Y: landEdge - 1, Z: landEdge - 1})

	chunks := map[world.Key]*world.Chunk{}
	voxels := make([]byte, 0, landEdge*landEdge*landEdge)
	var chunk *world.Chunk
	for at := range world.Between(corner, last) {
		// Each row starts at the border of a chunk.
		if at.X%chunkSize == 0 {
			key := at.Key(0)
			if _, isMade := chunks[key]; !isMade {
				chunks[key] = land.Chunk(key)
			}
			chunk = chunks[key]
		}
		material := chunk.At(at.Index())
		if blocks.Has(material, world.IsShaped) {
			material = world.Air
		}
		// The game's own materials are all below 256.
		voxels = append(voxels, byte(material))
	}
	return &vox.Volume{X: landEdge, Y: landEdge, Z: landEdge, Voxels: voxels}
}

// WriteVolumes saves some of the built-in volumes as .vol files, or all of them, and prints their paths.
func WriteVolumes(out io.Writer, dir string, names []string) error {
	if len(names) == 0 {
		names = VolumeNames()
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w; choose another", dir, errors.Unwrap(err))
	}
	for _, name := range names {
		array := builtInArray(name)
		// Only an earlier copy of the same volume may be written over.
		isSameVolume := func(content []byte) bool {
			return len(content) == vox.VolHeaderBytes+len(array.Voxels) && bytes.HasSuffix(content, array.Voxels)
		}
		path := guard.FreeName(filepath.Join(dir, name+".vol"), isSameVolume)
		if err := array.Save(path); err != nil {
			return err
		}
		fmt.Fprintln(out, text.EscapeControls(path))
	}
	return nil
}
