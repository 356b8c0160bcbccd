package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// bed is where a sleeper lies. The rules leave them standing beside it.
type bed struct {
	found bool
	// middle is that of its top, and yaw looks from its head to its foot.
	middle mgl64.Vec3
	yaw    float64
}

func (b *bed) shiftFrom(feet mgl64.Vec3) mgl64.Vec3 {
	if !b.found {
		return mgl64.Vec3{}
	}
	return b.middle.Sub(feet)
}

// findBed returns the one within reach that is nearest to what a body looks at.
func findBed(c *content.Content, blocks *live.Replica, body *movement.Body) (nearest bed) {
	const reachBlocks = int64(sim.Reach + 0.8)
	if blocks == nil {
		return bed{}
	}
	eye, forward := body.Eye()
	aimedAt := body.Feet
	if hit, aimed := physics.Cast(blocks, eye, forward, sim.Reach); aimed {
		aimedAt = physics.CentreOf(hit.Block)
	}
	middle := physics.BlockAt(eye)
	least := math.Inf(1)
	lo := middle.Add(world.Pos{X: -reachBlocks, Y: -reachBlocks, Z: -reachBlocks})
	hi := middle.Add(world.Pos{X: reachBlocks, Y: reachBlocks, Z: reachBlocks})
	for at := range world.Between(lo, hi) {
		distance := physics.CentreOf(at).Sub(aimedAt).Len()
		if distance >= least || c.Rules(blocks.At(at)).Role != content.Bed {
			continue
		}
		least = distance
		foot, head := sim.BedEnds(c, at, blocks.At(at), blocks.State(at))
		_, shape := blocks.Block(at)
		nearest = bed{
			found:  true,
			middle: between(physics.CentreOf(foot), physics.CentreOf(head), 0.5),
			yaw:    yawOf(physics.CentreOf(foot).Sub(physics.CentreOf(head))),
		}
		nearest.middle[1] = physics.BoxOf(at, shape).Max[1]
	}
	return nearest
}

// SleepingPlace returns where a body that is asleep is drawn. It searches the blocks about, so keep the result.
func SleepingPlace(c *content.Content, blocks *live.Replica, body *movement.Body) mgl64.Vec3 {
	nearest := findBed(c, blocks, body)
	return body.Feet.Add(nearest.shiftFrom(body.Feet))
}
