package planet

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// newDiorama has a small Earth take one blow after another, and start again.
func newDiorama(s *settings.Settings) games.Diorama {
	const seed, lapTicks = 5, 1080
	d := sim.Default
	d.Shape.Type = "earth"
	d.Shape.Detail = 64
	if !s.Graphics.PixelLight {
		d.Shape.Detail = 32
	}
	blows := []act{{40, 0, sim.Asteroid, 0.1, -0.08}, {260, 130, sim.Laser, -0.2, 0.12}, {480, 0, sim.Nuke, -0.14, -0.12}, {720, 0, sim.Antimatter, 0.2, 0.1}}
	g := sim.Build(d.Shape, seed, nil)
	v := newView(s)
	timer := diorama.Clock{}
	space := sim.New(g, d, seed)
	place := pose{yaw: 0.25, pitch: -0.25, distance: 3.9 * sim.UsualRadius}
	tick := func() {
		if space.Ticks == lapTicks {
			space = sim.New(g, d, seed)
		}
		var t sim.Trigger
		for _, a := range blows {
			if since := space.Ticks - a.tick; since >= 0 && since <= a.holds {
				t = sim.Trigger{Aim: place.aim([2]float64{0.5 + a.x + 0.002*float64(since), 0.5 + a.y}, [2]float64{1, 1}), Weapon: a.weapon, Pulled: since == 0, Held: true}
			}
		}
		space.Tick(&t)
		v.tick(space, true, false)
		v.shake, v.glare = 0, 0
	}
	return func(f *draw.Frame, seconds float64, lit float32) {
		const mostAtOnce = 6
		blend := timer.Advance(seconds, mostAtOnce, tick)
		near := place
		near.distance = place.distance * float64(1-0.07*lit)
		near.focus = mgl64.Vec3{}
		f.Camera = near.camera(float64(f.Canvas.Width / f.Canvas.Height))
		v.draw(f, space, blend, games.Moment{Blend: blend})
	}
}
