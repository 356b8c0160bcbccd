package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// stage is a frame that is set for neon. On the plane z = 0 a metre is one unit of its canvas, with y up from the top.
type stage struct {
	*draw.Frame
	*signs
	seconds, beats float64
	pulse          float32 // 1 on a beat, and dying away before the next
	blooms, calm   bool
	quick          bool // the pipeline is the one without HDR
	steady         bool // nothing may flash
}

// setStage fills in the camera and the backdrop, whose hue is turned by some degrees.
func setStage(f *draw.Frame, s *signs, all *settings.Settings, seconds, beats, hue float64) stage {
	const fov = 0.45
	w, h := float64(f.Canvas.Width), float64(f.Canvas.Height)
	distance := h / 2 / math.Tan(fov/2)
	f.Camera = draw.Camera{Eye: mgl64.Vec3{w / 2, -h / 2, distance}, FOV: fov, Near: distance / 2, Far: distance * 2}
	st := stage{
		Frame: f, signs: s, seconds: seconds, beats: beats, pulse: float32(math.Exp(-4.5 * (beats - math.Floor(beats)))),
		quick: !all.Graphics.PixelLight, blooms: all.Graphics.PixelLight && all.Graphics.Bloom, calm: all.Interface.ReduceMotion, steady: all.Interface.ReduceFlashing,
	}
	if st.steady {
		st.pulse = 0.3
	}
	f.Sky = draw.Sky{
		Kind: draw.Synthwave, Zenith: s.top.Turned(hue).Light(), Horizon: s.bottom.Turned(hue).Light(),
		Glow:       s.accents[1].Turned(hue).Light().Scale(0.3 + 0.25*st.pulse),
		CloudLight: s.accents[2].Turned(hue).Light().Scale(0.62), CloudShade: s.accents[1].Turned(hue).Light().Scale(0.5),
	}
	f.Time = beats / 2 * ease.If[float64](!st.calm)
	f.Tone = draw.Tone{Bloom: 0.2}
	return st
}

// dimSun turns the sun down by a share, so that it does not fight with what is in front of it.
func (st *stage) dimSun(by float32) {
	st.Sky.CloudLight, st.Sky.CloudShade = st.Sky.CloudLight.Scale(1-0.85*by), st.Sky.CloudShade.Scale(1-0.5*by)
}

// spot is where a sign hangs: a place, a turn and a size.
type spot struct {
	at   mgl32.Vec3
	turn mgl32.Quat
	size float32
}

// hung returns the spot at a point of the canvas.
func hung(at mgl32.Vec2, size float32) spot {
	return spot{mgl32.Vec3{at[0], -at[1], 0}, mgl32.QuatIdent(), size}
}

// inside returns a spot within this one.
func (s spot) inside(at mgl32.Vec2, z, size float32) spot {
	return spot{s.at.Add(s.turn.Rotate(at.Vec3(z).Mul(s.size))), s.turn, s.size * size}
}

func (s spot) turned(x, y, z float32) spot {
	s.turn = s.turn.Mul(mgl32.AnglesToQuat(x, y, z, mgl32.XYZ))
	return s
}

func (st *stage) put(m *draw.Model, s spot, tint draw.Color) {
	size := max(s.size, 1e-4)
	st.Instances = append(st.Instances, draw.Instance{
		Model: m, Tint: tint, Glow: 1, NoShadow: true, Transform: draw.Transform{Position: draw.Vec64(s.at), Rotation: s.turn, Scale: mgl32.Vec3{size, size, size}},
	})
}

// light shows a sign. At a heat of 1 it burns as usual, at 0 it is dull glass, and above 1 it flares.
func (st *stage) light(n *neon, s spot, tint draw.Color, heat float32) {
	if s.size <= 0.002 {
		return
	}
	if st.quick && n.ribbon != nil {
		st.put(n.ribbon, s, tint.Scale(ease.Mix(0.08, 1, heat)))
		return
	}
	glass := ease.Mix(0.25, 1, min(heat, 1))
	halo := heat
	core := min(heat*0.8, 1)
	if st.blooms { // the light is really there, and the lens spreads it
		glass = glass * (1 + 0.6*heat)
		halo = halo * 1.3
		core = heat * heat * 1.1
	}
	st.put(n.tube, s, tint.Scale(glass))
	st.put(n.halo, s, tint.Fade(halo))
	st.put(n.core, s, draw.White.Fade(core))
}
