package mesh

import (
	"testing"

	"voxelcade/world"
	"voxelcade/world/noise"
)

var (
	hills     = noise.New(1)
	middleKey = world.Key{X: 1, Y: 1, Z: 1}
)

// rollingGround has its surface in the chunk at middleKey.
func rollingGround(x, y, z int) world.Material {
	depth := 1.5*size + 10*hills.Eval2(float64(x)/40, float64(z)/40) - float64(y)
	if depth < 0 {
		return world.Air
	}
	if depth < 3 {
		return dirt
	}
	return stone
}

// BenchmarkMesh meshes one chunk of rolling ground. The bench mesh command has whole volumes.
func BenchmarkMesh(b *testing.B) {
	grid := world.NewGrid(table, 3*size, 3*size, 3*size, rollingGround)
	var chunks world.Neighbourhood
	chunks.Gather(middleKey, grid.Chunk)
	for _, m := range everyMesher() {
		for _, shading := range []struct {
			name    string
			options Options
		}{{"plain", Options{}}, {"smooth", Options{Light: new(world.Lighting)}}} {
			b.Run("path="+m.name+"/shading="+shading.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					m.Mesh(&chunks, table, shading.options)
				}
				b.ReportMetric(float64(m.mesh.Len()), "quads")
			})
		}
	}
}

// BenchmarkEncodings meshes the same ground with each block of its surface unlike those beside it.
// The quads are the same for each encoding, and only their materials differ.
func BenchmarkEncodings(b *testing.B) {
	for _, encoding := range []struct {
		name         string
		first, kinds int
	}{{"direct", 10, 200}, {"paletted", 300, 200}, {"wide", 300, 1000}} {
		table := world.OpaquePalette()
		grid := world.NewGrid(table, 3*size, 3*size, 3*size, func(x, y, z int) world.Material {
			material := rollingGround(x, y, z)
			if material != world.Air && rollingGround(x, y+1, z) == world.Air {
				return world.Material(encoding.first + (z*size+x)%encoding.kinds)
			}
			return material
		})
		var chunks world.Neighbourhood
		chunks.Gather(middleKey, grid.Chunk)
		mesher := New()
		b.Run("encoding="+encoding.name, func(b *testing.B) {
			options := Options{Light: new(world.Lighting)}
			for b.Loop() {
				mesher.Mesh(&chunks, table, options)
			}
			b.ReportMetric(float64(mesher.mesh.Len()), "quads")
		})
	}
}
