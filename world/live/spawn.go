package live

import "voxelcade/world"

// startSearchStep is how many blocks east the search for a start moves after each place that will not do.
const startSearchStep = 3

// StandingPlace returns the place for a player's feet on the ground at (x, z): the
// lowest one at or above the generated surface with two blocks of room. Over
// water, that is the water's surface.
func (w *World) StandingPlace(x, z int64) world.Pos {
	isFilled := func(y int64) bool {
		block, _ := w.Block(world.Pos{X: x, Y: y, Z: z})
		return block.Solid || block.Liquid
	}
	y := w.terrain.Ground(x, z)
	for !isFilled(y - 1) {
		y--
	}
	for isFilled(y) || isFilled(y+1) {
		y++
	}
	return world.Pos{X: x, Y: y, Z: z}
}

// Start returns where a new player begins: on dry ground, clear of any tree.
func (w *World) Start() world.Pos {
	x, z := w.terrain.Start()
	for {
		feet := w.StandingPlace(x, z)
		underfoot, _ := w.Block(feet.Add(world.Pos{Y: -1}))
		if underfoot.Solid && feet.Y == w.terrain.Ground(x, z) {
			return feet
		}
		x += startSearchStep
	}
}
