package bench

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"voxelcade/internal/corpus"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// Mesh times the mesher on .vol files, or on the built-in volumes if there are none.
// Each run repeats for at least the given time.
func (r *Report) Mesh(files []string, least time.Duration) error {
	for _, path := range files {
		v, err := vox.LoadVol(path)
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		r.meshVolume(strings.Join(strings.Fields(name), "_"), v, least)
	}
	for _, built := range corpus.Volumes {
		if len(files) == 0 {
			r.meshVolume(built.Name, built.Make(), least)
		}
	}
	return nil
}

func (r *Report) meshVolume(name string, v *vox.Volume, least time.Duration) {
	palette, mesher := world.OpaquePalette(), mesh.New()
	grid := v.Grid(palette)
	daylight := &world.Lighting{Even: world.Light{world.Sky: world.MaxLight}}
	for _, shading := range []struct {
		name    string
		options mesh.Options
	}{{"plain", mesh.Options{}}, {"smooth", mesh.Options{Light: daylight}}} {
		var hood world.Hood
		chunk := grid.Chunk
		meshChunk := func(i int) *mesh.Mesh {
			if shading.options.Light == nil {
				hood.GatherSides(grid.Key(i), chunk)
			} else {
				hood.Gather(grid.Key(i), chunk)
			}
			return mesher.Mesh(&hood, palette, shading.options)
		}
		quads, faces := 0, 0
		for i := range grid.Len() {
			m := meshChunk(i)
			for q := range m.Len() {
				w, h := m.Quad(q).Size()
				quads, faces = quads+1, faces+w*h
			}
		}
		for range r.count {
			ops, elapsed := repeat(least, func() {
				for i := range grid.Len() {
					meshChunk(i)
				}
			})
			r.add(fmt.Sprintf("Mesh/volume=%s/shading=%s", name, shading.name), ops, elapsed, figure{float64(quads), "quads"}, figure{float64(faces), "faces"})
		}
	}
}

// repeat runs op at least once, and until the time is up.
func repeat(least time.Duration, op func()) (ops int, elapsed time.Duration) {
	for start := time.Now(); ops == 0 || elapsed < least; elapsed = time.Since(start) {
		op()
		ops++
	}
	return ops, elapsed
}
