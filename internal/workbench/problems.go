package workbench

import (
	"fmt"
	"time"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/shaders"
)

const (
	maxShownProblems = 3

	problemInset         = 20
	problemHeadingHeight = 40
	problemLineHeight    = 22
	// Each problem has this much room above its quoted code, and below it.
	aboveQuote, belowQuote = 9, 15
	quoteIndent            = 12
)

var (
	alarm = draw.Hex(0xff7a70)

	locationStyle = draw.Text{Font: draw.Mono, Size: 15, Color: ui.Gold}
	messageStyle  = ui.Body(16, ui.Paper)
	quoteStyle    = draw.Text{Font: draw.Mono, Size: 15, Color: ui.Paper}
)

// problemCard shows the first few problems of a pack, each with its line of code.
type problemCard struct {
	rect     draw.Rect
	problems []wrappedProblem
	// notShown is how many more there are.
	notShown int
}

// wrappedProblem is the three parts of a problem, each cut into lines that fit the card.
type wrappedProblem struct{ location, message, quote []string }

// layOutProblems centres a card in the width that the panel leaves free.
func layOutProblems(problems []shaders.Problem, freeWidth, canvasHeight float32) problemCard {
	const margin, maxWidth, maxHeightShare = 16, 860, 0.4
	width := min(freeWidth-2*margin, maxWidth)
	card := problemCard{rect: draw.Rect{X: (freeWidth - width) / 2, Y: margin, W: width, H: 2*problemInset + problemHeadingHeight - 10}}
	textWidth := width - 2*problemInset
	for _, p := range problems[:min(len(problems), maxShownProblems)] {
		if card.rect.H >= canvasHeight*maxHeightShare {
			break
		}
		wrapped := wrappedProblem{
			location: ui.Lines(fmt.Sprintf("%s:%d", p.File, p.Line), locationStyle, textWidth),
			message:  ui.Lines(p.Message, messageStyle, textWidth),
			quote:    ui.Lines(p.Text, quoteStyle, textWidth-2*quoteIndent),
		}
		lines := len(wrapped.location) + len(wrapped.message) + len(wrapped.quote)
		card.rect.H += float32(lines)*problemLineHeight + aboveQuote + belowQuote
		card.problems = append(card.problems, wrapped)
	}
	card.notShown = len(problems) - len(card.problems)
	return card
}

// paint draws the card, which slides in from above when it is new.
func (card *problemCard) paint(c *draw.Canvas, u *ui.Context, age time.Duration) {
	const entrySeconds = 0.15
	pen := c.Pen
	entered := ease.Smooth(0, entrySeconds, float32(age.Seconds()))
	c.Fade(entered)
	if !u.ReducedMotion() {
		c.Move(0, -12*(1-entered))
	}
	u.Panel(card.rect)
	c.Box(card.rect, draw.Box{Color: alarm, Radius: ui.PanelRadius, Border: 2})
	room := card.rect.Grow(-problemInset)
	card.paintHeading(c, room.CutTop(problemHeadingHeight))
	for _, p := range card.problems {
		p.paint(c, &room)
	}
	c.Pen = pen
}

func (card *problemCard) paintHeading(c *draw.Canvas, row draw.Rect) {
	note := "The last good shaders are still running."
	if card.notShown > 0 {
		note = fmt.Sprintf("%d more on standard error.", card.notShown)
	}
	c.Text(row.X, row.Y+12, "Shader error", draw.Text{Font: draw.Blocks, Size: 22, Color: alarm})
	c.Text(row.X+row.W, row.Y+13, note, ui.Fitted(draw.Text{Size: 15, Align: 1, Color: ui.Muted}, note, row.W-190))
}

// paint takes its room from the top of a rectangle.
func (p *wrappedProblem) paint(c *draw.Canvas, room *draw.Rect) {
	paintLines := func(lines []string, x float32, style draw.Text) {
		for _, line := range lines {
			c.Text(x, room.CutTop(problemLineHeight).Middle().Y(), line, style)
		}
	}
	paintLines(p.location, room.X, locationStyle)
	paintLines(p.message, room.X, messageStyle)
	if len(p.quote) > 0 {
		gap := room.CutTop(aboveQuote)
		background := draw.Rect{X: room.X, Y: gap.Y + 4, W: room.W, H: float32(len(p.quote))*problemLineHeight + 10}
		c.Box(background, draw.Box{Color: ui.Ink, Radius: 8})
		paintLines(p.quote, room.X+quoteIndent, quoteStyle)
	}
	room.CutTop(belowQuote)
}
