package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// tileCells is the cells of one tile of a draw.TileMap.
type tileCells = [draw.TileCells * draw.TileCells]mgl32.Vec4

// everything is the budget for a still picture, which must be whole.
const everything = math.MaxInt

// square is one of an endless grid of them.
type square struct{ x, z int64 }

// squareWindow keeps track of which squares round a place are in a map that wraps, and which have yet to be filled.
type squareWindow struct {
	// across is a power of two.
	across       int64
	squareMetres float64
	slots        []windowSlot
	// first is the square in the corner, and waiting is how many are stale.
	first   square
	waiting int
	// isPlaced is false until the first move.
	isPlaced bool
}

type windowSlot struct {
	holds   square
	isStale bool
}

func newSquareWindow(across int64, squareMetres float64) squareWindow {
	return squareWindow{across: across, squareMetres: squareMetres, slots: make([]windowSlot, across*across)}
}

func (w *squareWindow) slot(s square) *windowSlot {
	row := s.z & (w.across - 1)
	column := s.x & (w.across - 1)
	return &w.slots[row*w.across+column]
}

// moveTo puts the middle of the window near a place. Each square that comes into it is stale, and is passed to a function first.
func (w *squareWindow) moveTo(place mgl64.Vec2, entered func(square)) {
	first := square{
		x: int64(math.Round(place[0]/w.squareMetres)) - w.across/2,
		z: int64(math.Round(place[1]/w.squareMetres)) - w.across/2,
	}
	if w.isPlaced && first == w.first {
		return
	}
	for z := range w.across {
		for x := range w.across {
			s := square{first.x + x, first.z + z}
			if slot := w.slot(s); slot.holds != s || !w.isPlaced {
				slot.holds = s
				w.outdate(s)
				entered(s)
			}
		}
	}
	w.first = first
	w.isPlaced = true
}

// outdate makes a square stale, if it is in the window.
func (w *squareWindow) outdate(s square) {
	if slot := w.slot(s); slot.holds == s && !slot.isStale {
		slot.isStale = true
		w.waiting++
	}
}

func (w *squareWindow) outdateAll() {
	for i := range w.slots {
		w.outdate(w.slots[i].holds)
	}
}

// refresh fills up to some number of the stale squares, from the middle outwards.
func (w *squareWindow) refresh(budget int, fill func(square)) {
	middle := w.across / 2
	for ring := int64(0); ring < middle && w.waiting > 0; ring++ {
		low, high := middle-1-ring, middle+ring
		for z := low; z <= high; z++ {
			stride := high - low
			if z == low || z == high {
				stride = 1
			}
			for x := low; x <= high && budget > 0; x += stride {
				slot := w.slot(square{w.first.x + x, w.first.z + z})
				if slot.isStale {
					fill(slot.holds)
					slot.isStale = false
					w.waiting--
					budget--
				}
			}
		}
	}
}

// levelOf returns a point's x and z.
func levelOf(point mgl64.Vec3) mgl64.Vec2 { return mgl64.Vec2{point[0], point[2]} }
