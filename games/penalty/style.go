package penalty

import (
	"slices"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

var (
	gold       = draw.Hex(0xffd700)
	green      = draw.Hex(0x3fd66b)
	red        = draw.Hex(0xff4444)
	plateColor = draw.Hex(0x0b1430).Fade(0.86)
)

// powerColor runs from green through gold, and is red where a shot grows wild.
func powerColor(power float64) draw.Color {
	towardsGold := ease.Smooth(0.2, 0.65, power)
	towardsRed := ease.Smooth(kick.RedPower-0.04, kick.RedPower+0.02, power)
	return draw.Hex(0x52e070).Mix(gold, float32(towardsGold)).Mix(red, float32(towardsRed))
}

// gloveIcon is a palm, three fingers and a thumb.
var gloveIcon = slices.Concat(
	ui.Path(0.7, 0, 0.2, 0, 0.5),
	ui.Path(0.22, -0.3, 0.1, -0.42, -0.55),
	ui.Path(0.22, -0.05, 0, -0.1, -0.8),
	ui.Path(0.22, 0.2, 0, 0.22, -0.75),
	ui.Path(0.24, 0.3, 0.45, 0.72, 0),
)

// twoPlayersIcon is two heads and two bodies.
var twoPlayersIcon = slices.Concat(
	ui.Path(0.55, -0.45, -0.45, -0.45, -0.45),
	ui.Path(0.55, 0.45, -0.45, 0.45, -0.45),
	ui.Path(0.7, -0.45, 0.3, -0.45, 0.55),
	ui.Path(0.7, 0.45, 0.3, 0.45, 0.55),
)

// styleIcons holds an arrow for each style, as a shaft and a head.
var styleIcons = [kick.StyleCount]ui.Icon{
	kick.Driven: slices.Concat(
		ui.Path(0.24, 0, 0.8, 0, -0.7),
		ui.Path(0.24, -0.42, -0.3, 0, -0.78, 0.42, -0.3),
	),
	kick.CurlLeft: slices.Concat(
		ui.Path(0.24, 0.1, 0.8, 0.42, 0.3, 0.38, -0.2, -0.35, -0.62),
		ui.Path(0.24, -0.25, -0.05, -0.48, -0.66, 0.15, -0.8),
	),
	kick.CurlRight: slices.Concat(
		ui.Path(0.24, -0.1, 0.8, -0.42, 0.3, -0.38, -0.2, 0.35, -0.62),
		ui.Path(0.24, 0.25, -0.05, 0.48, -0.66, -0.15, -0.8),
	),
	kick.Chip: slices.Concat(
		ui.Path(0.24, -0.8, 0.65, -0.55, -0.2, -0.1, -0.62, 0.35, -0.4, 0.62, 0.3),
		ui.Path(0.24, 0.15, 0.15, 0.66, 0.48, 0.9, -0.1),
	),
}

// These say which point of a line of text is put at its place.
const alignLeft, alignCentre, alignRight = 0, 0.5, 1

// hintText is the style of small words that stand on the picture with no plate behind them.
func hintText(align float32) draw.Text {
	style := ui.Strong(15, align, ui.Paper)
	style.Halo = ui.Ink.Fade(0.8)
	style.Spread = 0.1
	return style
}

func drawFlag(u *ui.Context, box draw.Rect, flag stadium.Flag) {
	// The pieces overlap a little, so that no seam shows between them.
	const overlap = 0.35
	u.Box(box.Grow(1.5), draw.Box{Color: ui.Paper.Fade(0.5), Radius: 2})
	for y, row := range flag {
		for start, end := range stadium.Runs(row) {
			piece := box.Row(y, len(flag), 0).Column(start, len(row), 0)
			piece.W *= float32(end - start)
			u.Box(piece.Grow(overlap), draw.Box{Color: row[start]})
		}
	}
}
