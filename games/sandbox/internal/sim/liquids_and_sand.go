package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// newFlowRules says which of the content's blocks flow, fall and are swept away.
func (w *World) newFlowRules() live.FlowRules {
	basics := &w.Content.Basics
	return live.FlowRules{
		Water: basics.Water,
		Lava:  basics.Lava,
		Crust: basics.Basalt,
		Glass: basics.Nightrock,
		Falls: func(m world.Material) bool {
			return m == basics.Gravel || w.Content.Rules(m).Substance == content.Sand
		},
		IsSweptAway: func(m world.Material) bool {
			block := w.Content.Block(m)
			return block.Shape == world.Post || block.Shape == world.Cross && !block.Liquid && w.Content.Rules(m).Role != content.Spikes
		},
		Occupied: func(at world.Pos) bool { return w.occupied(physics.BoxOf(at, world.Cube)) },
	}
}

// tickFlows lets liquids run and sand fall, and drops what they sweep away.
func (w *World) tickFlows() {
	w.Flows = w.Blocks.Tick(&w.flowRules, w.awake)
	for _, flow := range w.Flows {
		if flow.Kind == live.Swept && w.Content.Rules(flow.Material).Role != content.Weed {
			w.dropYield(flow.Material, flow.At, content.BareHand())
		}
	}
}
