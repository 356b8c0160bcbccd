package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// mood is the light and colour of the world with the sun at one height.
type mood struct {
	height                 float32 // the sine of the sun's elevation
	zenith, horizon, glow  draw.Color
	sun, above, below      draw.Color // below the horizon, the sun is the moon
	cloudLight, cloudShade draw.Color
	haze, stops            float32
}

func lit(rgb uint32, strength float32) draw.Color { return draw.Hex(rgb).Scale(strength) }

// moonrise is the height of the sun at which the moon takes over the shadows. Neither gives light there.
const moonrise = -0.07

var moods = []mood{
	{-0.32, lit(0x060e2c, 1), lit(0x162c5c, 1), lit(0, 0), lit(0x9db8ff, 0.3), lit(0x5674c8, 0.28), lit(0x40548c, 0.26), lit(0x5a6c9c, 0.42), lit(0x141c34, 1), 1, 0.75},
	{-0.16, lit(0x101a44, 1), lit(0x3a3c6c, 1), lit(0x8a3c50, 0.5), lit(0x9db8ff, 0.13), lit(0x6272b8, 0.3), lit(0x3c3c64, 0.22), lit(0x6a5c90, 0.55), lit(0x20244a, 1), 1.1, 0.7},
	{moonrise, lit(0x223470, 1), lit(0x80688e, 1), lit(0xff6430, 0.7), lit(0, 0), lit(0x8888c8, 0.42), lit(0x64506c, 0.3), lit(0xf07878, 0.6), lit(0x40406e, 1), 1.3, 0.6},
	{0.01, lit(0x36589e, 1), lit(0xd8a8a0, 1), lit(0xff7a28, 1.35), lit(0xff9048, 2.1), lit(0xb0a4d4, 0.58), lit(0x98706c, 0.42), lit(0xffa070, 1.15), lit(0x6c6490, 1), 1.5, 0.35},
	{0.14, lit(0x3c70c0, 1), lit(0xe4ccbc, 1), lit(0xffa850, 0.95), lit(0xffbc74, 2.1), lit(0xb0b8e8, 0.58), lit(0xa8947c, 0.52), lit(0xffdcb4, 1.6), lit(0x8890b4, 1), 1.35, 0.2},
	{0.42, lit(0x3480dc, 1), lit(0xbee0f6, 1), lit(0xe0f4e8, 0.42), lit(0xffeed2, 1.22), lit(0xb0ccff, 0.56), lit(0xb0b098, 0.66), lit(0xfffcf8, 1.9), lit(0x98b0d4, 1), 1, 0.15},
	{0.87, lit(0x2c7ade, 1), lit(0xb4dcf8, 1), lit(0xd0f0f0, 0.34), lit(0xfff5e2, 0.92), lit(0xb4d0ff, 0.56), lit(0xb8b89c, 0.76), lit(0xffffff, 2), lit(0xa0b8dc, 1), 0.9, 0.12},
}

func moodAt(height float32) mood {
	i := 1
	for i < len(moods)-1 && height > moods[i].height {
		i++
	}
	a, b := &moods[i-1], &moods[i]
	t := min(max((height-a.height)/(b.height-a.height), 0), 1)
	return mood{
		height, a.zenith.Mix(b.zenith, t), a.horizon.Mix(b.horizon, t), a.glow.Mix(b.glow, t),
		a.sun.Mix(b.sun, t), a.above.Mix(b.above, t), a.below.Mix(b.below, t),
		a.cloudLight.Mix(b.cloudLight, t), a.cloudShade.Mix(b.cloudShade, t),
		a.haze + (b.haze-a.haze)*t, a.stops + (b.stops-a.stops)*t,
	}
}

// sunAt returns the direction of the sun: east (+X) at six, and high in the south (+Z) at noon.
func sunAt(hour float64) mgl32.Vec3 {
	sin, cos := math.Sincos((hour - 12) * math.Pi / 12)
	return mgl32.Vec3{float32(-sin), float32(cos * math.Sqrt(3) / 2), float32(cos / 2)}
}

const (
	hazeDensity = 1.0 / 9000 // for each metre, at the sea
	hazeHeight  = 900        // metres
	caveStops   = 0.9
	lowestLight = 0.13 // the sine of the lowest angle from which shadows are cast
)

var waterFog = draw.Hex(0x1a7a9c)

// caveAir returns the faint light and the haze underground, blended across the borders of strata.
func (v *View) caveAir(y float64) (gloom, haze draw.Color) {
	const border = 16 // metres
	base := math.Floor(y/border-0.5) * border
	lower := v.Blocks.Land().Stratum(int64(base))
	upper := v.Blocks.Land().Stratum(int64(base) + border)
	t := float32((y-base)/border - 0.5)
	return draw.Hex(lower.Gloom).Mix(draw.Hex(upper.Gloom), t), draw.Hex(lower.Haze).Mix(draw.Hex(upper.Haze), t)
}

