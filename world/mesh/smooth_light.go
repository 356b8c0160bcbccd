package mesh

import (
	"unsafe"

	"voxelcade/world"
)

// lightLayer is one padded layer of light, interleaved so that a shift and a mask give a voxel's four channels
// in four lanes of 16 bits. Sums and means then work on all four at once. It is indexed by lightColumn and then z.
type lightLayer [world.Channels * world.LightBits]paddedLayer

// everyLane has the lowest bit of each lane.
const everyLane = 0x0001_0001_0001_0001

// lightColumn returns which part of a lightLayer holds a padded x, and the shift that brings its lanes down.
func lightColumn(x uint) (part, shift uint) { return x&3 | x>>2&12, x & 12 }

func lanesOf(word uint64, shift uint) uint64 {
	return word >> (shift % 64) & (world.MaxLight * everyLane)
}

// packLanes turns four lanes of half levels into the channels of a Corner.
func packLanes(lanes uint64) uint64 {
	const twoPairs = 0x3ff_0000_03ff
	pairs := (lanes | lanes>>(16-levelBits)) & twoPairs
	return (pairs | pairs>>(32-2*levelBits)) & (1<<occlusionShift - 1)
}

// darkPlanes stands for the planes of a channel that does not vary.
var darkPlanes [world.LightBits]world.Padded

// interleaveLight fills s.lightLayers for some padded layers.
func (s *shading) interleaveLight(k *kernels, layers span) {
	for y := layers.lo; y < layers.hi; y++ {
		for channel, varies := range s.light.Varies {
			s.channels[channel] = &darkPlanes[0][0]
			if varies {
				s.channels[channel] = &s.light.Planes[channel][0][y]
			}
		}
		k.interleave(&s.lightLayers[y], &s.channels, &s.opaque[y])
	}
}

// interleaveGo is two transpositions. The first turns each channel's four bit planes into words of
// whole levels, and the second puts sixteen bits of each channel side by side.
func interleaveGo(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer) {
	for channel, lowestBit := range channels {
		out := (*[world.LightBits]paddedLayer)(dst[channel*world.LightBits:])
		if lowestBit == &darkPlanes[0][0] {
			clear(out[:])
			continue
		}
		// The same layer of the next bit plane lies one world.Padded further on.
		const nextBit = paddedSize
		in := (*[3*nextBit + 1]paddedLayer)(unsafe.Pointer(lowestBit))
		for z, dark := range opaque {
			a, b := exchange(in[0][z]&^dark, in[nextBit][z]&^dark, 1, lowBlocksOf1)
			c, d := exchange(in[2*nextBit][z]&^dark, in[3*nextBit][z]&^dark, 1, lowBlocksOf1)
			out[0][z], out[2][z] = exchange(a, c, 2, lowBlocksOf2)
			out[1][z], out[3][z] = exchange(b, d, 2, lowBlocksOf2)
		}
	}
	for i := range world.LightBits {
		for z := range paddedSize {
			a, b := exchange(dst[i][z], dst[4+i][z], 16, lowBlocksOf16)
			c, d := exchange(dst[8+i][z], dst[12+i][z], 16, lowBlocksOf16)
			dst[i][z], dst[8+i][z] = exchange(a, c, 32, lowBlocksOf32)
			dst[4+i][z], _ = exchange(b, d, 32, lowBlocksOf32) // No column is past 47.
		}
	}
}

// cornerMeans says, for each occlusion, how to average the light of the open voxels at a corner:
// whether the diagonal one counts, and the factor in 256ths that gives half levels.
var cornerMeans = [maxOcclusion + 1]struct{ diagonalMask, factor uint64 }{
	{diagonalMask: ^uint64(0), factor: 128},
	{diagonalMask: ^uint64(0), factor: 171},
	{diagonalMask: ^uint64(0), factor: 256},
	{diagonalMask: 0, factor: 512},
}

// cornerLight returns a corner's light from the sum of the voxel ahead and the two beside it, and from the diagonal one.
// It reads only the lowest two bits of occlusion.
func cornerLight(nearestThree, diagonal, occlusion uint64) uint64 {
	const roundHalfUp = 128 * everyLane
	mean := &cornerMeans[occlusion&maxOcclusion]
	return packLanes(((nearestThree+diagonal&mean.diagonalMask)*mean.factor + roundHalfUp) >> 8 & (levelMask * everyLane))
}

func lightCubesGo(light *[paddedSize]lightLayer, face world.Face, quads []shadedQuad) {
	offset := patchOffset(face)
	for i := range quads {
		quad := &quads[i]
		u, v, slice := Quad(quad[0]).First()
		slice += offset

		// This is the lanes of each voxel of the patch, by u and then v. A function for each case would not be inlined.
		var patch [3][3]uint64
		switch face.Axis() {
		case axisX:
			part, shift := lightColumn(slice)
			layers := (*[3]lightLayer)(light[v:])
			for du := range uint(3) {
				patch[du][0] = lanesOf(layers[0][part][u+du], shift)
				patch[du][1] = lanesOf(layers[1][part][u+du], shift)
				patch[du][2] = lanesOf(layers[2][part][u+du], shift)
			}
		case axisY:
			for du := range uint(3) {
				part, shift := lightColumn(u + du)
				rows := &light[slice][part]
				patch[du][0] = lanesOf(rows[v], shift)
				patch[du][1] = lanesOf(rows[v+1], shift)
				patch[du][2] = lanesOf(rows[v+2], shift)
			}
		default:
			layers := (*[3]lightLayer)(light[v:])
			for du := range uint(3) {
				part, shift := lightColumn(u + du)
				patch[du][0] = lanesOf(layers[0][part][slice], shift)
				patch[du][1] = lanesOf(layers[1][part][slice], shift)
				patch[du][2] = lanesOf(layers[2][part][slice], shift)
			}
		}

		occlusions := quad[0] >> (cornerShift + occlusionShift - cornerLowBits)
		towardsLowV := patch[1][1] + patch[1][0]
		towardsHighV := patch[1][1] + patch[1][2]
		c0 := cornerLight(towardsLowV+patch[0][1], patch[0][0], occlusions)
		c1 := cornerLight(towardsLowV+patch[2][1], patch[2][0], occlusions>>cornerHighBits)
		c2 := cornerLight(towardsHighV+patch[0][1], patch[0][2], occlusions>>(2*cornerHighBits))
		c3 := cornerLight(towardsHighV+patch[2][1], patch[2][2], occlusions>>(3*cornerHighBits))

		// This is packCorners, unrolled.
		const low, high = cornerLowBits, cornerHighBits
		quad[0] |= (c0>>low | c1>>low<<high | c2>>low<<(2*high) | c3>>low<<(3*high)) << cornerShift
		quad[1] |= uint64(uint16(c0)) | uint64(uint16(c1))<<low | uint64(uint16(c2))<<(2*low) | c3<<(3*low)
	}
}

// lightShapes gives each quad the light of its own voxel.
func (s *shading) lightShapes(quads []uint64, out []shadedQuad, constant Corner) {
	for i, quad := range quads {
		corner := constant
		if s.lightVaries {
			voxel := Quad(quad).Voxel(0, 0)
			part, shift := lightColumn(uint(voxel[axisX] + 1))
			levels := lanesOf(s.lightLayers[voxel[axisY]+1][part][voxel[axisZ]+1], shift)
			corner |= Corner(packLanes(2 * levels))
		}
		out[i] = packEqualCorners(corner)
		out[i][0] |= quad
	}
}
