package bench

import (
	"time"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/terrain"
)

// The terrain benchmark covers patches of columns, spread out so that they meet many biomes.
const (
	patches      = 12
	patchColumns = 4    // each way
	patchSpacing = 1500 // metres
	caveDepth    = -300 // the crystal halls, which have coloured light
)

func newGenerator(seed int64) *terrain.Generator {
	content := assets.Endless()
	return terrain.New(seed, content.Terrain, content.Palette)
}

// sampleKeys returns the chunks of a level that hold the height that y gives for each column.
func sampleKeys(level int, y func(x, z int64) int64) (keys []world.Key) {
	for patch := range int64(patches) {
		for i := range int64(patchColumns * patchColumns) {
			span := world.Key{Level: level}.Span()
			x, z := patch%4*patchSpacing<<level+i%patchColumns*span, patch/4*patchSpacing<<level+i/patchColumns*span
			keys = append(keys, world.Pos{X: x, Y: y(x, z), Z: z}.Key(level))
		}
	}
	return keys
}

// Terrain times generation, light and meshing for one chunk, on one thread.
func (r *Report) Terrain(seed int64) {
	ground := newGenerator(seed).Ground
	for _, place := range []struct {
		name string
		keys []world.Key
	}{
		{"surface", sampleKeys(0, ground)},
		{"cave", sampleKeys(0, func(_, _ int64) int64 { return caveDepth })},
		{"distant", sampleKeys(4, ground)},
	} {
		for range r.count {
			r.timeChunks("Terrain/chunk="+place.name, seed, place.keys)
		}
	}
}

func (r *Report) timeChunks(name string, seed int64, keys []world.Key) {
	cold, start := newGenerator(seed), time.Now()
	for _, k := range keys {
		cold.Chunk(k)
	}
	r.add(name+"/stage=generate", len(keys), time.Since(start))

	land, lighter, mesher := live.New(newGenerator(seed)).Land(), new(light.Lighter), mesh.New()
	var lighting, meshing time.Duration
	var hood world.Hood
	quads := 0
	for _, k := range keys {
		palette, options := land.Palette(k.Level), mesh.Options{Skirts: true}
		hood.Gather(k, land.Chunk)
		if k.Level == 0 {
			lighter.Light(land, k, &hood, palette) // generates the chunks above, which is not what is timed
			start = time.Now()
			options.Light = lighter.Light(land, k, &hood, palette)
			lighting += time.Since(start)
		}
		start = time.Now()
		quads += mesher.Mesh(&hood, palette, options).Len()
		meshing += time.Since(start)
	}
	if keys[0].Level == 0 {
		r.add(name+"/stage=light", len(keys), lighting)
	}
	r.add(name+"/stage=mesh", len(keys), meshing, figure{float64(quads / len(keys)), "quads"})
}
