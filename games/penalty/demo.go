package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/input"
	"voxelcade/games/penalty/internal/kick"
)

// demoPlayer plays a match as a person might, for the benchmark and the hub.
type demoPlayer struct {
	dice      dice.Dice
	shot      kick.Shot
	shootHeld bool
}

func (p *demoPlayer) nextCommand(m *match) command {
	if m.playerInGoal() {
		return demoKeeperCommand(m)
	}
	const aimingTicks, mostPower = 60, 0.95
	c := command{moveAim: moveAimTowards(m, p.shot.Aim)}
	if m.phase == aiming && m.phaseTicks <= 1 {
		p.shot = kick.RandomShot(&p.dice, 1)
	}
	c.shootPressed = m.phase == aiming && m.phaseTicks > aimingTicks
	c.shootHeld = c.shootPressed || (m.phase == charging && m.power < min(p.shot.Power, mostPower))
	return c
}

// demoKeeperCommand follows the tell, dives as the ball is struck, and steers for the ball once it has been seen.
func demoKeeperCommand(m *match) command {
	const reactionSeconds = 0.06
	target := m.tell
	if m.phase == playing && m.kick.Time > reactionSeconds {
		target, _ = m.kick.Ball.Arrival(&m.kick.Air)
	}
	dives := m.phase == playing && m.kick.Time > 0 && !m.dived
	return command{moveAim: moveAimTowards(m, target), shootPressed: dives, shootHeld: dives}
}

// moveAimTowards returns one tick of the movement with which a hand closes on a target.
func moveAimTowards(m *match, target mgl64.Vec2) mgl64.Vec2 {
	const sharePerTick = 0.12
	return m.mirroredInGoal(target.Sub(m.aim).Mul(sharePerTick))
}

// Demo plays match after match, through the same input as a player.
func (s *scene) Demo(queue *input.Queue) {
	const endCardTicks = 90
	if s.match.phase == ended && s.match.phaseTicks > endCardTicks {
		s.Restart()
	}
	if s.menu == nationsMenu || (s.menu == bracketMenu && s.fixture == nil) {
		s.enterTournament(&allNations()[0])
	}
	s.menu = noMenu

	c := s.demoPlayer.nextCommand(s.match)
	queue.Add(s.lookEvent(c.moveAim))
	if keys := s.options().Keys.Shoot; len(keys) > 0 && c.shootHeld != s.demoPlayer.shootHeld {
		event := input.Event{Kind: input.Release, Key: keys[0]}
		if c.shootHeld {
			event.Kind = input.Press
		}
		queue.Add(event)
	}
	s.demoPlayer.shootHeld = c.shootHeld
}

// lookEvent returns the motion of the pointer, in whole pixels, that moves the aim by some metres.
func (s *scene) lookEvent(move mgl64.Vec2) input.Event {
	perPixel := s.pixelsToMetres([2]float64{1, 1})
	return input.Event{Kind: input.Look, X: math.Round(move.X() / perPixel.X()), Y: math.Round(move.Y() / perPixel.Y())}
}
