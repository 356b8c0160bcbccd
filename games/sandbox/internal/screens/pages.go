package screens

import (
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// page is one tab of the right side.
type page struct {
	name string
	show func(*Screens, *ui.Context, draw.Rect)
}

func (s *Screens) pages() (pages []page) {
	if s.chest {
		pages = append(pages, page{"Chest", (*Screens).chestPage})
	}
	if s.Player.Creative {
		pages = append(pages, page{"Everything", (*Screens).everything})
	}
	pages = append(pages, page{"Craft", (*Screens).recipes}, page{"Tools", (*Screens).assembly})
	if !s.chest {
		pages = append(pages, page{pickupsPage, (*Screens).pickups})
	}
	return pages
}

// heading draws a small title over a part of a page, with a remark at its right.
func heading(u *ui.Context, r *draw.Rect, title, remark string, color draw.Color) {
	line := r.CutTop(headingHeight)
	u.Text(line.X+2, line.Y+12, title, ui.Strong(15, 0, ui.Paper))
	style := ui.Body(13, color)
	style.Align = 1
	u.Text(line.X+line.W-2, line.Y+12, remark, style)
}

func (s *Screens) chestPage(u *ui.Context, r draw.Rect) {
	name := ""
	if chest := s.Player.Chest; chest != nil {
		name = s.Content.Rules(chest.Material).Item.Title
	}
	heading(u, &r, name, "", ui.Muted)
	grid := r.CutTop(content.ChestSlots/columns*pitch + 10)
	for i := range content.ChestSlots {
		s.slot(u, sim.FirstChestSlot+i, gridCell(grid, i, columns))
	}
	row := draw.Rect{X: r.X, Y: r.Y, W: columns*pitch - gap, H: 44}
	if u.Button(row.Column(0, 2, 10), ui.Button{Label: "Take all", Primary: true}) {
		s.do(sim.TakeAll{})
	}
	if u.Button(row.Column(1, 2, 10), ui.Button{Label: "Top up"}) {
		s.do(sim.TopUpChest{})
	}
	u.Tip("Stores whatever in your bag the chest already has some of.")
}

// itemGrid lays out items to choose from, scrolling, and calls each for every one.
func (s *Screens) itemGrid(u *ui.Context, name string, r draw.Rect, items []*content.Item, each func(content.Stack, draw.Rect, *ui.Touch)) {
	u.Scroll(ui.ID{Name: name}, r, float32((len(items)+columns-1)/columns)*pitch, func(area draw.Rect) {
		for i, item := range items {
			id := ui.ID{Name: name, N: i}
			at := gridCell(area, i, columns)
			stack := content.Stack{Item: item, Count: 1}
			t := u.Zone(id, at)
			s.art.DrawStack(u.Canvas, stack, at, well(u, id, at, &t, hollow))
			if t.Singled {
				s.subject = subject{stack: stack, rect: at}
			}
			each(stack, at, &t)
		}
	})
}

func (s *Screens) itemsWhere(keep func(*content.Item) bool) (items []*content.Item) {
	for _, item := range s.Content.Items {
		if keep(item) {
			items = append(items, item)
		}
	}
	return items
}

// everything gives any block or item, in creative.
func (s *Screens) everything(u *ui.Context, r draw.Rect) {
	heading(u, &r, "Take anything", "Click here again to put it back", ui.Muted)
	blocks := s.itemsWhere(func(id *content.Item) bool {
		m := id.Block
		return m != 0 && m != s.Content.Rules(m).Halves[1]
	})
	others := s.itemsWhere(func(id *content.Item) bool { return id.Block == 0 && id.Form == nil })
	s.itemGrid(u, "everything", r, append(blocks, others...), func(stack content.Stack, _ draw.Rect, t *ui.Touch) {
		if t.Clicked && s.Player.Inventory[sim.CursorSlot].Empty() {
			s.do(sim.TakeFromCatalogue{Item: stack.Item.ID})
		} else if t.Clicked {
			s.do(sim.TakeFromCatalogue{})
		}
	})
}

// pickups turns the picking up of each item off and on.
func (s *Screens) pickups(u *ui.Context, r draw.Rect) {
	u.Paragraph(r.CutTop(52), "Cross out what you do not want to pick up. It then fades from the ground in half a minute.", ui.Body(15, ui.Muted))
	known := s.itemsWhere(func(id *content.Item) bool {
		return id.Form == nil && (!s.Player.Wants(id) || s.Player.Inventory.Carried().Count(id) > 0 || id == s.toggled)
	})
	s.itemGrid(u, "pickups", r, known, func(stack content.Stack, at draw.Rect, t *ui.Touch) {
		if t.Clicked {
			s.do(sim.TogglePickup{Item: stack.Item.ID})
			s.toggled = stack.Item
		}
		if !s.Player.Wants(stack.Item) {
			u.Box(at, draw.Box{Color: ui.Ink.Fade(0.55), Radius: 9})
			ui.Cross.Draw(u.Canvas, at.Middle(), 17, art.Bad)
		}
	})
}
