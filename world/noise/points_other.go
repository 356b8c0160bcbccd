//go:build !amd64

package noise

func (Noise) wide2([]float32, []float64, []float64, float64) bool { return false }

func (Noise) wide3([]float32, []float64, []float64, []float64, float64) bool { return false }

func wideAdd([]float32, []float32, float32) int { return 0 }
