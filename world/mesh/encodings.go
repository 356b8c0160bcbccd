package mesh

import "voxelcade/world"

// The mesher sees one byte for each voxel, and writes that byte into each quad. That is all that a
// world.Direct chunk needs. This file holds the slower steps that the other encodings add.

// resolveMaterials replaces the byte in each plain quad with its material.
func resolveMaterials(quads []uint64, chunk *world.Chunk) {
	if chunk.Encoding() == world.Paletted {
		for i, quad := range quads {
			quads[i] = withMaterial(quad, chunk.MaterialOf(byte(quad>>materialShift)))
		}
		return
	}
	for i, quad := range quads {
		voxel := Quad(quad).Voxel(0, 0)
		quads[i] = withMaterial(quad, chunk.At(world.Index(voxel[0], voxel[1], voxel[2])))
	}
}

func withMaterial(quad uint64, material world.Material) uint64 {
	return quad&^materialBits | uint64(material)<<materialShift
}

// moveHighBytes takes the high byte of the material out of each plain quad, where the corners
// of a shaded one will go, and puts those bytes in words. It returns how many words that takes.
func moveHighBytes(words, quads []uint64) int {
	count := (len(quads) + 7) / 8
	clear(words[:count])
	for i, quad := range quads {
		words[i/8] |= quad >> cornerShift << (i % 8 * 8)
		quads[i] = quad &^ cornerBits
	}
	return count
}

// compareWideLayer does the work of the compareLayer kernel for a world.Wide chunk, a voxel at a time.
func compareWideLayer(same *[3]world.Mask, chunk *world.Chunk, y int) {
	strides := [3]int{world.Index(1, 0, 0), world.Index(0, 1, 0), world.Index(0, 0, 1)}
	for along, stride := range strides {
		for z := range size {
			var row uint32
			for x := range size {
				i := world.Index(x, y, z)
				if i >= stride && chunk.At(i) == chunk.At(i-stride) {
					row |= 1 << x
				}
			}
			same[along][y][z] = row
		}
	}
}

// keepMaterialsApart folds the job's masks of equal materials into those of equal shading. The portable
// merge kernel reads only the second kind and compares bytes itself, which is not enough in a world.Wide chunk.
func (m *Mesher) keepMaterialsApart() {
	job := &m.job
	if job.sameShadingU == nil {
		job.sameShadingU = job.sameMaterialU
		job.sameShadingV = job.sameMaterialV
		return
	}
	for slice := range size {
		for row := range size {
			m.mergeableU[slice][row] = job.sameShadingU[slice][row] & job.sameMaterialU[slice][row]
			m.mergeableV[slice][row] = job.sameShadingV[slice][row] & job.sameMaterialV[slice][row]
		}
	}
	job.sameShadingU = &m.mergeableU
	job.sameShadingV = &m.mergeableV
}

// uniformBytes stands in for the array that a uniform chunk lacks. All its bytes are always the same.
type uniformBytes struct{ voxels world.ByteVoxels }

// bytesOf returns the Bytes of a chunk. One uniform chunk is often like the last, and then nothing need be filled.
func (u *uniformBytes) bytesOf(chunk *world.Chunk) *world.ByteVoxels {
	if chunk.IsUniform() && u.voxels[0] == byte(chunk.At(0)) {
		return &u.voxels
	}
	return chunk.Bytes(&u.voxels)
}
