// Package viewer shows a voxel file on a turntable.
package viewer

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

const sceneName = "viewer"

// The view starts from these angles, in radians, unless the user gives others.
const (
	homeYaw   = -0.6
	homePitch = -0.42
)

var accent = draw.Hex(0x6fd6ff)

// Load reads and meshes the whole of a voxel file, and returns the scene that shows it. Any goroutine may call it.
func Load(path string) (*games.Game, error) { return Open(path, vox.Options{}) }

// Open is Load with options, whose Progress covers the meshing too.
func Open(path string, options vox.Options) (*games.Game, error) {
	// readingShare is roughly how much of the time goes on reading a large file.
	const readingShare = 0.4
	progress := options.Progress
	if progress == nil {
		progress = func(float64) {}
	}
	options.Blocks = assets.MinecraftMaterial
	options.Progress = func(share float64) { progress(readingShare * share) }
	file, err := vox.Open(path, options)
	if err != nil {
		return nil, err
	}
	model, fits := newMeshedModel(file, vox.MaxQuads, func(share float64) { progress(readingShare + (1-readingShare)*share) })
	if !fits {
		return nil, fmt.Errorf("%s is past a limit: it takes more than %d quads to draw; cut a smaller box with --from and --to",
			path, vox.MaxQuads)
	}
	return &games.Game{
		Name:     sceneName,
		Title:    "Viewer",
		Blurb:    file.Name,
		Accent:   accent,
		Settings: settingsGroup.Section,
		LiveEdit: true,
		Open:     func(start games.Start) games.Scene { return newScene(start, model) },
		Features: draw.Sculpture | draw.Particles | draw.LevelGround,
		Controls: []games.Control{
			{Action: "Orbit", Keyboard: "Drag", Pad: "Left stick"},
			{Action: "Pan", Keyboard: "Right drag", Pad: "Right stick"},
			{Action: "Zoom", Keyboard: "Wheel"},
		},
	}, nil
}

type scene struct {
	games.Start
	model *meshedModel
	orbit orbit
	// previousPose is the view before the last tick. Frames blend from it to the orbit's.
	previousPose pose
	pointer      pointer
	ticks        int
	// studio is made by the first Draw, and again when the backdrop changes.
	studio *studio
}

func newScene(start games.Start, model *meshedModel) *scene {
	home := pose{focus: model.middle(), yaw: homeYaw, pitch: homePitch, zoom: 1}
	if len(start.Look) == 2 {
		home.yaw = mgl64.DegToRad(start.Look[0])
		home.pitch = clampPitch(mgl64.DegToRad(start.Look[1]))
	}
	return &scene{Start: start, model: model, orbit: newOrbit(home), previousPose: home}
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

func (s *scene) Tick(in *input.State) {
	s.previousPose = s.orbit.current
	s.ticks++
	s.readPointer(in)
	// In edit mode the panel has the keys and the gamepad.
	if !s.Shell.Editing() {
		s.readKeysAndSticks(in)
	}
	s.orbit.tick(mgl64.DegToRad(s.options().Spin), s.Settings.Interface.ReduceMotion)
}

func (s *scene) TickPaused() {
	s.previousPose = s.orbit.current
	s.pointer.drag = noDrag
}

// Demo adds nothing, for the table turns by itself.
func (s *scene) Demo(*input.Queue) {}

func (s *scene) Draw(frame *draw.Frame, moment games.Moment) {
	options := s.options()
	backdrop := backdrops[options.Backdrop]
	if s.studio == nil || s.studio.backdrop != backdrop {
		s.studio = newStudio(s.model, backdrop)
	}
	aspect := float64(frame.Canvas.Width / frame.Canvas.Height)
	coveredShare := float64(moment.Covered / frame.Canvas.Width)
	frame.Camera = s.model.camera(s.poseAt(moment), aspect, coveredShare)
	s.studio.draw(frame, mgl64.DegToRad(options.Light))
	s.model.draw(frame)
}

func (s *scene) poseAt(moment games.Moment) pose {
	if moment.Still {
		return s.orbit.target
	}
	blended := s.previousPose.blend(s.orbit.current, moment.Blend)
	if s.Settings.Interface.ReduceMotion {
		return blended
	}
	secondsOpen := (float64(s.ticks) + moment.Blend - 1) * games.TickSeconds
	return blended.withOpeningSwoop(secondsOpen)
}

func (s *scene) Status() games.Status { return games.Status{} }

// facts is what a replay prints of the scene.
type facts struct {
	vox.Counts
	LookDegrees   [2]float64 `json:"look"`
	Magnification float64    `json:"zoom"`
	Turning       bool       `json:"turning"`
}

func (s *scene) State() (uint64, json.RawMessage) {
	view := s.orbit.current
	yaw := math.Remainder(view.yaw, 2*math.Pi)
	return games.Digest(s.orbit, facts{
		Counts:        s.model.counts,
		LookDegrees:   [2]float64{mgl64.RadToDeg(yaw), mgl64.RadToDeg(view.pitch)},
		Magnification: 1 / view.zoom,
		Turning:       !s.orbit.tableStopped,
	})
}

func (s *scene) Close() {}
