//go:build cgo

package bench

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"voxelcade/internal/app"
)

const (
	plotWidth, plotHeight = 1440, 810
	plotLeft, plotRight   = 84, 1010
	passesLeft            = 1090
)

// The colours of the game's menus.
const ink, night, slate, muted, paper, gold, mint, coral, blue, violet = "0e1220", "1a2038", "323b61", "a9b1d0", "faf6ec", "ffd166", "8fe3c8", "ff7a70", "5b9df0", "b18cf2"

// layers is how a frame's time is stacked, from the bottom.
var layers = []struct {
	name, color string
	upTo        func(*app.FrameTime) time.Duration
}{
	{"rules", violet, func(f *app.FrameTime) time.Duration { return f.Rules }},
	{"scene", mint, func(f *app.FrameTime) time.Duration { return f.Rules + f.Scene }},
	{"draw calls", blue, func(f *app.FrameTime) time.Duration { return f.Total - f.Wait }},
	{"waiting for the GPU", gold, func(f *app.FrameTime) time.Duration { return f.Total }},
}

type plot struct {
	*gg.Context
	*FrameRun
	summary
	small, strong, large font.Face
}

func face(ttf []byte, size float64) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	f, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	return f
}

// Plot draws the run's frame times, its backlog and its passes.
func (run *FrameRun) Plot() image.Image {
	p := &plot{gg.NewContext(plotWidth, plotHeight), run, run.summarise(), face(goregular.TTF, 15), face(gobold.TTF, 17), face(gobold.TTF, 28)}
	p.SetHexColor(ink)
	p.Clear()
	p.heading()
	p.frameTimes(190, 590)
	p.streaming(650, 750)
	p.passes(190)
	return p.Image()
}

func (p *plot) text(f font.Face, color string, x, y, align float64, format string, args ...any) (width float64) {
	s := fmt.Sprintf(format, args...)
	p.SetFontFace(f)
	p.SetHexColor(color)
	p.DrawStringAnchored(s, x, y, align, 0.33)
	width, _ = p.MeasureString(s)
	return width
}

func (p *plot) box(color string, x, y, w, h float64) {
	p.SetHexColor(color)
	p.DrawRectangle(x, y, w, h)
	p.Fill()
}

func (p *plot) heading() {
	p.text(p.large, paper, plotLeft, 46, 0, "%s at %s, %v", p.Setup.Scene, p.Graphics.Quality, p.Setup.Size)
	p.text(p.small, muted, plotLeft, 78, 0, "%d frames on %s and %s", len(p.Frames), p.Driver.Renderer, CPU())
	x := float64(plotLeft)
	for _, f := range [][2]string{
		{"mean", fmt.Sprintf("%.2f ms, %.0f fps", ms(p.mean), 1/p.mean.Seconds())}, {"p50", fmt.Sprintf("%.2f ms", ms(p.p50))}, {"p99", fmt.Sprintf("%.2f ms", ms(p.p99))},
		{"1% low", fmt.Sprintf("%.1f fps", 1/p.low.Seconds())}, {"worst", fmt.Sprintf("%.1f ms", ms(p.worst))}, {"quads", fmt.Sprintf("%.0f in %.0f draws", p.quads, p.draws)},
	} {
		x += p.text(p.small, muted, x, 116, 0, "%s", f[0]) + 8
		x += p.text(p.strong, paper, x, 116, 0, "%s", f[1]) + 30
	}
}

// roundStep returns 1, 2 or 5 times a power of ten that cuts a span into at most so many parts.
func roundStep(span, parts float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(span/parts)))
	for _, m := range []float64{1, 2, 5} {
		if span/(m*power) <= parts {
			return m * power
		}
	}
	return 10 * power
}

// axes draws a chart's ground and its scale, and returns the height of a value on it.
func (p *plot) axes(title string, top, bottom, most, step float64) func(float64) float64 {
	most = math.Ceil(most/step) * step
	at := func(v float64) float64 { return bottom - (bottom-top)*min(v/most, 1) }
	p.text(p.strong, paper, plotLeft, top-22, 0, "%s", title)
	p.box(night, plotLeft, top, plotRight-plotLeft, bottom-top)
	for i := 0.0; i*step < most+step/2; i++ {
		p.box(slate, plotLeft, math.Round(at(i*step)), plotRight-plotLeft, 1)
		p.text(p.small, muted, plotLeft-10, at(i*step), 1, "%.6g", i*step)
	}
	return at
}

