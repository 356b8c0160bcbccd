package viewer

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// The bar of controls is laid out in the interface's pixels.
const (
	controlWidth  = 130
	controlHeight = 38
	barMargin     = 12
)

var panelColor = ui.Ink.Fade(0.86)

func (s *scene) Menu(u *ui.Context) {
	if u.InInputPass() {
		_, free := u.Pointer()
		s.pointer.overWidget = !free
	}
	area := s.areaBesideEditPanel(u)
	if s.model.isEmpty() {
		middle := area.Middle()
		u.Box(draw.Around(middle, 300, 48), draw.Box{Color: panelColor, Radius: 24})
		u.Text(middle[0], middle[1], "This file shows no voxels", ui.Strong(19, 0.5, ui.Paper))
	}
	if s.Settings.Graphics.HUD && !s.Shell.Editing() {
		s.model.card.draw(u)
		s.controlBar(u)
	}
}

// areaBesideEditPanel returns the part of the window that edit mode's panel leaves as it slides in and out.
func (s *scene) areaBesideEditPanel(u *ui.Context) draw.Rect {
	var panelWidth float32
	if s.Shell.Editing() {
		panelWidth = games.EditPanelWidth
	}
	area := u.Bounds()
	area.CutLeft(u.Ease(ui.ID{Name: "room"}, panelWidth))
	return area
}

func drawPanel(u *ui.Context, area draw.Rect, radius float32) {
	u.Box(area, draw.Box{Color: panelColor, Radius: radius})
	u.Box(area, draw.Box{Color: ui.Paper.Fade(0.14), Radius: radius, Border: 1.5})
}

// controlBar lists the controls along the bottom. The last two are buttons as well.
func (s *scene) controlBar(u *ui.Context) {
	const controls = 5
	middle := mgl32.Vec2{u.Width / 2, u.Height - barMargin - controlHeight/2}
	bar := draw.Around(middle, controls*controlWidth, controlHeight)
	drawPanel(u, bar.Grow(1), controlHeight)

	hint := func(slot int, action, byMouse, byGamepad string) {
		keyCap := byMouse
		if u.OnPad() {
			keyCap = byGamepad
		}
		drawControl(u, bar.Column(slot, controls, 0), keyCap, action, 0)
	}
	hint(0, "Orbit", "Drag", "L stick")
	hint(1, "Pan", "Right drag", "R stick")
	hint(2, "Zoom", "Wheel", "Triggers")

	button := func(slot int, action string, binding input.Binding) (clicked bool) {
		area := bar.Column(slot, controls, 0)
		zone := u.QuietZone(ui.ID{Name: "control", N: slot}, area)
		u.Box(area.Grow(-3-zone.Press), draw.Box{Color: accent.Fade(0.18 * zone.Hover), Radius: controlHeight})
		drawControl(u, area, u.KeyHint(binding), action, zone.Hover)
		return zone.Clicked
	}
	keys := &s.options().Keys
	tableAction := "Stop"
	if s.orbit.tableStopped {
		tableAction = "Turn"
	}
	if button(3, tableAction, keys.Turn) {
		s.orbit.toggleTable()
	}
	if button(4, "Reset", keys.Reset) {
		s.orbit.reset()
	}
}

// drawControl centres a key cap and the name of its action in an area. An action that is bound to no key has no cap.
func drawControl(u *ui.Context, area draw.Rect, keyCap, action string, hover float32) {
	const capPadding, halfGap = 16, 4
	style := ui.Body(15, ui.Muted.Mix(ui.Paper, hover))
	var capWidth float32
	if keyCap != "" {
		capWidth = ui.Strong(13, 0, ui.Paper).Width(keyCap) + capPadding
	}
	middle := area.Middle()
	gapX := middle[0] + (capWidth-style.Width(action))/2
	if keyCap != "" {
		u.KeyCap(gapX-halfGap, middle[1], keyCap)
	}
	u.Text(gapX+halfGap, middle[1], action, style)
}
