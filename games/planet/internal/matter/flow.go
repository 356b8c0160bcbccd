package matter

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Flow is one step of a soft body towards a sphere. Layers of voxels are peeled off the high ground into a pool,
// and laid from the pool on the low ground, so no matter is made or lost.
type Flow struct {
	Centre mgl64.Vec3
	// Ground beyond DrainRadius is peeled, and room within FillRadius is filled.
	DrainRadius, FillRadius float64
	// Layers is how many voxels the ground may rise or fall.
	Layers int
	// Nothing changes outside the region.
	Region Sphere
	// The pool's densest matter is laid within DenseRadius, and its lightest elsewhere.
	DenseRadius float64
	// Heat is that of what is laid.
	Heat float32
	// Bare ground beyond SkinRadius changes as Skin says, if that is not nil. Each material must behave as the one it replaces.
	Skin       []Material
	SkinRadius float64
}

// FlowCost is the work that Flow did.
type FlowCost uint8

// These are the costs, from the least up.
const (
	Skipped FlowCost = iota
	Scanned
	Changed
)

// paddedMask is a chunk's voxels with those that touch its faces. Each coordinate is one higher than in the chunk.
type paddedMask [world.ChunkSize + 2][world.ChunkSize + 2]uint64

// exposed returns the voxels of a row that have a face free.
func (m *paddedMask) exposed(y, z int) uint32 {
	row := m[y+1][z+1]
	covered := row << 1 & (row >> 1) & m[y][z+1] & m[y+2][z+1] & m[y+1][z] & m[y+1][z+2]
	return uint32(row &^ covered >> 1)
}

// bordering returns the empty places of a row that touch a voxel.
func (m *paddedMask) bordering(y, z int) uint32 {
	row := m[y+1][z+1]
	touching := row<<1 | row>>1 | m[y][z+1] | m[y+2][z+1] | m[y+1][z] | m[y+1][z+2]
	return uint32(touching &^ row >> 1)
}

// gatherMask fills a mask for a place in the grid, and reports whether any chunk is there or beside it.
func (b *Body) gatherMask(m *paddedMask, at [3]int) (found bool) {
	var nothing world.Mask
	solidAt := func(dx, dy, dz int) *world.Mask {
		if c := b.Chunk(at[0]+dx, at[1]+dy, at[2]+dz); c != nil {
			found = true
			return &c.solid
		}
		return &nothing
	}
	own, left, right := solidAt(0, 0, 0), solidAt(-1, 0, 0), solidAt(1, 0, 0)
	below, above := solidAt(0, -1, 0), solidAt(0, 1, 0)
	behind, ahead := solidAt(0, 0, -1), solidAt(0, 0, 1)
	if !found {
		return false
	}
	const last = world.ChunkSize + 1
	for i := range world.ChunkSize {
		for z := range world.ChunkSize {
			m[i+1][z+1] = uint64(left[i][z]>>lastInChunk) | uint64(own[i][z])<<1 | uint64(right[i][z]&1)<<last
		}
		m[0][i+1] = uint64(below[lastInChunk][i]) << 1
		m[last][i+1] = uint64(above[0][i]) << 1
		m[i+1][0] = uint64(behind[i][lastInChunk]) << 1
		m[i+1][last] = uint64(ahead[i][0]) << 1
	}
	return true
}

// Flow takes a step at one of the grid's places, which are numbered from 0 up to GridPlaces.
func (b *Body) Flow(place int, f *Flow, pool *Pool) FlowCost {
	at, origin := b.placeAt(place)
	c := b.grid[place]
	nearInRegion, farInRegion := f.Region.distancesToChunk(origin)
	if nearInRegion >= f.Region.Radius {
		return Skipped
	}
	nearest, furthest := (&Sphere{Centre: f.Centre}).distancesToChunk(origin)
	mayDrain := c != nil && furthest > f.DrainRadius
	maySkin := c != nil && f.Skin != nil && furthest > f.SkinRadius
	mayFill := nearest < f.FillRadius && (c == nil || c.VoxelCount < world.ChunkVolume) && *pool != Pool{}
	if !mayDrain && !maySkin && !mayFill {
		return Skipped
	}
	step := flowStep{Flow: f, body: b, pool: pool, at: at, origin: origin, chunk: c, isAllInRegion: farInRegion < f.Region.Radius}
	if !b.gatherMask(&step.mask, at) {
		return Skipped
	}
	for layer := 0; layer < f.Layers && mayDrain; layer++ {
		mayDrain = step.drainLayer()
	}
	for layer := 0; layer < f.Layers && mayFill; layer++ {
		mayFill = step.fillLayer()
	}
	if maySkin {
		step.changeSkin()
	}
	if !step.changed {
		return Scanned
	}
	step.chunk.fitBounds()
	b.mayHaveSplit = true
	b.massIsValid = false
	return Changed
}

