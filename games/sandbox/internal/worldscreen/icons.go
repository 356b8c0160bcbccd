package worldscreen

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var (
	dangerColor   = draw.Hex(0xff7a6b)
	creativeColor = draw.Hex(0x7cc7ff)
)

var (
	pencilIcon = slices.Concat(
		ui.Path(0.55, -0.3, 0.3, 0.55, -0.55),
		ui.Path(0.22, -0.72, 0.72, -0.45, 0.45),
	)
	backupIcon = slices.Concat(
		ui.Path(0.24, -0.75, 0.25, -0.75, 0.72, 0.75, 0.72, 0.75, 0.25),
		ui.Path(0.24, -0.38, -0.1, 0, 0.28, 0.38, -0.1),
		ui.Path(0.24, 0, -0.75, 0, 0.25),
	)
	binIcon = slices.Concat(
		ui.Path(0.22, -0.52, -0.4, -0.42, 0.76, 0.42, 0.76, 0.52, -0.4),
		ui.Path(0.22, -0.75, -0.48, 0.75, -0.48),
		ui.Path(0.22, -0.2, -0.78, 0.2, -0.78),
		ui.Path(0.18, 0, -0.1, 0, 0.42),
	)
	warningIcon = slices.Concat(
		ui.Path(0.2, 0, -0.8, 0.9, 0.72, -0.9, 0.72, 0, -0.8),
		ui.Path(0.2, 0, -0.2, 0, 0.15),
		ui.Path(0.22, 0, 0.43, 0, 0.44),
	)
	dieIcon = slices.Concat(
		ui.Path(0.2, -0.75, -0.75, 0.75, -0.75, 0.75, 0.75, -0.75, 0.75, -0.75, -0.75),
		ui.Path(0.32, -0.32, -0.32, -0.32, -0.32),
		ui.Path(0.32, 0, 0, 0, 0),
		ui.Path(0.32, 0.32, 0.32, 0.32, 0.32),
	)
)

// paintSpinner draws a ring of dots, each of which lights in its turn and then fades.
func paintSpinner(u *ui.Context, centre mgl32.Vec2, radius float32) {
	const dots, turnsPerSecond = 8, 1.3
	dotSize := radius * 0.45
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		offset := mgl32.Vec2{float32(cos), float32(sin)}.Mul(radius)
		_, turnSinceLit := math.Modf(1 + u.Seconds()*turnsPerSecond - float64(i)/dots)
		color := ui.Paper.Fade(1 - 0.85*float32(turnSinceLit))
		u.Box(draw.Around(centre.Add(offset), dotSize, dotSize), draw.Box{Color: color, Radius: radius})
	}
}
