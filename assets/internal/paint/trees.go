package paint

import "math"

// bark is long scales with dark furrows between them.
func bark(t *tile) {
	for x, y := range texels {
		scale := t.voronoi(x, y, 4, 16)
		if scale.toEdge < 0.7 {
			t.set(x, y, t.base, -2.8)
		} else {
			t.set(x, y, t.base, 0.6+scale.variation-0.5*scale.dx+0.6*t.smoothNoise(x, y, 1, 4))
		}
	}
}

// birchBark is smooth, with level scars of the accent.
func birchBark(t *tile) {
	for x, y := range texels {
		t.set(x, y, t.base, t.smoothNoise(x, y, 4, 1))
	}
	for _, scar := range t.scatter(56, 1) {
		length := 4 + int(2.5*scar.variation)
		for i := range length {
			t.set(scar.x+i, scar.y, t.accent, 3*math.Abs(float64(i)-1.5))
		}
	}
}

// treeRings is the cut end of a log, with bark of the accent round it.
func treeRings(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		if fromEdge(u, v) == 0 {
			t.set(x, y, t.accent, t.whiteNoise(x, y))
			continue
		}
		radius := math.Hypot(fromMiddle(u), fromMiddle(v)) + 0.7*t.smoothNoise(x, y, 4, 4)
		t.set(x, y, t.base, 1.4*math.Sin(radius*2.2))
	}
}

// cactusRibs has spines of the accent along the crest of each rib.
func cactusRibs(t *tile) {
	const ribWidth, crest, spineSpacing = 4, 2, 6
	ribTones := [ribWidth]float64{-2.5, 0.5, 2, 0}
	for x, y := range texels {
		rib, acrossRib := x/ribWidth, x%ribWidth
		if acrossRib == crest && (y+rib*spineSpacing/2)%spineSpacing == 0 {
			t.set(x, y, t.accent, 0)
		} else {
			t.set(x, y, t.base, ribTones[acrossRib]+0.5*t.smoothNoise(x, y, 1, 4))
		}
	}
}

// leaves lays small leaves over one another, darkest first, with gaps between them.
// Half of the top layer is of the accent.
func leaves(t *tile) {
	layerTones := [...]float64{-2.2, -0.4, 1.4}
	for layer, layerTone := range layerTones {
		for _, leaf := range t.scatter(620-200*layer, layer) {
			colour := t.base
			if layer == len(layerTones)-1 && leaf.variation > 0 {
				colour = t.accent
			}
			x, y := leaf.x, leaf.y
			tone := layerTone + 0.6*leaf.variation + 0.9*t.smoothNoise(x, y, 8, 8)
			t.set(x, y, colour, tone+1)
			t.set(x+1, y, colour, tone)
			t.set(x, y+1, colour, tone)
			t.set(x+1, y+1, colour, tone-0.6)
			t.set(x+1+int(leaf.variation+1), y+2, colour, tone-1.2)
		}
	}
}
