// Package sculpt draws solid shapes of any size into chunks of any level.
//
// A Model is a list of parts, each laid over those before it. Most parts are a Shape, which is a signed distance field,
// in a Frame and a Style. A voxel is in a shape if its centre is, so every level shows the same thing.
package sculpt

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// Model is one thing in the world. Its points are measured in metres from the lowest corner of the block at its origin.
type Model struct {
	Origin world.Pos
	Parts  []*Part
	// Area holds every part.
	Area geometry.Area
}

// NewModel returns a model with no parts.
func NewModel(origin world.Pos) *Model {
	return &Model{Origin: origin, Area: geometry.AreaBetween(origin, origin)}
}

// Part is one step in the drawing of a model.
type Part struct {
	// Lo and Hi are the corners of the blocks that it may change at level 0.
	Lo, Hi world.Pos
	// Digs says that it may open the ground.
	Digs bool

	origin world.Pos
	// thickness decides the last level that draws it, unless it is bold.
	thickness float32
	bold      bool
	drawing   drawing
}

// drawing is what a part does to a chunk.
type drawing interface {
	draw(b *brush)
}

// ShowsAt reports whether a level draws the part.
func (p *Part) ShowsAt(level int) bool {
	const thinnestInVoxels = 0.7
	return level == 0 || p.bold || p.thickness >= thinnestInVoxels*float32(int(1)<<level)
}

// Extent returns the corners of the blocks that the part may change at a level.
func (p *Part) Extent(level int) (lo, hi world.Pos) {
	if !p.bold || level == 0 {
		return p.Lo, p.Hi
	}
	voxel := world.Pos{X: 1 << level, Y: 1 << level, Z: 1 << level}
	return p.Lo.Sub(voxel), p.Hi.Add(voxel)
}

// Block returns the block that holds a point of the model.
func (m *Model) Block(p Vector) world.Pos {
	return m.Origin.Add(geometry.Offset{exact.Floor(p[X]), exact.Floor(p[Y]), exact.Floor(p[Z])}.Pos())
}

func (m *Model) addPart(bounds Box, thickness float32, d drawing) *Part {
	part := &Part{Lo: m.Block(bounds.Lo), Hi: m.Block(bounds.Hi), origin: m.Origin, thickness: thickness, drawing: d}
	m.Parts = append(m.Parts, part)
	m.Area = m.Area.Union(geometry.AreaBetween(part.Lo, part.Hi))
	return part
}

// Add draws a shape.
func (m *Model) Add(frame Frame, shape Shape, style Style) {
	s := &solid{frame: frame, shape: shape, style: style, thickness: exact.Mul(thicknessOf(shape), frame.scale)}
	for _, depth := range style.Rough {
		s.roughness += depth
	}
	// The last metre is for plants.
	part := m.addPart(frame.around(shape.Bounds()).grown(s.roughness+1), s.thickness, s)
	part.bold = style.Bold
	part.Digs = style.Mode == Hollow
}

// Curve is a limb that bends. It leaves From towards Via, and arrives at To from there.
type Curve struct {
	From, Via, To        Vector
	FromRadius, ToRadius float32
}

// At returns the point that lies a share of the way along the curve, and the radius there.
func (c Curve) At(share float32) (Vector, float32) {
	return Lerp(Lerp(c.From, c.Via, share), Lerp(c.Via, c.To, share), share), exact.Lerp(c.FromRadius, c.ToRadius, share)
}

// AddCurve draws a curve as some straight limbs.
func (m *Model) AddCurve(frame Frame, c Curve, limbs int, style Style) {
	for i := range limbs {
		var limb Limb
		limb.From, limb.FromRadius = c.At(float32(i) / float32(limbs))
		limb.To, limb.ToRadius = c.At(float32(i+1) / float32(limbs))
		m.Add(frame, limb, style)
	}
}

// Stack lays some blocks at level 0, upwards from the one that holds a point, and returns where that one is.
func (m *Model) Stack(p Vector, blocks ...canvas.Block) world.Pos {
	m.addPart(Box{Lo: p, Hi: p.Add(Up(float32(len(blocks) - 1)))}, 0, stack{bottom: m.Block(p), blocks: blocks})
	return m.Block(p)
}

type stack struct {
	bottom world.Pos
	blocks []canvas.Block
}

func (s stack) draw(b *brush) {
	for i, placed := range s.blocks {
		if at := s.bottom.Add(world.Pos{Y: int64(i)}); at.Key(0) == b.Key {
			b.Voxels[at.Index()] = placed
		}
	}
}
