package mesh_test

import (
	"fmt"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// A slab of stone with a block of gold on it, meshed with ambient occlusion.
func Example() {
	table, err := world.NewBlockTable([]world.Block{{Name: "stone"}, {Name: "gold"}})
	if err != nil {
		panic(err)
	}
	const stone, gold = 1, 2
	grid := world.NewGrid(table, 9, 2, 9, func(x, y, z int) world.Material {
		switch {
		case y == 0:
			return stone
		case x == 4 && z == 4:
			return gold
		}
		return world.Air
	})

	mesher := mesh.New()
	daylight := &world.Lighting{Constant: world.Light{world.Sky: world.MaxLight}}
	var neighbourhood world.Neighbourhood
	for i := range grid.Len() {
		neighbourhood.Gather(grid.Key(i), grid.Chunk)
		fmt.Println("plain:", mesher.Mesh(&neighbourhood, table, mesh.Options{}).Len(), "quads")

		m := mesher.Mesh(&neighbourhood, table, mesh.Options{Light: daylight})
		first, count := m.Range(mesh.Opaque + mesh.Group(world.PosX))
		for i := first; i < first+count; i++ {
			q, corners := m.Quad(i), m.Corners(i)
			width, height := q.Size()
			fmt.Printf("%s at %v: %dx%d, occlusion %d below and %d above\n",
				table.Block(q.Material()).Name, q.Voxel(0, 0), width, height, corners[0].Occlusion(), corners[2].Occlusion())
		}
	}
	// Output:
	// plain: 14 quads
	// stone at [8 0 0]: 9x1, occlusion 0 below and 0 above
	// gold at [4 1 4]: 1x1, occlusion 2 below and 0 above
}
