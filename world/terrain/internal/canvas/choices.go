package canvas

import (
	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

// Choice is one entry in a list that dice choose from. If the chances add up to less than 1, the rest is air.
type Choice struct {
	Ref    Ref     `toml:"block"`
	Chance float32 `toml:"chance"`
	// Drifts gathers a plant into patches.
	Drifts bool `toml:"drifts"`
}

// PickBlock returns the block that a roll from 0 to 1 chooses, which may be air.
func PickBlock(choices []Choice, roll float32) Block {
	for i := range choices {
		roll -= choices[i].Chance
		if roll < 0 {
			return choices[i].Ref.Block
		}
	}
	return Air
}

// PickPlant rolls for what stands in layer y of a cell, which is usually air.
func (c *Canvas) PickPlant(choices []Choice, cellIndex, y int) Block {
	// Drifts cover about one part in six of the ground, so a plant that keeps to them is that much commoner there.
	const driftBoost = 6
	if len(choices) == 0 {
		return Air
	}
	at := c.CornerOf(cellIndex, y)
	d := c.Seed.Dice(chance.SaltPlant, at.X, at.Y, at.Z)
	roll := d.Roll()
	for i := range choices {
		choice := &choices[i]
		if choice.Drifts {
			roll -= exact.Mul(choice.Chance, driftBoost)
		} else {
			roll -= choice.Chance
		}
		if roll >= 0 {
			continue
		}
		if choice.Drifts && !c.inDrift(i, choice, at) {
			return Air
		}
		return choice.Ref.Block
	}
	return Air
}

// inDrift reports whether a block lies in a drift of the plant that has some index in its list.
func (c *Canvas) inDrift(index int, plant *Choice, at world.Pos) bool {
	const wavelength, edge = 46, 0.45
	seed := c.Seed.Hash(chance.SaltDrift, int64(index), int64(plant.Ref.nameHash), 0)
	return field.OnMap(noise.New(int64(seed)), at.X, at.Z, wavelength) >= edge
}

// BandAt returns the block of a cliff at a height. A cliff of several blocks has them in level bands.
func (c *Canvas) BandAt(cliff []Ref, y int64) Block {
	const bandHeight = 3
	if len(cliff) == 1 {
		return cliff[0].Block
	}
	d := c.Seed.Dice(chance.SaltCliffBand, 0, exact.FloorDiv(y, bandHeight), 0)
	return cliff[d.Below(len(cliff))].Block
}
