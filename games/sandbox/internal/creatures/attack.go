package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

const (
	// For the last aimLockTicks of a wind-up, a creature's aim no longer follows its foe.
	aimLockTicks = 16
	// Each stage takes this share off a wind-up, and adds that share to the speed of a pursuit.
	stageWindUpShare = 0.12
	stageSpeedShare  = 0.15

	// volleyRadians is the angle between missiles that are thrown together.
	volleyRadians = 0.17
	// knockbackLift is the upward part of a knockback, against its horizontal part.
	knockbackLift = 0.35
)

// A crash or a parry stuns a creature, and throws it back at some metres a second.
const (
	crashStunSeconds     = 1.6
	bossCrashStunSeconds = 4
	parryStunSeconds     = 1.2
	crashRecoilSpeed     = 3
	parryRecoilSpeed     = 4
	// bossCrashShare is how much of its health a crash costs a boss.
	bossCrashShare = 0.11
)

// attack returns the one that is under way.
func (c *Creature) attack() *content.Attack { return &c.Species.Attacks[c.Attack] }

// gapTo returns the metres between its hide and a box.
func (c *Creature) gapTo(box physics.Box) float64 {
	gap := mgl64.Vec3{
		max(box.Min[0]-c.Feet[0], c.Feet[0]-box.Max[0], 0),
		max(box.Min[1]-c.Feet[1]-c.height(), c.Feet[1]-box.Max[1], 0),
		max(box.Min[2]-c.Feet[2], c.Feet[2]-box.Max[2], 0),
	}
	return math.Hypot(max(horizontalLength(gap)-c.radius(), 0), gap[1])
}

func (c *Creature) stun(seconds, recoilSpeed float64) {
	c.startAction(Stunned, ticksIn(seconds))
	c.Velocity = c.Facing().Mul(-recoilSpeed)
}

func knockback(direction mgl64.Vec3, speed float64) mgl64.Vec3 {
	return raised(horizontalDirection(direction), knockbackLift).Mul(speed)
}

// attacker chooses a creature's attacks and carries them through.
type attacker struct{ agent }

// pursue attacks a foe if it can, and otherwise closes on where it last sensed it.
func (a attacker) pursue(foe physics.Box) {
	const (
		faceHeightMetres = 1.4
		standOffMetres   = 0.85
		// One that has found no way waits before it looks again.
		retryTicks = 6 * thinkTicks
	)
	a.lookAt(raised(a.foeSensedAt, faceHeightMetres))
	a.setAction(Stand)
	if a.ticksSinceFoeSensed() <= thinkTicks && a.tryAttack(foe) {
		return
	}
	if !a.trip.lost || a.isDue(retryTicks) {
		speed := a.runSpeed() * (1 + stageSpeedShare*float64(a.Stage))
		a.goTo(a.foeSensedAt, a.radius()+standOffMetres, speed)
	}
}

// tryAttack winds up one of the attacks that would reach a foe, and reports whether there is any. Each is as likely.
func (a attacker) tryAttack(foe physics.Box) bool {
	d := a.env.newDice()
	chosen, choices := 0, 0
	for i := range a.Species.Attacks {
		if !a.canUse(i, foe) {
			continue
		}
		choices++
		if d.Pick(choices) == 0 {
			chosen = i
		}
	}
	if choices == 0 || !a.hasClearLineTo(foe) {
		return false
	}
	a.windUp(chosen, boxCentre(foe))
	return true
}

func (a attacker) canUse(attackIndex int, foe physics.Box) bool {
	const rushHeightMetres = 2
	attack := &a.Species.Attacks[attackIndex]
	if a.Stage < attack.Stage || a.env.now.Ticks < a.attackReadyTicks[attackIndex] {
		return false
	}
	isOnFoesLevel := a.Grounded && math.Abs(foe.Min[1]-a.Feet[1]) < rushHeightMetres
	if attack.Form == content.Rush && !isOnFoesLevel {
		return false
	}
	gap := a.gapTo(foe)
	return gap >= attack.Range[0] && gap <= attack.Range[1]
}

// hasClearLineTo reports whether it can see the middle or the head of a body.
func (a attacker) hasClearLineTo(body physics.Box) bool {
	head := raised(boxFeet(body), 0.9*(body.Max[1]-body.Min[1]))
	return a.env.isClear(a.eye(), boxCentre(body)) || a.env.isClear(a.eye(), head)
}

func (a attacker) windUp(attackIndex int, target mgl64.Vec3) {
	a.Attack = attackIndex
	a.attackTarget = target
	a.attackHasHit = false
	a.battering = false
	seconds := a.attack().Seconds[0] * (1 - stageWindUpShare*float64(a.Stage))
	a.startAction(WindUp, ticksIn(seconds))
	a.announce(WoundUp)
}

func (a attacker) continueWindUp() {
	if a.ActionTicks < a.ActionLength-aimLockTicks {
		if foe, present := a.foeBox(); present && !a.battering {
			a.attackTarget = boxCentre(foe)
		}
		a.lookAt(a.attackTarget)
		a.turnTowards(a.attackTarget.Sub(a.Feet))
	}
	if a.ActionTicks >= a.ActionLength {
		a.startStrike()
		a.release()
	}
}

