package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// newDiorama has the demo player take one penalty after another, seen from behind the mark.
func newDiorama(all *settings.Settings) games.Diorama {
	var (
		player demoPlayer
		clock  diorama.Clock
	)
	m := newMatch(defaults.Match, 1, matchSetup{})
	v := newView(viewState{settings: all, match: m, resting: true})
	tick := func() {
		m.tick(player.nextCommand(m))
		if m.phase == ended {
			m = newMatch(defaults.Match, m.seed+1, matchSetup{})
		}
		v.tick(viewState{settings: all, match: m})
	}
	return func(f *draw.Frame, seconds float64, lit float32) {
		blend := clock.Advance(seconds, games.TickRate, tick)
		framing := cameraPose{
			eye:        mgl64.Vec3{-1.6 + 0.4*math.Sin(0.3*seconds), 2.3, 20},
			target:     mgl64.Vec3{-0.1, 1.05, 3},
			halfHeight: 0.16 * float64(1-0.07*lit),
		}
		f.Camera = framing.camera(&f.Canvas, 0)
		v.drawWorld(f, blend)
	}
}
