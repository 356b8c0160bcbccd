package stadium

import "iter"

// Runs yields the start and the end of each run of equal elements, so that one shape can stand for several pixels.
func Runs[E comparable](elements []E) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := 0; start < len(elements); {
			end := start + 1
			for end < len(elements) && elements[end] == elements[start] {
				end++
			}
			if !yield(start, end) {
				return
			}
			start = end
		}
	}
}
