package view

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// This file has what the weather at the eye does to the light. The shaders work out the same for distant places,
// so weather.glsl and veil.glsl have these curves and densities too.

// These are the light that a metre of the thickest of each takes.
const (
	rainPerMetre = 1.0 / 520
	snowPerMetre = 1.0 / 210
	sandPerMetre = 1.0 / 42
	fogPerMetre  = 1.0 / 80
)

const (
	// Fog stands this high above the ground that the eye is over. Seen from clear air, it lies up to the second above the valleys.
	fogDepthMetres, distantFogMetres = 30, 70
	// Snow sets in over this height on either side of its line.
	slushMetres = 40
	// highCloudBase clears the mountains of every terrain but the first, which has lower ones.
	highCloudBase = 2300
)

var (
	overcastTint   = draw.Color{R: 0.9, G: 0.99, B: 1.13, A: 1}
	sandColor      = draw.Color{R: 0.7, G: 0.43, B: 0.2, A: 1}
	snowColor      = draw.White.Scale(0.7)
	auroraLight    = draw.Color{G: 0.022, B: 0.004}
	lightningColor = draw.Color{R: 0.78, G: 0.82, B: 1, A: 1}
)

func luminance(c draw.Color) float32 { return 0.2126*c.R + 0.7152*c.G + 0.0722*c.B }

func sum(a, b draw.Color) draw.Color {
	return draw.Color{R: a.R + b.R, G: a.G + b.G, B: a.B + b.B, A: a.A}
}

// overcast returns the light under the thinnest deck of cloud. That has taken in both the sun and the sky, and keeps a trace of their hue.
func (d *daylight) overcast() draw.Color {
	const ownHue, nightHue, nightShare = 0.22, 0.7, 0.6
	sunHeight := max(d.sunHeight, -d.sunHeight)
	caught := sum(d.above, d.direct.Scale(0.05+0.27*sunHeight))
	night := ease.Smooth(moonriseHeight, -0.25, d.sunHeight)
	return overcastTint.Scale(luminance(caught)).Mix(caught, ease.Mix(ownHue, nightHue, night)).Scale(ease.Mix(1, nightShare, night))
}

// dim returns a fine day's light as it is under the weather at the eye, and tells that weather what it has done.
func (w *shownWeather) dim(day daylight, ground mistGround, eyeHeight float64) daylight {
	now := &w.now
	now.FogTop = ease.Mix(ground.valley+distantFogMetres, ground.level+fogDepthMetres, float64(ease.Smooth(0, 0.5, w.fog)))
	inFog := w.fog * float32(ease.Smooth(fogDepthMetres, -fogDepthMetres, eyeHeight-now.FogTop))
	w.snowUnderfoot = now.Here.SnowCover * ease.Smooth(-slushMetres, slushMetres, float32(ground.level)-now.Here.SnowLine)
	cloud := now.Here.Cloud
	now.Overcast = day.overcast()
	deck := now.Overcast.Scale(ease.Mix(1, 0.2, ease.Smooth(0.5, 1.05, cloud)))
	sand := sum(now.Overcast.Scale(0.7), day.direct.Scale(0.15)).Times(sandColor)
	fog := sum(now.Overcast.Scale(0.85), day.direct.Scale(0.2))

	now.SunLost = 1 - ease.Mix(1, 0.04, ease.Smooth(0.3, 0.78, cloud))*(1-0.8*now.Here.Sand)
	day.direct = day.direct.Scale((1 - now.SunLost) * (1 - 0.55*inFog))

	closed := ease.Smooth(0.35, 0.8, cloud)
	snowy := now.Snow / max(now.Snow+now.Rain, faintWeather)
	fine := day
	day.veilWith(deck.Scale(ease.Mix(1, 1.3, snowy)), closed)
	if !w.settings.Graphics.QuickPipeline() {
		// The full pipeline draws the deck itself, so the sky beyond a front can stay bright.
		day.zenith = day.zenith.Mix(fine.zenith, 0.35*now.MapShare)
		day.horizon = day.horizon.Mix(fine.horizon, 0.35*now.MapShare)
	}
	day.veilWith(fog, ease.Smooth(0, 0.8, inFog))
	sandy := ease.Smooth(0, 0.6, now.Sand)
	day.veilWith(sand, sandy)
	// The eye gets used to the colour of the light, and sand would otherwise be tinted twice.
	day.above = day.above.Mix(draw.White.Scale(luminance(day.above)), 0.55*sandy)
	day.above = sum(day.above, auroraLight.Scale(now.Aurora*ease.Smooth(-0.1, -0.25, day.sunHeight)))
	// Snow on the ground throws light back up.
	day.below = day.below.Mix(day.above, 0.7*w.snowUnderfoot)
	// Dull air shows no beams, wind clears mist, and rain leaves some behind.
	day.dust *= 1 - closed
	day.mist = max(day.mist, 0.6*now.Here.Wetness) * (1 - now.Sand)
	day.exposureStops += 0.6 * closed * cloud * (1 - 0.8*w.snowUnderfoot)

	falling := now.Here.Falling
	now.Murk = falling*falling*ease.Mix[float32](rainPerMetre, snowPerMetre, snowy) + now.Sand*sandPerMetre + inFog*inFog*fogPerMetre
	return day
}

