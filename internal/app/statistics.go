package app

import (
	"fmt"
	"runtime/metrics"
	"slices"
	"strings"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

const (
	statisticsRefreshInterval = 250 * time.Millisecond
	// softwareTimingInterval is how often a software driver has its passes timed, since that slows it.
	softwareTimingInterval = time.Second
	// minListedPassTime is the least time for which a pass gets a row.
	minListedPassTime = 20 * time.Microsecond
	// graphFullScale is the frame time that fills the graph's height.
	graphFullScale = 4 * (time.Second / 60)
)

// These are in the canvas's units.
const (
	statisticsTextWidth   = 246
	statisticsLineHeight  = 17
	statisticsGraphHeight = 36
	statisticsInset       = 11
)

var (
	statisticsText  = draw.Text{Font: draw.Mono, Size: 13, Color: ui.Paper}
	quickFrameColor = draw.Hex(0x7be08c)
	slowFrameColor  = draw.Hex(0xffb054)
)

// statisticsPanel shows figures about the frames, a table of their passes and a graph of their times.
type statisticsPanel struct {
	history     frameHistory
	passes      passTable
	lines       []string
	placement   panelPlacement
	lastRefresh time.Time
	lastTimed   time.Time
}

// observe takes the time since the frame before, and tells the renderer whether to time the next one's passes.
func (s *statisticsPanel) observe(p *presenter, interval time.Duration, now time.Time) {
	if interval > 0 {
		s.history.add(interval)
	}
	if !p.session.Settings.Interface.Statistics {
		p.display.TimeGPU = false
		s.placement.scene = nil
		return
	}
	s.passes.add(p.display.Times())
	p.display.TimeGPU = !p.display.Info().Software() || now.Sub(s.lastTimed) > softwareTimingInterval
	if p.display.TimeGPU {
		s.lastTimed = now
	}
}

// paint keeps the panel clear of an area that is taken.
func (s *statisticsPanel) paint(p *presenter, taken draw.Rect, now time.Time) {
	sceneChanged := p.session.Scene != s.placement.scene
	if sceneChanged {
		s.passes.listed = [pipeline.Phases]bool{}
	}
	if sceneChanged || now.Sub(s.lastRefresh) > statisticsRefreshInterval {
		s.lastRefresh = now
		s.refresh(p, taken)
	}

	canvas := &p.frame.Canvas
	canvas.Box(s.placement.box, draw.Box{Color: ui.Ink.Fade(0.82), Radius: 10})
	room := s.placement.box.Grow(-statisticsInset)
	for _, line := range s.lines {
		row := room.CutTop(statisticsLineHeight)
		canvas.Text(row.X, row.Middle()[1], line, statisticsText)
	}
	room.CutTop(6)
	s.passes.paint(canvas, room)
	s.history.paint(canvas, room.CutBottom(statisticsGraphHeight))
}

func (s *statisticsPanel) refresh(p *presenter, taken draw.Rect) {
	s.lines = s.lines[:0]
	for _, figure := range s.figures(p) {
		s.lines = append(s.lines, ui.Lines(figure, statisticsText, statisticsTextWidth)...)
	}
	s.passes.refresh()
	textHeight := float32(len(s.lines)+len(s.passes.rows)) * statisticsLineHeight
	height := textHeight + statisticsGraphHeight + 2*statisticsInset + 14
	s.placement.update(&p.frame.Canvas, p.session.Scene, taken, statisticsTextWidth+2*statisticsInset, height)
}

func (s *statisticsPanel) figures(p *presenter) []string {
	meanSeconds := s.history.meanSeconds()
	worst := slices.Max(s.history.intervals[:])
	drawn := p.display.Stats()
	streaming := p.session.Scene.Status().Stream
	graphics := &p.session.Settings.Graphics
	lines := []string{
		fmt.Sprintf("%.1f ms, %.0f fps, worst %.0f ms", meanSeconds*1000, 1/meanSeconds, worst.Seconds()*1000),
		fmt.Sprintf("quads %d in %d draws", drawn.Quads, drawn.Draws),
		fmt.Sprintf("chunks %d, %d queued, %d waiting", streaming.Chunks, streaming.Working, streaming.Waiting),
		fmt.Sprintf("memory %d MB, meshes %d MB", runtimeMemoryBytes()/1e6, drawn.MeshBytes/1e6),
		fmt.Sprintf("%s, %.0f m, %s", graphics.Quality, graphics.Horizon, shortDriverName(p.display.Info().Renderer)),
	}
	if describer, ok := p.session.Scene.(games.Describer); ok {
		lines = append(lines, describer.Describe()...)
	}
	return lines
}

// runtimeMemoryBytes returns what the Go runtime has taken from the system and not given back.
func runtimeMemoryBytes() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// shortDriverName leaves out the versions, which follow a slash or a bracket.
func shortDriverName(renderer string) string {
	name, _, _ := strings.Cut(renderer, "/")
	name, _, _ = strings.Cut(name, " (")
	return name
}

// frameHistory is a ring of the latest frame times.
type frameHistory struct {
	intervals [120]time.Duration
	added     int
}

func (h *frameHistory) add(interval time.Duration) {
	h.intervals[h.added%len(h.intervals)] = interval
	h.added++
}

// meanSeconds is never 0, so that it can be divided by.
func (h *frameHistory) meanSeconds() float64 {
	var sum time.Duration
	for _, interval := range h.intervals {
		sum += interval
	}
	count := max(min(h.added, len(h.intervals)), 1)
	return max(sum.Seconds()/float64(count), 1e-6)
}

// paint draws a bar for each frame, the oldest on the left.
func (h *frameHistory) paint(canvas *draw.Canvas, area draw.Rect) {
	for i := range h.intervals {
		interval := h.intervals[(h.added+i)%len(h.intervals)]
		color := quickFrameColor
		if interval > slowFrame {
			color = slowFrameColor
		}
		column := area.Column(i, len(h.intervals), 0)
		share := min(float32(interval)/float32(graphFullScale), 1)
		canvas.Box(column.CutBottom(share*statisticsGraphHeight), draw.Box{Color: color})
	}
}

// passTable has the mean CPU and GPU time of each pass.
type passTable struct {
	// cpu and gpu are sums over the frames since the last refresh.
	cpu, gpu render.Times
	frames   int
	// listed marks the passes that have had a row in this scene. They keep it, so that rows do not come and go.
	listed [pipeline.Phases]bool
	rows   []passRow
}

type passRow struct {
	text     string
	color    draw.Color
	gpuShare float32
}

func (t *passTable) add(cpu, gpu render.Times) {
	for pass := range pipeline.Phases {
		t.cpu[pass] += cpu[pass]
		t.gpu[pass] += gpu[pass]
	}
	t.frames++
}

// refresh makes the rows from the sums, and starts those again.
func (t *passTable) refresh() {
	frames := time.Duration(max(t.frames, 1))
	newRow := func(name string, cpu, gpu time.Duration) passRow {
		text := fmt.Sprintf("%-11s %6.2f %6.2f", name, (cpu/frames).Seconds()*1000, (gpu/frames).Seconds()*1000)
		return passRow{text: text, color: ui.Paper}
	}
	heading := passRow{text: fmt.Sprintf("%-11s %6s %6s", "pass, in ms", "CPU", "GPU"), color: ui.Muted}
	t.rows = append(t.rows[:0], heading)
	for pass := range pipeline.Phases {
		if max(t.cpu[pass], t.gpu[pass])/frames >= minListedPassTime {
			t.listed[pass] = true
		}
		if t.listed[pass] {
			row := newRow(pass.String(), t.cpu[pass], t.gpu[pass])
			row.gpuShare = float32(t.gpu[pass]) / float32(max(t.gpu.Total(), 1))
			t.rows = append(t.rows, row)
		}
	}
	t.rows = append(t.rows, newRow("all", t.cpu.Total(), t.gpu.Total()))
	t.cpu = render.Times{}
	t.gpu = render.Times{}
	t.frames = 0
}

func (t *passTable) paint(canvas *draw.Canvas, room draw.Rect) {
	style := statisticsText
	for _, row := range t.rows {
		area := room.CutTop(statisticsLineHeight)
		style.Color = row.color
		canvas.Text(area.X, area.Middle()[1], row.text, style)
		area.CutLeft(style.Width(row.text) + 10)
		if row.gpuShare > 0 {
			bar := draw.Rect{X: area.X, Y: area.Y + 5, W: max(area.W*row.gpuShare, 1), H: statisticsLineHeight - 10}
			canvas.Box(bar, draw.Box{Color: ui.Gold, Radius: 2})
		}
	}
}
