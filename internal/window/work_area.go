package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// bounds returns where the window's content is on the desktop.
func (w *Window) bounds() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// monitorUnder returns the monitor that shows most of a rectangle, or else the primary one. With no monitor it returns nil.
func monitorUnder(r image.Rectangle) *glfw.Monitor {
	best := glfw.GetPrimaryMonitor()
	mostPixels := 0
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		if mode == nil { // It is being unplugged.
			continue
		}
		left, top := monitor.GetPos()
		shown := r.Intersect(image.Rect(left, top, left+mode.Width, top+mode.Height))
		if pixels := shown.Dx() * shown.Dy(); pixels > mostPixels {
			best = monitor
			mostPixels = pixels
		}
	}
	return best
}

// fitWorkArea shrinks and moves the window until all of it, title bar included, is on screen and clear of the task bar.
func (w *Window) fitWorkArea() {
	bounds := w.bounds()
	monitor := monitorUnder(bounds)
	if monitor == nil || w.glfw.GetAttrib(glfw.Maximized) == glfw.True {
		return
	}
	x, y, width, height := monitor.GetWorkarea()
	left, top, right, bottom := w.glfw.GetFrameSize()
	room := image.Rectangle{Min: image.Pt(x+left, y+top), Max: image.Pt(x+width-right, y+height-bottom)}
	fitted := fitInside(bounds, room)
	if fitted == bounds {
		return
	}
	w.glfw.SetSize(fitted.Dx(), fitted.Dy())
	w.glfw.SetPos(fitted.Min.X, fitted.Min.Y)
}

// fitInside returns the place of a window in some room. A window that is too large keeps its shape and goes to
// the middle. One that only sticks out moves as little as it can.
func fitInside(window, room image.Rectangle) image.Rectangle {
	if room.Empty() || window.Empty() {
		return window
	}
	size := window.Size()
	if size.X > room.Dx() {
		size = image.Pt(room.Dx(), max(size.Y*room.Dx()/size.X, 1))
	}
	if size.Y > room.Dy() {
		size = image.Pt(max(size.X*room.Dy()/size.Y, 1), room.Dy())
	}
	corner := window.Min
	if size != window.Size() {
		corner = room.Min.Add(room.Size().Sub(size).Div(2))
	}
	corner.X = min(max(corner.X, room.Min.X), room.Max.X-size.X)
	corner.Y = min(max(corner.Y, room.Min.Y), room.Max.Y-size.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}
