package view

import (
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

var outlineColor = scaledHex(0xfff6dc, 0.8)

// drawAimOutline draws the edges of the block under the crosshair, equally thick at any distance.
func drawAimOutline(f *draw.Frame, r *client.Replica, sight *lineOfSight, light draw.Exposure) {
	player := &r.Player
	handsAreFull := player.Body.Gait == movement.Gliding || isOnWall(&player.Body) || player.Hands.BowDraw > 0
	if handsAreFull || player.Busy() || player.Vitals.Downed() || r.AimedCreature() != nil {
		return
	}
	// The ray is the frame's and not the player's, which lags behind the pointer by up to a tick.
	hit, aimed := physics.Cast(r.Blocks, sight.eye, sight.forward, sim.Reach)
	if !aimed || r.Terrain.RoleAt(hit.Block) == content.Weed {
		return
	}
	_, shape := r.Blocks.Block(hit.Block)
	thickness := 0.003 + 0.0036*hit.Point.Sub(f.Camera.Eye).Len()
	drawEdges(f, physics.BoxOf(hit.Block, shape), thickness, light)
}

// drawEdges draws the four edges of a box that run along each axis.
func drawEdges(f *draw.Frame, box physics.Box, thickness float64, light draw.Exposure) {
	size := box.Max.Sub(box.Min)
	for along := range 3 {
		second, third := (along+1)%3, (along+2)%3
		scale := uniform(thickness)
		scale[along] += float32(size[along])
		for _, corner := range [4][2]float64{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			middle := box.Min
			middle[along] += size[along] / 2
			middle[second] += size[second] * corner[0]
			middle[third] += size[third] * corner[1]
			f.Instances = append(f.Instances, draw.Instance{
				Model:     draw.Cube,
				Transform: draw.Transform{Position: middle, Scale: scale},
				Tint:      outlineColor,
				Glow:      0.4,
				Exposure:  light,
				NoShadow:  true,
			})
		}
	}
}
