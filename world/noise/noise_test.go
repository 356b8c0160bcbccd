package noise

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomCoordinates returns multiples of a half, so that some are equal.
func randomCoordinates(random *rand.Rand, count int, spread float64) []float64 {
	coordinates := make([]float64, count)
	for i := range coordinates {
		coordinates[i] = math.Round(random.NormFloat64()*spread) / 2
	}
	return coordinates
}

func sameBits(a float32, b float64) bool { return math.Float32bits(a) == math.Float32bits(float32(b)) }

func TestBatchesGiveTheSameBitsAsSinglePoints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		field := New(random.Int64())
		count := 1 + random.IntN(150)
		spread := math.Pow(10, 11*random.Float64())
		frequency := 1 / (1 + 300*random.Float64())
		xs := randomCoordinates(random, count, spread)
		ys := randomCoordinates(random, count, spread)
		// Some of these equal their x, which shows whether ties are broken alike.
		zs := slices.Clone(xs)
		slices.Reverse(zs)
		values := make([]float32, count)

		field.Points2(values, xs, ys, frequency)
		for i, got := range values {
			if want := field.Eval2(xs[i]*frequency, ys[i]*frequency); !sameBits(got, want) {
				t.Fatalf("at %v, %v: %v, want %v", xs[i], ys[i], got, want)
			}
		}
		field.Points3(values, xs, ys, zs, frequency)
		for i, got := range values {
			if want := field.Eval3(xs[i]*frequency, ys[i]*frequency, zs[i]*frequency); !sameBits(got, want) {
				t.Fatalf("at %v, %v, %v: %v, want %v", xs[i], ys[i], zs[i], got, want)
			}
		}
	}
}

func TestItIsBoundedAndSmoothAtAnyDistance(t *testing.T) {
	field := New(5)
	inThePlane := func(x, y, _ float64) float64 { return field.Eval2(x, y) }
	for _, origin := range []float64{0, -2e9} {
		checkBoundedAndSmooth(t, "2D", inThePlane, origin)
		checkBoundedAndSmooth(t, "3D", field.Eval3, origin)
	}
}

func checkBoundedAndSmooth(t *testing.T, name string, valueAt func(x, y, z float64) float64, origin float64) {
	t.Helper()
	const samples, step, steepest = 50000, 1e-3, 12
	random := rand.New(rand.NewPCG(2, 0))
	var sum, sumOfSquares float64
	for range samples {
		x := origin + 200*random.Float64()
		y := origin + 200*random.Float64()
		z := origin + 200*random.Float64()
		value := valueAt(x, y, z)
		change := valueAt(x+step, y+step, z) - value
		if math.Abs(value) > 1 || math.Abs(change) > steepest*step {
			t.Fatalf("%s: %v at %v, %v, %v is out of range or jumps", name, value, x, y, z)
		}
		sum += value
		sumOfSquares += value * value
	}
	mean := sum / samples
	spread := math.Sqrt(sumOfSquares / samples)
	if math.Abs(mean) > 0.02 || spread < 0.3 {
		t.Errorf("%s near %v: mean %.3f, spread %.3f", name, origin, mean, spread)
	}
}
