package sandbox

import (
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// How the bot gets about and works the land.

const shortSearch, longSearch = 3000, 30000 // places looked at

var sides = [...]world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

func over(at world.Pos, by int64) world.Pos { return at.Add(world.Pos{Y: by}) }

func apart(a, b world.Pos) float64 { return physics.CentreOf(a).Sub(physics.CentreOf(b)).Len() }

// feet returns the block that the player stands in, or on a slab, the one above that.
func (b *bot) feet() world.Pos {
	return physics.BlockAt(b.game.Body.Feet.Add(mgl64.Vec3{0, 0.6, 0}))
}

func (b *bot) solid(at world.Pos) bool {
	block, _ := b.game.world.Blocks.Block(at)
	return block.Solid
}

func (b *bot) wet(at world.Pos) bool {
	block, _ := b.game.world.Blocks.Block(at)
	return block.Liquid
}

// swept returns the blocks that a step passes through, from the top down.
func swept(from, to world.Pos) (blocks []world.Pos) {
	if to.Y > from.Y {
		blocks = append(blocks, over(from, 2))
	}
	for y := max(from.Y, to.Y) + 1; y >= to.Y; y-- {
		blocks = append(blocks, world.Pos{X: to.X, Y: y, Z: to.Z})
	}
	return blocks
}

// effort returns the seconds that a step takes, digging included. They are infinite if it is unsafe.
func (b *bot) effort(from, to world.Pos, digging map[world.Material]float64) float64 {
	swims := b.nameAt(to) == "water" && b.game.world.Blocks.At(over(to, 1)) == world.Air
	under := contenttest.Base().Rules(b.game.world.Blocks.At(over(to, -1))).Role
	if !swims && (!b.solid(over(to, -1)) || b.wet(to)) || under == content.Crumbling || under == content.FireTrap {
		return math.Inf(1)
	}
	seconds := 0.25 + 0.2*math.Abs(float64(to.Y-from.Y))
	for _, at := range swept(from, to) {
		m := b.game.world.Blocks.At(at)
		role := contenttest.Base().Rules(m).Role
		if role == content.Spikes || role == content.Campfire || role == content.Station || role == content.Hoard || b.wet(at) && at != to {
			return math.Inf(1)
		}
		if !b.solid(at) {
			continue
		}
		if b.wet(from) || b.wet(over(at, 1)) || slices.ContainsFunc(sides[:], func(side world.Pos) bool { return b.wet(at.Add(side)) }) {
			return math.Inf(1)
		}
		if digging[m] == 0 {
			_, digging[m] = b.bestFor(m)
		}
		seconds += 0.3 + digging[m]
	}
	return seconds
}

// waypoint is a place to stand, and how the search came to it.
type waypoint struct {
	at           world.Pos
	from         *waypoint
	spent, hoped float64
}

type frontier []*waypoint

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].hoped < (*f)[j].hoped }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(w any)         { *f = append(*f, w.(*waypoint)) }
func (f *frontier) Pop() (w any) {
	w, *f = (*f)[len(*f)-1], (*f)[:len(*f)-1]
	return w
}

// route returns steps that end within some metres of a block, or as near as a search of so many places gets.
func (b *bot) route(goal world.Pos, within float64, mostLooked int) (steps []world.Pos) {
	best := &waypoint{at: b.feet()}
	open := frontier{best}
	seen := map[world.Pos]bool{}
	digging := map[world.Material]float64{}
	for len(open) > 0 && len(seen) < mostLooked {
		w := open[0]
		heap.Pop(&open)
		if seen[w.at] {
			continue
		}
		seen[w.at] = true
		if apart(w.at, goal) < apart(best.at, goal) {
			best = w
		}
		if apart(w.at, goal) <= within {
			break
		}
		next := []world.Pos{over(w.at, -1)}
		for _, side := range sides {
			for rise := int64(1); rise >= -3; rise-- {
				next = append(next, over(w.at.Add(side), rise))
			}
		}
		for _, to := range next {
			if spent := w.spent + b.effort(w.at, to, digging); !seen[to] && !math.IsInf(spent, 1) {
				heap.Push(&open, &waypoint{to, w, spent, spent + 0.6*apart(to, goal) + 1.5*math.Abs(float64(to.Y-goal.Y))})
			}
		}
	}
	for ; best.from != nil; best = best.from {
		steps = append(steps, best.at)
	}
	slices.Reverse(steps)
	return steps
}

// stepTo digs its way to the next place and walks there. It reports whether it arrived.
func (b *bot) stepTo(to world.Pos) bool {
	for _, at := range swept(b.feet(), to) {
		if b.solid(at) && !b.dig(at) {
			return false
		}
	}
	p := &b.game.Body
	for range 3 * games.TickRate {
		middle := physics.CentreOf(to)
		off := math.Hypot(middle[0]-p.Feet[0], middle[2]-p.Feet[2])
		if off < 0.19 && b.feet() == to && (p.Grounded || b.wet(to)) {
			return true
		}
		var keys []string
		middle[1] = p.Feet[1] + 1.5
		if off > 0.1+0.03*math.Hypot(p.Velocity[0], p.Velocity[2]) {
			b.face(middle)
			keys = append(keys, "w")
		}
		if p.Feet[1] < float64(to.Y)-0.55 || b.wet(b.feet()) && p.Feet[1] < float64(to.Y) {
			keys = append(keys, "space")
		}
		b.tick(keys...)
	}
	return false
}

