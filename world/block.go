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

const (
	// Opaque is a cube that hides what it touches and stops light.
	Opaque Class = iota
	// Cutout is a cube with holes in its texture, such as leaves.
	Cutout
	// Translucent is a cube that is blended over what lies behind it.
	Translucent
	// Shaped is less than a cube, and its faces never merge.
	Shaped
)

// Block describes one material to the mesher, the light and the physics.
type Block struct {
	Name  string
	Class Class
	Shape Shape
	// Solid means that bodies collide with it.
	Solid bool
	// Liquid means that bodies swim in it. Rays pass through, unless it is Shaped.
	Liquid bool
	// Within names the translucent liquid that fills the rest of a water plant's voxel. Such a plant is a Cross, and Liquid too.
	Within string
	// Dims means that it weakens the sky light that falls through it.
	Dims bool
	// Glow is the red, green and blue light that it gives off, from 0 to MaxLight.
	Glow [3]uint8
}

func (b *Block) validate() error {
	isShaped := b.Class == Shaped
	isCube := b.Shape == Cube
	if isShaped == isCube || b.Class > Shaped || b.Shape > Panel {
		return errors.New("its class and its shape do not go together")
	}
	if b.Within != "" && (b.Shape != Cross || !b.Liquid) {
		return errors.New("only a cross can stand within a liquid")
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
