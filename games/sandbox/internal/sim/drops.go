package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	pullReach, takeReach = 2.8, 0.9 // metres from the waist
	pullSpeed            = 9
	joinReach            = 1.2
	settleTicks          = 14                  // before a new drop can be taken
	thrownTicks          = 2 * games.TickRate  // and one that the player threw
	rotTicks             = 30 * games.TickRate // that an unwanted one lies
)

var dropBox = physics.Box{Min: mgl64.Vec3{-0.14, -0.14, -0.14}, Max: mgl64.Vec3{0.14, 0.14, 0.14}}

// Drop is a stack lying in the world. It stays until it is taken, unless it is unwanted.
type Drop struct {
	Stack    content.Stack `json:"stack"`
	At       mgl64.Vec3    `json:"at"`
	Velocity mgl64.Vec3    `json:"velocity"`
	Hidden   int           `json:"hidden,omitempty"` // ticks until it appears
	Wait     int           `json:"wait,omitempty"`   // and then until it can be taken
	Rot      int           `json:"rot,omitempty"`    // ticks for which it has been unwanted
	Thrown   bool          `json:"thrown,omitempty"` // it is not drawn to the player
}

// Litter is the drops in the chunks about the player. The rest sleep in the records of their chunks.
type Litter struct {
	Drops  []Drop
	middle world.Key
	awake  bool
	// saved is what the records of the awake chunks hold, or nil if that is not known. A new set of chunks starts with nil.
	saved []Drop
}

func (l *Litter) covers(k world.Key) bool {
	return l.awake && max(k.X-l.middle.X, l.middle.X-k.X, k.Y-l.middle.Y, l.middle.Y-k.Y, k.Z-l.middle.Z, l.middle.Z-k.Z) <= 1
}

func (l *Litter) eachChunk(visit func(world.Key)) {
	for i := int64(0); i < 27 && l.awake; i++ {
		visit(l.middle.Offset(i%3-1, i/9-1, i/3%3-1))
	}
}

func (d *Drop) chunk() world.Key { return physics.BlockAt(d.At).Key(0) }

// storeDrops writes the record of one chunk that is awake.
func (g *Game) storeDrops(k world.Key) {
	var inside []Drop
	for _, d := range g.Litter.Drops {
		if d.chunk() == k {
			inside = append(inside, d)
		}
	}
	if len(inside) == 0 {
		g.write(dropsRecord, k.Origin(), nil)
	} else {
		g.write(dropsRecord, k.Origin(), Encode(inside))
	}
}

// saveDrops writes the records of all the chunks that are awake. Drops mostly lie still, and then there is nothing to encode.
func (g *Game) saveDrops() {
	l := &g.Litter
	if l.saved != nil && slices.Equal(l.saved, l.Drops) {
		return
	}
	l.eachChunk(g.storeDrops)
	l.saved = append([]Drop{}, l.Drops...)
}

// wakeDrops follows the player from chunk to chunk.
func (g *Game) wakeDrops() {
	was := g.Litter
	now := Litter{middle: physics.BlockAt(g.Player.Feet).Key(0), awake: true}
	if was.awake && was.middle == now.middle {
		return
	}
	was.eachChunk(func(k world.Key) {
		if !now.covers(k) {
			g.storeDrops(k)
		}
	})
	now.Drops = slices.DeleteFunc(was.Drops, func(d Drop) bool { return !now.covers(d.chunk()) })
	now.eachChunk(func(k world.Key) {
		if !was.covers(k) {
			now.Drops = append(now.Drops, read[[]Drop](g, dropsRecord, k.Origin())...)
		}
	})
	g.Litter = now
}

// drop adds one to the world, awake or asleep.
func (g *Game) drop(d Drop) {
	switch k := d.chunk(); {
	case d.Stack.Empty():
	case g.Litter.covers(k):
		g.Litter.Drops = append(g.Litter.Drops, d)
	default:
		g.write(dropsRecord, k.Origin(), Encode(append(read[[]Drop](g, dropsRecord, k.Origin()), d)))
	}
}

// scatter makes a stack hop out from a point, after some ticks.
func (g *Game) scatter(s content.Stack, from mgl64.Vec3, hidden int) {
	d := g.dice()
	g.drop(Drop{Stack: s, At: from, Velocity: mgl64.Vec3{d.Between(-1.2, 1.2), d.Between(3, 4.5), d.Between(-1.2, 1.2)}, Hidden: hidden, Wait: settleTicks})
}

