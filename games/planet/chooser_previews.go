package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// previews is the chooser's pictures: a small planet for each preset. Only painting uses them.
type previews struct {
	seed   int64
	globes map[string]*globe.Globe
	views  map[int]*view
	// builtAt is when the last was built. They come one to a frame, so that the screen opens at once.
	builtAt float64
}

type previewRequest struct {
	index    int
	seed     int64
	lit      float32
	settings *settings.Settings
}

func (p *previews) draw(f *draw.Frame, u *ui.Context, request previewRequest) {
	// A still picture seems to have been open for longer than this, and waits for nothing.
	const patienceSeconds = 100
	if p.views == nil || p.seed != request.seed {
		*p = previews{seed: request.seed, globes: map[string]*globe.Globe{}, views: map[int]*view{}, builtAt: -1}
	}
	if p.views[request.index] == nil && (p.builtAt != u.Seconds() || u.SecondsOpen() > patienceSeconds) {
		p.builtAt = u.Seconds()
		p.views[request.index] = p.build(&request)
	}
	pose := cameraPose{yaw: -0.25, pitch: -0.33, distance: 3.3 * sim.UsualRadius}
	shown := p.views[request.index]
	if shown == nil {
		f.Camera = pose.camera(aspectOf(f))
		return
	}
	if !u.ReducedMotion() {
		pose.yaw += 0.2 * math.Sin(0.4*u.Seconds()+float64(request.index))
		pose.distance *= float64(1 - 0.06*request.lit)
	}
	if shown.space.Satellites != (sim.Satellites{}) {
		pose.distance *= 1.5
	}
	f.Camera = pose.camera(aspectOf(f))
	shown.draw(f, shown.space, 1, games.Moment{Blend: 1, Still: true})
}

func (p *previews) build(request *previewRequest) *view {
	world := &presets()[request.index]
	design := sim.Default
	design.Shape.Type = world.Type
	design.Shape.Detail = 48
	if request.settings.Graphics.QuickPipeline() {
		design.Shape.Detail = 32
	}
	design.Satellites = world.satellites()
	if p.globes[world.Type] == nil {
		p.globes[world.Type] = sim.BuildGlobe(design.Shape, p.seed, nil)
	}
	space := sim.New(p.globes[world.Type], design, p.seed)
	for i, moon := range space.Pieces[1:] {
		moon.Position = previewMoonPlaces[i].Mul(space.Radius())
	}
	shown := newView(request.settings)
	shown.setSpace(space)
	return shown
}

// previewMoonPlaces is where moons pose, in radii of the planet. At their true distances they would be specks.
var previewMoonPlaces = [sim.MostStartingMoons]mgl64.Vec3{{1.45, 1, 1.3}, {-2.1, 1, -0.2}, {-0.75, -0.1, 2.1}}
