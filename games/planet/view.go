package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

var toSun = mgl64.Vec3{-0.66, 0.36, 0.66}.Normalize()

// arrivalTicks is how long a new planet takes to appear.
const arrivalTicks = 36

// view draws a space. Nothing in it feeds back into the rules.
type view struct {
	settings *settings.Settings
	space    *sim.Space
	palette  *palette
	ringMap  *draw.RingMap
	meshes   meshCache
	cover    coverPicture
	effects  effects
	archive  effectsArchive

	ticks             int
	ticksSinceArrival int
	// resting says that a menu has paused the game.
	resting bool
	// While a replacement is being built, dimming rises from 0 to 1.
	replacementComing bool
	dimming           float64
}

func newView(s *settings.Settings) *view { return &view{settings: s, ticksSinceArrival: arrivalTicks} }

// setSpace starts afresh if the space is not the one on show, and follows the settings.
func (v *view) setSpace(space *sim.Space) {
	if space != v.space {
		if v.space != nil {
			v.ticksSinceArrival = 0
		}
		v.space = space
		v.effects = effects{space: space}
	}
	chosen := settingsGroup.Of(v.settings).Visuals
	if v.palette == nil || v.palette.globe != space.Globe || v.palette.chosen != chosen {
		v.palette = newPalette(space.Globe, chosen)
	}
	v.effects.dustColor = v.palette.dust
	v.effects.lowDetail = v.lowDetail()
}

// lowDetail reports whether pixels are dear, so that there should be fewer particles, trails and lights.
func (v *view) lowDetail() bool { return v.settings.Graphics.QuickPipeline() }

// tick moves on what runs in real time. The effects run in the planet's time, and have a step of their own.
func (v *view) tick(space *sim.Space) {
	const shakeKept, glareKept, dimmingRate = 0.925, 0.9, 7
	v.setSpace(space)
	v.ticks++
	v.ticksSinceArrival++
	v.resting = false
	v.effects.shake *= shakeKept
	v.effects.glare *= glareKept
	v.dimming = ease.TowardOn(v.dimming, v.replacementComing, dimmingRate, games.TickSeconds)
}

// rest takes the place of tick while a menu is open.
func (v *view) rest(space *sim.Space) {
	v.tick(space)
	v.resting = true
}

// draw shows the space stepBlend of the way from its step before last to its last. The frame's camera is set already.
func (v *view) draw(f *draw.Frame, space *sim.Space, stepBlend float64, m games.Moment) {
	v.setSpace(space)
	comfort := &v.settings.Interface
	arrival := 1.0
	if !m.Still {
		arrival = ease.Out((float64(v.ticksSinceArrival) + m.Blend) / arrivalTicks)
	}
	if !m.Still && !comfort.ReduceMotion && m.Photo == nil {
		v.shakeCamera(&f.Camera, float64(v.ticks)+m.Blend)
	}
	f.Time = (float64(space.Ticks) + stepBlend) * games.TickSeconds
	v.setLightAndSky(f, arrival)

	// A new planet swells to its size.
	scale := 1.0
	if !comfort.ReduceMotion {
		scale -= 0.1 * (1 - arrival)
	}
	secondsAgo := secondsBeforeStep(stepBlend)
	v.drawPieces(f, secondsAgo, scale)
	v.drawDebris(f, secondsAgo)
	v.drawRing(f, secondsAgo)
	v.drawMoltenLight(f)
	v.drawGas(secondsAgo)
	v.drawArrivalBubble(arrival)
	weapons := newWeaponPainter(f, &v.effects.particleSystem, stepBlend, comfort.ReduceFlashing)
	weapons.drawAll(space)
	v.effects.draw(f, stepBlend, comfort.ReduceFlashing)
}

// secondsBeforeStep returns how long before the planet's last step a frame shows it.
func secondsBeforeStep(stepBlend float64) float64 { return (1 - stepBlend) * games.TickSeconds }

func (v *view) shakeCamera(camera *draw.Camera, ticks float64) {
	const radians = 0.012
	camera.Yaw += radians * v.effects.shake * math.Sin(1.13*ticks) * math.Cos(0.37*ticks)
	camera.Pitch += radians * v.effects.shake * math.Sin(0.91*ticks+1) * math.Cos(0.29*ticks)
}

