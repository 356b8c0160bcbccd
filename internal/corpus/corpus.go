// Package corpus makes the six volumes on which meshers are compared. It uses
// only integer arithmetic, so they are the same on every platform.
package corpus

import "voxelcade/world/vox"

// Entry is one volume of the corpus.
type Entry struct {
	Name  string
	build func() volume
}

// Volumes lists the whole corpus.
var Volumes = []Entry{
	{"hills", hills},
	{"caves", caves},
	{"planet", planet},
	{"city", city},
	{"checker", checker},
	{"random", random},
}

// Make builds the volume.
func (e Entry) Make() *vox.Volume { return &vox.Volume{X: size, Y: size, Z: size, Voxels: e.build()} }

// size is the edge of every volume: exactly 3 chunks of 62, or 6 chunks of 32
// with the last one partly air. (The first size both divide is 992, a 976 MB
// file.) A 32-cube chunker therefore visits 10% more voxels than it is given.
const size = 186

// These are the materials of the volumes.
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

type point struct{ x, y, z int }

func (p point) squaredDistance(q point) int {
	return square(p.x-q.x) + square(p.y-q.y) + square(p.z-q.z)
}

func square(a int) int { return a * a }

// generate returns a new volume that has the given material at each point.
func generate(materialAt func(point) byte) volume {
	v := make(volume, size*size*size)
	v.paint(point{}, point{size, size, size}, materialAt)
	return v
}

func index(p point) int { return (p.y*size+p.z)*size + p.x }

// paint sets the voxels from lo up to but not including hi, as far as they are in the volume.
func (v volume) paint(lo, hi point, materialAt func(point) byte) {
	for y := max(lo.y, 0); y < min(hi.y, size); y++ {
		for z := max(lo.z, 0); z < min(hi.z, size); z++ {
			for x := max(lo.x, 0); x < min(hi.x, size); x++ {
				p := point{x, y, z}
				v[index(p)] = materialAt(p)
			}
		}
	}
}

// fillBox fills the voxels from lo up to but not including hi.
func (v volume) fillBox(lo, hi point, material byte) {
	v.paint(lo, hi, func(point) byte { return material })
}

func (v volume) fillBall(centre point, radius int, material byte) {
	lo := point{centre.x - radius, centre.y - radius, centre.z - radius}
	hi := point{centre.x + radius + 1, centre.y + radius + 1, centre.z + radius + 1}
	v.paint(lo, hi, func(p point) byte {
		if p.squaredDistance(centre) <= square(radius) {
			return material
		}
		return v[index(p)]
	})
}
