package assets

import (
	"slices"
	"sync"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/noise"
)

// Figure is a voxel model, as boxes of which the later replace the earlier.
type Figure struct {
	Boxes []Box

	// The mesh is made when the first model is asked for. Its positions are measured from meshOrigin.
	meshOnce   sync.Once
	meshOrigin [3]int
	meshParts  []mesh.Part
}

// Box is voxels of one material, from Lo up to but not including Hi.
type Box struct {
	Lo, Hi   [3]int
	Material world.Material

	brush brush
}

// brush says which voxels of a box are filled. The zero value fills them all.
type brush struct {
	// onlySolid leaves the air alone, so that the box only colours what earlier boxes have filled.
	onlySolid bool
	// edgeRadius rounds the edges of the box. It is in voxels.
	edgeRadius int
	// If fleckPercent is above 0, only about that share of the box is filled, in flecks of the given size.
	fleckPercent            int
	fleckWidth, fleckHeight int
}

// paints reports whether the box's brush changes one of its voxels, which so far holds the given material.
func (b *Box) paints(at [3]int, old world.Material) bool {
	if b.brush == (brush{}) {
		return true
	}
	if b.brush.onlySolid && old == world.Air {
		return false
	}
	if !b.insideRoundedEdges(at) {
		return false
	}
	return b.brush.fleckPercent == 0 || b.inFleck(at)
}

func (b *Box) insideRoundedEdges(at [3]int) bool {
	// Each radius is shortened by this share of a voxel, so that a radius of 1 takes the edges off.
	const shortening = 0.35
	distanceSquared := 0.0
	for axis, coordinate := range at {
		radius := min(float64(b.brush.edgeRadius), float64(b.Hi[axis]-b.Lo[axis]-1)/2)
		intoLowEdge := float64(b.Lo[axis]-coordinate) + radius - 0.5
		intoHighEdge := float64(coordinate-b.Hi[axis]) + radius + 0.5
		intoEdge := max(intoLowEdge, intoHighEdge)
		if intoEdge > 0 {
			distanceSquared += intoEdge * intoEdge / ((radius - shortening) * (radius - shortening))
		}
	}
	return distanceSquared <= 1
}

// inFleck reports whether a fleck covers a voxel. The flecks are the same on both sides of x = 0.
func (b *Box) inFleck(at [3]int) bool {
	// The offset keeps coordinates positive, so that dividing them always rounds down.
	const offset = 256
	x := max(at[0], -1-at[0]) / b.brush.fleckWidth
	y := (at[1] + offset) / b.brush.fleckHeight
	z := (at[2] + offset) / b.brush.fleckWidth
	hash := noise.Hash(uint64(b.Material), int64(x), int64(y), int64(z))
	return int(hash>>8%100) < b.brush.fleckPercent
}

func (b Box) mirrored(axis int) Box {
	low := -b.Hi[axis]
	high := -b.Lo[axis]
	b.Lo[axis], b.Hi[axis] = low, high
	return b
}

func (b Box) moved(axis, distance int) Box {
	b.Lo[axis] += distance
	b.Hi[axis] += distance
	return b
}

// Letter returns a letter of the block typeface as a figure of one material, standing on y = 0 from x = 0.
func Letter(letter rune, depth int, material world.Material) *Figure {
	figure := new(Figure)
	rows := draw.BlockLetter(letter)
	for fromTop, row := range rows {
		y := len(rows) - 1 - fromTop
		for x, mark := range row {
			if mark == '#' {
				figure.Boxes = append(figure.Boxes, Box{Lo: [3]int{x, y, 0}, Hi: [3]int{x + 1, y + 1, depth}, Material: material})
			}
		}
	}
	return figure
}

// Bounds returns the box around all the boxes, leaving out those that only colour others.
func (f *Figure) Bounds() (lo, hi [3]int) {
	lo, hi = f.Boxes[0].Lo, f.Boxes[0].Hi
	for _, box := range f.Boxes {
		if box.brush.onlySolid {
			continue
		}
		for axis := range 3 {
			lo[axis] = min(lo[axis], box.Lo[axis])
			hi[axis] = max(hi[axis], box.Hi[axis])
		}
	}
	return lo, hi
}

