package hopper

import (
	"math"

	"voxelcade/games/kit/ease"
)

// animateDeath plays out the round's fate.
func (p *pose) animateDeath(r *round) {
	victim := &r.player
	seconds := float64(r.ticksDead) * dt
	index := victim.nearestRow(r.track)
	p.zoom = ease.Toward(p.zoom, 1, 3, dt)
	switch victim.fate {
	case runOver:
		p.flattenOnRoad(float64(index))
	case hitSideOfCar:
		p.stickToCar(victim, float64(index))
	case hitByTrain:
		direction := math.Copysign(1, r.track.rowAt(index).lane.velocity)
		p.tumbleThroughAir(direction, seconds)
	case drowned:
		p.sink(victim.x, float64(index), seconds)
	case sweptAway:
		p.whirlInRapids(victim.x, seconds)
	case takenByEagle:
		p.hangFromEagle(seconds)
	}
}

func (p *pose) flattenOnRoad(z float64) {
	p.y = ease.Toward(p.y, standingHeights[road]+0.005, 60, dt)
	p.z = ease.Toward(p.z, z, 30, dt)
	p.squash = ease.Toward(p.squash, 0.93, 60, dt)
	p.flap = 1
}

func (p *pose) stickToCar(victim *player, carZ float64) {
	p.x = victim.x
	p.y = ease.Toward(p.y, 0.16, 8, dt)
	p.z = carZ - 0.5*float64(moveOffsets[victim.facing].rows)
	p.heading = headings[victim.facing]
	p.thinness = ease.Toward(p.thinness, 0.88, 60, dt)
	p.squash = 0
	p.flap = 1
}

// tumbleThroughAir throws the player in an arc, rightwards for a direction of 1 and leftwards for -1.
func (p *pose) tumbleThroughAir(direction, seconds float64) {
	const sidewaysSpeed, upwardSpeed, gravity = 9, 11, 14
	p.x += sidewaysSpeed * direction * dt
	p.y += (upwardSpeed - gravity*seconds) * dt
	p.roll += 17 * dt
	p.heading += 9 * dt
	p.flap = 1
	p.size = ease.Smooth(1.5, 1.1, seconds)
}

func (p *pose) sink(x, z, seconds float64) {
	const sinkSeconds = 0.35
	p.x = x
	p.y = -0.95 * ease.Out(seconds/sinkSeconds)
	p.z = z
	p.squash = 0
	p.flap = panicFlap(30, seconds)
	if seconds >= sinkSeconds {
		p.size = 0
	}
}

func (p *pose) whirlInRapids(x, seconds float64) {
	const goneSeconds = 0.9
	toss := 0.7 * ease.Arc((seconds-0.1)/0.5)
	plunge := 1.3 * ease.Smooth(0.45, goneSeconds, seconds)
	p.x = x
	p.y = standingHeights[river] + toss - plunge
	p.heading += 14 * dt
	p.roll = 0.5 * math.Sin(9*seconds)
	p.flap = panicFlap(34, seconds)
	if seconds >= goneSeconds {
		p.size = 0
	}
}

func (p *pose) hangFromEagle(seconds float64) {
	const goneSeconds, climbSpeed, topSpeed = 2.5, 2.2, 14
	p.eagleRowsAhead = 0
	p.y += climbSpeed * dt
	p.z -= min(3+20*seconds, topSpeed) * dt
	p.flap = panicFlap(34, seconds)
	if seconds >= goneSeconds {
		p.size = 0
	}
}

func panicFlap(radiansPerSecond, seconds float64) float64 {
	return 0.5 + 0.5*math.Sin(radiansPerSecond*seconds)
}
