package matter

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// MaxHeat is the most that HeatSphere and HeatShell raise a cell to.
	MaxHeat = 2
	// ConductionPhases is how many calls of Conduct reach every chunk once.
	ConductionPhases = 12

	// referenceHeatCapacity is that of a substance which is heated by just the amount that is asked for.
	referenceHeatCapacity = 10
	// Heat above wearingHeat wears a cell, and heat below negligibleHeat is not worth following.
	wearingHeat    = 0.35
	negligibleHeat = 0.004
)

// HeatSphere adds heat and wear to the cells in a sphere: all of it at the centre, and less outwards.
func (b *Body) HeatSphere(centre mgl64.Vec3, radius float64, heat, wear float32) {
	b.HeatShell(centre, 0, radius, heat, wear)
}

// HeatShell adds heat and wear to the cells near the surface of a sphere: all of it there, and none at thickness from it.
func (b *Body) HeatShell(centre mgl64.Vec3, radius, thickness float64, heat, wear float32) {
	shell := heatShell{radius: radius / CellSize, thickness: max(thickness, CellSize) / CellSize, heat: heat, wear: wear}
	reach := (shell.radius+shell.thickness)*CellSize + CellSize
	for c, localCentre := range b.chunksNear(centre, reach) {
		touched := shell.apply(c, localCentre.Mul(1.0/CellSize))
		if !touched {
			continue
		}
		c.CellVersion++
		if heat > 0 {
			c.hot = true
		}
	}
}

// heatShell measures in cells.
type heatShell struct {
	radius, thickness float64
	heat, wear        float32
}

// apply heats a chunk's cells around a centre in its own cells, and reports whether it reached any.
func (s *heatShell) apply(c *Chunk, centre mgl64.Vec3) (touched bool) {
	reach := s.radius + s.thickness
	firstX, endX := indicesWithin(centre[0], reach, CellsAcross-1)
	firstY, endY := indicesWithin(centre[1], reach, CellsAcross-1)
	firstZ, endZ := indicesWithin(centre[2], reach, CellsAcross-1)
	for z := firstZ; z < endZ; z++ {
		dz := float64(z) + 0.5 - centre[2]
		for y := firstY; y < endY; y++ {
			dy := float64(y) + 0.5 - centre[1]
			for x := firstX; x < endX; x++ {
				cell := &c.Cells[(z*CellsAcross+y)*CellsAcross+x]
				if cell.VoxelCount == 0 {
					continue
				}
				dx := float64(x) + 0.5 - centre[0]
				offSurface := (math.Sqrt(dx*dx+dy*dy+dz*dz) - s.radius) / s.thickness
				falloff := float32(1 - offSurface*offSurface)
				if falloff <= 0 {
					continue
				}
				gain := s.heat * falloff * falloff * referenceHeatCapacity * float32(cell.VoxelCount) / float32(cell.heatCapacity)
				cell.Heat = min(cell.Heat+gain, MaxHeat)
				cell.Wear = min(cell.Wear+s.wear*falloff*falloff, 1)
				touched = true
			}
		}
	}
	return touched
}

// Conduction is how much happens to a chunk's heat each time that its phase comes round.
type Conduction struct {
	// Diffusion is the share of a difference that passes between perfect conductors. It is stable up to 1/6.
	Diffusion float32
	// Cooling is the share of the heat that is lost.
	Cooling float32
	// Wear is added for each unit of heat above that at which rock starts to wear.
	Wear float32
}

// Conduct moves heat on in the chunks of one phase. Whatever leaves one cell enters another, but for cooling.
func (b *Body) Conduct(phase int, rates Conduction) {
	for _, c := range b.chunks {
		if (c.At[0]+5*c.At[1]+7*c.At[2]+phase)%ConductionPhases != 0 {
			continue
		}
		for axis := range 3 {
			next := b.neighbour(c, axis, 1)
			if next != nil && (c.hot || next.hot) {
				c.conductAcrossFace(next, axis, rates.Diffusion)
			}
		}
		if c.hot {
			c.conductWithin(rates)
		}
	}
}

