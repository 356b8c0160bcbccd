package workbench

import (
	"fmt"
	"strconv"
	"time"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
)

const (
	newsLife      = 2 * time.Second
	viewNoteLife  = 4 * time.Second
	shownProblems = 3
)

var alarm = draw.Hex(0xff7a70)

var meanings = [render.Views]string{
	render.Normal:    "The game as it is.",
	render.Wireframe: "Each quad that the greedy mesher made, and each triangle of a model.",
	render.Normals:   "Red is east, green is up and blue is south.",
	render.Occlusion: "The ambient occlusion at the corners of quads.",
	render.Light:     "The light that quads carry: the sky's in blue, and lamps' in their own colours.",
	render.Levels:    "Levels of detail, with the borders of chunks. A voxel of level n is 2^n blocks wide.",
	render.Cascades:  "Which cascade of the shadow map covers each pixel. Grey has none.",
	render.Overdraw:  "How many times each pixel is drawn.",
	render.Depth:     "The depth buffer, with a stripe for each tenth further.",
	render.Bloom:     "The blurred light that bloom mixes in. It is black in a scene that has none.",
	render.Holes:     "All geometry white on magenta, so that cracks show.",
}

// legends is the first number of each view that has swatches, and how many it has.
var legends = map[render.View][2]int{render.Levels: {0, 8}, render.Cascades: {0, 4}, render.Overdraw: {1, 8}}

// chip is one line of status, laid out from the left.
type chip struct {
	*Bench
	c    *draw.Canvas
	x, y float32
}

func (p *chip) words(text string, style draw.Text) {
	p.c.Text(p.x, p.y, text, style)
	p.x += style.Width(text) + 12
}

func (p *chip) key(keys input.Binding, does string) {
	if label := p.ui.Hint(keys); label != "" {
		p.x += max(ui.Strong(13, 0, ui.Paper).Width(label)+16, 25)
		p.ui.KeyCap(p.x, p.y, label)
		p.x += 6
		p.words(does, ui.Body(14, ui.Muted))
	}
}

func (p *chip) swatches(first, count int) {
	for i, rgb := range render.Swatches[:count] {
		p.c.Box(draw.Rect{X: p.x, Y: p.y - 11, W: 22, H: 22}, draw.Box{Color: draw.Hex(rgb), Radius: 6})
		p.c.Text(p.x+11, p.y, strconv.Itoa(first+i), ui.Strong(13, 0.5, ui.Ink))
		p.x += 25 + 9*ease.If[float32](i == count-1)
	}
}

// PaintStatus says what is out of the ordinary, from the bottom left corner up.
func (b *Bench) PaintStatus(c *draw.Canvas, now time.Time) {
	const height, left, inset = 38, 14, 13
	b.ui.Canvas = c
	keys, y := &b.Settings.Controls.Keys, c.Height-14-height/2
	add := func(shown float32, name string, rest func(*chip)) {
		if shown <= 0 {
			return
		}
		pen := c.Pen
		fill := func() float32 {
			p := chip{b, c, left + inset, y}
			p.words(name, ui.Strong(16, 0, accent))
			rest(&p)
			return p.x
		}
		c.Fade(0) // once unseen, for its width
		end := fill()
		c.Pen = pen
		c.Fade(shown)
		c.Box(draw.Rect{X: left, Y: y - height/2, W: end - left, H: height}, draw.Box{Color: ui.Ink.Fade(0.88), Radius: 10})
		fill()
		c.Pen = pen
		y = y - (height+6)*min(2*shown, 1)
	}
	lasting := func(since time.Time, life time.Duration) float32 {
		return min(float32((life-now.Sub(since)).Seconds())*4, 1)
	}

	view, shown := b.Renderer.View, float32(1)
	if view == render.Normal || view == render.Holes { // these are left clean
		shown = lasting(b.viewed, viewNoteLife)
	}
	add(shown, title(view.String()), func(p *chip) {
		p.swatches(legends[view][0], legends[view][1])
		if b.armed() {
			p.key(keys.View, "next view")
		} else if view != render.Normal {
			p.key(keys.View, "normal view")
		}
	})
	add(ease.If[float32](b.frozen), "Time is frozen", func(p *chip) {
		if b.armed() {
			p.key(keys.Step, "step")
		}
		p.key(keys.Freeze, "go on")
	})
	add(ease.If[float32](b.flight != nil), "Culling is frozen", func(p *chip) {
		p.words(b.Label(flyKeys[2][0][0])+b.Label(flyKeys[0][1][0])+b.Label(flyKeys[2][1][0])+b.Label(flyKeys[0][0][0])+", "+
			b.Label(flyKeys[1][0][0])+" and "+b.Label(flyKeys[1][1][0])+" fly", ui.Body(14, ui.Muted))
		p.key(keys.Fly, "go back")
	})
	add(lasting(b.newsAt, newsLife)*ease.If[float32](b.news != ""), b.news, func(*chip) {})
}

