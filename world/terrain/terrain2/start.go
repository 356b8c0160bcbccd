package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/geometry"
)

// Start returns the first open, dry ground on a spiral from the origin.
func (g *Generator) Start() (x, z int64) {
	const spacing, rings = 128, 200
	for radius := range int64(rings) {
		for _, cell := range geometry.SquareRing(radius) {
			at := world.Pos{X: cell.X * spacing, Z: cell.Z * spacing}
			land := g.relief.At(at.X, at.Z)
			if canRoot(&land) && g.tables.biomeAt(&land).Start && !g.sites.IsCrowded(at, 30) {
				return at.X, at.Z
			}
		}
	}
	return 0, 0
}

// Outlook returns the direction in which the land falls away furthest, in twelfths of a turn from +X towards +Z.
func (g *Generator) Outlook(x, z int64) int {
	const distance = 200
	best := 0
	lowest := int64(world.Limit)
	for direction := range geometry.Compass {
		at := geometry.Towards(world.Pos{X: x, Z: z}, direction, distance)
		if ground := g.Ground(at.X, at.Z); ground < lowest {
			best = direction
			lowest = ground
		}
	}
	return best
}
