package workbench

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	panelWidth      = 400
	panelMargin     = 16
	viewRowHeight   = 46
	switchRowHeight = 46
	viewHelpHeight  = 3 * 21
)

const (
	knobsTab = iota
	viewsTab
	buffersTab
	passesTab
)

var tabNames = []string{"Knobs", "Views", "Buffers", "Passes"}

var viewHelp = [render.Views]string{
	render.Normal:    "The game as it is.",
	render.Wireframe: "Each quad that the greedy mesher made, and each triangle of a model.",
	render.Normals:   "Red is east, green is up and blue is south.",
	render.Occlusion: "The ambient occlusion at the corners of quads.",
	render.Light:     "The light that quads carry: the sky's in blue, and lamps' in their own colours.",
	render.Levels:    "Levels of detail, with the borders of chunks. A voxel of level n is 2^n blocks wide.",
	render.Cascades:  "Which cascade of the shadow map covers each pixel. Grey has none.",
	render.Overdraw:  "How many times each pixel is drawn.",
	render.Depth:     "The depth buffer, with a stripe for each tenth further.",
	render.Bloom:     "The blurred light that bloom mixes in. It is black in a scene that has none.",
	render.Holes:     "All geometry white on magenta, so that cracks show.",
}

// panel is the card of knobs, views, buffers and passes at the right of the window.
type panel struct {
	options  *Options
	ui       *ui.Context
	tools    *tools
	reloader *reloader

	isOpen bool
	tab    int
	passes passTable
}

func panelRect(canvasWidth, canvasHeight float32) draw.Rect {
	return draw.Rect{X: canvasWidth - panelWidth - panelMargin, Y: panelMargin, W: panelWidth, H: min(canvasHeight-36, 684)}
}

func (p *panel) layOut() {
	u := p.ui
	u.Screen("workbench", p.isOpen, func() {
		card := panelRect(u.Width, u.Height)
		u.Slide(panelWidth/3, 0)
		u.BlockPointer(card)
		u.Panel(card)
		room := card.Grow(-22)
		heading := room.CutTop(46)
		u.Text(heading.X, heading.Y+15, "Workbench", draw.Text{Font: draw.Blocks, Size: 27, Color: accent})
		closeClicked := u.CornerButton(card, ui.Cross)
		u.Tabs(ui.ID{Name: "tabs"}, room.CutTop(42), tabNames, &p.tab)
		room.CutTop(14)
		switch p.tab {
		case knobsTab:
			p.layOutKnobs(room)
		case buffersTab:
			p.layOutBuffers(room)
		case passesTab:
			p.layOutPasses(room)
		case viewsTab:
			const height = float32(render.Views+1)/2*viewRowHeight + 4*switchRowHeight + viewHelpHeight + 12
			u.Scroll(ui.ID{Name: "views"}, room, height, p.layOutViews)
		}
		if closeClicked || u.Back() {
			p.isOpen = false
		}
	})
}

func (p *panel) layOutViews(list draw.Rect) {
	const columns = 2
	current := p.options.Renderer.View
	var row draw.Rect
	for view := range render.Views {
		column := int(view % columns)
		if column == 0 {
			row = list.CutTop(viewRowHeight)
			row.H -= 6
		}
		if p.ui.Button(row.Column(column, columns, 8), ui.Button{Label: title(view.String()), Primary: view == current}) {
			p.tools.setView(view)
			current = view
		}
	}
	list.CutTop(6)
	p.ui.Paragraph(list.CutTop(viewHelpHeight), viewHelp[current], ui.Body(15, ui.Muted))
	p.layOutSwitches(list)
}

func (p *panel) layOutSwitches(list draw.Rect) {
	u := p.ui
	live := p.options.Settings
	keys := &live.Controls.Keys
	// nextRow writes a row's label and key, and returns the place for its control.
	nextRow := func(label string, key input.Binding) draw.Rect {
		row := list.CutTop(switchRowHeight).Grow(-3)
		u.Text(row.X-3, row.Middle().Y(), label, ui.Body(16, ui.Paper))
		if hint := u.KeyHint(key); hint != "" {
			u.KeyCap(row.X+row.W-66, row.Middle().Y(), hint)
		}
		return row.CutRight(54)
	}
	u.Toggle(ui.ID{Name: "freeze"}, nextRow("Freeze time", keys.Freeze), &p.tools.isTimeFrozen)
	if u.Button(nextRow("Step one tick", keys.Step), ui.Button{Name: "step", Icon: ui.Play}) {
		p.tools.step()
	}
	flying := p.tools.isFlying()
	if u.Toggle(ui.ID{Name: "fly"}, nextRow("Freeze culling and fly", keys.Fly), &flying) {
		p.tools.setFlying(flying)
	}
	showsTimes := live.Interface.Statistics
	if u.Toggle(ui.ID{Name: "times"}, nextRow("Statistics", keys.Statistics), &showsTimes) {
		live.Flip(settings.StatisticsKey)
	}
}