// travel goes to within some metres of a block, and reports whether it got there.
func (b *bot) travel(goal world.Pos, within float64) bool {
	for stalls := 0; apart(b.feet(), goal) > within && stalls < 4; {
		was := apart(b.feet(), goal)
		for _, to := range b.route(goal, within, longSearch) {
			if !b.stepTo(to) {
				break
			}
		}
		b.wait(10)
		if b.game.Vitals.Dead() {
			b.fail("%s", b.game.Vitals.Fate)
		}
		if apart(b.feet(), goal) > was-1 {
			stalls++
		}
	}
	return apart(b.feet(), goal) <= within
}

// aimAt looks at the middle of a block's shape.
func (b *bot) aimAt(at world.Pos) {
	_, shape := b.game.world.Blocks.Block(at)
	box := physics.BoxOf(at, shape)
	b.face(box.Min.Add(box.Max).Mul(0.5))
}

// dig breaks a block, and whatever hides it, with the best tool for each. It reports whether it could.
func (b *bot) dig(at world.Pos) bool {
	b.wait(4)
	for range 30 * games.TickRate {
		if b.game.world.Blocks.At(at) == world.Air || b.wet(at) {
			return true
		}
		b.aimAt(at)
		b.tick(b.digKeys()...)
	}
	return false
}

// digKeys takes the best tool for the aimed block, and returns the keys that dig it.
func (b *bot) digKeys() []string {
	if len(b.down) == 0 {
		b.tick() // so that the view has turned
	}
	if hit, ok := b.game.AimedBlock(b.game.world.Blocks); ok {
		slot, _ := b.bestFor(b.game.world.Blocks.At(hit.Block))
		b.holdSlot(slot)
	}
	return []string{"mouse-left"}
}

// collect walks to the drops of some items that lie near.
func (b *bot) collect(items ...string) {
	for range 12 {
		b.wait(30)
		i := slices.IndexFunc(b.game.world.Drops.Awake, func(d sim.Drop) bool {
			return slices.Contains(items, d.Stack.Name()) && d.At.Sub(b.game.Body.Feet).Len() < 12
		})
		if i < 0 {
			return
		}
		for _, to := range b.route(physics.BlockAt(b.game.world.Drops.Awake[i].At), 1.5, shortSearch) {
			if !b.stepTo(to) {
				break
			}
		}
	}
}

// nearest returns a block of some kinds that passes a test, from the nearest ring of chunks that has one.
func (b *bot) nearest(rings int64, test func(world.Pos) bool, names ...string) (found world.Pos) {
	b.t.Helper()
	var wanted [256]bool
	for _, name := range names {
		wanted[contenttest.Item(name).Block] = true
	}
	feet, least := b.feet(), math.Inf(1)
	for ring := int64(1); ring <= rings && math.IsInf(least, 1); ring++ {
		for i := range (2*ring + 1) * (2*ring + 1) * 3 {
			x, z := i/3%(2*ring+1)-ring, i/3/(2*ring+1)-ring
			if ring > 1 && max(x, -x, z, -z) < ring {
				continue
			}
			corner := feet.Key(0).Offset(x, 0, z).Origin()
			corner.Y = b.game.world.Blocks.Land().Ground(corner.X+world.ChunkSize/2, corner.Z+world.ChunkSize/2)
			key := corner.Key(0).Offset(0, i%3-1, 0)
			chunk := b.game.world.Blocks.Land().Chunk(key)
			for v := range world.ChunkVolume {
				if !wanted[chunk.At(v)] {
					continue
				}
				x := v % world.ChunkSize
				y := v / world.ChunkSize / world.ChunkSize
				z := v / world.ChunkSize % world.ChunkSize
				if at := key.Origin().Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}); apart(at, feet) < least && test(at) {
					found, least = at, apart(at, feet)
				}
			}
		}
	}
	if math.IsInf(least, 1) {
		b.fail("there is no %s within %d chunks", names[0], rings)
	}
	return found
}

// source is blocks that give items. The test, if there is one, says which of those blocks will do.
type source struct {
	items, blocks []string
	test          func(world.Pos) bool
}

// gather digs the nearest blocks of a source until it has some of its items.
func (b *bot) gather(count int, from source) {
	b.t.Helper()
	const rings = 16
	for tried := map[world.Pos]bool{}; b.count(from.items...) < count; {
		at := b.nearest(rings, func(at world.Pos) bool { return !tried[at] && (from.test == nil || from.test(at)) }, from.blocks...)
		tried[at] = true
		if b.travel(at, 2.3) && b.dig(at) {
			b.collect(from.items...)
		}
	}
}

// place sets an item down beside the player, digging room for it or moving on if there is none, and returns where.
func (b *bot) place(name string) world.Pos {
	b.t.Helper()
	b.wait(20)
	for _, digs := range []bool{false, true} {
		for _, side := range sides {
			at := b.feet().Add(side)
			if role := contenttest.Base().Rules(b.game.world.Blocks.At(at)).Role; !b.solid(over(at, -1)) || b.scene.replica.UseOf(over(at, -1)) != sim.NoUse || role == content.Station || role == content.Campfire {
				continue
			}
			if digs && (!b.dig(over(at, 1)) || !b.dig(at)) || b.game.world.Blocks.At(at) != world.Air || b.game.world.Blocks.At(over(at, 1)) != world.Air {
				continue
			}
			b.hold(name)
			b.face(physics.CentreOf(at).Sub(mgl64.Vec3{0, 0.5, 0}))
			b.tap("mouse-right")
			if b.nameAt(at) == name {
				return at
			}
		}
	}
	if steps := b.route(b.game.world.Origin, 0, shortSearch); len(steps) > 0 && b.stepTo(steps[0]) {
		return b.place(name)
	}
	b.fail("there is nowhere for the %s", name)
	return world.Pos{}
}
