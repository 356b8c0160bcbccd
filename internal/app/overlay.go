package app

import (
	"fmt"
	"runtime/metrics"
	"slices"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	toastLife      = 6 * time.Second
	maxToasts      = 5
	refreshFigures = 250 * time.Millisecond
)

var panel, lettering = ui.Ink, ui.Paper

type toast struct {
	text  string
	since time.Time
}

// overlay is what the shell draws over any scene: messages, and the statistics.
type overlay struct {
	toasts     []toast
	lines      []string
	frames     [120]time.Duration // a ring, for the graph
	count      int
	last, read time.Time
}

func (o *overlay) toast(text string, now time.Time) {
	o.toasts = append(o.toasts[max(len(o.toasts)-maxToasts+1, 0):], toast{text, now})
}

// draw adds the overlay to the stage's frame, and returns the time since the last call.
func (o *overlay) draw(s *stage, now time.Time) (elapsed time.Duration) {
	if !o.last.IsZero() {
		elapsed = now.Sub(o.last)
		o.frames[o.count%len(o.frames)] = elapsed
		o.count++
	}
	o.last = now
	top := float32(14)
	if s.settings.Interface.Statistics {
		top += o.drawStatistics(s, now)
	}
	o.drawToasts(&s.frame.Canvas, top, now)
	return elapsed
}

func (o *overlay) drawToasts(c *draw.Canvas, y float32, now time.Time) {
	o.toasts = slices.DeleteFunc(o.toasts, func(t toast) bool { return now.Sub(t.since) > toastLife })
	for _, t := range o.toasts {
		age := now.Sub(t.since)
		shown := float32(min(max(age.Seconds()*5, 0), (toastLife-age).Seconds()*2, 1))
		style := draw.Text{Size: 16, Color: lettering.Fade(shown)}
		style.Size *= min((c.Width-60)/style.Width(t.text), 1)
		x := (c.Width - style.Width(t.text) - 28) / 2
		y -= 24 * (1 - shown) * (1 - shown)
		c.Box(draw.Rect{X: x, Y: y, W: style.Width(t.text) + 28, H: 34}, draw.Box{Color: panel.Fade(0.8 * shown), Radius: 10})
		c.Text(x+14, y+17, t.text, style)
		y += 40 * min(2*shown, 1)
	}
}

// drawStatistics returns the height that it took up.
func (o *overlay) drawStatistics(s *stage, now time.Time) float32 {
	if now.Sub(o.read) > refreshFigures {
		o.read, o.lines = now, o.figures(s)
	}
	const line, graph, budget = 19, 44, time.Second / 60
	c, style := &s.frame.Canvas, draw.Text{Font: draw.Mono, Size: 14, Color: lettering}
	box := draw.Rect{X: 14, Y: 14, W: 3*float32(len(o.frames)) + 24, H: float32(len(o.lines))*line + graph + 28}
	for _, text := range o.lines {
		box.W = max(box.W, style.Width(text)+24)
	}
	c.Box(box, draw.Box{Color: panel.Fade(0.78), Radius: 10})
	for i, text := range o.lines {
		c.Text(box.X+12, box.Y+18+float32(i)*line, text, style)
	}
	for i := range o.frames {
		frame, color := o.frames[(o.count+i)%len(o.frames)], draw.Hex(0x7be08c)
		if frame > slowFrame {
			color = draw.Hex(0xffb054)
		}
		h := min(float32(frame)/float32(4*budget), 1) * graph
		c.Box(draw.Rect{X: box.X + 12 + 3*float32(i), Y: box.Y + box.H - 12 - h, W: 2, H: h}, draw.Box{Color: color})
	}
	return box.H + 8
}

func (o *overlay) figures(s *stage) []string {
	var sum time.Duration
	for _, frame := range o.frames {
		sum += frame
	}
	mean := max(sum.Seconds()/float64(max(min(o.count, len(o.frames)), 1)), 1e-6)
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	drawn, stream, g := s.Stats(), s.scene.Status().Stream, &s.settings.Graphics
	lines := []string{
		fmt.Sprintf("frame %.1f ms (%.0f fps), worst %.1f ms", mean*1000, 1/mean, slices.Max(o.frames[:]).Seconds()*1000),
		fmt.Sprintf("quads %d in %d draws", drawn.Quads, drawn.Draws),
		fmt.Sprintf("chunks %d, %d in the queue, %d waiting", stream.Chunks, stream.Working, stream.Waiting),
		fmt.Sprintf("memory %d MB, meshes %d MB on the GPU", (memory[0].Value.Uint64()-memory[1].Value.Uint64())/1e6, drawn.MeshBytes/1e6),
		fmt.Sprintf("%s, %.0f m, %s", g.Quality, g.Horizon, s.Info().Renderer),
	}
	if d, ok := s.scene.(games.Describer); ok {
		lines = append(lines, d.Describe()...)
	}
	return lines
}