// These are how far apart neighbouring cells lie in Chunk.Cells.
const (
	cellStrideX = 1
	cellStrideY = CellsAcross
	cellStrideZ = CellsAcross * CellsAcross
)

// faceStrides holds, for the face across each axis, the stride through it and the two along it.
var faceStrides = [3]struct{ through, column, row int }{
	{cellStrideX, cellStrideY, cellStrideZ},
	{cellStrideY, cellStrideX, cellStrideZ},
	{cellStrideZ, cellStrideX, cellStrideY},
}

// conductAcrossFace exchanges heat with the next chunk along an axis, and wakes both if it warms the cooler noticeably.
func (c *Chunk) conductAcrossFace(next *Chunk, axis int, diffusion float32) {
	strides := faceStrides[axis]
	var warmest float32
	for row := range CellsAcross {
		for column := range CellsAcross {
			near := row*strides.row + column*strides.column
			far := near + (CellsAcross-1)*strides.through
			warmest = max(warmest, exchangeHeat(&c.Cells[far], &next.Cells[near], diffusion))
		}
	}
	if warmest > negligibleHeat {
		c.hot = true
		next.hot = true
	}
}

// exchangeHeat evens two cells out a little. It returns the new heat of the cooler, or 0 if nothing passed.
func exchangeHeat(a, b *Cell, diffusion float32) float32 {
	const leastDifference = 1e-4
	difference := a.Heat - b.Heat
	if (difference < leastDifference && difference > -leastDifference) || a.VoxelCount == 0 || b.VoxelCount == 0 {
		return 0
	}
	capacityA := float32(a.heatCapacity)
	capacityB := float32(b.heatCapacity)
	flow := difference * diffusion * (a.conductivity + b.conductivity) * float32(min(a.heatCapacity, b.heatCapacity))
	// Dividing by both capacities at once saves a division. Each cell's change is then this times the other's capacity.
	scaled := flow / (float32(a.VoxelCount+b.VoxelCount) * capacityA * capacityB)
	a.Heat -= scaled * capacityB
	b.Heat += scaled * capacityA
	if difference > 0 {
		return b.Heat
	}
	return a.Heat
}

// conductWithin spreads heat between the chunk's own cells, and lets it wear them and fade.
func (c *Chunk) conductWithin(rates Conduction) {
	// Anything less is flushed to zero, because denormal numbers are slow.
	const leastHeat = 1e-20
	const lastCell = CellsAcross - 1
	var hottest float32
	for i := range c.Cells {
		cell := &c.Cells[i]
		if cell.VoxelCount == 0 {
			continue
		}
		if i%CellsAcross < lastCell {
			exchangeHeat(cell, &c.Cells[i+cellStrideX], rates.Diffusion)
		}
		if i/cellStrideY%CellsAcross < lastCell {
			exchangeHeat(cell, &c.Cells[i+cellStrideY], rates.Diffusion)
		}
		if i < lastCell*cellStrideZ {
			exchangeHeat(cell, &c.Cells[i+cellStrideZ], rates.Diffusion)
		}
		if cell.Heat > wearingHeat {
			cell.Wear = min(cell.Wear+(cell.Heat-wearingHeat)*rates.Wear, 1)
		}
		cell.Heat *= 1 - rates.Cooling
		if cell.Heat < leastHeat {
			cell.Heat = 0
		}
		if cell.Heat > hottest {
			hottest = cell.Heat
		}
	}
	c.CellVersion++
	c.hot = hottest > negligibleHeat
}

// ThermalEnergy returns the heat of every cell times its capacity.
func (b *Body) ThermalEnergy() float64 {
	energy := 0.0
	for _, c := range b.chunks {
		for i := range c.Cells {
			energy += float64(c.Cells[i].Heat) * float64(c.Cells[i].heatCapacity)
		}
	}
	return energy
}
