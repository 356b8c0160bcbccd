package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// These are in radians a second.
	turnRate     = 9
	bossTurnRate = 2.6

	// giveUpTicks is how long a creature gets nowhere before it looks for another way.
	giveUpTicks = 45
	// staleRouteTicks is the age at which a route is searched for again.
	staleRouteTicks = 6 * games.TickRate
)

// steering is the way that a creature wants to go in one tick. The zero value stands still.
type steering struct {
	direction mgl64.Vec3
	// riseBlocks is how far up the next cell is.
	riseBlocks int64
}

// turnTowards turns it for one tick, and returns how nearly it faced that way, from -1 to 1.
func (c *Creature) turnTowards(direction mgl64.Vec3) float64 {
	const sharePerTick = 0.25
	limit := turnRate * dt
	if c.isBoss() {
		limit = bossTurnRate * dt
	}
	angle := math.Remainder(yawOf(direction)-c.Yaw, 2*math.Pi)
	turn := min(max(sharePerTick*angle, -limit), limit)
	c.Yaw = math.Remainder(c.Yaw+turn, 2*math.Pi)
	return math.Cos(angle)
}

// steer returns the way to go on its trip, and ends the trip if it has arrived.
func (m mover) steer() steering {
	t := &m.trip
	if hasArrived(m.Feet, t.goal, t.toleranceMetres) {
		m.halt()
		return steering{}
	}
	straight := horizontalDirection(t.goal.Sub(m.Feet))
	switch {
	case m.isBoss():
		return m.steerBoss(straight)
	case t.route.hasNext():
		return m.followRoute()
	case !m.isSupported():
		return steering{direction: straight}
	default:
		return m.steerStraight(straight)
	}
}

// steerBoss goes straight, since a boss is too big for paths. It sidles round what stops it, to each side in turn.
func (m mover) steerBoss(straight mgl64.Vec3) steering {
	const sidleRadians, ticksPerSide = 1.3, 150
	if m.trip.stuckTicks == 0 {
		return steering{direction: straight}
	}
	turn := sidleRadians
	if m.env.now.Ticks/ticksPerSide%2 == 1 {
		turn = -sidleRadians
	}
	return steering{direction: directionOf(yawOf(straight) + turn)}
}

// steerStraight goes straight if the next step that way is a plain one. Otherwise it stands, and asks for a route.
func (m mover) steerStraight(straight mgl64.Vec3) steering {
	const lookAheadMetres, underfootMetres = 0.75, 0.3
	t := &m.trip
	cell := m.cell()
	metresLeft := horizontalLength(t.goal.Sub(m.Feet))
	way := offsetBetween(cell, physics.BlockAt(m.Feet.Add(straight.Mul(lookAheadMetres))))
	if way == (offset{}) && metresLeft > underfootMetres {
		return steering{direction: straight}
	}
	next, ok := m.env.walkMap.step(m.walker(), cell, way)
	if ok && m.isPlainStep(cell, next) && t.stuckTicks < giveUpTicks && metresLeft > t.toleranceMetres {
		return steering{direction: straight, riseBlocks: next.to.Y - cell.Y}
	}
	if !t.lost {
		t.stuckTicks = 0
		m.env.pathfinder.request(m.Creature)
	}
	return steering{}
}

// isPlainStep reports whether a step needs no thought. Round water or a wall there may be a better way, and after a drop no way back.
func (m mover) isPlainStep(from world.Pos, next step) bool {
	entersWater := !m.Swimming && m.env.walkMap.kindAt(next.to) == cellWater
	isOneWay := from.Y-next.to.Y > m.Species.Climb
	return !next.mustBreak && !entersWater && !isOneWay
}

func (m mover) followRoute() steering {
	const offRouteMetres, batterMetres = 2.6, 1.5
	t := &m.trip
	from := t.route.cell(t.route.next - 1)
	to := t.route.cell(t.route.next)
	next, ok := m.env.walkMap.step(m.walker(), from, offsetBetween(from, to))
	left := physics.FloorOf(to).Sub(m.Feet)
	metresLeft := horizontalLength(left)
	rise := to.Y - m.cell().Y

	isStale := m.env.now.Ticks-t.route.foundTick > staleRouteTicks
	if !ok || next.to != to || metresLeft > offRouteMetres || isStale {
		m.env.pathfinder.request(m.Creature)
		return steering{}
	}
	isOverCell := metresLeft < 0.3+0.02*t.speed
	isDownOnIt := rise == 0 || rise < 0 && m.isSupported()
	switch {
	case t.stuckTicks >= giveUpTicks:
		t.lost = true
		t.stuckTicks = 0
		t.route.discard()
	case next.mustBreak && metresLeft < batterMetres:
		invader(m).batter(next.obstacle)
		return steering{}
	case isOverCell && isDownOnIt:
		t.route.next++
	}
	return steering{direction: horizontalDirection(left), riseBlocks: rise}
}

// separationVelocity returns the velocity that would take it out of the bodies that it is in.
func (m mover) separationVelocity() (push mgl64.Vec3) {
	const (
		// widestMetres is the most that two radii come to.
		widestMetres     = 2
		playerRoomMetres = 0.4
		lookAheadMetres  = 0.6
	)
	if !m.Alive() || m.isBoss() {
		return mgl64.Vec3{}
	}
	radius := m.radius()
	feet := m.Feet
	for other := range m.env.index.near(feet, widestMetres) {
		if math.Abs(other.Feet[0]-feet[0]) >= widestMetres || math.Abs(other.Feet[2]-feet[2]) >= widestMetres {
			continue
		}
		if other != m.Creature && other.Alive() {
			push = push.Add(m.pushFrom(other.Feet, radius+other.radius()))
		}
	}
	for i := range m.env.now.Players {
		if player := &m.env.now.Players[i]; !player.Absent && math.Abs(player.Feet[0]-feet[0]) < radius+playerRoomMetres {
			push = push.Add(m.pushFrom(player.Feet, radius+playerRoomMetres))
		}
	}

	// Nothing is nudged over a cliff.
	cell := m.cell()
	way := offsetBetween(cell, physics.BlockAt(feet.Add(horizontalDirection(push).Mul(lookAheadMetres))))
	if way != (offset{}) {
		if _, ok := m.env.walkMap.step(m.walker(), cell, way); !ok {
			return mgl64.Vec3{}
		}
	}
	return push
}

// pushFrom returns the velocity away from a body that stands within some metres, or zero.
func (m mover) pushFrom(otherFeet mgl64.Vec3, roomMetres float64) mgl64.Vec3 {
	const speed, heightMetres = 2.4, 1.2
	away := m.Feet.Sub(otherFeet)
	distance := horizontalLength(away)
	if distance >= roomMetres || math.Abs(away[1]) >= heightMetres {
		return mgl64.Vec3{}
	}
	// The nudge parts two that stand on the very same spot.
	nudged := pointAtYaw(away, float64(m.ID%7), 0.01)
	return horizontalDirection(nudged).Mul(speed * (1.2 - distance/roomMetres))
}
