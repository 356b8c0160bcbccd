package menu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ui"
	"voxelcade/internal/gamepad"
	"voxelcade/render/draw"
)

// The picture of a gamepad is laid out in a box of this size, with the origin in its middle.
const padWidth, padHeight = 420, 290

// padShape is a box with fully rounded ends, placed by its middle.
type padShape struct{ x, y, width, height float32 }

// padControl is how one control is drawn and asked for.
type padControl struct {
	shape          padShape
	label, request string
}

// padControls draws a stick's axis as a dot on the side that it is to be pushed to.
var padControls = map[gamepad.Control]padControl{
	gamepad.A:            {padShape{125, 8, 30, 30}, "A", "Press the bottom button"},
	gamepad.B:            {padShape{155, -22, 30, 30}, "B", "Press the right button"},
	gamepad.X:            {padShape{95, -22, 30, 30}, "X", "Press the left button"},
	gamepad.Y:            {padShape{125, -52, 30, 30}, "Y", "Press the top button"},
	gamepad.Up:           {padShape{-125, -48, 22, 28}, "", "Press up on the D-pad"},
	gamepad.Right:        {padShape{-99, -22, 28, 22}, "", "Press right on the D-pad"},
	gamepad.Down:         {padShape{-125, 4, 22, 28}, "", "Press down on the D-pad"},
	gamepad.Left:         {padShape{-151, -22, 28, 22}, "", "Press left on the D-pad"},
	gamepad.LeftBumper:   {padShape{-120, -97, 84, 20}, "LB", "Press the left bumper"},
	gamepad.RightBumper:  {padShape{120, -97, 84, 20}, "RB", "Press the right bumper"},
	gamepad.LeftTrigger:  {padShape{-120, -124, 56, 26}, "LT", "Pull the left trigger"},
	gamepad.RightTrigger: {padShape{120, -124, 56, 26}, "RT", "Pull the right trigger"},
	gamepad.Back:         {padShape{-32, -44, 52, 22}, "Back", "Press Back, Select or Share"},
	gamepad.Start:        {padShape{32, -44, 52, 22}, "Start", "Press Start, Menu or Options"},
	gamepad.LeftX:        {padShape{-28, 28, 14, 14}, "", "Push the left stick right"},
	gamepad.LeftY:        {padShape{-62, 62, 14, 14}, "", "Push the left stick down"},
	gamepad.LeftStick:    {padShape{-62, 28, 46, 46}, "L", "Click the left stick"},
	gamepad.RightX:       {padShape{84, 28, 14, 14}, "", "Push the right stick right"},
	gamepad.RightY:       {padShape{50, 62, 14, 14}, "", "Push the right stick down"},
	gamepad.RightStick:   {padShape{50, 28, 46, 46}, "R", "Click the right stick"},
}

// padBody is the middle of the gamepad and its two grips.
var padBody = []padShape{
	{x: 0, y: 0, width: 390, height: 166},
	{x: -145, y: 45, width: 112, height: 180},
	{x: 145, y: 45, width: 112, height: 180},
}

// paintGamepad lights the control that a learner wants, and marks those that it knows. The learner may be nil.
func paintGamepad(u *ui.Context, room draw.Rect, learner *gamepad.Learner) {
	scale := max(min(room.W/padWidth, room.H/padHeight), 0)
	for _, shape := range padBody {
		paintRounded(u, shape.placed(room.Middle(), scale), ui.Ink)
	}
	for lesson, control := range gamepad.Lessons {
		color, labelColor := ui.Slate, ui.Paper
		if learner != nil && learner.Lesson() == lesson {
			color, labelColor = u.Accent, ui.Ink
		} else if learner != nil && learner.Knows(control) {
			color, labelColor = ui.Muted, ui.Ink
		}
		drawn := padControls[control]
		r := drawn.shape.placed(room.Middle(), scale)
		paintRounded(u, r, color)
		u.Text(r.Middle().X(), r.Middle().Y(), drawn.label, ui.Strong(14*scale, 0.5, labelColor))
	}
}

func (s padShape) placed(origin mgl32.Vec2, scale float32) draw.Rect {
	middle := origin.Add(mgl32.Vec2{s.x, s.y}.Mul(scale))
	return draw.Around(middle, s.width*scale, s.height*scale)
}

func paintRounded(u *ui.Context, r draw.Rect, color draw.Color) {
	u.Box(r, draw.Box{Color: color, Radius: min(r.W, r.H) / 2})
}
