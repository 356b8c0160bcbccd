// Package forest grows trees from saplings, and paints them at any level of detail.
package forest

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// Small trees and giant trees each stand on a grid that has room for one in each cell. The tables may hold no tree
// that is taller or has a wider crown than these say, so none extends further sideways than the reach.
const (
	SmallTreeCell      = 7
	TallestSmallTree   = 26
	WidestSmallTree    = 7
	SmallTreeReach     = WidestSmallTree*5/4 + 3
	LastSmallTreeLevel = 2

	GiantTreeCell      = 210
	TallestGiantTree   = 96
	WidestGiantTree    = 36
	GiantTreeReach     = WidestGiantTree*5/4 + 3
	LastGiantTreeLevel = 4
)

// MaxTreeOverhang is the deepest overhang on which a tree can still find the ground.
const MaxTreeOverhang = 1.5

// Tree is one tree, from which its whole shape follows.
type Tree struct {
	species *species
	// Base is the first block of the trunk.
	Base           world.Pos
	Height, radius float32
	dice           chance.Dice
}

// Reach returns how far the tree can extend sideways and upwards.
func (t *Tree) Reach() (sideways, up int64) { return int64(t.radius*1.25) + 3, int64(t.Height) + 2 }

// Sapling is a cell of a planting grid, which may get a tree.
type Sapling struct {
	At world.Pos
	// Roll chooses the species, or that there is no tree.
	Roll float32
	Dice chance.Dice
}

// NewSapling rolls for a point in a cell, and for what grows there.
func NewSapling(d chance.Dice, cell geometry.Cell, cellSize int64) Sapling {
	// The last row and column of a cell stay empty, so that no two trunks touch.
	at := d.PointNear(cell.X*cellSize, cell.Z*cellSize, cellSize-1)
	roll := d.Roll()
	return Sapling{At: at, Roll: roll, Dice: d}
}

// Grow returns the tree that the sapling's roll chooses, if it chooses one.
func (s Sapling) Grow(choices []Choice, base world.Pos) (Tree, bool) {
	for _, choice := range choices {
		s.Roll -= choice.Chance
		if s.Roll < 0 {
			return s.GrowInto(choice, base), true
		}
	}
	return Tree{}, false
}

// GrowInto returns a tree of one kind, whatever the sapling's roll.
func (s Sapling) GrowInto(choice Choice, base world.Pos) Tree {
	age := s.Dice.Roll()
	return Tree{
		species: choice.Species,
		Base:    base,
		Height:  choice.Species.Height.At(age),
		radius:  choice.Species.CrownRadius.At(age),
		dice:    s.Dice,
	}
}

// Scale shrinks the tree to a share of its height. Its crown shrinks by half as much.
func (t *Tree) Scale(share float32) {
	t.Height = exact.Mul(t.Height, share)
	t.radius = exact.Mul(t.radius, exact.Lerp(1, share, 0.5))
}

// BlocksView reports whether the tree stands in the middle of the view from a point, in a direction of the compass.
func (t *Tree) BlocksView(from world.Pos, direction int) bool {
	// The middle of the view widens by this much on each side for each metre ahead.
	const spread = 0.3
	heading := geometry.Compass[direction]
	dx := float32(t.Base.X - from.X)
	dz := float32(t.Base.Z - from.Z)
	ahead := exact.Mul(dx, heading[0]) + exact.Mul(dz, heading[1])
	aside := exact.Abs(exact.Mul(dx, heading[1]) - exact.Mul(dz, heading[0]))
	return ahead > -t.radius && aside < t.radius+exact.Mul(ahead, spread)
}
