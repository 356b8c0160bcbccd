// Package corpus makes the six volumes on which meshers are compared. It uses
// only integer arithmetic, so they are the same on every platform.
package corpus

import "voxelcade/world/vox"

// Entry is one volume.
type Entry struct {
	Name  string
	build func() volume
}

// Volumes lists them.
var Volumes = []Entry{{"hills", hills}, {"caves", caves}, {"planet", planet}, {"city", city}, {"checker", checker}, {"random", random}}

// Make builds the volume.
func (e Entry) Make() *vox.Volume { return &vox.Volume{X: size, Y: size, Z: size, Voxels: e.build()} }

// size is the edge of every volume: exactly 3 chunks of 62, or 6 chunks of 32
// with the last one partly air. (The first size both divide is 992, a 976 MB
// file.) A 32-cube chunker therefore visits 10% more voxels than it is given.
const size = 186

// Materials.
const (
	air byte = iota
	stone
	dirt
	grass
	bedrock
	wood
	leaves
	coal
	iron
	gold
	asphalt
	concrete
	brick
	glass
)

// volume holds size^3 voxels in file order.
type volume []byte

func index(x, y, z int) int { return (y*size+z)*size + x }

func inside(x, y, z int) bool {
	return x >= 0 && x < size && y >= 0 && y < size && z >= 0 && z < size
}

// at returns the voxel at (x, y, z), or air outside the volume.
func (v volume) at(x, y, z int) byte {
	if !inside(x, y, z) {
		return air
	}
	return v[index(x, y, z)]
}

// paint sets every voxel of the half-open box [x0,x1) x [y0,y1) x [z0,z1),
// clipped to the volume, to f(x, y, z).
func (v volume) paint(x0, y0, z0, x1, y1, z1 int, f func(x, y, z int) byte) {
	for y := max(y0, 0); y < min(y1, size); y++ {
		for z := max(z0, 0); z < min(z1, size); z++ {
			for x := max(x0, 0); x < min(x1, size); x++ {
				v[index(x, y, z)] = f(x, y, z)
			}
		}
	}
}

// box fills a half-open box with one material.
func (v volume) box(x0, y0, z0, x1, y1, z1 int, m byte) {
	v.paint(x0, y0, z0, x1, y1, z1, func(_, _, _ int) byte { return m })
}

// ball fills the voxels within r of (cx, cy, cz) with one material.
func (v volume) ball(cx, cy, cz, r int, m byte) {
	v.paint(cx-r, cy-r, cz-r, cx+r+1, cy+r+1, cz+r+1, func(x, y, z int) byte {
		if square(x-cx)+square(y-cy)+square(z-cz) <= r*r {
			return m
		}
		return v.at(x, y, z)
	})
}

// generate returns a new volume whose voxels are f(x, y, z).
func generate(f func(x, y, z int) byte) volume {
	v := make(volume, size*size*size)
	v.paint(0, 0, 0, size, size, size, f)
	return v
}

func square(a int) int { return a * a }

// hash mixes a seed and a lattice point into 32 well-scrambled bits.
func hash(seed uint32, x, y, z int) uint32 {
	h := seed
	for _, c := range [...]int{x, y, z} {
		h = (h ^ uint32(c)) * 0x9e3779b1
		h = (h ^ h>>15) * 0x85ebca6b
		h ^= h >> 13
	}
	return h
}

// pick returns a hashed integer in [0, n).
func pick(n int, seed uint32, x, y, z int) int {
	return int(hash(seed, x, y, z) % uint32(n))
}

// one is 1.0 in the 16.16 fixed point that the noise functions use.
const one = 1 << 16

// noise is value noise in [0, one) with lattice spacing cell, for
// non-negative coordinates. Products are int64 so 32-bit platforms agree.
func noise(seed uint32, x, y, z, cell int) int {
	fade := func(c int) int64 { // smoothstep of the position within the cell
		t := int64(c%cell) * one / int64(cell)
		return t * t * (3*one - 2*t) >> 32
	}
	lerp := func(a, b, t int64) int64 { return a + (b-a)*t>>16 }
	corner := func(i, j, k int) int64 {
		return int64(hash(seed, x/cell+i, y/cell+j, z/cell+k) >> 16)
	}
	tx, ty, tz := fade(x), fade(y), fade(z)
	edge := func(j, k int) int64 { return lerp(corner(0, j, k), corner(1, j, k), tx) }
	face := func(k int) int64 { return lerp(edge(0, k), edge(1, k), ty) }
	return int(lerp(face(0), face(1), tz))
}

// fractal averages octaves of noise, each with half the spacing and half the
// weight of the one before. The result is in [0, one).
func fractal(seed uint32, x, y, z, cell, octaves int) int {
	sum, total := 0, 0
	for o := range octaves {
		weight := 1 << (octaves - 1 - o)
		sum += weight * noise(seed+uint32(o)*0x1000, x, y, z, cell>>o)
		total += weight
	}
	return sum / total
}
