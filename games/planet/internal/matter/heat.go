package matter

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// Hottest is the most that Warm raises a cell to.
	Hottest = 2
	// usualCapacity is that of a substance which Warm heats by just what it is asked.
	usualCapacity = 10
	// Heat above weakens wears a cell, and heat below cold is not worth following.
	weakens, cold = 0.35, 0.004
	// Turns is how many calls of Conduct reach every chunk once.
	Turns = 4
)

// Warm adds heat and wear to the cells in a sphere: all of it at the centre, and less outwards.
func (b *Body) Warm(centre mgl64.Vec3, radius float64, heat, wear float32) {
	b.Shell(centre, 0, radius, heat, wear)
}

// Shell is Warm for the cells near the surface of a sphere.
func (b *Body) Shell(centre mgl64.Vec3, radius, thickness float64, heat, wear float32) {
	thickness = max(thickness, CellSize) / CellSize
	outer := radius/CellSize + thickness
	for c, at := range b.near(centre, outer*CellSize+CellSize) {
		at = at.Mul(1.0 / CellSize)
		touched := false
		for z, endZ := span(at[2], outer, CellsAcross-1); z < endZ; z++ {
			for y, endY := span(at[1], outer, CellsAcross-1); y < endY; y++ {
				dy, dz := float64(y)+0.5-at[1], float64(z)+0.5-at[2]
				for x, endX := span(at[0], outer, CellsAcross-1); x < endX; x++ {
					cell := &c.Cells[(z*CellsAcross+y)*CellsAcross+x]
					dx := float64(x) + 0.5 - at[0]
					if cell.Count == 0 {
						continue
					}
					off := (math.Sqrt(dx*dx+dy*dy+dz*dz) - radius/CellSize) / thickness
					if left := float32(1 - off*off); left > 0 {
						gain := heat * left * left * usualCapacity * float32(cell.Count) / float32(cell.capacity)
						cell.Heat = min(cell.Heat+gain, Hottest)
						cell.Wear = min(cell.Wear+wear*left*left, 1)
						touched = true
					}
				}
			}
		}
		if touched {
			c.Warmth = c.Warmth + 1
			c.hot = c.hot || heat > 0
		}
	}
}

// Flow is how much happens to heat in one round of Conduct.
type Flow struct {
	Spread  float32 // the share of a difference that passes between perfect conductors; stable up to 1/6
	Cooling float32 // the share that is lost
	Wear    float32 // for each unit of heat that weakens
}

// Conduct moves heat on in the chunks whose turn it is. Whatever leaves one cell enters another, but for cooling.
func (b *Body) Conduct(turn int, f Flow) {
	const n = CellsAcross
	for _, c := range b.chunks {
		if (c.At[0]+c.At[1]+2*c.At[2]+turn)%Turns != 0 {
			continue
		}
		for a, stride := range [3]int{1, n, n * n} {
			next := b.beside(c, a, 1)
			if next == nil || !c.hot && !next.hot {
				continue
			}
			u := [3]int{n, 1, 1}[a]
			v := [3]int{n * n, n * n, n}[a]
			moved := float32(0)
			for i := range n * n {
				at := i%n*u + i/n*v
				moved = max(moved, exchange(&c.Cells[at+(n-1)*stride], &next.Cells[at], f.Spread))
			}
			if moved > cold {
				c.hot, next.hot = true, true
			}
		}
		if c.hot {
			c.conduct(f)
		}
	}
}

func (b *Body) beside(c *Chunk, axis, step int) *Chunk {
	at := c.At
	at[axis] += step
	return b.Chunk(at[0], at[1], at[2])
}

// exchange evens two cells out a little, and returns the heat of the cooler if it did.
func exchange(a, b *Cell, spread float32) float32 {
	const even = 1e-4
	gap := a.Heat - b.Heat
	if gap < even && gap > -even || a.Count == 0 || b.Count == 0 {
		return 0
	}
	ca, cb := float32(a.capacity), float32(b.capacity)
	passed := gap * spread * (a.conductivity + b.conductivity) * float32(min(a.capacity, b.capacity)) / (float32(a.Count+b.Count) * ca * cb)
	a.Heat, b.Heat = a.Heat-passed*cb, b.Heat+passed*ca
	if gap > 0 {
		return b.Heat
	}
	return a.Heat
}

func (c *Chunk) conduct(f Flow) {
	const n = CellsAcross
	var hottest float32
	for i := range c.Cells {
		cell := &c.Cells[i]
		if cell.Count == 0 {
			continue
		}
		if i%n < n-1 {
			exchange(cell, &c.Cells[i+1], f.Spread)
		}
		if i/n%n < n-1 {
			exchange(cell, &c.Cells[i+n], f.Spread)
		}
		if i < len(c.Cells)-n*n {
			exchange(cell, &c.Cells[i+n*n], f.Spread)
		}
		if cell.Heat > weakens {
			cell.Wear = min(cell.Wear+(cell.Heat-weakens)*f.Wear, 1)
		}
		cell.Heat *= 1 - f.Cooling
		if cell.Heat < 1e-20 { // denormal numbers are slow
			cell.Heat = 0
		}
		if cell.Heat > hottest {
			hottest = cell.Heat
		}
	}
	c.Warmth = c.Warmth + 1
	c.hot = hottest > cold
}

// Heat returns all the heat that the body holds.
func (b *Body) Heat() (sum float64) {
	for _, c := range b.chunks {
		for i := range c.Cells {
			sum += float64(c.Cells[i].Heat) * float64(c.Cells[i].capacity)
		}
	}
	return sum
}
