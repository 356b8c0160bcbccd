package wildlife

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// group is a flock, a shoal or a swarm.
type group struct {
	cell cell
	// home is on the ground or the water of its cell.
	home mgl64.Vec3
	dice dice.Dice

	// Once it is awake it has a kind and animals, unless nothing can live there.
	isAwake bool
	kind    *Kind
	animals []animal
	ticks   int
	// aim is where it is making for, until it thinks again in waitTicks.
	aim       mgl64.Vec3
	waitTicks int

	// These are a flock's. It flies round a centre, and has landed on some sort of perch.
	isAloft bool
	centre  mgl64.Vec3
	perch   Perch
	// isAtRoost says that it has landed for a night or a storm.
	isAtRoost bool

	// These are a shoal's. The current is that at its aim, in metres a second.
	stretch          fishing.Stretch
	fullStock, taken int
	current          mgl64.Vec3

	// plants are those that a swarm visits.
	plants []world.Pos
}

// animal is one of a group.
type animal struct {
	before, now pose
	velocity    mgl64.Vec3
	tint        draw.Color
	// quirk is a number from 0 to 1 that makes it unlike the others.
	quirk float64

	activity activity
	// goal is where it is going or sitting, and waitTicks how long until it thinks again.
	goal      mgl64.Vec3
	waitTicks int
	// perch is what a bird last made for.
	perch Perch
	// A sitting bird is turning to restingYaw, and its head to the other two.
	restingYaw, wantedLookLeft, wantedLookDown float64
}

type activity uint8

const (
	cruising activity = iota
	landing
	sitting
	// A fish darts from a swimmer, and a bird escapes from under a roof or a tree.
	darting
	escaping
)

// pose is how an animal is at one tick. A frame blends the last two. Angles are in radians.
type pose struct {
	at mgl64.Vec3
	// yaw is as a camera's, and does not wrap round. pitch raises its nose, and roll lowers its right side.
	yaw, pitch, roll   float64
	lookLeft, lookDown float64
	// strokes counts those of its wings or tail, and effort is how wide they are, from 0 to 1.
	strokes, effort float64
	// These run from 0 to 1. At a presence of 0 it has shrunk away.
	folded, presence float64
}

func (p *pose) blend(to *pose, share float64) pose {
	return pose{
		at:       p.at.Add(to.at.Sub(p.at).Mul(share)),
		yaw:      ease.Mix(p.yaw, to.yaw, share),
		pitch:    ease.Mix(p.pitch, to.pitch, share),
		roll:     ease.Mix(p.roll, to.roll, share),
		lookLeft: ease.Mix(p.lookLeft, to.lookLeft, share),
		lookDown: ease.Mix(p.lookDown, to.lookDown, share),
		strokes:  ease.Mix(p.strokes, to.strokes, share),
		effort:   ease.Mix(p.effort, to.effort, share),
		folded:   ease.Mix(p.folded, to.folded, share),
		presence: ease.Mix(p.presence, to.presence, share),
	}
}

func (g *group) rollSize() int {
	return g.kind.GroupSize[0] + g.dice.Pick(g.kind.GroupSize[1]-g.kind.GroupSize[0]+1)
}

func (g *group) rollTicks(leastSeconds, mostSeconds float64) int {
	return int(g.dice.Between(leastSeconds, mostSeconds) * games.TickRate)
}

// rollOffset returns a level one of up to some metres along each axis.
func (g *group) rollOffset(metres float64) mgl64.Vec3 {
	return mgl64.Vec3{g.dice.Between(-metres, metres), 0, g.dice.Between(-metres, metres)}
}

// add places an animal that has yet to appear.
func (g *group) add(at mgl64.Vec3) *animal {
	a := animal{goal: at, tint: draw.White, quirk: g.dice.Roll(), restingYaw: g.dice.Between(-math.Pi, math.Pi)}
	a.now = pose{at: at, yaw: a.restingYaw, strokes: a.quirk}
	if tints := g.kind.Tints; len(tints) > 0 {
		a.tint = tints[g.dice.Pick(len(tints))].Color
	}
	g.animals = append(g.animals, a)
	return &g.animals[len(g.animals)-1]
}

// fits reports whether one of the group has room at a point.
func (g *group) fits(at mgl64.Vec3, blocks physics.Blocks) bool {
	return !g.kind.body.room.Moved(at).Blocked(blocks)
}

