package bench

import (
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"

	"voxelcade/world/mesh"
)

// These are in pixels.
const (
	plotMargin    = 56
	plotInnerSpan = pictureWidth - 2*plotMargin
	headingHeight = 116
	footLineStep  = 22
	cardGap       = 16
	cardPadding   = 20
	cardTitleSpan = 54
	// The headline card has a tall row for each entrant, and the card of each volume a short one.
	headlineRowStep = 52
	volumeRowStep   = 24
)

// Our entrants take the first colours in turn, and the challengers' the second.
var (
	ourColors   = []hexColor{gold, mint, blue, violet, "f29fd0", "b5d96b", "f0a35e", "6fd3f0"}
	rivalColors = []hexColor{coral, muted, "b8564f", "6f789c"}
)

// meshPlot is the picture of a mesh benchmark. Each bar is a speed, as a multiple of the baseline's.
type meshPlot struct {
	*plot
	*Standings
	// baseline is the index of the first challenger, or of the first entrant if there is none.
	baseline int
	colors   []hexColor
}

// card is a rectangle that holds one chart.
type card struct{ left, top, width, height float64 }

// Plot draws the geometric mean large, and each volume under it. The picture is as tall as they need.
func (s *Standings) Plot() image.Image {
	p := meshPlot{Standings: s, colors: s.colors()}
	p.baseline = max(slices.IndexFunc(s.entrants, func(e entrant) bool { return e.rival != nil }), 0)

	rows := float64(len(s.entrants))
	headline := card{plotMargin, headingHeight, plotInnerSpan, cardTitleSpan + rows*headlineRowStep + 2*cardPadding}
	cards := layOutCards(len(s.heats), headline.top+headline.height+cardGap, cardTitleSpan+rows*volumeRowStep+cardPadding)
	last := cards[len(cards)-1]
	footTop := last.top + last.height + 1.5*footLineStep
	footnotes := p.footnotes()

	p.plot = newPlot(int(footTop) + (len(footnotes)+1)*footLineStep)
	p.drawHeading()
	p.drawHeadline(headline)
	for i, c := range cards {
		p.drawVolume(c, &s.heats[i])
	}
	for i, line := range footnotes {
		p.text(p.small, muted, plotMargin, footTop+float64(i)*footLineStep, alignLeft, fitText(p.small, line, plotInnerSpan))
	}
	return p.context.Image()
}

func (s *Standings) colors() (colors []hexColor) {
	ours := len(slices.DeleteFunc(slices.Clone(s.entrants), func(e entrant) bool { return e.rival != nil }))
	for i := range s.entrants {
		if i < ours {
			colors = append(colors, ourColors[i%len(ourColors)])
		} else {
			colors = append(colors, rivalColors[(i-ours)%len(rivalColors)])
		}
	}
	return colors
}

// layOutCards fills as few rows as it can, and those evenly.
func layOutCards(count int, top, height float64) (cards []card) {
	const mostColumns = 4
	rows := (count + mostColumns - 1) / mostColumns
	columns := (count + rows - 1) / rows
	step := float64(plotInnerSpan+cardGap) / float64(columns)
	for i := range count {
		left := math.Round(plotMargin + float64(i%columns)*step)
		cards = append(cards, card{left, top + float64(i/columns)*(height+cardGap), math.Round(step - cardGap), height})
	}
	return cards
}

func (p meshPlot) drawHeading() {
	title := "Meshing speed, as a multiple of " + p.entrants[p.baseline].title()
	machine := fmt.Sprintf("%s, %s/%s, %s path, %s", CPU(), runtime.GOOS, runtime.GOARCH, mesh.Path(), runtime.Version())
	p.text(p.large, paper, plotMargin, 50, alignLeft, fitText(p.large, title, plotInnerSpan))
	p.text(p.small, muted, plotMargin, 84, alignLeft, fitText(p.small, machine, plotInnerSpan))
}

func (p meshPlot) footnotes() []string {
	method := "Each mesher ran once; --count takes more rounds."
	if rounds := len(p.heats[0].times[0]); rounds > 1 {
		method = fmt.Sprintf("The meshers took turns for %d rounds: a bar is the median, and its whisker the range.", rounds)
	}
	lines := []string{
		"Longer is faster. " + method + " Each volume has its own scale.",
		"From chunks, the masks are ready. From cubes, building them is timed too, and from bytes so is cutting up the array. " +
			"Smooth adds ambient occlusion and light.",
	}
	for _, e := range p.entrants {
		if e.rival != nil && e.from == FromChunks {
			lines = append(lines, e.mesher+" covered exactly the visible faces, and timed itself. It ran as: "+e.rival.command)
		}
	}
	return lines
}

// drawCard draws a background and its title, and returns the height at which its rows start.
func (p meshPlot) drawCard(c card, title, remark string) float64 {
	const cornerRadius, gap = 8, 12
	p.context.SetHexColor(string(night))
	p.context.DrawRoundedRectangle(c.left, c.top, c.width, c.height, cornerRadius)
	p.context.Fill()
	y := c.top + cardTitleSpan/2
	remarkWidth := p.text(p.small, muted, c.left+c.width-cardPadding, y, alignRight, remark)
	p.text(p.strong, paper, c.left+cardPadding, y, alignLeft, fitText(p.strong, title, c.width-2*cardPadding-remarkWidth-gap))
	return c.top + cardTitleSpan
}

