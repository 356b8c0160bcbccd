package mesh_test

import (
	"math/rand/v2"
	"testing"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// By the divergence theorem, a closed surface that is wound anticlockwise gives the volume inside it.
func TestVerticesEncloseTheVoxelsAndCarryTheirOwnOcclusion(t *testing.T) {
	const nx, ny, nz = 40, 5, 35
	random := rand.New(rand.NewPCG(1, 2))
	voxels := make([]byte, nx*ny*nz)
	var solid int64
	for i := range voxels {
		voxels[i] = byte(random.IntN(2))
		solid += int64(voxels[i])
	}
	isSolid := func(p world.Pos) bool {
		return min(p.X, p.Y, p.Z) >= 0 && p.X < nx && p.Y < ny && p.Z < nz && voxels[(p.Y*nz+p.Z)*nx+p.X] != 0
	}
	table := world.OpaquePalette()
	grid := world.NewGridFromBytes(table, nx, ny, nz, voxels)

	for _, options := range []mesh.Options{{}, {Light: mesh.Daylight()}} {
		var threeVolumes int64
		for key, chunkMesh := range mesh.New().Meshes(grid, table, options) {
			for i, quad := range chunkMesh.Quads() {
				vertices := chunkMesh.Vertices(i)
				first := vertices[0].Pos
				area := cross(vertices[1].Pos.Sub(first), vertices[3].Pos.Sub(first))
				threeVolumes += dot(area, first.Add(key.Origin()))
				for _, vertex := range vertices {
					at := vertex.Pos.Add(key.Origin())
					isTucked := chunkMesh.Shaded && touchesSolidInFront(at, quad.Face(), isSolid)
					if isTucked != (vertex.Occlusion() > 0) {
						t.Fatalf("the corner at %v of a face %d has occlusion %d", at, quad.Face(), vertex.Occlusion())
					}
				}
			}
		}
		if threeVolumes != 3*solid {
			t.Errorf("the quads enclose %d thirds of a voxel, and there are %d voxels", threeVolumes, solid)
		}
	}
}

func cross(a, b world.Pos) world.Pos {
	return world.Pos{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
}

func dot(a, b world.Pos) int64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// touchesSolidInFront looks at those four of the eight voxels around a corner towards which a face looks.
func touchesSolidInFront(corner world.Pos, face world.Face, isSolid func(world.Pos) bool) bool {
	for offset := range world.Between(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{}) {
		isOnPositiveSide := dot(offset, face.Normal()) == 0
		if isOnPositiveSide == face.Positive() && isSolid(corner.Add(offset)) {
			return true
		}
	}
	return false
}
