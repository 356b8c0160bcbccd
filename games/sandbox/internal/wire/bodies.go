package wire

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// bodyKind says how one kind of moving thing is coded. What it is goes reliably, and only when that changes.
// How it moves goes in datagrams, each of which stands alone.
type bodyKind[T any] struct {
	// most is how many a client is told of at once.
	most     int
	id       func(*T) uint64
	feet     func(*T) *mgl64.Vec3
	identity func(*coder, *T)
	// motion follows the feet. It must not depend on the identity, which a datagram may overtake.
	motion func(*coder, *T)
	// matters reports whether the player must see it move exactly, once it is close.
	matters func(*T) bool
	// possible, if set, reports whether an identity and a motion fit together.
	possible func(*T) bool
}

const (
	yawBits, pitchBits = 9, 8
	shareSteps         = 31
)

var playerKind = bodyKind[protocol.OtherPlayer]{
	most:    protocol.MaxPlayers,
	id:      func(p *protocol.OtherPlayer) uint64 { return uint64(p.ID) },
	feet:    func(p *protocol.OtherPlayer) *mgl64.Vec3 { return &p.Body.Feet },
	matters: func(*protocol.OtherPlayer) bool { return true },
	identity: func(c *coder, p *protocol.OtherPlayer) {
		id(c, &p.ID)
		codeStack(c, &p.Held)
		for i := range p.Worn {
			codeStack(c, &p.Worn[i])
		}
	},
	motion: func(c *coder, p *protocol.OtherPlayer) {
		codeSeenBody(c, &p.Body)
		codeSeenHands(c, &p.Hands, &p.Body)
		ranged(c, &p.Screen, sim.NoScreen, sim.MapScreen)
		c.flags(&p.Dead, &p.Downed, &p.Asleep, &p.Burning)
		c.share(&p.HelpProgress, shareSteps)
	},
}

func codeSeenBody(c *coder, body *movement.Body) {
	codeVelocity(c, &body.Velocity)
	c.angle(&body.Yaw, yawBits)
	c.angle(&body.Pitch, pitchBits)
	set(c, &body.Pitch, within(body.Pitch, -math.Pi/2, math.Pi/2))
	oneOf(c, &body.Gait, gaits)
	c.flags(&body.Grounded, &body.Crouching, &body.Sprinting)
	c.rounded(&body.Wall[0], 1, 1)
	c.rounded(&body.Wall[2], 1, 1)
}

func codeSeenHands(c *coder, hands *sim.Hands, body *movement.Body) {
	const longestSwing, digReach = 255, 8
	if c.when(hands.SwingTick > 0) {
		ranged(c, &hands.SwingLength, 2, longestSwing)
		ranged(c, &hands.SwingTick, 1, min(max(hands.SwingLength, 2), longestSwing)-1)
		c.flags(&hands.Attacking)
	}
	if c.when(hands.DigProgress > 0) {
		c.share(&hands.DigProgress, shareSteps)
		// Both ends must find the same block, so it is that of the feet as they are sent.
		from := physics.BlockAt(snapped(body.Feet))
		target := &hands.DigTarget
		for _, axis := range [...]struct {
			value *int64
			from  int64
		}{{&target.X, from.X}, {&target.Y, from.Y}, {&target.Z, from.Z}} {
			offset := *axis.value - axis.from
			signed(c, &offset, digReach)
			set(c, axis.value, axis.from+offset)
		}
	}
	natural(c, &hands.EatingTicks, longestSwing)
	natural(c, &hands.GuardTicks, longestSwing)
	c.share(&hands.BowDraw, shareSteps)
	c.flags(&hands.Helping)
	codeSeenLine(c, &hands.Line, body.Feet)
}

var creatureKind = bodyKind[creatures.Creature]{
	most: 512,
	id:   func(creature *creatures.Creature) uint64 { return creature.ID },
	feet: func(creature *creatures.Creature) *mgl64.Vec3 { return &creature.Feet },
	identity: func(c *coder, creature *creatures.Creature) {
		id(c, &creature.ID)
		oneOf(c, &creature.Species, c.content.Species)
		c.flags(&creature.Young)
		c.rounded(&creature.Health, pointsStep, mostPoints)
		natural(c, &creature.Stage, max(len(creature.Species.DamageFactors)-1, 0))
	},
	motion:  codeCreatureMotion,
	matters: (*creatures.Creature).Hostile,
	possible: func(creature *creatures.Creature) bool {
		isAttacking := creature.Action >= creatures.WindUp && creature.Action <= creatures.Recover
		return creature.Attack < len(creature.Species.Attacks) || creature.Attack == 0 && !isAttacking
	},
}

func codeCreatureMotion(c *coder, creature *creatures.Creature) {
	const (
		gazeStep, furthestGaze = 0.5, 256
		actionBits             = 13
		// A wound shows for less than 2^woundBits ticks. An older one reads as a minute old.
		woundBits   = 9
		longAgo     = 60 * games.TickRate
		anotherFoe  = creatures.Foe(1)
		alarmSteps  = 10
		longestStop = 255
	)
	codeVelocity(c, &creature.Velocity)
	c.angle(&creature.Yaw, yawBits)
	c.flags(&creature.Grounded, &creature.Swimming, &creature.Dazzled, &creature.Gazing)
	if creature.Gazing {
		gaze := creature.Gaze.Sub(creature.Feet)
		for axis := range gaze {
			c.rounded(&gaze[axis], gazeStep, furthestGaze)
		}
		set(c, &creature.Gaze, creature.Feet.Add(gaze))
	}

	choice(c, &creature.Action, creatures.ActionCount)
	c.since(&creature.ActionTicks, actionBits)
	natural(c, &creature.ActionLength, longestTicks)
	natural(c, &creature.Attack, content.MaxAttacks-1)
	choice(c, &creature.Intent, creatures.IntentCount)
	// All that shows of a foe is whether it is a player.
	if c.when(creature.Foe != 0) {
		set(c, &creature.Foe, anotherFoe)
	}
	c.share(&creature.Alarm, alarmSteps)
	if c.when(creature.TicksSinceHurt < 1<<woundBits) {
		c.since(&creature.TicksSinceHurt, woundBits)
	} else {
		set(c, &creature.TicksSinceHurt, longAgo)
	}
	natural(c, &creature.BurningTicks, longestTicks)
	natural(c, &creature.PausedTicks, longestStop)
}

var dropKind = bodyKind[sim.Drop]{
	most: 256,
	id:   func(drop *sim.Drop) uint64 { return drop.ID },
	feet: func(drop *sim.Drop) *mgl64.Vec3 { return &drop.At },
	identity: func(c *coder, drop *sim.Drop) {
		natural(c, &drop.ID, latestTick)
		codeStack(c, &drop.Stack)
	},
	motion:   func(c *coder, drop *sim.Drop) { codeVelocity(c, &drop.Velocity) },
	matters:  func(*sim.Drop) bool { return false },
	possible: func(drop *sim.Drop) bool { return !drop.Stack.Empty() },
}

var missileKind = bodyKind[creatures.Missile]{
	most: 256,
	id:   func(missile *creatures.Missile) uint64 { return missile.ID },
	feet: func(missile *creatures.Missile) *mgl64.Vec3 { return &missile.At },
	identity: func(c *coder, missile *creatures.Missile) {
		natural(c, &missile.ID, latestTick)
		codeMissileKind(c, &missile.Kind)
		codePoint(c, &missile.From)
	},
	motion:  func(c *coder, missile *creatures.Missile) { codeVelocity(c, &missile.Velocity) },
	matters: func(*creatures.Missile) bool { return true },
}
