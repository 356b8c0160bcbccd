package sandbox

import (
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// A search for a route looks at no more than this many places.
const (
	shortSearch = 3000
	longSearch  = 30000
)

// The search for a route reckons in seconds.
const (
	secondsPerStep        = 0.25
	secondsPerMetreOfRise = 0.2
	// secondsToStartDigging comes on top of what each block itself takes.
	secondsToStartDigging = 0.3

	// The estimate of what remains is on the high side, which makes the search greedy and quick.
	estimatedSecondsPerMetre         = 0.6
	estimatedSecondsPerMetreOfHeight = 1.5
)

var sides = [...]world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

func distance(a, b world.Pos) float64 { return physics.CentreOf(a).Sub(physics.CentreOf(b)).Len() }

// anyBeside reports whether any of the four blocks that are level with one and touch it passes a test.
func anyBeside(p world.Pos, test func(world.Pos) bool) bool {
	return slices.ContainsFunc(sides[:], func(side world.Pos) bool { return test(p.Add(side)) })
}

// feet returns the block that the player stands in, or on a slab, the one above that.
func (b *bot) feet() world.Pos { return physics.BlockAt(b.Body.Feet.Add(mgl64.Vec3{0, 0.6, 0})) }

func (b *bot) isAir(p world.Pos) bool    { return b.world.Blocks.At(p) == world.Air }
func (b *bot) isSolid(p world.Pos) bool  { return b.blockAt(p).Solid }
func (b *bot) isLiquid(p world.Pos) bool { return b.blockAt(p).Liquid }

func (b *bot) roleAt(p world.Pos) content.BlockRole {
	return b.world.Content.Rules(b.world.Blocks.At(p)).Role
}

// blocksInTheWay returns the blocks that the body passes through in a step, from the top down.
func blocksInTheWay(from, to world.Pos) []world.Pos {
	var blocks []world.Pos
	if to.Y > from.Y {
		headroomForJump := from.Raised(2)
		blocks = append(blocks, headroomForJump)
	}
	for y := max(from.Y, to.Y) + 1; y >= to.Y; y-- {
		blocks = append(blocks, world.Pos{X: to.X, Y: y, Z: to.Z})
	}
	return blocks
}

// canRestAt reports whether a place has a floor that is no trap, or is the surface of water.
func (b *bot) canRestAt(p world.Pos) bool {
	floor := p.Raised(-1)
	if role := b.roleAt(floor); role == content.Crumbling || role == content.FireTrap {
		return false
	}
	swims := b.nameAt(p) == "water" && b.isAir(p.Raised(1))
	stands := b.isSolid(floor) && !b.isLiquid(p)
	return swims || stands
}

// mustAvoid reports whether a block would hurt the bot, or is one that it should not dig away.
func (b *bot) mustAvoid(p world.Pos) bool {
	role := b.roleAt(p)
	return role == content.Spikes || role == content.Campfire || role == content.Station || role == content.Hoard
}

func (b *bot) diggingWouldFlood(p world.Pos) bool {
	return b.isLiquid(p.Raised(1)) || anyBeside(p, b.isLiquid)
}

// routeSearch is one A* search for a way to walk, jump, drop and dig.
type routeSearch struct {
	bot      *bot
	goal     world.Pos
	frontier waypointHeap
	visited  map[world.Pos]bool
	// digSeconds remembers how long each material takes with the bot's best tool.
	digSeconds map[world.Material]float64
}

// waypoint is a place to stand, and how the search came to it.
type waypoint struct {
	at               world.Pos
	previous         *waypoint
	secondsSoFar     float64
	estimatedSeconds float64
}

type waypointHeap []*waypoint

func (h waypointHeap) Len() int           { return len(h) }
func (h waypointHeap) Less(i, j int) bool { return h[i].estimatedSeconds < h[j].estimatedSeconds }
func (h waypointHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *waypointHeap) Push(w any)        { *h = append(*h, w.(*waypoint)) }

func (h *waypointHeap) Pop() any {
	last := len(*h) - 1
	w := (*h)[last]
	*h = (*h)[:last]
	return w
}

// route returns steps that end within some metres of a block, or as near as a search of so many places gets.
func (b *bot) route(goal world.Pos, withinMetres float64, maxPlaces int) []world.Pos {
	nearest := &waypoint{at: b.feet()}
	search := routeSearch{
		bot:        b,
		goal:       goal,
		frontier:   waypointHeap{nearest},
		visited:    map[world.Pos]bool{},
		digSeconds: map[world.Material]float64{},
	}
	for len(search.frontier) > 0 && len(search.visited) < maxPlaces {
		here := heap.Pop(&search.frontier).(*waypoint)
		if search.visited[here.at] {
			continue
		}
		search.visited[here.at] = true
		if distance(here.at, goal) < distance(nearest.at, goal) {
			nearest = here
		}
		if distance(here.at, goal) <= withinMetres {
			break
		}
		search.addNeighbours(here)
	}

	var steps []world.Pos
	for w := nearest; w.previous != nil; w = w.previous {
		steps = append(steps, w.at)
	}
	slices.Reverse(steps)
	return steps
}

// addNeighbours tries a step straight down, and to each side anything from a jump to a drop that does no harm.
func (s *routeSearch) addNeighbours(from *waypoint) {
	const highestJump, deepestDrop = 1, 3
	s.addStep(from, from.at.Raised(-1))
	for _, side := range sides {
		for rise := int64(highestJump); rise >= -deepestDrop; rise-- {
			s.addStep(from, from.at.Add(side).Raised(rise))
		}
	}
}

func (s *routeSearch) addStep(from *waypoint, to world.Pos) {
	if s.visited[to] {
		return
	}
	seconds := from.secondsSoFar + s.stepSeconds(from.at, to)
	if math.IsInf(seconds, 1) {
		return
	}
	estimate := seconds + estimatedSecondsPerMetre*distance(to, s.goal)
	estimate += estimatedSecondsPerMetreOfHeight * math.Abs(float64(to.Y-s.goal.Y))
	heap.Push(&s.frontier, &waypoint{at: to, previous: from, secondsSoFar: seconds, estimatedSeconds: estimate})
}

// stepSeconds returns how long a step takes, digging included. That is infinite if it is unsafe or cannot be dug.
func (s *routeSearch) stepSeconds(from, to world.Pos) float64 {
	b := s.bot
	if !b.canRestAt(to) {
		return math.Inf(1)
	}
	seconds := secondsPerStep + secondsPerMetreOfRise*math.Abs(float64(to.Y-from.Y))
	for _, p := range blocksInTheWay(from, to) {
		wetsTheHead := b.isLiquid(p) && p != to
		if wetsTheHead || b.mustAvoid(p) {
			return math.Inf(1)
		}
		if !b.isSolid(p) {
			continue
		}
		if b.isLiquid(from) || b.diggingWouldFlood(p) {
			return math.Inf(1)
		}
		seconds += secondsToStartDigging + s.secondsToDig(b.world.Blocks.At(p))
	}
	return seconds
}

func (s *routeSearch) secondsToDig(material world.Material) float64 {
	seconds, known := s.digSeconds[material]
	if !known {
		_, seconds = s.bot.bestToolFor(material)
		s.digSeconds[material] = seconds
	}
	return seconds
}

// stepTo digs its way to a neighbouring place and walks to the middle of it. It reports whether it arrived.
func (b *bot) stepTo(to world.Pos) bool {
	const arrivedMetres = 0.19
	for _, p := range blocksInTheWay(b.feet(), to) {
		if b.isSolid(p) && !b.dig(p) {
			return false
		}
	}
	for range 3 * games.TickRate {
		middle := physics.CentreOf(to)
		metresLeft := levelLength(middle.Sub(b.Body.Feet))
		isSettled := b.Body.Grounded || b.isLiquid(to)
		if metresLeft < arrivedMetres && b.feet() == to && isSettled {
			return true
		}

		var keys []string
		brakingMetres := 0.1 + 0.03*levelLength(b.Body.Velocity)
		if metresLeft > brakingMetres {
			b.lookAt(mgl64.Vec3{middle.X(), b.Body.Feet.Y() + 1.5, middle.Z()})
			keys = append(keys, "w")
		}
		if b.mustJumpToReach(float64(to.Y)) {
			keys = append(keys, "space")
		}
		b.tick(keys...)
	}
	return false
}

// mustJumpToReach reports whether a height is more than a slab above the feet, or is above them at all in a liquid.
func (b *bot) mustJumpToReach(height float64) bool {
	const stepMetres = 0.55
	if b.isLiquid(b.feet()) {
		return b.Body.Feet.Y() < height
	}
	return b.Body.Feet.Y() < height-stepMetres
}

// follow takes some steps, as far as it can.
func (b *bot) follow(steps []world.Pos) {
	for _, to := range steps {
		if !b.stepTo(to) {
			return
		}
	}
}

// travel goes to within some metres of a block, and reports whether it got there.
func (b *bot) travel(goal world.Pos, withinMetres float64) bool {
	const maxStalls = 4
	stalls := 0
	for distance(b.feet(), goal) > withinMetres && stalls < maxStalls {
		metresBefore := distance(b.feet(), goal)
		b.follow(b.route(goal, withinMetres, longSearch))
		b.wait(10)
		if b.Vitals.Dead() {
			b.fatalf("it died: %v", b.Vitals.Fate)
		}
		if distance(b.feet(), goal) > metresBefore-1 {
			stalls++
		}
	}
	return distance(b.feet(), goal) <= withinMetres
}
