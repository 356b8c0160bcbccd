package terrain1_test

import (
	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain/terrain1"
)

// land reads a generator block by block.
type land struct {
	*terrain1.Generator
	chunks map[world.Key]*world.Chunk
}

func newLand(seed int64) land { return land{generator(seed), map[world.Key]*world.Chunk{}} }

func (l land) voxel(p world.Pos, level int) *world.Block {
	k := p.Key(level)
	c, made := l.chunks[k]
	if !made {
		c = l.Chunk(k)
		l.chunks[k] = c
	}
	o := k.Origin()
	return assets.Endless().Palette.Block(c.At(world.Index(int(p.X-o.X)>>level, int(p.Y-o.Y)>>level, int(p.Z-o.Z)>>level)))
}

func (l land) at(p world.Pos) *world.Block { return l.voxel(p, 0) }

// each visits the blocks of a box, both corners included.
func each(lo, hi world.Pos, visit func(world.Pos)) {
	for y := lo.Y; y <= hi.Y; y++ {
		for z := lo.Z; z <= hi.Z; z++ {
			for x := lo.X; x <= hi.X; x++ {
				visit(world.Pos{X: x, Y: y, Z: z})
			}
		}
	}
}

// stance is where feet are, with the height in half blocks.
type stance struct{ x, half, z int64 }

func stanceAt(p world.Pos) stance { return stance{p.X, 2 * p.Y, p.Z} }

func (s stance) block() world.Pos { return world.Pos{X: s.x, Y: s.half >> 1, Z: s.z} }

// The most that a walker rises or drops at once, in half blocks.
const stepping, jumping = 1, 2

// filled reports whether half a block stops a body. What crumbles is taken to be gone.
func (l land) filled(s stance) bool {
	b := l.at(s.block())
	return b.Solid && b.Name != "cracked bricks" && b.Name != "loose rock" && (b.Shape != world.Slab || s.half&1 == 0)
}

// clear reports whether a body fits in a column at every height from one to another.
func (l land) clear(x, z, from, to int64) bool {
	for half := from; half < to+4; half++ {
		if s := (stance{x, half, z}); l.filled(s) || l.at(s.block()).Liquid {
			return false
		}
	}
	return true
}

// walk returns the stances that lead from a start and back to it, by steps and ladders, within some bounds.
func (l land) walk(start stance, rise int64, within func(world.Pos) bool) map[stance]bool {
	reached := map[stance]bool{start: true}
	for queue := []stance{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, way := range [][2]int64{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			for half := from.half - rise; half <= from.half+rise; half++ {
				to := stance{from.x + way[0], half, from.z + way[1]}
				top := max(half, from.half)
				if reached[to] || !within(to.block()) {
					continue
				}
				under := stance{to.x, half - 1, to.z}
				held := l.filled(under) || l.at(under.block()).Name == "ladder"
				if held && l.clear(to.x, to.z, half, top) && l.clear(from.x, from.z, from.half, top) {
					reached[to] = true
					queue = append(queue, to)
				}
			}
		}
	}
	return reached
}

// beside returns the stances from which a block is at hand.
func beside(p world.Pos) (stances []stance) {
	for _, way := range [][2]int64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for half := 2*p.Y - 2; half <= 2*p.Y+1; half++ {
			stances = append(stances, stance{p.X + way[0], half, p.Z + way[1]})
		}
	}
	return stances
}
