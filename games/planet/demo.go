package planet

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

// scriptedShot is one use of a weapon in the demo or the diorama.
type scriptedShot struct {
	startTick, holdTicks int
	weapon               sim.Weapon
	// x and y are rightwards and downwards from the middle, in heights of the picture.
	x, y float64
}

// ageAt returns the ticks since the shot began, and whether it is going on.
func (s *scriptedShot) ageAt(tick int) (age int, active bool) {
	age = tick - s.startTick
	return age, age >= 0 && age <= s.holdTicks
}

// demoLapTicks is the length of the demo, after which it goes round again on what is left.
const demoLapTicks = 1800

var demoShots = []scriptedShot{
	{startTick: 5, holdTicks: 1, weapon: sim.Nuke, x: -0.1, y: -0.1},
	{startTick: 70, holdTicks: 1, weapon: sim.Asteroid, x: 0.08, y: 0.12},
	{startTick: 170, holdTicks: 110, weapon: sim.Laser, x: -0.16, y: 0.1},
	{startTick: 300, holdTicks: 1, weapon: sim.BlackHole, x: 0.25, y: -0.1},
	{startTick: 480, holdTicks: 1, weapon: sim.Nuke, x: -0.18, y: 0.02},
	{startTick: 690, holdTicks: 1, weapon: sim.Comet, x: -0.12, y: -0.06},
	{startTick: 810, holdTicks: 120, weapon: sim.FreezingRay, x: -0.1, y: 0.12},
	{startTick: 960, holdTicks: 90, weapon: sim.Moon, x: -0.04, y: -0.03},
}

// demoActions is what the demo does besides shooting, by the tick.
var demoActions = map[int]func(*scene){
	650:  (*scene).resetPlanet,
	1400: func(s *scene) { s.setSpeed(fastForward) },
	1460: func(s *scene) { s.setSpeed(fullSpeed) },
	1500: func(s *scene) { s.scrubBy(-3 * leapTicks) },
	1790: (*scene).goOnFromHere,
}

// Demo uses the first four weapons for ten seconds, with the pointer. Then, on a fresh planet,
// it uses the tools, runs time fast and rewinds.
func (s *scene) Demo(q *input.Queue) {
	const sweepPerTick = 0.0015
	now := s.demoTicks % demoLapTicks
	s.demoTicks++
	if act := demoActions[now]; act != nil {
		act(s)
	}
	width, height := s.hud.windowSize[0], s.hud.windowSize[1]
	for _, shot := range demoShots {
		age, active := shot.ageAt(now)
		if !active {
			continue
		}
		sweep := 0.0
		if shot.weapon.IsBeam() {
			sweep = sweepPerTick * float64(age)
		}
		q.Add(input.Event{Kind: input.Move, X: width/2 + (shot.x+sweep)*height, Y: height/2 + (shot.y-sweep/2)*height})
		switch age {
		case 0:
			s.chooseWeapon(shot.weapon)
			q.Add(input.Event{Kind: input.Press, Key: leftButton[0]})
		case shot.holdTicks:
			q.Add(input.Event{Kind: input.Release, Key: leftButton[0]})
		}
	}
}