// move takes an animal on by its velocity, along whatever is in its way. Every move goes through here.
func (g *group) move(a *animal, blocks physics.Blocks) (wasStopped bool) {
	wanted := a.velocity.Mul(dt)
	moved := g.kind.body.room.Moved(a.now.at).Slide(blocks, wanted)
	a.now.at = a.now.at.Add(moved)
	a.velocity = moved.Mul(1 / dt)
	return moved.Sub(wanted).LenSqr() > 1e-12
}

// showIf has an animal grow or shrink, and reports whether any of it is there.
// One whose place has been built over, flooded or drained is gone until it has room again.
func (g *group) showIf(a *animal, isOut bool, blocks physics.Blocks) bool {
	const changePerTick, ticksBetweenChecks = 1.0 / 80, 6
	if a.now.presence == 0 && !isOut {
		return false
	}
	if (a.now.presence == 0 || g.ticks%ticksBetweenChecks == 0) && !g.fits(a.now.at, blocks) {
		a.now.presence = 0
		return false
	}
	if isOut {
		a.now.presence = min(a.now.presence+changePerTick, 1)
	} else {
		a.now.presence = max(a.now.presence-changePerTick, 0)
	}
	return true
}

// together returns the velocity that keeps an animal some metres from its neighbours, and heading as they do.
func (g *group) together(a *animal, spacingMetres float64) mgl64.Vec3 {
	const alignment, partingPerSecond = 0.45, 5
	var apart, heading mgl64.Vec3
	for i := range g.animals {
		other := &g.animals[i]
		heading = heading.Add(other.velocity)
		x, y, z := a.now.at[0]-other.now.at[0], a.now.at[1]-other.now.at[1], a.now.at[2]-other.now.at[2]
		if squared := x*x + y*y + z*z; squared > 0 && squared < spacingMetres*spacingMetres && other.now.presence > 0 {
			apart = apart.Add(mgl64.Vec3{x, y, z}.Mul(spacingMetres/math.Sqrt(squared) - 1))
		}
	}
	return apart.Mul(partingPerSecond).Add(heading.Mul(alignment / float64(len(g.animals))))
}

// steer eases its velocity towards another, at a rate per second.
func (a *animal) steer(wanted mgl64.Vec3, rate float64) {
	a.velocity = a.velocity.Add(wanted.Sub(a.velocity).Mul(rate * dt))
}

// face turns it along a heading, and returns the radians a second by which it has turned to the right.
func (a *animal) face(heading mgl64.Vec3, rate float64) (turning float64) {
	const stillSpeed, steepestRadians = 0.05, 0.6
	speed := level(heading).Len()
	if speed > stillSpeed {
		turning = rate * math.Remainder(math.Atan2(heading[0], -heading[2])-a.now.yaw, 2*math.Pi)
		a.now.yaw += turning * dt
	}
	approach(&a.now.pitch, within(math.Atan2(heading[1], speed+0.5), steepestRadians), rate)
	return turning
}

// airspace is the blocks as they stop what flies, to which a liquid is solid.
type airspace struct{ blocks *live.Replica }

// waterway is the blocks as they stop what swims, to which all but water is solid.
type waterway struct {
	blocks  *live.Replica
	content *content.Content
}

var open, solid = &world.Block{}, &world.Block{Solid: true}

func (a airspace) Block(p world.Pos) (*world.Block, world.Shape) {
	block, shape := a.blocks.Block(p)
	if block.Liquid {
		return solid, world.Cube
	}
	return block, shape
}

func (w waterway) Block(p world.Pos) (*world.Block, world.Shape) {
	if w.content.IsWater(w.blocks.At(p)) {
		return open, world.Cube
	}
	return solid, world.Cube
}

var up = mgl64.Vec3{0, 1, 0}

func level(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v[0], 0, v[2]} }

// atMost shortens a vector to a length, if it is longer.
func atMost(v mgl64.Vec3, length float64) mgl64.Vec3 {
	if v.LenSqr() > length*length {
		return withLength(v, length)
	}
	return v
}

// withLength returns a vector in the direction of another. That of no vector is none.
func withLength(v mgl64.Vec3, length float64) mgl64.Vec3 { return v.Mul(length / max(v.Len(), 1e-9)) }

func within(value, limit float64) float64 { return min(max(value, -limit), limit) }

// approach moves a value towards a target for one tick, at a rate per second that is well under the rate of ticks.
func approach(value *float64, target, rate float64) { *value += (target - *value) * rate * dt }
