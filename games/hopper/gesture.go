package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// A swipe covers at least swipeDistance, in the canvas's units, within swipeTicks. A press that stays nearer is a tap.
const (
	swipeDistance = 30
	swipeTicks    = games.TickRate / 5
)

var tapButton = input.Bind("mouse-left")

// gesture is a press of the pointer that has not yet become a tap or a swipe.
type gesture struct {
	pending   bool
	pressedAt [2]float64
	ticksHeld int
}

// read returns the move that a tap or a swipe asks for in the tick that completes it, and otherwise stay.
func (g *gesture) read(in *input.State) move {
	switch {
	case in.Pressed(tapButton):
		*g = gesture{pending: true, pressedAt: in.Pointer}
	case !g.pending || in.LostFocus:
		*g = gesture{}
		return stay
	default:
		g.ticksHeld++
	}

	unitsPerPixel := float64(draw.UnitsPerPixel(int(in.Size[0]), int(in.Size[1])))
	rightwards := (in.Pointer[0] - g.pressedAt[0]) * unitsPerPixel
	downwards := (in.Pointer[1] - g.pressedAt[1]) * unitsPerPixel
	if math.Hypot(rightwards, downwards) >= swipeDistance {
		g.pending = false
		if g.ticksHeld > swipeTicks {
			return stay
		}
		return swipeMove(rightwards, downwards)
	}
	if in.Down(tapButton) {
		return stay
	}
	g.pending = false
	return forward
}

func swipeMove(rightwards, downwards float64) move {
	switch {
	case -downwards > math.Abs(rightwards):
		return forward
	case downwards > math.Abs(rightwards):
		return back
	case rightwards < 0:
		return left
	default:
		return right
	}
}
