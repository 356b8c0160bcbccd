package paint

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// A pattern that needs a third colour takes one of these.
var (
	iron   = newRamp(colorful.Color{R: 0.3, G: 0.29, B: 0.33})
	timber = newRamp(colorful.Color{R: 0.55, G: 0.38, B: 0.22})
)

// boardTone returns the tone at a texel of level boards.
func (t *tile) boardTone(x, y int) float64 {
	rowTones := [...]float64{1.2, 0.3, 0, -2.4}
	return rowTones[y%len(rowTones)] + t.smoothNoise(x, y, 8, 1)
}

// chestLid is boards bound with two straps of the accent.
func chestLid(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		onStrap := fromMiddle(u) > 4 && fromMiddle(u) < 6
		switch {
		case fromEdge(u, v) == 0:
			t.set(x, y, t.base, -5)
		case onStrap:
			t.set(x, y, t.accent, float64(2-u%2*3)+t.whiteNoise(x, y))
		default:
			t.set(x, y, t.base, t.boardTone(x, y))
		}
	}
}

// chestSide is like the lid, with a seam and a lock.
func chestSide(t *tile) {
	chestLid(t)
	for x, y := range texels {
		u, v := onFace(x, y)
		inKeyhole := fromMiddle(u) < 1 && (v == 6 || v == 7)
		onLock := fromMiddle(u) < 2 && v >= 4 && v <= 8
		inSeam := v == 5
		switch {
		case inKeyhole:
			t.set(x, y, iron, -4)
		case onLock:
			t.set(x, y, t.accent, float64(8-v))
		case inSeam:
			t.set(x, y, t.base, -7)
		}
	}
}

// workbenchSide is a thick top on legs, with a saw and a mallet of the accent hung between them.
func workbenchSide(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		onTop := v < 4
		onFrame := fromMiddle(u) > 5 || v == 13
		onSawHandle := v == 5 && (u == 4 || u == 5)
		onSawBlade := u >= 4 && u <= 6-(v-6)/2 && v > 5 && v < 12
		onMalletHandle := u == 10 && v > 7 && v < 12
		onMalletHead := u >= 9 && u <= 11 && (v == 6 || v == 7)
		switch {
		case onTop:
			t.set(x, y, t.base, t.boardTone(x, y))
		case onFrame:
			t.set(x, y, t.base, -1-float64(u%2)+t.smoothNoise(x, y, 1, 4))
		case onSawHandle || onMalletHandle:
			t.set(x, y, t.base, 3)
		case onSawBlade || onMalletHead:
			t.set(x, y, t.accent, float64(8-v)/2+1)
		default:
			t.set(x, y, t.base, -7)
		}
	}
}

// worktop is a ruled board with corners of the accent.
func worktop(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		inCorner := fromMiddle(u)+fromMiddle(v) > 12
		onRuling := fromEdge(u, v) > 2 && (u%3 == 0 || v%3 == 0)
		switch {
		case inCorner:
			t.set(x, y, t.accent, t.whiteNoise(x, y))
		case fromEdge(u, v) == 0:
			t.set(x, y, t.base, -3)
		case onRuling:
			t.set(x, y, t.base, -2)
		default:
			t.set(x, y, t.base, 1+t.smoothNoise(x, y, 8, 1))
		}
	}
}

// hearth is masonry between two iron bands, with an arch in which the accent burns.
func hearth(t *tile) {
	const archInside, archOutside = 4.2, 5.4
	for x, y := range texels {
		u, v := onFace(x, y)
		radius := math.Hypot(fromMiddle(u), float64(max(10-v, 0)))
		flameTop := 9 + 2*t.signedRandom(x, y/blockSize, 1)
		onBand := v < 3 || v > 13
		inJoint := radius > archOutside && (v%4 == 2 || (u+v/4*3)%6 == 0)
		switch {
		case onBand:
			t.set(x, y, iron, float64(2-2*(v%14))+t.whiteNoise(x, y))
		case radius < archInside && float64(v) > flameTop:
			t.set(x, y, t.accent, float64(v-9)*1.5-fromMiddle(u))
		case radius < archInside:
			t.set(x, y, iron, -7)
		case inJoint:
			t.set(x, y, t.base, -4)
		case radius <= archOutside:
			t.set(x, y, t.base, t.smoothNoise(x, y, 2, 2)+2)
		default:
			t.set(x, y, t.base, t.smoothNoise(x, y, 2, 2))
		}
	}
}

// quilt is chequered, with a hem of the accent.
func quilt(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		if fromEdge(u, v) == 1 {
			t.set(x, y, t.accent, -float64((u+v)%2))
		} else {
			t.set(x, y, t.base, alternate(u/4+v/4)+0.5*t.whiteNoise(x, y))
		}
	}
}

func pillow(t *tile) {
	for x, y := range texels {
		u, v := onFace(x, y)
		if fromEdge(u, v) < 2 {
			t.set(x, y, t.base, float64(-1-4*fromEdge(u, v)))
			continue
		}
		across, down := fromMiddle(u), fromMiddle(v)
		t.set(x, y, t.base, 2-0.09*(across*across+down*down))
	}
}

// bedSide is bedding on a timber frame. A bed is a slab, so both halves of the block show it.
func bedSide(t *tile) {
	const slabHeight, beddingHeight = blockSize / 2, 4
	for x, y := range texels {
		down := y % slabHeight
		if down < beddingHeight {
			t.set(x, y, t.base, 1-float64(down)+0.5*t.whiteNoise(x, y))
		} else {
			t.set(x, y, timber, t.boardTone(x, y))
		}
	}
}