// Mirrored returns the figure's reflection in x = 0.
func (f *Figure) Mirrored() *Figure {
	reflection := new(Figure)
	for _, box := range f.Boxes {
		reflection.Boxes = append(reflection.Boxes, box.mirrored(0))
	}
	return reflection
}

// Halved returns the figure in voxels twice as large and without its flecks, to be seen from afar.
// Each takes the material with most weight among its eight, or is air if it holds fewer than two.
func (f *Figure) Halved(weight func(world.Material) int) *Figure {
	isFlecked := func(box Box) bool { return box.brush.fleckPercent > 0 }
	withoutFlecks := Figure{Boxes: slices.DeleteFunc(slices.Clone(f.Boxes), isFlecked)}
	if len(withoutFlecks.Boxes) == 0 {
		return new(Figure)
	}
	fine := withoutFlecks.rasterise()
	lo, hi := f.Bounds()
	halved := new(Figure)
	for y := lo[1] >> 1; 2*y < hi[1]; y++ {
		for z := lo[2] >> 1; 2*z < hi[2]; z++ {
			for x := lo[0] >> 1; 2*x < hi[0]; x++ {
				material := fine.vote(2*x, 2*y, 2*z, weight)
				if material != world.Air {
					halved.Boxes = append(halved.Boxes, Box{Lo: [3]int{x, y, z}, Hi: [3]int{x + 1, y + 1, z + 1}, Material: material})
				}
			}
		}
	}
	return halved
}

// figureVoxels is the material of every voxel within a figure's bounds.
type figureVoxels struct {
	lo, hi    [3]int
	materials []byte
}

// rasterise paints the figure's boxes, in order.
func (f *Figure) rasterise() *figureVoxels {
	v := new(figureVoxels)
	v.lo, v.hi = f.Bounds()
	v.materials = make([]byte, v.size(0)*v.size(1)*v.size(2))
	for i := range f.Boxes {
		v.paint(&f.Boxes[i])
	}
	return v
}

func (v *figureVoxels) paint(box *Box) {
	for y := max(box.Lo[1], v.lo[1]); y < min(box.Hi[1], v.hi[1]); y++ {
		for z := max(box.Lo[2], v.lo[2]); z < min(box.Hi[2], v.hi[2]); z++ {
			for x := max(box.Lo[0], v.lo[0]); x < min(box.Hi[0], v.hi[0]); x++ {
				i := v.index(x, y, z)
				if box.paints([3]int{x, y, z}, world.Material(v.materials[i])) {
					v.materials[i] = byte(box.Material)
				}
			}
		}
	}
}

func (v *figureVoxels) size(axis int) int { return v.hi[axis] - v.lo[axis] }

func (v *figureVoxels) index(x, y, z int) int {
	row := (y-v.lo[1])*v.size(2) + z - v.lo[2]
	return row*v.size(0) + x - v.lo[0]
}

// at returns the material at a point, which is air outside the bounds.
func (v *figureVoxels) at(x, y, z int) world.Material {
	if x < v.lo[0] || y < v.lo[1] || z < v.lo[2] || x >= v.hi[0] || y >= v.hi[1] || z >= v.hi[2] {
		return world.Air
	}
	return world.Material(v.materials[v.index(x, y, z)])
}

// vote returns the material with most weight in the cube of eight voxels whose lowest corner is given,
// or air if fewer than two of them are solid. A tie goes to the material that reached that weight last.
func (v *figureVoxels) vote(x, y, z int, weight func(world.Material) int) world.Material {
	var votes [maxFigureColors]int16
	winner := world.Air
	solid := 0
	for corner := range 8 {
		material := v.at(x+corner&1, y+corner>>1&1, z+corner>>2)
		if material == world.Air {
			continue
		}
		solid++
		votes[material] += int16(weight(material))
		if votes[material] >= votes[winner] {
			winner = material
		}
	}
	if solid < 2 {
		return world.Air
	}
	return winner
}
