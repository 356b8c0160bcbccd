package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// FallTicks is how long a tree takes to come down.
	FallTicks = 84
	mostLogs  = 96 // a tree with more is one to build in, and stays up
	// Leaves belong to the nearest wood, up to this many steps away through other leaves.
	crownReach = 14
	mostLeaves = 6000 // that are looked at
)

// Timber is a tree on its way down. Its blocks have left the world.
type Timber struct {
	Stump   world.Pos
	Towards mgl64.Vec3
	Blocks  map[world.Pos]world.Material
}

// fell brings down what stood on a log that has been cut, if that is a small tree with no other footing.
// It returns how many logs fell.
func (g *Game) fell(stump world.Pos) int {
	logs := g.trunk(stump)
	if len(logs) == 0 {
		return 0
	}
	t := &Timber{Stump: stump, Towards: g.Player.heading(intent{ahead: 1}), Blocks: map[world.Pos]world.Material{}}
	blocks := slices.Concat(logs, g.crown(logs))
	g.World.Batch(func() {
		for _, at := range blocks {
			t.Blocks[at] = g.World.At(at)
			g.World.Set(at, world.Air, 0)
		}
	})
	// What it gives lies along its length, short of anything in the way.
	from := Centre(stump).Add(mgl64.Vec3{0, 0.3, 0})
	length := 4.0
	if hit, blocked := physics.Cast(g.World, from, t.Towards, length); blocked {
		length = max(hit.Point.Sub(from).Len()-0.4, 0)
	}
	d := g.dice()
	for _, at := range blocks {
		for _, amount := range content.Of(t.Blocks[at]).Gives {
			g.scatter(amount.Roll(&d), from.Add(t.Towards.Mul(d.Between(0, length))), FallTicks)
		}
	}
	g.emit(Event{Kind: Felled, At: Centre(stump), Material: t.Blocks[logs[0]], Timber: t})
	return len(logs)
}

func (g *Game) wildLog(at world.Pos) bool {
	return g.role(at) == content.Log && g.World.State(at)&placed == 0
}

// trunk returns the logs that join on at or above a stump, or none if they are too many or still stand on something.
func (g *Game) trunk(stump world.Pos) []world.Pos {
	logs := []world.Pos{stump}
	seen := map[world.Pos]bool{stump: true}
	standing := false
	for i := 0; i < len(logs) && !standing; i++ {
		each(logs[i].Add(world.Pos{X: -1, Y: -1, Z: -1}), logs[i].Add(world.Pos{X: 1, Y: 1, Z: 1}), func(at world.Pos) {
			if !seen[at] && at.Y >= stump.Y && g.wildLog(at) {
				seen[at] = true
				logs = append(logs, at)
				standing = standing || at.Y == stump.Y && g.block(at.Add(down)).Solid || len(logs) > mostLogs
			}
		})
	}
	if standing {
		return nil
	}
	return logs[1:]
}

// crown returns the leaves that are nearer to some logs than to any others.
func (g *Game) crown(logs []world.Pos) []world.Pos {
	near, own, others := g.throughLeaves(logs, nil)
	_, foreign, _ := g.throughLeaves(others, own)
	var leaves []world.Pos
	for _, at := range near[len(logs):] {
		if steps, shared := foreign[at]; !shared || own[at] < steps {
			leaves = append(leaves, at)
		}
	}
	return leaves
}

// throughLeaves spreads from some logs, keeping within an earlier spread if there is one. It returns
// the places that it reached in order, how many steps each took, and the other logs that it met.
func (g *Game) throughLeaves(logs []world.Pos, within map[world.Pos]int) (reached []world.Pos, steps map[world.Pos]int, others []world.Pos) {
	reached = append(reached, logs...)
	steps = map[world.Pos]int{}
	for _, at := range logs {
		steps[at] = 0
	}
	for i := 0; i < len(reached) && len(reached) < mostLeaves && steps[reached[i]] < crownReach; i++ {
		from := reached[i]
		each(from.Add(world.Pos{X: -1, Y: -1, Z: -1}), from.Add(world.Pos{X: 1, Y: 1, Z: 1}), func(at world.Pos) {
			role := g.role(at)
			if role != content.Foliage && role != content.Log {
				return
			}
			if _, seen := steps[at]; seen {
				return
			}
			steps[at] = steps[from] + 1
			if role == content.Foliage && (within == nil || within[at] > 0) {
				reached = append(reached, at)
			} else if g.wildLog(at) && within == nil {
				others = append(others, at)
			}
		})
	}
	return reached, steps, others
}
