package sandbox

import (
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// labels is the controls in words, with the keys as the player's keyboard prints them.
type labels struct {
	hint string
	rows []controlRow
}

type controlRow struct {
	action string
	keys   []string
}

func (v *view) controlsText(m games.Moment) *labels {
	if v.labels.rows != nil {
		return &v.labels
	}
	row := func(action string, bindings ...input.Binding) controlRow {
		r := controlRow{action: action}
		for _, b := range bindings {
			r.keys = append(r.keys, m.Label(b[0]))
		}
		return r
	}
	walk := row("Walk", keys.forward, keys.left, keys.back, keys.right)
	v.labels.hint = walk.keys[0] + walk.keys[1] + walk.keys[2] + walk.keys[3] + " to walk  ·  left click to dig  ·  right click to build  ·  Esc for all the controls"
	v.labels.rows = []controlRow{
		walk, row("Jump, swim up", keys.jump), row("Sprint", keys.sprint), row("Crouch, swim down", keys.crouch),
		row("Dig", keys.dig), row("Build", keys.build, keys.build[1:]),
		{"Choose a block", []string{"Wheel", "1 – 9"}}, row("Next page of blocks", keys.page), row("Hold the aimed block", keys.pick),
	}
	if v.creative {
		v.labels.rows = append(v.labels.rows, row("Fly", keys.fly))
	}
	v.labels.rows = append(v.labels.rows, controlRow{"Screenshot, statistics, full screen", []string{"F2", "F3", "F11"}})
	return &v.labels
}

// drawVeil covers the picture with the game's name, which outlasts the cover as they fade.
func drawVeil(c *draw.Canvas, veil float64) {
	if veil == 0 {
		return
	}
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ink.Fade(float32(smoothstep(0.2, 1, veil)))})
	title := lettering(draw.Bold, 84, 0.5, float32(smoothstep(0, 0.5, veil)))
	title.Color = accent.Fade(title.Color.A)
	c.Text(c.Width/2, c.Height*0.42-float32(24*(1-veil)*(1-veil)), "Wilds", title)
}

// drawPause draws the card that lists the controls, faded in by some share.
func (v *view) drawPause(c *draw.Canvas, shown float64, m games.Moment) {
	if shown < 0.01 {
		return
	}
	const rowHeight, width, inset = 35, 520, 34
	fade, rows := float32(shown), v.controlsText(m).rows
	height := float32(len(rows))*rowHeight + 150
	card := draw.Rect{X: (c.Width - width) / 2, Y: (c.Height-height)/2 - 24 + 18*(1-fade), W: width, H: height}
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ink.Fade(0.45 * fade)})
	c.Box(card, draw.Box{Color: ink.Fade(0.9 * fade), Radius: 20})
	c.Box(card, draw.Box{Color: paper.Fade(0.12 * fade), Radius: 20, Border: 1.5})
	c.Text(card.X+inset, card.Y+46, "Wilds", draw.Text{Font: draw.Bold, Size: 34, Color: accent.Fade(fade)})
	c.Text(card.X+card.W-inset, card.Y+50, "Paused", draw.Text{Size: 18, Align: 1, Color: paper.Fade(0.6 * fade)})

	for i, r := range rows {
		x, y := card.X+card.W-inset, card.Y+102+float32(i)*rowHeight
		c.Text(card.X+inset, y, r.action, draw.Text{Size: 17, Color: paper.Fade(0.9 * fade)})
		for k := len(r.keys) - 1; k >= 0; k-- {
			style := draw.Text{Font: draw.Bold, Size: 14, Align: 0.5, Color: paper.Fade(fade)}
			w := max(style.Width(r.keys[k])+18, 27)
			c.Box(draw.Rect{X: x - w, Y: y - 13, W: w, H: 26}, draw.Box{Color: paper.Fade(0.14 * fade), Radius: 7})
			c.Text(x-w/2, y, r.keys[k], style)
			x -= w + 5
		}
	}
	c.Text(c.Width/2, card.Y+card.H-34, "Click or press Esc to play", draw.Text{Font: draw.Bold, Size: 17, Align: 0.5, Color: accent.Fade(fade)})
}
