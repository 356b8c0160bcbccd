// Package mesh turns chunks of voxels into quads by greedy meshing on bit masks. It needs no cgo.
//
// # Use
//
// Describe the materials in a [world.BlockTable], and put a box of voxels in chunks with [world.NewGridFromBytes] or
// [world.NewGrid]. [Mesher.Meshes] then yields the mesh of each chunk, and [Mesh.Vertices] unpacks a quad.
//
// In an endless world, make chunks with a [world.ChunkBuilder].
// Fill a [world.Neighbourhood] with a chunk and its neighbours, and give it to [Mesher.Mesh].
// The [Mesh] lives in the mesher until the next call, so nothing is allocated; [Mesh.Keep] copies it out.
// Chunks never change, so any number of goroutines may mesh at once, each with its own [Mesher].
//
// A [Quad] is 8 bytes. With [Options.Light] it is 16, and has ambient occlusion and smooth light at
// each [Corner]. Quads are sorted into a [Group] for each kind and direction, so that a renderer can skip
// those that face away, and [Mesh.Words] can go to a GPU as it is.
//
// # Method
//
// A chunk is seen along each axis as 32 slices of 32 rows of 32 bits. Visible faces, runs of equal
// faces and stacks of equal runs all follow from a few logical operations on whole rows, so the work for
// each voxel is a fraction of an instruction. Only identical runs stack, which costs a few percent more
// quads than a mesher that splits them. The inner loops exist in portable Go and in AVX2 assembly, and some
// in AVX-512 too. [New] takes the fastest that the CPU can run, and all give identical output.
//
// Those loops compare one byte a voxel. A chunk with its own palette then has its quads' materials looked up, and one
// with more than 255 kinds of block is compared a voxel at a time.
package mesh
