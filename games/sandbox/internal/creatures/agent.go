package creatures

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

const (
	// thinkTicks is the time between one creature's decisions.
	thinkTicks = 10
	// forgetTicks is how long a creature keeps after a foe that it cannot sense.
	forgetTicks       = 7 * games.TickRate
	maxTicksSinceHurt = 60 * games.TickRate
)

// agent is a creature in its environment, with the behaviour that all species share. It is good for one tick.
// The types animal, monster, boss and invader add the decisions of a role, and senses, mover and attacker a faculty.
// Each only wraps an agent, so one converts to another.
type agent struct {
	*Creature
	env *environment
}

func (env *environment) agent(c *Creature) agent { return agent{Creature: c, env: env} }

func (a agent) tick() {
	if a.PausedTicks > 0 {
		a.PausedTicks--
		return
	}
	a.ActionTicks++
	a.TicksSinceHurt = min(a.TicksSinceHurt+1, maxTicksSinceHurt)
	thinks := a.isDue(thinkTicks)
	if thinks && a.dozes() {
		return
	}
	if a.isCommitted() {
		a.continueAction()
	} else if thinks {
		a.think()
	}
	// One that is at rest only looks now and then whether it still has ground under it.
	if thinks || !a.isAtRest() {
		mover{a}.tick()
	}
	if a.Alive() && a.isDue(hazardTicks) {
		a.sufferHazards()
	}
}

func (a agent) isAtRest() bool { return a.Grounded && a.Velocity == (mgl64.Vec3{}) && !a.trip.active }

// isDue reports whether it is the creature's turn at something that each does once in a period. Their turns are spread over it.
func (a agent) isDue(periodTicks int64) bool {
	return (a.env.now.Ticks+int64(a.ID%60))%periodTicks == 0
}

func (a agent) think() {
	senses{a}.update()
	a.heal()
	switch a.Species.Role {
	case content.Animal:
		animal{a}.decide()
	case content.Monster:
		monster{a}.decide()
	case content.Invader:
		invader{a}.decide()
	case content.Boss:
		boss{a}.decide()
	}
}

// continueAction is one tick of an action that cannot be left.
func (a agent) continueAction() {
	switch a.Action {
	case WindUp:
		attacker{a}.continueWindUp()
	case Strike:
		attacker{a}.continueStrike()
	case Roar:
		a.turnTowards(a.foeSensedAt.Sub(a.Feet))
		a.finishActionIfDue()
	case Recover, Flinch, Stunned:
		a.finishActionIfDue()
	}
}

func (a agent) finishActionIfDue() {
	if a.ActionTicks < a.ActionLength {
		return
	}
	a.startAction(Stand, 0)
	// It has had no time to look for its foe, so it is given longer to remember, but must sense it again before it attacks.
	excused := min(a.foeSensedTick+forgetTicks/2, a.env.now.Ticks-thinkTicks-1)
	a.foeSensedTick = max(a.foeSensedTick, excused)
}

func (a agent) announce(kind EventKind) { a.env.emit(a.event(kind)) }

func (a agent) setIntent(intent Intent, seconds float64) {
	a.Intent = intent
	a.intentEndTick = a.env.now.Ticks + int64(ticksIn(seconds))
}

func (a agent) intentHasTimeLeft() bool { return a.env.now.Ticks < a.intentEndTick }

// isOccupied reports whether it is still at what it last chose to do.
func (a agent) isOccupied() bool {
	isOnItsWay := a.trip.active && !a.trip.lost
	return a.intentHasTimeLeft() && (a.Intent == idling || isOnItsWay)
}

// player returns the one whom it has in mind, or the nearest if that one has left.
func (a agent) player() *Player {
	if attended := a.env.now.findPlayer(a.attendedPlayer); attended != nil {
		return attended
	}
	return a.env.now.nearestPlayer(a.Feet)
}