func (a attacker) startStrike() { a.startAction(Strike, ticksIn(a.attack().Seconds[1])) }

func (a attacker) continueStrike() {
	const (
		contactMetres = 0.25
		// A rush that has hit ends within this many ticks.
		followThroughTicks = 6
	)
	attack := a.attack()
	if attack.Form == content.Rush && !a.attackHasHit {
		a.hitFoes(func(body physics.Box) bool { return a.gapTo(body) < contactMetres })
		if a.attackHasHit {
			a.ActionTicks = max(a.ActionTicks, a.ActionLength-followThroughTicks)
		}
	}
	if a.ActionTicks >= a.ActionLength {
		recoverySeconds := attack.Seconds[2]
		a.startAction(Recover, ticksIn(recoverySeconds))
		a.restAttack(recoverySeconds + attack.Rest)
	}
}

// restAttack keeps it from using the attack that is under way again for some seconds.
func (a attacker) restAttack(seconds float64) {
	a.attackReadyTicks[a.Attack] = a.env.now.Ticks + int64(ticksIn(seconds))
}

// release lets an attack go.
func (a attacker) release() {
	attack := a.attack()
	struck := a.event(Struck)
	switch {
	case a.battering:
		invader(a).hitBlock()
	case attack.Form == content.Swipe:
		a.hitFoes(a.swipeReaches)
	case attack.Form == content.Burst:
		struck.At = a.BurstCentre(attack)
		a.hitFoes(a.burstReaches)
	case attack.Form == content.Rush:
		a.Velocity[1] = attack.Leap
	case attack.Form == content.Throw:
		a.throwVolley()
	}
	a.env.emit(struck)
}

func (a attacker) swipeReaches(body physics.Box) bool {
	attack := a.attack()
	halfArcRadians := attack.Arc * math.Pi / 360
	inArc := horizontalDirection(boxCentre(body).Sub(a.Feet)).Dot(a.Facing()) >= math.Cos(halfArcRadians)
	return a.gapTo(body) <= attack.Reach && inArc && a.hasClearLineTo(body)
}

func (a attacker) burstReaches(body physics.Box) bool {
	const depthMetres = 2
	attack := a.attack()
	fromCentre := boxFeet(body).Sub(a.BurstCentre(attack))
	inHeight := fromCentre[1] > -depthMetres && fromCentre[1] < a.height()
	return horizontalLength(fromCentre) <= attack.Radius && inHeight && a.hasClearLineTo(body)
}

func (a attacker) throwVolley() {
	attack := a.attack()
	from := raised(a.Feet, 0.7*a.height())
	aimed := LaunchVelocity(attack.Missile, from, a.attackTarget, attack.Speed)
	for i := range attack.Count {
		placeInFan := float64(i) - float64(attack.Count-1)/2
		a.env.launch(Missile{
			Kind:       attack.Missile,
			At:         from,
			Velocity:   mgl64.Rotate3DY(volleyRadians * placeInFan).Mul3x1(aimed),
			Damage:     attack.Damage,
			DamageKind: attack.DamageKind,
			Knockback:  attack.Knockback,
			Thrower:    a.Species.ID,
		})
	}
}

// blowOn returns what its attack does to one who stands somewhere.
func (a attacker) blowOn(feet mgl64.Vec3) Blow {
	attack := a.attack()
	return Blow{
		Damage:     attack.Damage * a.Scale(),
		DamageKind: attack.DamageKind,
		Push:       knockback(feet.Sub(a.Feet), attack.Knockback),
		From:       a.Feet,
	}
}

// hitFoes lands its attack on the bodies that it reaches. An attack on a player can hit every player, and one on a creature only that.
func (a attacker) hitFoes(reaches func(body physics.Box) bool) {
	if a.Foe != playerFoe {
		if body, present := a.foeBox(); present && reaches(body) {
			a.attackHasHit = true
			victim := a.env.agent(a.env.index.find(a.Foe.creatureID()))
			victim.takeBlow(a.blowOn(boxFeet(body)), a.asFoe())
		}
		return
	}
	for i := range a.env.now.Players {
		player := &a.env.now.Players[i]
		if player.Absent || !reaches(player.Box) {
			continue
		}
		a.attackHasHit = true
		hit := a.event(PlayerHit)
		hit.Player = player.ID
		hit.At = boxCentre(player.Box)
		hit.Blow = a.blowOn(boxFeet(player.Box))
		a.env.emit(hit)
	}
}

// crash ends a rush at a wall, unless the rush is a leap. A boss is so heavy that it does itself harm.
func (a attacker) crash() {
	attack := a.attack()
	if attack.Leap > 0 {
		return
	}
	a.announce(Crashed)
	a.restAttack(attack.Rest + crashStunSeconds)
	if !a.isBoss() {
		a.stun(crashStunSeconds, crashRecoilSpeed)
		return
	}
	a.stun(bossCrashStunSeconds, crashRecoilSpeed)
	a.loseHealth(Blow{Damage: bossCrashShare * a.FullHealth(), From: a.Feet}, Weak, noFoe)
}
