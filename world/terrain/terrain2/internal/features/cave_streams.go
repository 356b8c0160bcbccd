package features

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// A stream runs through a passage of its own, which the other caves cross here and there. It lies along X or Z and
// wanders from side to side, so it is a row of slices, each a block thick. No stream leaves its cell of the grid.
const (
	streamCell   = 224
	streamLength = 200
	// streamSwing is the furthest that any part of one lies from its straight line.
	streamSwing = 42
	// streamDrop is the most that one descends. Its passage reaches streamRoof above its source, and its bed streamBed under its end.
	streamDrop, streamRoof, streamBed = 40, 16, 10
)

// stream is one stream in a cave.
type stream struct {
	// source is the block of its straight line in the first slice, at the level of the water there.
	source world.Pos
	// downstream is one step along that line, and aside one step across it.
	downstream, aside world.Pos
	slices            [streamLength]slice
	area              geometry.Area
}

// slice is a cross-section of a stream. Its heights are measured from the source.
type slice struct {
	// middle is how far aside it lies. The water and the passage each reach some way to both sides of that.
	middle, halfWater, halfPassage float32
	// level is the first block above the water, which is depth deep in the middle. The passage is as high as roof there.
	level       int
	depth, roof float32
}

func (m *Map) streamsIn(covered geometry.Area) []*stream {
	var streams []*stream
	for cell := range covered.Cells(streamCell) {
		for _, s := range m.streams.Get(keyOf(cell)) {
			if s.area.Overlaps(covered) {
				streams = append(streams, s)
			}
		}
	}
	return streams
}

// placeStreams may give a cell a stream a little under its lowest ground, and another in the deeper strata.
func (m *Map) placeStreams(cell geometry.Cell) []*stream {
	const streamChance, leastCover = 0.6, 14
	// These two storeys lie apart, under any sea cave and above the furnace.
	const highestUnderCoast, lowestUpperSource = -30, -60
	deepSources := exact.Interval{-330, lowestUpperSource - streamDrop - streamBed - streamRoof - 1}
	d := m.seed.CellDice(saltStream, cell)
	var streams []*stream
	for _, isDeep := range []bool{false, true} {
		if d.Roll() >= streamChance {
			continue
		}
		s := newStream(cell, &d)
		lowest, hasCliffs, isClear := m.surveyStream(s)
		highestSource := lowest - leastCover - streamRoof
		if hasCliffs {
			highestSource = min(highestSource, highestUnderCoast)
		}
		s.source.Y = highestSource - int64(d.Below(leastCover))
		if isDeep {
			s.source.Y = int64(deepSources.At(d.Roll()))
		}
		if isClear && s.source.Y <= highestSource && (isDeep || s.source.Y >= lowestUpperSource) {
			streams = append(streams, s)
		}
	}
	return streams
}

// surveyStream returns the lowest ground over a stream, whether that has sea cliffs, and whether it is clear of sites and trenches.
func (m *Map) surveyStream(s *stream) (lowest int64, hasCliffs, isClear bool) {
	const step, halfWidth, deepestSea = 12, 14, -25
	var points []world.Pos
	for i := 0; i < streamLength+step; i += step {
		along := min(i, streamLength-1)
		middle := int(s.slices[along].middle)
		if m.land.IsCrowded(s.blockAt(along, middle), 0) {
			return 0, false, false
		}
		points = append(points, s.blockAt(along, middle-halfWidth), s.blockAt(along, middle), s.blockAt(along, middle+halfWidth))
	}
	lowest = world.Limit
	for _, land := range m.relief.AtEach(points) {
		if land.Waterway == relief.Sea && land.Height < deepestSea {
			return 0, false, false
		}
		lowest = min(lowest, exact.Round(land.Height-land.Overhang))
		hasCliffs = hasCliffs || land.SeaCliff > 0
	}
	return lowest, hasCliffs, true
}

func (s *stream) blockAt(along, aside int) world.Pos {
	x := s.downstream.X*int64(along) + s.aside.X*int64(aside)
	z := s.downstream.Z*int64(along) + s.aside.Z*int64(aside)
	return s.source.Add(world.Pos{X: x, Z: z})
}

