package render

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

func TestWhateverCanShadeTheViewIsACaster(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	signed := func() float32 { return 2*random.Float32() - 1 }
	direction := func() mgl32.Vec3 { return mgl32.Vec3{signed(), signed(), signed()}.Normalize() }
	const views = 2000
	leftOut := 0
	for range views {
		source := draw.Camera{Yaw: 2 * math.Pi * random.Float64(), Pitch: 1.57 * float64(signed()), FOV: 0.5 + 1.4*random.Float64()}
		camera := fitCamera(&source, image.Pt(500+random.IntN(3000), 1000))
		towardsSun := direction()
		enclosing := appendCasterPlanes(nil, &camera, towardsSun)
		for range 20 {
			across := camera.right.Mul(signed() * camera.halfHeight * camera.aspect)
			inView := camera.forward.Add(across).Add(camera.up.Mul(signed() * camera.halfHeight)).Mul(3000 * random.Float32())
			caster := inView.Add(towardsSun.Mul(3000 * random.Float32()))
			if !enclosing.touches(&box{min: caster, max: caster}) {
				t.Fatalf("%v is left out, and shades %v for %+v", caster, inView, source)
			}
		}
		if anywhere := direction().Mul(1000); !enclosing.touches(&box{min: anywhere, max: anywhere}) {
			leftOut++
		}
	}
	if leftOut < views/3 {
		t.Errorf("only %d of %d places are left out", leftOut, views)
	}
}