// setLightAndSky brings the sun up as a planet arrives, and dims it for one that is about to be replaced.
func (v *view) setLightAndSky(f *draw.Frame, arrival float64) {
	brightness := float32(arrival * (1 - 0.75*v.dimming))
	starlight := rgba(0.07, 0.09, 0.14, 1)
	f.Light = draw.Light{
		Direction: draw.Vec32(toSun),
		Sun:       rgba(1.9, 1.82, 1.72, 1).Scale(brightness),
		Above:     starlight,
		Below:     starlight,
		Shadows:   true,
		ShadowBox: draw.ShadowBox{Middle: v.space.Barycentre, Half: mgl64.Vec3{1, 1, 1}.Mul(1.6 * v.space.Radius())},
	}
	f.Crisp = true
	f.Sky = draw.Sky{
		Kind:    draw.Space,
		Sun:     f.Light.Direction,
		Stars:   float32(v.palette.chosen.Stars) / 100,
		Zenith:  draw.Hex(0x010208),
		Horizon: draw.Hex(0x0c0f22),
		Glow:    draw.Hex(0x2a2030),
	}
	f.Tone = draw.Tone{Filmic: true, Bloom: 0.09}
	if !v.settings.Interface.ReduceFlashing {
		f.Tone.Stops = 0.9 * float32(v.effects.glare)
	}
}

// drawArrivalBubble adds the shell that closes in on a new planet, and that glows round one that is about to be replaced.
func (v *view) drawArrivalBubble(arrival float64) {
	opacity := max(ease.Arc(arrival), 0.6*v.dimming)
	if opacity <= 0.01 {
		return
	}
	v.effects.addSprite(draw.Particle{
		Shape:    draw.Bubble,
		Position: v.space.Barycentre,
		Radius:   float32(v.space.Radius() * (1.9 - 0.86*arrival)),
		Color:    draw.Hex(0x7fc8ff).Fade(float32(opacity)),
		Soft:     0.4,
		Additive: true,
	})
}

func (v *view) drawPieces(f *draw.Frame, secondsAgo, scale float64) {
	g := v.space.Globe
	voxelSize := float32(v.space.VoxelSize * scale)
	cover := v.cover.update(v.space, secondsAgo, v.lowDetail())
	for _, p := range v.space.Pieces {
		if p.VoxelCount == 0 {
			continue
		}
		meshed := v.meshes.update(p.Body)
		meshed.globe.Centre = draw.Vec32(g.Centre)
		meshed.globe.Radius = float32(g.Radius)
		meshed.globe.Map = g.Map
		meshed.globe.Air = draw.Color{}
		meshed.globe.Cover = nil
		if v.space.CarriesCover(p) {
			meshed.globe.Air = airColor(v.space)
			meshed.globe.Cover = cover
		}
		if p.Lunar.Radius > 0 {
			meshed.globe.Radius = float32(p.Lunar.Radius)
			meshed.globe.Map = globe.MoonMap(p.Lunar.Face)
		}

		rotation := p.RotationAfter(-secondsAgo)
		f.Volumes = append(f.Volumes, draw.Volume{
			Parts:     meshed.parts,
			Materials: v.palette.materials,
			Globe:     &meshed.globe,
			Transform: draw.Transform{
				Position: p.Position.Sub(p.Velocity.Mul(secondsAgo)),
				Pivot:    draw.Vec32(p.CentreOfMass),
				Rotation: mgl32.Quat{W: float32(rotation.W), V: draw.Vec32(rotation.V)},
				Scale:    mgl32.Vec3{voxelSize, voxelSize, voxelSize},
			},
		})
	}
	v.meshes.endFrame()
}

// shadowSphere stands for the planet in the shadow that it casts on debris and dust.
type shadowSphere struct {
	centre mgl64.Vec3
	radius float64
}

func shadowOf(space *sim.Space) shadowSphere {
	// A radius of 0 could not be divided by.
	const leastRadius = 1e-3
	if len(space.Pieces) == 0 {
		return shadowSphere{radius: leastRadius}
	}
	planet := space.Pieces[0]
	return shadowSphere{centre: planet.Position, radius: planet.RoundRadius() + leastRadius}
}

// sunlightAt returns the share of the sun that reaches a place.
func (s *shadowSphere) sunlightAt(at *mgl64.Vec3) float32 {
	x := at[0] - s.centre[0]
	y := at[1] - s.centre[1]
	z := at[2] - s.centre[2]
	sunward := x*toSun[0] + y*toSun[1] + z*toSun[2]
	if sunward > 0 {
		return 1
	}
	offAxisSquared := x*x + y*y + z*z - sunward*sunward
	return float32(ease.Smooth(0.9, 1.25, offAxisSquared/(s.radius*s.radius)))
}
