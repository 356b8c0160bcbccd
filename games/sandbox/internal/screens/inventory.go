package screens

import (
	"fmt"

	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	inventoryHeight = 630
	pickupsTitle    = "Pickups"
)

// inventoryScreen is what players call the pack. Its left side has their slots over their figure and a pane of details,
// and its right side has tabs: an open chest, crafting and so on.
type inventoryScreen struct {
	drawGoal GoalDrawer
	portrait *playerview.Portrait

	slots   slots
	recipes recipesTab
	tools   toolsTab
	pickups pickupsTab

	chosenTab int
	// hasChest says that the screen was last opened at a chest.
	hasChest bool
}

// inventoryPass is what the parts of the screen work with during one run of it.
// The screen runs once to be laid out, once to take input and once for each frame.
type inventoryPass struct {
	ui       *ui.Context
	art      *art.Art
	content  *content.Content
	player   *sim.PlayerState
	clock    *sim.Clock
	keys     *options.Keys
	settings *settings.Settings
	do       func(sim.Action)

	// highlight is set by the widget that has the pointer or the focus, and is read by what runs after it.
	highlight highlight
}

// cursorStack returns what the player is moving from one slot to another.
func (p *inventoryPass) cursorStack() content.Stack { return p.player.Inventory[sim.CursorSlot] }

// highlight is the item that the pane of details describes.
type highlight struct {
	widget widgetKind
	rect   draw.Rect
	stack  content.Stack
	// order is how to make the item, if that is what the widget is about.
	order *content.Order
	// comparedWith is the tool that it would replace in the design, or empty.
	comparedWith content.Stack
}

// widgetKind says what a click on a highlighted widget does.
type widgetKind uint8

const (
	noWidget widgetKind = iota
	slotWidget
	recipeWidget
	choiceWidget
)

// tab is one page of the right side.
type tab struct {
	title string
	run   func(*inventoryPass, draw.Rect)
}

func newInventoryScreen(c *content.Content, drawGoal GoalDrawer, portrait *playerview.Portrait) *inventoryScreen {
	maker := new(crafter)
	return &inventoryScreen{
		drawGoal: drawGoal,
		portrait: portrait,
		slots:    slots{drag: noDrag},
		recipes:  recipesTab{crafter: maker, groups: groupRecipes(c)},
		tools:    toolsTab{crafter: maker, design: c.One(c.Forms[0].Item)},
	}
}

// open goes back to the tab that the screen was left at, if that was for making something.
func (s *inventoryScreen) open(player *sim.PlayerState) {
	s.slots.drag = noDrag
	atChest := player.Screen == sim.ChestScreen
	if atChest || s.hasChest || s.tabs(player)[s.chosenTab].title == pickupsTitle {
		s.chosenTab = 0
	}
	s.hasChest = atChest
}

func (s *inventoryScreen) tabs(player *sim.PlayerState) (tabs []tab) {
	if s.hasChest {
		tabs = append(tabs, tab{"Chest", s.slots.runChest})
	}
	if player.Creative {
		tabs = append(tabs, tab{"Everything", runCatalogue})
	}
	tabs = append(tabs, tab{"Craft", s.recipes.run}, tab{"Tools", s.tools.run})
	if !s.hasChest {
		tabs = append(tabs, tab{pickupsTitle, s.pickups.run})
	}
	return tabs
}

func (s *inventoryScreen) run(p *inventoryPass) (closed bool) {
	return runPanel(p.ui, panelWidth, inventoryHeight, p.keys.Inventory, func(panel draw.Rect) {
		right := panel.Grow(-panelPadding)
		legend := right.CutBottom(legendHeight)
		right.CutBottom(14)
		left := right.CutLeft(sim.HotbarSlots*cellPitch - cellGap)
		right.CutLeft(26)

		s.runOwnSlots(p, &left)
		s.runTabs(p, right)
		drawFigure(p, left.CutLeft(figureWidth), s.portrait)
		left.CutLeft(cellGap)
		drawDetails(p, left, s.drawGoal)
		drawInventoryLegend(p, legend)
		s.slots.runCursor(p, panel)
	})
}