func (g *Game) toss(s content.Stack) {
	from, direction := g.Player.Eye()
	g.drop(Drop{Stack: s, At: from.Sub(mgl64.Vec3{0, 0.35, 0}), Velocity: direction.Mul(6).Add(mgl64.Vec3{0, 2, 0}), Wait: thrownTicks, Thrown: true})
}

// Throw drops up to some of a slot in front of the player.
func (g *Game) Throw(slot, count int) {
	var s content.Stack
	if s.Pour(g.Slot(slot), count) > 0 {
		g.toss(s)
		g.emit(Event{Kind: Thrown, Stack: s})
	}
}

func (g *Game) moveDrops() {
	g.wakeDrops()
	l := &g.Litter
	for i := range l.Drops {
		d := &l.Drops[i]
		if d.Hidden > 0 {
			d.Hidden--
			continue
		}
		d.Wait = max(d.Wait-1, 0)
		if g.Wants(d.Stack.Item) {
			d.Rot = 0
		} else if d.Rot++; d.Rot > rotTicks {
			d.Stack = content.Stack{}
		}
		if !d.Stack.Empty() && !g.gather(d) {
			g.tumble(d)
		}
		if !l.covers(d.chunk()) {
			g.drop(*d)
			d.Stack = content.Stack{}
		}
	}
	if n := len(l.Drops); n > 1 { // one drop a tick takes in those like it
		g.join(&l.Drops[g.Ticks%int64(n)])
	}
	l.Drops = slices.DeleteFunc(l.Drops, func(d Drop) bool { return d.Stack.Empty() })
}

func (g *Game) join(d *Drop) {
	for i := range g.Litter.Drops {
		other := &g.Litter.Drops[i]
		if other != d && !d.Stack.Empty() && d.Hidden+other.Hidden+d.Wait+other.Wait == 0 && other.At.Sub(d.At).Len() < joinReach && d.Stack.Room(other.Stack) >= other.Stack.Count {
			d.Stack.Pour(&other.Stack, other.Stack.Count)
		}
	}
}

// gather draws a drop to the player and takes it. It reports whether it has moved it.
func (g *Game) gather(d *Drop) bool {
	way := g.Player.above(waistHeight).Sub(d.At)
	reach := pullReach
	if d.Thrown {
		reach = 1.3
	}
	if way.Len() > reach || d.Wait > 0 || d.Rot > 0 || g.Vitals.Dead() || !g.Pack.Carried().Fits(d.Stack) {
		return false
	}
	if way.Len() > takeReach {
		for a, target := range way.Normalize().Mul(pullSpeed).Add(g.Player.Velocity) {
			d.Velocity[a] = approach(d.Velocity[a], target, 12)
		}
		d.At = d.At.Add(d.Velocity.Mul(dt))
		return true
	}
	was := d.Stack
	g.emit(Event{Kind: Gathered, At: d.At, Stack: was.Of(g.Pack.Carried().Add(&d.Stack))})
	return true
}

// tumble lets a drop fall or float. One that has been buried rises.
func (g *Game) tumble(d *Drop) {
	box, friction := dropBox.Moved(d.At), 0.6
	switch {
	case box.Blocked(g.World):
		d.At[1] = d.At[1] + 3*dt
		d.Velocity = mgl64.Vec3{}
		return
	case g.block(physics.BlockAt(d.At.Add(mgl64.Vec3{0, 0.2, 0}))).Liquid:
		d.Velocity[1] = approach(d.Velocity[1], 1.2, 8)
		friction = 4
	default:
		d.Velocity[1] = max(d.Velocity[1]-0.7*Gravity*dt, -terminalSpeed)
	}
	by := d.Velocity.Mul(dt)
	moved := box.Slide(g.World, by)
	for a := range by {
		if moved[a] != by[a] {
			d.Velocity[a], friction = 0, 12
		}
	}
	d.At, d.Velocity[0], d.Velocity[2] = d.At.Add(moved), approach(d.Velocity[0], 0, friction), approach(d.Velocity[2], 0, friction)
	if d.Velocity.Len() < 0.01 {
		d.Velocity = mgl64.Vec3{}
	}
}
