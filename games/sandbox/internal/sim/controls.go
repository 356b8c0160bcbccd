package sim

import (
	"math"
	"slices"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/options"
)

const (
	// RadiansPerPixel is how far the pointer turns the view, at a sensitivity of 1.
	RadiansPerPixel = 0.0022
	stickPixels     = 22 // a tick, with the right stick pushed fully
	steepest        = math.Pi/2 - 0.001
)

// intent is how the player wants to move in one tick.
type intent struct {
	ahead, aside         float64 // together no longer than 1
	jump, sprint, crouch bool    // held
	leap, dodge, runOn   bool    // pressed; in creative, a dodge starts or ends flight
}

func readIntent(in *input.State, keys *options.Keys) intent {
	axis := func(plus, minus input.Binding, stick float64) float64 {
		if in.Held(plus) {
			stick++
		}
		if in.Held(minus) {
			stick--
		}
		return stick
	}
	ahead := axis(keys.Forward, keys.Back, -in.Sticks[input.LeftY])
	aside := axis(keys.Right, keys.Left, in.Sticks[input.LeftX])
	length := max(math.Hypot(ahead, aside), 1)
	runOn := slices.ContainsFunc(in.Strokes, func(e input.Event) bool { return e.Key.OnPad() && keys.Sprint.Has(e.Key) })
	return intent{ahead / length, aside / length, in.Held(keys.Jump), in.Held(keys.Sprint), in.Held(keys.Crouch), in.Pressed(keys.Jump), in.Pressed(keys.Dodge), runOn}
}

// Turned returns a direction of view after the pointer has moved.
func Turned(yaw, pitch float64, look [2]float64, c *settings.Controls) (float64, float64) {
	rate := RadiansPerPixel * c.Sensitivity
	if c.InvertY {
		look[1] = -look[1]
	}
	return math.Remainder(yaw+look[0]*rate, 2*math.Pi), min(max(pitch-look[1]*rate, -steepest), steepest)
}

func (g *Game) turn(in *input.State) {
	p := &g.Player
	look := [2]float64{in.Look[0] + in.Sticks[input.RightX]*stickPixels, in.Look[1] + in.Sticks[input.RightY]*stickPixels}
	p.Yaw, p.Pitch = Turned(p.Yaw, p.Pitch, look, &g.Settings.Controls)
}

// choose picks the slot that is in the hand.
func (g *Game) choose(in *input.State, keys *options.Keys) {
	for i := range options.SlotKeys {
		if in.Pressed(options.SlotKeys[i : i+1]) {
			g.Selected = i
		}
	}
	by := -int(math.Round(math.Mod(in.Scroll[1], Hotbar)))
	if in.Pressed(keys.Next) {
		by++
	}
	if in.Pressed(keys.Previous) {
		by--
	}
	g.Selected = (g.Selected + by + 2*Hotbar) % Hotbar
}
