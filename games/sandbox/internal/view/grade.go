package view

import (
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// This file has what the full pipeline changes in the daylight, since it has shadows, mist and an eye that adapts.

const (
	// neutralLuminance is that of open country on a fine day, to which the eye adds nothing.
	neutralLuminance = 0.2
	// It expects less at night, so that a moonlit field stays dark and a wood can still be seen in.
	nightNeutralLuminance = 0.07
	// adaptedStops is the exposure to which the eye adds its own.
	adaptedStops = 0.15
	contrast     = 0.16
	// The eye adds at most caveBrightenStops in a cave, and takes away at most dimStops anywhere.
	caveBrightenStops = 2.5
	dimStops          = 0.2
	// adaptedCaveLight scales the faint light and the haze of caves. The eye makes up for it from inside, but not from outside.
	adaptedCaveLight = 0.38
	adaptingSeconds  = 2
	// gentleAdaptingSeconds is for players who have asked for less flashing.
	gentleAdaptingSeconds = 7
)

// moonTint dims the moon, and turns it bluer.
var moonTint = draw.Color{R: 0.42, G: 0.6, B: 0.76, A: 1}

// withDarkNights returns the daylight with more of the night's light coming from the moon, and less from the sky.
// That needs shadows, without which it would only be flat.
func (d daylight) withDarkNights() daylight {
	// A sun that has set must leave no beam, and no glint on the water.
	const sunsetHeight = -0.035
	if d.sunHeight > moonriseHeight {
		d.direct = d.direct.Scale(ease.Smooth(sunsetHeight, 0.01, d.sunHeight))
	}
	night := ease.Smooth(moonriseHeight, -0.3, d.sunHeight)
	ambient := ease.Mix(1, 0.45, night)
	sky := ease.Mix(1, 0.55, night)
	d.above = d.above.Scale(ambient)
	d.below = d.below.Scale(ambient)
	d.direct = d.direct.Times(draw.White.Mix(moonTint, night))
	d.zenith = d.zenith.Scale(sky)
	d.horizon = d.horizon.Scale(sky)
	d.cloudShade = d.cloudShade.Scale(sky)
	d.cloudLight = d.cloudLight.Scale(ease.Mix(1, 0.6, night))
	return d
}

// adaptToPicture has the exposure of a frame follow the light in view, in place of the sky light at the eye.
// Darkness is 0 in the open and 1 in a cave.
func adaptToPicture(f *draw.Frame, day *daylight, darkness float32, reduceFlashing bool) {
	f.Tone.Stops = adaptedStops
	f.Tone.Adaptation = draw.Adaptation{
		Seconds:  adaptingSeconds,
		Neutral:  ease.Mix(neutralLuminance, nightNeutralLuminance, f.Sky.Stars*(1-darkness)),
		Brighten: ease.Mix(day.brightenStops, caveBrightenStops, darkness),
		Dim:      dimStops,
	}
	if reduceFlashing {
		f.Tone.Adaptation.Seconds = gentleAdaptingSeconds
	}
	f.Light.Cave = f.Light.Cave.Scale(adaptedCaveLight)
}