// flowStep is a flow at work in one chunk, which may not exist yet.
type flowStep struct {
	*Flow
	body    *Body
	pool    *Pool
	at      [3]int
	origin  mgl64.Vec3
	chunk   *Chunk
	mask    paddedMask
	changed bool

	isAllInRegion bool
}

func (s *flowStep) regionBits(y, z int) uint32 {
	if s.isAllInRegion {
		return math.MaxUint32
	}
	return s.Region.rowBits(&s.origin, y, z)
}

// drainLayer peels one layer off the high ground, and reports whether there was any.
func (s *flowStep) drainLayer() (drained bool) {
	kept := Sphere{Centre: s.Centre, Radius: s.DrainRadius}
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		taken := s.mask.exposed(y, z)
		if taken != 0 {
			taken &^= kept.rowBits(&s.origin, y, z)
		}
		if taken != 0 {
			taken &= s.regionBits(y, z)
		}
		if taken != 0 {
			s.chunk.drain(s.body.substances, y, z, taken, s.pool)
			drained = true
		}
	}
	if drained {
		s.noteChange()
	}
	return drained
}

// fillLayer lays one layer on the low ground, and reports whether there was room and matter for any.
func (s *flowStep) fillLayer() (filled bool) {
	room := Sphere{Centre: s.Centre, Radius: s.FillRadius}
	deep := Sphere{Centre: s.Centre, Radius: s.DenseRadius}
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		wanted := s.mask.bordering(y, z)
		if wanted != 0 {
			wanted &= room.rowBits(&s.origin, y, z)
		}
		if wanted != 0 {
			wanted &= s.regionBits(y, z)
		}
		if wanted == 0 {
			continue
		}
		if *s.pool == (Pool{}) {
			break
		}
		inDepths := wanted & deep.rowBits(&s.origin, y, z)
		s.lay(y, z, inDepths, (*Pool).Densest)
		s.lay(y, z, wanted&^inDepths, (*Pool).Lightest)
		filled = true
	}
	if filled {
		s.noteChange()
		reach := s.FillRadius + 1 + s.Centre.Sub(s.body.middle()).Len()
		s.body.outerRadiusSquared = max(s.body.outerRadiusSquared, reach*reach)
	}
	return filled
}

func (b *Body) middle() mgl64.Vec3 { return mgl64.Vec3{1, 1, 1}.Mul(b.GridRadius()) }

// lay fills some places of a row from the pool, for as long as that lasts.
func (s *flowStep) lay(y, z int, places uint32, choose func(*Pool, *Substances) Material) {
	if places == 0 {
		return
	}
	if s.chunk == nil {
		s.chunk = newEmptyChunk(s.at)
		s.body.adopt(s.chunk)
	}
	c := s.chunk
	c.unshareVoxels()
	c.markChanged(y, z, places)
	c.hot = true
	material := Air
	for rest := places; rest != 0; rest &= rest - 1 {
		if s.pool[material] == 0 {
			material = choose(s.pool, s.body.substances)
		}
		if material == Air {
			return
		}
		x := bits.TrailingZeros32(rest)
		s.pool[material]--
		c.voxels[world.Index(x, y, z)] = byte(material)
		c.solid[y][z] |= 1 << x
		c.tally(&s.body.substances[material], x, y, z, 1)
		if cell := &c.Cells[cellIndex(x, y, z)]; cell.Heat < s.Heat {
			cell.Heat = s.Heat
		}
	}
}

// noteChange brings the mask up to date with the chunk.
func (s *flowStep) noteChange() {
	const ownBits = (1<<world.ChunkSize - 1) << 1
	s.changed = true
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		row := &s.mask[y+1][z+1]
		*row = *row&^ownBits | uint64(s.chunk.solid[y][z])<<1
	}
}

func (s *flowStep) changeSkin() {
	below := Sphere{Centre: s.Centre, Radius: s.SkinRadius}
	c := s.chunk
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		bare := s.mask.exposed(y, z)
		if bare == 0 {
			continue
		}
		bare &= s.regionBits(y, z) &^ below.rowBits(&s.origin, y, z)
		for rest := bare; rest != 0; rest &= rest - 1 {
			at := world.Index(bits.TrailingZeros32(rest), y, z)
			if skin := byte(s.Skin[c.voxels[at]]); skin != c.voxels[at] {
				c.unshareVoxels()
				c.voxels[at] = skin
				c.VoxelVersion++
				s.changed = true
			}
		}
	}
}
