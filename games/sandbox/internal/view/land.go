package view

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/stream"
)

// streamedLand is the meshes of the land about the player, and the light in it.
type streamedLand struct {
	stream *stream.Stream
	// edited is the blocks that have been edited since the last frame.
	edited []world.Pos
	// lightAtEye is the last that was known.
	lightAtEye world.Light
}

func newStreamedLand(land *live.EditedTerrain, graphics *settings.Graphics) *streamedLand {
	return &streamedLand{
		stream:     stream.New(land, stream.Options{Range: graphics.Range()}),
		lightAtEye: world.Light{world.Sky: world.MaxLight},
	}
}

// noteChanges is told of the blocks that have changed in one tick.
func (l *streamedLand) noteChanges(r *client.Replica) {
	l.edited = append(l.edited, r.Edited...)
	for _, at := range r.Flowed {
		l.stream.EditedInBackground(at)
	}
	for _, chunk := range r.Outdated {
		l.stream.Outdate(chunk)
	}
	if r.AllOutdated {
		l.stream.OutdateAll()
	}
}

// update streams for one frame. For a still picture, it waits until everything has loaded.
func (l *streamedLand) update(eye mgl64.Vec3, graphics *settings.Graphics, still bool) {
	l.stream.SetRange(graphics.Range())
	l.stream.Edited(l.edited)
	l.edited = l.edited[:0]
	if still {
		l.stream.Settle(eye)
	} else {
		l.stream.Update(eye)
	}
	if light, known := l.stream.Light(physics.BlockAt(eye)); known {
		l.lightAtEye = light
	}
}

func (l *streamedLand) showsGroundUnder(feet mgl64.Vec3) bool {
	return l.stream.Shows(physics.BlockAt(feet).Raised(-1))
}

// skyLightAtEye returns 1 under the open sky, and 0 where none of its light reaches.
func (l *streamedLand) skyLightAtEye() float64 {
	return float64(l.lightAtEye[world.Sky]) / world.MaxLight
}

func (l *streamedLand) exposureAtEye() draw.Exposure { return exposureOf(l.lightAtEye) }

// exposureAt returns the light at a point, or that at the eye if the land there has not been lit yet.
func (l *streamedLand) exposureAt(point mgl64.Vec3) draw.Exposure {
	if light, known := l.stream.Light(physics.BlockAt(point)); known {
		return exposureOf(light)
	}
	return l.exposureAtEye()
}

func exposureOf(light world.Light) draw.Exposure {
	lamps := mgl32.Vec3{float32(light[world.Red]), float32(light[world.Green]), float32(light[world.Blue])}
	return draw.Exposure{Shade: 1 - float32(light[world.Sky])/world.MaxLight, Lamps: lamps.Mul(1.0 / world.MaxLight)}
}
