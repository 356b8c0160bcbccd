package ui

import (
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var keyCapStyle = Strong(13, 0.5, Paper)

// KeyLabel returns what the player's keyboard prints on a key. It is right only while
// painting, so the place of a widget must not depend on it.
func (u *Context) KeyLabel(k input.Key) string { return u.keyLabel(k) }

// KeyHint returns the label of the first key of a binding that is on the device in use, or "".
func (u *Context) KeyHint(b input.Binding) string {
	for _, key := range b {
		if key.OnPad() == u.OnPad() {
			return u.KeyLabel(key)
		}
	}
	return ""
}

// KeyWidth returns how wide the cap of a key is.
func KeyWidth(label string) float32 {
	const padding, minWidth = 8, 25
	return max(keyCapStyle.Width(label)+2*padding, minWidth)
}

// KeyCap draws the label of a key that ends at x, and returns where it starts.
func (u *Context) KeyCap(x, y float32, label string) float32 {
	width := KeyWidth(label)
	face := draw.Rect{X: x - width, Y: y - 12, W: width, H: 23}
	u.Box(face.Moved(0, 2), draw.Box{Color: Ink, Radius: 6})
	u.Box(face, draw.Box{Color: litSlate, Radius: 6})
	u.Text(face.Middle().X(), y, label, keyCapStyle)
	return face.X
}

// KeyCapFrom draws the label of a key that starts at x, and returns where it ends.
func (u *Context) KeyCapFrom(x, y float32, label string) float32 {
	end := x + KeyWidth(label)
	u.KeyCap(end, y, label)
	return end
}
