package wire

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	// furthest is the most that any coordinate may be, in blocks. The view goes on a little past where a player can.
	furthest = world.Limit + 1<<20
	// latestTick is after five hundred years of play.
	latestTick = 1 << 40
	// longestTicks bounds whatever counts ticks up or down.
	longestTicks = 1<<16 - 1

	// pointStep is to how many metres a point is known, and speedStep to how many metres a second a velocity is.
	pointStep = 1.0 / 64
	speedStep = 1.0 / 8
	fastest   = 256

	maxIDBytes = 128
	// A message has at most maxArgs arguments, and holds others at most maxMessageDepth deep.
	maxArgs         = 8
	maxMessageDepth = 3
	maxArgBytes     = 512
)

// codePlace codes a block's position by how far it is from the last that was coded.
func codePlace(c *coder, at *world.Pos) {
	last := &c.lastPlace
	for _, axis := range [...]struct{ value, last *int64 }{{&at.X, &last.X}, {&at.Y, &last.Y}, {&at.Z, &last.Z}} {
		step := min(max(*axis.value, -furthest), furthest) - *axis.last
		signed(c, &step, 2*furthest)
		*axis.last += step
		if max(*axis.last, -*axis.last) > furthest {
			c.refuse("a place is outside the world")
			*axis.last = 0
		}
		set(c, axis.value, *axis.last)
	}
}

// codeFixedPlace codes a block's position in a fixed count of bits.
func codeFixedPlace(c *coder, at *world.Pos) {
	ranged(c, &at.X, -furthest, furthest)
	ranged(c, &at.Y, -furthest, furthest)
	ranged(c, &at.Z, -furthest, furthest)
}

func codeChunk(c *coder, k *world.Key) {
	choice(c, &k.Level, terrain.Levels)
	place := world.Pos{X: k.X, Y: k.Y, Z: k.Z}
	codePlace(c, &place)
	// A chunk may begin up to its own width before the first block.
	limit := furthest>>(world.ChunkShift+k.Level) + int64(1)
	if max(place.X, -place.X, place.Y, -place.Y, place.Z, -place.Z) > limit {
		c.refuse("a chunk is outside the world")
		return
	}
	set(c, k, world.Key{X: place.X, Y: place.Y, Z: place.Z, Level: k.Level})
}

// snapped returns a point as it is sent.
func snapped(point mgl64.Vec3) mgl64.Vec3 {
	for axis := range point {
		point[axis] = math.Round(within(point[axis], -furthest, furthest)/pointStep) * pointStep
	}
	return point
}

func cornerOf(at world.Pos) mgl64.Vec3 {
	return mgl64.Vec3{float64(at.X), float64(at.Y), float64(at.Z)}
}

// codePoint codes a point to the nearest pointStep, as its block and its place in that.
func codePoint(c *coder, point *mgl64.Vec3) {
	const stepsPerBlock = 1 / pointStep
	if !c.when(*point != mgl64.Vec3{}) {
		set(c, point, mgl64.Vec3{})
		return
	}
	sent := snapped(*point)
	block := physics.BlockAt(sent)
	codePlace(c, &block)
	corner := cornerOf(block)
	for axis := range sent {
		steps := int((sent[axis] - corner[axis]) * stepsPerBlock)
		choice(c, &steps, stepsPerBlock)
		set(c, &point[axis], corner[axis]+float64(steps)*pointStep)
	}
}

func codeVelocity(c *coder, velocity *mgl64.Vec3) {
	for axis := range velocity {
		c.rounded(&velocity[axis], speedStep, fastest)
	}
}

// codeExactly codes every bit of a vector whose parts are no larger than a limit.
func codeExactly(c *coder, vector *mgl64.Vec3, limit float64) {
	for axis := range vector {
		c.exact(&vector[axis], -limit, limit)
	}
}

// codeMaterial takes any number, since one that the table lacks is a placeholder.
func codeMaterial(c *coder, material *world.Material) { natural(c, material, math.MaxUint16) }

func codeChange(c *coder, change *live.Change) {
	codePlace(c, &change.At)
	codeMaterial(c, &change.Material)
	natural(c, &change.State, math.MaxUint8)
}

func codeID(c *coder, id *string) { text(c, id, maxIDBytes) }

func codeName(c *coder, name *string) {
	text(c, name, link.MaxNameBytes)
	if c.reading && *name != "" {
		*name = link.CleanName(*name)
	}
}

// codePlayerID codes a member of the party by their place in it, and any other player by their whole ID.
func codePlayerID(c *coder, player *sim.PlayerID) {
	place := slices.IndexFunc(c.party, func(member protocol.Member) bool { return member.ID == *player })
	if !c.when(place >= 0) {
		id(c, player)
		return
	}
	if len(c.party) == 0 {
		c.refuse("there is no party")
		return
	}
	choice(c, &place, len(c.party))
	set(c, player, c.party[place].ID)
}

func codeProfile(c *coder, profile *sim.Profile) {
	codeName(c, &profile.Name)
	colors := &profile.Colors
	for _, color := range [...]*uint32{&colors.Skin, &colors.Hair, &colors.Shirt, &colors.Trousers} {
		ranged(c, color, 0, 0xffffff)
	}
}

func codeStack(c *coder, stack *content.Stack) {
	const mostWear = 1e9
	if !c.when(!stack.Empty()) {
		set(c, stack, content.Stack{})
		return
	}
	set(c, stack, content.Stack{})
	codeItem(c, &stack.Item)
	if stack.IsTool() {
		for kind := range content.PartKinds {
			oneOf(c, &stack.Parts[kind], c.content.Parts[kind])
		}
	}
	ranged(c, &stack.Count, 1, content.MaxStack)
	if c.when(stack.Worn != 0) {
		c.exact(&stack.Worn, 0, mostWear)
	}
}

// codeItem codes an item by its place in the content. A placeholder has none, and is known only as that.
func codeItem(c *coder, item **content.Item) {
	if c.when(!c.reading && (*item).Placeholder) {
		if c.reading {
			*item = c.content.Item("")
		}
		return
	}
	index := 0
	if !c.reading {
		index = (*item).Index
	}
	choice(c, &index, len(c.content.Items))
	set(c, item, c.content.Items[index])
}

func codeMessage(c *coder, m *message.Message) { codeMessageWithin(c, m, maxMessageDepth) }

func codeMessageWithin(c *coder, m *message.Message, depth int) {
	codeID(c, &m.Key)
	list(c, &m.Args, maxArgs, func(c *coder, arg *message.Arg) {
		codeID(c, &arg.Name)
		signed(c, &arg.Number, latestTick)
		text(c, &arg.Text, maxArgBytes)
		if depth > 1 {
			optional(c, &arg.Message, func(c *coder, inner *message.Message) { codeMessageWithin(c, inner, depth-1) })
		}
	})
}

func codeLandmark(c *coder, landmark *sim.Landmark) {
	text(c, &landmark.Kind, maxIDBytes)
	codePlace(c, &landmark.At)
}
