package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	groundTraction, airTraction = 9, 2.5 // as rates
	turnRate, bossTurnRate      = 9, 2.6 // radians a second
	swimSpeed, terminalSpeed    = 2.2, 50
	stuckTicks                  = 45 // of getting nowhere, before it looks for another way
	staleTicks                  = 6 * games.TickRate
	safeFall, fallDamage        = 4.5, 6 // metres, and points for each one more
	dazzledPace, spikedPace     = 0.55, 0.5
)

// body returns the room that it takes up among blocks. That is no wider than a player's, so that it fits a doorway.
func (c *Creature) body() physics.Box {
	if c.Species.Role == content.Boss {
		return upright(0.9*c.radius(), c.height()).Moved(c.Feet)
	}
	return upright(min(c.radius(), 0.3), c.height()).Moved(c.Feet)
}

// goTo sets out for within some metres of a point, at a speed.
func (c *Creature) goTo(goal mgl64.Vec3, near, pace float64) {
	c.goal = goal
	c.near = near
	c.pace = pace * (1 - 0.1*ease.If[float64](c.Young))
	c.going = true
	c.lost = false
	if c.route.goal.Sub(goal).Len() > 1.5+0.2*goal.Sub(c.Feet).Len() {
		c.route.count = 0
	}
}

func (c *Creature) halt() {
	c.going = false
	c.route.count = 0
	c.stuck = 0
}

// face turns it towards a direction for one tick, and returns how nearly it faces that way, from -1 to 1.
func (c *Creature) face(way mgl64.Vec3) float64 {
	rate := turnRate * dt
	if c.Species.Role == content.Boss {
		rate = bossTurnRate * dt
	}
	off := math.Remainder(bearing(way)-c.Yaw, 2*math.Pi)
	c.Yaw = math.Remainder(c.Yaw+min(max(0.25*off, -rate), rate), 2*math.Pi)
	return math.Cos(off)
}

// course returns the direction that it wants to go in, and how many blocks it must rise to do so.
func (l *Population) course(c *Creature) (way mgl64.Vec3, rise int64) {
	if arrived(c.Feet, c.goal, c.near) {
		c.halt()
		return way, 0
	}
	straight, cell := level(c.goal.Sub(c.Feet)), c.cell()
	switch {
	case c.Species.Role == content.Boss: // it is too big for paths, and sidles round what stops it
		if c.stuck > 0 {
			return heading(bearing(straight) + 1.3*float64(1-2*(l.now.Ticks/150%2))), 0
		}
		return straight, 0
	case c.route.left():
		return l.followRoute(c)
	case !c.Grounded && !c.Swimming:
		return straight, 0
	}
	ahead := physics.BlockAt(c.Feet.Add(straight.Mul(0.75)))
	if ahead.X == cell.X && ahead.Z == cell.Z && across(c.goal.Sub(c.Feet)) > 0.3 {
		return straight, 0
	}
	s, ok := l.step(c.walker(), cell, ahead.X-cell.X, ahead.Z-cell.Z)
	rash := l.terrainAt(s.to) == water && !c.Swimming || cell.Y-s.to.Y > c.Species.Climb // there may be a better way, or no way back
	if ok && !s.batters && !rash && c.stuck < stuckTicks && across(c.goal.Sub(c.Feet)) > c.near {
		return straight, s.to.Y - cell.Y
	}
	if !c.lost {
		c.stuck = 0
		l.ask(c)
	}
	return way, 0
}

func (l *Population) followRoute(c *Creature) (way mgl64.Vec3, rise int64) {
	r := &c.route
	from, to := r.cell(r.next-1), r.cell(r.next)
	s, ok := l.step(c.walker(), from, to.X-from.X, to.Z-from.Z)
	way, rise = physics.FloorOf(to).Sub(c.Feet), to.Y-c.cell().Y
	switch {
	case !ok || s.to != to || across(way) > 2.6 || l.now.Ticks-r.found > staleTicks:
		l.ask(c)
		return mgl64.Vec3{}, 0
	case c.stuck >= stuckTicks:
		c.lost = true
		c.stuck = 0
		r.count = 0
	case s.batters && across(way) < 1.5:
		l.batter(c, s.block)
		return mgl64.Vec3{}, 0
	case across(way) < 0.3+0.02*c.pace && rise <= 0 && (rise == 0 || c.Grounded || c.Swimming):
		r.next++
	}
	return level(way), rise
}

// move is one tick of its body.
func (l *Population) move(c *Creature) {
	var want mgl64.Vec3
	var rise int64
	if c.going && !c.busy() {
		want, rise = l.course(c)
		if want != (mgl64.Vec3{}) {
			want = want.Mul(l.paceOf(c) * ease.Clamp(0.35+0.65*c.face(want)))
		}
	}
	rushing := c.Action == Strike && c.attack().Form == content.Rush
	if rushing {
		c.Velocity[0], c.Velocity[2] = c.Facing()[0]*c.attack().Speed, c.Facing()[2]*c.attack().Speed
	} else {
		l.drive(c, want)
	}
	l.buoy(c)

	by, step := c.Velocity.Mul(dt), 0.55
	if c.Species.Role == content.Boss || rushing {
		step = 1.05
	}
	if !rushing && c.Action != Flinch && c.Alive() {
		by = l.keepFromBrink(c, by)
	}
	var moved mgl64.Vec3
	if c.Grounded && by[1] <= 0 {
		moved = c.body().Climb(l.world, by, step)
	} else {
		moved = c.body().Slide(l.world, by)
	}
	c.Feet = c.Feet.Add(moved)
	l.collide(c, by, moved)
	if rushing && across(moved) < 0.6*across(by) {
		l.crash(c)
	}
	if across(moved) < 0.25*across(want)*dt || want != (mgl64.Vec3{}) && c.Species.Role == content.Boss && across(moved) < 0.7*across(by) {
		c.stuck++
	} else if c.Grounded || c.Swimming {
		c.stuck = max(c.stuck-1, 0)
	}
	if rise > 0 && (c.Grounded || c.Swimming) && c.Velocity[1] < swimSpeed {
		c.Velocity[1] = math.Sqrt(2 * gravity * (float64(rise) + 0.3))
	}
}

