package challenger

import (
	"fmt"
	"math/bits"
	"strings"

	"voxelcade/world"
	"voxelcade/world/vox"
)

// coverage compares quads with the faces that a volume shows, one face at a time. It shares no code with any mesher.
type coverage struct {
	voxels []byte
	// size and stride are by axis.
	size, stride [3]int
	// visible and covered have a byte for each voxel, with a bit for each world.Face.
	visible, covered []byte
	visibleFaces     int

	quads                         int
	repeated, hidden, miscoloured fault
}

// fault counts the faces that are wrong in one way.
type fault struct {
	count int
	// example names the first of them.
	example string
}

func newCoverage(volume *vox.Volume) *coverage {
	c := &coverage{
		voxels:  volume.Voxels,
		size:    [3]int{volume.X, volume.Y, volume.Z},
		stride:  [3]int{1, volume.X * volume.Z, volume.X},
		visible: make([]byte, len(volume.Voxels)),
		covered: make([]byte, len(volume.Voxels)),
	}
	index := 0
	for y := range volume.Y {
		for z := range volume.Z {
			for x := range volume.X {
				if c.voxels[index] != 0 {
					c.visible[index] = c.facesTowardsAir(index, [3]int{x, y, z})
					c.visibleFaces += bits.OnesCount8(c.visible[index])
				}
				index++
			}
		}
	}
	return c
}

func (c *coverage) facesTowardsAir(index int, at [3]int) (faces byte) {
	for axis := range 3 {
		positive := world.Face(2 * axis)
		if at[axis] == c.size[axis]-1 || c.voxels[index+c.stride[axis]] == 0 {
			faces |= 1 << positive
		}
		if at[axis] == 0 || c.voxels[index-c.stride[axis]] == 0 {
			faces |= 1 << positive.Opposite()
		}
	}
	return faces
}

// add marks the faces of a quad. Its error is for a fault after which there is no use in reading on.
func (c *coverage) add(q quad) error {
	for axis := range 3 {
		if q.size[axis] < 1 || q.size[q.face.Axis()] != 1 {
			return fmt.Errorf("%q has no shape; its size must be 1 along its normal, and at least 1 along the other axes", q)
		}
		if q.first[axis] < 0 || q.size[axis] > c.size[axis]-q.first[axis] {
			return fmt.Errorf("%q reaches outside the volume of %dx%dx%d; give the voxels that it lies on, counted from 0",
				q, c.size[0], c.size[1], c.size[2])
		}
	}
	c.quads++
	for y := range q.size[1] {
		for z := range q.size[2] {
			for x := range q.size[0] {
				c.cover(q, q.first[0]+x+(q.first[1]+y)*c.stride[1]+(q.first[2]+z)*c.stride[2])
			}
		}
	}
	// Every quad covers a new face or an old one, so this also ends an answer that would go on for ever.
	if c.repeated.count > c.visibleFaces {
		return fmt.Errorf("it floods its answer with the same faces, such as %s; it must give each once, and then print \"end\"",
			c.repeated.example)
	}
	return nil
}

func (c *coverage) cover(q quad, index int) {
	bit := byte(1) << q.face
	switch {
	case c.covered[index]&bit != 0:
		c.record(&c.repeated, q.face, index)
	case c.visible[index]&bit == 0:
		c.record(&c.hidden, q.face, index)
	case int(c.voxels[index]) != q.material:
		c.record(&c.miscoloured, q.face, index)
		if c.miscoloured.count == 1 {
			c.miscoloured.example += fmt.Sprintf(", which is material %d and not %d", c.voxels[index], q.material)
		}
	}
	c.covered[index] |= bit
}

func (c *coverage) record(f *fault, face world.Face, index int) {
	f.count++
	if f.count > 1 {
		return
	}
	x := index % c.size[0]
	y := index / c.stride[1]
	z := index / c.stride[2] % c.size[2]
	f.example = fmt.Sprintf("the %s face of voxel %d,%d,%d", faceNames[face], x, y, z)
}

func (c *coverage) dropped() (dropped fault) {
	for index, visible := range c.visible {
		for faces := visible &^ c.covered[index]; faces != 0; faces &= faces - 1 {
			c.record(&dropped, world.Face(bits.TrailingZeros8(faces)), index)
		}
	}
	return dropped
}

// verdict returns nil if the quads cover each visible face once, in its material, and cover nothing else.
func (c *coverage) verdict() error {
	var findings []string
	for _, kind := range []struct {
		fault
		wording string
	}{
		{c.dropped(), "drops %d (first %s)"},
		{c.repeated, "doubles or overlaps %d (first %s)"},
		{c.miscoloured, "miscolours %d (first %s)"},
		{c.hidden, "adds %d that cannot be seen (first %s)"},
	} {
		if kind.count > 0 {
			findings = append(findings, fmt.Sprintf(kind.wording, kind.count, kind.example))
		}
	}
	if len(findings) == 0 {
		return nil
	}
	return fmt.Errorf("of %d faces it %s", c.visibleFaces, strings.Join(findings, ", and "))
}
