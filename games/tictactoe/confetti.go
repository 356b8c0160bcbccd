package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// drawConfetti shows paper that was thrown up from the bottom corners some seconds ago. It lies over everything.
func drawConfetti(w *widgets, age float32) {
	const (
		pieces, seed             = 110, 11
		lifeSeconds, fadeSeconds = 4.5, 0.8
		dragPerSecond            = 2.4
	)
	if age <= 0 || age >= lifeSeconds || !w.Visible() {
		return
	}
	opacity := ease.Smooth(lifeSeconds, lifeSeconds-fadeSeconds, age)
	for piece := range pieces {
		random := randomShares[float32](seed, piece)
		seconds := max(age-0.25*random[0], 0)
		// thrown rises from 0 to 1 as the air stops the piece.
		thrown := 1 - float32(math.Exp(float64(-dragPerSecond*seconds)))

		// The two coordinates are shares of the canvas. Pieces come from the left and the right by turns.
		outwards := float32(piece%2*2 - 1)
		x := 0.5 + outwards*(0.52-0.62*random[1]*thrown)
		y := 1.02 - (0.6+0.85*random[2])*thrown + (0.2+0.1*random[4])*seconds
		flutter := 18 * w.scale * unitVector(3*seconds+9*random[3]).X() * thrown
		middle := mgl32.Vec2{w.canvas.W*x + flutter, w.canvas.H * y}

		// A piece spins in the picture, and looks shorter as it tumbles out of it.
		spin := seconds*(random[5]*12-6) + 6*random[6]
		tumble := unitVector(7*seconds + 9*random[7]).X()
		half := unitVector(spin).Mul(8 * w.scale * tumble)
		color := w.palette.accent(piece).Mix(draw.White, 0.3*random[6]*random[6])
		w.Line(middle.Sub(half), middle.Add(half), 7*w.scale, color.Fade(opacity))
	}
}
