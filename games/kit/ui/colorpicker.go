package ui

import (
	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

const swatchColumns = 8

var swatches = [...]settings.Color{
	0xf44336, 0xff9800, 0xffeb3b, 0x4caf50, 0x00f5ff, 0x2196f3, 0x7c4dff, 0xff00ff,
	0xffffff, 0xfff3d6, 0xffab91, 0xa5d6a7, 0x795548, 0x9e9e9e, 0x424242, 0x1a1a3e,
}

// The colour models, in the order of their tabs.
const (
	hsvModel = iota
	rgbModel
)

var colorModelNames = []string{hsvModel: "Hue", rgbModel: "RGB"}

// colorChannel is one slider of a colour model. It runs from 0 in whole steps.
type colorChannel struct {
	name string
	max  float64
}

var colorChannels = [...][3]colorChannel{
	hsvModel: {{"Hue", 360}, {"Colour", 100}, {"Light", 100}},
	rgbModel: {{"Red", 255}, {"Green", 255}, {"Blue", 255}},
}

// colorMixer is a colour being chosen. It keeps the channels too, because grey has no hue to go back to.
type colorMixer struct {
	color    settings.Color
	model    int
	channels [3]float64
	hex      string
}

// set makes the channels and the text show a colour.
func (m *colorMixer) set(color settings.Color) {
	m.color = color
	m.hex = color.String()

	red := float64(color >> 16)
	green := float64(color >> 8 & 0xff)
	blue := float64(color & 0xff)
	if m.model == rgbModel {
		m.channels = [3]float64{red, green, blue}
		return
	}
	hue, saturation, value := colorful.Color{R: red / 255, G: green / 255, B: blue / 255}.Hsv()
	m.channels = [3]float64{hue, 100 * saturation, 100 * value}
}

// colorOf returns the colour that some channels make in the mixer's model.
func (m *colorMixer) colorOf(channels [3]float64) settings.Color {
	// A hue of a whole turn would come out grey.
	const maxHueDegrees = 359.99
	var mixed colorful.Color
	if m.model == rgbModel {
		mixed = colorful.Color{R: channels[0] / 255, G: channels[1] / 255, B: channels[2] / 255}
	} else {
		mixed = colorful.Hsv(min(channels[0], maxHueDegrees), channels[1]/100, channels[2]/100)
	}
	red, green, blue := mixed.RGB255()
	return settings.Color(red)<<16 | settings.Color(green)<<8 | settings.Color(blue)
}

// ColorPicker reports whether it has changed the colour. A narrow one leaves out the colour's digits.
func (u *Context) ColorPicker(id ID, r draw.Rect, color *settings.Color) bool {
	const narrowWidth = 80
	t := u.Zone(id, r)
	changed := u.collectPopup(t.key, r)
	if changed {
		*color = u.popup.mixer.color
	}
	if t.Clicked {
		lastModel := u.popup.mixer.model
		u.openPopup(t.key, r)
		u.popup.mixer.model = lastModel
		u.popup.mixer.set(*color)
	}

	room := u.paintPopupOwner(r, &t)
	if u.Visible() && r.W > narrowWidth {
		style := draw.Text{Font: draw.Mono, Size: 14, Align: 1, Color: Paper}
		u.Text(room.X+room.W, room.Middle().Y(), color.String(), style)
	}
	sample := draw.Rect{X: room.X - 6, Y: room.Y + 6, W: max(room.W-64, 20), H: room.H - 12}
	u.Box(sample, draw.Box{Color: draw.Hex(uint32(*color)), Radius: 6})
	u.Box(sample, draw.Box{Color: Paper.Fade(0.3), Radius: 6, Border: 1})
	return changed
}

func (u *Context) colorPopup() {
	mixer := &u.popup.mixer
	previous := mixer.color
	room := u.popupCard(324, 268).Grow(-14)

	u.swatchGrid(room.CutTop(68))
	room.CutTop(12)
	for channel := range mixer.channels {
		u.channelSlider(room.CutTop(36), channel)
	}
	footer := room.CutBottom(40)
	if u.Tabs(ID{Name: "model"}, footer.CutLeft(130), colorModelNames, &mixer.model) {
		mixer.set(mixer.color)
	}
	u.hexField(footer.CutRight(150))

	if mixer.color != previous {
		u.popup.hasResult = true
	}
}

func (u *Context) swatchGrid(grid draw.Rect) {
	const rows, gap = len(swatches) / swatchColumns, 6
	for i, color := range swatches {
		cell := grid.Row(i/swatchColumns, rows, gap).Column(i%swatchColumns, swatchColumns, gap)
		t := u.Zone(ID{Name: "swatch", N: i}, cell)
		u.Box(cell.Grow(2*t.Hover-2*t.Press), draw.Box{Color: draw.Hex(uint32(color)), Radius: 8})
		u.FocusRing(cell.Grow(-1), 7, &t)
		if t.Clicked {
			u.popup.mixer.set(color)
		}
	}
}

func (u *Context) hexField(r draw.Rect) {
	mixer := &u.popup.mixer
	if !u.TextField(ID{Name: "hex"}, r, &mixer.hex, len("#rrggbb")) {
		return
	}
	typed := mixer.hex
	if color, ok := settings.ParseColor(typed); ok {
		mixer.set(color)
		// The player may still be typing, so the text stays as it is.
		mixer.hex = typed
	}
}

// channelSlider draws, along its track, the colours that it leads to.
func (u *Context) channelSlider(r draw.Rect, index int) {
	const gradientBands = 6
	mixer := &u.popup.mixer
	channel := colorChannels[mixer.model][index]
	values := Range{Max: channel.max, Step: 1}
	u.Text(r.X, r.Middle().Y(), channel.name, Body(15, Muted))
	r.CutLeft(56)

	t := u.addWidget(u.keyOf(ID{Name: "channel", N: index}), r, usesLeftRight)
	if u.slideValue(&t, r, &mixer.channels[index], values) {
		mixer.color = mixer.colorOf(mixer.channels)
		mixer.hex = mixer.color.String()
	}
	knob := u.knobCentre(&t, r, values.position(mixer.channels[index]))

	colorAtStop := func(stop int) draw.Color {
		channels := mixer.channels
		channels[index] = channel.max * float64(stop) / gradientBands
		return draw.Hex(uint32(mixer.colorOf(channels)))
	}
	track := sliderTrack(r)
	for band := range gradientBands {
		gradient := draw.Box{Color: colorAtStop(band), Slope: draw.Across, To: colorAtStop(band + 1), Radius: 2}
		u.Box(track.Column(band, gradientBands, 0).Grow(2), gradient)
	}
	u.paintKnob(&t, knob, draw.Hex(uint32(mixer.color)))
}
