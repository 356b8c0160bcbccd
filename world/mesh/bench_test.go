package mesh

import (
	"testing"

	"voxelcade/world"
	"voxelcade/world/noise"
)

// BenchmarkMesh meshes one chunk of rolling ground. The bench mesh command has whole volumes.
func BenchmarkMesh(b *testing.B) {
	hills := noise.New(1)
	grid := world.NewGrid(table, 3*size, 3*size, 3*size, func(x, y, z int) world.Material {
		depth := 1.5*size + 10*hills.Eval2(float64(x)/40, float64(z)/40) - float64(y)
		switch {
		case depth < 0:
			return world.Air
		case depth < 3:
			return dirt
		}
		return stone
	})
	var h world.Hood
	h.Gather(world.Key{X: 1, Y: 1, Z: 1}, grid.Chunk)
	meshers := []*Mesher{New()}
	if Path() != portable.name {
		meshers = append(meshers, NewPortable())
	}
	for _, m := range meshers {
		for _, shading := range []struct {
			name    string
			options Options
		}{{"plain", Options{}}, {"smooth", Options{Light: new(world.Lighting)}}} {
			b.Run("path="+m.name+"/shading="+shading.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					m.Mesh(&h, table, shading.options)
				}
				b.ReportMetric(float64(m.mesh.Len()), "quads")
			})
		}
	}
}
