package sculpt

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
)

// Grains is the noise of each grain in one world.
type Grains [grainCount]field.Squashed

// NewGrains returns the grains of a seed.
func NewGrains(seed chance.Seed) *Grains {
	const firstNoise = 48
	grains := &Grains{
		Pitted:   {Wavelength: 9, Squash: 1},
		Bedded:   {Wavelength: 30, Squash: 3.4},
		Furrowed: {Wavelength: 12, Squash: 0.14},
		Billowy:  {Wavelength: 36, Squash: 1.3},
		blotches: {Wavelength: 14, Squash: 0.8},
	}
	for i := range grains {
		grains[i].Noise = seed.NumberedNoise(firstNoise + int64(i))
	}
	return grains
}

// Surface says, for a cell of a chunk, which is the first layer above its ground, and which above any water.
type Surface func(cellIndex int) (ground, water int64)

// brush draws parts into one chunk.
type brush struct {
	*canvas.Canvas
	surface   Surface
	voxelSize float32
	grains    *Grains
	// Each of these is sampled when it is first needed.
	lattices [grainCount]*field.Lattice

	// corner is that of the chunk, as a point of the model whose part is being drawn.
	corner Vector
	// The part may change the voxels from first to last.
	first, last geometry.Offset
}

// Draw draws some parts, all of which reach into the chunk's column, and reports whether any reaches the chunk.
func Draw(c *canvas.Canvas, parts []*Part, grains *Grains, surface Surface) (reached bool) {
	level := c.Key.Level
	var b *brush
	for _, part := range parts {
		lo, hi := part.Extent(level)
		if hi.Y < c.Origin.Y || lo.Y >= c.Origin.Y+c.Key.Span() || !part.ShowsAt(level) {
			continue
		}
		if b == nil {
			b = &brush{Canvas: c, surface: surface, voxelSize: float32(int(1) << level), grains: grains}
		}
		first, last, origin := c.OffsetOf(lo), c.OffsetOf(hi), c.OffsetOf(part.origin)
		for axis := range origin {
			b.corner[axis] = float32(-origin[axis])
			b.first[axis] = max(first[axis]>>level, 0)
			b.last[axis] = min(last[axis]>>level, world.ChunkSize-1)
		}
		part.drawing.draw(b)
	}
	return b != nil
}

// centreOf returns the centre of a cube of voxels, as a point of the model.
func (b *brush) centreOf(corner geometry.Offset, size int) Vector {
	half := exact.Mul(float32(size), 0.5)
	return b.corner.Add(Vector{float32(corner[X]) + half, float32(corner[Y]) + half, float32(corner[Z]) + half}.Scaled(b.voxelSize))
}

// noiseAt returns a grain at a voxel, which may be just above or below the chunk.
func (b *brush) noiseAt(grain Grain, voxel geometry.Offset) float32 {
	if b.lattices[grain] == nil {
		b.lattices[grain] = new(field.Lattice)
		b.lattices[grain].Sample(b.grains[grain], b.Key, len(b.lattices[grain]))
	}
	return b.lattices[grain].At(voxel[X], voxel[Y]+field.Margin, voxel[Z])
}

const (
	// coreDepth is how many metres under its surface a material's core begins.
	coreDepth = 1.3
	// lastBlotchLevel is the coarsest level that shows patches and gaps.
	lastBlotchLevel = 2
	// smallestCube is the width in voxels of the cubes that are no longer halved, but tested voxel by voxel.
	smallestCube = 2
)

// solid is a part that is a shape.
type solid struct {
	frame Frame
	shape Shape
	style Style
	// thickness is in metres, as is roughness, which is the most that all the grains together move the surface.
	thickness, roughness float32
}

// stroke is a solid while it is being drawn into a chunk.
type stroke struct {
	*brush
	*solid
	// swelling is how far its surface is moved outwards, so that a bold shape does not fall between the voxels.
	swelling float32
	// plantHeight is how far outside its surface plants may grow.
	plantHeight float32
}

func (s *solid) draw(b *brush) {
	const leastBoldVoxels = 1.15
	st := stroke{brush: b, solid: s}
	if s.style.Bold && b.Key.Level > 0 {
		st.swelling = exact.Mul(exact.Max(exact.Mul(b.voxelSize, leastBoldVoxels)-s.thickness, 0), 0.5)
	}
	if len(s.style.Material.Plants) > 0 && b.Key.Level == 0 {
		st.plantHeight = 1
	}
	st.drawCube(geometry.Offset{}, world.ChunkSize)
}

func (s *stroke) smoothDistance(p Vector) float32 {
	return exact.Mul(s.shape.Distance(s.frame.local(p)), s.frame.scale) - s.swelling
}

// roughened adds the grains that are deep enough to show to the smooth distance of a voxel.
func (s *stroke) roughened(distance float32, voxel geometry.Offset) float32 {
	const leastDepthInVoxels = 0.3
	for grain, depth := range &s.style.Rough {
		if depth >= leastDepthInVoxels*s.voxelSize {
			distance += exact.Mul(s.noiseAt(Grain(grain), voxel), depth)
		}
	}
	return distance
}

func (s *stroke) distanceAt(voxel geometry.Offset) float32 {
	return s.roughened(s.smoothDistance(s.centreOf(voxel, 1)), voxel)
}

