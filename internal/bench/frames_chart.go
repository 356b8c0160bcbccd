//go:build cgo

package bench

import (
	"fmt"
	"math"
)

// These positions are in pixels. The charts span from chartLeft to chartRight.
const (
	pictureHeight = 810
	chartLeft     = 84
	chartRight    = 1010
	chartWidth    = chartRight - chartLeft
	// titleRise is how far above a chart its title and its legend stand.
	titleRise = 22
)

// verticalAxis maps the values from 0 to highest on to the height of a chart.
type verticalAxis struct{ top, bottom, highest float64 }

// y returns the height of a value in the picture. A value that is too high is cut off at the top.
func (a verticalAxis) y(value float64) float64 {
	return a.bottom - (a.bottom-a.top)*min(value/a.highest, 1)
}

// emptyChart draws a chart's title, its background and a grid line at each step.
// It returns the axis, which it has extended to a whole number of steps.
func (p *plot) emptyChart(title string, axis verticalAxis, step float64) verticalAxis {
	steps := math.Ceil(axis.highest / step)
	axis.highest = steps * step
	p.text(p.strong, paper, chartLeft, axis.top-titleRise, alignLeft, title)
	p.rectangle(night, chartLeft, axis.top, chartWidth, axis.bottom-axis.top)
	for line := range int(steps) + 1 {
		value := float64(line) * step
		p.rectangle(slate, chartLeft, math.Round(axis.y(value)), chartWidth, 1)
		p.text(p.small, muted, chartLeft-10, axis.y(value), alignRight, fmt.Sprintf("%.6g", value))
	}
	return axis
}

// bars fills the width of a chart with a bar for each value.
func (p *plot) bars(color hexColor, axis verticalAxis, values []float64) {
	for i, value := range values {
		left := i * chartWidth / len(values)
		right := (i + 1) * chartWidth / len(values)
		p.context.DrawRectangle(float64(chartLeft+left), axis.y(value), float64(right-left), axis.y(0)-axis.y(value))
	}
	p.context.SetHexColor(string(color))
	p.context.Fill()
}
