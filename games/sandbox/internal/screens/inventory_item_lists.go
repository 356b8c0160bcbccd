package screens

import (
	"slices"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// itemCell is one item of a list, as it has been laid out.
type itemCell struct {
	item    *content.Item
	rect    draw.Rect
	clicked bool
}

// runItemList lays out a scrolling grid of items to choose from, and calls visit after each.
func runItemList(p *inventoryPass, name string, area draw.Rect, items []*content.Item, visit func(itemCell)) {
	u := p.ui
	u.Scroll(ui.ID{Name: name}, area, tabGridHeight(len(items)), func(grid draw.Rect) {
		for i, item := range items {
			id := ui.ID{Name: name, N: i}
			cell := gridCell(grid, i, tabColumns)
			stack := content.Stack{Item: item, Count: 1}
			touch := u.Zone(id, cell)
			swell := drawCell(u, id, cell, &touch, cellColor)
			p.art.DrawStack(u.Canvas, stack, cell, swell)
			if touch.Highlighted {
				p.highlight = highlight{widget: choiceWidget, rect: cell, stack: stack}
			}
			visit(itemCell{item: item, rect: cell, clicked: touch.Clicked})
		}
	})
}

// runCatalogue lays out the tab that gives any block or item, in creative.
func runCatalogue(p *inventoryPass, area draw.Rect) {
	drawHeading(p.ui, &area, "Take anything", "Click here again to put it back", ui.Muted)
	runItemList(p, "everything", area, catalogueItems(p.content), func(cell itemCell) {
		if !cell.clicked {
			return
		}
		if p.cursorStack().Empty() {
			p.do(sim.TakeFromCatalogue{Item: cell.item.ID})
		} else {
			p.do(sim.TakeFromCatalogue{})
		}
	})
}

// lastEarlyBlock ends the blocks that the catalogue lists first. A journal clicks cells, so no later block may move one.
const lastEarlyBlock = "ladder"

// catalogueItems returns the early blocks, the other items, and then the later blocks.
// It leaves out tools, and the second halves of doors and beds.
func catalogueItems(c *content.Content) []*content.Item {
	lastEarly, _ := c.Blocks.Table.Find(lastEarlyBlock)
	var early, others, later []*content.Item
	for _, item := range c.Items {
		switch {
		case item.Block == world.Air && item.Form == nil:
			others = append(others, item)
		case item.Block == world.Air, item.Block == c.Rules(item.Block).Halves[1]:
		case item.Block <= lastEarly:
			early = append(early, item)
		default:
			later = append(later, item)
		}
	}
	return slices.Concat(early, others, later)
}

// pickupsTab turns the picking up of each item off and on.
type pickupsTab struct {
	// lastToggled stays listed even if the player has none, so that a slip can be undone.
	lastToggled *content.Item
}

func (t *pickupsTab) run(p *inventoryPass, area draw.Rect) {
	const explanation = "Cross out what you do not want to pick up. It then fades from the ground in half a minute."
	u := p.ui
	u.Paragraph(area.CutTop(52), explanation, ui.Body(15, ui.Muted))
	runItemList(p, "pickups", area, t.listedItems(p.content, p.player), func(cell itemCell) {
		if cell.clicked {
			p.do(sim.TogglePickup{Item: cell.item.ID})
			t.lastToggled = cell.item
		}
		if !p.player.Wants(cell.item) {
			u.Box(cell.rect, draw.Box{Color: ui.Ink.Fade(0.55), Radius: cellRadius})
			ui.Cross.Draw(u.Canvas, cell.rect.Middle(), 17, art.Bad)
		}
	})
}

// listedItems returns what the player carries or has crossed out, apart from tools.
func (t *pickupsTab) listedItems(c *content.Content, player *sim.PlayerState) (items []*content.Item) {
	for _, item := range c.Items {
		isKnown := !player.Wants(item) || player.Inventory.Carried().Count(item) > 0 || item == t.lastToggled
		if isKnown && item.Form == nil {
			items = append(items, item)
		}
	}
	return items
}
