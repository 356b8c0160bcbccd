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

const lifeRGB = 0x6fd66f

// gauge is one line of the readout.
type gauge struct {
	title string
	color draw.Color
	share float64
	value string
}

func shareGauge(name string, rgb uint32, share float64) gauge {
	percent := int(math.Round(100 * share))
	value := say("readout.percent", message.Number("Percent", percent))
	return gauge{title: say("readout." + name), color: draw.Hex(rgb), share: share, value: value}
}

func gaugesOf(space *sim.Space) []gauge {
	const moonsInFullGauge = 4
	surface := space.Surface()
	moons := space.Companions()
	return []gauge{
		shareGauge("sea", 0x4f9cff, surface.Sea),
		shareGauge("ice", 0xcfeeff, surface.Ice),
		shareGauge("molten", 0xff7a3c, surface.Molten),
		shareGauge("life", lifeRGB, surface.Living),
		shareGauge("air", 0x9fb8ff, space.Air()),
		{title: say("readout.moons"), color: draw.Hex(0xd8d2c4), share: float64(moons) / moonsInFullGauge, value: strconv.Itoa(moons)},
	}
}

// announceLife says that the world has just died, or come to life. Neither would show on the ground for some time.
func (s *scene) announceLife() {
	switch {
	case !s.space.Cover.Barren:
		s.hud.announce(say("life.begun"), draw.Hex(lifeRGB))
	case len(s.space.Pieces) > 0:
		s.hud.announce(say("life.ended"), ui.Muted)
	}
}

// readout is the gauges as they were last read. Only the HUD's painting uses it.
type readout struct {
	space  *sim.Space
	tick   int
	gauges []gauge
}

// update reads the gauges a few times in a second of the planet's time.
func (r *readout) update(space *sim.Space) {
	const ticksPerReading = 6
	if space != r.space || space.Ticks >= r.tick+ticksPerReading {
		*r = readout{space: space, tick: space.Ticks, gauges: gaugesOf(space)}
	}
}

// drawReadout shows the state of the world under the corner buttons. A line is faint while it is at nothing.
func (s *scene) drawReadout(u *ui.Context, area draw.Rect) {
	const width, rowHeight, padding, leastShare = 2*buttonSize + widgetGap, 25, 9, 0.005
	gauges := s.hud.readout.gauges
	panel := draw.Rect{X: area.X + buttonInset, Y: buttonInset + buttonSize + widgetGap, W: width}
	panel.H = float32(len(gauges))*rowHeight + padding
	u.Box(panel, draw.Box{Color: glassColor, Radius: 10})
	left := panel.X + padding
	length := panel.W - 2*padding
	textY := func(row int) float32 { return panel.Y + padding + 4 + float32(row)*rowHeight }
	// All the bars come before all the text, because each change from one to the other takes a draw call.
	for row, g := range gauges {
		start := mgl32.Vec2{left, textY(row) + 10}
		u.Line(start, start.Add(mgl32.Vec2{length, 0}), 2, ui.Paper.Fade(0.07))
		if g.share >= leastShare {
			u.Line(start, start.Add(mgl32.Vec2{length * float32(min(g.share, 1)), 0}), 2, g.color)
		}
	}
	for row, g := range gauges {
		opacity := float32(1)
		if g.share < leastShare {
			opacity = 0.45
		}
		style := ui.Body(13, ui.Muted.Mix(ui.Paper, 0.3).Fade(opacity))
		u.Text(left, textY(row), g.title, style)
		style.Align = 1
		u.Text(left+length, textY(row), g.value, style)
	}
}
