package photo

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/freecam"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	panelWidth    = 392
	panelMargin   = 16
	panelPadding  = 20
	headingHeight = 44
	rowHeight     = 42
	buttonHeight  = 54
	helpRowHeight = 26
	labelWidth    = 104
	valueWidth    = 56
)

var (
	fovRange   = ui.Range{Min: 10, Max: 110, Step: 1}
	hourRange  = ui.Range{Min: 0, Max: 24, Step: 1.0 / 12}
	stopsRange = ui.Range{Min: -3, Max: 3, Step: 0.1}
	blurRange  = ui.Range{Min: 0, Max: 100, Step: 5}
	focusRange = ui.Range{Min: 0.5, Max: 2000, Step: 0.1}
)

func say(key string, args ...message.Arg) string {
	return message.Base().Word(message.New("photo."+key, args...))
}

func (m *Mode) hasDay() bool {
	_, hasDay := m.studio.(games.OpenAirStudio)
	return hasDay
}

// rowCount returns how many rows layOutRows has.
func (m *Mode) rowCount() int {
	switch {
	case m.hasDay():
		return 9
	case m.studio != nil:
		return 7
	}
	return 4
}

// helpRowCount returns the most lines that helpLines has on any device, so that the buttons stay where they are.
func (m *Mode) helpRowCount() int {
	if m.studio == nil {
		return 1
	}
	return 3
}

// helpLines says how to work the camera, on the device in use.
func (m *Mode) helpLines() []string {
	if m.studio == nil {
		return []string{say("keys.focus")}
	}
	if m.ui.OnPad() {
		return []string{say("pad.move"), say("pad.look")}
	}
	keys := freecam.DescribeKeys(m.ui.KeyLabel)
	return []string{
		say("keys.move", message.Text("move", keys.Move), message.Text("rise", keys.Rise), message.Text("sink", keys.Sink)),
		say("keys.look", message.Text("turn", keys.Turn)),
		say("keys.focus"),
	}
}

func (m *Mode) layOut() {
	u := m.ui
	m.paintGuides()
	u.Screen("photo", m.isOpen && !m.hidesPanel, func() {
		listHeight := float32(m.rowCount())*rowHeight + float32(m.helpRowCount())*helpRowHeight
		height := min(headingHeight+listHeight+buttonHeight+2*panelPadding+8, u.Height-2*panelMargin)
		card := draw.Rect{X: u.Width - panelWidth - panelMargin, Y: panelMargin, W: panelWidth, H: height}
		u.Slide(panelWidth/3, 0)
		u.BlockPointer(card)
		u.Panel(card)
		room := card.Grow(-panelPadding)
		heading := room.CutTop(headingHeight)
		title := say("title")
		u.Text(heading.X, heading.Y+15, title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: 27, Color: u.Accent}, title, heading.W-50))
		if u.CornerButton(card, ui.Cross) {
			m.Close()
		}
		buttons := room.CutBottom(buttonHeight - 6)
		room.CutBottom(8)
		u.Scroll(ui.ID{Name: "rows"}, room, listHeight, m.layOutRows)
		m.layOutButtons(buttons)
	})
}

