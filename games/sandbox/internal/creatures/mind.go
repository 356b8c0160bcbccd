package creatures

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// mind is what a creature knows and wants.
type mind struct {
	home                mgl64.Vec3
	fed, drank, trekked float64 // the hours at which it last did
	chunk               world.Key
	housed              bool

	until int64 // the tick at which the aim lapses

	// attending is the player whom it has in mind, and who is its foe if that is a player.
	attending PlayerID
	lastSeen  mgl64.Vec3 // where the foe was
	sensed    int64      // and the tick
	provoked  bool

	goal               mgl64.Vec3
	near, pace         float64
	going, asked, lost bool
	stuck              int
	route              route
	jostle             mgl64.Vec3

	ready     [content.MaxAttacks]int64 // the tick from which each attack can be used
	target    mgl64.Vec3                // of the attack under way
	connected bool                      // it has hit
	battering bool                      // it is on the block
	block     world.Pos
}

// Foes that are not creatures.
const (
	player uint64 = 0
	nobody uint64 = 1 << 63
)

// aim is what a creature is about. From lured on, it has no eye for traps.
type aim uint8

const (
	idling aim = iota
	roaming
	playing
	thirsting
	trekking
	feeding
	stalking
	lured
	chasing
	fleeing
	fighting
)

func (l *Population) adopt(c *Creature, a aim, seconds float64) {
	c.Intent, c.until = a, l.now.Ticks+int64(ticks(seconds))
}

// think is one decision.
func (l *Population) think(c *Creature) {
	l.sense(c)
	l.mend(c)
	switch c.Species.Role {
	case content.Animal:
		l.thinkAsAnimal(c)
	case content.Monster:
		l.thinkAsMonster(c)
	case content.Invader:
		l.thinkAsInvader(c)
	case content.Boss:
		l.thinkAsBoss(c)
	}
}

// herd visits the living members of a creature's herd that are awake, itself among them. The first leads.
func (l *Population) herd(c *Creature) iter.Seq[*Creature] {
	return func(yield func(*Creature) bool) {
		for i := range l.Crowd {
			if o := &l.Crowd[i]; o.Herd == c.Herd && o.Alive() && !yield(o) {
				return
			}
		}
	}
}

func (l *Population) leader(c *Creature) *Creature {
	for o := range l.herd(c) {
		return o
	}
	return c
}

// foeOf returns the body of its foe, if it has one that lives.
func (l *Population) foeOf(c *Creature) (physics.Box, bool) {
	if c.Foe == player {
		p := l.attendedPlayer(c)
		return p.Box, !p.Absent
	}
	if o := l.Crowd.Find(c.Foe); o != nil && o.Alive() {
		return o.Box(), true
	}
	return physics.Box{}, false
}

func middleOf(b physics.Box) mgl64.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

func feetOf(b physics.Box) mgl64.Vec3 { return above(middleOf(b), (b.Min[1]-b.Max[1])/2) }

// forgetTicks is how long a creature keeps after a foe that it cannot sense.
const forgetTicks = 7 * games.TickRate

// calm ends a fight or a flight.
func (l *Population) calm(c *Creature) {
	c.Foe = player
	c.provoked = false
	c.Gazing = false
	c.Alarm = min(c.Alarm, 0.6)
	c.halt()
	c.show(Stand)
	l.adopt(c, idling, 1)
}

// roam walks to some place near its home.
func (l *Population) roam(c *Creature, radius float64) {
	d := l.dice()
	to := physics.BlockAt(c.home.Add(heading(d.Between(0, 7)).Mul(d.Between(1, radius))))
	pace := c.Species.Speed[0]
	if across(c.home.Sub(c.Feet)) > 2*radius { // it has strayed, and hurries back
		pace *= 2.2
	}
	c.show(Stand)
	l.adopt(c, idling, 1)
	if !l.covers(to.Key(0)) {
		return
	}
	if spot, found := l.footing(to, c.Species); found {
		c.goTo(physics.FloorOf(spot), 0.6, pace)
		l.adopt(c, roaming, 12)
	}
}

// occupied reports whether it is still at what it last chose to do.
func (l *Population) occupied(c *Creature) bool {
	return l.now.Ticks < c.until && (c.Intent == idling || c.going && !c.lost)
}

// pause stands in an act for a while, and now and then calls.
func (l *Population) pause(c *Creature, act Action, least, most float64) {
	const callChance = 0.14
	d := l.dice()
	c.halt()
	c.show(act)
	l.adopt(c, idling, d.Between(least, most))
	if act == Stand && d.Roll() < callChance {
		l.emit(c.event(Called))
	}
}