// keepFromBrink drops the parts of a move that would take it from safety to above a long fall or lava.
func (l *Population) keepFromBrink(c *Creature, by mgl64.Vec3) mgl64.Vec3 {
	const furthest = deepestDrop + 2 // a jump adds to a drop
	safe := func(at world.Pos) bool {
		for down := range int64(furthest) {
			if g := l.terrainAt(at.Raised(-down)); g >= water {
				return g != lava
			}
		}
		return false
	}
	to := above(c.Feet, 0.55)
	from := physics.BlockAt(to)
	for _, a := range [2]int{0, 2} {
		to[a] += by[a]
		if physics.BlockAt(to) != from && !safe(physics.BlockAt(to)) && safe(from) {
			to[a] = c.Feet[a]
			by[a] = 0
			c.Velocity[a] = 0
		}
	}
	return by
}

func (l *Population) paceOf(c *Creature) float64 {
	pace := c.pace
	if c.Swimming {
		pace = min(pace, swimSpeed)
	}
	if c.Dazzled {
		pace *= dazzledPace
	}
	if l.terrainAt(c.cell()) == spiked {
		pace *= spikedPace
	}
	return pace
}

// drive brings its level velocity towards what it wants, and out of the way of other bodies.
func (l *Population) drive(c *Creature, want mgl64.Vec3) {
	traction := airTraction
	if c.Grounded || c.Swimming || c.going && !c.busy() {
		traction = groundTraction
	}
	if l.due(c, thinkTicks/2) {
		c.jostle = l.jostling(c)
	}
	want = want.Add(c.jostle)
	c.Velocity[0], c.Velocity[2] = ease.Toward(c.Velocity[0], want[0], traction, dt), ease.Toward(c.Velocity[2], want[2], traction, dt)
	if across(want) == 0 && across(c.Velocity) < 0.02 {
		c.Velocity[0], c.Velocity[2] = 0, 0
	}
}

// jostling returns the velocity that would take it out of the bodies that it is in.
func (l *Population) jostling(c *Creature) (push mgl64.Vec3) {
	const speed, widest = 2.4, 2 // metres a second, and the most that two radii come to
	if !c.Alive() || c.Species.Role == content.Boss {
		return push
	}
	radius := c.radius()
	part := func(from mgl64.Vec3, room float64) {
		if away := c.Feet.Sub(from); across(away) < room && math.Abs(away[1]) < 1.2 {
			push = push.Add(level(away.Add(heading(float64(c.ID % 7)).Mul(0.01))).Mul(speed * (1.2 - across(away)/room)))
		}
	}
	for i := range l.Crowd {
		if o := &l.Crowd[i]; math.Abs(o.Feet[0]-c.Feet[0]) < widest && math.Abs(o.Feet[2]-c.Feet[2]) < widest && o != c && o.Alive() {
			part(o.Feet, radius+o.radius())
		}
	}
	for i := range l.now.Players {
		if p := &l.now.Players[i]; !p.Absent {
			part(p.Feet, radius+0.4)
		}
	}
	if cell, ahead := c.cell(), physics.BlockAt(c.Feet.Add(level(push).Mul(0.6))); ahead.X != cell.X || ahead.Z != cell.Z {
		if _, ok := l.step(c.walker(), cell, ahead.X-cell.X, ahead.Z-cell.Z); !ok { // nothing is nudged over a cliff
			return mgl64.Vec3{}
		}
	}
	return push
}

// Draught returns how deep its feet float, in metres. That is within the top block, from which it can reach a bank.
func (c *Creature) Draught() float64 { return min(0.7, 0.55*c.height()) }

// buoy lets it fall, or float with its head out. One that has been buried rises.
func (l *Population) buoy(c *Creature) {
	draught := c.Draught()
	under := l.terrainAt(physics.BlockAt(above(c.Feet, draught))) == water
	c.Swimming = under || !c.Grounded && l.terrainAt(physics.BlockAt(above(c.Feet, draught-0.3))) == water
	if under && c.Velocity[1] < swimSpeed {
		c.Velocity[1] = ease.Toward(c.Velocity[1], 1, 12, dt)
	} else {
		c.Velocity[1] = max(c.Velocity[1]-gravity*dt, -terminalSpeed)
	}
	if l.due(c, thinkTicks) && l.terrainAt(c.cell()) == firm && c.body().Blocked(l.world) {
		c.Feet[1] = math.Floor(c.Feet[1]) + 1
	}
}

func (l *Population) collide(c *Creature, by, moved mgl64.Vec3) {
	grounded := by[1] < 0 && moved[1] > by[1]
	if fall := c.Velocity[1]*c.Velocity[1]/(2*gravity) - safeFall; grounded && fall > 0 && !c.Swimming {
		l.hurt(c, Blow{Damage: fall * fallDamage, DamageKind: content.Blunt, From: c.Feet}, nobody)
	}
	c.Grounded = grounded
	for a := range by {
		if moved[a] != by[a] && (a == 1 || grounded) { // in the air it keeps pressing on, and so gets over a ledge
			c.Velocity[a] = 0
		}
	}
}
