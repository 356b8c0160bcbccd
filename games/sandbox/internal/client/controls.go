package client

import (
	"math"
	"slices"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
)

const (
	// RadiansPerPixel is how far the pointer turns the view, at a sensitivity of 1.
	RadiansPerPixel = 0.0022
	// stickPixels is the pointer motion that the right stick stands for in one tick, when it is pushed fully.
	stickPixels = 22
)

// ReadControls turns one tick of keys, pointer and gamepad into what the rules understand.
// Key bindings and sensitivity go no further than this.
func ReadControls(in *input.State, chosen *settings.Settings) sim.Controls {
	own := options.Group.Of(chosen)
	keys := &own.Keys
	pointer := [2]float64{
		in.Look[0] + in.Sticks[input.RightX]*stickPixels,
		in.Look[1] + in.Sticks[input.RightY]*stickPixels,
	}
	controls := sim.Controls{
		Turn:          TurnFor(pointer, &chosen.Controls),
		Move:          readMovement(in, keys),
		Dig:           sim.Button{Held: in.Held(keys.Dig), Pressed: in.Pressed(keys.Dig)},
		Use:           sim.Button{Held: in.Held(keys.Use), Pressed: in.Pressed(keys.Use)},
		SelectSlot:    readSlotKey(in),
		ScrollSlots:   readSlotScroll(in, keys),
		DropOne:       in.Pressed(keys.Drop) && !in.Held(keys.Sprint),
		DropStack:     in.Pressed(keys.Drop) && in.Held(keys.Sprint),
		PickBlock:     in.Pressed(keys.Pick),
		OpenInventory: in.Pressed(keys.Inventory),
		OpenMap:       in.Pressed(keys.Map),
	}
	controls.Move.AutoStep = own.Rules.AutoStep
	return controls
}

// TurnFor returns how far some pixels of pointer motion turn the view.
func TurnFor(pixels [2]float64, chosen *settings.Controls) movement.Turn {
	rate := RadiansPerPixel * chosen.Sensitivity
	turn := movement.Turn{Yaw: pixels[0] * rate, Pitch: -pixels[1] * rate}
	if chosen.InvertY {
		turn.Pitch = -turn.Pitch
	}
	return turn
}

func readMovement(in *input.State, keys *options.Keys) movement.Input {
	ahead := ReadAxis(in, keys.Forward, keys.Back, -in.Sticks[input.LeftY])
	aside := ReadAxis(in, keys.Right, keys.Left, in.Sticks[input.LeftX])
	length := max(math.Hypot(ahead, aside), 1)
	// A stick cannot well be held down while it is pushed, so a click of it sprints until the player stops.
	isPadSprint := func(e input.Event) bool { return e.Key.OnPad() && keys.Sprint.Has(e.Key) }
	return movement.Input{
		Ahead:        ahead / length,
		Aside:        aside / length,
		Jump:         in.Held(keys.Jump),
		Sprint:       in.Held(keys.Sprint),
		Crouch:       in.Held(keys.Crouch),
		JumpPressed:  in.Pressed(keys.Jump),
		DodgePressed: in.Pressed(keys.Dodge),
		LockSprint:   slices.ContainsFunc(in.Strokes, isPadSprint),
	}
}

// ReadAxis adds a pair of keys to a stick.
func ReadAxis(in *input.State, plus, minus input.Binding, stick float64) float64 {
	if in.Held(plus) {
		stick++
	}
	if in.Held(minus) {
		stick--
	}
	return stick
}

// readSlotKey returns the highest digit that was pressed, or 0.
func readSlotKey(in *input.State) (slot int) {
	for i := range options.SlotKeys {
		if in.Pressed(options.SlotKeys[i : i+1]) {
			slot = i + 1
		}
	}
	return slot
}

func readSlotScroll(in *input.State, keys *options.Keys) int {
	slots := -int(math.Round(math.Mod(in.Scroll[1], sim.HotbarSlots)))
	if in.Pressed(keys.Next) {
		slots++
	}
	if in.Pressed(keys.Previous) {
		slots--
	}
	return slots
}
