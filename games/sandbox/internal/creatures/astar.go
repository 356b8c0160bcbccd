package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// A search that has expanded this many cells settles for the nearest that it has found.
	maxSearchCells = 500
	// One who breaks blocks searches further, to find the weakest part of a wall.
	maxBreakerSearchCells = 2400
	// With a heuristicWeight above 1, a search gives up a little length for speed.
	heuristicWeight = 1.2
	// minToleranceMetres lets the middle of the goal's own cell count as the goal.
	minToleranceMetres = 0.75
)

// search is an A* search over the cells that are awake, which can be run a cell at a time. It keeps its memory for the next.
type search struct {
	walkMap *walkMap
	awake   *live.Awake

	running         bool
	walker          walker
	goal            mgl64.Vec3
	toleranceMetres float64
	cellsLeft       int

	// The first node is the start. Everything else refers to nodes by index.
	nodes  []node
	nodeAt map[world.Pos]int32
	open   openSet
	// nearest is the node that is nearest to the goal so far.
	nearest int32
}

type node struct {
	at     world.Pos
	parent int32
	// cost is that of the cheapest path to here so far.
	cost         float64
	metresToGoal float64
	closed       bool
}

// sides goes round a cell, so that each and the next have a corner between them.
var sides = [4]offset{{x: 1}, {z: 1}, {x: -1}, {z: -1}}

func (s *search) start(w walker, from world.Pos, goal mgl64.Vec3, toleranceMetres float64) {
	s.running = true
	s.walker = w
	s.goal = goal
	s.toleranceMetres = max(toleranceMetres, minToleranceMetres)
	s.cellsLeft = maxSearchCells
	if w.breaks > 0 {
		s.cellsLeft = maxBreakerSearchCells
	}
	s.nodes = s.nodes[:0]
	clear(s.nodeAt)
	s.open = s.open[:0]
	s.nearest = 0
	s.relax(from, -1, 0)
}

// relax notes a path to a cell, if it is the cheapest so far.
func (s *search) relax(at world.Pos, parent int32, cost float64) {
	index, seen := s.nodeAt[at]
	if !seen {
		index = int32(len(s.nodes))
		s.nodeAt[at] = index
		s.nodes = append(s.nodes, node{at: at, cost: math.Inf(1), metresToGoal: physics.FloorOf(at).Sub(s.goal).Len()})
	}
	if n := &s.nodes[index]; cost < n.cost && !n.closed {
		n.parent = parent
		n.cost = cost
		s.open.push(openNode{estimate: cost + heuristicWeight*n.metresToGoal, index: index})
	}
}

// expandNext expands the most promising cell, or ends the search.
func (s *search) expandNext() {
	s.cellsLeft--
	if s.cellsLeft < 0 || len(s.open) == 0 {
		s.running = false
		return
	}
	index := s.open.pop().index
	n := &s.nodes[index]
	if n.closed || !s.awake.Has(n.at.Key(0), live.BodiesAwake) {
		return
	}
	n.closed = true
	if hasArrived(physics.FloorOf(n.at), s.goal, s.toleranceMetres) {
		s.nearest = index
		s.running = false
		return
	}
	if n.metresToGoal < s.nodes[s.nearest].metresToGoal {
		s.nearest = index
	}
	s.relaxNeighbours(index, n.at, n.cost)
}

func (s *search) relaxNeighbours(index int32, at world.Pos, cost float64) {
	var isClear [len(sides)]bool
	for i, side := range sides {
		if next, ok := s.walkMap.step(s.walker, at, side); ok {
			s.relax(next.to, index, cost+next.cost)
			isClear[i] = next.to.Y == at.Y && !next.mustBreak && s.walkMap.hasHeadroom(next.to, s.walker.heightBlocks)
		}
	}
	// A corner is cut only where both ways round it are clear.
	for i, side := range sides {
		j := (i + 1) % len(sides)
		if !isClear[i] || !isClear[j] {
			continue
		}
		diagonal := offset{x: side.x + sides[j].x, z: side.z + sides[j].z}
		if next, ok := s.walkMap.step(s.walker, at, diagonal); ok && next.to.Y == at.Y {
			s.relax(next.to, index, cost+math.Sqrt2*next.cost)
		}
	}
}

// bestRoute returns the start of the path to the goal, or else to the nearest cell.
func (s *search) bestRoute(tick int64) route {
	length := 0
	for i := s.nearest; i != 0; i = s.nodes[i].parent {
		length++
	}
	start := s.nodes[0].at
	found := route{start: start, count: min(length, maxRouteSteps), goal: s.goal, foundTick: tick}
	for i := s.nearest; i != 0; i = s.nodes[i].parent {
		length--
		if at := s.nodes[i].at; length < maxRouteSteps {
			found.steps[length] = [3]int8{int8(at.X - start.X), int8(at.Y - start.Y), int8(at.Z - start.Z)}
		}
	}
	return found
}

// openSet is a binary heap of the nodes that a search may expand next. container/heap would allocate for each.
type openSet []openNode

type openNode struct {
	// estimate is that of the cost of a whole path through the node.
	estimate float64
	index    int32
}

func (set *openSet) push(added openNode) {
	heap := append(*set, added)
	for child := len(heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if heap[parent].estimate <= heap[child].estimate {
			break
		}
		heap[parent], heap[child] = heap[child], heap[parent]
		child = parent
	}
	*set = heap
}

func (set *openSet) pop() openNode {
	heap := *set
	cheapest := heap[0]
	last := len(heap) - 1
	heap[0] = heap[last]
	heap = heap[:last]
	for parent := 0; 2*parent+1 < len(heap); {
		child := 2*parent + 1
		if child+1 < len(heap) && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[parent].estimate <= heap[child].estimate {
			break
		}
		heap[parent], heap[child] = heap[child], heap[parent]
		parent = child
	}
	*set = heap
	return cheapest
}
