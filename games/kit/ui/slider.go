package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

const (
	// logarithmicSpan is the least factor between a slider's ends at which it moves by ratios.
	logarithmicSpan = 50
	// maxPressesAcross is the most key presses that it takes to cross a slider.
	maxPressesAcross = 100
	// notchesAcross is how many times a slider ticks as it is dragged from end to end.
	notchesAcross = 24
	// notchRiseSemitones is how much higher it ticks at its right end than at its left.
	notchRiseSemitones = 12

	knobSize       = 20
	trackThickness = 8
)

// Range is the values of a slider. One that spans a factor of 50 or more moves by ratios.
type Range struct{ Min, Max, Step float64 }

func (r Range) logarithmic() bool { return r.Min > 0 && r.Max >= logarithmicSpan*r.Min }

// position returns how far along the slider a value lies, from 0 to 1.
func (r Range) position(value float64) float64 {
	if r.logarithmic() {
		return math.Log(value/r.Min) / math.Log(r.Max/r.Min)
	}
	return (value - r.Min) / (r.Max - r.Min)
}

func (r Range) valueAt(position float64) float64 {
	if r.logarithmic() {
		return r.snap(r.Min * math.Pow(r.Max/r.Min, position))
	}
	return r.snap(ease.Mix(r.Min, r.Max, position))
}

func (r Range) snap(value float64) float64 {
	onStep := math.Round(value/r.Step) * r.Step
	return min(max(onStep, r.Min), r.Max)
}

// afterPress returns the value a key press away, to the side of a sign: one step, or more on a long slider.
func (r Range) afterPress(value float64, sign int) float64 {
	byStep := r.snap(value + float64(sign)*r.Step)
	byShare := r.valueAt(r.position(value) + float64(sign)/maxPressesAcross)
	if (byShare-byStep)*float64(sign) > 0 {
		return byShare
	}
	return byStep
}

func (r Range) notch(value float64) int { return int(notchesAcross * r.position(value)) }

// Slider reports whether it has changed the value.
func (u *Context) Slider(id ID, r draw.Rect, value *float64, values Range) bool {
	t := u.addWidget(u.keyOf(id), r, usesLeftRight)
	changed := u.slideValue(&t, r, value, values)
	knob := u.knobCentre(&t, r, values.position(*value))

	track := sliderTrack(r)
	filled := track
	filled.W = knob.X() - track.X
	u.Box(track, draw.Box{Color: faceColor(&t), Radius: 4})
	u.Box(filled, draw.Box{Color: u.Accent, Radius: 4})
	u.paintKnob(&t, knob, Paper)
	return changed
}

func sliderTrack(slider draw.Rect) draw.Rect {
	return draw.Around(slider.Middle(), slider.W-knobSize, trackThickness)
}

// slideValue moves a value by pointer or keys, and reports whether it has changed.
func (u *Context) slideValue(t *WidgetState, slider draw.Rect, value *float64, values Range) bool {
	previous := *value
	if t.dragged {
		track := sliderTrack(slider)
		position := (u.pointer.position.X() - track.X) / track.W
		*value = values.valueAt(float64(position))
	} else if t.step != 0 {
		*value = values.afterPress(*value, t.step)
	}

	rounding := values.Step / 1e6
	changed := math.Abs(*value-previous) > rounding
	if changed && (t.step != 0 || values.notch(*value) != values.notch(previous)) {
		u.playHigher(notchSound, notchRiseSemitones*values.position(*value))
	}
	return changed
}

// knobCentre returns where the knob is, on its way to a position from 0 to 1.
func (u *Context) knobCentre(t *WidgetState, slider draw.Rect, position float64) mgl32.Vec2 {
	track := sliderTrack(slider)
	eased := u.animate(t.key.withPart("position"), float32(position), knobSpring)
	return mgl32.Vec2{track.X + track.W*eased, slider.Middle().Y()}
}

func (u *Context) paintKnob(t *WidgetState, centre mgl32.Vec2, color draw.Color) {
	knob := draw.Around(centre, knobSize, knobSize).Grow(1.5*t.Hover + t.Press)
	u.Box(knob.Moved(0, 2), draw.Box{Color: Ink.Fade(0.7), Radius: knobSize})
	u.Box(knob, draw.Box{Color: Paper, Radius: knobSize})
	u.Box(knob.Grow(-3), draw.Box{Color: color, Radius: knobSize})
	u.FocusRing(knob, knobSize, t)
}
