package view

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/render/draw"
)

// The gauges of fishing are arcs about the crosshair, which leave the float in view. Each rises from its foot.
const (
	gaugeRadius     = 58
	gaugeWidth      = 7
	gaugeArcRadians = 1.7
)

var progressColor = draw.Hex(0x70c8f8)

// drawFishingGauges shows the power of a cast.
// In a contest, it shows the line's tension on the right, and how near the fish is on the left.
func drawFishingGauges(c *draw.Canvas, pictures *art.Art, line *fishing.Line) {
	switch line.Phase {
	case fishing.WindingUp:
		drawBowRing(c, float32(line.CastPower()), 1)
	case fishing.Fighting:
		tension := float32(line.Contest.Tension)
		color := art.Good.Mix(art.Low, ease.Smooth(0.35, 0.6, tension)).Mix(art.Bad, ease.Smooth(0.65, 0.85, tension))
		drawGauge(c, rightSide, line.Contest.Tension, color)
		drawGauge(c, leftSide, line.Contest.Progress, progressColor)
		// The fish is the same whatever is hooked, since nobody knows that until it is landed.
		hooked := pictures.Content.One(pictures.Content.Fish[0].Item)
		pictures.DrawIcon(c, hooked, onRing(c, gaugeRadians(leftSide, line.Contest.Progress), gaugeRadius+20), 14)
	}
}

func gaugeRadians(side, share float64) float64 {
	return side * (math.Pi/2 + gaugeArcRadians*(0.5-share))
}

func drawGauge(c *draw.Canvas, side, level float64, color draw.Color) {
	const segments = 14
	drawArc := func(share float64, width float32, color draw.Color) {
		for from := 0.0; from < share; from += 1.0 / segments {
			to := min(from+1.0/segments, share)
			c.Line(onRing(c, gaugeRadians(side, from), gaugeRadius), onRing(c, gaugeRadians(side, to), gaugeRadius), width, color)
		}
	}
	drawArc(1, gaugeWidth+4, ui.Ink)
	drawArc(level, gaugeWidth, color)
}