// veilWith turns the sky, and the light that comes from it, some of the way to one colour.
func (d *daylight) veilWith(color draw.Color, share float32) {
	d.zenith = d.zenith.Mix(color.Scale(0.9), share)
	d.horizon = d.horizon.Mix(color.Scale(1.05), share)
	d.glow = d.glow.Scale(1 - 0.93*share)
	// A clouded night must still be light enough to walk in.
	gain := ease.Mix[float32](1.3, 3, ease.Smooth(0, -0.25, d.sunHeight))
	d.above = d.above.Mix(color.Scale(gain), share)
	d.below = d.below.Mix(color.Scale(0.46*gain), share)
}

// describeWeather gives the weather to a frame whose light, sky and fog are those of the open air. Darkness is 1 in a cave.
func (a *atmosphere) describeWeather(f *draw.Frame, darkness float32) {
	w := a.weather
	f.Weather = w.now
	f.Weather.Aurora *= f.Sky.Stars
	f.Weather.Rainbow *= ease.Smooth(-0.01, 0.05, f.Sky.Sun[1])
	if f.Weather.Aurora > 0 || f.Weather.Rainbow > 0 {
		f.Weather.Extent = max(f.Weather.Extent, draw.WeatherInSky)
	}
	f.Sky.CloudsBlown = w.cloudsBlown
	if a.replica.Blocks.Terrain().Version() > 1 {
		f.Sky.CloudBase = highCloudBase
	}
	// Black stands for no bounced light at all.
	if luminance(f.Light.Ground) > 0 {
		f.Light.Ground = f.Light.Ground.Mix(snowColor, w.snowUnderfoot)
	}

	// An eye that adapts would otherwise turn snow grey.
	f.Tone.Adaptation.Neutral *= 1 + 0.6*w.snowUnderfoot

	f.Weather.Lightning, f.Weather.LightningAt = w.lightning.flash(f.Time, a.settings.Interface.ReduceFlashing)
	flash := lightningColor.Scale(f.Weather.Lightning * nearnessOfFlash(f.Weather.LightningAt.Sub(f.Camera.Eye).Len()))
	f.Light.Above = sum(f.Light.Above, flash)
	f.Light.Below = sum(f.Light.Below, flash.Scale(0.25))
	f.Sky.Horizon = sum(f.Sky.Horizon, flash.Scale(0.2))
	f.Sky.Zenith = sum(f.Sky.Zenith, flash.Scale(0.2))

	// The full pipeline marches through the weather. The quick one has only its haze to show it with.
	if a.settings.Graphics.QuickPipeline() {
		f.Fog.Density += f.Weather.Murk * (1 - darkness) * thinningAt(f.Camera.Eye[1], f.Fog.Height)
	}
}

// thinningAt returns how much thicker the haze is at the level of the sea than at some height, up to a limit.
func thinningAt(y float64, heightMetres float32) float32 {
	const most = 16
	return float32(min(math.Exp(max(y, 0)/float64(heightMetres)), most))
}

// leaveOutWeather is for an eye that is in a liquid or deep in a cave. What lies on the ground stays.
func leaveOutWeather(w *draw.Weather) {
	w.Rain = 0
	w.Snow = 0
	w.Sand = 0
}
