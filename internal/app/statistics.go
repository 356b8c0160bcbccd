package app

import (
	"fmt"
	"math"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
)

const (
	refreshFigures = 250 * time.Millisecond
	// A software driver is slowed by having its passes timed, so that is done only this often.
	softwareTiming = time.Second
	// briefest is the least time for which a pass gets a line.
	briefest = 20 * time.Microsecond
)

var quick, slow = draw.Hex(0x7be08c), draw.Hex(0xffb054)

// passLine is one row of the table of passes.
type passLine struct {
	text  string
	share float32 // of the GPU's time
}

// statistics is the panel of figures.
type statistics struct {
	frames [120]time.Duration // a ring, for the graph
	count  int

	lines       []string
	passes      []passLine
	seen        [render.Passes]bool // in this scene, so that rows do not come and go
	cpu, gpu    render.Times        // summed since the last refresh
	summed      int
	read, timed time.Time

	box   draw.Rect
	scene games.Scene // that it was placed for
	size  mgl32.Vec2
}

// observe takes the time since the frame before, and says whether the next one's passes are to be timed.
func (st *statistics) observe(s *stage, elapsed time.Duration, now time.Time) {
	if elapsed > 0 {
		st.frames[st.count%len(st.frames)] = elapsed
		st.count++
	}
	if !s.settings.Interface.Statistics {
		s.TimeGPU, st.scene = false, nil
		return
	}
	cpu, gpu := s.Times()
	for p := range render.Passes {
		st.cpu[p] = st.cpu[p] + cpu[p]
		st.gpu[p] = st.gpu[p] + gpu[p]
	}
	st.summed++
	s.TimeGPU = !s.software || now.Sub(st.timed) > softwareTiming
	if s.TimeGPU {
		st.timed = now
	}
}

func (st *statistics) draw(s *stage, taken draw.Rect, now time.Time) {
	const width, line, graph, inset, budget = 246, 17, 36, 11, time.Second / 60
	c := &s.frame.Canvas
	style := draw.Text{Font: draw.Mono, Size: 13, Color: ui.Paper}
	if s.scene != st.scene {
		st.seen = [render.Passes]bool{}
	}
	if now.Sub(st.read) > refreshFigures || s.scene != st.scene {
		st.read = now
		st.lines = st.lines[:0]
		for _, text := range st.figures(s) {
			st.lines = append(st.lines, ui.Lines(text, style, width)...)
		}
		st.listPasses()
		st.place(c, s.scene, taken, width+2*inset, float32(len(st.lines)+len(st.passes))*line+graph+2*inset+14)
	}

	c.Box(st.box, draw.Box{Color: ui.Ink.Fade(0.82), Radius: 10})
	room := st.box.Grow(-inset)
	for _, text := range st.lines {
		c.Text(room.X, room.CutTop(line).Middle()[1], text, style)
	}
	room.CutTop(6)
	for i, p := range st.passes {
		row := room.CutTop(line)
		style.Color = ui.Paper
		if i == 0 {
			style.Color = ui.Muted
		}
		c.Text(row.X, row.Middle()[1], p.text, style)
		row.CutLeft(style.Width(p.text) + 10)
		if p.share > 0 {
			c.Box(draw.Rect{X: row.X, Y: row.Y + 5, W: max(row.W*p.share, 1), H: line - 10}, draw.Box{Color: ui.Gold, Radius: 2})
		}
	}
	bars := room.CutBottom(graph)
	for i := range st.frames {
		frame := st.frames[(st.count+i)%len(st.frames)]
		color := quick
		if frame > slowFrame {
			color = slow
		}
		bar := bars.Column(i, len(st.frames), 0)
		c.Box(bar.CutBottom(min(float32(frame)/float32(4*budget), 1)*graph), draw.Box{Color: color})
	}
}

