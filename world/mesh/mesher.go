package mesh

import (
	"math/bits"

	"voxelcade/world"
)

const size = world.ChunkSize

// maxQuads is every face of every voxel, and six full skirts.
const maxQuads = 6*world.ChunkVolume + 6*size*size

// Options chooses what a mesh holds. The zero value is a plain mesh.
type Options struct {
	// Light asks for smooth ambient occlusion and this light at every corner.
	// Faces then merge only where the picture stays the same.
	Light *world.Lighting
	// Skirts asks for the Skirt groups.
	Skirts bool
}

// stack is the slices of a chunk across one axis, with one more at each end
// from the neighbours: slice s is stack[s+1].
type stack [size + 2]world.Plane

func (s *stack) inner() *world.Mask { return (*world.Mask)(s[1 : size+1]) }

// Mesher meshes one chunk at a time and allocates nothing while it does. Give
// each goroutine its own.
type Mesher struct {
	kernels
	mesh Mesh
	job  sweep
	n    int // quads so far

	// The sweep reads one word before a plane, so every plane lives in here.
	opaque [3]stack
	// same[a][b] is across axis a: the voxel has the material of the one before it along b.
	same        [3][3]world.Mask
	sheer       [3]world.Mask
	cover       world.Mask
	shade       shader
	scratch     world.Voxels
	quads       [maxQuads]uint64
	shadedQuads [2 * maxQuads]uint64
}

// New returns a mesher that uses the fastest code this CPU can run.
func New() *Mesher { return &Mesher{kernels: fastest()} }

// NewPortable returns a mesher that uses no assembly.
func NewPortable() *Mesher { return &Mesher{kernels: portable} }

// Path names the code that New uses on this CPU: "avx2" or "portable".
func Path() string { return fastest().name }

// Mesh meshes the centre of h. Plain meshing reads only the six chunks beside
// it. The result is valid until the next call; see Mesh.Keep.
func (m *Mesher) Mesh(h *world.Hood, p *world.Palette, o Options) *Mesh {
	m.n, m.mesh = 0, Mesh{Shaded: o.Light != nil}
	c := h.Centre()
	if c == nil || !o.Skirts && buried(h) {
		return &m.mesh
	}
	m.job.voxels = c.Voxels(&m.scratch)
	m.sliceOpaque(h)
	m.sliceMaterials(c.Layers())
	if o.Light != nil {
		m.shade.prepare(&m.kernels, h, o.Light)
	}

	for f := range world.Faces {
		s := &m.opaque[f.Axis()]
		m.sweep(f, s.inner(), s.front(f), f.Positive())
		m.end(Opaque + Group(f))
	}
	for f := range world.Faces {
		if o.Skirts {
			m.skirt(f)
		}
		m.end(Skirt + Group(f))
	}
	m.meshSheer(h, world.IsCutout, Cutout)
	m.meshSheer(h, world.IsTranslucent, Translucent)
	m.meshShaped(h, p, Shaped)
	m.meshShaped(h, p, Plants)

	m.mesh.Words = m.quads[:m.n]
	if o.Light != nil {
		m.mesh.Words = m.shade.apply(&m.mesh, m.shadedQuads[:2*m.n])
	}
	return &m.mesh
}

func (m *Mesher) end(g Group) { m.mesh.starts[g+1] = int32(m.n) }

// buried reports whether the centre and the six beside it are all opaque.
func buried(h *world.Hood) bool {
	for f := range world.Faces {
		if !h.Beside(f).All(world.IsOpaque) {
			return false
		}
	}
	return h.Centre().All(world.IsOpaque)
}

// front returns, for each slice of the chunk, the slice that its faces f look into.
func (s *stack) front(f world.Face) *world.Mask {
	if f.Positive() {
		return (*world.Mask)(s[2:])
	}
	return (*world.Mask)(s[:size])
}

// slice lays a chunk's mask out across each axis.
func (k *kernels) slice(src, x, y, z *world.Mask) {
	*y = *src
	k.swap(z, y)
	k.turn(x, z)
}

// sliceOpaque fills m.opaque from the centre and the borders of its neighbours.
func (m *Mesher) sliceOpaque(h *world.Hood) {
	x, y, z := &m.opaque[0], &m.opaque[1], &m.opaque[2]
	m.slice(h.Centre().Mask(world.IsOpaque), x.inner(), y.inner(), z.inner())
	beside := func(f world.Face) *world.Mask { return h.Beside(f).Mask(world.IsOpaque) }
	m.column(&x[0], beside(world.NegX), size-1)
	m.column(&x[size+1], beside(world.PosX), 0)
	y[0], y[size+1] = beside(world.NegY)[size-1], beside(world.PosY)[0]
	before, after := beside(world.NegZ), beside(world.PosZ)
	for row := range size {
		z[0][row], z[size+1][row] = before[row][size-1], after[row][0]
	}
}

// sliceMaterials fills m.same along u and v for the layers that hold anything.
func (m *Mesher) sliceMaterials(layers uint32) {
	raw, flat := m.job.voxels.Bytes(), &m.same[1]
	for rest := layers; rest != 0; rest &= rest - 1 {
		y := bits.TrailingZeros32(rest)
		m.compare((*layer)(raw[y*size*size:]), (*layer)(raw[max(y-1, 0)*size*size:]), &flat[0][y], &flat[1][y], &flat[2][y])
	}
	for rest := ^layers; rest != 0; rest &= rest - 1 {
		flat[1][bits.TrailingZeros32(rest)] = world.Plane{}
	}
	for along := range 3 {
		m.swap(&m.same[2][along], &flat[along])
	}
	m.turn(&m.same[0][1], &m.same[2][1])
	m.turn(&m.same[0][2], &m.same[2][2])
}

// sweep adds the quads for the faces f of the voxels in solid that are not in cover.
func (m *Mesher) sweep(f world.Face, solid, cover *world.Mask, descending bool) {
	j := m.aim(f, solid, cover)
	j.first, j.step, j.count = 0, 1, size
	if descending {
		j.first, j.step = size-1, -1
	}
	if m.mesh.Shaded {
		j.evenU, j.evenV = m.shade.evenU[f.Axis()].front(f), m.shade.evenV[f.Axis()].front(f)
	}
	m.n += m.merge(j, &m.quads[m.n])
}

// aim points the job at the faces f, merging by material alone.
func (m *Mesher) aim(f world.Face, solid, cover *world.Mask) *sweep {
	j, a := &m.job, &axes[f.Axis()]
	j.solid, j.cover = solid, cover
	j.sameU, j.sameV = &m.same[f.Axis()][a[0]], &m.same[f.Axis()][a[1]]
	j.evenU, j.evenV = j.sameU, j.sameV
	j.shiftU, j.shiftV, j.shiftSlice = indexShift[a[0]], indexShift[a[1]], indexShift[a[2]]
	j.tag = uint64(f) << faceShift
	return j
}

// indexShift is where each coordinate sits in a world.Index.
var indexShift = [3]uint64{0, 2 * world.ChunkShift, world.ChunkShift}

// border returns the slice whose faces f look out of the chunk.
func border(f world.Face) int {
	if f.Positive() {
		return size - 1
	}
	return 0
}

// skirt adds the opaque faces on border f that the opaque sweep left out.
func (m *Mesher) skirt(f world.Face) {
	s, at := &m.opaque[f.Axis()], border(f)
	for row, hidden := range &s.front(f)[at] {
		m.cover[at][row] = ^hidden
	}
	j := m.aim(f, s.inner(), &m.cover)
	j.first, j.step, j.count = at, 1, 1
	m.n += m.merge(j, &m.quads[m.n])
}
