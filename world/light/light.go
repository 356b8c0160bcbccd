// Package light computes sky light and coloured block light.
//
// A chunk's light is a pure function of the voxels around it. Light travels at
// most 15 blocks, so a flood fill over a cube 64 blocks wide, one uint64 to a
// row, settles the chunk and its shell exactly. Nothing is patched after an
// edit and nothing depends on the order of loading, so there are no seams.
package light

import (
	"math/bits"

	"voxelcade/world"
)

// Source supplies level-0 voxels.
type Source interface {
	// Chunk returns the voxels at k.
	Chunk(k world.Key) *world.Chunk
	// Roof returns the Y of the highest chunk that holds generated ground in k's column.
	Roof(k world.Key) int64
}

// Reach is how far away, in blocks, an edit can change the shading of a face,
// leaving aside the column of sky below it.
const Reach = world.MaxLight + 1

const (
	size   = world.ChunkSize
	span   = 2 * size // the edge of the flooded cube
	margin = size / 2 // where the chunk starts in it
	shell  = margin - 1
)

type (
	sheet  = [span]uint64 // bit x of [z]
	volume = [span]sheet  // [y]
)

// seed is a voxel that gives light, as its place in a volume.
type seed struct{ x, y, z uint8 }

// Lighter lights one chunk at a time. Give each goroutine its own.
type Lighter struct {
	out   world.Lighting
	clear volume // light passes
	dark  volume // light passes, and has not arrived yet
	front [2]volume
	// direct and dimmed hold the voxels that see the sky, and those that see it through leaves or water.
	direct, dimmed volume
	open           uint64 // the layers of those two that are filled; the rest see no sky
	row            sheet  // scratch
	above          [2]sheet
	seeds          [world.Sky][world.MaxLight + 1][]seed
}

// Light returns the light of the chunk at k, whose neighbours are h. The
// result is valid until the next call.
func (l *Lighter) Light(src Source, k world.Key, h *world.Hood, p *world.BlockTable) *world.Lighting {
	l.out.Varies = [world.Channels]bool{}
	l.out.Even = world.Light{}
	l.findClear(h)
	if l.findSky(src, k, h) {
		l.flood(world.Sky, func(level int, next *volume) uint64 {
			switch level {
			case world.MaxLight:
				return l.sow(&l.direct, next)
			case dimLevel:
				return l.sow(&l.dimmed, next)
			}
			return 0
		})
	}
	for channel, lit := range l.findLamps(h, p) {
		if lit {
			l.flood(channel, func(level int, next *volume) (layers uint64) {
				for _, s := range l.seeds[channel][level] {
					next[s.y][s.z] |= (l.dark[s.y][s.z] | ^l.clear[s.y][s.z]) & (1 << s.x) // an opaque lamp shines from within
					l.dark[s.y][s.z] &^= 1 << s.x
					layers |= 1 << s.y
				}
				return layers
			})
		}
	}
	return &l.out
}

// join returns the middle 64 bits of three rows.
func join(left, middle, right uint32) uint64 {
	return uint64(left>>margin) | uint64(middle)<<margin | uint64(right)<<(margin+size)
}

// locate turns a coordinate of the volume into a chunk of the hood and a voxel of that chunk.
func locate(v int) (chunk, voxel int) { return (v + margin) / size, (v + margin) % size }

// gather fills one layer of a volume from a trait's masks, with the bits of flip turned over.
func gather(dst *sheet, h *world.Hood, t world.Trait, y int, flip uint64) {
	cy, vy := locate(y)
	for z := 0; z < span; z += margin {
		cz, vz := locate(z)
		row := &h[cy][cz]
		part := func(x int) *[margin]uint32 { return (*[margin]uint32)(row[x].Mask(t)[vy][vz:]) }
		fast.join((*[margin]uint64)(dst[z:]), part(0), part(1), part(2), flip)
	}
}

func (l *Lighter) findClear(h *world.Hood) {
	for y := range span {
		gather(&l.clear[y], h, world.IsOpaque, y, ^uint64(0))
	}
}

// findLamps sorts the glowing voxels that are not walled in by channel and
// level, and reports which channels have any.
func (l *Lighter) findLamps(h *world.Hood, p *world.BlockTable) (lit [world.Sky]bool) {
	for c := range l.seeds {
		for level := range l.seeds[c] {
			l.seeds[c][level] = l.seeds[c][level][:0]
		}
	}
	glows := &l.row
	for y := 1; y < span-1; y++ {
		if cy, _ := locate(y); !anyIn(&h[cy], world.Glows) {
			continue
		}
		gather(glows, h, world.Glows, y, 0)
		here := &l.clear[y]
		for z := 1; z < span-1; z++ {
			if glows[z] == 0 {
				continue
			}
			exposed := here[z] | here[z]<<1 | here[z]>>1 | here[z-1] | here[z+1] | l.clear[y-1][z] | l.clear[y+1][z]
			for rest := glows[z] & exposed; rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros64(rest)
				for c, level := range p.Block(h.At(x-margin, y-margin, z-margin)).Glow {
					l.seeds[c][level] = append(l.seeds[c][level], seed{uint8(x), uint8(y), uint8(z)})
					lit[c] = lit[c] || level > 0
				}
			}
		}
	}
	return lit
}

func anyIn(chunks *[3][3]*world.Chunk, t world.Trait) bool {
	for z := range chunks {
		if chunks[z][0].Any(t) || chunks[z][1].Any(t) || chunks[z][2].Any(t) {
			return true
		}
	}
	return false
}
