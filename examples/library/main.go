// Library meshes a ball on a floor, and prints it as an OBJ file with ambient occlusion in its vertex colours.
package main

import (
	"fmt"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

func main() {
	const size, radius = 48, 16
	const floor, ball = 1, 2
	table := world.OpaquePalette()
	grid := world.NewGrid(table, size, size, size, func(x, y, z int) world.Material {
		dx, dy, dz := x-size/2, y-radius, z-size/2
		switch {
		case y == 0:
			return floor
		case dx*dx+dy*dy+dz*dz < radius*radius:
			return ball
		}
		return world.Air
	})
	colours := [][3]float64{floor: {0.4, 0.7, 0.3}, ball: {0.9, 0.3, 0.2}}

	options := mesh.Options{Light: mesh.Daylight()}
	for key, chunkMesh := range mesh.New().Meshes(grid, table, options) {
		for i, quad := range chunkMesh.Quads() {
			colour := colours[quad.Material()]
			for _, vertex := range chunkMesh.Vertices(i) {
				at := key.Origin().Add(vertex.Pos)
				shade := 1 - 0.2*float64(vertex.Occlusion())
				fmt.Printf("v %d %d %d %.2f %.2f %.2f\n", at.X, at.Y, at.Z, shade*colour[0], shade*colour[1], shade*colour[2])
			}
			fmt.Println("f -4 -3 -2 -1")
		}
	}
}
