package noise

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBatchesGiveTheSameBitsAsSinglePoints(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		n := New(r.Int64())
		count := 1 + r.IntN(150)
		reach := math.Pow(10, 11*r.Float64())
		xs := make([]float64, count)
		ys := make([]float64, count)
		got := make([]float32, count)
		for i := range xs {
			xs[i], ys[i] = math.Round(r.NormFloat64()*reach)/2, math.Round(r.NormFloat64()*reach)/2
		}
		frequency := 1 / (1 + 300*r.Float64())
		n.Points2(got, xs, ys, frequency)
		for i, v := range got {
			if want := float32(n.Eval2(xs[i]*frequency, ys[i]*frequency)); math.Float32bits(v) != math.Float32bits(want) {
				t.Fatalf("at %v, %v: %v, want %v", xs[i], ys[i], v, want)
			}
		}
		zs := slices.Clone(xs) // some equal to x, so that ties are broken alike
		slices.Reverse(zs)
		n.Points3(got, xs, ys, zs, frequency)
		for i, v := range got {
			if want := float32(n.Eval3(xs[i]*frequency, ys[i]*frequency, zs[i]*frequency)); math.Float32bits(v) != math.Float32bits(want) {
				t.Fatalf("at %v, %v, %v: %v, want %v", xs[i], ys[i], zs[i], v, want)
			}
		}
	}
}

func TestItIsBoundedAndSmoothAtAnyDistance(t *testing.T) {
	n, r := New(5), rand.New(rand.NewPCG(2, 0))
	for name, at := range map[string]func(x, y, z float64) float64{"2D": func(x, y, _ float64) float64 { return n.Eval2(x, y) }, "3D": n.Eval3} {
		for _, origin := range []float64{0, -2e9} {
			const samples, step = 50000, 1e-3
			var sum, squares float64
			for range samples {
				x := origin + 200*r.Float64()
				y := origin + 200*r.Float64()
				z := origin + 200*r.Float64()
				v := at(x, y, z)
				if math.Abs(v) > 1 || math.Abs(at(x+step, y+step, z)-v) > 12*step {
					t.Fatalf("%s: %v at %v, %v, %v is out of range or jumps", name, v, x, y, z)
				}
				sum = sum + v
				squares = squares + v*v
			}
			if mean, spread := sum/samples, math.Sqrt(squares/samples); math.Abs(mean) > 0.02 || spread < 0.3 {
				t.Errorf("%s near %v: mean %.3f, spread %.3f", name, origin, mean, spread)
			}
		}
	}
}
