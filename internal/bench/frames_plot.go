//go:build cgo

package bench

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"voxelcade/internal/app"
)

// frameLayers is how a frame's time is stacked in its bar, from the bottom up.
var frameLayers = []struct {
	name  string
	color hexColor
	// top returns the time of the layer and of all those under it.
	top func(app.FrameTime) time.Duration
}{
	{"rules", violet, func(f app.FrameTime) time.Duration { return f.Rules }},
	{"scene", mint, func(f app.FrameTime) time.Duration { return f.Rules + f.Scene }},
	{"draw calls", blue, func(f app.FrameTime) time.Duration { return f.Total - f.Wait }},
	{"waiting for the GPU", gold, func(f app.FrameTime) time.Duration { return f.Total }},
}

// framePlot is the picture of one run.
type framePlot struct {
	*plot
	run     *FrameRun
	summary frameSummary
}

// Plot draws the run's frame times, its backlog and its passes.
func (run *FrameRun) Plot() image.Image {
	p := framePlot{plot: newPlot(pictureHeight), run: run, summary: run.summarise()}
	p.drawHeading()
	p.drawFrameTimes(190, 590)
	p.drawBacklog(650, 750)
	p.drawSteps(1090, 190)
	return p.context.Image()
}

func (p framePlot) drawHeading() {
	run, s := p.run, p.summary
	title := fmt.Sprintf("%s at %s, %v", run.Setup.Scene, run.Graphics.Quality, run.Setup.Size)
	machine := fmt.Sprintf("%d frames on %s and %s", len(run.Frames), run.Driver.Renderer, CPU())
	p.text(p.large, paper, chartLeft, 46, alignLeft, title)
	p.text(p.small, muted, chartLeft, 78, alignLeft, machine)

	x := float64(chartLeft)
	for _, statistic := range []struct{ name, value string }{
		{"mean", fmt.Sprintf("%.2f ms, %.0f fps", milliseconds(s.mean), framesPerSecond(s.mean))},
		{"p50", fmt.Sprintf("%.2f ms", milliseconds(s.median))},
		{"p99", fmt.Sprintf("%.2f ms", milliseconds(s.p99))},
		{"1% low", fmt.Sprintf("%.1f fps", framesPerSecond(s.meanOfSlowest))},
		{"worst", fmt.Sprintf("%.1f ms", milliseconds(s.worst))},
		{"quads", fmt.Sprintf("%.0f in %.0f draws", s.meanQuads, s.meanDraws)},
	} {
		x += p.text(p.small, muted, x, 116, alignLeft, statistic.name) + 8
		x += p.text(p.strong, paper, x, 116, alignLeft, statistic.value) + 30
	}
}

// framesToDraw returns a frame for each bar of a chart. Where frames share a pixel, the greatest stands for them.
func (p framePlot) framesToDraw(compare func(a, b app.FrameTime) int) []app.FrameTime {
	frames := p.run.Frames
	chosen := make([]app.FrameTime, min(len(frames), chartWidth))
	for bar := range chosen {
		first := bar * len(frames) / len(chosen)
		end := (bar + 1) * len(frames) / len(chosen)
		chosen[bar] = slices.MaxFunc(frames[first:end], compare)
	}
	return chosen
}

func (p framePlot) drawFrameTimes(top, bottom float64) {
	// One long stall would flatten all the rest, so it runs off the top.
	highest := max(milliseconds(min(p.summary.worst, 2*p.summary.p99)), 0.01) * 1.05
	axis := p.emptyChart("Frame time, in ms", verticalAxis{top: top, bottom: bottom, highest: highest}, roundStep(highest, 8))
	frames := p.framesToDraw(func(a, b app.FrameTime) int { return cmp.Compare(a.Total, b.Total) })

	// Each layer is drawn from the bottom of the chart, over the taller ones. The legend grows from the right.
	legendX := float64(chartRight)
	for _, layer := range slices.Backward(frameLayers) {
		var heights []float64
		for _, frame := range frames {
			heights = append(heights, milliseconds(layer.top(frame)))
		}
		p.bars(layer.color, axis, heights)
		legendX -= p.text(p.small, muted, legendX, top-titleRise, alignRight, layer.name) + 18
		p.swatch(layer.color, legendX, top-titleRise)
		legendX -= 18
	}

	// The upper label moves up if it would overlap the lower.
	const labelHeight = 16
	medianY := axis.y(milliseconds(p.summary.median))
	p99Y := axis.y(milliseconds(p.summary.p99))
	p.drawPercentile("p50", paper, medianY, medianY)
	p.drawPercentile("p99", coral, p99Y, min(p99Y, medianY-labelHeight))
}

func (p framePlot) drawPercentile(label string, color hexColor, lineY, labelY float64) {
	p.rectangle(color, chartLeft, math.Round(lineY), chartWidth+6, 1)
	p.text(p.small, color, chartRight+10, labelY, alignLeft, label)
}

// drawBacklog draws the lower chart, and under it the numbers of the frames, which both charts share.
func (p framePlot) drawBacklog(top, bottom float64) {
	highest := float64(max(p.summary.peakBacklog, 2))
	step := max(roundStep(highest, 3), 1)
	axis := p.emptyChart("Streaming backlog, in chunks", verticalAxis{top: top, bottom: bottom, highest: highest}, step)
	var backlogs []float64
	for _, frame := range p.framesToDraw(func(a, b app.FrameTime) int { return cmp.Compare(a.Backlog, b.Backlog) }) {
		backlogs = append(backlogs, float64(frame.Backlog))
	}
	p.bars(coral, axis, backlogs)

	frames := float64(len(p.run.Frames))
	framesPerLabel := max(roundStep(frames, 10), 1)
	for frame := 0.0; frame <= frames; frame += framesPerLabel {
		p.text(p.small, muted, chartLeft+chartWidth*frame/frames, bottom+16, alignCentre, fmt.Sprintf("%.0f", frame))
	}
	p.text(p.small, muted, (chartLeft+chartRight)/2, bottom+38, alignCentre, "frame")
}

// drawSteps draws a row for each step of a frame, with a bar for its time on the CPU and one for that on the GPU.
func (p framePlot) drawSteps(left, top float64) {
	const rowHeight, nameWidth, longestBar = 46, 92, 160
	const cpuColor, gpuColor = blue, gold
	titleY := top - titleRise
	p.text(p.strong, paper, left, titleY, alignLeft, "Mean by pass, in ms")
	p.swatch(cpuColor, left+196, titleY)
	p.text(p.small, muted, left+214, titleY, alignLeft, "CPU")
	p.swatch(gpuColor, left+258, titleY)
	p.text(p.small, muted, left+276, titleY, alignLeft, "GPU")

	longest := time.Nanosecond
	for _, step := range p.summary.steps {
		longest = max(longest, step.cpu, step.gpu)
	}
	drawBar := func(color hexColor, y float64, mean time.Duration) {
		if mean == 0 {
			return
		}
		width := max(longestBar*float64(mean)/float64(longest), 1)
		p.rectangle(color, left+nameWidth, y, width, 13)
		p.text(p.small, muted, left+nameWidth+width+8, y+6, alignLeft, fmt.Sprintf("%.3f", milliseconds(mean)))
	}
	for i, step := range p.summary.steps {
		y := top + float64(i)*rowHeight
		p.text(p.small, paper, left, y+17, alignLeft, step.name)
		drawBar(cpuColor, y+2, step.cpu)
		drawBar(gpuColor, y+19, step.gpu)
	}
}
