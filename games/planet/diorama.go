package planet

import (
	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

const (
	dioramaSeed     = 5
	dioramaLapTicks = 1080
)

var dioramaShots = []scriptedShot{
	{startTick: 40, weapon: sim.Asteroid, x: 0.1, y: -0.08},
	{startTick: 260, holdTicks: 130, weapon: sim.Laser, x: -0.2, y: 0.12},
	{startTick: 480, weapon: sim.Nuke, x: -0.14, y: -0.12},
	{startTick: 720, weapon: sim.Antimatter, x: 0.2, y: 0.1},
}

var dioramaPose = cameraPose{yaw: 0.25, pitch: -0.25, distance: 3.9 * sim.UsualRadius}

// miniature is the picture on the game's card in the hub. A small Earth takes one blow after another, and starts again.
type miniature struct {
	space *sim.Space
	view  *view
	clock diorama.Clock
}

func newDiorama(s *settings.Settings) games.Diorama {
	design := sim.Default
	design.Shape.Type = "earth"
	design.Shape.Detail = 64
	if s.Graphics.QuickPipeline() {
		design.Shape.Detail = 32
	}
	earth := sim.BuildGlobe(design.Shape, dioramaSeed, nil)
	m := &miniature{space: sim.New(earth, design, dioramaSeed), view: newView(s)}
	return m.draw
}

func dioramaTriggerAt(tick int) sim.Trigger {
	const sweepPerTick = 0.002
	for _, shot := range dioramaShots {
		if age, active := shot.ageAt(tick); active {
			point := [2]float64{0.5 + shot.x + sweepPerTick*float64(age), 0.5 + shot.y}
			aim := dioramaPose.aimThrough(point, [2]float64{1, 1})
			return sim.Trigger{Aim: aim, Weapon: shot.weapon, Pulled: age == 0, Held: true}
		}
	}
	return sim.Trigger{}
}

func (m *miniature) tick() {
	if m.space.Ticks == dioramaLapTicks {
		m.space = sim.New(m.space.Globe, m.space.Design, dioramaSeed)
	}
	trigger := dioramaTriggerAt(m.space.Ticks)
	m.space.Tick(&trigger)
	m.view.tick(m.space)
	m.view.effects.step()
	// A card in a menu neither shakes nor dazzles.
	m.view.effects.shake = 0
	m.view.effects.glare = 0
}

func (m *miniature) draw(f *draw.Frame, seconds float64, lit float32) {
	const mostTicksPerFrame = 6
	blend := m.clock.Advance(seconds, mostTicksPerFrame, m.tick)
	pose := dioramaPose
	pose.distance *= float64(1 - 0.07*lit)
	f.Camera = pose.camera(aspectOf(f))
	m.view.draw(f, m.space, blend, games.Moment{Blend: blend})
}
