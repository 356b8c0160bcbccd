package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/physics"
	"voxelcade/world"
)

// These are the hours after which a herd hunts, drinks and moves on again.
const (
	hungerHours    = 20
	thirstHours    = 9
	migrationHours = 7
)

const (
	waterRangeMetres = 36
	// A herd migrates in one direction for seasonDays, and then turns back.
	seasonDays = 4
	// These multiply the speed of a walk that has a purpose.
	briskFactor     = 1.3
	migrationFactor = 1.35
)

// herdLeader decides for the whole of an animal's herd.
type herdLeader struct{ agent }

// lead takes the herd hunting, to water or to new ground, and reports whether it has set off for any of them.
func (l herdLeader) lead(d *dice.Dice) bool {
	hours := l.env.now.Hours
	if hours-l.fedAt > hungerHours && hunter(l).startHunt() {
		return true
	}
	if hours-l.drankAt > thirstHours && l.seekWater(d) {
		return true
	}
	return hours-l.migratedAt > migrationHours && l.migrate(d)
}

// seekWater sends the herd to the nearest shore that it finds. Without one, it makes do with dew.
func (l herdLeader) seekWater(d *dice.Dice) bool {
	const (
		// Dew leaves it as it would be this long after a drink.
		dewHours      = 4
		giveUpSeconds = 45
	)
	l.drankAt = l.env.now.Hours - dewHours
	pool, found := l.findPool(d.Between(0, 2*math.Pi))
	if !found {
		return false
	}
	for member := range l.env.index.herdOf(l.Creature) {
		member.goTo(l.shoreTowards(physics.FloorOf(pool), member.Feet), 0.7, briskFactor*member.walkSpeed())
		member.setAction(Stand)
		l.env.agent(member).setIntent(goingToDrink, giveUpSeconds)
	}
	return true
}

// findPool looks in widening circles for water, and returns the air above it.
func (l herdLeader) findPool(firstYaw float64) (pool world.Pos, found bool) {
	const pointsPerCircle, spacingMetres = 12, 3.0
	for radius := spacingMetres; radius <= waterRangeMetres; radius += spacingMetres {
		for i := range pointsPerCircle {
			yaw := firstYaw + 2*math.Pi*float64(i)/pointsPerCircle
			pool, found = l.poolNear(physics.BlockAt(pointAtYaw(l.Feet, yaw, radius)))
			if found {
				return pool, true
			}
		}
	}
	return world.Pos{}, false
}

// poolNear looks down from just above a cell, and returns the air above the first thing that it meets, if that is water.
func (l herdLeader) poolNear(at world.Pos) (pool world.Pos, found bool) {
	const aboveBlocks, depthBlocks = 2, 12
	for down := range int64(depthBlocks) {
		cell := at.Raised(aboveBlocks - down)
		if !l.env.isAwake(cell.Key(0)) {
			break
		}
		if kind := l.env.walkMap.kindAt(cell); kind != cellOpen {
			return cell.Raised(1), kind == cellWater && down > 0
		}
	}
	return world.Pos{}, false
}

// shoreTowards returns the last point over water, on the way from a pool to some feet.
func (l herdLeader) shoreTowards(pool, feet mgl64.Vec3) mgl64.Vec3 {
	const stepsPerMetre = 4
	stride := horizontalDirection(feet.Sub(pool)).Mul(1.0 / stepsPerMetre)
	at := pool
	for range stepsPerMetre * waterRangeMetres {
		if !l.env.walkMap.isWater(raised(at, -0.5)) {
			break
		}
		at = at.Add(stride)
	}
	return at.Sub(stride)
}

// migrate sends the herd on to new ground that suits it, in the direction of the season if it can.
func (l herdLeader) migrate(d *dice.Dice) bool {
	const (
		tries                = 8
		retryHours           = 1
		minMetres, maxMetres = 20, 34
	)
	hours := l.env.now.Hours
	l.migratedAt = hours - migrationHours + retryHours
	season := math.Floor(hours / hoursPerDay / seasonDays)
	seasonYaw := float64(l.Herd%360)*math.Pi/180 + math.Pi*season
	for try := range tries {
		spreadRadians := 0.4 + 0.4*float64(try)
		yaw := seasonYaw + d.Between(-1, 1)*spreadRadians
		column := physics.BlockAt(pointAtYaw(l.home, yaw, d.Between(minMetres, maxMetres)))
		if newHome, suits := l.homeIn(column); suits {
			l.moveHerdTo(newHome)
			return true
		}
	}
	return false
}

// homeIn returns where in a column the herd could live, if it suits.
func (l herdLeader) homeIn(column world.Pos) (home mgl64.Vec3, suits bool) {
	const maxClimbMetres = 14
	surface, dry := l.env.walkMap.landSurface(column)
	if !dry || math.Abs(float64(surface.Y)-l.Feet[1]) > maxClimbMetres {
		return mgl64.Vec3{}, false
	}
	// Even the side of the pasture that is furthest from the player must be awake.
	ground := physics.FloorOf(surface)
	outwards := horizontalDirection(ground.Sub(l.env.now.nearestPlayer(l.Feet).Feet))
	if !l.env.isAwake(chunkOf(ground.Add(outwards.Mul(2 * pastureMetres)))) {
		return mgl64.Vec3{}, false
	}
	spot, found := l.env.walkMap.findStandingSpot(surface, l.Species)
	if !found || !slices.Contains(l.Species.Habitats, l.env.blocks.Terrain().Biome(surface.X, surface.Z)) {
		return mgl64.Vec3{}, false
	}
	home = physics.FloorOf(spot)
	return home, l.env.allows(l.Species, home)
}

// moveHerdTo sets the herd off for a new home. Each makes for the side of it on which it now stands of the leader.
func (l herdLeader) moveHerdTo(home mgl64.Vec3) {
	const spreadMetres, giveUpSeconds = 2, 60
	journey := home.Sub(l.Feet)
	for member := range l.env.index.herdOf(l.Creature) {
		member.home = home
		member.migratedAt = l.env.now.Hours
		side := horizontalDirection(member.Feet.Add(journey).Sub(home))
		member.goTo(home.Add(side.Mul(spreadMetres)), 3, migrationFactor*l.walkSpeed())
		member.setAction(Stand)
		l.env.agent(member).setIntent(migrating, giveUpSeconds)
	}
	l.announce(Called)
}
