package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

func (g *Game) natureOf() live.Nature {
	return live.Nature{
		Water: material("water"), Lava: material("lava"), Crust: material("basalt"), Glass: material("nightrock"),
		Falls: func(m world.Material) bool { return content.Of(m).Stuff == content.Sand || m == material("gravel") },
		Frail: func(m world.Material) bool {
			shape := g.Content.Palette.Block(m).Shape
			return shape == world.Post || shape == world.Cross && content.Of(m).Role != content.Spikes
		},
		Occupied: func(at world.Pos) bool { return g.inhabited(physics.BoxOf(at, world.Cube)) },
	}
}

// flow lets water run and sand fall, and drops what they sweep away.
func (g *Game) flow() {
	g.Flows = g.World.Tick(&g.nature, physics.BlockAt(g.Player.Feet))
	for _, e := range g.Flows {
		if e.Kind == live.Swept && content.Of(e.Material).Role != content.Weed {
			g.yield(e.Material, e.At, content.Hand)
		}
	}
}
