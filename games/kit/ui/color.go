package ui

import (
	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

var swatches = [...]settings.Color{
	0xf44336, 0xff9800, 0xffeb3b, 0x4caf50, 0x00f5ff, 0x2196f3, 0x7c4dff, 0xff00ff,
	0xffffff, 0xfff3d6, 0xffab91, 0xa5d6a7, 0x795548, 0x9e9e9e, 0x424242, 0x1a1a3e,
}

// colorMixer is a colour being chosen. It keeps the sliders too, because grey has no hue to go back to.
type colorMixer struct {
	color   settings.Color
	model   int
	sliders [3]float64
	hex     string
}

// The ways to mix a colour.
var (
	colorModels = []string{"Hue", "RGB"}
	sliderNames = [2][3]string{{"Hue", "Colour", "Light"}, {"Red", "Green", "Blue"}}
	sliderSpans = [2][3]Range{{{0, 360, 1}, {0, 100, 1}, {0, 100, 1}}, {{0, 255, 1}, {0, 255, 1}, {0, 255, 1}}}
)

func (m *colorMixer) set(c settings.Color) {
	r, g, b := float64(c>>16), float64(c>>8&255), float64(c&255)
	m.color, m.hex, m.sliders = c, c.String(), [3]float64{r, g, b}
	if m.model == 0 {
		h, s, v := colorful.Color{R: r / 255, G: g / 255, B: b / 255}.Hsv()
		m.sliders = [3]float64{h, 100 * s, 100 * v}
	}
}

func (m *colorMixer) mixed(sliders [3]float64) settings.Color {
	c := colorful.Color{R: sliders[0] / 255, G: sliders[1] / 255, B: sliders[2] / 255}
	if m.model == 0 {
		c = colorful.Hsv(min(sliders[0], 359.99), sliders[1]/100, sliders[2]/100)
	}
	r, g, b := c.RGB255()
	return settings.Color(r)<<16 | settings.Color(g)<<8 | settings.Color(b)
}

// ColorPicker reports whether it has changed the colour.
func (u *Context) ColorPicker(id ID, r draw.Rect, c *settings.Color) bool {
	t := u.Zone(id, r)
	changed := u.owns(t.key, r)
	if changed {
		*c = u.popup.mixer.color
	}
	if t.Clicked {
		u.popup = popup{owner: t.key, anchor: r, open: true, seen: u.ticks, mixer: colorMixer{model: u.popup.mixer.model}}
		u.popup.mixer.set(*c)
	}
	r = u.well(r, &t)
	if u.Visible() {
		u.Text(r.X+r.W, r.Middle()[1], c.String(), draw.Text{Font: draw.Mono, Size: 14, Align: 1, Color: Paper})
	}
	chip := draw.Rect{X: r.X - 6, Y: r.Y + 6, W: max(r.W-64, 20), H: r.H - 12}
	u.Box(chip, draw.Box{Color: draw.Hex(uint32(*c)), Radius: 6})
	u.Box(chip, draw.Box{Color: Paper.Fade(0.3), Radius: 6, Border: 1})
	return changed
}

func (u *Context) mixColor() {
	const columns = 8
	m := &u.popup.mixer
	was, card := m.color, u.under(324, 268).Grow(-14)
	grid := card.CutTop(68)
	for i, c := range swatches {
		r := grid.Row(i/columns, len(swatches)/columns, 6).Column(i%columns, columns, 6)
		t := u.Zone(ID{"swatch", i}, r)
		u.Box(r.Grow(2*t.Hover-2*t.Press), draw.Box{Color: draw.Hex(uint32(c)), Radius: 8})
		u.Ring(r.Grow(-1), 7, &t)
		if t.Clicked {
			m.set(c)
		}
	}
	card.CutTop(12)
	for i := range m.sliders {
		u.colorSlider(i, card.CutTop(36))
	}
	foot := card.CutBottom(40)
	if u.Tabs(ID{Name: "model"}, foot.CutLeft(130), colorModels, &m.model) {
		m.set(m.color)
	}
	if u.TextField(ID{Name: "hex"}, foot.CutRight(150), &m.hex, 7) {
		if c, ok := settings.ParseColor(m.hex); ok {
			typed := m.hex
			m.set(c)
			m.hex = typed
		}
	}
	if m.color != was {
		u.popup.changed = true
	}
}

// colorSlider draws, along its track, the colours that it leads to.
func (u *Context) colorSlider(i int, r draw.Rect) {
	const bands = 6
	m := &u.popup.mixer
	u.Text(r.X, r.Middle()[1], sliderNames[m.model][i], Body(15, Muted))
	r.CutLeft(56)
	t := u.touch(u.key(ID{"channel", i}), r, sideways)
	span := sliderSpans[m.model][i]
	track, at, changed := u.slide(&t, r, &m.sliders[i], span)
	if changed {
		m.color = m.mixed(m.sliders)
		m.hex = m.color.String()
	}
	stop := func(n int) draw.Color {
		sliders := m.sliders
		sliders[i] = span.Max * float64(n) / bands
		return draw.Hex(uint32(m.mixed(sliders)))
	}
	for n := range bands {
		u.Box(track.Column(n, bands, 0).Grow(2), draw.Box{Color: stop(n), Slope: draw.Across, To: stop(n + 1), Radius: 2})
	}
	u.paintKnob(&t, at, draw.Hex(uint32(m.color)))
}
