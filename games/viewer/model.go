package viewer

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// modelMetres is what the greater of a model's height and its width is scaled to, so that one studio suits every size.
const modelMetres = 20

// outlineBands is how many stacked discs stand in for a model when the camera is fitted to it.
const outlineBands = 16

// meshedModel is a model as it is shown. It stands on y = 0, about the Y axis, and never changes.
type meshedModel struct {
	card   card
	counts vox.Counts

	parts     []mesh.Part
	materials *draw.Materials
	// pivot is the point of the model, in voxels, that stands at the origin.
	pivot          mgl64.Vec3
	metresPerVoxel float64

	// These give in metres its height, how far it reaches from the axis, and how far in each band of the height.
	height  float64
	radius  float64
	outline [outlineBands]float64
}

func newMeshedModel(file *vox.Model, maxQuads int, progress func(share float64)) (model *meshedModel, fits bool) {
	parts, fits := meshParts(file, maxQuads, progress)
	if !fits {
		return nil, false
	}
	counts := file.Count()
	areas := areasOf(file, parts)
	model = &meshedModel{
		card:      newCard(file, counts, commonestColors(file, areas)),
		counts:    counts,
		parts:     parts,
		materials: drawMaterials(file, areas),
	}
	model.fitToStudio()
	return model, true
}

func (m *meshedModel) isEmpty() bool { return len(m.parts) == 0 }

func (m *meshedModel) middle() mgl64.Vec3 { return mgl64.Vec3{0, m.height / 2, 0} }

// box is a part of space between two corners.
type box struct{ lo, hi mgl64.Vec3 }

func (b box) middle() mgl64.Vec3 { return b.lo.Add(b.hi).Mul(0.5) }

// toMetres returns where in the studio a box of a chunk's voxels lies.
func (m *meshedModel) toMetres(chunk world.Key, lo, hi [3]uint8) box {
	var b box
	origin := chunk.Origin()
	for axis, chunkStart := range [3]int64{origin.X, origin.Y, origin.Z} {
		fromPivot := float64(chunkStart) - m.pivot[axis]
		b.lo[axis] = (fromPivot + float64(lo[axis])) * m.metresPerVoxel
		b.hi[axis] = (fromPivot + float64(hi[axis])) * m.metresPerVoxel
	}
	return b
}

func (m *meshedModel) partBounds(part mesh.Part) box { return m.toMetres(part.Key, part.Min, part.Max) }

// quads yields each quad of a part, with the box of the voxels that it lies on.
func (m *meshedModel) quads(part mesh.Part) iter.Seq2[mesh.Quad, box] {
	return func(yield func(mesh.Quad, box) bool) {
		for i := range part.Len() {
			quad := part.Quad(i)
			lo, hi := quad.Box()
			if !yield(quad, m.toMetres(part.Key, lo, hi)) {
				return
			}
		}
	}
}

// fitToStudio finds the pivot, the scale and the outline.
func (m *meshedModel) fitToStudio() {
	// At this scale, what is measured below is in voxels.
	m.metresPerVoxel = 1
	if m.isEmpty() {
		m.radius = modelMetres / 2
		return
	}
	bounds := m.bounds()
	m.pivot = bounds.middle()
	m.pivot[1] = bounds.lo[1]
	height := bounds.hi[1] - bounds.lo[1]
	outline := m.measureOutline(height)
	radius := slices.Max(outline[:])

	m.metresPerVoxel = modelMetres / max(height, 2*radius)
	m.height = height * m.metresPerVoxel
	m.radius = radius * m.metresPerVoxel
	for band, bandRadius := range outline {
		m.outline[band] = bandRadius * m.metresPerVoxel
	}
}

func (m *meshedModel) bounds() box {
	whole := m.partBounds(m.parts[0])
	for _, part := range m.parts {
		b := m.partBounds(part)
		for axis := range 3 {
			whole.lo[axis] = min(whole.lo[axis], b.lo[axis])
			whole.hi[axis] = max(whole.hi[axis], b.hi[axis])
		}
	}
	return whole
}

// measureOutline returns how far the model reaches from the axis in each band of its height.
func (m *meshedModel) measureOutline(height float64) (radii [outlineBands]float64) {
	var squaredRadii [outlineBands]float64
	for _, part := range m.parts {
		for _, b := range m.quads(part) {
			furthestX := max(-b.lo[0], b.hi[0])
			furthestZ := max(-b.lo[2], b.hi[2])
			firstBand := int(b.lo[1] / height * outlineBands)
			endBand := min(int(math.Ceil(b.hi[1]/height*outlineBands)), outlineBands)
			for band := firstBand; band < endBand; band++ {
				squaredRadii[band] = max(squaredRadii[band], furthestX*furthestX+furthestZ*furthestZ)
			}
		}
	}
	for band, squared := range squaredRadii {
		radii[band] = math.Sqrt(squared)
	}
	return radii
}

// isSparse reports whether the model is so wide that its parts may fall between the pixels.
func (m *meshedModel) isSparse() bool {
	const sparseFromVoxels = 2048
	return m.metresPerVoxel*sparseFromVoxels < modelMetres
}

func (m *meshedModel) draw(frame *draw.Frame) {
	if m.isEmpty() {
		return
	}
	scale := float32(m.metresPerVoxel)
	frame.Volumes = append(frame.Volumes, draw.Volume{
		Parts:     m.parts,
		Materials: m.materials,
		Transform: draw.Transform{Pivot: draw.Vec32(m.pivot), Scale: mgl32.Vec3{scale, scale, scale}},
	})
	if m.isSparse() {
		m.drawDots(frame)
	}
}

// drawDots marks the parts that are too far off to see.
func (m *meshedModel) drawDots(frame *draw.Frame) {
	const dotRadians = 0.0035
	for _, part := range m.parts {
		bounds := m.partBounds(part)
		radius := dotRadians * bounds.middle().Sub(frame.Camera.Eye).Len()
		diagonal := bounds.hi.Sub(bounds.lo).Len()
		if radius <= diagonal {
			continue
		}
		frame.Particles = append(frame.Particles, draw.Particle{
			Position: bounds.middle(),
			Radius:   float32(radius),
			Color:    m.materials.Looks[part.Quad(0).Material()].Colors[draw.Top],
			Soft:     0.3,
			Forward:  float32(4 * radius),
		})
	}
}
