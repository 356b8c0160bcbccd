// Package cards is the panels and buttons that the games show between rounds, so that they look and read alike.
package cards

import (
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// Sheet is a titled panel in the middle of the canvas.
type Sheet struct {
	// Head is the line of the title, and Room is all that lies under it.
	Head, Room         draw.Rect
	panel, closeButton draw.Rect
}

// Titled draws a sheet of a size, or as much of that as fits.
func Titled(u *ui.Context, title string, width, height float32) Sheet {
	const padding, headHeight = 22, 44
	s := Sheet{panel: u.Centred(width, height)}
	u.Slide(0, 24)
	u.Panel(s.panel)
	s.Room = s.panel.Grow(-padding)
	s.Head = s.Room.CutTop(headHeight)
	s.Room.CutTop(14)
	s.closeButton = s.Head.CutRight(headHeight)
	style := ui.Fitted(draw.Text{Font: draw.Blocks, Size: 29, Color: u.Accent}, title, s.Head.W)
	u.Text(s.Head.X, s.Head.Middle().Y(), title, style)
	return s
}

// Closed adds a cross, and reports a press of that, going back, a click outside, or the keys that opened the sheet.
// Call it last, so that the focus starts elsewhere.
func (s *Sheet) Closed(u *ui.Context, keys input.Binding) bool {
	pressed := u.Button(s.closeButton, ui.Button{Name: "close", Icon: ui.Cross})
	return pressed || u.Back() || u.Pressed(keys) || u.ClickedOutside(s.panel)
}

// PlayAgain is what NextRoundButton says unless a game has something better to offer.
const PlayAgain = "Play again"

// NextRoundButton is the button of an end card that starts the next round.
func NextRoundButton(u *ui.Context, r draw.Rect, label string) bool {
	return u.Button(r, ui.Button{Name: "onward", Label: label, Icon: ui.Play, Primary: true})
}

// HubButton is the button that leaves the game.
func HubButton(u *ui.Context, r draw.Rect, shell games.Shell) {
	if u.Button(r, ui.Button{Label: "Back to the hub"}) {
		shell.Visit(games.HubName)
	}
}
