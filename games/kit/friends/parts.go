package friends

import (
	"errors"
	"math"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// The lengths that the screens share, in the canvas's units.
const (
	cardPadding   = 22
	headingHeight = 46
	buttonHeight  = 48
	sectionHeight = 32
	gap           = 12
	boxRadius     = 12
)

// The colours of what goes well and of what does not.
var (
	green = draw.Hex(0x6fdc8c)
	red   = draw.Hex(0xff8a80)
)

var (
	noteStyle    = ui.Body(15, ui.Muted)
	problemStyle = ui.Body(16, red)
)

// say words one of this package's messages.
func say(key string, args ...message.Arg) string {
	return message.Base().Word(message.New("friends."+key, args...))
}

func named(name string) message.Arg { return message.Text("Name", name) }

// explain words an error for a player, with a line break between its parts.
func explain(err error) string {
	if failure, ok := errors.AsType[*link.Failure](err); ok && len(failure.Lines) > 0 {
		return message.Base().WordLines(failure.Lines)
	}
	const maxLength, maxBytes = 300, 1200
	return say("failed", message.Text("Cause", link.CleanLine(err.Error(), maxLength, maxBytes)))
}

// sayAgo words how long before now something was.
func sayAgo(then time.Time) string {
	const day = 24 * time.Hour
	switch age := time.Since(then); {
	case age < time.Minute:
		return say("ago.now")
	case age < time.Hour:
		return say("ago.minutes", message.Number(message.Count, int(age/time.Minute)))
	case age < day:
		return say("ago.hours", message.Number(message.Count, int(age/time.Hour)))
	default:
		return say("ago.days", message.Number(message.Count, int(age/day)))
	}
}

// button is a ui.Button whose ID is the key of its label, and so the same in every language.
func button(key string) ui.Button { return ui.Button{Name: key, Label: say(key)} }

func primaryButton(key string) ui.Button {
	b := button(key)
	b.Primary = true
	return b
}

// paintTitle draws a screen's title at the left of its heading.
func paintTitle(u *ui.Context, heading draw.Rect, title string) {
	style := draw.Text{Font: draw.Blocks, Size: 27, Color: u.Accent}
	u.Text(heading.X, heading.Y+15, title, ui.Fitted(style, title, heading.W))
}

// paintLine draws one line in a row, aligned as its style says and shrunk to fit.
func paintLine(u *ui.Context, row draw.Rect, text string, style draw.Text) {
	u.Text(row.X+row.W*style.Align, row.Middle().Y(), text, ui.Fitted(style, text, row.W))
}

// paintSection draws the name of one part of a list.
func paintSection(u *ui.Context, row draw.Rect, name string) {
	paintLine(u, row, name, ui.Strong(16, 0, u.Accent))
}

// paintWell draws the sunken box in which something is put on show.
func paintWell(u *ui.Context, r draw.Rect) {
	u.Box(r, draw.Box{Color: ui.Ink.Fade(0.7), Radius: boxRadius})
}

// paintRow draws the body of a line of a list that can be chosen.
func paintRow(u *ui.Context, r draw.Rect, t *ui.WidgetState) {
	u.Box(r, draw.Box{Color: ui.Slate.Mix(ui.Muted, 0.09*t.Lit()).Scale(1 - 0.3*t.Press), Radius: boxRadius})
	u.FocusRing(r, boxRadius, t)
}

// prose is text that has been broken into lines, with a little room between its paragraphs.
type prose struct {
	paragraphs [][]string
	style      draw.Text
}

const lineHeightEms, paragraphGap = 1.4, 6

// newProse starts a paragraph at each line break.
func newProse(text string, style draw.Text, width float32) prose {
	p := prose{style: style}
	for paragraph := range strings.Lines(text) {
		p.paragraphs = append(p.paragraphs, ui.Lines(strings.TrimSpace(paragraph), style, width))
	}
	return p
}

func (p prose) height() (height float32) {
	for _, lines := range p.paragraphs {
		height += float32(len(lines))*p.style.Size*lineHeightEms + paragraphGap
	}
	return height
}

// paint takes its height from the top of the room.
func (p prose) paint(u *ui.Context, room *draw.Rect) {
	for _, lines := range p.paragraphs {
		for _, line := range lines {
			paintLine(u, room.CutTop(p.style.Size*lineHeightEms), line, p.style)
		}
		room.CutTop(paragraphGap)
	}
}

// paintSpinner draws a ring of dots that turns, or stands still for a player who has asked for less motion.
func paintSpinner(u *ui.Context, centre mgl32.Vec2, color draw.Color) {
	const dots, radius, dotSize, turnsPerSecond = 8, 7, 3.6, 1.1
	var turns float64
	if !u.ReducedMotion() {
		turns = u.Seconds() * turnsPerSecond
	}
	for dot := range dots {
		share := float64(dot) / dots
		sin, cos := math.Sincos(2 * math.Pi * share)
		_, trail := math.Modf(turns + 1 - share)
		place := centre.Add(mgl32.Vec2{float32(cos), float32(sin)}.Mul(radius))
		u.Box(draw.Around(place, dotSize, dotSize), draw.Box{Color: color.Fade(1 - 0.85*float32(trail)), Radius: dotSize})
	}
}

// question is a dialog that asks before a step is taken, and whose default is no.
type question struct {
	open   bool
	dialog ui.Dialog
	onYes  func()
}

// ask opens the question whose title, text and yes are worded under a key.
func (q *question) ask(key string, onYes func(), args ...message.Arg) {
	answers := []string{say(key + ".yes"), say("cancel")}
	dialog := ui.Dialog{Title: say(key+".title", args...), Text: say(key+".text", args...), Answers: answers, Cautious: true}
	*q = question{open: true, dialog: dialog, onYes: onYes}
}

func (q *question) layOut(u *ui.Context) {
	if q.onYes != nil && u.Ask(&q.open, &q.dialog) == 0 {
		q.onYes()
	}
}

// padKeys returns an on-screen keyboard.
func padKeys(rows ...string) *ui.PadKeys {
	help := ui.PadKeysHelp{Type: say("pad.type"), Delete: say("pad.delete"), Shift: say("pad.shift"), Done: say("done")}
	return &ui.PadKeys{Rows: rows, Help: help}
}
