package bench

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/games/kit/text"
	"voxelcade/internal/corpus"
	"voxelcade/world"
	"voxelcade/world/guard"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/vox"
)

// volume is chunks to mesh.
type volume struct {
	name    string
	palette *world.BlockTable
	keys    []world.Key
	chunk   func(world.Key) *world.Chunk
	lights  []*world.Lighting // for each key; or none, for even daylight
}

var daylight = &world.Lighting{Even: world.Light{world.Sky: world.MaxLight}}

func (v *volume) light(i int) *world.Lighting {
	if v.lights == nil {
		return daylight
	}
	return v.lights[i]
}

// The volumes that are cut from the game's own terrain, and lit by torches.
const surfaceVolume, mineVolume = "terrain", "mine"

// VolumeNames lists the built-in volumes.
func VolumeNames() (names []string) {
	for _, e := range corpus.Volumes {
		names = append(names, e.Name)
	}
	return append(names, surfaceVolume, mineVolume)
}

func builtInVolume(name string) *volume {
	for _, e := range corpus.Volumes {
		if e.Name == name {
			return modelVolume(e.Make().Model(name))
		}
	}
	if name == mineVolume {
		return torchlitVolume(name, func(_, _ int64) int64 { return caveDepth })
	}
	return torchlitVolume(name, newGenerator(1).Ground)
}

// modelVolume takes every voxel as opaque.
func modelVolume(m *vox.Model) *volume {
	palette := world.OpaquePalette()
	grid := m.Grid(palette)
	v := &volume{name: strings.Join(strings.Fields(m.Name), "_"), palette: palette, chunk: grid.Chunk}
	for i := range grid.Len() {
		v.keys = append(v.keys, grid.Key(i))
	}
	return v
}

// torchlitVolume returns a chunk from each corner of every patch, with torches on its floors.
func torchlitVolume(name string, y func(x, z int64) int64) *volume {
	w := live.New(newGenerator(1))
	land := w.Land()
	lighter := new(light.Lighter)
	chunks := map[world.Key]*world.Chunk{}
	v := &volume{name: name, palette: land.Palette(0), chunk: func(k world.Key) *world.Chunk { return chunks[k] }}
	torch, _ := v.palette.Find("torch")
	for i, k := range sampleKeys(0, y) {
		if x, z := i%patchColumns, i/patchColumns%patchColumns; x%(patchColumns-1) != 0 || z%(patchColumns-1) != 0 {
			continue
		}
		const torchSpacing = 11 // blocks
		for column := range int64(9) {
			for height := range int64(world.ChunkSize) {
				p := k.Origin().Add(world.Pos{X: 5 + column%3*torchSpacing, Y: height, Z: 5 + column/3*torchSpacing})
				if w.At(p) == world.Air && v.palette.Has(w.At(p.Add(world.Pos{Y: -1})), world.IsOpaque) {
					w.Set(p, torch, 0)
					break
				}
			}
		}
		var hood world.Hood
		hood.Gather(k, func(k world.Key) *world.Chunk {
			chunks[k] = land.Chunk(k)
			return chunks[k]
		})
		lit := *lighter.Light(land, k, &hood, v.palette)
		v.keys = append(v.keys, k)
		v.lights = append(v.lights, &lit)
	}
	return v
}

// WriteVolumes saves some of the built-in volumes as .vol files, or all that can be, and prints their paths.
func WriteVolumes(out io.Writer, dir string, names []string) error {
	if slices.Contains(names, surfaceVolume) || slices.Contains(names, mineVolume) {
		return fmt.Errorf("%s and %s hold light and glass, which a .vol file cannot; leave them out of --volume", surfaceVolume, mineVolume)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w; choose another", dir, errors.Unwrap(err))
	}
	for _, e := range corpus.Volumes {
		if len(names) > 0 && !slices.Contains(names, e.Name) {
			continue
		}
		made := e.Make()
		same := func(content []byte) bool {
			return len(content) == vox.VolHeaderBytes+len(made.Voxels) && bytes.HasSuffix(content, made.Voxels)
		}
		path := guard.FreeName(filepath.Join(dir, e.Name+".vol"), same)
		if err := made.Save(path); err != nil {
			return err
		}
		fmt.Fprintln(out, text.Visible(path))
	}
	return nil
}
