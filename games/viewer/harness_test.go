package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

const windowWidth, windowHeight = 1280, 720

func volumeOf(width, height, depth int, voxelAt func(x, y, z int) byte) *vox.Volume {
	volume := &vox.Volume{X: width, Y: height, Z: depth}
	for y := range height {
		for z := range depth {
			for x := range width {
				volume.Voxels = append(volume.Voxels, voxelAt(x, y, z))
			}
		}
	}
	return volume
}

func solidBox(width, height, depth int) *vox.Model {
	return volumeOf(width, height, depth, func(_, _, _ int) byte { return 1 }).Model("box")
}

type shellWithoutMenus struct{ games.Shell }

func (shellWithoutMenus) Editing() bool { return false }

// harness drives a scene as the shell does.
type harness struct {
	*scene
	ui    *ui.Context
	input input.State
}

func newHarness(open func(games.Start) games.Scene) *harness {
	live := settings.NewLive(nil, false)
	h := &harness{
		scene: open(games.Start{Settings: live, Shell: shellWithoutMenus{}}).(*scene),
		ui:    ui.New(&live.Interface, audio.NewMixer()),
	}
	h.input.Size = [2]float64{windowWidth, windowHeight}
	return h
}

func view(file *vox.Model) *harness {
	model, _ := newMeshedModel(file, vox.MaxQuads, func(float64) {})
	return newHarness(func(start games.Start) games.Scene { return newScene(start, model) })
}

// send runs a tick for each event.
func (h *harness) send(events ...input.Event) {
	for _, event := range events {
		h.input.Advance([]input.Event{event})
		h.ui.Tick(&h.input, func() { h.Menu(h.ui) })
		h.Tick(&h.input)
	}
}

func (h *harness) tap(key string) { h.send(press(key), release(key)) }

func (h *harness) wait(ticks int) {
	for range ticks {
		h.send(input.Event{Kind: input.Look})
	}
}

func press(key string) input.Event { return input.Event{Kind: input.Press, Key: input.Bind(key)[0]} }

func release(key string) input.Event {
	return input.Event{Kind: input.Release, Key: input.Bind(key)[0]}
}

func movePointer(x, y float64) input.Event { return input.Event{Kind: input.Move, X: x, Y: y} }

func scroll(steps float64) input.Event { return input.Event{Kind: input.Scroll, Y: steps} }

func tiltLeftStick(down float64) input.Event {
	return input.Event{Kind: input.Pad, Axis: input.LeftY, X: down}
}

func (h *harness) drawFrame(width, height int) *draw.Frame {
	frame := new(draw.Frame)
	frame.Reset(width, height)
	h.Draw(frame, games.Moment{Blend: 1, Still: true})
	h.ui.Paint(&frame.Canvas, 1, true, input.Key.Label, func() { h.Menu(h.ui) })
	return frame
}

// project returns where a point is in a picture, from -1 to 1 each way.
func project(camera *draw.Camera, aspect float64, point mgl64.Vec3) mgl64.Vec2 {
	right, up, forward := camera.Basis()
	fromEye := point.Sub(camera.Eye)
	halfHeight := fromEye.Dot(forward) * math.Tan(camera.FOV/2)
	return mgl64.Vec2{fromEye.Dot(right) / aspect, fromEye.Dot(up)}.Mul(1 / halfHeight)
}
