package continent

import (
	"math"

	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

const (
	// erosionRounds is how often the streams are routed again over the valleys that they last cut.
	erosionRounds = 4
	// jitter is the furthest that the point which water passes through lies from its node, along each axis.
	jitter = 52
	// drainedRing is the first ring of nodes, from the outside, that water may pass through. It keeps every valley
	// inside its brick. From fullRing inwards, the land has all the height that erosion gave it.
	drainedRing = 3
	fullRing    = 8
	// noNode is the receiver of a node that drains nowhere.
	noNode = -1
)

// steepest is the rise over run at which a mountainside slides, from the passes of a range to its summits.
var steepest = exact.Interval{0.27, 0.68}

// grid is a continent while it is being worked out. The node at (column, row) is at row*gridAcross + column.
type grid struct {
	seed     chance.Seed
	layout   *Layout
	sketches [nodeCount]Sketch
	nodes    [nodeCount]node
	// order lists the nodes that drain, each after the one that it drains to.
	order []int32
}

// node is one point of the grid.
type node struct {
	// at is the point that its water passes through.
	at     Point
	height float32
	// softness is how readily its rock is worn down. It is about 1.
	softness float32
	// receiver is the neighbour that it drains to.
	receiver int32
	// catchment counts the nodes that drain through it, itself included.
	catchment float32

	// drains says that water may pass through it, and isOutlet that it is open sea.
	drains, isOutlet bool
	// falling says which diagonal crosses the square to its south-east. With one in each square, no two streams cross.
	falling   bool
	isGlacier bool
	// isAboveGlacier says that it is one or drains to one, so that no river rises there.
	isAboveGlacier bool
}

// ringOf returns how many nodes lie between one and the outside of the grid.
func ringOf(index int) int {
	column, row := index%gridAcross, index/gridAcross
	return min(column, row, gridAcross-1-column, gridAcross-1-row)
}

// centreOf returns where a node lies.
func centreOf(index int) Point {
	return Point{X: float32(index%gridAcross*spacing - spacing/2), Z: float32(index/gridAcross*spacing - spacing/2)}
}

func (g *grid) dice(use chance.Salt, index int) chance.Dice {
	return g.seed.Dice(use, g.layout.Cell.X, int64(index), g.layout.Cell.Z)
}

// sketchGrid returns the nodes of a continent, before any erosion.
func (m *Map) sketchGrid(l *Layout) *grid {
	g := &grid{seed: m.seed, layout: l}
	points := field.Batch{VoxelSize: 1}
	for first := 0; first < nodeCount; first += field.MaxBatch {
		points.Count = 0
		for i := first; i < min(first+field.MaxBatch, nodeCount); i++ {
			x, z := l.Block(centreOf(i))
			points.Add(float64(x), float64(z))
		}
		m.Sketch(l, &points, g.sketches[first:])
	}
	for i := range g.nodes {
		d := g.dice(saltNode, i)
		g.nodes[i] = node{
			at:        centreOf(i).add(Point{X: d.Between(-jitter, jitter), Z: d.Between(-jitter, jitter)}),
			softness:  d.Between(0.65, 1.5),
			falling:   d.Roll() < 0.5,
			catchment: 1,
			drains:    ringOf(i) >= drainedRing && l.FromVolcano(centreOf(i)) > VolcanoRadius*0.8,
		}
		g.nodes[i].isOutlet = g.nodes[i].drains && g.isOpenSea(i)
	}
	return g
}

// isOpenSea reports whether a node and all its neighbours are under the sea.
func (g *grid) isOpenSea(index int) bool {
	for _, middle := range [...]int{index - gridAcross, index, index + gridAcross} {
		if g.sketches[middle-1].base >= 0 || g.sketches[middle].base >= 0 || g.sketches[middle+1].base >= 0 {
			return false
		}
	}
	return true
}

// neighbours appends the nodes that one is joined to.
func (g *grid) neighbours(to []int, index int) []int {
	to = append(to, index-1, index+1, index-gridAcross, index+gridAcross)
	if g.nodes[index].falling {
		to = append(to, index+gridAcross+1)
	}
	if g.nodes[index-gridAcross-1].falling {
		to = append(to, index-gridAcross-1)
	}
	if !g.nodes[index-1].falling {
		to = append(to, index+gridAcross-1)
	}
	if !g.nodes[index-gridAcross].falling {
		to = append(to, index-gridAcross+1)
	}
	return to
}

// erode gives the land the shape in which uplift and wear are in balance. By the stream power law, a stream's slope is
// then the uplift over the square root of its catchment. Routes and catchments depend on each other, so they take turns.
func (g *grid) erode() {
	var queue nodeQueue
	for range erosionRounds {
		g.climbFromSea(&queue)
		g.countCatchments()
	}
}

// climbFromSea gives each node the least height from which it can slope down to the sea, by Dijkstra's search.
// So no node lies in a pit.
func (g *grid) climbFromSea(queue *nodeQueue) {
	var slopes [nodeCount]float32
	for i := range g.nodes {
		// The greatest rivers still descend, so that lakes and plains lie at many heights.
		const leastUplift, gentlest = 0.012, 0.005
		n := &g.nodes[i]
		uplift := exact.Max(g.sketches[i].uplift, leastUplift)
		slopes[i] = exact.Min(gentlest+uplift/exact.Mul(n.softness, exact.Sqrt(n.catchment)), steepest.At(g.sketches[i].massif))
		n.receiver = noNode
		n.height = math.MaxFloat32
		if n.isOutlet {
			n.height = 0
		}
	}
	for i := range g.nodes {
		if g.nodes[i].isOutlet {
			g.offerRoutes(i, &slopes, queue)
		}
	}
	g.order = g.order[:0]
	for len(*queue) > 0 {
		index, height := queue.pop()
		if height == g.nodes[index].height {
			g.order = append(g.order, int32(index))
			g.offerRoutes(index, &slopes, queue)
		}
	}
}

// offerRoutes lets each neighbour of a node drain to it, if that leaves the neighbour lower than any route so far.
func (g *grid) offerRoutes(index int, slopes *[nodeCount]float32, queue *nodeQueue) {
	var buffer [8]int
	from := &g.nodes[index]
	for _, neighbour := range g.neighbours(buffer[:0], index) {
		n := &g.nodes[neighbour]
		if !n.drains || n.height <= from.height {
			continue
		}
		height := from.height + exact.Mul(slopes[neighbour], n.at.Sub(from.at).Length())
		if height < n.height {
			n.height = height
			n.receiver = int32(index)
			queue.push(neighbour, height)
		}
	}
}

func (g *grid) countCatchments() {
	for i := range g.nodes {
		g.nodes[i].catchment = 1
	}
	for i := len(g.order) - 1; i >= 0; i-- {
		n := &g.nodes[g.order[i]]
		g.nodes[n.receiver].catchment += n.catchment
	}
}

// describe writes the heights and the regions of the finished nodes.
func (g *grid) describe(c *Continent) {
	const shoreHeight, leastSeaDepth, iceThickness, canyonCatchment = 3, 6, 45, 4
	// A summit that no stream has reached stands up to this far above its ridge.
	const hornHeight = 210
	for i := range g.nodes {
		n := &g.nodes[i]
		sketch := &g.sketches[i]
		height := sketch.base
		if n.isOutlet {
			height = exact.Min(height, -leastSeaDepth)
		}
		if n.receiver != noNode && sketch.base > 0 {
			share := exact.Smoothstep(drainedRing-1, fullRing, float32(ringOf(i)))
			height = exact.Lerp(height, n.height+shoreHeight, share)
		}
		if n.catchment == 1 {
			height += exact.Mul(exact.Mul(sketch.massif*sketch.massif, hornHeight), exact.Smoothstep(0.4, 1, sketch.Rugged)/n.softness)
		}
		region := sketch.Region
		if n.catchment < canyonCatchment {
			region.Tableland = region.Badlands
		}
		if n.isGlacier {
			height += iceThickness
		}
		c.heights[i] = height
		c.regions[i] = region
	}
}
