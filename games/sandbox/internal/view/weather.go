package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/render/draw"
	"voxelcade/world/weather"
)

const (
	// These are how quickly what is shown follows the weather and the wind, per second. A host can change either at a stroke.
	weatherRate, windRate = 0.7, 2.5
	// The map of fronts fades in or out over this time, when the weather is fixed or let go.
	frontsFadeSeconds = 4
	// A frame that comes this long after the last, in the weather's time, does not follow on from it.
	weatherJumpSeconds = 30

	// Clouds ride on a share of the fronts' drift, and on the wind, which is this much stronger at their height.
	cloudDriftShare, cloudWindShare = 0.5, 1.4

	// These are how many squares of each map a frame may fill.
	roofsPerFrame, currentsPerFrame, frontsPerFrame = 1, 2, 1
)

// shownWeather is the weather as the picture has it. It follows the frames rather than the ticks, since it owns maps that they point to.
type shownWeather struct {
	replica  *client.Replica
	settings *settings.Settings

	// now is what the last frame showed.
	now         draw.Weather
	cloudsBlown mgl64.Vec2
	// fog is that at the eye's own height.
	fog float32
	// snowUnderfoot is the cover on the ground below the eye.
	snowUnderfoot float32
	// frameSeconds and weatherSeconds are the last frame's time, and the weather's then.
	frameSeconds, weatherSeconds float64
	hasBegun                     bool

	fronts    frontMap
	roofs     roofMap
	currents  currentMap
	nearMap   *draw.TileMap
	lightning lightning
}

func newShownWeather(replica *client.Replica, chosen *settings.Settings) *shownWeather {
	return &shownWeather{
		replica:  replica,
		settings: chosen,
		fronts:   newFrontMap(),
		roofs:    newRoofMap(),
		currents: newCurrentMap(),
		nearMap:  draw.NewTileMap(draw.NearMapCells),
	}
}

// follow moves on to a frame whose camera and time are set. For a still picture, nothing is left to ease or to be filled in later.
func (w *shownWeather) follow(f *draw.Frame, blend float64, still bool) {
	seconds := w.replica.Clock.WeatherSeconds(blend - 1)
	elapsed := ease.Clamp(f.Time - w.frameSeconds)
	hasJumped := !w.hasBegun || math.Abs(seconds-w.weatherSeconds) > weatherJumpSeconds
	if !w.hasBegun {
		elapsed = 0
		w.cloudsBlown = w.replica.Sky.Drift().Mul(cloudDriftShare * seconds)
	}
	easingSeconds := elapsed
	if hasJumped || still {
		easingSeconds = math.Inf(1)
	}
	if hasJumped {
		w.fronts.window.outdateAll()
	}
	w.frameSeconds = f.Time
	w.weatherSeconds = seconds
	w.hasBegun = true

	w.approach(f.Camera.Eye, easingSeconds)
	w.blow(elapsed)
	w.followFronts(f.Camera.Eye, easingSeconds, budgetOf(frontsPerFrame, still))
	w.followGround(f.Camera.Eye, still)
	w.lightning.follow(w.replica.Sky, f.Camera.Eye, seconds, f.Time)
}

func budgetOf(perFrame int, still bool) int {
	if still {
		return everything
	}
	return perFrame
}

// approach eases what is shown towards the weather at the eye.
func (w *shownWeather) approach(eye mgl64.Vec3, seconds float64) {
	atEye := w.replica.Sky.At(eye, w.weatherSeconds)
	column := soundColumn(w.replica.Sky, levelOf(eye), w.weatherSeconds)
	follow := func(shown *float32, target float32) {
		*shown = ease.Toward(*shown, target, weatherRate, float32(seconds))
		if target == 0 && *shown < faintWeather/10 {
			*shown = 0
		}
	}
	now := &w.now
	// A snow line means nothing without snow, so it comes and goes with that.
	if now.Here.SnowCover == 0 {
		now.Here.SnowLine = column.SnowLine
	}
	if column.SnowCover > 0 {
		now.Here.SnowLine = ease.Toward(now.Here.SnowLine, column.SnowLine, weatherRate, float32(seconds))
	}
	follow(&now.Here.Cloud, column.Cloud)
	follow(&now.Here.Falling, column.Falling)
	follow(&now.Here.Sand, column.Sand)
	follow(&now.Here.Fog, column.Fog)
	follow(&now.Here.Wetness, column.Wetness)
	follow(&now.Here.SnowCover, column.SnowCover)
	follow(&now.Rain, float32(atEye.Rain))
	follow(&now.Snow, float32(atEye.Snow))
	follow(&now.Sand, float32(atEye.Sand))
	follow(&now.Rainbow, float32(atEye.Rainbow))
	follow(&now.Aurora, float32(atEye.Aurora))
	follow(&w.fog, float32(atEye.Fog))
	for axis, speed := range atEye.Wind {
		now.Wind[axis] = ease.Toward(now.Wind[axis], float32(speed), windRate, float32(seconds))
	}
}

// blow adds up the wind, so that what it carries never jumps when it changes.
func (w *shownWeather) blow(seconds float64) {
	wind := w.wind()
	w.now.Blown = w.now.Blown.Add(wind.Mul(seconds))
	aloft := w.replica.Sky.Drift().Mul(cloudDriftShare).Add(wind.Mul(cloudWindShare))
	w.cloudsBlown = w.cloudsBlown.Add(aloft.Mul(seconds))
}

// wind returns that at the eye, in metres a second along X and Z.
func (w *shownWeather) wind() mgl64.Vec2 { return vec64(w.now.Wind) }

func vec64(v mgl32.Vec2) mgl64.Vec2 { return mgl64.Vec2{float64(v[0]), float64(v[1])} }

// followFronts keeps the map of fronts while the weather is natural. Fixed weather is the same everywhere, and needs none.
func (w *shownWeather) followFronts(eye mgl64.Vec3, seconds float64, budget int) {
	now := &w.now
	sky := w.replica.Sky
	change := float32(seconds / frontsFadeSeconds)
	if sky.Fixed() == weather.Natural {
		w.fronts.update(sky, eye, w.weatherSeconds, budget)
		now.MapShare = min(now.MapShare+change, 1)
	} else {
		w.fronts.window.outdateAll()
		now.MapShare = max(now.MapShare-change, 0)
	}
	now.Map = w.fronts.tiles
	now.MapDrift = sky.Drift().Mul(w.weatherSeconds)
	now.Extent = extentOf(now.Here)
	if now.MapShare > 0 {
		now.Extent = max(now.Extent, w.fronts.extent(levelOf(eye).Sub(now.MapDrift), w.settings.Graphics.Horizon))
	}
}

// followGround keeps the map of currents, and that of roofs while there is anything for them to keep off.
func (w *shownWeather) followGround(eye mgl64.Vec3, still bool) {
	land := w.replica.Blocks.Terrain()
	budget := 0
	if extentOf(w.now.Here) == draw.WeatherHere {
		budget = budgetOf(roofsPerFrame, still)
	}
	w.roofs.update(w.nearMap, land, eye, budget)
	w.now.HasCurrents = w.currents.update(w.nearMap, land, eye, budgetOf(currentsPerFrame, still))
	w.now.Ground = w.nearMap
}