// place puts the panel on the left or right edge, where it hides least of what the canvas holds.
// It keeps clear of an area that is taken, and moves again only to a place that is much better.
func (st *statistics) place(c *draw.Canvas, scene games.Scene, taken draw.Rect, w, h float32) {
	const margin, stops, clearance = 14, 16, 8
	hidden := func(r draw.Rect) (area float32) {
		area = 4 * taken.Overlap(r).W * taken.Overlap(r).H
		for q := range slices.Chunk(c.Vertices, 4) {
			shape := draw.Rect{X: q[0].Position[0], Y: q[0].Position[1], W: q[2].Position[0] - q[0].Position[0], H: q[2].Position[1] - q[0].Position[1]}
			if shared := shape.Overlap(r.Grow(clearance)); shape.W < c.Width*0.9 { // a veil is everywhere
				area += shared.W * shared.H * float32(q[0].Color[3]) / 255
			}
		}
		return area
	}
	least := float32(math.Inf(1))
	if size := (mgl32.Vec2{c.Width, c.Height}); scene == st.scene && size == st.size {
		if st.box.X > margin {
			st.box.X = c.Width - margin - w
		}
		st.box = draw.Rect{X: st.box.X, Y: max(min(st.box.Y, c.Height-margin-h), margin), W: w, H: h}
		least = hidden(st.box)/2 - 1000
	} else {
		st.scene, st.size = scene, size
	}
	for _, x := range [2]float32{margin, c.Width - margin - w} {
		for i := range stops + 1 {
			r := draw.Rect{X: x, Y: margin + max(c.Height-2*margin-h, 0)*float32(i)/stops, W: w, H: h}
			if area := hidden(r); area < least {
				st.box, least = r, area
			}
		}
	}
}

func (st *statistics) listPasses() {
	n := time.Duration(max(st.summed, 1))
	row := func(name string, cpu, gpu time.Duration) string {
		return fmt.Sprintf("%-11s %6.2f %6.2f", name, (cpu/n).Seconds()*1000, (gpu/n).Seconds()*1000)
	}
	st.passes = append(st.passes[:0], passLine{text: fmt.Sprintf("%-11s %6s %6s", "pass, in ms", "CPU", "GPU")})
	for p := range render.Passes {
		st.seen[p] = st.seen[p] || max(st.cpu[p], st.gpu[p])/n >= briefest
		if st.seen[p] {
			st.passes = append(st.passes, passLine{row(p.String(), st.cpu[p], st.gpu[p]), float32(st.gpu[p]) / float32(max(st.gpu.Total(), 1))})
		}
	}
	st.passes = append(st.passes, passLine{text: row("all", st.cpu.Total(), st.gpu.Total())})
	st.cpu = render.Times{}
	st.gpu = render.Times{}
	st.summed = 0
}

func (st *statistics) figures(s *stage) []string {
	var sum time.Duration
	for _, frame := range st.frames {
		sum += frame
	}
	mean := max(sum.Seconds()/float64(max(min(st.count, len(st.frames)), 1)), 1e-6)
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	drawn := s.Stats()
	stream := s.scene.Status().Stream
	g := &s.settings.Graphics
	driver, _, _ := strings.Cut(strings.ReplaceAll(s.Info().Renderer, "/", " ("), " (") // the rest is its versions
	lines := []string{
		fmt.Sprintf("%.1f ms, %.0f fps, worst %.0f ms", mean*1000, 1/mean, slices.Max(st.frames[:]).Seconds()*1000),
		fmt.Sprintf("quads %d in %d draws", drawn.Quads, drawn.Draws),
		fmt.Sprintf("chunks %d, %d queued, %d waiting", stream.Chunks, stream.Working, stream.Waiting),
		fmt.Sprintf("memory %d MB, meshes %d MB", (memory[0].Value.Uint64()-memory[1].Value.Uint64())/1e6, drawn.MeshBytes/1e6),
		fmt.Sprintf("%s, %.0f m, %s", g.Quality, g.Horizon, driver),
	}
	if d, ok := s.scene.(games.Describer); ok {
		lines = append(lines, d.Describe()...)
	}
	return lines
}