// newStream rolls for all of a stream but its height.
func newStream(cell geometry.Cell, d *chance.Dice) *stream {
	const room = streamCell/2 - streamSwing - 2
	turns := d.QuarterTurns()
	s := &stream{downstream: geometry.Offset{1, 0, 0}.Turned(turns).Pos(), aside: geometry.Offset{0, 0, 1}.Turned(turns).Pos()}
	s.source = world.Pos{X: cell.X*streamCell + streamCell/2, Z: cell.Z*streamCell + streamCell/2}
	s.source = s.blockAt(-streamLength/2, d.Below(2*room)-room)
	first, last := s.blockAt(0, -streamSwing), s.blockAt(streamLength-1, streamSwing)
	s.area = geometry.AreaBetween(first, first).Union(geometry.AreaBetween(last, last))
	s.shapeSlices(s.descend(d), d)
	return s
}

// descend gives each slice its level, and returns those that are the middles of pools: at the ends, and under each fall.
func (s *stream) descend(d *chance.Dice) (pools []int) {
	const fallChance, endPool = 0.25, 14
	pools = []int{endPool - 4, streamLength - endPool}
	level := 0
	nextStep := 2 * endPool
	for i := range s.slices {
		if i == nextStep && i < streamLength-2*endPool && level > -streamDrop {
			drop := 1
			nextStep += 6 + d.Below(12)
			if d.Roll() < fallChance {
				drop = min(4+d.Below(7), streamDrop+level)
				pools = append(pools, i+5)
				nextStep += 10
			}
			level -= drop
		}
		s.slices[i].level = level
	}
	return pools
}

func (s *stream) shapeSlices(pools []int, d *chance.Dice) {
	const poolReach, roundEnd = 17, 8
	wave := func(along int, wavelength, phase float32) float32 {
		return sculpt.Polar(float32(float32(along)/wavelength)+phase, 1, 0)[sculpt.X]
	}
	swing, longPhase, shortPhase := d.Between(10, 20), d.Roll(), d.Roll()
	var highWater float32
	for i := range s.slices {
		here := &s.slices[i]
		var pool float32
		for _, middle := range pools {
			pool = exact.Max(pool, exact.Smoothstep(poolReach, 2, exact.Abs(float32(i-middle))))
		}
		// The first and last slices are all rock.
		fromEnd := exact.Clamp(float32(min(i, streamLength-1-i)-1)/roundEnd, 0, 1)
		open := exact.Sqrt(exact.Mul(fromEnd, 2-fromEnd))
		// The roof comes down more gently than the water.
		highWater = exact.Max(highWater-0.4, float32(here.level))

		here.middle = exact.Mul(swing, wave(i, 150, longPhase)) + exact.Mul(3, wave(i, 47, shortPhase))
		here.halfWater = exact.Mul(open, exact.Lerp(2.2, 7, pool)+exact.Mul(0.4, wave(i, 13, longPhase)))
		here.halfPassage = exact.Mul(open, exact.Lerp(5.5, 12, pool)+wave(i, 19, shortPhase))
		here.depth = exact.Lerp(1.5, 4.5, pool)
		here.roof = highWater + exact.Mul(open, exact.Lerp(5.5, 11, pool)+wave(i, 23, longPhase))
	}
}

// waterAt returns the first block of the water in one stack of blocks, the first above it, and whether there is any.
func (s *stream) waterAt(along, aside int) (bed, level int, isWet bool) {
	if along < 0 || along >= streamLength {
		return 0, 0, false
	}
	here := &s.slices[along]
	out := exact.Abs(float32(aside) - here.middle)
	if out >= here.halfWater {
		return 0, 0, false
	}
	bed = here.level - 1 - int(exact.Mul(here.depth, 1-out/here.halfWater))
	if s.slices[along+1].level < here.level {
		// The lip of a fall is a sheet of water that stands in the pool below.
		if poolBed, _, hasPool := s.waterAt(along+1, aside); hasPool {
			bed = min(bed, poolBed)
		}
	}
	return bed, here.level, true
}

