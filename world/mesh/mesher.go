package mesh

import (
	"unsafe"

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
	same                   [3][3]world.Mask
	sheer                  [3]world.Mask
	cover                  world.Mask
	plants                 [world.ChunkVolume]uint16 // the Index of each
	shade                  shader
	uniform, beside        world.ByteVoxels // they stand in for chunks that hold no array
	quads                  [maxQuads]uint64
	shadedQuads            [maxQuads + maxQuads/16][2]uint64
	wide                   bool
	mergeableU, mergeableV world.Mask
}

// New returns a mesher that uses the fastest code this CPU can run.
func New() *Mesher { return &Mesher{kernels: fastest()} }

// NewPortable returns a mesher that uses no assembly.
func NewPortable() *Mesher { return &Mesher{kernels: portable} }

// Path names the code that New uses on this CPU: "avx2" or "portable".
func Path() string { return fastest().name }

// Mesh meshes the centre of h. Plain meshing reads only the six chunks beside
// it. The result is valid until the next call; see Mesh.Keep.
func (m *Mesher) Mesh(h *world.Hood, p *world.BlockTable, o Options) *Mesh {
	m.n = 0
	m.mesh = Mesh{Shaded: o.Light != nil}
	c := h.Centre()
	if c == nil || !o.Skirts && buried(h) {
		return &m.mesh
	}
	m.sliceOpaque(h)
	exposed := m.exposedLayers(h)
	if exposed == 0 && !o.Skirts {
		return &m.mesh
	}
	m.sliceMaterials(c, exposed, o.Skirts)
	if o.Light != nil {
		m.shade.prepare(&m.kernels, h, o.Light, exposed)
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
	m.meshSheer(h, p, world.IsCutout, Cutout)
	m.meshSheer(h, p, world.IsTranslucent, Translucent)
	m.meshShaped(h, p)

	m.mesh.Words = m.quads[:m.n]
	if c.Encoding() != world.Direct {
		resolveMaterials(m.mesh.Words, c)
	}
	if o.Light != nil {
		words := unsafe.Slice(&m.shadedQuads[0][0], 2*len(m.shadedQuads))
		length := 2 * m.n
		if c.Encoding() != world.Direct {
			m.mesh.HighBytes = length
			length += moveHighBytes(words[length:], m.mesh.Words)
		}
		m.shade.apply(&m.mesh, m.shadedQuads[:])
		m.mesh.Words = words[:length]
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

// sweep adds the quads for the faces f of the voxels in solid that are not in cover.
func (m *Mesher) sweep(f world.Face, solid, cover *world.Mask, descending bool) {
	j := m.aim(f, solid, cover)
	j.first = 0
	j.step = 1
	j.count = size
	if descending {
		j.first, j.step = size-1, -1
	}
	if m.mesh.Shaded {
		j.evenU, j.evenV = m.shade.evenU[f.Axis()].front(f), m.shade.evenV[f.Axis()].front(f)
	}
	if m.wide {
		m.keepMaterialsApart(j)
	}
	m.n += m.merge(j, &m.quads[m.n])
}

// anywhere stands for shading that never keeps faces apart.
var anywhere = func() (s stack) {
	for i := range s {
		for row := range s[i] {
			s[i][row] = ^uint32(0)
		}
	}
	return s
}()

// aim points the job at the faces f, merging by material alone.
func (m *Mesher) aim(f world.Face, solid, cover *world.Mask) *sweep {
	j, a := &m.job, &axes[f.Axis()]
	j.solid, j.cover = solid, cover
	j.sameU, j.sameV = &m.same[f.Axis()][a[0]], &m.same[f.Axis()][a[1]]
	j.evenU, j.evenV = anywhere.inner(), anywhere.inner()
	j.locator = locators[f.Axis()]
	j.tag = uint64(f) << faceShift
	return j
}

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
	j.first = at
	j.step = 1
	j.count = 1
	if m.wide {
		m.keepMaterialsApart(j)
	}
	m.n += m.merge(j, &m.quads[m.n])
}
