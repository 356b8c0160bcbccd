package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// weatherUniforms is the part of a viewBlock that comes from draw.Weather.
type weatherUniforms struct {
	airHere, groundHere                 mgl32.Vec4
	rain, snow, sand, overcast          float32
	wetness, snowCover, rainbow, aurora float32
	wind, blown                         mgl32.Vec2
	mapPlace                            mgl32.Vec2
	mapShare, sunShare                  float32
	lightningPlace                      mgl32.Vec3
	lightning                           float32
	overcastColor                       mgl32.Vec3
	cloudBase                           float32
	hasWeather, hasRoofs, hasCurrents   float32
	murk, fogTop, valleyLevel           float32
	_                                   [2]float32
}

func (b *weatherUniforms) set(f *draw.Frame) {
	const mapMetres = draw.WeatherMapCells * draw.WeatherCellMetres
	w := &f.Weather
	eye := f.Camera.Eye
	*b = weatherUniforms{
		rain:           w.Rain,
		snow:           w.Snow,
		sand:           w.Sand,
		overcast:       w.Here.Cloud,
		wetness:        w.Here.Wetness,
		rainbow:        w.Rainbow,
		aurora:         w.Aurora,
		wind:           w.Wind,
		blown:          mgl32.Vec2{wrap(w.Blown[0], worldWrapMetres), wrap(w.Blown[1], worldWrapMetres)},
		mapPlace:       mgl32.Vec2{wrap((eye[0]-w.MapDrift[0])/mapMetres, 1), wrap((eye[2]-w.MapDrift[1])/mapMetres, 1)},
		mapShare:       w.MapShare,
		sunShare:       1 - w.SunLost,
		lightningPlace: draw.Vec32(w.LightningAt.Sub(eye)),
		lightning:      w.Lightning,
		overcastColor:  w.Overcast.RGB(),
		cloudBase:      f.Sky.CloudBase,
		hasWeather:     shaderSwitch(w.Extent != draw.NoWeather),
		hasRoofs:       shaderSwitch(w.Ground != nil),
		hasCurrents:    shaderSwitch(w.HasCurrents),
		murk:           w.Murk,
		fogTop:         float32(w.FogTop - eye[1]),
		valleyLevel:    float32(f.Fog.Mist.ValleyLevel),
	}
	b.airHere, b.groundHere = w.Here.Texels()
	if eye[1] > float64(w.Here.SnowLine) {
		b.snowCover = w.Here.SnowCover
	}
	if b.cloudBase == 0 {
		b.cloudBase = draw.UsualCloudBase
	}
}
