package view

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// wallIn surrounds the player with stone, and leaves a hole of one block by two.
func (v *View) wallIn() (feet world.Pos) {
	stone, _ := v.Content.Blocks.Palette.Find("stone")
	feet = physics.BlockAt(v.Player.Body.Feet)
	for y := int64(-1); y <= 2; y++ {
		for z := int64(-1); z <= 1; z++ {
			for x := int64(-1); x <= 1; x++ {
				if x != 0 || z != 0 || y == -1 || y == 2 {
					v.Blocks.Apply([]live.Change{{At: feet.Add(world.Pos{X: x, Y: y, Z: z}), Material: stone}})
				}
			}
		}
	}
	return feet
}

func TestTheNearPlaneCutsNoWallInAnyWindow(t *testing.T) {
	v, _ := newView(t)
	floor := physics.Corner(v.wallIn())
	d := dice.New(1, 0, 0)
	for range 5000 {
		// The body is pressed into a corner, and perhaps against the ceiling.
		at := pose{feet: floor.Add(mgl64.Vec3{0.3 + 0.4*float64(d.Pick(2)), 0.2 * float64(d.Pick(2)), 0.3 + 0.4*float64(d.Pick(2))})}
		at.of[eye] = d.Between(0, 1.9)
		at.of[tremor] = d.Between(0, 1.2)
		at.of[ducked] = d.Roll()
		at.of[zoom] = d.Between(0, 0.26)
		v.Settings.Graphics.FOV = d.Between(30, 120)
		v.Player.Body.Yaw = d.Between(-math.Pi, math.Pi)
		v.Player.Body.Pitch = d.Between(-1.5, 1.5)
		aspect := []float64{9.0 / 16, 16.0 / 9, 32.0 / 9, 48.0 / 9, 12}[d.Pick(5)]

		c := v.camera(&at, [2]float64{}, d.Between(0, 10), aspect)
		right, up, forward := c.Basis()
		half := math.Tan(c.FOV / 2)
		for _, side := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			way := forward.Add(right.Mul(side[0] * half * aspect)).Add(up.Mul(side[1] * half))
			if corner := c.Eye.Add(way.Mul(c.Near)); v.Blocks.At(physics.BlockAt(corner)) != world.Air {
				t.Fatalf("at an aspect of %.1f, %+v has a corner at %v", aspect, c, corner)
			}
		}
		if _, buried := v.burying(c.Eye); buried {
			t.Fatalf("an eye at %v is taken for buried", c.Eye)
		}
	}
}

func TestAnEyeInsideABlockSeesNothingBeyondIt(t *testing.T) {
	v, _ := newView(t)
	v.Settings.Graphics.HUD = false
	feet := v.wallIn()
	v.Player.Body.Feet = physics.Corner(feet).Add(mgl64.Vec3{0.5, 0, 0.5})
	for name, hides := range map[string]bool{"stone": true, "glass": false, "water": false} {
		m, _ := v.Content.Blocks.Palette.Find(name)
		v.Blocks.Apply([]live.Change{{At: feet, Material: m}})
		v.Blocks.Apply([]live.Change{{At: feet.Add(world.Pos{Y: 1}), Material: m}})
		covered := slices.ContainsFunc(v.still().Canvas.Vertices, func(p draw.CanvasVertex) bool { return p.Position[0] < 0 && p.Position[1] < 0 })
		if covered != hides {
			t.Errorf("inside %s, that the picture is covered is %v", name, covered)
		}
	}
}
