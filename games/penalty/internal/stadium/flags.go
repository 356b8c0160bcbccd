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

// TwoSidedQuad is the front and the back of a white unit box.
var TwoSidedQuad = func() *draw.Model {
	m := new(draw.Model)
	for _, face := range [2]world.Face{world.PosZ, world.NegZ} {
		m.AddFace(mgl32.Vec3{-0.5, -0.5, -0.5}, mgl32.Vec3{0.5, 0.5, 0.5}, face, draw.White)
	}
	return m
}()

// flagpole is one team's flag on a pole, at one moment.
type flagpole struct {
	team              int
	foot              mgl64.Vec3
	height, flagWidth float64
	yaw, tilt         float64
	// droop is 0 for a flag that flies straight out, and rises towards 1 as it hangs.
	droop float64
}

// drawFlags flies the teams' flags from the roof and the corners, and has some of the crowd wave them.
func drawFlags(f *draw.Frame, state *State, view *frustum) {
	const rippleRateWhenStill, rippleRatePerWindSpeed = 4, 0.9
	// Even a still day has some air.
	breeze := state.Wind.Add(mgl64.Vec3{0.5, 0, 0.1})
	downwind := math.Atan2(-breeze.Z(), breeze.X())
	droop := 0.9 * ease.Smooth(6, 0, breeze.Len())
	ripplePhase := (rippleRateWhenStill + rippleRatePerWindSpeed*breeze.Len()) * state.Seconds

	for standIndex := range stands {
		s := &stands[standIndex]
		onRoof := flagpole{height: 3.6, flagWidth: 3, yaw: downwind, droop: droop}
		first := -roofFittingSpacing * math.Floor(s.halfLength/roofFittingSpacing)
		for along := first; along < s.halfLength; along += roofFittingSpacing {
			onRoof.foot = s.roofPoint(along, 0)
			onRoof.draw(f, state, view, ripplePhase)
			onRoof.team = 1 - onRoof.team
		}
		for n := range int(2 * s.halfLength / wavedFlagSpacing) {
			wavedFlag(standIndex, n, state).draw(f, state, view, ripplePhase)
		}
		// There are as many corners as stands.
		atCorner := flagpole{team: standIndex % 2, foot: pitchCorners[standIndex], height: 1.5, flagWidth: 0.5, yaw: downwind, droop: droop}
		atCorner.draw(f, state, view, ripplePhase)
	}
}

var pitchCorners = [4]mgl64.Vec3{
	{-pitchWidth / 2, 0, 0},
	{pitchWidth / 2, 0, 0},
	{-pitchWidth / 2, 0, pitchLength},
	{pitchWidth / 2, 0, pitchLength},
}

const wavedFlagSpacing = 9

// wavedFlag returns the n-th of the flags that are scattered through a stand. It swings further while its owner is glad.
func wavedFlag(standIndex, n int, state *State) flagpole {
	s := &stands[standIndex]
	along := wavedFlagSpacing*(float64(n)+0.5+0.3*math.Sin(7*float64(n))) - s.halfLength
	out := 3 + (11*n+5*standIndex)%(backWallOut-10)
	team := teamAt(standIndex, along, 0.5)
	mood := &state.Moods[team]
	swing := (0.25 + 0.45*mood.Joy) * (1 - 0.85*max(mood.Suspense, mood.Sorrow))
	return flagpole{
		team:      team,
		foot:      s.point(along, float64(floorHeight(out))*standVoxelSize+0.8, float64(out)*standVoxelSize-0.4),
		height:    2.7,
		flagWidth: 1.9,
		yaw:       s.yaw + math.Pi*float64(n%2),
		tilt:      swing * math.Sin(2.1*state.Seconds+float64(n)),
		droop:     0.2,
	}
}

func (p flagpole) draw(f *draw.Frame, state *State, view *frustum, ripplePhase float64) {
	furthestMetres := 140.0
	clothModel := draw.Cube
	if state.QuickPipeline {
		furthestMetres = 65
		clothModel = TwoSidedQuad
	}
	if !view.sees(p.foot, p.height+p.flagWidth) || p.foot.Sub(view.eye).Len() > furthestMetres {
		return
	}
	thickness := 0.04 * float32(p.flagWidth)
	pole := draw.Transform{
		Position: p.foot,
		Pivot:    mgl32.Vec3{0, -0.5, 0},
		Rotation: yawRotation(p.yaw).Mul(mgl32.QuatRotate(float32(p.tilt), mgl32.Vec3{0, 0, 1})),
		Scale:    mgl32.Vec3{thickness, float32(p.height), thickness},
	}
	f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Transform: pole, Tint: chalkColor, NoShadow: true})
	p.drawCloth(f, state.Teams[p.team].Flag, clothModel, pole.Rotation, ripplePhase+p.foot.X())
}

// drawCloth draws a flag as upright strips, which ripple away from the top of the pole.
func (p flagpole) drawCloth(f *draw.Frame, flag Flag, model *draw.Model, poleRotation mgl32.Quat, ripplePhase float64) {
	const heightOverWidth, overlap = 0.64, 1.04
	width := float32(p.flagWidth)
	columns := len(flag[0])
	stripWidth := width / float32(columns)
	rowHeight := width * heightOverWidth / float32(len(flag))
	poleTop := p.foot.Add(draw.Vec64(poleRotation.Rotate(mgl32.Vec3{0, float32(p.height), 0})))
	droopingEdge := mgl32.Vec3{stripWidth * float32(1-0.4*p.droop), -stripWidth * float32(0.6*p.droop), 0}

	var stripStart mgl32.Vec3
	colors := make([]draw.Color, 0, 16)
	for x := range columns {
		freedom := math.Sqrt(float64(x+1) / float64(columns))
		ripple := yawRotation(0.55 * math.Sin(0.8*float64(x)-ripplePhase) * freedom)
		topEdge := ripple.Rotate(droopingEdge)
		colors = colors[:0]
		for _, row := range flag {
			colors = append(colors, row[x])
		}
		for top, bottom := range Runs(colors) {
			middle := stripStart.Add(topEdge.Mul(0.5)).Sub(mgl32.Vec3{0, rowHeight * float32(top+bottom) / 2, 0})
			transform := draw.Transform{
				Position: poleTop.Add(draw.Vec64(poleRotation.Rotate(middle))),
				Rotation: poleRotation.Mul(ripple),
				Scale:    mgl32.Vec3{stripWidth * overlap, rowHeight * float32(bottom-top), 0.02 * width},
			}
			piece := draw.Instance{Model: model, Transform: transform, Tint: colors[top], Glow: 0.25, NoShadow: true}
			f.Instances = append(f.Instances, piece)
		}
		stripStart = stripStart.Add(topEdge)
	}
}
