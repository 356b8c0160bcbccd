package relief

import (
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// Gullies are noise that is stretched down the slope. Stretching it in a direction that changes from point to point
// would tear it, so there is a fixed noise for each of a few directions, and a point blends the two nearest to its slope.

// gullyDirections lie evenly along the edge of a diamond, so a division finds the nearest without any trigonometry.
var gullyDirections = [...]struct{ x, z float64 }{
	{1, 0}, {.9487, .3162}, {.7071, .7071}, {.3162, .9487}, {0, 1}, {-.3162, .9487}, {-.7071, .7071}, {-.9487, .3162},
}

// gullyStretch is how many times longer a gully is than it is wide.
const gullyStretch = 2.6

// gullyOctave is one size of gullies.
type gullyOctave struct {
	wavelength float64
	// depth is that in the heart of a range.
	depth float32
	// leastRugged is the ruggedness at which they begin.
	leastRugged float32
	// crested octaves have sharp ridges, and the others sharp bottoms.
	crested bool
	// steers says that the finer octaves run down its sides, which makes them branch.
	steers bool
}

var gullyOctaves = [...]gullyOctave{
	{wavelength: 760, depth: 150, crested: true, steers: true},
	{wavelength: 290, depth: 74, crested: true, steers: true},
	{wavelength: 115, depth: 25, leastRugged: 0.08},
	{wavelength: 43, depth: 7.5, leastRugged: 0.25},
}

type gullyNoise [len(gullyOctaves)]noise.Noise

func newGullyNoise(seed chance.Seed) (noises gullyNoise) {
	const firstNumber = 16
	for i := range noises {
		noises[i] = seed.NumberedNoise(firstNumber + int64(i))
	}
	return noises
}

// cutGullies raises ribs between gullies. It lowers only mountains, whose rivers lie far under the smooth surface.
func (b *outlineBatch) cutGullies() {
	const fewestVoxelsPerWave, mountainsSink = 3, 55
	var strengths field.Values
	var strongest float32
	for i := range b.land {
		p := &b.land[i]
		strengths[i] = exact.Mul(p.Rugged, 1-exact.Smoothstep(0, 0.62, p.Ice))
		p.Height -= exact.Mul(strengths[i]*strengths[i], mountainsSink)
		strongest = exact.Max(strongest, strengths[i])
	}
	for number := range gullyOctaves {
		octave := &gullyOctaves[number]
		switch {
		case strongest <= octave.leastRugged:
			return
		case octave.wavelength >= fewestVoxelsPerWave*b.points.VoxelSize:
			b.cutOctave(octave, b.relief.gullies[number], &strengths)
		default:
			for i := range b.land {
				b.land[i].Height += exact.Mul(octave.depthAt(strengths[i]), octave.meanRise())
			}
		}
	}
}

func (o *gullyOctave) depthAt(rugged float32) float32 {
	return exact.Mul(exact.Max(rugged-o.leastRugged, 0), o.depth/(1-o.leastRugged))
}

// meanRise is the share of its depth by which the octave raises the ground, on average.
func (o *gullyOctave) meanRise() float32 {
	if o.crested {
		return 0.6
	}
	return 0.4
}

// stretchedPoints is where the points of a batch lie in the noise of one direction each.
type stretchedPoints struct {
	across, along [field.MaxBatch]float64
	directions    [field.MaxBatch]uint8
	// values is the noise there, and further is the noise a little further across.
	values, further field.Values
}

func (s *stretchedPoints) set(i, direction int, x, z float64) {
	// This keeps the noises of the directions apart.
	const separation = 100_000
	d := &gullyDirections[direction]
	s.directions[i] = uint8(direction)
	s.across[i] = float64(z*d.x) - float64(x*d.z) + float64(direction*separation)
	s.along[i] = float64((float64(x*d.x) + float64(z*d.z)) * (1 / gullyStretch))
}

// slopeStep is the share of a wavelength over which the slope of an octave's sides is measured.
const slopeStep = 1.0 / 16

func (s *stretchedPoints) sample(octave *gullyOctave, source noise.Noise, count int) {
	source.Points2(s.values[:field.Padded(count)], s.across[:], s.along[:], 1/octave.wavelength)
	if !octave.steers {
		return
	}
	step := float64(octave.wavelength * slopeStep)
	for i := range count {
		s.across[i] += step
	}
	source.Points2(s.further[:field.Padded(count)], s.across[:], s.along[:], 1/octave.wavelength)
}

// sideSlope returns how the size of the noise grows over one step, as a vector. It turns gradually across a crease.
func (s *stretchedPoints) sideSlope(i int, weight float32) (x, z float32) {
	growth := exact.Mul(exact.Abs(s.further[i])-exact.Abs(s.values[i]), weight)
	d := &gullyDirections[s.directions[i]]
	return exact.Mul(float32(-d.z), growth), exact.Mul(float32(d.x), growth)
}

// nearestDirections returns the direction before a slope, and how far the slope has turned from it towards the next.
func nearestDirections(slope continent.Point) (direction int, share float32) {
	const perQuarter = len(gullyDirections) / 2
	turn := exact.Abs(slope.Z) / (exact.Abs(slope.X) + exact.Abs(slope.Z) + 1e-9)
	if (slope.X < 0) != (slope.Z < 0) {
		turn = 2 - turn
	}
	turn = exact.Mul(turn, float32(perQuarter))
	direction = int(turn)
	return direction % len(gullyDirections), turn - float32(direction)
}

func (b *outlineBatch) cutOctave(octave *gullyOctave, source noise.Noise, strengths *field.Values) {
	// Under this slope for each unit of ruggedness, the ground has no clear downhill, and the gullies fade.
	const levelSlope, steering = 0.5, 0.42
	var before, after stretchedPoints
	var shares field.Values
	for i := range b.land {
		direction, share := nearestDirections(b.slopes[i])
		x, z := b.points.At(i)
		before.set(i, direction, x, z)
		after.set(i, (direction+1)%len(gullyDirections), x, z)
		shares[i] = exact.Mul(share*share, 3-exact.Mul(2, share))
	}
	before.sample(octave, source, len(b.land))
	after.sample(octave, source, len(b.land))

	mean := octave.meanRise()
	steepness := float32(steering / float64(octave.wavelength*slopeStep))
	for i := range b.land {
		depth := octave.depthAt(strengths[i])
		if depth == 0 {
			continue
		}
		clarity := exact.Smoothstep(0, exact.Mul(strengths[i], levelSlope), b.slopes[i].Length())
		rise := exact.Lerp(exact.Abs(before.values[i]), exact.Abs(after.values[i]), shares[i])
		if octave.crested {
			rise = 1 - rise
		} else {
			b.land[i].Gully = exact.Max(b.land[i].Gully, exact.Mul(exact.Smoothstep(0.4, 0.05, rise), exact.Min(depth, clarity)))
		}
		b.land[i].Height += exact.Mul(exact.Lerp(mean, rise, clarity), depth)
		if octave.steers {
			weight := exact.Mul(-depth*clarity, steepness)
			beforeX, beforeZ := before.sideSlope(i, exact.Mul(weight, 1-shares[i]))
			afterX, afterZ := after.sideSlope(i, exact.Mul(weight, shares[i]))
			b.slopes[i].X += beforeX + afterX
			b.slopes[i].Z += beforeZ + afterZ
		}
	}
}
