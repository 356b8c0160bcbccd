package noise

import "testing"

// BenchmarkRow times 32 points in a row.
func BenchmarkRow(b *testing.B) {
	var row [32]float32
	var xs, ys [len(row)]float64
	for i := range xs {
		xs[i] = float64(i)
	}
	field := New(1)
	b.Run("dimensions=2", func(b *testing.B) {
		for b.Loop() {
			field.Points2(row[:], xs[:], ys[:], 1.0/64)
		}
	})
	b.Run("dimensions=3", func(b *testing.B) {
		for b.Loop() {
			field.Points3(row[:], xs[:], ys[:], ys[:], 1.0/64)
		}
	})
}
