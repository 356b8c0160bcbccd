package view

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// wallIn surrounds the player with stone, and leaves a hole of one block by two.
func wallIn(v *View) (feet world.Pos) {
	feet = physics.BlockAt(v.replica.Player.Body.Feet)
	for y := int64(-1); y <= 2; y++ {
		for z := int64(-1); z <= 1; z++ {
			for x := int64(-1); x <= 1; x++ {
				if x != 0 || z != 0 || y == -1 || y == 2 {
					setBlock(v, feet.Add(world.Pos{X: x, Y: y, Z: z}), contenttest.Block("stone"))
				}
			}
		}
	}
	return feet
}

// nearCorners returns those of a camera's near plane.
func nearCorners(c *draw.Camera, aspect float64) (corners []mgl64.Vec3) {
	right, up, forward := c.Basis()
	halfHeight := math.Tan(c.FOV / 2)
	for _, side := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		direction := forward.Add(right.Mul(side[0] * halfHeight * aspect)).Add(up.Mul(side[1] * halfHeight))
		corners = append(corners, c.Eye.Add(direction.Mul(c.Near)))
	}
	return corners
}

func TestTheNearPlaneCutsNoWallInAnyWindow(t *testing.T) {
	v, _ := newView(t)
	r := v.replica
	floor := physics.Corner(wallIn(v))
	d := dice.New(1, 0, 0)
	either := func(a, b float64) float64 { return []float64{a, b}[d.Pick(2)] }
	aspects := []float64{9.0 / 16, 16.0 / 9, 32.0 / 9, 48.0 / 9, 12}
	f := new(draw.Frame)
	for range 5000 {
		// The body is pressed into a corner, and perhaps against the ceiling.
		pose := bodyPose{
			feet:      floor.Add(mgl64.Vec3{either(0.3, 0.7), either(0, 0.2), either(0.3, 0.7)}),
			eyeHeight: d.Between(0, 1.9),
			shake:     d.Between(0, strongestShake),
			duck:      d.Roll(),
			zoom:      d.Between(0, 0.26),
		}
		v.settings.Graphics.FOV = d.Between(30, 120)
		r.Player.Body.Yaw = d.Between(-math.Pi, math.Pi)
		r.Player.Body.Pitch = d.Between(-1.5, 1.5)
		aspect := aspects[d.Pick(len(aspects))]
		f.Reset(int(720*aspect), 720)
		f.Time = d.Between(0, 10)

		c := pose.camera(r, v.settings, [2]float64{}, f)
		for _, corner := range nearCorners(&c, aspect) {
			if r.Blocks.At(physics.BlockAt(corner)) != world.Air {
				t.Fatalf("at an aspect of %.1f, %+v has a corner at %v", aspect, c, corner)
			}
		}
		if _, buried := buryingBlock(r.Blocks, c.Eye); buried {
			t.Fatalf("an eye at %v is taken for buried", c.Eye)
		}
	}
}

func TestAnEyeInsideABlockSeesNothingBeyondIt(t *testing.T) {
	v, _ := newView(t)
	v.settings.Graphics.HUD = false
	feet := wallIn(v)
	v.replica.Player.Body.Feet = physics.FloorOf(feet)
	isOffTopLeft := func(vertex draw.CanvasVertex) bool { return vertex.Position[0] < 0 && vertex.Position[1] < 0 }
	for id, hides := range map[string]bool{"stone": true, "glass": false, "water": false} {
		setBlock(v, feet, contenttest.Block(id))
		setBlock(v, feet.Raised(1), contenttest.Block(id))
		if covered := slices.ContainsFunc(stillOf(v).Canvas.Vertices, isOffTopLeft); covered != hides {
			t.Errorf("inside %s, that the picture is covered is %v", id, covered)
		}
	}
}
