package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

// These are the rates per second at which a creature's velocity closes on what it wants.
const (
	groundTraction = 9
	airTraction    = 2.5
	buoyancyRate   = 12
)

// These are in metres a second.
const (
	swimSpeed     = 2.2
	floatUpSpeed  = 1
	terminalSpeed = 50
	restSpeed     = 0.02
)

const (
	stepHeightMetres = 0.55
	// A boss, and a creature in a rush, steps up a whole block.
	highStepMetres = 1.05

	safeFallMetres     = 4.5
	fallDamagePerMetre = 6

	// dazzledFactor multiplies an invader's speed, and its damage to blocks.
	dazzledFactor     = 0.55
	hazardSpeedFactor = 0.5
)

// mover is a creature's body, and its steering.
type mover struct{ agent }

// isSupported reports whether it has ground or water to push against.
func (m mover) isSupported() bool { return m.Grounded || m.Swimming }

func (m mover) isTravelling() bool { return m.trip.active && !m.isCommitted() }

func (m mover) tick() {
	var way steering
	if m.isTravelling() {
		way = m.steer()
	}
	wanted := m.setOff(way.direction)
	rushing := m.Action == Strike && m.attack().Form == content.Rush
	if rushing {
		rush := m.Facing().Mul(m.attack().Speed)
		m.Velocity[0] = rush[0]
		m.Velocity[2] = rush[2]
	} else {
		m.accelerate(wanted)
	}
	m.fallOrFloat()
	m.riseIfBuried()

	tried, moved := m.moveThroughBlocks(rushing)
	const crashShare = 0.6
	if rushing && horizontalLength(moved) < crashShare*horizontalLength(tried) {
		attacker(m).crash()
	}
	m.countStuckTicks(wanted, tried, moved)
	if way.riseBlocks > 0 {
		m.jump(way.riseBlocks)
	}
}

// setOff turns it towards a direction, and returns the velocity that it wants. It goes slowly until it faces that way.
func (m mover) setOff(direction mgl64.Vec3) mgl64.Vec3 {
	if direction == (mgl64.Vec3{}) {
		return direction
	}
	alignment := m.turnTowards(direction)
	return direction.Mul(m.topSpeed() * ease.Clamp(0.35+0.65*alignment))
}

func (m mover) topSpeed() float64 {
	speed := m.trip.speed
	if m.Swimming {
		speed = min(speed, swimSpeed)
	}
	if m.Dazzled {
		speed *= dazzledFactor
	}
	if m.env.walkMap.kindAt(m.cell()) == cellHazard {
		speed *= hazardSpeedFactor
	}
	return speed
}

// accelerate brings its horizontal velocity towards what it wants, and out of the way of other bodies.
func (m mover) accelerate(wanted mgl64.Vec3) {
	const separationTicks = thinkTicks / 2
	traction := airTraction
	if m.isSupported() || m.isTravelling() {
		traction = groundTraction
	}
	if m.isDue(separationTicks) {
		m.separation = m.separationVelocity()
	}
	wanted = wanted.Add(m.separation).Add(m.current())
	m.Velocity[0] = ease.Toward(m.Velocity[0], wanted[0], traction, dt)
	m.Velocity[2] = ease.Toward(m.Velocity[2], wanted[2], traction, dt)
	if horizontalLength(wanted) == 0 && horizontalLength(m.Velocity) < restSpeed {
		m.stopDead()
	}
}

// current returns the velocity at which a river carries it. That is less than its own, so it gets where it is going.
func (m mover) current() mgl64.Vec3 {
	const currentShare = 0.6
	if !m.Swimming {
		return mgl64.Vec3{}
	}
	fastest := currentShare * swimSpeed
	if m.isTravelling() {
		fastest = currentShare * m.topSpeed()
	}
	current := m.env.blocks.CurrentAt(m.cell())
	velocity := mgl64.Vec3{float64(current.X), 0, float64(current.Z)}
	return velocity.Mul(min(fastest/max(velocity.Len(), tiny), 1))
}

// stopDead takes away its horizontal velocity.
func (c *Creature) stopDead() {
	c.Velocity[0] = 0
	c.Velocity[2] = 0
}