// foeBox returns the body of its foe, and whether it has one that can be fought.
func (a agent) foeBox() (box physics.Box, present bool) {
	if a.Foe == playerFoe {
		player := a.player()
		return player.Box, !player.Absent
	}
	if foe := a.env.index.find(a.Foe.creatureID()); foe != nil && foe.Alive() {
		return foe.Box(), true
	}
	return physics.Box{}, false
}

func (a agent) senseFoeAt(at mgl64.Vec3) {
	a.foeSensedAt = at
	a.foeSensedTick = a.env.now.Ticks
}

func (a agent) ticksSinceFoeSensed() int64 { return a.env.now.Ticks - a.foeSensedTick }

// rouseHerd sets the creature, and those of its herd that are near, fleeing from a foe or fighting it.
func (a agent) rouseHerd(foe Foe, foeAt mgl64.Vec3, provoked bool) {
	const earshotMetres = 20
	if !a.isRoused() && a.Alive() {
		a.announce(Alarmed)
	}
	for member := range a.env.index.herdOf(a.Creature) {
		if a.distanceTo(member.Feet) > earshotMetres {
			continue
		}
		member.Foe = foe
		member.attendedPlayer = a.attendedPlayer
		a.env.agent(member).senseFoeAt(foeAt)
		member.Alarm = 1
		member.provoked = member.provoked || provoked
		member.Intent = fighting
		if member.isTimid() {
			member.Intent = fleeing
		}
	}
}

// calmDown ends a fight, a flight or a hunt.
func (a agent) calmDown() {
	const lingeringAlarm = 0.6
	a.Foe = playerFoe
	a.provoked = false
	a.Gazing = false
	a.Alarm = min(a.Alarm, lingeringAlarm)
	a.halt()
	a.setAction(Stand)
	a.setIntent(idling, 1)
}

// stare stops to look at where it sensed something.
func (a agent) stare() {
	const (
		faceHeightMetres = 1.5
		// What is further round than this cosine has it take a slow step that way.
		comfortableCosine = 0.3
		stepMetres        = 0.7
		stepSpeed         = 0.5
	)
	a.halt()
	a.setAction(Alert)
	a.lookAt(raised(a.foeSensedAt, faceHeightMetres))
	direction := horizontalDirection(a.foeSensedAt.Sub(a.Feet))
	if direction.Dot(a.Facing()) < comfortableCosine && !a.Species.ShyOfEyes {
		a.goTo(a.Feet.Add(direction.Mul(stepMetres)), 0.3, stepSpeed)
	}
	a.setIntent(idling, 0)
}

// wander walks to some place within a radius of its home.
func (a agent) wander(radiusMetres float64) {
	const hurryFactor, giveUpSeconds = 2.2, 12
	d := a.env.newDice()
	yaw := d.Between(0, 7)
	near := physics.BlockAt(pointAtYaw(a.home, yaw, d.Between(1, radiusMetres)))
	speed := a.walkSpeed()
	if a.metresFromHome() > 2*radiusMetres {
		speed *= hurryFactor
	}
	a.setAction(Stand)
	a.setIntent(idling, 1)
	if !a.env.isAwake(near.Key(0)) {
		return
	}
	if spot, found := a.env.walkMap.findStandingSpot(near, a.Species); found {
		a.goTo(physics.FloorOf(spot), 0.6, speed)
		a.setIntent(wandering, giveUpSeconds)
	}
}

// metresFromHome returns a horizontal distance.
func (a agent) metresFromHome() float64 { return horizontalLength(a.home.Sub(a.Feet)) }

// linger stays where it is in an action for a while. One that only stands may call.
func (a agent) linger(action Action, minSeconds, maxSeconds float64) {
	const callChance = 0.14
	d := a.env.newDice()
	a.halt()
	a.setAction(action)
	a.setIntent(idling, d.Between(minSeconds, maxSeconds))
	if action == Stand && d.Roll() < callChance {
		a.announce(Called)
	}
}
