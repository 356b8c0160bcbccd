package sandbox

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// bestToolFor returns the slot that digs a material soonest without wasting a tool, and the seconds that takes.
func (b *bot) bestToolFor(material world.Material) (bestSlot int, bestSeconds float64) {
	rules := b.world.Content.Rules(material)
	bestSeconds = math.Inf(1)
	for slot, stack := range b.Inventory.Carried() {
		seconds := rules.DigSeconds(stack.Tool())
		if stack.IsTool() && !rules.Suits(stack.Tool()) {
			// This makes it lose to a bare hand that is as quick.
			seconds += games.TickSeconds
		}
		tiesAndIsInHand := seconds == bestSeconds && slot == b.Selected
		if seconds < bestSeconds || tiesAndIsInHand {
			bestSlot = slot
			bestSeconds = seconds
		}
	}
	return bestSlot, bestSeconds
}

// aimAt looks at the middle of a block's shape.
func (b *bot) aimAt(p world.Pos) {
	_, shape := b.world.Blocks.Block(p)
	box := physics.BoxOf(p, shape)
	b.lookAt(box.Min.Add(box.Max).Mul(0.5))
}

// dig breaks a block, and whatever hides it, with the best tool for each. It reports whether it could.
func (b *bot) dig(p world.Pos) bool {
	b.wait(4)
	for range 30 * games.TickRate {
		if b.isAir(p) || b.isLiquid(p) {
			return true
		}
		b.aimAt(p)
		if len(b.keysDown) == 0 {
			// The view must have turned before the first blow.
			b.tick()
		}
		b.holdToolForAimedBlock()
		b.tick("mouse-left")
	}
	return false
}

func (b *bot) holdToolForAimedBlock() {
	hit, found := b.AimedBlock(b.world.Blocks)
	if found {
		slot, _ := b.bestToolFor(b.world.Blocks.At(hit.Block))
		b.holdSlot(slot)
	}
}

// collect walks to the drops of some items that lie near.
func (b *bot) collect(items ...string) {
	const maxTrips, nearMetres, pickUpMetres = 12, 12, 1.5
	isWanted := func(drop sim.Drop) bool {
		return slices.Contains(items, drop.Stack.Name()) && drop.At.Sub(b.Body.Feet).Len() < nearMetres
	}
	for range maxTrips {
		b.wait(30)
		drops := b.world.Drops.Awake
		i := slices.IndexFunc(drops, isWanted)
		if i < 0 {
			return
		}
		b.follow(b.route(physics.BlockAt(drops[i].At), pickUpMetres, shortSearch))
	}
}

// surfaceChunks lists the chunks at the ground, and just under and over it, in a
// square ring of columns about the bot. The first ring includes the bot's own column.
func (b *bot) surfaceChunks(ring int64) []world.Key {
	const halfChunk = world.ChunkSize / 2
	var keys []world.Key
	for offset := range world.Between(world.Pos{X: -ring, Z: -ring}, world.Pos{X: ring, Z: ring}) {
		if ring > 1 && max(offset.X, -offset.X, offset.Z, -offset.Z) < ring {
			continue
		}
		corner := b.feet().Key(0).Offset(offset.X, 0, offset.Z).Origin()
		corner.Y = b.world.Blocks.Terrain().Ground(corner.X+halfChunk, corner.Z+halfChunk)
		atGround := corner.Key(0)
		keys = append(keys, atGround.Offset(0, -1, 0), atGround, atGround.Offset(0, 1, 0))
	}
	return keys
}

// positionIn returns where in the world the voxel with some index in a chunk is.
func positionIn(chunk world.Key, index int) world.Pos {
	x, y, z := world.Coordinates(index)
	return chunk.Origin().Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})
}

// nearestBlock returns a block of some kinds that passes a test, from the nearest ring of chunks that has one.
func (b *bot) nearestBlock(maxRings int64, names []string, test func(world.Pos) bool) world.Pos {
	b.t.Helper()
	var materials []world.Material
	for _, name := range names {
		materials = append(materials, contenttest.Item(name).Block)
	}
	feet := b.feet()
	for ring := int64(1); ring <= maxRings; ring++ {
		var nearest world.Pos
		nearestMetres := math.Inf(1)
		for _, key := range b.surfaceChunks(ring) {
			chunk := b.world.Blocks.Terrain().Chunk(key)
			for index := range world.ChunkVolume {
				if !slices.Contains(materials, chunk.At(index)) {
					continue
				}
				p := positionIn(key, index)
				if metres := distance(p, feet); metres < nearestMetres && test(p) {
					nearest = p
					nearestMetres = metres
				}
			}
		}
		if !math.IsInf(nearestMetres, 1) {
			return nearest
		}
	}
	b.fatalf("there is no %s within %d chunks", names[0], maxRings)
	return world.Pos{}
}

// resource is some items, any of which will do, and the blocks that give them.
type resource struct {
	items  []string
	blocks []string
}

// gather digs the nearest blocks of a resource until the bot carries some count of its items.
func (b *bot) gather(count int, from resource) {
	b.t.Helper()
	b.gatherWhere(count, from, func(world.Pos) bool { return true })
}

// gatherWhere is gather, but digs only the blocks that pass a test.
func (b *bot) gatherWhere(count int, from resource, test func(world.Pos) bool) {
	b.t.Helper()
	const maxRings, reachMetres = 16, 2.3
	tried := map[world.Pos]bool{}
	for b.carries(from.items...) < count {
		p := b.nearestBlock(maxRings, from.blocks, func(p world.Pos) bool { return !tried[p] && test(p) })
		tried[p] = true
		if b.travel(p, reachMetres) && b.dig(p) {
			b.collect(from.items...)
		}
	}
}

// place sets an item down beside the player, digging room for it or moving on if there is none, and returns where.
func (b *bot) place(name string) world.Pos {
	b.t.Helper()
	for {
		b.wait(20)
		for _, mayDig := range []bool{false, true} {
			for _, side := range sides {
				p := b.feet().Add(side)
				if b.tryToPlace(name, p, mayDig) {
					return p
				}
			}
		}
		towardsHome := b.route(b.world.Origin, 0, shortSearch)
		if len(towardsHome) == 0 || !b.stepTo(towardsHome[0]) {
			b.fatalf("there is nowhere for the %s", name)
		}
	}
}

func (b *bot) tryToPlace(name string, p world.Pos, mayDig bool) bool {
	floor := p.Raised(-1)
	above := p.Raised(1)
	// A click on a floor that has a use, such as a chest, would not build.
	if !b.isSolid(floor) || b.scene.replica.UseOf(floor) != sim.NoUse {
		return false
	}
	if role := b.roleAt(p); role == content.Station || role == content.Campfire {
		return false
	}
	if mayDig {
		dugOut := b.dig(above) && b.dig(p)
		if !dugOut {
			return false
		}
	}
	if !b.isAir(p) || !b.isAir(above) {
		return false
	}
	b.hold(name)
	b.lookAt(physics.FloorOf(p))
	b.tap("mouse-right")
	return b.nameAt(p) == name
}
