package sandbox

import (
	"math"
	"strconv"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

var keys = struct {
	forward, back, left, right, jump, sprint, crouch, fly input.Binding
	dig, build, pick, next, previous, page, pause, resume input.Binding
	slots                                                 [hotbarSlots]input.Binding
}{
	forward: input.Bind("w", "up"), back: input.Bind("s", "down"), left: input.Bind("a", "left"), right: input.Bind("d", "right"),
	jump: input.Bind("space", "pad-a"), sprint: input.Bind("left-shift", "pad-left-stick"),
	crouch: input.Bind("c", "left-control", "pad-b"), fly: input.Bind("f", "pad-y"),
	dig: input.Bind("mouse-left", "pad-right-trigger"), build: input.Bind("mouse-right", "r", "pad-left-trigger"),
	pick: input.Bind("q", "mouse-middle", "pad-x"), page: input.Bind("e", "pad-up"),
	next: input.Bind("pad-right-bumper"), previous: input.Bind("pad-left-bumper"),
	pause: input.Bind("escape", "pad-start"), resume: input.Bind("mouse-left", "enter"),
	slots: func() (slots [hotbarSlots]input.Binding) {
		for i := range slots {
			slots[i] = input.Bind(strconv.Itoa(i + 1))
		}
		return slots
	}(),
}

const (
	radiansPerPixel = 0.0022 // at a sensitivity of 1
	stickPixels     = 22     // a tick, with the right stick pushed fully
	steepest        = math.Pi/2 - 0.001
)

// intent is how the player wants to move in one tick.
type intent struct {
	ahead, aside         float64 // together no longer than 1
	jump, sprint, crouch bool
}

func readIntent(in *input.State) intent {
	axis := func(plus, minus input.Binding, stick float64) float64 {
		if in.Held(plus) {
			stick++
		}
		if in.Held(minus) {
			stick--
		}
		return stick
	}
	ahead, aside := axis(keys.forward, keys.back, -in.Sticks[input.LeftY]), axis(keys.right, keys.left, in.Sticks[input.LeftX])
	length := max(math.Hypot(ahead, aside), 1)
	return intent{ahead / length, aside / length, in.Held(keys.jump), in.Held(keys.sprint), in.Held(keys.crouch)}
}

// turned returns a direction of view after the pointer has moved.
func turned(yaw, pitch float64, look [2]float64, c *settings.Controls) (float64, float64) {
	rate := radiansPerPixel * c.Sensitivity
	if c.InvertY {
		look[1] = -look[1]
	}
	return math.Remainder(yaw+look[0]*rate, 2*math.Pi), min(max(pitch-look[1]*rate, -steepest), steepest)
}