// drawCube draws a cube of voxels. It halves the cube until each piece is all outside, all inside or small.
func (s *stroke) drawCube(corner geometry.Offset, size int) {
	var first, last geometry.Offset
	for axis := range corner {
		first[axis] = max(corner[axis], s.first[axis])
		last[axis] = min(corner[axis]+size-1, s.last[axis])
		if first[axis] > last[axis] {
			return
		}
	}
	// This is a third more than the distance from its centre to that of a corner voxel, since a shape may overstate distances.
	const reachPerVoxel = 1.15
	doubt := exact.Mul(float32(size-1)*reachPerVoxel, s.voxelSize) + s.roughness
	distance := s.smoothDistance(s.centreOf(corner, size))
	switch {
	case distance > doubt+s.plantHeight:
	case distance < -doubt-exact.Max(coreDepth, s.voxelSize):
		s.drawVoxels(first, last, true)
	case size == smallestCube:
		s.drawVoxels(first, last, false)
	default:
		half := size / 2
		for i := range 8 {
			s.drawCube(corner.Add(geometry.Offset{i & 1 * half, i >> 1 & 1 * half, i >> 2 * half}), half)
		}
	}
}

func (s *stroke) drawVoxels(first, last geometry.Offset, isDeepInside bool) {
	for y := first[Y]; y <= last[Y]; y++ {
		body := s.bodyAt(s.Origin.Y + int64(y)<<s.Key.Level)
		for z := first[Z]; z <= last[Z]; z++ {
			for x := first[X]; x <= last[X]; x++ {
				voxel := geometry.Offset{x, y, z}
				switch {
				case !s.mayChange(voxel):
				case isDeepInside:
					s.put(voxel, s.coreOr(body))
				default:
					s.drawNearSurface(voxel, body)
				}
			}
		}
	}
}

func (s *stroke) bodyAt(y int64) canvas.Block {
	if beds := s.style.Material.Beds; beds != nil {
		return beds(y + 1<<s.Key.Level/2)
	}
	return s.BandAt(s.style.Material.Blocks, y)
}

func (s *stroke) mayChange(voxel geometry.Offset) bool {
	old := s.TraitsOf(s.Voxels[world.Index(voxel[X], voxel[Y], voxel[Z])])
	switch s.style.Mode {
	case Behind:
		return !old.Solid || old.Leaves
	case Inlay:
		return old.Solid
	case Rinse:
		return old.Liquid
	case Seal:
		ground, _ := s.surface(voxel[Z]*world.ChunkSize + voxel[X])
		return !old.Solid && s.FirstLayer()+int64(voxel[Y]) < min(ground, 0)
	case Hollow:
		// From afar the sea is opaque, and what lies under it does not matter.
		return s.Key.Level == 0 || s.FirstLayer()+int64(voxel[Y]) >= 0
	default:
		return true
	}
}

func (s *stroke) put(voxel geometry.Offset, placed canvas.Block) {
	if s.style.Mode == Hollow && s.FirstLayer()+int64(voxel[Y]) >= 0 {
		placed = canvas.Air
	}
	s.Voxels[world.Index(voxel[X], voxel[Y], voxel[Z])] = placed
}

func (s *stroke) coreOr(body canvas.Block) canvas.Block {
	if core := s.style.Material.Core.Block; core != canvas.Air {
		return core
	}
	return body
}

func (s *stroke) drawNearSurface(voxel geometry.Offset, body canvas.Block) {
	material := s.style.Material
	distance := s.smoothDistance(s.centreOf(voxel, 1))
	if distance > s.roughness+s.plantHeight {
		return
	}
	distance = s.roughened(distance, voxel)
	switch {
	case distance >= 0:
		s.growPlant(voxel, distance)
	case s.isInBlotch(voxel, -1, s.style.Gaps):
	case material.Top.Block != canvas.Air && distance > -2*s.voxelSize && s.facesUp(distance, s.distanceAt(voxel.Add(oneUp))):
		s.put(voxel, material.Top.Block)
	case distance < -coreDepth || s.Key.Level > 1 && material.Core.Block != canvas.Air:
		s.put(voxel, s.coreOr(s.patchOr(voxel, body)))
	default:
		s.put(voxel, s.patchOr(voxel, body))
	}
}

var (
	oneUp   = geometry.Offset{0, 1, 0}
	oneDown = geometry.Offset{0, -1, 0}
)

// facesUp reports, from the distances of a voxel and of the one above it, whether a gentle slope lies between them.
func (s *stroke) facesUp(lower, upper float32) bool {
	const leastUprightness = 0.62
	return lower < 0 && upper >= 0 && upper-lower > leastUprightness*s.voxelSize
}

func (s *stroke) patchOr(voxel geometry.Offset, body canvas.Block) canvas.Block {
	if s.isInBlotch(voxel, 1, s.style.Material.PatchShare) {
		return s.style.Material.Patch.Block
	}
	return body
}

// isInBlotch reports whether a voxel lies in the blotches that cover some share of all, at the crests of
// their noise if the sign is 1 and in its troughs if it is -1.
func (s *stroke) isInBlotch(voxel geometry.Offset, sign, share float32) bool {
	const highestNoise = 0.55
	if share == 0 || s.Key.Level > lastBlotchLevel {
		return false
	}
	return sign*s.noiseAt(blotches, voxel) > exact.Lerp(highestNoise, -highestNoise, share)
}

// growPlant may put a plant in a voxel that lies just outside the shape.
func (s *stroke) growPlant(voxel geometry.Offset, distance float32) {
	plants := s.style.Material.Plants
	cellIndex := voxel[Z]*world.ChunkSize + voxel[X]
	if distance >= s.plantHeight || s.Voxels[voxel[Y]*canvas.LayerSize+cellIndex] != canvas.Air {
		return
	}
	if s.facesUp(s.distanceAt(voxel.Add(oneDown)), distance) {
		s.Set(cellIndex, voxel[Y], s.PickPlant(plants, cellIndex, voxel[Y]))
	}
}
