package sim

import (
	"math"

	"voxelcade/games/sandbox/internal/movement"
)

// Command is all that one player asks for in one tick. It says what they try to do, and the rules decide what comes of it.
type Command struct {
	// Actions are what was done on a screen. They are carried out in order, before the controls.
	Actions  []Action
	Controls Controls

	// SeenTick is the tick at which a player on another machine was shown the creatures, or 0 for one who sees the present.
	SeenTick int64
	// Missing says that no command has come in time, so the player's body and hands wait for it.
	Missing bool
}

// MaxActions is how many actions of one command are carried out. A pair of hands makes fewer in a tick.
const MaxActions = 32

// Controls is what a player does in the world itself. A busy player's are ignored.
type Controls struct {
	Turn movement.Turn
	Move movement.Input

	// Dig also strikes, and Use also builds, eats, guards and draws a bow.
	Dig, Use Button

	// SelectSlot is a slot of the hotbar counted from 1, or 0. ScrollSlots then moves on from it.
	SelectSlot, ScrollSlots int

	// The rest are true in the tick of a press. PickBlock brings the aimed block to the hand.
	DropOne, DropStack, PickBlock bool
	OpenInventory, OpenMap        bool
}

// Button is one that can be held.
type Button struct {
	Held bool
	// Pressed is true only in the tick in which it went down.
	Pressed bool
}

// StillHeld returns the controls of a further tick in which nothing new is pressed and the view does not turn.
func (c Controls) StillHeld() Controls {
	move := c.Move
	move.JumpPressed = false
	move.DodgePressed = false
	move.LockSprint = false
	return Controls{Move: move, Dig: Button{Held: c.Dig.Held}, Use: Button{Held: c.Use.Held}}
}

// WithSkipped returns the controls with the turn and the presses of the tick before, which is not carried out by itself.
func (c Controls) WithSkipped(skipped Controls) Controls {
	c.Turn.Yaw += skipped.Turn.Yaw
	c.Turn.Pitch += skipped.Turn.Pitch
	c.Move.JumpPressed = c.Move.JumpPressed || skipped.Move.JumpPressed
	c.Move.DodgePressed = c.Move.DodgePressed || skipped.Move.DodgePressed
	c.Move.LockSprint = c.Move.LockSprint || skipped.Move.LockSprint
	if skipped.Dig.Pressed {
		c.Dig = skipped.Dig
	}
	if skipped.Use.Pressed {
		c.Use = skipped.Use
	}
	if c.SelectSlot == 0 {
		c.SelectSlot = skipped.SelectSlot
		c.ScrollSlots += skipped.ScrollSlots
	}
	c.DropOne = c.DropOne || skipped.DropOne
	c.DropStack = c.DropStack || skipped.DropStack
	c.PickBlock = c.PickBlock || skipped.PickBlock
	c.OpenInventory = c.OpenInventory || skipped.OpenInventory
	c.OpenMap = c.OpenMap || skipped.OpenMap
	return c
}

// withinLimits returns the controls without whatever no keyboard or gamepad could have given.
func (c Controls) withinLimits() Controls {
	if !isFinite(c.Turn.Yaw) || !isFinite(c.Turn.Pitch) {
		c.Turn = movement.Turn{}
	}
	// A wish that was scaled to a length of 1 may be over it by a rounding error.
	const longestWish = 1 + 1e-9
	length := math.Hypot(c.Move.Ahead, c.Move.Aside)
	if !isFinite(length) || length > longestWish {
		c.Move.Ahead = 0
		c.Move.Aside = 0
	}
	if c.SelectSlot < 0 || c.SelectSlot > HotbarSlots {
		c.SelectSlot = 0
	}
	c.ScrollSlots %= HotbarSlots
	return c
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// applyCommand carries out a command's actions, and keeps its controls for the rest of the tick.
func (p *Player) applyCommand(command Command) {
	p.waiting = command.Missing
	if !p.waiting {
		p.seenTick = max(command.SeenTick, 0)
	}
	for _, action := range command.Actions[:min(len(command.Actions), MaxActions)] {
		if action != nil && (!p.Vitals.Downed() || mayWhileDowned(action)) {
			action.apply(p)
		}
	}
	p.controls = command.Controls.withinLimits()
	p.wantsToGetUp = p.controls.Move.JumpPressed
	if p.Vitals.Downed() {
		p.controls = p.controls.whileDowned()
	}
	if p.Busy() {
		p.controls = Controls{Move: movement.Input{AutoStep: p.controls.Move.AutoStep}}
	}
}
