package live

import "voxelcade/world"

// A liquid whose State is 0 is a source. All the rest is flow, which lasts only
// while a source feeds it and never becomes one, so no liquid is ever duplicated.
const (
	source world.State = 0
	// pouring is the state of a flow that is fed from above. Any other has only a Drop.
	pouring world.State = 8
)

const (
	waterTicks, lavaTicks = 8, 48 // to advance one block
	waterStep, lavaStep   = 1, 2  // of Drop for each
	// foresight is how many blocks away a flow finds an edge, and makes for it alone.
	foresight = 4
)

var sides = [...]world.Pos{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

func (w *World) paceOf(p world.Pos, m world.Material) int64 {
	if m == w.flows.nature.Lava && !w.quenched(p) {
		return lavaTicks
	}
	return waterTicks
}

// quenched reports whether lava at p would harden.
func (w *World) quenched(p world.Pos) bool {
	n := w.flows.nature
	for f := range world.Faces {
		if n.Water != world.Air && n.Crust != world.Air && w.At(p.Add(f.Normal())) == n.Water {
			return true
		}
	}
	return false
}

// flow gives the liquid at p its turn.
func (w *World) flow(p world.Pos, m world.Material, state world.State) {
	n, step := w.flows.nature, waterStep
	if m == n.Lava {
		step = lavaStep
		if w.quenched(p) {
			rock := n.Crust
			if state == source && n.Glass != world.Air {
				rock = n.Glass
			}
			w.change(Hardened, p, rock, 0, rock)
			return
		}
	}
	if state != source {
		switch fed, ok := w.feed(p, m, step); {
		case !ok:
			w.change(Drained, p, world.Air, 0, m)
			return
		case fed != state:
			w.change(Flowed, p, m, fed, m)
			return // it spreads in its next turn
		}
	}
	if below := p.Add(down); n.open(w.At(below)) {
		w.change(Flowed, below, m, pouring, m)
	}
	if drop := state.Drop() + step; drop <= world.MaxDrop && w.spreads(p, m, state) {
		w.spread(p, m, world.State(drop), state == source)
	}
}

// feed returns the state that its neighbours give a flow at p, and whether any of them feeds it.
func (w *World) feed(p world.Pos, m world.Material, step int) (world.State, bool) {
	if w.At(p.Add(up)) == m {
		return pouring, true
	}
	least := world.MaxDrop + 1
	for _, side := range sides {
		q := p.Add(side)
		if v := w.voxel(q); v.Material == m && w.spreads(q, m, v.State) {
			least = min(least, v.State.Drop()+step)
		}
	}
	return world.State(least), least <= world.MaxDrop
}

// spreads reports whether the liquid at p runs sideways. A flow does so only where it cannot go down.
func (w *World) spreads(p world.Pos, m world.Material, state world.State) bool {
	return state == source || !w.edge(p, m)
}

// edge reports whether a liquid at p would go down.
func (w *World) edge(p world.Pos, m world.Material) bool {
	below := w.At(p.Add(down))
	return below == m || w.flows.nature.open(below)
}

// spread fills the open sides of p: all of them, or those from which an edge is nearest.
func (w *World) spread(p world.Pos, m world.Material, state world.State, all bool) {
	var open bool
	for _, side := range sides {
		open = open || w.flows.nature.open(w.At(p.Add(side)))
	}
	if !open {
		return
	}
	ways := uint8(0)
	if !all {
		ways = w.waysDown(p, m)
	}
	for i, side := range sides {
		if q := p.Add(side); (ways == 0 || ways>>i&1 != 0) && w.flows.nature.open(w.At(q)) {
			w.change(Flowed, q, m, state, m)
		}
	}
}

// waysDown returns one bit for each side of p that starts a shortest way to an edge, or 0 if none is in sight.
func (w *World) waysDown(p world.Pos, m world.Material) (ways uint8) {
	const span = 2*foresight + 1
	var seen [span][span]struct{ steps, ways uint8 }
	var room [span * span]world.Pos
	cell := func(at world.Pos) *struct{ steps, ways uint8 } { return &seen[at.X+foresight][at.Z+foresight] }
	ring := append(room[:0], world.Pos{})
	for steps := uint8(1); steps <= foresight && ways == 0; steps++ {
		next := ring[len(ring):]
		for _, from := range ring {
			for i, side := range sides {
				to := from.Add(side)
				c := cell(to)
				if v := w.voxel(p.Add(to)); c.steps == 0 && to != (world.Pos{}) && (w.flows.nature.open(v.Material) || v.Material == m && v.State != source) {
					c.steps = steps
					next = append(next, to)
				}
				if c.steps == steps && steps == 1 {
					c.ways = 1 << i
				} else if c.steps == steps {
					c.ways |= cell(from).ways
				}
			}
		}
		for _, at := range next {
			if w.edge(p.Add(at), m) {
				ways |= cell(at).ways
			}
		}
		ring = next
	}
	return ways
}
