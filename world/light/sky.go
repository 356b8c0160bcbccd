package light

import "voxelcade/world"

const (
	// dimLevel is the sky light under leaves or water.
	dimLevel = 11
	// ShadeChunks is how many chunks down something above the generated ground
	// keeps the sky out. A house has a dark inside; a sky island leaves the
	// land below it lit, and shades it through the sun's shadow map alone.
	ShadeChunks = 2
)

// opening is the columns of a chunk through which the sky is seen: directly, and at all.
type opening struct{ direct, dimmed world.Plane }

// skyAbove returns what the top of the chunk at k sees. It looks upwards only
// until every column is closed, so underground it stops at once.
func skyAbove(src Source, k world.Key) (o opening, open bool) {
	var blocked, dims world.Plane
	for top := max(src.Roof(k), k.Y+ShadeChunks); k.Y < top; {
		k.Y++
		c := src.Chunk(k)
		if c == nil {
			continue
		}
		opaque, dim := c.Mask(world.IsOpaque), c.Mask(world.Dims)
		for y := range size {
			closed := ^uint32(0)
			for z := range size {
				blocked[z] |= opaque[y][z]
				dims[z] |= dim[y][z]
				closed &= blocked[z]
			}
			if closed == ^uint32(0) {
				return o, false
			}
		}
	}
	for z := range size {
		o.direct[z], o.dimmed[z] = ^(blocked[z] | dims[z]), ^blocked[z]
	}
	return o, true
}

// findSky fills l.direct and l.dimmed, and reports whether any of the sky is seen.
func (l *Lighter) findSky(src Source, k world.Key, h *world.Hood) (seen bool) {
	for cy := range 3 {
		var tops [3][3]opening
		for i := range 9 {
			top, open := skyAbove(src, k.Offset(int64(i%3-1), int64(cy-1), int64(i/3-1)))
			tops[i/3][i%3], seen = top, seen || open
		}
		if cy == 2 { // the upper half of these chunks lies above the volume
			for i := range 9 {
				tops[i/3][i%3].descend(h[cy][i/3][i%3])
			}
		}
		var direct, dimmed, dims sheet
		for z := range span {
			cz, vz := locate(z)
			t := &tops[cz]
			direct[z] = join(t[0].direct[vz], t[1].direct[vz], t[2].direct[vz])
			dimmed[z] = join(t[0].dimmed[vz], t[1].dimmed[vz], t[2].dimmed[vz])
		}
		for y := min(margin+cy*size, span) - 1; y >= max(margin+(cy-1)*size, 0); y-- {
			if anyIn(&h[cy], world.Dims) {
				gather(&dims, h, world.Dims, y)
			}
			for z, passes := range &l.clear[y] {
				direct[z] &= passes &^ dims[z]
				dimmed[z] &= passes
			}
			l.direct[y], l.dimmed[y] = direct, dimmed
		}
	}
	return seen
}

// descend narrows the opening by the upper half of c.
func (o *opening) descend(c *world.Chunk) {
	if c == nil {
		return
	}
	opaque, dims := c.Mask(world.IsOpaque), c.Mask(world.Dims)
	for y := margin; y < size; y++ {
		for z := range size {
			o.direct[z] &^= opaque[y][z] | dims[y][z]
			o.dimmed[z] &^= opaque[y][z]
		}
	}
}