func (m *Mode) layOutRows(list draw.Rect) {
	u := m.ui
	c := &m.choices
	if m.studio != nil {
		m.slider(&list, "fov", &c.fovDegrees, fovRange, fmt.Sprintf("%.0f°", c.fovDegrees))
	}
	if m.hasDay() {
		minutes := int(c.hour*60 + 0.5)
		m.slider(&list, "time", &c.hour, hourRange, fmt.Sprintf("%02d:%02d", minutes/60, minutes%60))
	}
	m.slider(&list, "exposure", &c.stops, stopsRange, fmt.Sprintf("%+.1f", c.stops))
	m.slider(&list, "blur", &c.blurPercent, blurRange, fmt.Sprintf("%.0f%%", c.blurPercent))
	if m.studio != nil {
		m.toggle(&list, "autofocus", &c.followsMark)
		if m.slider(&list, "focus", &c.focusMetres, focusRange, c.focusText()) {
			c.followsMark = false
		}
	}
	if m.hasDay() {
		m.toggle(&list, "player", &c.showsPlayer)
	}
	m.toggle(&list, "grid", &c.showsGrid)

	var names []string
	for _, size := range sizes {
		names = append(names, say("sizes."+size.name))
	}
	u.Dropdown(ui.ID{Name: "size"}, m.nextRow(&list, "size", labelWidth), names, &c.size)
	for _, help := range m.helpLines() {
		row := list.CutTop(helpRowHeight)
		u.Text(row.X, row.Middle().Y()+4, help, ui.Fitted(ui.Body(14, ui.Muted), help, row.W))
	}
}

func (c *choices) focusText() string {
	const wholeMetresFrom = 100
	switch {
	case c.followsMark:
		return "–"
	case c.focusMetres >= wholeMetresFrom:
		return fmt.Sprintf("%.0f m", c.focusMetres)
	}
	return fmt.Sprintf("%.1f m", c.focusMetres)
}

// nextRow writes a row's label, and returns the place for its control.
func (m *Mode) nextRow(list *draw.Rect, key string, width float32) draw.Rect {
	row := list.CutTop(rowHeight)
	label := say(key)
	m.ui.Text(row.X, row.Middle().Y(), label, ui.Fitted(ui.Body(16, ui.Paper), label, width-8))
	row.CutLeft(width)
	return row.Grow(-3)
}

func (m *Mode) slider(list *draw.Rect, key string, value *float64, values ui.Range, text string) (changed bool) {
	place := m.nextRow(list, key, labelWidth)
	number := place.CutRight(valueWidth)
	m.ui.Text(number.X+number.W, number.Middle().Y(), text, draw.Text{Size: 15, Align: 1, Color: ui.Muted})
	return m.ui.Slider(ui.ID{Name: key}, place, value, values)
}

func (m *Mode) toggle(list *draw.Rect, key string, on *bool) {
	m.ui.Toggle(ui.ID{Name: key}, m.nextRow(list, key, list.W-valueWidth), on)
}

func (m *Mode) layOutButtons(row draw.Rect) {
	const gap = 8
	u := m.ui
	hide := row.CutRight(row.W * 0.36)
	row.CutRight(gap)
	if u.Button(row, ui.Button{Name: "take", Label: say("take"), Primary: true, Keys: shutterKeys}) {
		m.wantsPicture = true
	}
	if u.Button(hide, ui.Button{Name: "hide", Label: say("hide"), Keys: hideKeys}) {
		m.hidesPanel = true
	}
}

// paintGuides draws the lines that cut the picture into thirds, and the mark that the focus follows.
func (m *Mode) paintGuides() {
	const markSize = 30
	u := m.ui
	c := &m.choices
	if c.showsGrid {
		for _, third := range [...]float32{1.0 / 3, 2.0 / 3} {
			u.Line(mgl32.Vec2{third * u.Width, 0}, mgl32.Vec2{third * u.Width, u.Height}, 1.2, ui.Paper.Fade(0.55))
			u.Line(mgl32.Vec2{0, third * u.Height}, mgl32.Vec2{u.Width, third * u.Height}, 1.2, ui.Paper.Fade(0.55))
		}
	}
	if c.blurPercent > 0 && c.followsMark && !m.hidesPanel {
		mark := draw.Around(mgl32.Vec2{c.focusPlace.X() * u.Width, (1 - c.focusPlace.Y()) * u.Height}, markSize, markSize)
		u.Box(mark.Grow(1), draw.Box{Color: ui.Ink.Fade(0.5), Radius: 7, Border: 4})
		u.Box(mark, draw.Box{Color: ui.Paper, Radius: 6, Border: 2})
	}
}
