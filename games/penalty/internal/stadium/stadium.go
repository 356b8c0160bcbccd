// Package stadium draws the ground of Road to Final: pitch, goal, stands, crowd and sky.
//
// Lengths are in metres unless a name or a comment says voxels, and the axes are those of package kick.
package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/render/draw"
)

var figures = sync.OnceValue(func() *assets.Figures { return assets.LoadFigures("penalty") })

// FigureModel builds one of the game's figures, with some of its named colours replaced.
func FigureModel(name string, colors map[string]draw.Color) *draw.Model {
	return figures().Figure(name).Model(figures().Colors(colors))
}

// Team is the colours of one side's supporters.
type Team struct {
	Shirt, Trim draw.Color
	Flag        Flag
}

// State is all that changes in the stadium from frame to frame.
type State struct {
	Seconds float64
	Theme   string
	Teams   [2]Team
	Moods   [2]Mood
	Wind    mgl64.Vec3
	// GoalShown rises from 0 to 1 as the advertising boards turn over to announce a goal.
	GoalShown float64

	QuickPipeline, ReduceFlashing bool
}

// Stadium holds what has been built. The zero value is ready to draw.
type Stadium struct {
	crowd          crowd
	theme          *theme
	standMaterials *draw.Materials
}

// Draw lights a frame and adds everything but the players, the ball and the net. The camera must be set.
func (s *Stadium) Draw(f *draw.Frame, state *State) {
	if chosen := themes[state.Theme]; chosen != s.theme {
		s.theme = chosen
		s.standMaterials = newStandMaterials(chosen)
	}
	f.Time = state.Seconds
	s.theme.lightFrame(f)

	stands := draw.Volume{
		Parts:     standMeshes(),
		Materials: s.standMaterials,
		Transform: standsTransform,
		Exposure:  draw.Exposure{Shade: s.theme.standShade},
		NoShadow:  true,
	}
	f.Volumes = append(f.Volumes, turf(), stands)

	farEnd := draw.Transform{Position: mgl64.Vec3{0, 0, pitchLength}, Rotation: yawRotation(math.Pi)}
	f.Instances = append(f.Instances,
		draw.Instance{Model: markings(), Tint: draw.White, NoShadow: true},
		draw.Instance{Model: goalFrame(), Tint: draw.White},
		draw.Instance{Model: goalFrame(), Tint: draw.White, NoShadow: true, Transform: farEnd},
	)
	if !state.QuickPipeline {
		f.Instances = append(f.Instances, draw.Instance{Model: grassBlades(), Tint: draw.White, NoShadow: true})
	}

	view := frustumOf(f)
	drawBoards(f, state, &view)
	drawFloodlights(f, s.theme.floodlights, &view)
	drawFlags(f, state, &view)
	s.crowd.draw(f, state, &view, s.theme)
}

func yawRotation(radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), mgl32.Vec3{0, 1, 0})
}

// frustum is what a camera can see.
type frustum struct {
	eye, right, up, forward mgl64.Vec3
	// These are half the size of the picture at a distance of 1.
	halfWidth, halfHeight float64
}

func frustumOf(f *draw.Frame) frustum {
	view := frustum{eye: f.Camera.Eye, halfHeight: math.Tan(f.Camera.FOV / 2)}
	view.right, view.up, view.forward = f.Camera.Basis()
	view.halfWidth = view.halfHeight * float64(f.Canvas.Width/f.Canvas.Height)
	return view
}

// sees reports whether any of a sphere may be in the picture.
func (v *frustum) sees(centre mgl64.Vec3, radius float64) bool {
	fromEye := centre.Sub(v.eye)
	depth := fromEye.Dot(v.forward) + radius
	return depth > 0 &&
		math.Abs(fromEye.Dot(v.right))-radius < depth*v.halfWidth &&
		math.Abs(fromEye.Dot(v.up))-radius < depth*v.halfHeight
}
