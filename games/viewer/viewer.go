// Package viewer shows a voxel file on a turntable.
package viewer

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

const name = "viewer"

var accent = draw.Hex(0x6fd6ff)

// Load reads and meshes a MagicaVoxel or .vol file, and returns the scene that shows it. Any goroutine may call it.
func Load(path string) (*games.Game, error) {
	m, err := vox.Load(path)
	if err != nil {
		return nil, err
	}
	e, fits := newExhibit(m, vox.MaxQuads)
	if !fits {
		return nil, fmt.Errorf("%s is past a limit: it takes more than %d quads to draw; split it into smaller files", path, vox.MaxQuads)
	}
	return &games.Game{
		Name: name, Title: "Viewer", Blurb: m.Name, Accent: accent, Settings: group.Section, LiveEdit: true,
		Open:  func(start games.Start) games.Scene { return open(start, e) },
		Shows: draw.Sculpture | draw.Particles | draw.LevelStage,
		Controls: []games.Control{
			{Action: "Orbit", Desk: "Drag", Pad: "Left stick"}, {Action: "Pan", Desk: "Right drag", Pad: "Right stick"}, {Action: "Zoom", Desk: "Wheel"},
		},
	}, nil
}

type scene struct {
	games.Start
	*exhibit
	orbit  orbit
	before pose // as the tick before last left it
	hand   hand
	ticks  int
	studio *studio // made by the first Draw
}

func open(start games.Start, e *exhibit) *scene {
	s := &scene{Start: start, exhibit: e}
	home := pose{focus: e.middle(), yaw: -0.6, pitch: -0.42, zoom: 1}
	if len(start.Look) == 2 {
		home.yaw, home.pitch = mgl64.DegToRad(start.Look[0]), level(mgl64.DegToRad(start.Look[1]))
	}
	s.orbit = newOrbit(home)
	s.before = home
	return s
}

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

func (s *scene) Tick(in *input.State) {
	s.before = s.orbit.pose
	s.ticks++
	s.steer(in)
	s.orbit.tick(mgl64.DegToRad(s.options().Spin), s.Settings.Interface.ReduceMotion)
}

func (s *scene) Rest() {
	s.before = s.orbit.pose
	s.hand.grip = loose
}

// Demo adds nothing, for the table turns by itself.
func (s *scene) Demo(*input.Queue) {}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	o := s.options()
	if s.studio == nil || s.studio.set != backdrops[o.Backdrop] {
		s.studio = newStudio(s.exhibit, backdrops[o.Backdrop])
	}
	p := s.before.blend(&s.orbit.pose, m.Blend)
	if m.Still {
		p = s.orbit.want
	} else if !s.Settings.Interface.ReduceMotion {
		p = p.arriving((float64(s.ticks) + m.Blend - 1) * games.Tick)
	}
	f.Camera = s.camera(&p, float64(f.Canvas.Width/f.Canvas.Height), float64(m.Covered/f.Canvas.Width))
	s.studio.draw(f, mgl64.DegToRad(o.Light))
	s.show(f)
}

func (s *scene) Status() games.Status { return games.Status{} }

func (s *scene) State() (uint64, json.RawMessage) {
	o := &s.orbit
	return games.Digest(*o, struct {
		vox.Counts
		Look    [2]float64 `json:"look"`
		Zoom    float64    `json:"zoom"`
		Turning bool       `json:"turning"`
	}{s.counts, [2]float64{mgl64.RadToDeg(math.Remainder(o.yaw, 2*math.Pi)), mgl64.RadToDeg(o.pitch)}, 1 / o.zoom, !o.stopped})
}

func (s *scene) Close() {}
