package continent

import (
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
)

const (
	// Segments is how many straight pieces a reach is drawn with.
	Segments = 16
	// springFlow is the rain, in nodes of the usual climate, that must gather before a stream rises.
	springFlow = 7
	// incision is how far a river lies under the smooth surface.
	incision = 1.5
	// NoReach is what a reach that ends in the sea flows into.
	NoReach = -1
)

// Reach is the stretch of a river from one node to the next.
type Reach struct {
	// Stations run downstream. The last is where the first of the next reach is.
	Stations [Segments + 1]Station
	// Next is the index of the reach that it flows into, or NoReach.
	Next int32
	// IsSource says that no reach flows into it.
	IsSource bool
	// Its valley has a level floor for Floodplain beyond the water's edge, and then sides that are ValleySide wide.
	Floodplain, ValleySide float32

	// Bounds holds all its water.
	Bounds Rectangle
	// Widest is the greatest half width of its stations.
	Widest float32

	node int32
}

// Station is a point on the middle of a river.
type Station struct {
	Point
	// Level is the height of the water. Its whole part is the y of the first block above it.
	Level     float32
	HalfWidth float32
	// Falls says that the water drops here at once to the level of the next station.
	Falls bool
	// Still says that it is part of a lake.
	Still bool
}

// stream is the water of one node.
type stream struct {
	// flow is the rain that passes through it.
	flow float32
	// main is the neighbour that brings it the most water, if any river does.
	main  int32
	isWet bool
}

// drawRivers lists the reaches of all the nodes that enough water passes through.
func (g *grid) drawRivers(c *Continent) {
	streams := g.gatherRain()
	count := 0
	for _, index := range g.order {
		if streams[index].isWet {
			count++
		}
	}
	c.Reaches = make([]Reach, count)
	var reachOf [nodeCount]int32
	for _, index := range g.order {
		if !streams[index].isWet {
			continue
		}
		count--
		reachOf[index] = int32(count)
		r := &c.Reaches[count]
		r.node = index
		r.IsSource = streams[index].main == noNode
		r.Next = NoReach
		if receiver := g.nodes[index].receiver; !g.nodes[receiver].isOutlet {
			r.Next = reachOf[receiver]
		}
		d := g.dice(saltRiver, int(index))
		g.drawCourse(r, streams, &d)
		g.followGround(r, c)
		g.shapeValley(r, streams[index].flow)
		r.findBounds()
	}
}

// gatherRain sends each node's rain downstream. A river rises where enough has gathered, or at the snout of a glacier.
func (g *grid) gatherRain() *[nodeCount]stream {
	streams := new([nodeCount]stream)
	for i := range streams {
		streams[i].main = noNode
	}
	for i := len(g.order) - 1; i >= 0; i-- {
		index := g.order[i]
		n := &g.nodes[index]
		sketch := &g.sketches[index]
		s := &streams[index]
		if ringOf(int(index)) >= fullRing && sketch.base > 0 {
			s.flow += exact.Clamp(0.85+exact.Mul(sketch.Moisture, 0.9)+exact.Mul(sketch.Rugged, 0.6), 0.25, 2)
		}
		canRise := s.flow >= springFlow && !n.isAboveGlacier && sketch.base > 0
		s.isWet = canRise || s.main != noNode

		below := &streams[n.receiver]
		below.flow += s.flow
		if s.isWet && (below.main == noNode || s.flow > streams[below.main].flow) {
			below.main = index
		}
	}
	return streams
}

func halfWidthOf(flow float32) float32 {
	const narrowest, growth = 1.3, 0.42
	return narrowest + exact.Mul(exact.Sqrt(exact.Max(flow-springFlow, 0)), growth)
}

// windingAt returns how freely the river at a node meanders, from 0 in a gorge to 1 on a plain.
func (g *grid) windingAt(index int32) float32 {
	n := &g.nodes[index]
	if n.receiver == noNode {
		return 0
	}
	return exact.Smoothstep(14, 2.5, n.height-g.nodes[n.receiver].height)
}

