package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// drawConfetti throws paper up from the bottom corners, over everything, some seconds ago.
func (k *kit) drawConfetti(age float32) {
	const pieces, drag, life = 110, 2.4, 4.5
	for i := int64(0); i < pieces && age > 0 && age < life && k.Visible(); i++ {
		luck := noise.Hash(11, i, 0, 0)
		part := func(n int) float32 { return float32(uint8(luck>>(8*n))) / 255 }
		t, way := max(age-0.25*part(0), 0), float32(i%2*2-1)
		flown := 1 - float32(math.Exp(float64(-drag*t)))
		at := mgl32.Vec2{
			k.canvas.W*(0.5+way*(0.52-0.62*part(1)*flown)) + 18*k.scale*heading(3*t + 9*part(3))[0]*flown,
			k.canvas.H * (1.02 - (0.6+0.85*part(2))*flown + (0.2+0.1*part(4))*t),
		}
		half := heading(t*(part(5)*12-6) + 6*part(6)).Mul(8 * k.scale * heading(7*t + 9*part(7))[0])
		k.Line(at.Sub(half), at.Add(half), 7*k.scale, k.accents[i%3].Mix(draw.White, 0.3*part(6)*part(6)).Fade(ease.Smooth(life, life-0.8, age)))
	}
}