// paintProblems shows the first few, each with its line, and returns where they end.
func (b *Bench) paintProblems(c *draw.Canvas, now time.Time) float32 {
	const inset, line, heading, quote = 20, 22, 40, 32
	problems := b.Renderer.Problems()
	if len(problems) == 0 || b.broken.IsZero() {
		return 0
	}
	room := c.Width - panelWidth*ease.If[float32](b.open) - 16*ease.If[float32](b.open)
	r := draw.Rect{Y: 16, W: min(room-32, 860), H: 2*inset + heading - 10}
	r.X = (room - r.W) / 2
	place := draw.Text{Font: draw.Mono, Size: 15, Color: ui.Gold}
	message := ui.Body(16, ui.Paper)
	code := draw.Text{Font: draw.Mono, Size: 15, Color: ui.Paper}
	var lines [shownProblems][3][]string
	count := 0
	for ; count < min(len(problems), shownProblems) && r.H < c.Height*0.4; count++ {
		p, width := problems[count], r.W-2*inset
		lines[count] = [3][]string{ui.Lines(fmt.Sprintf("%s:%d", p.File, p.Line), place, width), ui.Lines(p.Message, message, width), ui.Lines(p.Text, code, width-24)}
		r.H += float32(len(lines[count][0])+len(lines[count][1])+len(lines[count][2]))*line + quote - 8
	}

	pen := c.Pen
	shown := ease.Smooth(0, 0.15, float32(now.Sub(b.broken).Seconds()))
	c.Fade(shown)
	c.Move(0, -12*(1-shown)*ease.If[float32](!b.ui.Calm()))
	b.ui.Panel(r)
	c.Box(r, draw.Box{Color: alarm, Radius: ui.Radius, Border: 2})
	inner := r.Grow(-inset)
	note := "The last good shaders are still running."
	if len(problems) > count {
		note = fmt.Sprintf("%d more on standard error.", len(problems)-count)
	}
	top := inner.CutTop(heading)
	c.Text(top.X, top.Y+12, "Shader error", draw.Text{Font: draw.Blocks, Size: 22, Color: alarm})
	c.Text(top.X+top.W, top.Y+13, note, ui.Fitted(draw.Text{Size: 15, Align: 1, Color: ui.Muted}, note, top.W-190))
	for _, parts := range lines[:count] {
		for i, style := range [3]draw.Text{place, message, code} {
			x := inner.X
			if i == 2 && len(parts[i]) > 0 {
				c.Box(draw.Rect{X: x, Y: inner.CutTop(9).Y + 4, W: inner.W, H: float32(len(parts[i]))*line + 10}, draw.Box{Color: ui.Ink, Radius: 8})
				x += 12
			}
			for _, text := range parts[i] {
				c.Text(x, inner.CutTop(line).Middle()[1], text, style)
			}
		}
		inner.CutTop(quote - 17)
	}
	c.Pen = pen
	return r.Y + r.H
}
