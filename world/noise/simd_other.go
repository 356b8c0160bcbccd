//go:build !amd64

package noise

// Only amd64 has assembly. Elsewhere these do nothing, and their callers do all the work.

func (Noise) points2SIMD([]float32, []float64, []float64, float64) bool { return false }

func (Noise) points3SIMD([]float32, []float64, []float64, []float64, float64) bool { return false }

func addScaledSIMD([]float32, []float32, float32) int { return 0 }
