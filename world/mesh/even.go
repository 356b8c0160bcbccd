package mesh

import (
	"unsafe"

	"voxelcade/world"
)

const padded = world.PaddedSize

// sheet is one layer of a world.Padded.
type sheet = [padded]uint64

// findEven fills evenU and evenV for the faces of the layers from lo up to hi.
func (s *shader) findEven(k *kernels, lo, hi int) {
	planes := append(s.planes[:0], &s.opaque)
	for c, varies := range s.light.Varies {
		for b := 0; varies && b < world.LightBits; b++ {
			planes = append(planes, &s.light.Planes[c][b])
		}
	}
	for y := lo; y < hi+2; y++ {
		k.mark(&s.steps, planes, y)
		k.evenAlong(&s.evenU[1][y], &s.steps[0][y][0], 1)
		k.evenAlong(&s.evenV[1][y], &s.steps[2][y][0], 1)
	}
	s.evenAcrossX(k, &s.evenU[0], &s.steps[2], lo, hi)
	s.evenAcrossX(k, &s.evenV[0], &s.steps[1], lo, hi)
	s.evenAcrossZ(k, &s.evenU[2], &s.steps[0], lo, hi)
	s.evenAcrossZ(k, &s.evenV[2], &s.steps[1], lo, hi)
}

func (s *shader) evenAcrossX(k *kernels, out *stack, steps *world.Padded, lo, hi int) {
	for y := lo; y < hi; y++ {
		ends := k.evenAcross(&s.rows[y], (*[3]sheet)(steps[y:]))
		out[0][y], out[size+1][y] = uint32(ends), uint32(ends>>size)
	}
	k.swap(&s.slices, &s.rows)
	k.turn(out.inner(), &s.slices)
}

func (s *shader) evenAcrossZ(k *kernels, out *stack, steps *world.Padded, lo, hi int) {
	for y := lo; y < hi; y++ {
		in := (*[3]sheet)(steps[y:])
		k.evenAlong(&s.rows[y], &in[0][1], padded)
		out[0][y], out[size+1][y] = evenRow(in[0][0]|in[1][0]|in[2][0]), evenRow(in[0][size+1]|in[1][size+1]|in[2][size+1])
	}
	k.swap(out.inner(), &s.rows)
}

// padOpaque fills the layers of s.opaque from lo up to hi.
func (s *shader) padOpaque(k *kernels, h *world.Hood, lo, hi int) {
	var masks [3][3]*world.Mask
	for y := lo; y < hi; y++ {
		at, out := uint(y+size-1)%size, &s.opaque[y]
		for i := 0; i < 9 && (y == lo || at == 0); i++ {
			masks[i/3][i%3] = h[(y+size-1)/size][i/3][i%3].Mask(world.IsOpaque)
		}
		out[0] = padRow(masks[0][0][at][size-1], masks[0][1][at][size-1], masks[0][2][at][size-1])
		k.pad((*[size]uint64)(out[1:]), &masks[1][0][at], &masks[1][1][at], &masks[1][2][at])
		out[size+1] = padRow(masks[2][0][at][0], masks[2][1][at][0], masks[2][2][at][0])
	}
}

func padRow(left, middle, right uint32) uint64 {
	return uint64(left>>(size-1)) | uint64(middle)<<1 | uint64(right&1)<<(size+1)
}

func padGo(dst *[size]uint64, left, middle, right *world.Plane) {
	for z := range dst {
		dst[z] = padRow(left[z], middle[z], right[z])
	}
}

func markGo(steps *[3]world.Padded, planes []*world.Padded, y int) {
	alongX := &steps[0][y]
	alongY := &steps[1][y]
	alongZ := &steps[2][y]
	*alongX, *alongY, *alongZ = sheet{}, sheet{}, sheet{}
	for _, p := range planes {
		below, before := &p[max(y-1, 0)], uint64(0)
		for z, w := range &p[y] {
			alongX[z] |= w ^ w<<1
			alongY[z] |= w ^ below[z]
			alongZ[z] |= w ^ before
			before = w
		}
	}
}

// evenRow returns the voxels of a padded row with no step at or beside them.
func evenRow(steps uint64) uint32 { return ^uint32(steps | steps>>1 | steps>>2) }

func evenAlongGo(dst *world.Plane, steps *uint64, stride int) {
	all := unsafe.Slice(steps, 2*stride+size)
	a := (*[size]uint64)(all)
	b := (*[size]uint64)(all[stride:])
	c := (*[size]uint64)(all[2*stride:])
	for z := range dst {
		dst[z] = evenRow(a[z] | b[z] | c[z])
	}
}

func evenAcrossGo(dst *world.Plane, steps *[3]sheet) (ends uint64) {
	a, b, c := &steps[0], &steps[1], &steps[2]
	first, second := a[0]|b[0]|c[0], a[1]|b[1]|c[1]
	for z := range dst {
		third := a[z+2] | b[z+2] | c[z+2]
		even := ^(first | second | third)
		dst[z] = uint32(even >> 1)
		ends = ends>>1 | (even&1|even>>1&(1<<size))<<(size-1)
		first, second = second, third
	}
	return ends
}
