package mesh

import (
	"math/bits"
	"unsafe"

	"voxelcade/world"
)

const size = world.ChunkSize

const cacheLineBytes = 64

// maxQuads is every face of every voxel with a water plant inside it, and six full skirts.
const maxQuads = 8*world.ChunkVolume + 6*size*size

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
	// The arrays that vectors read come first, and are each some whole cache lines, so that they are aligned. The merge
	// kernel reads one word before each mask that it is given, so those must all lie inside this struct.
	_ [cacheLineBytes]byte
	// Wherever there are three masks, each is sliced across one axis.
	opaque [3]paddedMask
	// sameMaterial[across][along] marks each voxel that has the material of the one before it along an axis.
	sameMaterial                 [3][3]world.Mask
	seeThrough                   [3]world.Mask
	cover                        world.Mask
	mergeableU, mergeableV       world.Mask
	centreScratch, besideScratch uniformBytes
	job                          mergeJob
	_                            [cacheLineBytes - unsafe.Sizeof(mergeJob{})%cacheLineBytes]byte
	shading                      shading

	kernels
	mesh      Mesh
	quadCount int
	encoding  world.Encoding
	// layers holds every layer of the centre that has a face, and repeatedLayers is the centre's.
	layers         span
	repeatedLayers uint32
	plantIndices   [world.ChunkVolume]uint16
	// The list of plants holds this many water plants while translucent faces are meshed.
	waterPlantCount int

	// quads has room for a whole job after the last.
	quads [maxQuads + jobRoom]uint64
	// shadedQuads has room for a high byte of each quad after the last.
	shadedQuads [maxQuads + maxQuads/16]shadedQuad
}

// New returns a mesher that uses the fastest code this CPU can run.
func New() *Mesher { return &Mesher{kernels: fastest()} }

// NewPortable returns a mesher that uses no assembly.
func NewPortable() *Mesher { return &Mesher{kernels: portable} }

// Path names the code that New uses on this CPU: "avx512", "avx2" or "portable".
func Path() string { return fastest().name }

// Mesh meshes the centre of some chunks. Plain meshing reads only the six beside
// it. The result is valid until the next call; see Mesh.Keep.
func (m *Mesher) Mesh(chunks *world.Neighbourhood, table *world.BlockTable, options Options) *Mesh {
	m.quadCount = 0
	m.mesh = Mesh{Shaded: options.Light != nil}
	centre := chunks.Centre()
	if centre.Layers() == 0 || !options.Skirts && isEnclosed(chunks) {
		return &m.mesh
	}
	m.sliceBorders(chunks, spanOf(centre.Layers()))
	exposedLayers := m.exposedLayers(chunks)
	layersWithFaces := exposedLayers
	if options.Skirts {
		layersWithFaces = centre.Layers()
	}
	if layersWithFaces == 0 {
		return &m.mesh
	}
	m.layers = spanOf(layersWithFaces)
	m.sliceEachWay(centre, world.IsOpaque, m.opaque[axisX].inner(), m.opaque[axisY].inner(), m.opaque[axisZ].inner())
	m.repeatedLayers = centre.RepeatedLayers()
	m.encoding = centre.Encoding()
	m.job.voxels = m.centreScratch.bytesOf(centre)
	m.findSameMaterials(centre, layersWithFaces)
	if m.mesh.Shaded {
		m.shading.prepare(&m.kernels, chunks, options.Light, exposedLayers)
	}

	m.addOpaque(centre, options.Skirts)
	m.addSeeThrough(chunks, table, world.IsCutout, Cutout)
	m.findWaterPlants(centre, table)
	m.addSeeThrough(chunks, table, world.IsTranslucent, Translucent)
	m.addShaped(chunks, table)

	m.mesh.Words = m.quads[:m.quadCount]
	if m.encoding != world.Direct {
		resolveMaterials(m.mesh.Words, centre)
	}
	m.resolveLiquidOfPlants(table)
	if m.mesh.Shaded {
		m.shadeQuads()
	}
	return &m.mesh
}

// isEnclosed reports whether the centre and the six beside it are all opaque.
func isEnclosed(chunks *world.Neighbourhood) bool {
	for face := range world.Faces {
		if !chunks.Beside(face).All(world.IsOpaque) {
			return false
		}
	}
	return chunks.Centre().All(world.IsOpaque)
}

