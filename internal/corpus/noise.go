package corpus

// Each use of chance has its own seed.
const (
	seedHeight uint32 = iota + 1
	seedBedrock
	seedTrees
	seedCaves
	seedOres
	seedCraters
	seedTowers
	seedRandom
)

// hash mixes a seed and a lattice point into 32 well-scrambled bits.
func hash(seed uint32, p point) uint32 {
	mixed := seed
	for _, coordinate := range [...]int{p.x, p.y, p.z} {
		mixed = (mixed ^ uint32(coordinate)) * 0x9e3779b1
		mixed = (mixed ^ mixed>>15) * 0x85ebca6b
		mixed ^= mixed >> 13
	}
	return mixed
}

// pick returns a number from 0 up to n, which follows from the seed and the point.
func pick(n int, seed uint32, p point) int {
	return int(hash(seed, p) % uint32(n))
}

// dice is a sequence of random numbers for one cell of a grid on the ground.
type dice struct {
	seed        uint32
	column, row int
	rolls       int
}

// roll returns the next number, from 0 up to n.
func (d *dice) roll(n int) int {
	result := pick(n, d.seed, point{d.column, d.rolls, d.row})
	d.rolls++
	return result
}

// one is 1.0 in the 16.16 fixed point that the noise uses.
const one = 1 << 16

// valueNoise returns noise from 0 up to one, on a lattice of the given spacing. No coordinate may be negative.
// Its products are int64, so that 32-bit platforms agree.
func valueNoise(seed uint32, p point, spacing int) int {
	corner := func(dx, dy, dz int) int64 {
		return int64(hash(seed, point{p.x/spacing + dx, p.y/spacing + dy, p.z/spacing + dz}) >> 16)
	}
	alongX := fade(p.x, spacing)
	alongY := fade(p.y, spacing)
	alongZ := fade(p.z, spacing)
	edge := func(dy, dz int) int64 { return lerp(corner(0, dy, dz), corner(1, dy, dz), alongX) }
	face := func(dz int) int64 { return lerp(edge(0, dz), edge(1, dz), alongY) }
	return int(lerp(face(0), face(1), alongZ))
}

// fade returns the smoothstep of how far a coordinate lies through its cell of the lattice.
func fade(coordinate, spacing int) int64 {
	t := int64(coordinate%spacing) * one / int64(spacing)
	return t * t * (3*one - 2*t) >> 32
}

func lerp(a, b, t int64) int64 { return a + (b-a)*t>>16 }

// fractalNoise averages octaves of noise, each with half the spacing and half the
// weight of the one before. The result is from 0 up to one.
func fractalNoise(seed uint32, p point, spacing, octaves int) int {
	sum, totalWeight := 0, 0
	for octave := range octaves {
		weight := 1 << (octaves - 1 - octave)
		sum += weight * valueNoise(seed+uint32(octave)*0x1000, p, spacing>>octave)
		totalWeight += weight
	}
	return sum / totalWeight
}
