package bench

import (
	"time"

	"voxelcade/world/noise"
)

// timeNoise times one octave in two dimensions and in three, on the rows of a grid. An op is one point.
func (r *Report) timeNoise(seed int64) {
	const frequency = 1.0 / 64
	field := noise.New(seed)
	var values [chunkSize]float32
	var xs, ys, zs [chunkSize]float64
	for i := range xs {
		xs[i] = float64(i)
	}
	r.timeNoiseRows("Noise/dimensions=2", func(row int) {
		fill(ys[:], float64(row))
		field.Points2(values[:], xs[:], ys[:], frequency)
	})
	r.timeNoiseRows("Noise/dimensions=3", func(row int) {
		fill(ys[:], float64(row/chunkSize))
		fill(zs[:], float64(row%chunkSize))
		field.Points3(values[:], xs[:], ys[:], zs[:], frequency)
	})
}

// timeNoiseRows evaluates as many rows as a chunk has, over and over.
func (r *Report) timeNoiseRows(name string, evaluateRow func(row int)) {
	const least = 50 * time.Millisecond
	points := 0
	start := time.Now()
	for time.Since(start) < least {
		for row := range chunkSize * chunkSize {
			evaluateRow(row)
			points += chunkSize
		}
	}
	elapsed := time.Since(start)
	r.addResult(name, points, elapsed, metric{float64(elapsed) / float64(points), "ns/point"})
}

func fill(row []float64, value float64) {
	for i := range row {
		row[i] = value
	}
}
