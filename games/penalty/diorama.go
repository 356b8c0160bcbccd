package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// newDiorama has the pilot take one penalty after another, seen from beside the mark.
func newDiorama(s *settings.Settings) games.Diorama {
	var driver pilot
	seed, timer := int64(1), diorama.Clock{}
	m := newMatch(defaults.Design, seed, history{})
	on := func() show { return show{match: m, outfit: group.Of(s).Outfit} }
	v := newView(s, on())
	v.fixed = &lens{}
	return func(f *draw.Frame, seconds float64, lit float32) {
		blend := timer.Advance(seconds, games.TickRate, func() {
			m.tick(driver.next(m))
			if m.phase == ended {
				seed++
				m = newMatch(defaults.Design, seed, history{})
			}
			v.tick(on(), false)
		})
		*v.fixed = lens{mgl64.Vec3{-1.6 + 0.4*math.Sin(0.3*seconds), 2.3, 20}, mgl64.Vec3{-0.1, 1.05, 3}, 0.16 * float64(1-0.07*lit)}
		v.draw(f, games.Moment{Blend: blend}, m.aim)
	}
}
