package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// patchCount is how many patches there are, where a patch has a bit for each of its nine voxels that is opaque, u fastest.
const patchCount = 1 << 9

// occlusionOfPatch gives a shaded quad's first word, with only the occlusion of its corners.
var occlusionOfPatch = func() (table [patchCount]uint64) {
	for patch := range uint(patchCount) {
		var corners [4]Corner
		for i := range corners {
			corners[i] = Corner(cornerOcclusion(patch, i%2*2, i/2*2)) << occlusionShift
		}
		table[patch] = packCorners(&corners)[0]
	}
	return table
}()

// cornerOcclusion returns how many voxels shade the corner towards (u, v) of a patch, each of which is 0 or 2.
func cornerOcclusion(patch uint, u, v int) int {
	bit := func(u, v int) uint { return 1 << (3*v + u) }
	sides := bit(u, 1) | bit(1, v)
	if patch&sides == sides {
		return maxOcclusion // Light does not squeeze between two edges.
	}
	return bits.OnesCount(patch & (sides | bit(u, v)))
}

func occludeGo(opaque *world.Padded, face world.Face, quads []uint64, out []shadedQuad, base shadedQuad) {
	occludeAcross[face.Axis()](opaque, quads, out, patchOffset(face), base)
}

// occluder is the occlude kernel for the faces across one axis.
// A quad's patch begins at its own u and v in the padded grid, and patchOffset past its slice.
type occluder func(opaque *world.Padded, quads []uint64, out []shadedQuad, patchOffset uint, base shadedQuad)

// Each of these gathers the patch where its bits lie, and shifts it down only once.
var occludeAcross = [3]occluder{occludeAcrossX, occludeAcrossY, occludeAcrossZ}

func occludeAcrossX(opaque *world.Padded, quads []uint64, out []shadedQuad, patchOffset uint, base shadedQuad) {
	for i, quad := range quads[:len(out)] {
		z, y, x := Quad(quad).First()
		x = (x + patchOffset) % 64
		layers := (*[3]paddedLayer)(opaque[y:])
		bit := uint64(1) << x
		row := func(layer *paddedLayer) uint64 { return layer[z]&bit + 2*(layer[z+1]&bit) + 4*(layer[z+2]&bit) }
		patch := (row(&layers[0]) + 8*(row(&layers[1])+8*row(&layers[2]))) >> x
		out[i][0] = quad | base[0] | occlusionOfPatch[patch%patchCount]
		out[i][1] = base[1]
	}
}

func occludeAcrossY(opaque *world.Padded, quads []uint64, out []shadedQuad, patchOffset uint, base shadedQuad) {
	layersAhead := (*[size]paddedLayer)(opaque[patchOffset:])
	for i, quad := range quads[:len(out)] {
		x, z, y := Quad(quad).First()
		layer := &layersAhead[y]
		three := uint64(7) << x
		patch := (layer[z]&three + 8*(layer[z+1]&three+8*(layer[z+2]&three))) >> x
		out[i][0] = quad | base[0] | occlusionOfPatch[patch%patchCount]
		out[i][1] = base[1]
	}
}

func occludeAcrossZ(opaque *world.Padded, quads []uint64, out []shadedQuad, patchOffset uint, base shadedQuad) {
	for i, quad := range quads[:len(out)] {
		x, y, z := Quad(quad).First()
		z += patchOffset & 2 // The mask changes nothing, and spares a check of bounds.
		layers := (*[3]paddedLayer)(opaque[y:])
		three := uint64(7) << x
		patch := (layers[0][z]&three + 8*(layers[1][z]&three+8*(layers[2][z]&three))) >> x
		out[i][0] = quad | base[0] | occlusionOfPatch[patch%patchCount]
		out[i][1] = base[1]
	}
}
