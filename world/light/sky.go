package light

import (
	"unsafe"

	"voxelcade/world"
)

const (
	// dimLevel is the sky light under leaves or water.
	dimLevel = 11
	// shadeChunks is how many chunks down something above the generated ground
	// keeps the sky out. A house has a dark inside; a sky island leaves the
	// land below it lit, and shades it through the sun's shadow map alone.
	shadeChunks = 2
)

// opening is the columns of a chunk through which the sky is seen: directly, and at all.
type opening struct{ direct, dimmed world.Plane }

// skyAbove returns what the top of the chunk at k sees. It looks upwards only
// until every column is closed, so underground it stops at once.
func skyAbove(src Source, k world.Key) (o opening, open bool) {
	var blocked, dims world.Plane
	for top := max(src.Roof(k), k.Y+shadeChunks); k.Y < top; {
		k.Y++
		c := src.Chunk(k)
		if c.OpaqueLayers() != 0 {
			return o, false
		}
		if c != nil && overlay(&blocked, c.Mask(world.IsOpaque), 0) {
			return o, false
		}
		if c.Any(world.Dims) {
			overlay(&dims, c.Mask(world.Dims), 0)
		}
	}
	for z := range size {
		o.direct[z] = ^(blocked[z] | dims[z])
		o.dimmed[z] = ^blocked[z]
	}
	return o, true
}

// findSky fills l.direct and l.dimmed, and reports whether any of the sky is seen.
func (l *Lighter) findSky(src Source, k world.Key, h *world.Hood) bool {
	l.open = 0
	for cy := range 3 {
		var tops [3][3]opening
		open := false
		for i := range 9 {
			top, sees := skyAbove(src, k.Offset(int64(i%3-1), int64(cy-1), int64(i/3-1)))
			if cy == 2 && sees { // the upper half of these chunks lies above the volume
				top.descend(h[cy][i/3][i%3])
			}
			tops[i/3][i%3] = top
			open = open || sees
		}
		if !open {
			continue
		}
		direct, dimmed := &l.above[0], &l.above[1]
		for z := range span {
			cz, vz := locate(z)
			t := &tops[cz]
			direct[z] = join(t[0].direct[vz], t[1].direct[vz], t[2].direct[vz])
			dimmed[z] = join(t[0].dimmed[vz], t[1].dimmed[vz], t[2].dimmed[vz])
		}
		dims, dimming := &l.row, anyIn(&h[cy], world.Dims)
		*dims = sheet{}
		for y := min(margin+cy*size, span) - 1; y >= max(margin+(cy-1)*size, 0); y-- {
			if dimming {
				gather(dims, h, world.Dims, y, 0)
			}
			if !fast.fall(&l.direct[y], &l.dimmed[y], direct, dimmed, &l.clear[y], dims) {
				break
			}
			direct = &l.direct[y]
			dimmed = &l.dimmed[y]
			l.open = l.open | 1<<y
		}
	}
	return l.open != 0
}

// descend narrows the opening by the upper half of c.
func (o *opening) descend(c *world.Chunk) {
	if c == nil {
		return
	}
	var blocked, dims world.Plane
	overlay(&blocked, c.Mask(world.IsOpaque), margin)
	overlay(&dims, c.Mask(world.Dims), margin)
	for z := range size {
		o.direct[z] &^= blocked[z] | dims[z]
		o.dimmed[z] &^= blocked[z]
	}
}

// overlay adds to dst the layers of a mask from one upwards, and reports whether dst is then full.
func overlay(dst *world.Plane, m *world.Mask, from int) bool {
	all := ^uint32(0)
	for z := 0; z < size; z += 8 {
		var a, b, c, d uint64
		for y := from; y < size; y++ {
			rows := (*[4]uint64)(unsafe.Pointer(&m[y][z]))
			a = a | rows[0]
			b = b | rows[1]
			c = c | rows[2]
			d = d | rows[3]
		}
		out := (*[4]uint64)(unsafe.Pointer(&dst[z]))
		*out = [4]uint64{out[0] | a, out[1] | b, out[2] | c, out[3] | d}
		both := out[0] & out[1] & out[2] & out[3]
		all &= uint32(both & (both >> 32))
	}
	return all == ^uint32(0)
}