// shadeQuads turns the mesh's plain words into shaded ones.
func (m *Mesher) shadeQuads() {
	words := unsafe.Slice(&m.shadedQuads[0][0], 2*len(m.shadedQuads))
	length := 2 * m.quadCount
	if m.encoding != world.Direct {
		m.mesh.HighBytes = length
		length += moveHighBytes(words[length:], m.mesh.Words)
	}
	m.shading.apply(&m.kernels, &m.mesh, m.shadedQuads[:])
	m.mesh.Words = words[:length]
}

func (m *Mesher) addQuad(quad uint64) {
	m.quads[m.quadCount] = quad
	m.quadCount++
}

// endGroup must be called for every group in order, even an empty one.
func (m *Mesher) endGroup(g Group) { m.mesh.groupStarts[g+1] = int32(m.quadCount) }

func (m *Mesher) addOpaque(centre *world.Chunk, skirts bool) {
	changes := m.opaqueChanges(centre)
	for face := range world.Faces {
		slices := changes[face.Axis()]
		if face.Positive() {
			slices >>= 1
		}
		slices = (slices | 1<<borderSlice(face)) & m.slicesAcross(face.Axis()).set()
		opaque := &m.opaque[face.Axis()]
		m.addFaces(face, slices, opaque.inner(), opaque.ahead(face), frontToBack)
		m.endGroup(Opaque + Group(face))
	}
	for face := range world.Faces {
		if skirts && centre.Any(world.IsOpaque) {
			m.addSkirt(face)
		}
		m.endGroup(Skirt + Group(face))
	}
}

// order is the order of some faces for a viewer at whom they look.
type order uint8

const (
	frontToBack order = iota
	backToFront
)

// addFaces adds quads for one face of each voxel in a set of slices that is in solid and not in cover.
func (m *Mesher) addFaces(face world.Face, slices uint32, solid, cover *world.Mask, order order) {
	if slices == 0 {
		return
	}
	job := m.prepareJob(face, slices, solid, cover)
	if face.Positive() == (order == frontToBack) {
		job.turns = bits.Reverse32(slices)
		job.flip = size - 1
	}
	if m.mesh.Shaded {
		job.sameShadingU = m.shading.sameAlongU[face.Axis()].ahead(face)
		job.sameShadingV = m.shading.sameAlongV[face.Axis()].ahead(face)
	}
	m.runJob()
}

// addSkirt adds the opaque faces on one border that the neighbouring chunk hides.
// They have the shape world.Contained, which tells a skirt of distant water from a fall.
func (m *Mesher) addSkirt(face world.Face) {
	opaque := &m.opaque[face.Axis()]
	border := borderSlice(face)
	if !m.slicesAcross(face.Axis()).holds(border) {
		return
	}
	for row, hidden := range &opaque.ahead(face)[border] {
		m.cover[border][row] = ^hidden
	}
	firstQuad := m.quadCount
	m.prepareJob(face, 1<<border, opaque.inner(), &m.cover)
	m.runJob()
	for i := firstQuad; i < m.quadCount; i++ {
		m.quads[i] |= uint64(world.Contained) << shapeShift
	}
}

// borderSlice returns the slice in which such faces look out of the chunk.
func borderSlice(face world.Face) int {
	if face.Positive() {
		return size - 1
	}
	return 0
}

// prepareJob readies the job to merge faces by material alone, from the lowest slice upwards.
func (m *Mesher) prepareJob(face world.Face, slices uint32, solid, cover *world.Mask) *mergeJob {
	job := &m.job
	across := face.Axis()
	job.solid = solid
	job.cover = cover
	job.sameMaterialU = &m.sameMaterial[across][quadAxes[across][0]]
	job.sameMaterialV = &m.sameMaterial[across][quadAxes[across][1]]
	job.sameShadingU = nil
	job.sameShadingV = nil
	job.turns = slices
	job.flip = 0
	job.rows = m.layers.wholeBands()
	job.repeatedRows = m.repeatedLayers
	if across == axisY {
		job.rows = wholeChunk
		job.repeatedRows = 0
	}
	job.indexer = indexers[across]
	job.faceBits = uint32(face) << faceShift
	return job
}

func (m *Mesher) runJob() {
	if m.encoding == world.Wide && m.mergeComparesBytes {
		m.keepMaterialsApart()
	}
	m.quadCount += m.merge(&m.job, &m.quads[m.quadCount])
}
