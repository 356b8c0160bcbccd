package mesh

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"

	"voxelcade/world"
)

// findSameMaterials fills m.sameMaterial for some layers of a chunk, all but the mask that is both
// across and along X. The first row of every slice is clear along v, so that no quad grows into it.
func (m *Mesher) findSameMaterials(chunk *world.Chunk, layers uint32) {
	isWide := m.encoding == world.Wide
	hasSeeThrough := chunk.Any(world.IsCutout) || chunk.Any(world.IsTranslucent)
	if m.mergeComparesBytes && !isWide && !hasSeeThrough {
		return
	}
	acrossY := &m.sameMaterial[axisY]
	repeated := chunk.RepeatedLayers() & (layers << 1)
	for rest := layers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest) % size
		switch {
		case repeated>>y&1 != 0:
			acrossY[axisX][y] = acrossY[axisX][y-1]
			acrossY[axisY][y] = everywhere[0]
			acrossY[axisZ][y] = acrossY[axisZ][y-1]
		case isWide:
			compareWideLayer(acrossY, chunk, y)
		default:
			m.compareLayer(acrossY, chunk, m.job.voxels, y)
		}
		acrossY[axisZ][y][0] = 0
	}
	// No quad grows into the lowest layer. A see-through face is not hidden by a layer above it that was left out.
	lowest := layers & -layers
	for rest := lowest | layers<<1&^layers; rest != 0; rest &= rest - 1 {
		acrossY[axisY][bits.TrailingZeros32(rest)%size] = world.Plane{}
	}

	acrossX := &m.sameMaterial[axisX]
	acrossZ := &m.sameMaterial[axisZ]
	bands := m.layers.wholeBands()
	m.swapRows(&acrossZ[axisX], &acrossY[axisX], bands)
	for along := axisY; along <= axisZ; along++ {
		m.swapRows(&acrossZ[along], &acrossY[along], bands)
		m.swapBits(&acrossX[along], &acrossZ[along], bands)
	}
}

// equalBytes returns one bit for each byte that is the same in a and b.
func equalBytes(a, b uint64) uint64 {
	const lowSevenBits = 0x7f7f7f7f7f7f7f7f
	const gatherTopBits = 0x0002040810204081
	difference := a ^ b
	// The addition carries into the top bit of each byte in which one of the other seven differs.
	topBitIfEqual := ^(difference&lowSevenBits + lowSevenBits | difference | lowSevenBits)
	return topBitIfEqual * gatherTopBits >> 56
}

// equalInRow returns one bit for each byte that is the same in two rows.
func equalInRow(a, b *[size]byte) (equal uint32) {
	for i := 0; i < size; i += 8 {
		equal |= uint32(equalBytes(binary.LittleEndian.Uint64(a[i:]), binary.LittleEndian.Uint64(b[i:]))) << i
	}
	return equal
}

// The portable comparison takes an octet at a time, which is eight voxels along x.
const (
	octetsInRow   = size / 8
	octetsInLayer = size * octetsInRow
	octetsInChunk = size * octetsInLayer
)

// compareLayerGo does only the octets in which a voxel is cut out or translucent.
func compareLayerGo(same *[3]world.Mask, chunk *world.Chunk, voxels *world.ByteVoxels, y int) {
	var seeThrough world.Plane
	unionGo(&seeThrough, &chunk.Mask(world.IsCutout)[y], &chunk.Mask(world.IsTranslucent)[y])
	for along := range same {
		same[along][y] = world.Plane{}
	}
	// One word has a bit for each octet of half a layer.
	for half := range uint(2) {
		var wanted uint64
		for i := range uint(rowPairs / 2) {
			occupied := ^equalBytes(rowPair(&seeThrough, half*rowPairs/2+i), 0)
			wanted = wanted>>8 | occupied<<56
		}
		compareOctets(same, voxels, uint(y)*octetsInLayer+half*64, wanted)
	}
}

// compareOctets compares some of 64 octets, from the first onwards. Each gives one byte of each mask.
func compareOctets(same *[3]world.Mask, voxels *world.ByteVoxels, first uint, wanted uint64) {
	out := (*[3][octetsInChunk]byte)(unsafe.Pointer(same))
	// Nothing asks about the voxels before a chunk's first, so it does no harm that the index wraps round.
	load := func(octet uint) uint64 { return binary.LittleEndian.Uint64(voxels[octet%octetsInChunk*8:][:8]) }
	for ; wanted != 0; wanted &= wanted - 1 {
		octet := (first + uint(bits.TrailingZeros64(wanted))) % octetsInChunk
		here := load(octet)
		beforeX := here<<8 | uint64(voxels[(8*octet-1)%world.ChunkVolume])
		beforeY := load(octet - octetsInLayer)
		beforeZ := load(octet - octetsInRow)
		if cpu.IsBigEndian {
			octet ^= octetsInRow - 1
		}
		if (here^beforeX)|(here^beforeY)|(here^beforeZ) == 0 {
			out[axisX][octet] = 0xff
			out[axisY][octet] = 0xff
			out[axisZ][octet] = 0xff
			continue
		}
		out[axisX][octet] = byte(equalBytes(here, beforeX))
		out[axisY][octet] = byte(equalBytes(here, beforeY))
		out[axisZ][octet] = byte(equalBytes(here, beforeZ))
	}
}
