package render

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// mistWind is in metres a second, along x and z.
var mistWind = [2]float64{-0.9, 0.35}

// airUniforms is the third part of a viewBlock.
type airUniforms struct {
	valleyMist, valleyMistHeight, groundMist, groundLevel float32
	mistDrift                                             mgl32.Vec2
	dust, shelter                                         float32
	neutralLight, mostStops, leastStops, adaptingSeconds  float32
	contrast, watchedSeconds                              float32
}

func (b *airUniforms) set(c *currentFrame) {
	*b = airUniforms{shelter: c.Fog.Shelter, contrast: c.Tone.Contrast, watchedSeconds: float32(c.watchedSeconds())}
	if c.quality.Effects.Mist {
		b.setMist(&c.Fog.Mist, c.Camera.Eye[1], c.Time)
	}
	if c.quality.Effects.ShaftSteps > 0 {
		b.dust = c.Fog.Dust
	}
	eye := &c.Tone.Adaptation
	b.neutralLight = eye.Neutral
	b.mostStops = eye.Brighten
	b.leastStops = -eye.Dim
	b.adaptingSeconds = eye.Seconds
}

func (b *airUniforms) setMist(mist *draw.Mist, eyeHeight, seconds float64) {
	if mist.ValleyHeight > 0 {
		b.valleyMist = mist.Valley
		b.valleyMistHeight = mist.ValleyHeight
	}
	b.groundMist = mist.Ground
	b.groundLevel = float32(mist.GroundLevel - eyeHeight)
	for axis, speed := range mistWind {
		b.mistDrift[axis] = wrap(-seconds*speed, worldWrapMetres)
	}
}

// watchedSeconds returns how long the last frame was looked at. Unlike the scene's time, that passes during a pause too.
func (c *currentFrame) watchedSeconds() float64 {
	const usualSeconds = 1.0 / 60
	if seconds := c.history.frameSeconds(); seconds > 0 {
		return seconds
	}
	if c.sinceLastShown > 0 {
		return min(c.sinceLastShown.Seconds(), maxFrameSeconds)
	}
	return usualSeconds
}

// frameClock times the frames of the window.
type frameClock struct{ last time.Time }

// lap returns the time since it was last called.
func (f *frameClock) lap() time.Duration {
	now := time.Now()
	elapsed := now.Sub(f.last)
	f.last = now
	return elapsed
}

// airConditions returns which passes of the clouds, the air and the eye a frame asks for and the quality allows.
func airConditions(f *draw.Frame, q *Quality) (conditions pipeline.Conditions) {
	hasWeather := f.Weather.Extent != draw.NoWeather
	hasClouds := f.Sky.Kind == draw.OpenAir && (f.Sky.Clouds > 0 || hasWeather)
	if hasClouds && q.CloudSteps > 0 {
		conditions |= pipeline.HasDeepClouds
	}
	if hasClouds && q.Effects.CloudShadows && f.Sky.Sun != (mgl32.Vec3{}) {
		conditions |= pipeline.HasCloudShadows
	}
	hasMist := q.Effects.Mist && (f.Fog.Mist.Valley > 0 || f.Fog.Mist.Ground > 0)
	hasShafts := q.Effects.ShaftSteps > 0 && f.Fog.Dust > 0
	if (hasMist || hasShafts || hasWeather) && f.Camera.OrthoHeight == 0 {
		conditions |= pipeline.HasAir
	}
	if q.Effects.Adaptation && f.Tone.Filmic && f.Tone.Adaptation.Seconds > 0 && f.Tone.Adaptation.Neutral > 0 {
		conditions |= pipeline.HasAdaptation
	}
	return conditions
}