// runOwnSlots lays out what is worn, the bag and the hotbar, and cuts them off the top of an area.
func (s *inventoryScreen) runOwnSlots(p *inventoryPass, area *draw.Rect) {
	u := p.ui
	title := area.CutTop(44)
	drawPanelTitle(u, title, "Pack")
	sortButton := draw.Rect{X: title.X + title.W - 100, Y: title.Y - 2, W: 100, H: 38}
	if u.Button(sortButton, ui.Button{Label: "Sort"}) || u.Pressed(sortKeys) {
		p.do(sim.SortSlots{})
	}

	worn := area.CutTop(cellSize + 12)
	for i := range sim.CursorSlot - sim.HeadSlot {
		s.slots.run(p, sim.HeadSlot+i, gridCell(worn, i, sim.HotbarSlots))
	}
	drawProtection(p, draw.Rect{X: worn.X + 6*cellPitch + 4, Y: worn.Y, W: 3*cellPitch - 8, H: cellSize})

	bag := area.CutTop(3*cellPitch + 8)
	for i := range sim.CarriedSlots - sim.HotbarSlots {
		s.slots.run(p, sim.HotbarSlots+i, gridCell(bag, i, sim.HotbarSlots))
	}

	hotbar := area.CutTop(cellSize + 14)
	for slot := range sim.HotbarSlots {
		s.slots.run(p, slot, gridCell(hotbar, slot, sim.HotbarSlots))
		if slot == p.player.Selected {
			u.FocusByDefault()
		}
	}
}

// drawProtection says how much of each kind of damage the armour stops.
func drawProtection(p *inventoryPass, area draw.Rect) {
	u := p.ui
	p.art.DrawSymbol(u.Canvas, art.ArmourSymbol, area.CutLeft(44).Middle(), 17)
	for kind, share := range p.player.Inventory.Protection() {
		y := area.Row(kind, int(content.DamageKinds), 0).Middle()[1]
		u.Text(area.X+4, y, content.Capital(content.DamageKind(kind).String()), ui.Body(13, ui.Muted))
		u.Text(area.X+area.W, y, fmt.Sprintf("%.0f%%", 100*share), ui.Strong(13, art.AlignRight, ui.Paper))
	}
}

func (s *inventoryScreen) runTabs(p *inventoryPass, area draw.Rect) {
	tabs := s.tabs(p.player)
	titles := make([]string, len(tabs))
	for i := range tabs {
		titles[i] = tabs[i].title
	}
	strip := area.CutTop(40)
	// The corner of the panel has the button that closes it.
	strip.CutRight(48)
	p.ui.Tabs(ui.ID{Name: "pages"}, strip.Moved(0, -3), titles, &s.chosenTab)
	area.CutTop(8)
	tabs[s.chosenTab].run(p, area)
}

// drawInventoryLegend says what the keys do to the highlighted widget.
func drawInventoryLegend(p *inventoryPass, line draw.Rect) {
	u := p.ui
	changeTab := legendEntry{padKey: "Bumpers", action: "Tabs"}
	switch p.highlight.widget {
	case recipeWidget:
		drawLegend(u, line,
			legendEntry{key: "Click", padKey: "A", action: "Make one"},
			legendEntry{key: "Right click", padKey: "X", action: "Make as many as you can"},
			changeTab,
			closeEntry(u, p.keys.Inventory))
	case choiceWidget:
		drawLegend(u, line,
			legendEntry{key: "Click", padKey: "A", action: "Choose"},
			changeTab,
			closeEntry(u, p.keys.Inventory))
	default:
		drawLegend(u, line,
			legendEntry{key: "Click", padKey: "A", action: "Move"},
			legendEntry{key: "Right click", padKey: "X", action: "Split"},
			legendEntry{key: "Shift click", padKey: "RT", action: "Send across"},
			legendEntry{key: "1 to 9", action: "To the hotbar"},
			legendEntry{key: u.KeyHint(p.keys.Drop), padKey: "RS", action: "Drop"},
			legendEntry{key: u.KeyHint(sortKeys), padKey: "LT", action: "Sort"},
			changeTab)
	}
}
