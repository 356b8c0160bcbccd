package sandbox

import (
	"math"
	"strconv"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

// keys is the controls that can be rebound.
type keys struct {
	Forward  input.Binding `key:"forward" label:"Walk forward"`
	Back     input.Binding `key:"back" label:"Walk back"`
	Left     input.Binding `key:"left" label:"Walk left"`
	Right    input.Binding `key:"right" label:"Walk right"`
	Jump     input.Binding `key:"jump" label:"Jump, swim up"`
	Sprint   input.Binding `key:"sprint" label:"Sprint"`
	Crouch   input.Binding `key:"crouch" label:"Crouch, swim down"`
	Dig      input.Binding `key:"dig" label:"Dig"`
	Build    input.Binding `key:"build" label:"Build"`
	Pick     input.Binding `key:"pick" label:"Hold the aimed block"`
	Next     input.Binding `key:"next" label:"Next block"`
	Previous input.Binding `key:"previous" label:"Previous block"`
	Page     input.Binding `key:"page" label:"Next page of blocks"`
	Fly      input.Binding `key:"fly" label:"Fly, in creative"`
}

type options struct {
	Keys keys `key:"keys"`
}

var group = settings.Register(name, options{keys{
	Forward: input.Bind("w", "up"), Back: input.Bind("s", "down"), Left: input.Bind("a", "left"), Right: input.Bind("d", "right"),
	Jump: input.Bind("space", "pad-a"), Sprint: input.Bind("left-shift", "pad-left-stick"),
	Crouch: input.Bind("c", "left-control", "pad-b"), Fly: input.Bind("f", "pad-y"),
	Dig: input.Bind("mouse-left", "pad-right-trigger"), Build: input.Bind("mouse-right", "r", "pad-left-trigger"),
	Pick: input.Bind("q", "mouse-middle", "pad-x"), Page: input.Bind("e", "pad-up"),
	Next: input.Bind("x", "pad-right-bumper"), Previous: input.Bind("z", "pad-left-bumper"),
}})

var fixedControls = []games.Control{{Action: "Walk", Pad: "Left stick"}, {Action: "Look", Desk: "Mouse", Pad: "Right stick"}, {Action: "Choose a block", Desk: "Wheel, or 1 to 9"}}

var slotKeys = func() (slots [hotbarSlots]input.Binding) {
	for i := range slots {
		slots[i] = input.Bind(strconv.Itoa(i + 1))
	}
	return slots
}()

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

func readIntent(in *input.State, keys *keys) intent {
	axis := func(plus, minus input.Binding, stick float64) float64 {
		if in.Held(plus) {
			stick++
		}
		if in.Held(minus) {
			stick--
		}
		return stick
	}
	ahead, aside := axis(keys.Forward, keys.Back, -in.Sticks[input.LeftY]), axis(keys.Right, keys.Left, in.Sticks[input.LeftX])
	length := max(math.Hypot(ahead, aside), 1)
	return intent{ahead / length, aside / length, in.Held(keys.Jump), in.Held(keys.Sprint), in.Held(keys.Crouch)}
}

// turned returns a direction of view after the pointer has moved.
func turned(yaw, pitch float64, look [2]float64, c *settings.Controls) (float64, float64) {
	rate := radiansPerPixel * c.Sensitivity
	if c.InvertY {
		look[1] = -look[1]
	}
	return math.Remainder(yaw+look[0]*rate, 2*math.Pi), min(max(pitch-look[1]*rate, -steepest), steepest)
}
