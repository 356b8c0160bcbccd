package rules

import (
	"voxelcade/games/sandbox/internal/goods"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

func (g *Game) natureOf() live.Nature {
	return live.Nature{
		Water: material("water"), Lava: material("lava"), Crust: material("basalt"), Glass: material("nightrock"),
		Falls: func(m world.Material) bool { return goods.Of(m).Stuff == goods.Sand || m == material("gravel") },
		Frail: func(m world.Material) bool {
			shape := g.Content.Palette.Block(m).Shape
			return shape == world.Post || shape == world.Cross && goods.Of(m).Role != goods.Spikes
		},
		Occupied: func(at world.Pos) bool { return g.inhabited(physics.BoxOf(at, world.Cube)) },
	}
}

// flow lets water run and sand fall, and drops what they sweep away.
func (g *Game) flow() {
	g.Flows = g.World.Tick(&g.nature, physics.BlockAt(g.Player.Feet))
	for _, e := range g.Flows {
		if e.Kind == live.Swept && goods.Of(e.Material).Role != goods.Weed {
			g.yield(e.Material, e.At, goods.Hand)
		}
	}
}
