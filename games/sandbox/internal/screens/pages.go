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
	if s.Creative {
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
	heading(u, &r, s.Chest.Name, "", ui.Muted)
	grid := r.CutTop(content.ChestSlots/columns*pitch + 10)
	for i := range content.ChestSlots {
		s.slot(u, sim.FirstChest+i, gridCell(grid, i, columns))
	}
	row := draw.Rect{X: r.X, Y: r.Y, W: columns*pitch - gap, H: 44}
	if u.Button(row.Column(0, 2, 10), ui.Button{Label: "Take all", Primary: true}) {
		s.TakeAll()
	}
	if u.Button(row.Column(1, 2, 10), ui.Button{Label: "Top up"}) {
		s.StoreLike()
	}
	u.Tip("Stores whatever in your bag the chest already has some of.")
}

// itemGrid lays out items to choose from, scrolling, and calls each for every one.
func (s *Screens) itemGrid(u *ui.Context, name string, r draw.Rect, items []content.ID, each func(content.Stack, draw.Rect, *ui.Touch)) {
	u.Scroll(ui.ID{Name: name}, r, float32((len(items)+columns-1)/columns)*pitch, func(area draw.Rect) {
		for i, item := range items {
			id := ui.ID{Name: name, N: i}
			at := gridCell(area, i, columns)
			stack := content.Stack{Item: item, Count: 1}
			t := u.Zone(id, at)
			art.DrawStack(u.Canvas, stack, at, well(u, id, at, &t, hollow))
			if t.Singled {
				s.subject = subject{stack: stack, rect: at}
			}
			each(stack, at, &t)
		}
	})
}

func itemsWhere(keep func(content.ID) bool) (items []content.ID) {
	for id := content.ID(1); int(id) < len(content.All().Items); id++ {
		if keep(id) {
			items = append(items, id)
		}
	}
	return items
}

// everything gives any block or item, in creative.
func (s *Screens) everything(u *ui.Context, r draw.Rect) {
	heading(u, &r, "Take anything", "Click here again to put it back", ui.Muted)
	blocks := itemsWhere(func(id content.ID) bool {
		m := id.Item().Block
		return m != 0 && m != content.Of(m).Halves[1]
	})
	others := itemsWhere(func(id content.ID) bool { return id.Item().Block == 0 && id.Item().Form == nil })
	s.itemGrid(u, "everything", r, append(blocks, others...), func(stack content.Stack, _ draw.Rect, t *ui.Touch) {
		if t.Clicked && s.Pack[sim.Cursor].Empty() {
			s.Conjure(stack)
		} else if t.Clicked {
			s.Conjure(content.Stack{})
		}
	})
}

// pickups turns the picking up of each item off and on.
func (s *Screens) pickups(u *ui.Context, r draw.Rect) {
	u.Paragraph(r.CutTop(52), "Cross out what you do not want to pick up. It then fades from the ground in half a minute.", ui.Body(15, ui.Muted))
	known := itemsWhere(func(id content.ID) bool {
		return id.Item().Form == nil && (!s.Wants(id) || s.Pack.Carried().Count(id) > 0 || id == s.toggled)
	})
	s.itemGrid(u, "pickups", r, known, func(stack content.Stack, at draw.Rect, t *ui.Touch) {
		if t.Clicked {
			s.ToggleWanted(stack.Item)
			s.toggled = stack.Item
		}
		if !s.Wants(stack.Item) {
			u.Box(at, draw.Box{Color: ui.Ink.Fade(0.55), Radius: 9})
			ui.Cross.Draw(u.Canvas, at.Middle(), 17, art.Bad)
		}
	})
}
