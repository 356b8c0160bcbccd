package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

const (
	dropSightMetres = 28
	maxDrawnDrops   = 256
)

// drawDrops draws the items that lie about, the newest first.
func drawDrops(f *draw.Frame, r *client.Replica, models *art.Models, blend float64, lightAt func(mgl64.Vec3) draw.Exposure) {
	drawn := 0
	for _, drop := range slices.Backward(r.Drops) {
		at := drop.At.Sub(drop.Velocity.Mul((1 - blend) * games.TickSeconds))
		distance := at.Sub(f.Camera.Eye).Len()
		if drop.HiddenTicks > 0 || distance > dropSightMetres {
			continue
		}
		size := dropSize(r.Content, drop.Stack.Item, distance)
		drawDrop(f, models, drop.Stack, at, size, lightAt(at))
		drawn++
		if drawn == maxDrawnDrops {
			return
		}
	}
}

// dropSize returns the width of a dropped item in metres. It shrinks away at the eye and at the edge of sight.
func dropSize(c *content.Content, item *content.Item, distance float64) float64 {
	size := 0.5
	if item.Icon.Sprite == "" && c.Block(item.Block).Solid {
		size = 0.26
	}
	size *= ease.Smooth(0.5, 1.4, distance) * ease.Smooth(dropSightMetres, dropSightMetres-4, distance)
	return max(size, 0.01)
}

// drawDrop draws a stack that turns and bobs. A larger stack is two or three of its item.
func drawDrop(f *draw.Frame, models *art.Models, stack content.Stack, at mgl64.Vec3, size float64, light draw.Exposure) {
	// Each item is out of step with the others. A placeholder's index is too large for an angle, which would stand still.
	phase := f.Time * 1.5
	if !stack.Item.Placeholder {
		phase += float64(stack.Item.Index + 1)
	}
	placement := art.Placement{Light: light}
	placement.Position = above(at, 0.13+0.05*math.Sin(phase*1.7))
	placement.Rotation = rotation(yAxis, phase)
	placement.Scale = uniform(size)
	copies := min(stack.Count, 2+stack.Count/8, 3)
	for i := range copies {
		placement.Pivot = mgl32.Vec3{0.2, -0.14, 0.2}.Mul(float32(i))
		models.DrawItem(f, stack, placement)
	}
}