// heading returns the direction in which the main river passes through a node, as long as the tangent of its curve.
func (g *grid) heading(index int32, streams *[nodeCount]stream) Point {
	n := &g.nodes[index]
	var along Point
	if main := streams[index].main; main != noNode {
		along = n.at.Sub(g.nodes[main].at).Unit()
	}
	if n.receiver != noNode {
		along = along.add(g.nodes[n.receiver].at.Sub(n.at).Unit())
	}
	// A river that swings the same way at each node makes a full wave between them.
	d := g.dice(saltRiver, -int(index))
	winding := g.windingAt(index)
	swing := exact.Lerp(d.Between(-0.6, 0.6), d.Between(-0.7, 2.6), winding)
	along = along.Unit()
	return along.add(along.Across().scaled(swing)).Unit().scaled(1 + exact.Mul(winding, 1.1))
}

// drawCourse lays the stations along a Hermite curve from the reach's node to the next.
func (g *grid) drawCourse(r *Reach, streams *[nodeCount]stream, d *chance.Dice) {
	const springRadius, wander = 3, 5
	receiver := g.nodes[r.node].receiver
	from := g.nodes[r.node].at
	chord := g.nodes[receiver].at.Sub(from)
	leaving := g.heading(r.node, streams).scaled(chord.Length())
	arriving := chord
	firstWidth := halfWidthOf(streams[r.node].flow)
	lastWidth := firstWidth
	if streams[receiver].main == r.node {
		arriving = g.heading(receiver, streams).scaled(chord.Length())
		lastWidth = halfWidthOf(exact.Min(streams[receiver].flow, exact.Mul(streams[r.node].flow, 1.5)))
	}

	for i := range r.Stations {
		t := exact.Mul(float32(i), 1.0/Segments)
		left := 1 - t
		at := from.add(chord.scaled(exact.Smoothstep(0, 1, t)))
		at = at.add(leaving.scaled(t * left * left)).Sub(arriving.scaled(t * t * left))
		if i > 0 && i < Segments {
			// A narrow stream is turned aside by every rock.
			at = at.add(chord.Unit().Across().scaled(d.Between(-wander, wander) / exact.Max(exact.Mul(firstWidth, 0.5), 1)))
		}
		r.Stations[i] = Station{Point: at, HalfWidth: exact.Lerp(firstWidth, lastWidth, t)}
	}
	if r.IsSource {
		r.Stations[0].HalfWidth += springRadius
	}
}

// followGround sets the levels of a reach to those that erosion found, or lower where the surface dips under them.
func (g *grid) followGround(r *Reach, c *Continent) {
	from := &g.nodes[r.node]
	to := &g.nodes[from.receiver]
	for i := range r.Stations {
		s := &r.Stations[i]
		eroded := exact.Lerp(from.height, to.height, exact.Mul(float32(i), 1.0/Segments))
		surface := c.SurfaceAt(s.X, s.Z).Height
		s.Level = exact.Max(exact.Min(eroded, surface-incision), 0)
	}
}

// shapeValley gives a slow, large river a floodplain, and a river in high country wide sides to its valley.
func (g *grid) shapeValley(r *Reach, flow float32) {
	const plainPerHalfWidth, widestPlain, narrowestSide, widestSide = 7, 70, 70, 350
	sketch := &g.sketches[r.node]
	plain := exact.Min(exact.Mul(halfWidthOf(flow), plainPerHalfWidth), widestPlain)
	r.Floodplain = exact.Mul(plain, g.windingAt(r.node))
	r.ValleySide = exact.Lerp(narrowestSide, widestSide, exact.Sqrt(sketch.Rugged))
}

func (r *Reach) findBounds() {
	r.Bounds = Around(r.Stations[0].Point)
	r.Widest = 0
	for i := range r.Stations {
		s := &r.Stations[i]
		r.Bounds = r.Bounds.Union(Around(s.Point).Grown(s.HalfWidth))
		r.Widest = exact.Max(r.Widest, s.HalfWidth)
	}
}
