// Package draw describes one picture. A scene fills a Frame and package render
// draws it, so nothing here touches OpenGL or needs cgo.
//
// Pieces, models and materials never change once made. The renderer uploads
// each the first time it meets it, and frees it soon after frames stop listing it.
package draw

import (
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// Frame is everything in one picture.
type Frame struct {
	Camera Camera
	// Cut says that the picture does not follow on from the last one, so that none of that is blended in.
	Cut bool
	// Crisp says that it is mostly clean edges, or glow that has no motion. Temporal anti-aliasing
	// would only soften those, so unless that is needed for upscaling, multisampling takes its place.
	Crisp bool
	// Time is in seconds. It moves water, plants and clouds.
	Time  float64
	Light Light
	Sky   Sky
	Fog   Fog
	Tone  Tone
	Lens  Lens

	Weather Weather

	Volumes   []Volume
	Instances []Instance
	Particles []Particle
	// Shards lists those with a streak first.
	Shards  []Shard
	Flashes []Flash
	Hole    Hole
	Ring    Ring
	Canvas  Canvas
}

// Reset empties the frame for a picture of the given size in pixels, keeping its memory.
func (f *Frame) Reset(width, height int) {
	// These two hold pointers, which would keep meshes and models alive.
	clear(f.Volumes)
	clear(f.Instances)
	*f = Frame{
		Volumes:   f.Volumes[:0],
		Instances: f.Instances[:0],
		Particles: f.Particles[:0],
		Shards:    f.Shards[:0],
		Flashes:   f.Flashes[:0],
		Canvas:    f.Canvas,
	}
	f.Canvas.reset(width, height)
}

// Volume is the meshes of one voxel grid.
type Volume struct {
	Parts     []mesh.Part
	Materials *Materials
	// Transform is zero for a grid that lies in the world as it is, which stays exact at any distance.
	Transform Transform
	Exposure  Exposure
	// NoShadow says that it casts none.
	NoShadow bool
	// Occludes lets the renderer skip the chunks that its solid parts hide. That needs the eye to be outside its blocks, and no Transform.
	Occludes bool
	// Floor is the height of the ground under it, in a level ShadowBox.
	Floor float64
	// A volume with a Globe needs a Transform, and plain meshes.
	Globe *Globe
}

// HasAtmosphere reports whether the volume is a globe with air round it.
func (v *Volume) HasAtmosphere() bool { return v.Globe != nil && v.Globe.Air.A > 0 }

// HasTranslucency reports whether any of its quads are blended, as those of water and glass are.
func (v *Volume) HasTranslucency() bool {
	for _, part := range v.Parts {
		for face := range mesh.Group(world.Faces) {
			if _, count := part.Range(mesh.Translucent + face); count > 0 {
				return true
			}
		}
	}
	return false
}
