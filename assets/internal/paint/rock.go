package paint

// rock is broken into flat plates, lit from above. An accent grows on it in patches.
func rock(t *tile) {
	for x, y := range texels {
		plate := t.voronoi(x, y, 16, 8)
		tone := 0.9*plate.variation - 0.16*plate.dy + 0.7*t.smoothNoise(x, y, 4, 2) + 0.35*t.whiteNoise(x, y)
		inCrack := plate.toEdge < 0.8 && t.smoothNoise(x, y, 8, 8) > -0.3
		if inCrack {
			tone -= 2.2
		}
		inPatch := t.hasAccent && t.smoothNoise(x, y, 16, 8)+0.6*t.smoothNoise(x, y, 2, 4) > 0.42
		if inPatch {
			t.set(x, y, t.accent, tone)
		} else {
			t.set(x, y, t.base, tone)
		}
		t.roundOff(x, y, plate)
	}
}

func looseRock(t *tile) {
	rock(t)
	t.addCracks()
}

// addCracks runs a forked crack down every block.
func (t *tile) addCracks() {
	for x, y := range texels {
		u, v := onFace(x, y)
		wander := int(2.5 * t.smoothNoise(x-u, y, blockSize, 2))
		inCrack := u == 4+v/2+wander
		inBranch := v > 6 && v < 14 && u == 13-v+wander
		if inCrack || inBranch {
			t.set(x, y, t.base, -7)
		}
	}
}

// layers is sedimentary rock, in gently bent beds.
func layers(t *tile) {
	for x, y := range texels {
		bentY := y + int(1.5*t.smoothNoise(x, y, 16, 16)+tileSize)
		bed := t.smoothNoise(0, bentY, tileSize, 2)
		t.set(x, y, t.base, 1.5*bed+0.8*t.smoothNoise(x, bentY, 8, 1)+0.3*t.whiteNoise(x, y))
	}
}

func pebbles(t *tile) { t.roundedStones(4, 4) }
func cobbles(t *tile) { t.roundedStones(8, 8) }
func columns(t *tile) { t.roundedStones(8, 32) }

// roundedStones paints stones with dark joints, lit from the top left. Some are of the accent.
func (t *tile) roundedStones(width, height int) {
	for x, y := range texels {
		stone := t.voronoi(x, y, width, height)
		awayFromLight := stone.dx/float64(width) + stone.dy/float64(height)
		tone := 1.8*stone.variation - 2.4*awayFromLight + 0.4*t.whiteNoise(x, y) + 0.5
		if stone.toEdge < 0.9 {
			tone = -2.6
		}
		if stone.variation > 0.45 {
			t.set(x, y, t.accent, tone)
		} else {
			t.set(x, y, t.base, tone)
		}
		t.roundOff(x, y, stone)
	}
}

// ore is plain rock with a nugget of the accent in each cell of a grid.
func ore(t *tile) {
	const cellSize, salt = 8, 4
	const cellsAcross = tileSize / cellSize
	t.hasAccent = false
	rock(t)
	for cell := range cellsAcross * cellsAcross {
		left := cell%cellsAcross*cellSize + 1 + int(3*t.random(cell, 0, salt))
		top := cell/cellsAcross*cellSize + 1 + int(3*t.random(cell, 1, salt))
		width := 2 + int(2.4*t.random(cell, 2, salt))
		for i := range width {
			x, y := left+i, top+i/3
			t.set(x, y, t.accent, 3-1.5*float64(i))
			t.set(x, y+1, t.accent, -1-float64(i))
			t.set(x, y+2, t.base, -3.5)
		}
	}
}

// facets is crystal, whose faces meet in bright edges.
func facets(t *tile) {
	for x, y := range texels {
		facet := t.voronoi(x, y, 8, 16)
		if facet.toEdge < 0.8 {
			t.set(x, y, t.base, 4)
		} else {
			t.set(x, y, t.base, 3.2*facet.variation-0.35*facet.dy-0.5)
		}
	}
}

// cracks is dark plates with the accent showing between them.
func cracks(t *tile) {
	for x, y := range texels {
		plate := t.voronoi(x, y, 8, 8)
		crackWidth := 0.9 + 0.7*t.smoothNoise(x, y, 8, 8)
		if plate.toEdge < crackWidth {
			t.set(x, y, t.accent, 2-4*plate.toEdge)
		} else {
			t.set(x, y, t.base, 1.5*plate.variation+0.6*t.whiteNoise(x, y))
		}
	}
}

// lava is rafts of crust, with the hotter accent between them.
func lava(t *tile) {
	for x, y := range texels {
		raft := t.voronoi(x, y, 16, 16)
		heat := 2.2 - raft.toEdge*0.55 + 1.3*t.smoothNoise(x, y, 4, 4) + t.smoothNoise(x, y, 16, 16)
		if heat > 1.7 {
			t.set(x, y, t.accent, 3*heat-9)
		} else {
			t.set(x, y, t.base, 2*heat-1)
		}
	}
}