// columns draws a value for each frame. Where frames share a pixel, the one with the most of another value stands for them.
func (p *plot) columns(color string, at func(float64) float64, rank, value func(*app.FrameTime) float64) {
	n := len(p.Frames)
	count := min(n, plotRight-plotLeft)
	for i := range count {
		chosen := &p.Frames[i*n/count]
		for k := i * n / count; k < (i+1)*n/count; k++ {
			if rank(&p.Frames[k]) > rank(chosen) {
				chosen = &p.Frames[k]
			}
		}
		from := i * (plotRight - plotLeft) / count
		to := (i + 1) * (plotRight - plotLeft) / count
		p.DrawRectangle(float64(plotLeft+from), at(value(chosen)), float64(to-from), at(0)-at(value(chosen)))
	}
	p.SetHexColor(color)
	p.Fill()
}

func (p *plot) frameTimes(top, bottom float64) {
	// One long stall would flatten all the rest, so it runs off the top.
	most := max(min(ms(p.worst), 2*ms(p.p99)), 0.01) * 1.05
	at := p.axes("Frame time, in ms", top, bottom, most, roundStep(most, 8))
	x := float64(plotRight)
	for i := len(layers) - 1; i >= 0; i-- {
		l := &layers[i]
		p.columns(l.color, at, func(f *app.FrameTime) float64 { return ms(f.Total) }, func(f *app.FrameTime) float64 { return ms(l.upTo(f)) })
		x -= p.text(p.small, muted, x, top-22, 1, "%s", l.name) + 18
		p.box(l.color, x, top-28, 12, 12)
		x -= 18
	}
	taken := math.Inf(1) // the height of the last label
	for _, mark := range []struct {
		name, color string
		ms          float64
	}{{"p50", paper, ms(p.p50)}, {"p99", coral, ms(p.p99)}} {
		p.box(mark.color, plotLeft, math.Round(at(mark.ms)), plotRight-plotLeft+6, 1)
		taken = min(at(mark.ms), taken-16)
		p.text(p.small, mark.color, plotRight+10, taken, 0, "%s", mark.name)
	}
}

func (p *plot) streaming(top, bottom float64) {
	most := float64(max(p.peak, 2))
	backlog := func(f *app.FrameTime) float64 { return float64(f.Backlog) }
	p.columns(coral, p.axes("Streaming backlog, in chunks", top, bottom, most, max(roundStep(most, 3), 1)), backlog, backlog)
	frames := float64(len(p.Frames))
	for frame, step := 0.0, max(roundStep(frames, 10), 1); frame <= frames; frame += step {
		p.text(p.small, muted, plotLeft+(plotRight-plotLeft)*frame/frames, bottom+16, 0.5, "%.0f", frame)
	}
	p.text(p.small, muted, (plotLeft+plotRight)/2, bottom+38, 0.5, "frame")
}

func (p *plot) passes(top float64) {
	const row, names, longest = 46, 92, 160
	p.text(p.strong, paper, passesLeft, top-22, 0, "Mean by pass, in ms")
	for i, legend := range [][2]string{{"CPU", blue}, {"GPU", gold}} {
		x := passesLeft + 196 + 62*float64(i)
		p.box(legend[1], x, top-28, 12, 12)
		p.text(p.small, muted, x+18, top-22, 0, "%s", legend[0])
	}
	parts, most := p.parts(), time.Nanosecond
	for _, part := range parts {
		most = max(most, part.cpu, part.gpu)
	}
	for i, part := range parts {
		y := top + float64(i)*row
		p.text(p.small, paper, passesLeft, y+17, 0, "%s", part.name)
		for k, d := range [2]time.Duration{part.cpu, part.gpu} {
			if width := max(longest*float64(d)/float64(most), 1); d > 0 {
				p.box([2]string{blue, gold}[k], passesLeft+names, y+2+17*float64(k), width, 13)
				p.text(p.small, muted, passesLeft+names+width+8, y+8+17*float64(k), 0, "%.3f", ms(d))
			}
		}
	}
}