// drawStream draws the part of a stream that lies in a chunk of level 0, and reports whether there is any.
func (m *Map) drawStream(c *canvas.Canvas, s *stream) bool {
	if c.Origin.Y > s.source.Y+streamRoof || c.Origin.Y+world.ChunkSize < s.source.Y-streamDrop-streamBed {
		return false
	}
	for cellIndex := range canvas.LayerSize {
		fromSource := c.CornerOf(cellIndex, 0).Sub(s.source)
		along := int(fromSource.X*s.downstream.X + fromSource.Z*s.downstream.Z)
		aside := int(fromSource.X*s.aside.X + fromSource.Z*s.aside.Z)
		if along < 0 || along >= streamLength || exact.Abs(float32(aside)-s.slices[along].middle) > streamSwing/2 {
			continue
		}
		cell := streamStack{Canvas: c, blocks: &m.tables.Common, cellIndex: cellIndex, sourceLayer: -int(fromSource.Y)}
		cell.rock = m.land.RockAt(s.source.Y + int64(s.slices[along].level))
		cell.draw(s, along, aside)
	}
	return true
}

// streamStack is one stack of blocks of a chunk, across which a stream may run. Its heights are measured from the source.
type streamStack struct {
	*canvas.Canvas
	blocks                 *commonBlocks
	rock                   canvas.Block
	cellIndex, sourceLayer int
}

// fill lays a block from one height up to but not including another.
func (k *streamStack) fill(from, to int, placed canvas.Block) {
	for y := max(from+k.sourceLayer, 0); y < min(to+k.sourceLayer, world.ChunkSize); y++ {
		k.Set(k.cellIndex, y, placed)
	}
}

// draw hollows the passage, and then lays the water and all that holds it, whatever other caves have taken away.
func (k *streamStack) draw(s *stream, along, aside int) {
	const ledge, lining = 2.5, 3
	here := &s.slices[along]
	out := exact.Abs(float32(aside) - here.middle)
	bed, level, isWet := s.waterAt(along, aside)

	floor := here.level + int(exact.Mul(exact.Max(out-here.halfWater-1, 0), 0.4))
	if out < here.halfPassage {
		k.hollow(here, out, floor)
	}
	// The rock reaches under all the water beside this stack, and on dry ground it is as high as that too.
	bottom, top := here.level-2, here.level
	isBank := out < here.halfWater+ledge
	for _, step := range [...][2]int{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		if nextBed, nextLevel, isNextWet := s.waterAt(along+step[0], aside+step[1]); isNextWet {
			bottom, top = min(bottom, nextBed), max(top, nextLevel)
			isBank = true
		}
	}
	switch {
	case isWet:
		k.fill(bottom-lining, bed-1, k.rock)
		k.fill(bed-1, bed, k.blocks.StreamBed.Block)
		k.fill(bed, level, k.blocks.Water.Block)
	case isBank:
		k.fill(bottom-1, top, k.rock)
		if top == floor && out < here.halfPassage-1 {
			k.fill(top-1, top, k.blocks.StreamBank.Block)
			k.fill(top, top+1, k.PickPlant(k.blocks.StreamPlants, k.cellIndex, top+k.sourceLayer))
		}
	}
}

// hollow opens the passage from a floor up to its arched roof, and may hang something from that.
func (k *streamStack) hollow(here *slice, out float32, floor int) {
	const headroom, longestHanging = 3, 4
	at := k.CornerOf(k.cellIndex, 0)
	d := k.Seed.Dice(saltStreamWall, at.X>>1, 0, at.Z>>1)
	across := out / here.halfPassage
	arch := exact.Sqrt(1 - exact.Mul(across, across))
	roof := exact.Floor(exact.Lerp(float32(here.level), here.roof, arch) + d.Between(0, 1.3))
	k.fill(floor, roof, canvas.Air)

	// Nothing hangs unless this chunk holds the rock that it hangs from, and all of its length.
	layer := roof + k.sourceLayer
	if layer < longestHanging || layer >= world.ChunkSize || !k.TraitsOf(k.Voxels[layer*canvas.LayerSize+k.cellIndex]).Solid {
		return
	}
	k.fill(max(roof-1-d.Below(longestHanging), floor+headroom), roof, k.PickPlant(k.blocks.StreamHanging, k.cellIndex, layer))
}
