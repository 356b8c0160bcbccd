package stadium

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// theme is a time of day.
type theme struct {
	light      draw.Light
	sky        draw.Sky
	tone       draw.Tone
	fogDensity float32
	// floodlights is how brightly those burn, from 0 to 1.
	floodlights            float32
	lowerSeats, upperSeats uint32
	standShade             float32
}

func scaledHex(rgb uint32, brightness float32) draw.Color { return draw.Hex(rgb).Scale(brightness) }

func direction(x, y, z float32) mgl32.Vec3 { return mgl32.Vec3{x, y, z}.Normalize() }

// themes has one for each value of the theme setting.
var themes = map[string]*theme{
	"day": {
		light: draw.Light{
			Direction: direction(0.5, 0.72, 0.48),
			Sun:       scaledHex(0xfff4de, 1.15), Above: scaledHex(0xb4d0ff, 0.62), Below: scaledHex(0x9cb088, 0.6),
		},
		sky: draw.Sky{
			Zenith: draw.Hex(0x3d97e8), Horizon: draw.Hex(0xa8dcf5),
			Sun: direction(0.5, 0.72, 0.48), Glow: scaledHex(0xd0f0f0, 0.3),
			Clouds: 0.4, CloudLight: scaledHex(0xffffff, 2), CloudShade: draw.Hex(0xa0b8dc),
		},
		tone:        draw.Tone{Filmic: true, Bloom: 0.045, Stops: 0.2},
		fogDensity:  0.0024,
		floodlights: 0.25,
		lowerSeats:  0x2f7d4a,
		upperSeats:  0xe6e9ee,
		standShade:  0.08,
	},
	"sunset": {
		light: draw.Light{
			Direction: direction(-0.8, 0.38, 0.42),
			Sun:       scaledHex(0xffbe78, 1.65), Above: scaledHex(0xc4b8dc, 0.8), Below: scaledHex(0x98786c, 0.45),
		},
		sky: draw.Sky{
			Zenith: draw.Hex(0x4a4c9c), Horizon: draw.Hex(0xf59a72),
			Sun: direction(-0.8, 0.1, -0.1), Glow: scaledHex(0xff7028, 1.2),
			Clouds: 0.46, CloudLight: scaledHex(0xff9c6c, 1.3), CloudShade: draw.Hex(0x705688),
		},
		tone:        draw.Tone{Filmic: true, Bloom: 0.07, Stops: 0.3},
		fogDensity:  0.0022,
		floodlights: 0.7,
		lowerSeats:  0xc8502c,
		upperSeats:  0xf2c063,
		standShade:  0.1,
	},
	"night": {
		light: draw.Light{
			Direction: direction(-0.3, 0.86, 0.42),
			Sun:       scaledHex(0xeaf2ff, 1.1), Above: scaledHex(0xb0c0e8, 0.5), Below: scaledHex(0xa8b8b0, 0.62),
		},
		sky: draw.Sky{
			Zenith: draw.Hex(0x050a22), Horizon: draw.Hex(0x16244e), Stars: 0.45,
			Clouds: 0.3, CloudLight: scaledHex(0x5a6c9c, 0.35), CloudShade: draw.Hex(0x141c34),
		},
		tone:        draw.Tone{Filmic: true, Bloom: 0.085, Stops: 0.15},
		fogDensity:  0.004,
		floodlights: 1,
		lowerSeats:  0x2442a8,
		upperSeats:  0x8fa6e0,
		standShade:  0.25,
	},
}

func (t *theme) lightFrame(f *draw.Frame) {
	f.Sky = t.sky
	f.Tone = t.tone
	f.Fog = draw.Fog{Density: t.fogDensity}
	f.Light = t.light
	f.Light.Shadows = true
	f.Light.OcclusionMetres = 0.6
	// Shadows fall only around the penalty area, which keeps them sharp.
	f.Light.ShadowBox = draw.ShadowBox{Middle: mgl64.Vec3{0, 1, 6}, Half: mgl64.Vec3{11, 2.5, 11}, Level: true}
}
