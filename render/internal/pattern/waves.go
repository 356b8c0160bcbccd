package pattern

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"sync"
)

// causticPeak is the brightness, in means, that a full byte of the caustics stands for. shaders/waves.glsl has it too.
const causticPeak = 6

// Waves returns a plane of RGBA texels: the slope of ripples along x and y, the light that waves focus on a bed, and the ripples' height.
var Waves = sync.OnceValue(func() []byte {
	ripples := sumWaves(spectrum{seed: 3, count: 72, fewestCrests: 3, mostCrests: 26, falloff: 1.35, spread: 1.1})
	lenses := sumWaves(spectrum{seed: 5, count: 40, fewestCrests: 4, mostCrests: 11, falloff: 2, spread: math.Pi / 2})
	alongX := toBytes(slope(ripples, 1, 0))
	alongY := toBytes(slope(ripples, 0, 1))
	heights := toBytes(ripples)

	texels := make([]byte, 0, 4*PlaneSize*PlaneSize)
	for i, light := range focus(lenses) {
		texels = append(texels, alongX[i], alongY[i], byte(math.Round(255*min(light/causticPeak, 1))), heights[i])
	}
	return texels
})

// spectrum describes some sine waves that tile.
type spectrum struct {
	seed  uint64
	count int
	// These bound how many crests a wave has across the plane.
	fewestCrests, mostCrests float64
	// A wave's height is its count of crests to the power of minus falloff.
	falloff float64
	// spread is the most radians by which a wave heads away from x.
	spread float64
}

// sumWaves returns a plane of heights.
func sumWaves(s spectrum) []float64 {
	random := rand.New(rand.NewPCG(s.seed, 0))
	heights := make([]float64, PlaneSize*PlaneSize)
	var turns [PlaneSize]complex128
	for i := range turns {
		turns[i] = cmplx.Rect(1, 2*math.Pi*float64(i)/PlaneSize)
	}
	for wave := range s.count {
		crests := s.fewestCrests * math.Pow(s.mostCrests/s.fewestCrests, float64(wave)/float64(s.count-1))
		heading := cmplx.Rect(crests, s.spread*(2*random.Float64()-1))
		alongX := int(math.Round(real(heading)))
		alongY := int(math.Round(imag(heading)))
		phase := random.IntN(PlaneSize)
		amplitude := math.Pow(crests, -s.falloff)
		for i := range heights {
			turn := alongX*(i%PlaneSize) + alongY*(i/PlaneSize) + phase
			heights[i] += amplitude * real(turns[turn&(PlaneSize-1)])
		}
	}
	return heights
}

// focus sends even light down through a surface of some heights, and returns how much lands on each texel. Its mean is 1.
func focus(heights []float64) []float64 {
	const (
		// bendTexels is how far the mean ray is bent. At this much, the light has just gathered into lines.
		bendTexels  = 4.2
		raysPerEdge = 2
	)
	alongX := slope(heights, 1, 0)
	alongY := slope(heights, 0, 1)
	meanSlope := 0.0
	for i := range heights {
		meanSlope += math.Hypot(alongX[i], alongY[i]) / float64(len(heights))
	}

	light := make([]float64, len(heights))
	for row := range PlaneSize * raysPerEdge {
		for column := range PlaneSize * raysPerEdge {
			x := float64(column) / raysPerEdge
			y := float64(row) / raysPerEdge
			var bendX, bendY float64
			for _, near := range texelsAround(x, y) {
				bendX += alongX[near.index] * near.weight * bendTexels / meanSlope
				bendY += alongY[near.index] * near.weight * bendTexels / meanSlope
			}
			for _, near := range texelsAround(x+bendX, y+bendY) {
				light[near.index] += near.weight / (raysPerEdge * raysPerEdge)
			}
		}
	}
	return light
}

type weightedTexel struct {
	index  int
	weight float64
}

// texelsAround returns the four texels of a bilinear filter, in a plane that wraps.
func texelsAround(x, y float64) (texels [4]weightedTexel) {
	for corner := range texels {
		column := int(math.Floor(x)) + corner&1
		row := int(math.Floor(y)) + corner>>1
		texels[corner].index = row&(PlaneSize-1)*PlaneSize + column&(PlaneSize-1)
		texels[corner].weight = (1 - math.Abs(x-float64(column))) * (1 - math.Abs(y-float64(row)))
	}
	return texels
}
