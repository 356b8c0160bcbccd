// Package occlusion finds the boxes that terrain hides from the eye. It works on the CPU, from the frame
// that is about to be drawn, so it never waits for the GPU and is never a frame late.
//
// It keeps a panorama with a bit for each direction, and sweeps outwards from the eye. Each solid column that the sweep passes
// closes the directions that it wholly covers, and a box is hidden if every direction that it touches is closed. Nothing is
// assumed about the shape of the land, so a tunnel, an arch or the gap under an island stays open. All places are measured from the eye.
package occlusion

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// The sweep goes in shells, of which there are eight for each doubling of the distance from 1 m on.
const (
	shellCount = 8 * 20
	// A shell is the exponent of the squared distance and the top two bits of its mantissa.
	shellShift = 21
	firstShell = 127 << 23 >> shellShift
)

// sinkMetres is how far a shader may lower the top of a coarse voxel, as it does for the sea.
const sinkMetres = 0.25

// maxColumns bounds the work of one view. The nearest columns come first, and they hide the most.
const maxColumns = 3000

// occluder is the solid part of one chunk.
type occluder struct {
	solid      *mesh.Solid
	origin     mgl32.Vec3
	voxelWidth float32
}

// shell is what lies between two distances from the eye.
type shell struct {
	// occluders begin in it.
	occluders []occluder
	// patches are covered by columns that end before it.
	patches []patch
}

// Culler tests boxes against the terrain of one view. The zero value is ready for Reset, and keeps its memory from view to view.
type Culler struct {
	panorama panorama
	shells   [shellCount]shell
	// swept is how many shells the sweep has entered.
	swept       int
	columnCount int
	// firstOpen is a column of the panorama before which all are closed.
	firstOpen int
}

// Reset starts a view in perspective, given the inward normals of its four sides.
func (c *Culler) Reset(sides [4]mgl32.Vec3) {
	for i := range sides {
		sides[i] = sides[i].Normalize()
	}
	c.panorama.open(&sides)
	for i := range c.shells {
		s := &c.shells[i]
		clear(s.occluders) // They would keep old meshes alive.
		s.occluders = s.occluders[:0]
		s.patches = s.patches[:0]
	}
	c.swept = 0
	c.columnCount = 0
	c.firstOpen = 0
}

// Add adds the solid part of a chunk, given its first corner and its least distance from the eye.
// The eye must not be inside a block, since the faces there are not drawn. All are added before the first call of Hides.
func (c *Culler) Add(solid *mesh.Solid, origin mgl32.Vec3, voxelWidth, distance float32) {
	s := &c.shells[shellAt(distance*distance)]
	s.occluders = append(s.occluders, occluder{solid: solid, origin: origin, voxelWidth: voxelWidth})
}

// Hides reports whether nothing in a box can be seen, given its least distance from the eye. Boxes must come nearest first.
func (c *Culler) Hides(least, most *mgl32.Vec3, distance float32) bool {
	for last := shellAt(distance * distance); c.swept <= last && !c.isSealed(); {
		c.enterNextShell()
	}
	return c.isSealed() || c.covers(least, most)
}

func shellAt(squaredMetres float32) int {
	return min(max(int(math.Float32bits(squaredMetres)>>shellShift)-firstShell, 0), shellCount-1)
}

// isSealed reports whether every direction is closed, as in a cave.
func (c *Culler) isSealed() bool { return c.firstOpen == bearings }

func (c *Culler) covers(least, most *mgl32.Vec3) bool {
	p, ok := outline(least, most)
	return ok && c.panorama.isClosed(p)
}

func (c *Culler) enterNextShell() {
	s := &c.shells[c.swept]
	for _, p := range s.patches {
		c.panorama.close(p)
	}
	for c.firstOpen < bearings && c.panorama.isClosed(patch{left: int16(c.firstOpen), right: int16(c.firstOpen + 1), top: rows}) {
		c.firstOpen++
	}
	c.swept++
	for i := 0; i < len(s.occluders) && c.columnCount < maxColumns; i++ {
		c.project(&s.occluders[i])
	}
}

// project finds the patches that an occluder covers, unless it is hidden itself.
func (c *Culler) project(o *occluder) {
	layers := o.solid.Layers()
	if layers == 0 {
		return
	}
	width := world.ChunkSize * o.voxelWidth
	height := float32(bits.Len32(layers)) * o.voxelWidth
	most := o.origin.Add(mgl32.Vec3{width, height, width})
	if c.covers(&o.origin, &most) {
		return
	}
	c.projectSquare(o, 0, 0, mesh.SolidColumns)
}

// projectSquare takes a square of an occluder's columns as one if they are all alike, and otherwise each quarter of it.
func (c *Culler) projectSquare(o *occluder, firstX, firstZ, side int) {
	layers := o.solid[firstZ][firstX]
	for z := firstZ; z < firstZ+side; z++ {
		for x := firstX; x < firstX+side; x++ {
			if o.solid[z][x] == layers {
				continue
			}
			half := side / 2
			for quarter := range 4 {
				c.projectSquare(o, firstX+quarter%2*half, firstZ+quarter/2*half, half)
			}
			return
		}
	}
	if layers != 0 {
		columnWidth := mesh.SolidColumnWidth * o.voxelWidth
		radius := float32(side) * columnWidth / 2
		c.projectColumn(o, o.origin[0]+float32(firstX)*columnWidth+radius, o.origin[2]+float32(firstZ)*columnWidth+radius, radius, layers)
	}
}

// projectColumn finds the patches that the solid layers of a column cover, given its middle and half its width.
//
// It stands a curved wall through the column's middle, all of which is equally far from the eye along the level.
// That wall lies inside the column, and is a rectangle in the panorama.
func (c *Culler) projectColumn(o *occluder, x, z, radius float32, layers uint32) {
	squared := x*x + z*z
	if squared <= radius*radius {
		return
	}
	c.columnCount++
	distance := sqrt(squared)
	bearing := bearingOf(x, z)
	halfWidth := radius/distance*bearingsPerRadian - bearingError
	p := patch{left: floor(bearing-halfWidth) + 1, right: floor(bearing + halfWidth)}
	for layers != 0 {
		first := bits.TrailingZeros32(layers)
		end := first + bits.TrailingZeros32(^(layers >> first))
		layers &= ^uint32(0) << end

		bottom := o.origin[1] + float32(first)*o.voxelWidth
		top := o.origin[1] + float32(end)*o.voxelWidth
		if o.voxelWidth > 1 {
			top -= sinkMetres
		}
		p.bottom = int16(rowOf(bottom, distance)) + 1
		p.top = int16(rowOf(top, distance))
		// The furthest point of the wall is at its top or its bottom.
		tallest := (abs(top+bottom) + top - bottom) / 2
		behind := shellAt(squared+tallest*tallest) + 1
		if p.bottom < p.top && behind < shellCount {
			c.shells[behind].patches = append(c.shells[behind].patches, p)
		}
	}
}
