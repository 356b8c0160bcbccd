package menu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ui"
	"voxelcade/internal/gamepad"
	"voxelcade/render/draw"
)

// The picture of a gamepad is laid out in a box of this size, with the origin in its middle.
const padWidth, padHeight = 420, 290

// padPart is how one control is drawn and asked for.
type padPart struct {
	x, y, width, height float32
	label               string
	prompt              string
}

// padParts draws a stick's axis as a dot on the side that it is to be pushed to.
var padParts = map[gamepad.Control]padPart{
	gamepad.A:            {125, 8, 30, 30, "A", "Press the bottom button"},
	gamepad.B:            {155, -22, 30, 30, "B", "Press the right button"},
	gamepad.X:            {95, -22, 30, 30, "X", "Press the left button"},
	gamepad.Y:            {125, -52, 30, 30, "Y", "Press the top button"},
	gamepad.Up:           {-125, -48, 22, 28, "", "Press up on the D-pad"},
	gamepad.Right:        {-99, -22, 28, 22, "", "Press right on the D-pad"},
	gamepad.Down:         {-125, 4, 22, 28, "", "Press down on the D-pad"},
	gamepad.Left:         {-151, -22, 28, 22, "", "Press left on the D-pad"},
	gamepad.LeftBumper:   {-120, -97, 84, 20, "LB", "Press the left bumper"},
	gamepad.RightBumper:  {120, -97, 84, 20, "RB", "Press the right bumper"},
	gamepad.LeftTrigger:  {-120, -124, 56, 26, "LT", "Pull the left trigger"},
	gamepad.RightTrigger: {120, -124, 56, 26, "RT", "Pull the right trigger"},
	gamepad.Back:         {-32, -44, 52, 22, "Back", "Press Back, Select or Share"},
	gamepad.Start:        {32, -44, 52, 22, "Start", "Press Start, Menu or Options"},
	gamepad.LeftX:        {-28, 28, 14, 14, "", "Push the left stick right"},
	gamepad.LeftY:        {-62, 62, 14, 14, "", "Push the left stick down"},
	gamepad.LeftStick:    {-62, 28, 46, 46, "L", "Click the left stick"},
	gamepad.RightX:       {84, 28, 14, 14, "", "Push the right stick right"},
	gamepad.RightY:       {50, 62, 14, 14, "", "Push the right stick down"},
	gamepad.RightStick:   {50, 28, 46, 46, "R", "Click the right stick"},
}

// padBody is the middle of the gamepad and its two grips.
var padBody = []padPart{{x: 0, y: 0, width: 390, height: 166}, {x: -145, y: 45, width: 112, height: 180}, {x: 145, y: 45, width: 112, height: 180}}

// paintGamepad lights the control that a learner wants, and marks those that it knows. The learner may be nil.
func paintGamepad(u *ui.Context, room draw.Rect, learner *gamepad.Learner) {
	scale := max(min(room.W/padWidth, room.H/padHeight), 0)
	paint := func(part padPart, color draw.Color) draw.Rect {
		r := draw.Around(room.Middle().Add(mgl32.Vec2{part.x, part.y}.Mul(scale)), part.width*scale, part.height*scale)
		u.Box(r, draw.Box{Color: color, Radius: min(r.W, r.H) / 2})
		return r
	}
	for _, part := range padBody {
		paint(part, ui.Ink)
	}
	for lesson, control := range gamepad.Lessons {
		face, lettering := ui.Slate, ui.Paper
		if learner != nil && learner.Lesson() == lesson {
			face, lettering = u.Accent, ui.Ink
		} else if learner != nil && learner.Knows(control) {
			face, lettering = ui.Muted, ui.Ink
		}
		part := padParts[control]
		middle := paint(part, face).Middle()
		u.Text(middle[0], middle[1], part.label, ui.Strong(14*scale, 0.5, lettering))
	}
}
