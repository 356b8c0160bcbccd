package world

import (
	"errors"
	"fmt"
	"slices"
)

// Material is what a voxel is made of: the number of a block in a BlockTable.
type Material uint16

// Air is the empty material of every table.
const Air Material = 0

// Class says how a block hides its neighbours and how it is drawn.
type Class uint8

// The classes of block.
const (
	Opaque      Class = iota // a cube that hides what it touches and stops light
	Cutout                   // a cube with holes in its texture, such as leaves
	Translucent              // a cube blended over what lies behind it
	Shaped                   // less than a cube; never merged
)

// Shape is the form of a Shaped block. The voxel shaders hold the same list.
type Shape uint8

// The shapes. Those that a State picks are never listed in a table.
const (
	Cube Shape = iota
	Cross
	Slab
	UpperSlab // a Slab whose State is Upper
	Pad
	Post
	Panel // a door or a ladder. The three shapes after it stand against the other walls; see Against.
	// Tilted is a translucent liquid with a Drop, whose surface slopes.
	Tilted Shape = Panel + 4
	// Sconce is a Post whose State is Hung. It too is four shapes, one for each wall.
	Sconce Shape = Tilted + 1
)

// These are in blocks.
const panelThickness, sconceHeight = 0.125, 0.25

// Bounds returns the corners of the box that the shape takes up in its voxel.
func (s Shape) Bounds() (lo, hi [3]float64) {
	switch s {
	case Cross:
		return [3]float64{0.1875, 0, 0.1875}, [3]float64{0.8125, 0.8125, 0.8125}
	case Slab:
		return lo, [3]float64{1, 0.5, 1}
	case UpperSlab:
		return [3]float64{0, 0.5, 0}, [3]float64{1, 1, 1}
	case Pad:
		return lo, [3]float64{1, 0.0625, 1}
	case Post:
		return [3]float64{0.4375, 0, 0.4375}, [3]float64{0.5625, 0.6875, 0.5625}
	case Panel:
		return [3]float64{1 - panelThickness, 0, 0}, [3]float64{1, 1, 1}
	case Panel + 1:
		return lo, [3]float64{panelThickness, 1, 1}
	case Panel + 2:
		return [3]float64{0, 0, 1 - panelThickness}, [3]float64{1, 1, 1}
	case Panel + 3:
		return lo, [3]float64{1, 1, panelThickness}
	case Sconce, Sconce + 1, Sconce + 2, Sconce + 3:
		lo, hi = Post.Bounds()
		wall := State(s - Sconce).Wall()
		shift := lo[0] * float64(1-2*int(wall&1))
		lo[wall.Axis()], hi[wall.Axis()] = lo[wall.Axis()]+shift, hi[wall.Axis()]+shift
		lo[1] = lo[1] + sconceHeight
		hi[1] = hi[1] + sconceHeight
		return lo, hi
	default:
		return lo, [3]float64{1, 1, 1}
	}
}

// State is what a voxel holds besides its material. Nearly all voxels have none.
// The low three bits shape a slab, a panel or a liquid, and the rest are the game's.
type State uint8

// Upper puts a slab in the top half of its voxel.
const Upper State = 1

// Hung puts a post on a wall, together with a state from Against.
const Hung State = 4

// MaxDrop is the Drop of the shallowest liquid.
const MaxDrop = 7

// Drop returns how far a liquid's surface lies below a full voxel's, from 0 to MaxDrop.
func (s State) Drop() int { return int(s & MaxDrop) }

// Against returns the state of a panel that stands against an upright face of its voxel.
func Against(f Face) State { return State(f&1 | f>>2<<1) }

// Wall returns the face of its voxel that a panel stands against.
func (s State) Wall() Face { return Face(s&1 | s&2<<1) }

// Block describes one material to the mesher, the light and the physics.
type Block struct {
	Name   string
	Class  Class
	Shape  Shape
	Solid  bool     // bodies collide with it
	Liquid bool     // bodies swim in it, and rays pass through
	Dims   bool     // sky light falling through it is weakened
	Glow   [3]uint8 // red, green and blue light given off, 0 to MaxLight
}

// ShapeIn returns the block's shape in the given state.
func (b *Block) ShapeIn(s State) Shape {
	switch b.Shape {
	case Slab:
		return Slab + Shape(s&Upper)
	case Panel:
		return Panel + Shape(s&3)
	case Post:
		if s&Hung != 0 {
			return Sconce + Shape(s&3)
		}
	}
	return b.Shape
}

func (b *Block) validate() error {
	isShaped := b.Class == Shaped
	isCube := b.Shape == Cube
	if isShaped == isCube || b.Class > Shaped || b.Shape > Panel {
		return errors.New("its class and its shape do not go together")
	}
	if slices.Max(b.Glow[:]) > MaxLight {
		return fmt.Errorf("glow goes up to %d", MaxLight)
	}
	return nil
}

// Trait is a property of materials for which every chunk keeps a bit mask.
type Trait uint8

// The first four traits are in the order of the classes.
const (
	IsOpaque Trait = iota
	IsCutout
	IsTranslucent
	IsShaped
	Dims
	Glows
	traitCount
)

// traitSet has one bit for each Trait.
type traitSet = uint8

func (b *Block) traits() traitSet {
	traits := traitSet(1) << b.Class
	if b.Dims {
		traits |= 1 << Dims
	}
	if b.Glow != [3]uint8{} {
		traits |= 1 << Glows
	}
	return traits
}
