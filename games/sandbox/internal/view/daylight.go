package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// daylight is the light and the colours of the open air with the sun at one height.
type daylight struct {
	// sunHeight is the sine of the sun's elevation.
	sunHeight             float32
	zenith, horizon, glow draw.Color
	// direct is the light of the sun, or of the moon once the sun has set. The other two are the ambient light.
	direct, above, below   draw.Color
	cloudLight, cloudShade draw.Color
	// haze multiplies the density of the air.
	haze float32
	// mist is 1 where it is thickest, and dust is the share of the sun that a metre of air scatters into shafts.
	mist, dust float32
	// exposureStops is the exposure if the eye does not adapt, and brightenStops is the most that it adds if it does.
	exposureStops, brightenStops float32
}

// moonriseHeight is the height of the sun at which the moon takes over the shadows. Neither gives light there.
const moonriseHeight = -0.07

// scaledHex returns a colour 0xRRGGBB at some brightness, which may be above 1.
func scaledHex(rgb uint32, brightness float32) draw.Color { return draw.Hex(rgb).Scale(brightness) }

// daylightKeyframes is in order of the sun's height.
var daylightKeyframes = []daylight{
	// It is night.
	{
		sunHeight: -0.32, haze: 1, mist: 0.6, dust: 0.017, exposureStops: 0.75, brightenStops: 1.4,
		zenith: scaledHex(0x060e2c, 1), horizon: scaledHex(0x162c5c, 1), glow: scaledHex(0, 0),
		direct: scaledHex(0x9db8ff, 0.3), above: scaledHex(0x5674c8, 0.28), below: scaledHex(0x40548c, 0.26),
		cloudLight: scaledHex(0x5a6c9c, 0.42), cloudShade: scaledHex(0x141c34, 1),
	},
	// The last of the twilight shows.
	{
		sunHeight: -0.16, haze: 1.1, mist: 0.8, dust: 0.017, exposureStops: 0.7, brightenStops: 1.2,
		zenith: scaledHex(0x101a44, 1), horizon: scaledHex(0x3a3c6c, 1), glow: scaledHex(0x8a3c50, 0.5),
		direct: scaledHex(0x9db8ff, 0.13), above: scaledHex(0x6272b8, 0.3), below: scaledHex(0x3c3c64, 0.22),
		cloudLight: scaledHex(0x6a5c90, 0.55), cloudShade: scaledHex(0x20244a, 1),
	},
	// The sun hands over to the moon.
	{
		sunHeight: moonriseHeight, haze: 1.3, mist: 1, dust: 0.017, exposureStops: 0.6, brightenStops: 0.9,
		zenith: scaledHex(0x223470, 1), horizon: scaledHex(0x80688e, 1), glow: scaledHex(0xff6430, 0.7),
		direct: scaledHex(0, 0), above: scaledHex(0x8888c8, 0.42), below: scaledHex(0x64506c, 0.3),
		cloudLight: scaledHex(0xf07878, 0.6), cloudShade: scaledHex(0x40406e, 1),
	},
	// The sun rises or sets.
	{
		sunHeight: 0.01, haze: 1.5, mist: 1, dust: 0.017, exposureStops: 0.35, brightenStops: 0.75,
		zenith: scaledHex(0x36589e, 1), horizon: scaledHex(0xd8a8a0, 1), glow: scaledHex(0xff7a28, 1.35),
		direct: scaledHex(0xff9048, 2.1), above: scaledHex(0xb0a4d4, 0.58), below: scaledHex(0x98706c, 0.42),
		cloudLight: scaledHex(0xffa070, 1.15), cloudShade: scaledHex(0x6c6490, 1),
	},
	// The sun is low and golden.
	{
		sunHeight: 0.14, haze: 1.35, mist: 0.85, dust: 0.017, exposureStops: 0.2, brightenStops: 0.8,
		zenith: scaledHex(0x3c70c0, 1), horizon: scaledHex(0xe4ccbc, 1), glow: scaledHex(0xffa850, 0.95),
		direct: scaledHex(0xffbc74, 2.1), above: scaledHex(0xb0b8e8, 0.58), below: scaledHex(0xa8947c, 0.52),
		cloudLight: scaledHex(0xffdcb4, 1.6), cloudShade: scaledHex(0x8890b4, 1),
	},
	// It is morning or afternoon.
	{
		sunHeight: 0.42, haze: 1, mist: 0.12, dust: 0.011, exposureStops: 0.15, brightenStops: 1,
		zenith: scaledHex(0x3480dc, 1), horizon: scaledHex(0xbee0f6, 1), glow: scaledHex(0xe0f4e8, 0.42),
		direct: scaledHex(0xffeed2, 1.22), above: scaledHex(0xb0ccff, 0.56), below: scaledHex(0xb0b098, 0.66),
		cloudLight: scaledHex(0xfffcf8, 1.9), cloudShade: scaledHex(0x98b0d4, 1),
	},
	// It is noon.
	{
		sunHeight: 0.87, haze: 0.9, mist: 0, dust: 0.007, exposureStops: 0.12, brightenStops: 1,
		zenith: scaledHex(0x2c7ade, 1), horizon: scaledHex(0xb4dcf8, 1), glow: scaledHex(0xd0f0f0, 0.34),
		direct: scaledHex(0xfff5e2, 0.92), above: scaledHex(0xb4d0ff, 0.56), below: scaledHex(0xb8b89c, 0.76),
		cloudLight: scaledHex(0xffffff, 2), cloudShade: scaledHex(0xa0b8dc, 1),
	},
}

// daylightAt blends the two keyframes on either side of a height of the sun.
func daylightAt(sunHeight float32) daylight {
	next := 1
	for next < len(daylightKeyframes)-1 && sunHeight > daylightKeyframes[next].sunHeight {
		next++
	}
	low := &daylightKeyframes[next-1]
	high := &daylightKeyframes[next]
	share := ease.Clamp((sunHeight - low.sunHeight) / (high.sunHeight - low.sunHeight))
	return daylight{
		sunHeight:     sunHeight,
		zenith:        low.zenith.Mix(high.zenith, share),
		horizon:       low.horizon.Mix(high.horizon, share),
		glow:          low.glow.Mix(high.glow, share),
		direct:        low.direct.Mix(high.direct, share),
		above:         low.above.Mix(high.above, share),
		below:         low.below.Mix(high.below, share),
		cloudLight:    low.cloudLight.Mix(high.cloudLight, share),
		cloudShade:    low.cloudShade.Mix(high.cloudShade, share),
		haze:          ease.Mix(low.haze, high.haze, share),
		mist:          ease.Mix(low.mist, high.mist, share),
		dust:          ease.Mix(low.dust, high.dust, share),
		exposureStops: ease.Mix(low.exposureStops, high.exposureStops, share),
		brightenStops: ease.Mix(low.brightenStops, high.brightenStops, share),
	}
}

// sunDirection points east (+X) at six, and high in the south (+Z) at noon.
func sunDirection(hour float64) mgl32.Vec3 {
	sin, cos := math.Sincos((hour - 12) * math.Pi / 12)
	return mgl32.Vec3{float32(-sin), float32(cos * math.Sqrt(3) / 2), float32(cos / 2)}
}

// shadowDirection points at whichever of the sun and the moon casts shadows, though never lower than some height.
func shadowDirection(sun mgl32.Vec3, lowestHeight float32) mgl32.Vec3 {
	direction := sun
	if sun[1] < moonriseHeight {
		direction = sun.Mul(-1)
	}
	direction[1] = max(direction[1], lowestHeight)
	return direction.Normalize()
}
