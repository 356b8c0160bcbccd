package draw

import (
	"math"
	"testing"
)

func TestAnEvenCubesTexelsAreEvenlySpacedAndTheirOwnNeighboursNeighbours(t *testing.T) {
	const cube = EvenCube(9)
	const usualAngle = math.Pi / 2 / float64(cube)
	steps := [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for texel := range cube.Texels() {
		if found := cube.Texel(Vec32(cube.Direction(texel)).Elem()); found != texel {
			t.Fatalf("texel %d lies in %d", texel, found)
		}
		for _, step := range steps {
			beside := cube.Beside(texel, step[0], step[1])
			waysBack := 0
			for _, back := range steps {
				if cube.Beside(beside, back[0], back[1]) == texel {
					waysBack++
				}
			}
			spacing := math.Acos(cube.Direction(texel).Dot(cube.Direction(beside))) / usualAngle
			if waysBack != 1 || spacing < 0.6 || spacing > 1.15 {
				t.Fatalf("texel %d is %.2f of the usual way from %d, which has %d ways back", texel, spacing, beside, waysBack)
			}
		}
	}
}
