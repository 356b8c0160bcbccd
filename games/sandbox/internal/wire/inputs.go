package wire

import (
	"math"
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
)

// maxInputs is how many one frame may hold.
const maxInputs = 16

// EncodeInputs returns a frame of some inputs, whose sequence numbers follow each other.
func EncodeInputs(inputs []protocol.Input) []byte {
	c := newWriter(nil)
	codeInputs(c, &inputs)
	return c.data
}

// DecodeInputs returns the inputs of a frame.
func DecodeInputs(frame []byte) (inputs []protocol.Input, err error) {
	c := newReader(nil, frame)
	codeInputs(c, &inputs)
	return inputs, c.finish()
}

// AsReceived returns a command as the server will have it, with its numbers rounded.
func AsReceived(command sim.Command) sim.Command {
	inputs, err := DecodeInputs(EncodeInputs([]protocol.Input{{Sequence: 1, Command: command}}))
	if err != nil {
		panic(err) // A writer keeps to every range.
	}
	return inputs[0].Command
}

func codeInputs(c *coder, inputs *[]protocol.Input) {
	var sequence uint64
	if len(*inputs) > 0 {
		sequence = (*inputs)[0].Sequence
	}
	natural(c, &sequence, latestTick)
	var lastSeen int64
	list(c, inputs, maxInputs, func(c *coder, input *protocol.Input) {
		set(c, &input.Sequence, sequence)
		sequence++

		command := &input.Command
		step := min(max(command.SeenTick, 1), latestTick) - lastSeen
		signed(c, &step, latestTick)
		lastSeen += step
		if lastSeen < 1 || lastSeen > latestTick {
			c.refuse("a tick is out of range")
		}
		set(c, &command.SeenTick, lastSeen)
		codeControls(c, &command.Controls)
		list(c, &command.Actions, sim.MaxActions, codeAction)
	})
}

func codeControls(c *coder, controls *sim.Controls) {
	const mostRadians = 1 << 10
	if c.when(controls.Turn != movement.Turn{}) {
		c.single(&controls.Turn.Yaw, mostRadians)
		c.single(&controls.Turn.Pitch, mostRadians)
	}
	move := &controls.Move
	codeWish(c, &move.Ahead)
	codeWish(c, &move.Aside)
	c.flags(&move.Jump, &move.Sprint, &move.Crouch, &move.JumpPressed, &move.DodgePressed, &move.LockSprint, &move.AutoStep)
	c.flags(&controls.Dig.Held, &controls.Dig.Pressed, &controls.Use.Held, &controls.Use.Pressed)
	natural(c, &controls.SelectSlot, sim.HotbarSlots)
	signed(c, &controls.ScrollSlots, 2*sim.HotbarSlots)
	c.flags(&controls.DropOne, &controls.DropStack, &controls.PickBlock, &controls.OpenInventory, &controls.OpenMap)
}

// codeWish rounds towards 0, so that no wish grows longer than the rules allow.
func codeWish(c *coder, wish *float64) {
	const stepCount = 1023
	steps := int(math.Trunc(within(*wish, -1, 1) * stepCount))
	if c.when(steps != 0) {
		ranged(c, &steps, -stepCount, stepCount)
	}
	set(c, wish, float64(steps)/stepCount)
}

// actionCoding is how one type of action is coded.
type actionCoding struct {
	isFor func(sim.Action) bool
	code  func(*coder, *sim.Action)
}

func codingOf[A sim.Action](code func(*coder, *A)) actionCoding {
	return actionCoding{
		isFor: func(action sim.Action) bool {
			_, is := action.(A)
			return is
		},
		code: func(c *coder, action *sim.Action) {
			typed, _ := (*action).(A)
			code(c, &typed)
			if c.reading {
				*action = typed
			}
		},
	}
}

// bare is the coding of an action that has no fields.
func bare[A sim.Action]() actionCoding { return codingOf(func(*coder, *A) {}) }

// codeNumbers codes the slots, counts and recipes that an action names. The rules check that they exist.
func codeNumbers(c *coder, numbers ...*int) {
	for _, number := range numbers {
		signed(c, number, math.MaxInt32)
	}
}

var actionCodings = []actionCoding{
	codingOf(func(c *coder, a *sim.ClickSlot) { codeNumbers(c, &a.Slot) }),
	codingOf(func(c *coder, a *sim.EndDrag) { codeNumbers(c, &a.From, &a.To) }),
	codingOf(func(c *coder, a *sim.SplitSlot) { codeNumbers(c, &a.Slot) }),
	codingOf(func(c *coder, a *sim.QuickMove) { codeNumbers(c, &a.Slot) }),
	codingOf(func(c *coder, a *sim.SwapSlots) { codeNumbers(c, &a.First, &a.Second) }),
	codingOf(func(c *coder, a *sim.DropItems) { codeNumbers(c, &a.Slot, &a.Count) }),
	bare[sim.SortSlots](),
	bare[sim.TakeAll](),
	bare[sim.TopUpChest](),
	codingOf(func(c *coder, a *sim.TogglePickup) { codeID(c, &a.Item) }),
	codingOf(func(c *coder, a *sim.TakeFromCatalogue) { codeID(c, &a.Item) }),
	codingOf(func(c *coder, a *sim.Craft) { codeNumbers(c, &a.Recipe, &a.Times) }),
	codingOf(func(c *coder, a *sim.Assemble) {
		codeID(c, &a.Form)
		for kind := range content.PartKinds {
			codeID(c, &a.Parts[kind])
		}
	}),
	bare[sim.CloseScreen](),
	bare[sim.Respawn](),
	bare[sim.GiveUp](),
	codingOf(func(c *coder, a *sim.NoteHint) { codeID(c, &a.Name) }),
	codingOf(func(c *coder, a *sim.SetProfile) { codeProfile(c, &a.Profile) }),
	codingOf(func(c *coder, a *sim.Say) { text(c, &a.Text, sim.MaxChatBytes) }),
	codingOf(func(c *coder, a *sim.Point) { codePoint(c, &a.At) }),
}

// codeAction codes nil for an action that has no coding.
func codeAction(c *coder, action *sim.Action) {
	number := 1 + slices.IndexFunc(actionCodings, func(coding actionCoding) bool { return coding.isFor(*action) })
	natural(c, &number, len(actionCodings))
	if number > 0 {
		actionCodings[number-1].code(c, action)
	}
}
