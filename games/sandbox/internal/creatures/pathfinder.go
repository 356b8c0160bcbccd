package creatures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// searchCellsPerTick is how many cells all searches together may expand in one tick.
	searchCellsPerTick = 300
	// maxRouteSteps is how much of a path a creature remembers.
	maxRouteSteps = 24
)

// route is the first steps of a path to a goal.
type route struct {
	start world.Pos
	// steps holds the cell that each leads to, measured from the start.
	steps       [maxRouteSteps][3]int8
	next, count int
	goal        mgl64.Vec3
	foundTick   int64
}

func (r *route) hasNext() bool { return r.next < r.count }

func (r *route) discard() { r.count = 0 }

// cell returns where a step leads. Step -1 leads to the start.
func (r *route) cell(step int) world.Pos {
	if step < 0 {
		return r.start
	}
	to := r.steps[step]
	return r.start.Add(world.Pos{X: int64(to[0]), Y: int64(to[1]), Z: int64(to[2])})
}

// pathfinder runs one search at a time, for each creature that has asked in turn. A search may
// span many ticks, so the world can change under it: whoever follows a route checks each step.
type pathfinder struct {
	// queue holds the IDs of the creatures. A search that is running is for the first.
	queue  []uint64
	search search
	// spent is how much of the last tick's budget was used.
	spent int
}

func newPathfinder(walkMap *walkMap, awake *live.Awake) *pathfinder {
	return &pathfinder{search: search{walkMap: walkMap, awake: awake, nodeAt: map[world.Pos]int32{}}}
}

// request puts a creature in the queue for a route to its goal.
func (f *pathfinder) request(c *Creature) {
	c.trip.route.discard()
	if !c.trip.queued {
		c.trip.queued = true
		f.queue = append(f.queue, c.ID)
	}
}

// tick spends one tick's budget. Leaving the queue costs as much as expanding a cell.
func (f *pathfinder) tick(crowd *crowdIndex, tick int64) {
	f.spent = 0
	for len(f.queue) > 0 && f.spent < searchCellsPerTick {
		c := crowd.find(f.queue[0])
		if c != nil && c.trip.active {
			if finished := f.searchFor(c); !finished {
				return
			}
			c.trip.route = f.search.bestRoute(tick)
			c.trip.lost = !c.trip.route.hasNext()
		}
		if c != nil {
			c.trip.queued = false
		}
		f.search.running = false
		f.queue = slices.Delete(f.queue, 0, 1)
		f.spent++
	}
}

func (f *pathfinder) searchFor(c *Creature) (finished bool) {
	if !f.search.running {
		f.search.start(c.walker(), c.cell(), c.trip.goal, c.trip.toleranceMetres)
	}
	for f.search.running && f.spent < searchCellsPerTick-1 {
		f.search.expandNext()
		f.spent++
	}
	return !f.search.running
}