// fallOrFloat lets it fall, or float with its head out.
func (m mover) fallOrFloat() {
	// It still counts as swimming when it has bobbed up by this much.
	const bobMetres = 0.3
	draught := m.Draught()
	submerged := m.env.walkMap.isWater(raised(m.Feet, draught))
	m.Swimming = submerged || !m.Grounded && m.env.walkMap.isWater(raised(m.Feet, draught-bobMetres))
	if submerged && m.Velocity[1] < swimSpeed {
		m.Velocity[1] = ease.Toward(m.Velocity[1], floatUpSpeed, buoyancyRate, dt)
	} else {
		m.Velocity[1] = max(m.Velocity[1]-gravity*dt, -terminalSpeed)
	}
}

func (m mover) riseIfBuried() {
	if m.isDue(thinkTicks) && m.env.walkMap.kindAt(m.cell()) == cellSolid && m.collisionBox().Blocked(m.env.blocks) {
		m.Feet[1] = math.Floor(m.Feet[1]) + 1
	}
}

// moveThroughBlocks moves it by its velocity, and returns the move that it tried and the one that it made.
func (m mover) moveThroughBlocks(rushing bool) (tried, moved mgl64.Vec3) {
	tried = m.Velocity.Mul(dt)
	inControl := !rushing && m.Action != Flinch && m.Alive()
	if inControl {
		tried = m.keepFromBrink(tried)
	}
	stepHeight := stepHeightMetres
	if m.isBoss() || rushing {
		stepHeight = highStepMetres
	}
	if m.Grounded && tried[1] <= 0 {
		moved = m.collisionBox().Climb(m.env.blocks, tried, stepHeight)
	} else {
		moved = m.collisionBox().Slide(m.env.blocks, tried)
	}
	m.Feet = m.Feet.Add(moved)
	m.collide(tried, moved)
	return tried, moved
}

// keepFromBrink drops the parts of a move that would take it from safety to above a long fall or lava.
func (m mover) keepFromBrink(move mgl64.Vec3) mgl64.Vec3 {
	walkMap := m.env.walkMap
	probe := raised(m.Feet, cellProbeMetres)
	from := physics.BlockAt(probe)
	for _, axis := range [2]int{0, 2} {
		probe[axis] += move[axis]
		to := physics.BlockAt(probe)
		if to != from && !walkMap.canFallFrom(to) && walkMap.canFallFrom(from) {
			probe[axis] = m.Feet[axis]
			move[axis] = 0
			m.Velocity[axis] = 0
		}
	}
	return move
}

func (m mover) collide(tried, moved mgl64.Vec3) {
	landed := tried[1] < 0 && moved[1] > tried[1]
	if landed && !m.Swimming {
		m.takeFallDamage()
	}
	m.Grounded = landed
	for axis := range tried {
		// In the air it keeps pressing against a wall, and so gets over a ledge.
		if moved[axis] != tried[axis] && (axis == 1 || landed) {
			m.Velocity[axis] = 0
		}
	}
}

func (m mover) takeFallDamage() {
	fallenMetres := m.Velocity[1] * m.Velocity[1] / (2 * gravity)
	if excess := fallenMetres - safeFallMetres; excess > 0 {
		m.takeBlow(Blow{Damage: excess * fallDamagePerMetre, DamageKind: content.Blunt, From: m.Feet}, noFoe)
	}
}

// countStuckTicks counts up while it makes little of the velocity that it wants, and down while it gets along.
func (m mover) countStuckTicks(wanted, tried, moved mgl64.Vec3) {
	progress := horizontalLength(moved)
	isStuck := progress < 0.25*horizontalLength(wanted)*dt
	bossScrapesWall := m.isBoss() && wanted != (mgl64.Vec3{}) && progress < 0.7*horizontalLength(tried)
	if isStuck || bossScrapesWall {
		m.trip.stuckTicks++
	} else if m.isSupported() {
		m.trip.stuckTicks = max(m.trip.stuckTicks-1, 0)
	}
}

func (m mover) jump(riseBlocks int64) {
	const clearanceMetres = 0.3
	if m.isSupported() && m.Velocity[1] < swimSpeed {
		m.Velocity[1] = math.Sqrt(2 * gravity * (float64(riseBlocks) + clearanceMetres))
	}
}
