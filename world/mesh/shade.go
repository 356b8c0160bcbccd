package mesh

import (
	"math/bits"

	"voxelcade/world"
)

const padded = world.PaddedSize

// shader adds ambient occlusion and light to a mesh. Both come from the nine
// voxels that a face looks into, so two faces may merge where those voxels do
// not change in the direction of the merge.
type shader struct {
	light  *world.Lighting
	opaque world.Padded
	// steps[a] marks each voxel that differs from the one before it along axis a.
	steps [3]world.Padded
	// evenU and evenV are across each axis, by the slice that a face looks into.
	evenU, evenV [3]stack
	rows, slices world.Mask
}

// prepare finds where shading lets the faces of h's centre merge.
func (s *shader) prepare(k *kernels, h *world.Hood, light *world.Lighting) {
	s.light = light
	s.padOpaque(h)
	s.steps = [3]world.Padded{}
	s.markSteps(&s.opaque)
	for c, varies := range light.Varies {
		for b := 0; varies && b < world.LightBits; b++ {
			s.markSteps(&light.Planes[c][b])
		}
	}
	s.evenAcrossX(k, &s.evenU[0], &s.steps[2])
	s.evenAcrossX(k, &s.evenV[0], &s.steps[1])
	evenAcrossY(&s.evenU[1], &s.steps[0])
	evenAcrossY(&s.evenV[1], &s.steps[2])
	evenAcrossZ(&s.evenU[2], &s.steps[0])
	evenAcrossZ(&s.evenV[2], &s.steps[1])
}

func (s *shader) padOpaque(h *world.Hood) {
	row := func(left, middle, right uint32) uint64 {
		return uint64(left>>(size-1)) | uint64(middle)<<1 | uint64(right&1)<<(size+1)
	}
	for y := range padded {
		chunks, at := &h[(y+size-1)/size], (y+size-1)%size
		planes := func(z int) (left, middle, right *world.Plane) {
			c := &chunks[z]
			return &c[0].Mask(world.IsOpaque)[at], &c[1].Mask(world.IsOpaque)[at], &c[2].Mask(world.IsOpaque)[at]
		}
		out := &s.opaque[y]
		l, m, r := planes(0)
		out[0] = row(l[size-1], m[size-1], r[size-1])
		l, m, r = planes(1)
		for z := range size {
			out[z+1] = row(l[z], m[z], r[z])
		}
		l, m, r = planes(2)
		out[size+1] = row(l[0], m[0], r[0])
	}
}

// markSteps adds to s.steps the places where one bit plane changes.
func (s *shader) markSteps(p *world.Padded) {
	for y := range padded {
		here, below := &p[y], &p[max(y-1, 0)]
		alongX, alongY, alongZ := &s.steps[0][y], &s.steps[1][y], &s.steps[2][y]
		before := here[0]
		for z, w := range here {
			alongX[z] |= w ^ w<<1
			alongY[z] |= w ^ below[z]
			alongZ[z] |= w ^ before
			before = w
		}
	}
}

// evenRow returns the voxels of a padded row with no step at or beside them.
func evenRow(steps uint64) uint32 { return ^uint32(steps | steps>>1 | steps>>2) }

func evenAcrossY(out *stack, steps *world.Padded) {
	for y := range padded {
		in, plane := &steps[y], &out[y]
		for z := range size {
			plane[z] = evenRow(in[z] | in[z+1] | in[z+2])
		}
	}
}

func evenAcrossZ(out *stack, steps *world.Padded) {
	for y := range size {
		a, b, c := &steps[y], &steps[y+1], &steps[y+2]
		for z := range padded {
			out[z][y] = evenRow(a[z] | b[z] | c[z])
		}
	}
}

func (s *shader) evenAcrossX(k *kernels, out *stack, steps *world.Padded) {
	for y := range size {
		a, b, c, rows := &steps[y], &steps[y+1], &steps[y+2], &s.rows[y]
		first, second := a[0]|b[0]|c[0], a[1]|b[1]|c[1]
		var ends uint64 // the two slices outside the chunk: the one before low, the one after high
		for z := range size {
			third := a[z+2] | b[z+2] | c[z+2]
			even := ^(first | second | third)
			rows[z] = uint32(even >> 1)
			ends = ends>>1 | (even&1|even>>1&(1<<size))<<(size-1)
			first, second = second, third
		}
		out[0][y], out[size+1][y] = uint32(ends), uint32(ends>>size)
	}
	k.swap(&s.slices, &s.rows)
	k.turn(out.inner(), &s.slices)
}

// A patch is the nine voxels that a face looks into, one bit each, u fastest.
const patchCentre = 1 << 4

