package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Color is linear light with straight alpha. A channel may exceed 1.
type Color struct{ R, G, B, A float32 }

// White is opaque white.
var White = Color{1, 1, 1, 1}

// Hex returns the opaque colour written 0xRRGGBB in sRGB.
func Hex(rgb uint32) Color {
	return Color{Linear(uint8(rgb >> 16)), Linear(uint8(rgb >> 8)), Linear(uint8(rgb)), 1}
}

// The numbers of this table, and of SRGB, are those of the sRGB standard.
var linearOfSRGB = func() (table [256]float32) {
	for i := range table {
		encoded := float64(i) / 255
		if encoded <= 0.04045 {
			table[i] = float32(encoded / 12.92)
		} else {
			table[i] = float32(math.Pow((encoded+0.055)/1.055, 2.4))
		}
	}
	return table
}()

// Linear decodes one sRGB channel.
func Linear(v uint8) float32 { return linearOfSRGB[v] }

// With this many even steps of linear light, none spans more than two encoded values.
const srgbStepCount = 4096

// srgbStep has the encoded value at the start of a step, and the linear light from which it is one more.
type srgbStep struct {
	encoded uint8
	next    float64
}

// srgbSteps saves SRGB a power, which would be the dearest part of drawing a menu or of making a planet's map.
var srgbSteps = func() (steps [srgbStepCount]srgbStep) {
	first := 0
	for encoded := range 256 {
		next := math.Pow(((float64(encoded)+0.5)/255+0.055)/1.055, 2.4)
		for ; first < srgbStepCount && float64(first)/srgbStepCount < next; first++ {
			steps[first] = srgbStep{encoded: uint8(encoded), next: next}
		}
	}
	return steps
}()

// SRGB encodes one linear channel, clamping it.
func SRGB(v float32) uint8 {
	if v <= 0.0031308 {
		return uint8(max(v, 0)*12.92*255 + 0.5)
	}
	if v < 1 {
		step := &srgbSteps[int(v*srgbStepCount)]
		if float64(v) >= step.next {
			return step.encoded + 1
		}
		return step.encoded
	}
	return 255
}

// Rainbow returns a pure hue. It goes once round as t goes from 0 to 1.
func Rainbow(t float64) Color {
	channel := func(offset float64) float32 {
		phase := t + offset - math.Floor(t+offset)
		level := min(max(math.Abs(6*phase-3)-1, 0), 1)
		return float32(level * level) // The square stands in for decoding sRGB.
	}
	return Color{channel(0), channel(2.0 / 3), channel(1.0 / 3), 1}
}

// Scale returns the colour k times as bright.
func (c Color) Scale(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A} }

// Fade returns the colour with its alpha multiplied by k.
func (c Color) Fade(k float32) Color { return Color{c.R, c.G, c.B, c.A * k} }

// Times returns the colour lit by d.
func (c Color) Times(d Color) Color { return Color{c.R * d.R, c.G * d.G, c.B * d.B, c.A * d.A} }

// Mix returns the colour a share t of the way to d.
func (c Color) Mix(d Color, t float32) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// RGB returns the colour without its alpha.
func (c Color) RGB() mgl32.Vec3 { return mgl32.Vec3{c.R, c.G, c.B} }
