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

// breadth is the metres that the greater of a model's height and its width is scaled to, so one studio suits every size.
const breadth = 20

// bands is how many stacked discs stand in for a model's outline.
const bands = 16

// exhibit is a model as it is shown. It stands on y = 0, about the Y axis, and never changes.
type exhibit struct {
	card    card
	counts  vox.Counts
	palette []draw.Color // its commonest colours

	parts     []mesh.Part
	materials *draw.Materials
	pivot     mgl64.Vec3 // the voxel that stands at the origin
	scale     float64    // metres to a voxel
	// In metres: its height, how far it reaches from the axis, and how far in each band of the height.
	height, radius float64
	outline        [bands]float64
}

func newExhibit(m *vox.Model, mostQuads int) (e *exhibit, fits bool) {
	e = new(exhibit)
	e.parts, fits = meshParts(m, mostQuads)
	if !fits {
		return nil, false
	}
	e.counts = m.Count()
	e.card = newCard(m, e.counts)
	var areas [256]int
	for _, p := range e.parts {
		for i := range p.Len() {
			width, height := p.Quad(i).Size()
			areas[p.Quad(i).Material()] += width * height
		}
	}
	e.materials, e.palette = looksOf(m, &areas), commonest(m, &areas)
	e.measure()
	return e, true
}

// box is a part of space between two corners.
type box struct{ lo, hi mgl64.Vec3 }

func (b *box) middle() mgl64.Vec3 { return b.lo.Add(b.hi).Mul(0.5) }

// place returns where a box of a chunk's voxels lies, in metres.
func (e *exhibit) place(k world.Key, lo, hi [3]uint8) (b box) {
	o := k.Origin()
	for a, first := range [3]int64{o.X, o.Y, o.Z} {
		from := float64(first) - e.pivot[a]
		b.lo[a] = (from + float64(lo[a])) * e.scale
		b.hi[a] = (from + float64(hi[a])) * e.scale
	}
	return b
}

// quads yields each quad of a part, with the box of the voxels that it lies on.
func (e *exhibit) quads(p mesh.Part) iter.Seq2[mesh.Quad, box] {
	return func(yield func(mesh.Quad, box) bool) {
		for i := range p.Len() {
			if lo, hi := p.Quad(i).Box(); !yield(p.Quad(i), e.place(p.Key, lo, hi)) {
				return
			}
		}
	}
}

// measure finds the pivot, the scale and the outline.
func (e *exhibit) measure() {
	e.scale = 1
	if len(e.parts) == 0 {
		e.radius = breadth / 2
		return
	}
	whole := e.place(e.parts[0].Key, e.parts[0].Min, e.parts[0].Max)
	for _, p := range e.parts {
		b := e.place(p.Key, p.Min, p.Max)
		for a := range 3 {
			whole.lo[a] = min(whole.lo[a], b.lo[a])
			whole.hi[a] = max(whole.hi[a], b.hi[a])
		}
	}
	e.pivot = mgl64.Vec3{(whole.lo[0] + whole.hi[0]) / 2, whole.lo[1], (whole.lo[2] + whole.hi[2]) / 2}
	height := whole.hi[1] - whole.lo[1]
	var squares [bands]float64
	for _, p := range e.parts {
		for _, b := range e.quads(p) {
			x, z := max(-b.lo[0], b.hi[0]), max(-b.lo[2], b.hi[2])
			for band := int(b.lo[1] / height * bands); band < bands && float64(band) < b.hi[1]/height*bands; band++ {
				squares[band] = max(squares[band], x*x+z*z)
			}
		}
	}
	radius := math.Sqrt(slices.Max(squares[:]))
	e.scale = breadth / max(height, 2*radius)
	e.height = height * e.scale
	e.radius = radius * e.scale
	for band, square := range squares {
		e.outline[band] = math.Sqrt(square) * e.scale
	}
}

func (e *exhibit) middle() mgl64.Vec3 { return mgl64.Vec3{0, e.height / 2, 0} }

// show adds the model to a frame.
func (e *exhibit) show(f *draw.Frame) {
	if len(e.parts) == 0 {
		return
	}
	s := float32(e.scale)
	f.Volumes = append(f.Volumes, draw.Volume{
		Parts: e.parts, Materials: e.materials, Transform: draw.Transform{Pivot: draw.Vec32(e.pivot), Scale: mgl32.Vec3{s, s, s}},
	})
	e.drawSpecks(f)
}

// sparse reports whether the scene is so wide that its parts may fall between the pixels.
func (e *exhibit) sparse() bool {
	const voxels = 2048
	return e.scale*voxels < breadth
}

// drawSpecks marks those parts of a sparse scene that are too far off to see.
func (e *exhibit) drawSpecks(f *draw.Frame) {
	const speck = 0.0035 // radians
	if !e.sparse() {
		return
	}
	for _, p := range e.parts {
		b := e.place(p.Key, p.Min, p.Max)
		middle := b.middle()
		if radius := speck * middle.Sub(f.Camera.Eye).Len(); radius > b.hi.Sub(b.lo).Len() {
			color := e.materials.Looks[p.Quad(0).Material()].Colors[draw.Top]
			f.Particles = append(f.Particles, draw.Particle{Position: middle, Radius: float32(radius), Color: color, Soft: 0.3, Forward: float32(4 * radius)})
		}
	}
}
