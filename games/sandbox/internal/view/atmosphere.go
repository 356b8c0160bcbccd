package view

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

const (
	// hazePerMetre is the density of the air at the sea.
	hazePerMetre      = 1.0 / 9000
	hazeHeightMetres  = 900
	caveExposureStops = 0.9
	// siltPerMetre is the dust of water, which shows the rays of the sun in it.
	siltPerMetre = 0.14
	// These are the least heights that light comes from in each pipeline. In the full one, beams and glints must point at the sun.
	lowestQuickLight, lowestFullLight = 0.13, 0.075
	// adaptationRate is how quickly the eye gets used to the light, per second.
	adaptationRate = 1.6
)

// atmosphere is the light, the sky, the fog and the tone of a frame.
type atmosphere struct {
	replica   *client.Replica
	settings  *settings.Settings
	materials *draw.Materials
	ground    groundColors
	weather   *shownWeather

	// eyeAdaptation is the sky light that the eye has got used to, from 0 in a cave to 1 in the open.
	eyeAdaptation interpolated
	mistSurvey    mistSurvey
}

// adaptTo moves on by one tick, with some sky light at the eye.
func (a *atmosphere) adaptTo(skyLight float64) {
	approach(&a.eyeAdaptation.now, skyLight, adaptationRate)
}

// apply sets the atmosphere of a frame, whose camera and time must be set.
func (a *atmosphere) apply(f *draw.Frame, hour, blend float64) {
	sun := sunDirection(hour)
	graphics := &a.settings.Graphics
	day := daylightAt(sun[1])
	lowestLight := float32(lowestQuickLight)
	if graphics.PixelLight {
		day = day.withDarkNights()
		lowestLight = lowestFullLight
	}
	ground := a.mistSurvey.groundAt(a.replica.Blocks.Terrain(), f.Camera.Eye)
	day = a.weather.dim(day, ground, f.Camera.Eye[1])
	looks := &options.Group.Of(a.settings).Looks
	caveLight, caveHaze := caveAirAt(a.replica.Blocks.Terrain(), f.Camera.Eye[1])
	darkness := float32(ease.Smooth(0.6, 0, a.eyeAdaptation.at(blend)))

	f.Light = draw.Light{
		Direction: shadowDirection(sun, lowestLight),
		Sun:       day.direct,
		Above:     day.above,
		Below:     day.below,
		Cave:      caveLight.Scale(float32(looks.CaveLight) / 100),
		Shadows:   true,
	}
	a.describeLand(f)
	f.Sky = draw.Sky{
		Zenith:     day.zenith,
		Horizon:    day.horizon,
		Glow:       day.glow,
		Sun:        sun,
		Stars:      float32(ease.Smooth(-0.03, -0.22, float64(sun[1]))),
		Clouds:     float32(looks.Clouds) / 100,
		CloudLight: day.cloudLight,
		CloudShade: day.cloudShade,
	}
	f.Fog = openAirFog(day.haze, looks.Haze, graphics.Horizon)
	f.Tone = draw.Tone{
		Filmic: true,
		Bloom:  0.06 + 0.05*max(darkness, f.Sky.Stars),
		Stops:  ease.Mix(day.exposureStops, caveExposureStops, darkness),
	}
	if graphics.PixelLight {
		f.Tone.Contrast = contrast
		addMistAndDust(f, &day, ground, darkness)
	}
	if graphics.PixelLight && graphics.Adaptation {
		adaptToPicture(f, &day, darkness, a.settings.Interface.ReduceFlashing)
		caveHaze = caveHaze.Scale(adaptedCaveLight)
	}
	a.describeWeather(f, darkness)
	a.addCaveFog(f, caveHaze, darkness)
	a.addLiquidFog(f, &day)
	if f.Fog.Underwater || !f.Light.Shadows {
		leaveOutWeather(&f.Weather)
	}
	if f.Fog.WaterAbove > 0 {
		f.Fog.Dust = siltPerMetre
		f.Fog.Shelter = darkness
	}
}

func openAirFog(haze float32, hazePercent int, horizonMetres float64) draw.Fog {
	// A near horizon needs thicker air to hide it.
	density := float32(max(hazePerMetre, 0.55/horizonMetres))
	return draw.Fog{Density: haze * density * float32(hazePercent) / 100, Height: hazeHeightMetres, Edge: float32(horizonMetres)}
}

// addMistAndDust follows the hour and the land round the eye.
func addMistAndDust(f *draw.Frame, day *daylight, ground mistGround, darkness float32) {
	// A beam that falls into a room or a cave has this much dust to light, at any hour.
	const indoorDustPerMetre = 0.025
	f.Fog.Mist = mistOn(ground, day.mist, f.Sky.Sun[0])
	f.Fog.Dust = ease.Mix(day.dust, indoorDustPerMetre, ease.Smooth(0, 0.35, darkness))
	f.Fog.Shelter = darkness
}

// caveAirAt returns the faint light and the haze at some height underground, blended across the borders of strata.
func caveAirAt(land *live.EditedTerrain, height float64) (light, haze draw.Color) {
	const borderMetres = 16
	base := math.Floor(height/borderMetres-0.5) * borderMetres
	lower := land.Stratum(int64(base))
	upper := land.Stratum(int64(base) + borderMetres)
	share := float32((height-base)/borderMetres - 0.5)
	light = draw.Hex(lower.Gloom).Mix(draw.Hex(upper.Gloom), share)
	haze = draw.Hex(lower.Haze).Mix(draw.Hex(upper.Haze), share)
	return light, haze
}

// addCaveFog thickens and colours the air as the eye goes down into the dark.
func (a *atmosphere) addCaveFog(f *draw.Frame, haze draw.Color, darkness float32) {
	eye := physics.BlockAt(f.Camera.Eye)
	depthMetres := float64(a.replica.Blocks.Terrain().Ground(eye.X, eye.Z) - eye.Y)
	strength := darkness * float32(ease.Smooth(6, 20, depthMetres))
	if strength <= 0 {
		return
	}
	detailMetres := a.settings.Graphics.Detail
	f.Fog.Color = haze.Fade(strength)
	f.Fog.Density += strength * float32(1.3/detailMetres)
	// Beams need shadows, so they fade just before those end.
	f.Fog.Dust *= ease.Smooth(1, 0.9, strength)
	// At its thickest, the fog hides all but what is drawn in full detail.
	if strength == 1 {
		f.Light.Shadows = false
		f.Fog.Mist = draw.Mist{}
		f.Fog.Edge = float32(detailMetres)
		f.Camera.Far = detailMetres
	}
}