// patchTable is indexed by patch.
var patchTable = func() (t [1 << 9]struct {
	counts    [4]uint8 // how many of the patch's bits touch each corner
	occlusion [4]uint8 // each corner's, if the patch is what is opaque
	lit       uint16   // likewise, the voxels whose light reaches the face
}) {
	for patch := range t {
		e := &t[patch]
		e.lit = uint16(^patch&(len(t)-1) | patchCentre)
		for c := range 4 {
			u, v := c&1*2, c>>1*2
			sides, diagonal := 1<<(3+u)|1<<(3*v+1), 1<<(3*v+u)
			e.counts[c] = uint8(bits.OnesCount(uint(patch & (sides | diagonal | patchCentre))))
			e.occlusion[c] = uint8(bits.OnesCount(uint(patch & (sides | diagonal))))
			if patch&sides == sides { // light does not squeeze between two edges
				e.occlusion[c] = 3
				e.lit &^= uint16(diagonal)
			}
		}
	}
	return t
}()

// patchAt reads the patch across an axis whose centre is at (x, y, z) of the padded grid.
func patchAt(p *world.Padded, axis int, x, y, z uint) uint {
	switch axis {
	case 0:
		row := func(y uint) uint64 {
			r := (*[3]uint64)(p[y][z-1:])
			return r[0]>>(x%64)&1 | r[1]>>(x%64)&1<<1 | r[2]>>(x%64)&1<<2
		}
		return uint(row(y-1) | row(y)<<3 | row(y+1)<<6)
	case 1:
		r, s := (*[3]uint64)(p[y][z-1:]), (x-1)%64
		return uint(r[0]>>s&7 | r[1]>>s&7<<3 | r[2]>>s&7<<6)
	default:
		r, s := (*[3][padded]uint64)(p[y-1:]), (x-1)%64
		return uint(r[0][z]>>s&7 | r[1][z]>>s&7<<3 | r[2][z]>>s&7<<6)
	}
}

// halfLevels[n][sum] is the mean of n levels of light, in half levels.
var halfLevels = func() (t [5][64]uint8) {
	for n := 1; n < len(t); n++ {
		for sum := range t[n] {
			t[n][sum] = uint8((2*sum + n/2) / n)
		}
	}
	return t
}()

// flat returns the corner that has one voxel's light and no occlusion.
func flat(l world.Light) (c Corner) {
	for channel, level := range l {
		c |= Corner(2*level) << (levelBits * channel)
	}
	return c
}

// apply writes the mesh's plain quads into out with their corners, and returns out.
func (s *shader) apply(m *Mesh, out []uint64) []uint64 {
	even := s.light.Even
	for c, varies := range s.light.Varies {
		if varies {
			even[c] = 0
		}
	}
	base, skirt := flat(even), flat(world.Light{world.Sky: even[world.Sky]})
	if s.light.Varies[world.Sky] {
		skirt = flat(world.Light{world.Sky: world.MaxLight})
	}
	for i, q := range m.Words {
		var corners [4]Corner
		switch at := int32(i); {
		case at >= m.starts[Shaped]:
			p := Quad(q).Voxel(0, 0)
			c := flat(s.light.At(p[0], p[1], p[2]))
			corners = [4]Corner{c, c, c, c}
		case at >= m.starts[Skirt] && at < m.starts[Cutout]: // lit from above, if any sky reaches the chunk
			corners = [4]Corner{skirt, skirt, skirt, skirt}
		default:
			s.smooth(Quad(q), base, &corners)
		}
		out[2*i], out[2*i+1] = packCorners(q, &corners)
	}
	return out
}

// smooth finds the corners of a cube's quad. They are those of its first face,
// because shading is constant in each direction in which the quad has grown.
func (s *shader) smooth(q Quad, base Corner, corners *[4]Corner) {
	p, n, axis := q.Voxel(0, 0), q.Face().Normal(), q.Face().Axis()
	x, y, z := uint(p[0]+1+int(n.X)), uint(p[1]+1+int(n.Y)), uint(p[2]+1+int(n.Z))
	around := &patchTable[patchAt(&s.opaque, axis, x, y, z)]
	for c := range corners {
		corners[c] = base | Corner(around.occlusion[c])<<occlusionShift
	}
	for channel, varies := range s.light.Varies {
		if !varies {
			continue
		}
		var sums uint32 // one byte for each corner
		for b := range world.LightBits {
			n := &patchTable[patchAt(&s.light.Planes[channel][b], axis, x, y, z)&uint(around.lit)].counts
			sums += (uint32(n[0]) | uint32(n[1])<<8 | uint32(n[2])<<16 | uint32(n[3])<<24) << b
		}
		for c, n := range &patchTable[around.lit].counts {
			corners[c] |= Corner(halfLevels[n][sums>>(8*c)&63]) << (levelBits * channel)
		}
	}
}
