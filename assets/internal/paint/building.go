package paint

import "math"

// brick describes the brick or plank that a texel lies in.
type brick struct {
	// u and v are the texel's place in it, from its top left.
	u, v int
	// variation is its own random number, from -1 to 1.
	variation float64
}

// brickAt returns the brick at a texel, in a wall whose odd rows are shifted by half a brick.
func (t *tile) brickAt(x, y, width, height int) brick {
	const salt = 5
	row := y / height
	shiftedX := wrap(x + row%2*width/2)
	return brick{u: shiftedX % width, v: y % height, variation: t.signedRandom(shiftedX/width, row, salt)}
}

// planks is boards with a nail at each end.
func planks(t *tile) {
	const length, width = 32, 4
	for x, y := range texels {
		plank := t.brickAt(x, y, length, width)
		inJoint := plank.v == width-1 || plank.u == 0
		onNail := plank.v == 1 && (plank.u == 2 || plank.u == length-2)
		switch {
		case inJoint:
			t.set(x, y, t.base, -3.4)
		case onNail:
			t.set(x, y, t.base, -2.4)
		default:
			t.set(x, y, t.base, 0.5+1.2*plank.variation+t.smoothNoise(x, y, 8, 1))
		}
	}
}

func bricks(t *tile) { t.masonry(8, 4) }
func ashlar(t *tile) { t.masonry(16, 8) }

// masonry paints bricks that are lit from the top left, in mortar of the accent.
func (t *tile) masonry(width, height int) {
	for x, y := range texels {
		stone := t.brickAt(x, y, width, height)
		tone := 1.3*stone.variation + 0.7*t.smoothNoise(x, y, 2, 2)
		switch {
		case stone.u == width-1 || stone.v == height-1:
			t.set(x, y, t.accent, t.whiteNoise(x, y)-1)
		case stone.u == 0 || stone.v == 0:
			t.set(x, y, t.base, tone+1.5)
		default:
			t.set(x, y, t.base, tone)
		}
	}
}

// overgrownMasonry has the accent growing from its joints.
func overgrownMasonry(t *tile) {
	const width, height = 16, 8
	for x, y := range texels {
		stone := t.brickAt(x, y, width, height)
		tone := 1.3*stone.variation + 0.8*t.smoothNoise(x, y, 2, 2)
		damp := t.smoothNoise(x, y, 16, 16) + 0.7*t.smoothNoise(x, y, 2, 4)
		switch {
		case stone.u == width-1 || stone.v == height-1:
			tone = -4
			damp += 0.4
		case stone.u == 0 || stone.v == 0:
			tone += 1.5
			damp += 0.3
		}
		if damp > 0.5 {
			t.set(x, y, t.accent, tone/2)
		} else {
			t.set(x, y, t.base, tone)
		}
	}
}

func crackedMasonry(t *tile) {
	overgrownMasonry(t)
	t.addCracks()
}

// glass is a nearly clear pane with a rim and a few diagonal glints.
func glass(t *tile) {
	const rimAlpha, glintAlpha, paneAlpha = 215, 110, 26
	for x, y := range texels {
		u, v := onFace(x, y)
		diagonal := u + v
		onGlint := fromEdge(u, v) > 1 && (diagonal == 7 || diagonal == 9 || diagonal == 23)
		switch {
		case fromEdge(u, v) == 0:
			t.setWithAlpha(x, y, t.base, t.smoothNoise(x, y, 4, 4)-2, rimAlpha)
		case onGlint:
			t.setWithAlpha(x, y, t.base, 3, glintAlpha)
		default:
			t.setWithAlpha(x, y, t.base, 0, paneAlpha)
		}
	}
}

// lamp is a bright pane in a frame of the accent.
func lamp(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		fromFlame := fromMiddle(u) + fromMiddle(v)
		if fromEdge(u, v) == 0 || fromFlame > 11.5 {
			t.set(x, y, t.accent, 1+t.whiteNoise(x, y))
		} else {
			t.set(x, y, t.base, 7-1.3*math.Floor(fromFlame))
		}
	}
}

// torch is a stick with the accent burning at the height of a post's top.
func torch(t *tile) {
	for x, y := range texels {
		_, v := onFace(x, y)
		if v < 8 {
			t.set(x, y, t.accent, 4-3*float64(max(v-5, 0)))
		} else {
			t.set(x, y, t.base, alternate(x)+t.whiteNoise(x, y))
		}
	}
}

// doorBoards paints upright boards with a dark edge at each side.
func (t *tile) doorBoards() {
	boardTones := [...]float64{-2.4, 1, 0.3, 0}
	for x, y := range texels {
		u, _ := onFace(x, y)
		if fromMiddle(u) > 7 {
			t.set(x, y, t.base, -4)
		} else {
			t.set(x, y, t.base, boardTones[u%len(boardTones)]+t.smoothNoise(x, y, 1, 8))
		}
	}
}

// door is the lower half of a door, with a strap and a ring of the accent.
func door(t *tile) {
	t.doorBoards()
	for x, y := range texels {
		u, v := onFace(x, y)
		fromHandle := math.Hypot(fromMiddle(u), float64(v)-2.5)
		onRing := fromHandle > 1 && fromHandle < 2.3
		onStrap := v == 11 || v == 12
		if onRing || onStrap {
			t.set(x, y, t.accent, alternate(v)+t.whiteNoise(x, y))
		}
	}
}

// doorTop is the upper half of a door, with four panes and a strap of the accent.
func doorTop(t *tile) {
	t.doorBoards()
	for x, y := range texels {
		u, v := onFace(x, y)
		across := fromMiddle(u)
		down := math.Abs(float64(v) - 6.5)
		inPane := across > 1 && across < 4 && down > 1 && down < 4
		inWindow := across < 5 && down < 5
		onStrap := v == 13 || v == 14
		switch {
		case inPane:
			t.erase(x, y)
		case inWindow:
			t.set(x, y, t.base, -3.5)
		case onStrap:
			t.set(x, y, t.accent, alternate(v)+t.whiteNoise(x, y))
		}
	}
}

func ladder(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		onRung := fromMiddle(u) < 7 && v%4 > 1
		onRail := fromMiddle(u) > 4 && fromMiddle(u) < 6
		switch {
		case onRung:
			t.set(x, y, t.base, float64(11-v%4*4)+t.whiteNoise(x, y))
		case onRail:
			t.set(x, y, t.base, -1.5-float64(u%2)+t.whiteNoise(x, y))
		}
	}
}
