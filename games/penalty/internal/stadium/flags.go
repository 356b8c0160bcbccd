package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// Flag is rows of colours from the top.
type Flag [][]draw.Color

// flagPole is a white unit box that stands on its origin.
var flagPole = draw.Transform{Pivot: mgl32.Vec3{0, -0.5, 0}}

// drawFlags flies the teams' flags from the roof and the corners, and has some of the crowd wave them.
func drawFlags(f *draw.Frame, o *Occasion, sight *sight) {
	breeze := o.Wind.Add(mgl64.Vec3{0.5, 0, 0.1})
	downwind := math.Atan2(-breeze[2], breeze[0])
	droop := 0.9 * ease.Smooth(6, 0, breeze.Len())
	fly := func(team int, foot mgl64.Vec3, pole, width, tilt, yaw, droop float64) {
		if !sight.sees(foot, pole+width) || foot.Sub(sight.eye).Len() > 140-75*ease.If[float64](o.Sparing) {
			return
		}
		frame := turned(yaw).Mul(mgl32.QuatRotate(float32(tilt), mgl32.Vec3{0, 0, 1}))
		stick := flagPole
		stick.Position = foot
		stick.Rotation = frame
		stick.Scale = mgl32.Vec3{0.04 * float32(width), float32(pole), 0.04 * float32(width)}
		f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: chalk, NoShadow: true, Transform: stick})
		o.Teams[team].Flag.wave(f, foot.Add(draw.Vec64(frame.Rotate(mgl32.Vec3{0, float32(pole), 0}))), frame, width, droop, (4+0.9*breeze.Len())*o.Seconds+foot[0], o.Sparing)
	}
	for i := range sidesOfTheBowl {
		side := &sidesOfTheBowl[i]
		for n, along := 0, -24*math.Floor(side.half/24); along < side.half; n, along = n+1, along+24 {
			fly(n%2, side.place(along, roofHeight*standVoxel, roofEdge*standVoxel+0.3), 3.6, 3, 0, downwind, droop)
		}
		for n := range int(side.half / 4.5) {
			along := 9*(float64(n)+0.5+0.3*math.Sin(7*float64(n))) - side.half
			out := 3 + (11*n+5*i)%(backWall-10)
			team := teamAt(i, along, 0.5)
			swing := (0.25 + 0.45*o.Moods[team].Joy) * (1 - 0.85*max(o.Moods[team].Hush, o.Moods[team].Woe))
			fly(team, side.place(along, float64(floorAt(out))*standVoxel+0.8, float64(out)*standVoxel-0.4), 2.7, 1.9, swing*math.Sin(2.1*o.Seconds+float64(n)), side.yaw+math.Pi*float64(n%2), 0.2)
		}
		fly(i%2, mgl64.Vec3{pitchWidth * (float64(i%2) - 0.5), 0, pitchLength * float64(i/2)}, 1.5, 0.5, 0, downwind, droop)
	}
}

// wave draws the flag as strips that ripple away from the top of its pole.
func (flag Flag) wave(f *draw.Frame, top mgl64.Vec3, frame mgl32.Quat, width, droop, phase float64, sparing bool) {
	columns := len(flag[0])
	step := float32(width) / float32(columns)
	height := float32(width) * 0.64 / float32(len(flag))
	var at mgl32.Vec3
	for x := range columns {
		turn := mgl32.QuatRotate(float32(0.55*math.Sin(0.8*float64(x)-phase)*math.Sqrt(float64(x+1)/float64(columns))), mgl32.Vec3{0, 1, 0})
		along := turn.Rotate(mgl32.Vec3{step * float32(1-0.4*droop), -step * float32(0.6*droop), 0})
		for y, end := 0, 0; y < len(flag); y = end {
			for end < len(flag) && flag[end][x] == flag[y][x] {
				end++
			}
			middle := at.Add(along.Mul(0.5)).Sub(mgl32.Vec3{0, height * float32(y+end) / 2, 0})
			model := draw.Cube
			if sparing {
				model = Sheet
			}
			f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: flag[y][x], Glow: 0.25, NoShadow: true, Transform: draw.Transform{
				Position: top.Add(draw.Vec64(frame.Rotate(middle))), Rotation: frame.Mul(turn), Scale: mgl32.Vec3{step * 1.04, height * float32(end-y), 0.02 * float32(width)},
			}})
		}
		at = at.Add(along)
	}
}

// Sheet is the two broad sides of a unit box.
var Sheet = func() *draw.Model {
	m := new(draw.Model)
	for _, face := range [2]world.Face{world.PosZ, world.NegZ} {
		m.AddFace(mgl32.Vec3{-0.5, -0.5, -0.5}, mgl32.Vec3{0.5, 0.5, 0.5}, face, draw.White)
	}
	return m
}()
