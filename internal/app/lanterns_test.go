package app

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

func TestALanternLightsOnlyWhatIsNearAndTurnedToIt(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		frame := twoQuads()
		frame.Light = draw.Light{}
		// One is before the red quad, and one is behind the green.
		frame.Light.Lanterns[0] = draw.Lantern{Position: mgl64.Vec3{2, 2, 2}, Color: draw.White, Range: 3}
		frame.Light.Lanterns[1] = draw.Lantern{Position: mgl64.Vec3{6, 2, -0.5}, Color: draw.White, Range: 3}
		picture := r.take(frame, pictureSide)
		if lit := picture.RGBAAt(24, 48); lit.R < 80 {
			r.Errorf("what faces a lantern is %v", lit)
		}
		r.expect(picture, 72, 48, 0x000000, "what is turned away from a lantern")
	})
}
