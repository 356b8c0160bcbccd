package mesh

import "voxelcade/world"

// kernels is the mesher's inner loops. Each has a twin in Go and in assembly.
type kernels struct {
	name string
	// lazy means that merge compares materials itself, where two faces touch, and that compare
	// is only for cut-out and translucent voxels. Without vectors, that is quicker.
	lazy bool

	// compare sets, in m.same[1], the bit of each voxel of layer y that equals the one before it
	// along x, y and z. The bits of those that have none before them are arbitrary.
	compare func(m *Mesher, c *world.Chunk, y int)
	// swap exchanges slices and rows: dst[a][b] = src[b][a].
	swap func(dst, src *world.Mask)
	// turn exchanges slices and bits: bit b of dst[a][row] = bit a of src[b][row].
	turn func(dst, src *world.Mask)
	// column gathers bit x of every word: bit z of dst[y] = bit x of src[y][z].
	column func(dst *world.Plane, src *world.Mask, x int)
	// either sets the bits that are in a or in b.
	either func(dst, a, b *world.Plane)
	// merge runs a sweep, writes its quads from out onwards and returns how many.
	merge func(j *sweep, out *uint64) int

	// pad widens each row of middle by the bits next to it in left and right.
	pad func(dst *[size]uint64, left, middle, right *world.Plane)
	// mark fills layer y of steps with the voxels at which any plane differs from the voxel before.
	mark func(steps *[3]world.Padded, planes []*world.Padded, y int)
	// evenAlong sets the bits with no step within one voxel along x, in any of three rows that lie stride words apart.
	evenAlong func(dst *world.Plane, steps *uint64, stride int)
	// evenAcross sets the bits with no step within one voxel along y and z, and returns
	// those for the shell: x = -1 in the low half, and x = 32 in the high.
	evenAcross func(dst *world.Plane, steps *[3]sheet) (ends uint64)
	// weave turns one layer of each channel's bit planes into cells, in which opaque voxels are dark.
	weave func(dst *cells, channels *[world.Channels]*sheet, opaque *sheet)
}

var portable = kernels{"portable", true, compareGo, swapGo, turnGo, columnGo, eitherGo, mergeGo, padGo, markGo, evenAlongGo, evenAcrossGo, weaveGo}
