package paint

import "math"

// grain is one colour with a fine mottle.
func grain(t *tile) {
	for x, y := range texels {
		t.set(x, y, t.base, t.smoothNoise(x, y, 4, 4)+0.7*t.whiteNoise(x, y))
	}
}

// drift is nearly smooth, as snow and water are.
func drift(t *tile) {
	for x, y := range texels {
		t.set(x, y, t.base, 0.8*t.smoothNoise(x, y, 8, 4)+0.3*t.whiteNoise(x, y))
	}
}

// soil is earth with small stones in it, each of which casts a shadow.
func soil(t *tile) {
	for x, y := range texels {
		t.set(x, y, t.base, 1.1*t.smoothNoise(x, y, 4, 2)+0.7*t.whiteNoise(x, y))
	}
	for _, stone := range t.scatter(60, 1) {
		width := 1 + int(stone.variation+1.3)
		for i := range width {
			t.set(stone.x+i, stone.y, t.base, 3+stone.variation)
			t.set(stone.x+i, stone.y+1, t.base, -2)
		}
	}
}

// turf is grass from above. An accent lies on it as fallen leaves.
func turf(t *tile) {
	for x, y := range texels {
		t.set(x, y, t.base, 0.7*t.smoothNoise(x, y, 8, 8)+0.6*t.smoothNoise(x, y, 2, 2))
	}
	for _, blade := range t.scatter(260, 1) {
		t.set(blade.x, blade.y, t.base, 1.5+blade.variation*0.8)
		t.set(blade.x, blade.y+1, t.base, 0.7)
		t.set(blade.x, blade.y+2, t.base, -1.4)
	}
	if !t.hasAccent {
		return
	}
	for _, leaf := range t.scatter(70, 2) {
		t.set(leaf.x, leaf.y, t.accent, 2*leaf.variation)
		t.set(leaf.x+1, leaf.y, t.accent, 2*leaf.variation-1)
	}
}

// fringe is soil with the accent hanging over nearly all of every block. More soil would make stripes of a hill.
func fringe(t *tile) {
	soil(t)
	for x, y := range texels {
		_, v := onFace(x, y)
		row := y / blockSize
		length := int(15.5 + 4.5*t.smoothNoise(x, row*blockSize, 8, blockSize) + 1.8*t.signedRandom(x, row, 3))
		switch {
		case v < length:
			t.set(x, y, t.accent, 1.2-1.6*float64(v)/float64(length)+0.9*t.smoothNoise(x, y, 1, 4))
		case v == length:
			t.set(x, y, t.base, -3.5)
		}
	}
}

// ripples is sand that the wind has blown into waves.
func ripples(t *tile) {
	const wavelengthTexels = 8
	for x, y := range texels {
		downwind := float64(y+x/4) + 4*t.smoothNoise(x, y, 16, 16)
		wave := math.Sin(downwind * 2 * math.Pi / wavelengthTexels)
		t.set(x, y, t.base, 0.55*wave+0.6*t.whiteNoise(x, y))
	}
}