// setAtmosphere fills in the frame's light, sky, fog and tone. Daylight is the sky light that the eye is used to.
func (v *View) setAtmosphere(f *draw.Frame, hour, daylight float64) {
	sun := sunAt(hour)
	m, light := moodAt(sun[1]), sun
	if sun[1] < moonrise {
		light = sun.Mul(-1)
	}
	light[1] = max(light[1], lowestLight)
	gloom, caveHaze := v.caveAir(f.Camera.Eye[1])
	looks := &v.Options().Looks
	f.Light = draw.Light{Direction: light.Normalize(), Sun: m.sun, Above: m.above, Below: m.below, Cave: gloom.Scale(float32(looks.CaveLight) / 100), Shadows: true}
	f.Sky = draw.Sky{
		Zenith: m.zenith, Horizon: m.horizon, Glow: m.glow, Sun: sun, Stars: float32(ease.Smooth(-0.03, -0.22, float64(sun[1]))),
		Clouds: float32(looks.Clouds) / 100, CloudLight: m.cloudLight, CloudShade: m.cloudShade,
	}
	g := &v.Settings.Graphics
	// A near horizon needs thicker air to hide it.
	f.Fog = draw.Fog{Density: m.haze * float32(max(hazeDensity, 0.55/g.Horizon)) * float32(looks.Haze) / 100, Height: hazeHeight, Edge: float32(g.Horizon)}
	dark := float32(ease.Smooth(0.6, 0, daylight))
	f.Tone = draw.Tone{Filmic: true, Bloom: 0.06 + 0.05*max(dark, f.Sky.Stars), Stops: m.stops + (caveStops-m.stops)*dark}

	eye := physics.BlockAt(f.Camera.Eye)
	if deep := dark * float32(ease.Smooth(6, 20, float64(v.Blocks.Land().Ground(eye.X, eye.Z)-eye.Y))); deep > 0 {
		f.Fog.Color = caveHaze.Fade(deep)
		f.Fog.Density = f.Fog.Density + deep*float32(1.3/g.Detail)
		if deep == 1 { // no more is seen than is drawn in full
			f.Light.Shadows = false
			f.Fog.Edge = float32(g.Detail)
			f.Camera.Far = g.Detail
		}
	}
	v.submerge(f, m)
	v.holdLamp(f)
}

// submerge fills the view with the liquid that the eye is in, if any.
func (v *View) submerge(f *draw.Frame, m mood) {
	const surfaceDrop = 0.12 // metres by which the shaders lower a liquid's top
	at := f.Camera.Eye
	at[1] += surfaceDrop
	eye := physics.BlockAt(at)
	material := v.Blocks.At(eye)
	switch block := v.Content.Block(material); {
	case !block.Liquid:
	case block.Class == world.Opaque:
		f.Fog = draw.Fog{Density: 1.2, Color: v.materials.Look(material).Colors[draw.Top], Underwater: true}
	default:
		waterLevel := float64(v.Blocks.Land().WaterLevel(eye.X, eye.Z))
		depth := float32(0.25 + 0.75*math.Exp(min(at[1]-waterLevel, 0)/22))
		water := draw.Color{R: 0.42, G: 0.85, B: 0.95, A: 1}.Scale(depth)
		f.Fog = draw.Fog{Density: 0.05, Color: waterFog.Scale(depth * (0.06 + m.above.G + 0.35*m.sun.G)), Underwater: true}
		f.Light.Sun, f.Light.Above, f.Light.Below = m.sun.Times(water), m.above.Times(water).Scale(1.8), m.below.Times(water)
	}
}

// holdLamp lights the world from what the player carries.
func (v *View) holdLamp(f *draw.Frame) {
	glow := v.Player.Lamp(v.Content)
	channel := func(level uint8) float32 { return float32(math.Pow(float64(level)/world.MaxLight, 2.6)) }
	flicker := 1 + 0.035*math.Sin(f.Time*11) + 0.025*math.Sin(f.Time*17.3)
	// A lamp adds little in full daylight.
	strength := float32(flicker) * 1.5 * (1 - float32(v.skyLight())*(0.4+0.5*min(3*f.Light.Above.G, 1)))
	f.Light.Lamp = draw.Color{R: channel(glow[0]), G: channel(glow[1]), B: channel(glow[2])}.Scale(strength)
	f.Light.LampRange = 1.15 * float32(max(glow[0], glow[1], glow[2]))
}
