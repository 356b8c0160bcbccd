package planet

import (
	"math"

	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

// act is one use of a weapon in the demo.
type act struct {
	tick, holds int
	weapon      sim.Weapon
	x, y        float64 // from the middle, in heights of the window
}

// demoTicks is the length of the demo, after which it goes round again on what is left.
const demoTicks = 600

var script = []act{
	{5, 1, sim.Nuke, -0.1, -0.1}, {70, 1, sim.Asteroid, 0.08, 0.12}, {170, 110, sim.Laser, -0.16, 0.1}, {300, 1, sim.BlackHole, 0.25, -0.1}, {480, 1, sim.Nuke, -0.18, 0.02},
}

// Demo uses the first four weapons, with the pointer.
func (s *scene) Demo(q *input.Queue) {
	now, size := s.demo%demoTicks, s.hud.window
	s.demo++
	for _, a := range script {
		since := now - a.tick
		if since < 0 || since > a.holds {
			continue
		}
		sweep := 0.0015 * float64(since) * math.Min(float64(a.holds-1), 1)
		q.Add(input.Event{Kind: input.Move, X: size[0]/2 + (a.x+sweep)*size[1], Y: size[1]/2 + (a.y-sweep/2)*size[1]})
		switch since {
		case 0:
			s.choose(a.weapon)
			q.Add(input.Event{Kind: input.Press, Key: leftButton[0]})
		case a.holds:
			q.Add(input.Event{Kind: input.Release, Key: leftButton[0]})
		}
	}
}
