package light

import "voxelcade/world"

// kernels is the inner loops, each over one layer. Each has a twin in Go and in assembly.
type kernels struct {
	// join is the function of that name for sixteen rows, with the bits of flip turned over.
	join func(dst *[margin]uint64, left, middle, right *[margin]uint32, flip uint64)
	// fall takes the sky down into a layer from the one above, and reports whether any of it arrives.
	fall func(direct, dimmed, directAbove, dimmedAbove, passes, dims *sheet) bool
	// spread moves to next the dark voxels that touch the middle layer of front, and reports whether there are any.
	// It does the rows from lo up to hi, which are multiples of four. The first and last row of a layer may
	// see those of the next layer as beside them: no light from there can reach the shell.
	spread func(next *sheet, front *[3]sheet, dark *sheet, lo, hi int) bool
	// sow moves to next the dark voxels that are in from, and reports whether there are any.
	sow func(next, from, dark *sheet) bool
	// record adds to a layer of a bit plane the part of fresh that lies in the chunk or its shell.
	record func(plane *[world.PaddedSize]uint64, fresh *sheet)
}

var (
	portable = kernels{joinGo, fallGo, spreadGo, sowGo, recordGo}
	fast     = fastest()
)

const paddedRow = 1<<world.PaddedSize - 1

func joinGo(dst *[margin]uint64, left, middle, right *[margin]uint32, flip uint64) {
	for i := range dst {
		dst[i] = join(left[i], middle[i], right[i]) ^ flip
	}
}

func fallGo(direct, dimmed, directAbove, dimmedAbove, passes, dims *sheet) bool {
	var found uint64
	for z, w := range passes {
		direct[z] = directAbove[z] & w &^ dims[z]
		dimmed[z] = dimmedAbove[z] & w
		found |= dimmed[z]
	}
	return found != 0
}

func spreadGo(next *sheet, front *[3]sheet, dark *sheet, lo, hi int) bool {
	var found uint64
	before, w := front[1][uint(lo-1)%span], front[1][lo]
	for z := lo; z < hi && z < span; z++ {
		after := front[1][uint(z+1)%span]
		fresh := (w<<1 | w>>1 | before | after | front[0][z] | front[2][z]) & dark[z]
		next[z] = fresh
		dark[z] = dark[z] ^ fresh
		found |= fresh
		before, w = w, after
	}
	return found != 0
}

func sowGo(next, from, dark *sheet) bool {
	var found uint64
	for z, w := range from {
		w &= dark[z]
		next[z] = next[z] | w
		dark[z] = dark[z] ^ w
		found |= w
	}
	return found != 0
}

func recordGo(plane *[world.PaddedSize]uint64, fresh *sheet) {
	for z := range plane {
		plane[z] |= fresh[z+shell] >> shell & paddedRow
	}
}
