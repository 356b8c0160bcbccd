package viewer

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"
	numbers "golang.org/x/text/message"
	"golang.org/x/text/unicode/norm"

	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

// maxSwatches is how many of a model's colours its card shows.
const maxSwatches = 10

// The card is laid out in the interface's pixels.
const (
	cardMargin        = 20
	cardWidth         = 250
	cardPadding       = 18
	cardHeadingHeight = 62
	cardRowHeight     = 27
	cardLabelWidth    = 56
	swatchRowHeight   = 28
	gapAboveSwatches  = 10
	gapAboveNotes     = 8
	notePadding       = 12
	noteLineHeight    = 19
)

var titleStyle = ui.Strong(24, 0, ui.Paper)

// card is the panel that gives a model's name, figures and commonest colours.
type card struct {
	title    string
	format   string
	rows     []cardRow
	swatches []draw.Color
	// notes says what the file holds that is not shown.
	notes string
}

type cardRow struct{ label, value string }

func newCard(file *vox.Model, counts vox.Counts, swatches []draw.Color) card {
	// The printer puts commas between the thousands.
	printer := numbers.NewPrinter(language.English)
	return card{
		title:  shortenTitle(printable(file.Name)),
		format: file.Format,
		rows: []cardRow{
			{"Size", printer.Sprintf("%d × %d × %d", file.Size.X, file.Size.Y, file.Size.Z)},
			{"Voxels", printer.Sprint(counts.Voxels)},
			{"Faces", printer.Sprint(counts.Faces)},
			{"Quads", printer.Sprint(counts.Quads)},
		},
		swatches: swatches,
		notes:    wordNotes(file),
	}
}

func wordNotes(file *vox.Model) string {
	var notes []message.Message
	for _, note := range file.Notes {
		notes = append(notes, NoteMessage(note))
	}
	return message.Base().WordLines(notes)
}

// NoteMessage returns what a user is told of a note.
func NoteMessage(note vox.Note) message.Message {
	return message.New(string(note.Kind), message.Number(message.Count, note.Count))
}

// printable joins accents to their letters, and puts spaces in place of control characters.
func printable(name string) string {
	replaceControl := func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}
	return strings.Map(replaceControl, norm.NFC.String(name))
}

// shortenTitle cuts the middle out of a title that would have to be set too small to read.
func shortenTitle(title string) string {
	const maxShrinking = 1.6
	const maxWidth = maxShrinking * (cardWidth - 2*cardPadding)
	letters := []rune(title)
	for kept := len(letters) / 2; kept > 0 && titleStyle.Width(title) > maxWidth; kept-- {
		title = string(letters[:kept]) + "…" + string(letters[len(letters)-kept:])
	}
	return title
}

func (c *card) height() float32 {
	height := 2*cardPadding + cardHeadingHeight + float32(len(c.rows))*cardRowHeight
	if len(c.swatches) > 0 {
		height += swatchRowHeight
	}
	return height
}

func (c *card) draw(u *ui.Context) {
	panel := draw.Rect{X: cardMargin, Y: cardMargin, W: cardWidth, H: c.height()}
	drawPanel(u, panel, 16)
	content := panel.Grow(-cardPadding)

	heading := content.CutTop(cardHeadingHeight)
	u.Text(heading.X, heading.Y+13, c.title, ui.Fitted(titleStyle, c.title, heading.W))
	u.Text(heading.X, heading.Y+39, c.format, ui.Body(14, accent))
	for _, row := range c.rows {
		row.draw(u, content.CutTop(cardRowHeight))
	}

	content.CutTop(gapAboveSwatches)
	for i, color := range c.swatches {
		swatch := content.Column(i, maxSwatches, 4)
		u.Box(swatch, draw.Box{Color: color, Radius: 5})
		u.Box(swatch, draw.Box{Color: ui.Paper.Fade(0.2), Radius: 5, Border: 1})
	}
	if c.notes != "" {
		c.drawNotes(u, panel.Y+panel.H+gapAboveNotes)
	}
}

// drawNotes gives them a panel of their own.
func (c *card) drawNotes(u *ui.Context, top float32) {
	style := ui.Body(14, ui.Paper)
	lines := ui.Lines(c.notes, style, cardWidth-2*cardPadding)
	panel := draw.Rect{X: cardMargin, Y: top, W: cardWidth, H: 2*notePadding + float32(len(lines))*noteLineHeight}
	drawPanel(u, panel, 16)
	for i, line := range lines {
		u.Text(panel.X+cardPadding, top+notePadding+(float32(i)+0.5)*noteLineHeight, line, style)
	}
}

func (r cardRow) draw(u *ui.Context, area draw.Rect) {
	rule := draw.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}
	u.Box(rule, draw.Box{Color: ui.Paper.Fade(0.1)})

	y := area.Middle()[1]
	u.Text(area.X, y, r.label, ui.Body(15, ui.Muted))
	valueStyle := ui.Fitted(ui.Strong(16, 1, ui.Paper), r.value, area.W-cardLabelWidth)
	u.Text(area.X+area.W, y, r.value, valueStyle)
}
