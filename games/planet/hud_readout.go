package planet

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// gauge is one line of the readout.
type gauge struct {
	name  string
	color draw.Color
	share float64
	value string
}

func shareGauge(name string, rgb uint32, share float64) gauge {
	percent := int(math.Round(100 * share))
	return gauge{name: name, color: draw.Hex(rgb), share: share, value: say("readout.percent", message.Number("Percent", percent))}
}

func gaugesOf(space *sim.Space) []gauge {
	const moonsInFullGauge = 4
	surface := space.Surface()
	moons := space.Moons()
	return []gauge{
		shareGauge("sea", 0x4f9cff, surface.Sea),
		shareGauge("ice", 0xcfeeff, surface.Ice),
		shareGauge("molten", 0xff7a3c, surface.Molten),
		shareGauge("life", 0x6fd66f, surface.Living),
		shareGauge("air", 0x9fb8ff, space.Air()),
		{name: "moons", color: draw.Hex(0xd8d2c4), share: float64(moons) / moonsInFullGauge, value: strconv.Itoa(moons)},
	}
}

// drawReadout shows the state of the world under the corner buttons. A line is faint while it is at nothing.
func (s *scene) drawReadout(u *ui.Context, area draw.Rect) {
	const width, rowHeight, top, leastShare = 2*buttonSize + widgetGap, 25, buttonInset + buttonSize + 20, 0.005
	if s.view == nil || s.view.space == nil || u.InInputPass() {
		return
	}
	for i, g := range gaugesOf(s.view.space) {
		opacity := float32(0.85)
		if g.share < leastShare {
			opacity = 0.45
		}
		left := mgl32.Vec2{area.X + buttonInset, top + float32(i)*rowHeight}
		style := ui.Body(13, ui.Muted.Fade(opacity))
		style.Halo = ui.Ink.Fade(0.6 * opacity)
		style.Spread = 0.1
		u.Text(left.X(), left.Y(), say("readout."+g.name), style)
		style.Align = 1
		u.Text(left.X()+width, left.Y(), g.value, style)

		left[1] += 10
		u.Line(left, left.Add(mgl32.Vec2{width, 0}), 2, ui.Paper.Fade(0.06*opacity))
		if g.share >= leastShare {
			u.Line(left, left.Add(mgl32.Vec2{width * float32(min(g.share, 1)), 0}), 2, g.color.Fade(opacity))
		}
	}
}
