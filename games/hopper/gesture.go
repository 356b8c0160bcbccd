package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// A swipe goes at least this many units in at most this many ticks. A press that stays nearer is a tap.
const swipeUnits, swipeTicks = 30, games.TickRate / 5

var tapButton = input.Bind("mouse-left")

// gesture is a press of the pointer that has not yet become a tap or a swipe.
type gesture struct {
	down  bool
	from  [2]float64
	ticks int
}

func (g *gesture) read(in *input.State) move {
	if in.Pressed(tapButton) {
		*g = gesture{down: true, from: in.Pointer}
	} else if g.ticks++; !g.down || in.LostFocus {
		*g = gesture{}
		return stay
	}
	units := float64(draw.UnitsPerPixel(int(in.Size[0]), int(in.Size[1])))
	x := (in.Pointer[0] - g.from[0]) * units
	y := (in.Pointer[1] - g.from[1]) * units
	far := math.Hypot(x, y) >= swipeUnits
	switch g.down = !far && in.Down(tapButton); {
	case g.down || far && g.ticks > swipeTicks:
		return stay
	case !far || -y > math.Abs(x):
		return forward
	case y > math.Abs(x):
		return back
	case x < 0:
		return left
	}
	return right
}
