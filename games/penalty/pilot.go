package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/input"
	"voxelcade/games/penalty/internal/kick"
)

// pilot plays a match as a person might, for the benchmark and the hub.
type pilot struct {
	dice dice.Dice
	shot kick.Shot
	held bool
}

func (p *pilot) next(m *match) (c control) {
	const settling = 60 // ticks
	target := p.shot.Aim
	switch {
	case m.keeping():
		target = m.tell
		if m.phase == playing && m.kick.Time > 0.06 {
			target, _ = m.kick.Ball.Arrival(&m.kick.Air)
		}
		c.pressed = m.phase == playing && m.kick.Time > 0 && !m.dived
	case m.phase == aiming && m.ticks <= 1:
		p.shot = kick.Choose(&p.dice, 1)
	case m.phase == aiming:
		c.pressed = m.ticks > settling
	}
	c.move = target.Sub(m.aim).Mul(0.12)
	if m.keeping() {
		c.move[0] = -c.move[0]
	}
	c.held = c.pressed || m.phase == charging && m.power < min(p.shot.Power, 0.95)
	return c
}

// Demo plays match after match, through the same input as a player.
func (s *scene) Demo(q *input.Queue) {
	const card = 90 // ticks
	if s.match.phase == ended && s.match.ticks > card {
		s.Restart()
	}
	if s.sheet == nationsSheet || s.sheet == bracketSheet && s.nations[0] == nil {
		s.enterCup(&nations()[0])
	}
	s.sheet = noSheet
	c := s.pilot.next(s.match)
	perPixel := s.looked([2]float64{1, 1})
	keys := s.options().Keys.Shoot
	pixels := mgl64.Vec2{math.Round(c.move[0] / perPixel[0]), math.Round(c.move[1] / perPixel[1])}
	q.Add(input.Event{Kind: input.Look, X: pixels[0], Y: pixels[1]})
	if c.held != s.pilot.held && len(keys) > 0 {
		q.Add(input.Event{Kind: map[bool]input.Kind{true: input.Press, false: input.Release}[c.held], Key: keys[0]})
	}
	s.pilot.held = c.held
}
