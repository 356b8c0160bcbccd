package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// neonFrame is a frame that is ready for signs. On the plane z = 0 a metre is one unit of its canvas, with y up from the top.
type neonFrame struct {
	*draw.Frame
	theme          *theme
	seconds, beats float64
	// pulse is 1 on a beat, and dies away before the next.
	pulse float32

	quickPipeline, bloom         bool
	reduceMotion, reduceFlashing bool
}

// beginFrame fills in the camera and the sky.
func (v *view) beginFrame(f *draw.Frame, seconds, beats, hueDegrees float64) neonFrame {
	const pulseDecayPerBeat, steadyPulse = 4.5, 0.3
	graphics := &v.settings.Graphics
	nf := neonFrame{
		Frame:          f,
		theme:          v.theme(),
		seconds:        seconds,
		beats:          beats,
		pulse:          float32(math.Exp(-pulseDecayPerBeat * (beats - math.Floor(beats)))),
		quickPipeline:  graphics.QuickPipeline(),
		bloom:          !graphics.QuickPipeline() && graphics.Bloom,
		reduceMotion:   v.settings.Interface.ReduceMotion,
		reduceFlashing: v.settings.Interface.ReduceFlashing,
	}
	if nf.reduceFlashing {
		nf.pulse = steadyPulse
	}
	f.Camera = cameraFacing(&f.Canvas)
	f.Crisp = true
	f.Sky = synthwaveSky(&nf.theme.palette, hueDegrees, nf.pulse)
	f.Tone = draw.Tone{Bloom: 0.2}
	// The lines of the floor pass at two to a second of the frame's time, which this makes one to a beat.
	f.Time = beats / 2
	if nf.reduceMotion {
		f.Time = 0
	}
	return nf
}

// cameraFacing returns the camera whose picture of the plane z = 0 is the canvas.
func cameraFacing(c *draw.Canvas) draw.Camera {
	const fov = 0.45
	width, height := float64(c.Width), float64(c.Height)
	distance := height / 2 / math.Tan(fov/2)
	return draw.Camera{Eye: mgl64.Vec3{width / 2, -height / 2, distance}, FOV: fov, Near: distance / 2, Far: distance * 2}
}

func synthwaveSky(p *palette, hueDegrees float64, pulse float32) draw.Sky {
	glow := p.accents[secondary].RotateHue(hueDegrees).Linear()
	return draw.Sky{
		Kind:       draw.Synthwave,
		Zenith:     p.skyTop.RotateHue(hueDegrees).Linear(),
		Horizon:    p.skyBottom.RotateHue(hueDegrees).Linear(),
		Glow:       glow.Scale(0.3 + 0.25*pulse),
		CloudLight: p.accents[highlight].RotateHue(hueDegrees).Linear().Scale(0.62),
		CloudShade: glow.Scale(0.5),
	}
}

// dimSun turns the sun down by a share, so that it does not fight with what is in front of it.
func (nf *neonFrame) dimSun(share float32) {
	// A synthwave sky paints its sun in the colours of the clouds.
	nf.Sky.CloudLight = nf.Sky.CloudLight.Scale(1 - 0.85*share)
	nf.Sky.CloudShade = nf.Sky.CloudShade.Scale(1 - 0.5*share)
}

// motionSeconds returns the time for things that drift. It stands still for a player who wants less motion.
func (nf *neonFrame) motionSeconds() float64 {
	if nf.reduceMotion {
		return 0
	}
	return nf.seconds
}

// sway swings between -1 and 1 once in four beats. It stays at 0 for a player who wants less motion.
func (nf *neonFrame) sway(lagRadians float64) float32 {
	if nf.reduceMotion {
		return 0
	}
	return float32(math.Sin(nf.beats*math.Pi/2 - lagRadians))
}

// placement is where a model goes.
type placement struct {
	position mgl32.Vec3
	rotation mgl32.Quat
	scale    float32
}

// onCanvas returns the placement at a point of the canvas.
func onCanvas(at mgl32.Vec2, scale float32) placement {
	return placement{position: mgl32.Vec3{at.X(), -at.Y(), 0}, rotation: mgl32.QuatIdent(), scale: scale}
}

// moved goes along the placement's own axes, in its own units.
func (p placement) moved(x, y, z float32) placement {
	p.position = p.position.Add(p.rotation.Rotate(mgl32.Vec3{x, y, z}.Mul(p.scale)))
	return p
}

func (p placement) scaled(factor float32) placement {
	p.scale *= factor
	return p
}

// rotated turns by some radians about each of the placement's own axes.
func (p placement) rotated(x, y, z float32) placement {
	p.rotation = p.rotation.Mul(mgl32.AnglesToQuat(x, y, z, mgl32.XYZ))
	return p
}

// addModel adds a model that shines in its own colours.
func (nf *neonFrame) addModel(model *draw.Model, place placement, tint draw.Color) {
	scale := max(place.scale, 1e-4)
	transform := draw.Transform{Position: draw.Vec64(place.position), Rotation: place.rotation, Scale: mgl32.Vec3{scale, scale, scale}}
	nf.Instances = append(nf.Instances, draw.Instance{Model: model, Transform: transform, Tint: tint, Glow: 1, NoShadow: true})
}

// addSign adds a sign. At a heat of 1 it burns as usual, at 0 it is dull glass, and above 1 it flares.
func (nf *neonFrame) addSign(s *sign, place placement, tint draw.Color, heat float32) {
	const smallestVisible = 0.002
	if place.scale <= smallestVisible {
		return
	}
	if nf.quickPipeline && s.ribbon != nil {
		nf.addModel(s.ribbon, place, tint.Scale(ease.Mix(0.08, 1, heat)))
		return
	}
	glass := ease.Mix(0.25, 1, min(heat, 1))
	halo := heat
	core := min(heat*0.8, 1)
	if nf.bloom {
		// Bloom spreads what is brighter than white, so the sign may be.
		glass *= 1 + 0.6*heat
		halo *= 1.3
		core = heat * heat * 1.1
	}
	nf.addModel(s.tube, place, tint.Scale(glass))
	nf.addModel(s.halo, place, tint.Fade(halo))
	nf.addModel(s.core, place, draw.White.Fade(core))
}

// addBar adds a straight tube that runs along a placement's +x.
func (nf *neonFrame) addBar(start placement, length float32, tint draw.Color, heat float32) {
	first := len(nf.Instances)
	nf.addSign(whiteModels().bar, start, tint, heat)
	for i := first; i < len(nf.Instances); i++ {
		nf.Instances[i].Transform.Scale[0] *= length
	}
}
