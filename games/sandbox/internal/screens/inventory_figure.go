package screens

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/render/draw"
)

// figureWidth is that of two slots.
const figureWidth = 2*cellPitch - cellGap

// drawFigure draws the player in what they wear and hold. They watch the pointer, or without one the highlighted widget.
func drawFigure(p *inventoryPass, pane draw.Rect, portrait *playerview.Portrait) {
	// At this distance from the face, the gaze is half way to its widest.
	const halfGazeUnits = 170
	u := p.ui
	if !u.Visible() {
		return
	}
	f := u.Picture(pane, 12)
	if f == nil {
		return
	}

	face := mgl32.Vec2{pane.Middle()[0], pane.Y + pane.H/4}
	watched, _ := u.Pointer()
	if u.UsingKeys() {
		watched = face
		if p.highlight.widget != noWidget {
			watched = p.highlight.rect.Middle()
		}
	}
	offset := watched.Sub(face)
	gaze := offset.Mul(1 / (offset.Len() + halfGazeUnits))
	portrait.Draw(f, new(protocol.Seen(p.player)), playerview.ChosenColors(p.settings), gaze, u.Seconds())
}
