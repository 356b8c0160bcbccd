package light

import "voxelcade/world"

// kernels is the inner loops, each over one layer. Each has a twin in Go and in assembly.
type kernels struct {
	// joinRows is joinRow for sixteen rows, with some bits inverted.
	joinRows func(dst *[margin]uint64, left, middle, right *[margin]uint32, invert uint64)
	// descend takes the sky down into a layer from the one above, and reports whether any of it arrives.
	descend func(directSky, anySky, directAbove, anyAbove, passable, dimming *layer) bool
	// spread moves to next the dark voxels that touch the middle layer of front, and reports whether there are any.
	// It does the rows from lo up to hi, which are multiples of rowsInVector. The first and last row of a layer may
	// see those of the next layer as beside them: no light from there can reach the shell.
	spread func(next *layer, front *[3]layer, dark *layer, lo, hi int) bool
	// seed moves to next the dark voxels that are in sources, and reports whether there are any.
	seed func(next, sources, dark *layer) bool
	// record adds to a layer of a bit plane the part of front that lies in the chunk or its shell.
	record func(plane *[world.PaddedSize]uint64, front *layer)
}

var (
	portable = kernels{joinRows: joinRowsGo, descend: descendGo, spread: spreadGo, seed: seedGo, record: recordGo}
	// active is the kernels in use. Only tests change it.
	active = fastest()
)

const (
	rowsInVector  = 4
	paddedRowBits = 1<<world.PaddedSize - 1
)

func joinRowsGo(dst *[margin]uint64, left, middle, right *[margin]uint32, invert uint64) {
	for z := range dst {
		dst[z] = joinRow(left[z], middle[z], right[z]) ^ invert
	}
}

func descendGo(directSky, anySky, directAbove, anyAbove, passable, dimming *layer) bool {
	var arrived uint64
	for z, open := range passable {
		directSky[z] = directAbove[z] & open &^ dimming[z]
		anySky[z] = anyAbove[z] & open
		arrived |= anySky[z]
	}
	return arrived != 0
}

func spreadGo(next *layer, front *[3]layer, dark *layer, lo, hi int) bool {
	var anyReached uint64
	before := front[1][uint(lo-1)%volumeSize]
	row := front[1][lo]
	for z := lo; z < hi && z < volumeSize; z++ {
		after := front[1][uint(z+1)%volumeSize]
		touching := row<<1 | row>>1 | before | after | front[0][z] | front[2][z]
		reached := touching & dark[z]
		next[z] = reached
		dark[z] ^= reached
		anyReached |= reached
		before, row = row, after
	}
	return anyReached != 0
}

func seedGo(next, sources, dark *layer) bool {
	var anySeeded uint64
	for z, row := range sources {
		seeded := row & dark[z]
		next[z] |= seeded
		dark[z] ^= seeded
		anySeeded |= seeded
	}
	return anySeeded != 0
}

func recordGo(plane *[world.PaddedSize]uint64, front *layer) {
	for z := range plane {
		plane[z] |= front[z+shellStart] >> shellStart & paddedRowBits
	}
}
