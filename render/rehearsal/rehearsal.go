// Package rehearsal makes small frames that hold one of each thing that a scene may show.
//
// Many drivers finish compiling a program only at its first draw, for the blending, textures and target of that
// draw. Linking is therefore not enough, and these frames go through the real passes to warm up the shaders.
package rehearsal

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// Step fills a frame that has just been reset. It needs only a few programs that no earlier step did.
type Step func(f *draw.Frame)

// Steps returns what must be drawn so that frames with some features compile nothing.
func Steps(features draw.Features) []Step {
	subjects := []Step{model, sheerModel, canvas, inset}
	if features.Has(draw.Particles) {
		for shape := range draw.Streak + 1 {
			subjects = append(subjects, particle(shape))
		}
	}
	if features.Has(draw.DayAndNight) {
		subjects = append(subjects, sky(draw.Sky{Kind: draw.OpenAir}), sky(draw.Sky{Kind: draw.OpenAir, Stars: 1}), clouds)
	}
	if features.Has(draw.Storms) {
		subjects = append(subjects, mist, adaptation)
		for stars := range 2 {
			openAir := sky(draw.Sky{Kind: draw.OpenAir, Stars: float32(stars)})
			subjects = append(subjects, inRain(openAir), withSkyGlow(openAir))
		}
	}
	if features.Has(draw.Neon) {
		subjects = append(subjects, sky(draw.Sky{Kind: draw.Synthwave}))
	}
	if features.Has(draw.Planets) {
		subjects = append(subjects, sky(draw.Sky{Kind: draw.Space}), globe, nearGlobe, shard, ring, blackHole)
	}
	if features.Has(draw.Terrain) {
		subjects = append(subjects, underwater)
	}
	grids := volumes(features)
	subjects = append(subjects, grids...)
	if features.Has(draw.HeldLamp) {
		for _, grid := range grids {
			subjects = append(subjects, byLamplight(grid), byLanternLight(grid))
		}
	}
	if features.Has(draw.Storms) {
		for _, grid := range volumes(features & draw.Terrain) {
			subjects = append(subjects, inRain(grid), inRain(byLanternLight(grid)))
		}
	}

	var steps []Step
	for _, subject := range subjects {
		steps = append(steps, func(f *draw.Frame) {
			setCameraAndLight(f, features)
			subject(f)
		})
	}
	return steps
}

// setCameraAndLight points the camera at the block at the origin, and lights it as the scene would.
func setCameraAndLight(f *draw.Frame, features draw.Features) {
	f.Camera = draw.Camera{Eye: mgl64.Vec3{0.5, 0.5, 4}, FOV: 1, Near: 1, Far: 200}
	f.Crisp = features.Has(draw.CrispFrames)
	f.Sky.Kind = draw.Gradient
	f.Tone.Bloom = 0.1
	f.Light = draw.Light{
		Direction:       mgl32.Vec3{1, 2, 1}.Normalize(),
		Shadows:         true,
		OcclusionMetres: 1,
		Faceted:         features.Has(draw.FacetedLight),
		// A shadow box takes one cascade of the shadow map in place of four, with the same programs.
		ShadowBox: draw.ShadowBox{Half: mgl64.Vec3{8, 8, 8}, Level: features.Has(draw.LevelGround)},
	}
}

func byLamplight(subject Step) Step {
	return func(f *draw.Frame) {
		f.Light.LampRange = 1
		subject(f)
	}
}

func byLanternLight(subject Step) Step {
	return func(f *draw.Frame) {
		f.Light.Lanterns[0].Range = 1
		subject(f)
	}
}

var nearMap = sync.OnceValue(func() *draw.TileMap { return draw.NewTileMap(draw.NearMapCells) })

func inRain(subject Step) Step {
	return func(f *draw.Frame) {
		f.Weather = draw.Weather{Extent: draw.WeatherHere, Rain: 0.01, Ground: nearMap()}
		subject(f)
	}
}

func withSkyGlow(subject Step) Step {
	return func(f *draw.Frame) {
		f.Weather = draw.Weather{Extent: draw.WeatherInSky, Rainbow: 1, Aurora: 1}
		subject(f)
	}
}

func sky(s draw.Sky) Step { return func(f *draw.Frame) { f.Sky = s } }

func clouds(f *draw.Frame) { f.Sky = draw.Sky{Kind: draw.OpenAir, Sun: f.Light.Direction, Clouds: 0.5} }

func mist(f *draw.Frame) { f.Fog = draw.Fog{Dust: 0.01, Mist: draw.Mist{Ground: 0.01}} }

func adaptation(f *draw.Frame) {
	f.Tone.Filmic = true
	f.Tone.Adaptation = draw.Adaptation{Seconds: 1, Neutral: 1}
}

func underwater(f *draw.Frame) { f.Fog = draw.Fog{Underwater: true, WaterAbove: 1} }

func model(f *draw.Frame) { f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube}) }

var sheerCube = &draw.Model{Vertices: draw.Cube.Vertices, Indices: draw.Cube.Indices, Sheer: true}

func sheerModel(f *draw.Frame) { f.Instances = append(f.Instances, draw.Instance{Model: sheerCube}) }

func particle(form draw.ParticleShape) Step {
	return func(f *draw.Frame) { f.Particles = append(f.Particles, draw.Particle{Shape: form, Radius: 1}) }
}

func shard(f *draw.Frame) { f.Shards = append(f.Shards, draw.Shard{Size: 1, Streak: 1}) }

func ring(f *draw.Frame) {
	f.Ring = draw.Ring{
		Map: new(draw.RingMap), Centre: f.Camera.Eye.Add(mgl64.Vec3{0, -4, 0}), Axis: mgl32.Vec3{0, 1, 0}, East: mgl32.Vec3{1, 0, 0},
		PlanetRadius: 1, MapStart: 1, MapEnd: 2, Inner: 1, Outer: 2,
	}
}

func blackHole(f *draw.Frame) { f.Hole = draw.Hole{Axis: mgl32.Vec3{0, 1, 0}, Radius: 1} }

var square = draw.Rect{W: 40, H: 40}

func canvas(f *draw.Frame) {
	c := &f.Canvas
	c.Box(square, draw.Box{Color: draw.White})
	c.Text(square.W, square.H, "a", draw.Text{Size: square.H, Color: draw.White})
	c.Materials = textured
	corners := [4]mgl32.Vec2{{0, 0}, {square.W, 0}, {square.W, square.H}, {0, square.H}}
	c.Tile(corners, 0, draw.Rect{W: 1, H: 1}, draw.White)
}

// inset shows a picture in the canvas.
func inset(f *draw.Frame) {
	if inner := f.Canvas.Picture(square, 0); inner != nil {
		inner.Camera = f.Camera
		inner.Light = f.Light
		inner.Sky = f.Sky
		model(inner)
	}
}
