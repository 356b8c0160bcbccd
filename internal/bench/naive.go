package bench

import "voxelcade/world"

const (
	chunkSize = world.ChunkSize
	// These are the steps along each axis in an array that holds a chunk and the shell of voxels around it.
	strideX = 1
	strideZ = world.PaddedSize
	strideY = world.PaddedSize * world.PaddedSize
)

// sliceStrides holds, for the faces across each axis, the steps within a slice and the step from one slice to the next.
var sliceStrides = [3]struct{ u, v, slice int }{
	{u: strideZ, v: strideY, slice: strideX},
	{u: strideX, v: strideZ, slice: strideY},
	{u: strideX, v: strideY, slice: strideZ},
}

// naiveMesher is the textbook greedy mesher. It looks at every voxel, shares nothing with
// world/mesh, and merges as far as it can, so it also says how few quads there could be.
type naiveMesher struct {
	volume *volume
	voxels [world.PaddedSize * strideY]world.Material
	// faces holds the material of each face of the current slice that no quad covers yet, as [v][u].
	faces [chunkSize][chunkSize]world.Material
	quads []naiveQuad
}

type naiveQuad struct {
	face                       world.Face
	material                   world.Material
	slice, u, v, width, height uint8
}

// countFaces counts the visible faces of a volume's cubes, one by one.
func countFaces(v *volume) int {
	mesher := &naiveMesher{volume: v}
	count := 0
	for index := range v.keys {
		mesher.readChunk(index)
		for i := range world.ChunkVolume {
			x := i % chunkSize
			y := i / (chunkSize * chunkSize)
			z := i / chunkSize % chunkSize
			at := (x+1)*strideX + (y+1)*strideY + (z+1)*strideZ
			for _, step := range [...]int{strideX, -strideX, strideY, -strideY, strideZ, -strideZ} {
				if hasFace(v.blocks, mesher.voxels[at], mesher.voxels[at+step]) {
					count++
				}
			}
		}
	}
	return count
}

// hasFace reports whether a voxel is a cube that shows a face towards a neighbour.
func hasFace(blocks *world.BlockTable, own, neighbour world.Material) bool {
	return own != neighbour && own != world.Air && !blocks.Has(neighbour, world.IsOpaque) && !blocks.Has(own, world.IsShaped)
}

func (n *naiveMesher) readChunk(index int) {
	var neighbourhood world.Neighbourhood
	neighbourhood.GatherSides(n.volume.keys[index], n.volume.chunk)
	for i := range n.voxels {
		x := i % world.PaddedSize
		y := i / strideY
		z := i / strideZ % world.PaddedSize
		n.voxels[i] = neighbourhood.At(x-1, y-1, z-1)
	}
}

func (n *naiveMesher) meshChunk(index int) {
	n.readChunk(index)
	n.quads = n.quads[:0]
	for face := range world.Faces {
		for slice := range chunkSize {
			n.findFaces(face, slice)
			n.mergeFaces(face, slice)
		}
	}
}

func (n *naiveMesher) findFaces(face world.Face, slice int) {
	blocks := n.volume.blocks
	strides := sliceStrides[face.Axis()]
	normal := face.Normal()
	toNeighbour := int(normal.X*strideX + normal.Y*strideY + normal.Z*strideZ)
	for v := range chunkSize {
		for u := range chunkSize {
			at := (u+1)*strides.u + (v+1)*strides.v + (slice+1)*strides.slice
			if hasFace(blocks, n.voxels[at], n.voxels[at+toNeighbour]) {
				n.faces[v][u] = n.voxels[at]
			}
		}
	}
}

// mergeFaces covers the slice with quads, each as wide and then as tall as it can be, and leaves it empty.
func (n *naiveMesher) mergeFaces(face world.Face, slice int) {
	for v := range chunkSize {
		for u := range chunkSize {
			material := n.faces[v][u]
			if material == world.Air {
				continue
			}
			width := runLength(n.faces[v][u:], material)
			height := 0
			for v+height < chunkSize {
				row := n.faces[v+height][u : u+width]
				if runLength(row, material) < width {
					break
				}
				clear(row)
				height++
			}
			n.quads = append(n.quads, naiveQuad{
				face:     face,
				material: material,
				slice:    uint8(slice),
				u:        uint8(u),
				v:        uint8(v),
				width:    uint8(width),
				height:   uint8(height),
			})
		}
	}
}

// runLength returns how many faces at the start of a row have a material.
func runLength(row []world.Material, material world.Material) int {
	length := 0
	for length < len(row) && row[length] == material {
		length++
	}
	return length
}

func (n *naiveMesher) lastSize() meshSize {
	size := meshSize{quads: len(n.quads)}
	for _, quad := range n.quads {
		size.faces += int(quad.width) * int(quad.height)
	}
	return size
}