// drawHeadline also serves as the legend.
func (p meshPlot) drawHeadline(c card) {
	const nameSpan, labelSpan, barHeight, mostGridLines = 380, 220, 34, 10
	heats := p.heatsOfMean()
	title := "Geometric mean over " + strings.Join(volumesOf(heats), ", ")
	if heats == nil {
		heats = p.heats
		title = heats[0].volume
	}
	top := p.drawCard(c, title, "")
	speedups, longest := p.speedups(heats)
	left := c.left + cardPadding + nameSpan
	scale := (c.width - 2*cardPadding - nameSpan - labelSpan) / longest

	rowsHeight := float64(len(speedups)) * headlineRowStep
	step := roundStep(longest, mostGridLines)
	for line := 0.0; line*step <= longest; line++ {
		x := math.Round(left + line*step*scale)
		p.rectangle(slate, x, top, 1, rowsHeight)
		p.text(p.small, muted, x, top+rowsHeight+16, alignCentre, fmt.Sprintf("%.6g×", line*step))
	}
	for i, s := range speedups {
		y := top + (float64(i)+0.5)*headlineRowStep
		p.drawEntrant(i, heats, c.left+cardPadding, y, nameSpan)
		p.drawSpeedup(p.colors[i], s, left, y, barHeight, scale)
		labelX := c.left + c.width - cardPadding - labelSpan/2 - 12
		p.text(p.large, p.colors[i], labelX, y, alignRight, threeFigures(s.Median)+"×")
		if s.High > s.Low {
			p.text(p.small, muted, labelX+14, y, alignLeft, threeFigures(s.Low)+" to "+threeFigures(s.High))
		}
	}
}

// drawEntrant gives the quads under the name, since a mesher can buy speed by merging less.
func (p meshPlot) drawEntrant(index int, heats []heat, left, y, width float64) {
	const indent, halfLine = 22, 10
	quads := 0
	for _, h := range heats {
		quads += h.quads[index]
	}
	p.swatch(p.colors[index], left, y-halfLine)
	p.text(p.strong, paper, left+indent, y-halfLine, alignLeft, fitText(p.strong, p.entrants[index].title(), width-2*indent))
	p.text(p.small, muted, left+indent, y+halfLine, alignLeft, shortCount(quads)+" quads in all")
}

func (p meshPlot) drawVolume(c card, h *heat) {
	const ratioSpan, timeSpan, barHeight = 58, 74, 16
	top := p.drawCard(c, h.volume, shortCount(h.faces)+" faces")
	speedups, longest := p.speedups([]heat{*h})
	right := c.left + c.width - cardPadding
	scale := (c.width - 2*cardPadding - ratioSpan - timeSpan) / longest
	for i, s := range speedups {
		y := top + (float64(i)+0.5)*volumeRowStep
		p.drawSpeedup(p.colors[i], s, c.left+cardPadding, y, barHeight, scale)
		p.text(p.small, paper, right-timeSpan, y, alignRight, threeFigures(s.Median)+"×")
		p.text(p.small, muted, right, y, alignRight, threeFigures(milliseconds(percentile(h.times[i], 50)))+" ms")
	}
}

// speedups returns that of each entrant over some heats, and the furthest that any whisker reaches.
func (p meshPlot) speedups(heats []heat) (speedups []speedup, longest float64) {
	for i := range p.entrants {
		s := meanSpeedup(heats, i, p.baseline)
		speedups = append(speedups, s)
		longest = max(longest, s.High)
	}
	return speedups, longest
}

// drawSpeedup draws a bar whose middle is at the height y, with its whisker. Scale is in pixels for a speedup of 1.
func (p meshPlot) drawSpeedup(color hexColor, s speedup, left, y, height, scale float64) {
	p.rectangle(color, left, y-height/2, max(math.Round(s.Median*scale), 1), height)
	if s.High == s.Low {
		return
	}
	// The whisker is dark where it lies on the bar, and light beyond it.
	low := math.Round(left + s.Low*scale)
	middle := math.Round(left + s.Median*scale)
	high := math.Round(left + s.High*scale)
	capHeight := math.Round(height/4) * 2
	p.rectangle(ink, low, y-1, middle-low, 2)
	p.rectangle(ink, low-1, y-capHeight/2, 2, capHeight)
	p.rectangle(paper, middle, y-1, high-middle, 2)
	p.rectangle(paper, high-1, y-capHeight/2, 2, capHeight)
}

// threeFigures rounds a positive number to three significant figures, with at most three decimals and no exponent.
func threeFigures(value float64) string {
	decimals := 2 - int(math.Floor(math.Log10(value)))
	return fmt.Sprintf("%.*f", min(max(decimals, 0), 3), value)
}

func shortCount(count int) string {
	switch {
	case count >= 1e6:
		return threeFigures(float64(count)/1e6) + "M"
	case count >= 1e3:
		return threeFigures(float64(count)/1e3) + "k"
	}
	return fmt.Sprint(count)
}

// fitText spells out whatever the font cannot show, and cuts a line that is wider than so many pixels.
func fitText(face font.Face, line string, width float64) string {
	const ellipsis = "…"
	fits := func(text string) bool { return float64(font.MeasureString(face, text).Ceil()) <= width }
	shown := ""
	cut := ellipsis
	for _, letter := range line {
		if _, isInFont := face.GlyphAdvance(letter); isInFont && unicode.IsPrint(letter) {
			shown += string(letter)
		} else {
			shown += fmt.Sprintf(`\u%04x`, letter)
		}
		if !fits(shown) {
			return cut
		}
		if fits(shown + ellipsis) {
			cut = shown + ellipsis
		}
	}
	return shown
}
