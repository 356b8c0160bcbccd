package bench

import "voxelcade/world"

const size, side = world.ChunkSize, world.PaddedSize

// naive is the textbook greedy mesher. It looks at every voxel, shares nothing with
// world/mesh, and merges as far as it can, so it also says how few quads there could be.
type naive struct {
	voxels [side * side * side]world.Material // the chunk and the shell around it
	slice  [size][size]world.Material
	quads  []naiveQuad
}

type naiveQuad struct {
	face                       world.Face
	material                   world.Material
	slice, u, v, width, height uint8
}

// strides is the step in naive.voxels along u, v and the normal, for the faces across each axis.
var strides = [3][3]int{{side, side * side, 1}, {1, side, side * side}, {1, side * side, side}}

func (n *naive) read(h *world.Hood) {
	for i := range n.voxels {
		n.voxels[i] = h.At(i%side-1, i/(side*side)-1, i/side%side-1)
	}
}

// shows reports whether a cube of material m has a face towards another.
func shows(p *world.BlockTable, m, ahead world.Material) bool {
	return m != ahead && m != world.Air && !p.Has(ahead, world.IsOpaque) && !p.Has(m, world.IsShaped)
}

// faces counts the visible faces of the cubes in h's centre, one by one.
func (n *naive) faces(h *world.Hood, p *world.BlockTable) (count int) {
	n.read(h)
	for i := range world.ChunkVolume {
		at := (i/(size*size)+1)*side*side + (i/size%size+1)*side + i%size + 1
		for _, step := range [...]int{1, -1, side, -side, side * side, -side * side} {
			if shows(p, n.voxels[at], n.voxels[at+step]) {
				count++
			}
		}
	}
	return count
}

func (n *naive) mesh(h *world.Hood, p *world.BlockTable) []naiveQuad {
	n.read(h)
	n.quads = n.quads[:0]
	for f := range world.Faces {
		step := strides[f.Axis()]
		ahead := step[2] * (1 - 2*int(f&1))
		for s := range size {
			for v := range size {
				for u := range size {
					at := (u+1)*step[0] + (v+1)*step[1] + (s+1)*step[2]
					if shows(p, n.voxels[at], n.voxels[at+ahead]) {
						n.slice[v][u] = n.voxels[at]
					}
				}
			}
			n.merge(f, s)
		}
	}
	return n.quads
}

// merge covers the slice with quads, each as wide and then as tall as it can be, and leaves it empty.
func (n *naive) merge(f world.Face, slice int) {
	for v := range size {
		for u := range size {
			m := n.slice[v][u]
			if m == world.Air {
				continue
			}
			run := func(row, most int) (width int) {
				for width < most && n.slice[row][u+width] == m {
					width++
				}
				return width
			}
			width, height := run(v, size-u), 0
			for ; v+height < size && run(v+height, width) == width; height++ {
				clear(n.slice[v+height][u : u+width])
			}
			n.quads = append(n.quads, naiveQuad{f, m, uint8(slice), uint8(u), uint8(v), uint8(width), uint8(height)})
		}
	}
}
