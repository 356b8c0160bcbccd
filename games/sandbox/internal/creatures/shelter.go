package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/weather"
)

// IsStormy reports whether animals shelter from some weather. Those that are sheltering already wait until it is well past.
func IsStormy(c *weather.Conditions, sheltering bool) bool {
	const steadyFall, toGoIn, toComeOut = 0.65, 0.3, 0.15
	severity := max(c.Thunder, c.Sand, (max(c.Rain, c.Snow)-steadyFall)/(1-steadyFall))
	if sheltering {
		return severity > toComeOut
	}
	return severity > toGoIn
}

const (
	weatherTicks       = 3 * games.TickRate
	shelterRangeMetres = 26
	// One that has found its place looks again after restSeconds.
	restSeconds = 8
	// highestCoverBlocks is how far over its head a tree or a roof still keeps the rain off.
	highestCoverBlocks = 14
)

// stormMemory is what an animal knows of the weather, and of where to get out of it.
type stormMemory struct {
	isStormy      bool
	nextCheckTick int64
	// shelter is where it is making for, or resting.
	shelter mgl64.Vec3
	// unreachable is the cover to which it has found no way in this storm.
	unreachable []mgl64.Vec3
}

// shelterer decides for an animal in a storm.
type shelterer struct{ agent }

// shelter takes it under cover and keeps it there, and reports whether there is a storm to do that for.
func (s shelterer) shelter(leader *Creature) bool {
	storm := &s.storm
	if s.env.now.Ticks >= storm.nextCheckTick {
		conditions := s.env.weatherAt(s.Feet)
		storm.isStormy = IsStormy(&conditions, storm.isStormy)
		storm.nextCheckTick = s.env.now.Ticks + weatherTicks
	}
	if !storm.isStormy {
		if s.Intent == sheltering {
			storm.unreachable = nil
			s.trip.lost = false
			s.linger(Stand, 1, 6)
		}
		return false
	}

	isOnItsWay := s.Intent == sheltering && s.trip.active
	switch {
	case isOnItsWay && (s.trip.lost || !s.intentHasTimeLeft()):
		const remembered, ponderSeconds = 6, 1
		storm.unreachable = append(storm.unreachable[max(len(storm.unreachable)-remembered+1, 0):], storm.shelter)
		s.stayPut(ponderSeconds)
	case s.Intent == sheltering && s.intentHasTimeLeft():
		if !isOnItsWay {
			s.rest()
		}
	case s.env.walkMap.isSheltered(physics.BlockAt(raised(s.Feet, 0.1))) && !s.Swimming:
		s.stayPut(restSeconds)
	default:
		s.seekCover(leader)
	}
	return true
}

func (s shelterer) rest() {
	if s.sleepsAt(s.env.hourOfDay()) {
		s.setAction(Sleep)
	} else {
		s.setAction(Stand)
	}
}

func (s shelterer) stayPut(seconds float64) {
	s.storm.shelter = s.Feet
	s.halt()
	s.rest()
	s.setIntent(sheltering, seconds)
}

// seekCover sets out for the cover that is nearest to its leader's. Where there is none, the herd huddles.
func (s shelterer) seekCover(leader *Creature) {
	const giveUpSeconds, hurryShare, huddleMetres = 20, 0.3, 1.8
	centre := s.Feet
	if leader != s.Creature && leader.Intent == sheltering && s.distanceTo(leader.storm.shelter) < 2*shelterRangeMetres {
		centre = leader.storm.shelter
	}
	goal, found := s.findCover(centre)
	tolerance := 0.35
	if !found {
		goal = centre
		tolerance = huddleMetres
	}
	if hasArrived(s.Feet, goal, tolerance) && !s.Swimming {
		s.stayPut(restSeconds)
		return
	}
	if !found && s.Swimming {
		goal = s.home
	}
	s.storm.shelter = goal
	s.goTo(goal, tolerance, s.walkSpeed()+hurryShare*(s.runSpeed()-s.walkSpeed()))
	s.setAction(Stand)
	s.setIntent(sheltering, giveUpSeconds)
}

// findCover looks in widening circles about a point.
func (s shelterer) findCover(centre mgl64.Vec3) (cover mgl64.Vec3, found bool) {
	const mostPoints, spacingMetres = 20, 1.5
	d := s.env.newDice()
	firstYaw := d.Between(0, 2*math.Pi)
	for radius := 1.0; radius <= shelterRangeMetres; radius += spacingMetres {
		points := min(int(2*math.Pi*radius), mostPoints)
		for i := range points {
			yaw := firstYaw + radius + 2*math.Pi*float64(i)/float64(points)
			cell := physics.BlockAt(pointAtYaw(centre, yaw, radius))
			cover, found = s.coverNear(cell)
			if found {
				return cover, true
			}
		}
	}
	return mgl64.Vec3{}, false
}

// coverNear returns a place to stand at about the height of a cell, if it is sheltered and free.
func (s shelterer) coverNear(cell world.Pos) (cover mgl64.Vec3, found bool) {
	// Cover this near to some that cannot be reached is taken to be in the same room.
	const roomMetres = 4
	if !s.env.isAwake(cell.Key(0)) {
		return mgl64.Vec3{}, false
	}
	spot, canStand := s.env.walkMap.findStandingSpot(cell, s.Species)
	cover = physics.FloorOf(spot)
	if !canStand || !s.env.walkMap.isSheltered(spot) || !s.env.allows(s.Species, cover) {
		return mgl64.Vec3{}, false
	}
	if slices.ContainsFunc(s.storm.unreachable, func(tried mgl64.Vec3) bool { return tried.Sub(cover).Len() < roomMetres }) {
		return mgl64.Vec3{}, false
	}
	for member := range s.env.index.herdOf(s.Creature) {
		isTaken := member.Intent == sheltering && member.storm.shelter.Sub(cover).Len() < s.radius()+member.radius()
		if isTaken && member != s.Creature {
			return mgl64.Vec3{}, false
		}
	}
	return cover, true
}

// isSheltered reports whether a cell is covered, and so are most of those beside it.
func (m *walkMap) isSheltered(cell world.Pos) bool {
	if !m.isCovered(cell) {
		return false
	}
	open := 0
	for _, side := range [...]world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		if !m.isCovered(cell.Add(side)) {
			open++
		}
	}
	return open <= 1
}

func (m *walkMap) isCovered(cell world.Pos) bool {
	for up := range int64(highestCoverBlocks) {
		if m.kindAt(cell.Raised(up + 1)).isSolid() {
			return true
		}
	}
	return false
}
