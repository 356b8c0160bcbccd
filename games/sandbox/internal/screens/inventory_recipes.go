package screens

import (
	"slices"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// crafter asks the rules to make things, and remembers the last, which swells for a moment.
type crafter struct {
	lastItem *content.Item
	lastTick int64
}

// craft makes an order once, or as many times as fill a slot. Holding shift also asks for a full slot.
func (c *crafter) craft(p *inventoryPass, order *content.Order, fillSlot bool) {
	if p.player.CanCraft(order) {
		c.lastItem = order.Makes.Item
		c.lastTick = p.clock.Ticks
	}
	in := p.ui.Input()
	times := 1
	if fillSlot || in != nil && in.Held(shiftKeys) {
		times = max(order.Makes.MaxCount()/order.Makes.Count, 1)
	}
	p.do(sim.CraftAction(order, times))
}

// swellOf returns how much an item swells because it has just been made.
func (c *crafter) swellOf(p *inventoryPass, item *content.Item) float32 {
	const swellTicks = 14
	if item != c.lastItem || p.ui.ReducedMotion() {
		return 0
	}
	ageTicks := float32(p.clock.Ticks-c.lastTick) + p.ui.Blend()
	return 2.5 * ease.Arc(ageTicks/swellTicks)
}

// stationFor returns what must be near to make an order, or nil.
func stationFor(c *content.Content, order *content.Order) *content.Item {
	if order.NeedsFire {
		return c.Item("campfire")
	}
	return c.Ages[order.Age].Station
}

// Recipes lie a little closer than slots, so that all of the base game's fit without scrolling.
const (
	recipeColumns = 9
	recipePitch   = 44
	recipeSize    = recipePitch - 3
)

var craftableColor = draw.Hex(0x2c5a3c)

// recipeGroup is the recipes of one station, or those of them that have a heading of their own.
type recipeGroup struct {
	title  string
	orders []content.Order
	// isOccasional says that it is listed first, and only while it concerns the player.
	isOccasional bool
}

func (g *recipeGroup) gridHeight() float32 {
	return float32(rowsFor(len(g.orders), recipeColumns)) * recipePitch
}

// concerns reports whether an inventory has what one of its recipes makes, or the first thing that one needs.
// So the group stays while the last of that is being used up, and no other recipe moves under the pointer.
func (g *recipeGroup) concerns(inventory *sim.Inventory) bool {
	return slices.ContainsFunc(g.orders, func(order content.Order) bool {
		return inventory.All().Count(order.Makes.Item) > 0 || inventory.All().Count(order.Needs[0].Items...) > 0
	})
}

// groupRecipes puts the groups, and the recipes in each, in the order of the table.
func groupRecipes(c *content.Content) (groups []recipeGroup) {
	for i := range c.Recipes {
		order := c.Recipes[i].Order()
		title := "By hand"
		if station := stationFor(c, &order); station != nil {
			title = station.Title
		}
		if heading := c.Recipes[i].Heading; heading != "" {
			title += ": " + heading
		}
		group := slices.IndexFunc(groups, func(g recipeGroup) bool { return g.title == title })
		if group < 0 {
			group = len(groups)
			groups = append(groups, recipeGroup{title: title, isOccasional: c.Recipes[i].Heading != ""})
		}
		groups[group].orders = append(groups[group].orders, order)
	}
	return groups
}

// recipesTab lists every recipe by its station. Those that can be made now are green.
type recipesTab struct {
	crafter *crafter
	groups  []recipeGroup
}

func (t *recipesTab) run(p *inventoryPass, area draw.Rect) {
	var listed []*recipeGroup
	for i := range t.groups {
		if group := &t.groups[i]; !group.isOccasional {
			listed = append(listed, group)
		} else if group.concerns(&p.player.Inventory) {
			listed = slices.Insert(listed, 0, group)
		}
	}
	var height float32
	for _, group := range listed {
		height += headingHeight + group.gridHeight()
	}
	if height > area.H {
		// The grid fills the area, so the scroll bar goes in the margin.
		const marginWidth = 11
		area.W += marginWidth
	}
	p.ui.Scroll(ui.ID{Name: "recipes"}, area, height, func(list draw.Rect) {
		for _, group := range listed {
			t.runGroup(p, &list, group)
		}
	})
}

// runGroup lays out a group, and cuts it off the top of an area.
func (t *recipesTab) runGroup(p *inventoryPass, area *draw.Rect, group *recipeGroup) {
	remark := ""
	if !p.player.HasStationFor(&group.orders[0]) {
		remark = "None near"
	}
	drawHeading(p.ui, area, group.title, remark, ui.Muted)
	grid := area.CutTop(group.gridHeight())
	for i := range group.orders {
		column, row := i%recipeColumns, i/recipeColumns
		cell := draw.Rect{X: grid.X + float32(column)*recipePitch, Y: grid.Y + float32(row)*recipePitch, W: recipeSize, H: recipeSize}
		t.runRecipe(p, cell, &group.orders[i])
	}
}

func (t *recipesTab) runRecipe(p *inventoryPass, cell draw.Rect, order *content.Order) {
	u := p.ui
	id := ui.ID{Name: "recipe", N: order.Makes.Item.Index}
	touch := u.QuietZone(id, cell)

	color := cellColor
	opacity := float32(0.55)
	if u.Visible() && p.player.CanCraft(order) {
		color = craftableColor
		opacity = 1
	}
	swell := drawCell(u, id, cell, &touch, color)
	if order.Upgrade {
		u.Box(cell, draw.Box{Color: ui.Gold.Fade(0.8), Radius: cellRadius, Border: 1.5})
	}
	art.Faded(u.Canvas, max(opacity, swell), func() {
		p.art.DrawStack(u.Canvas, order.Makes, cell, swell+t.crafter.swellOf(p, order.Makes.Item))
	})

	if touch.Highlighted {
		p.highlight = highlight{widget: recipeWidget, rect: cell, stack: order.Makes, order: order}
	}
	fillSlot := touch.Highlighted && u.Pressed(splitKeys)
	if touch.Clicked || fillSlot {
		t.crafter.craft(p, order, fillSlot)
	}
}
