package screens

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/goods"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/rules"
	"voxelcade/render/draw"
)

const (
	cell, gap = 48, 4
	pitch     = cell + gap
	columns   = 7 // of the right side

	headingHeight = 26
)

var (
	leftButton = input.Bind("mouse-left")
	shiftKeys  = input.Bind("left-shift", "right-shift")
	splitKeys  = input.Bind("mouse-right", "r", "pad-x")
	sendKeys   = input.Bind("pad-right-trigger")
	sortKeys   = input.Bind("t", "mouse-middle", "pad-left-trigger")
	throwKeys  = input.Bind("pad-right-stick")
)

// drag is what the pointer is in the middle of.
type drag struct {
	from  int // the slot that the left button took a stack from
	swept int // the slot that a held button last acted on
}

var noDrag = drag{-1, -1}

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
		pages = append(pages, page{"Pickups", (*Screens).pickups})
	}
	return pages
}

func (s *Screens) pack(u *ui.Context) {
	u.Dim(0.45)
	u.Slide(0, 20)
	u.Fit(924, 630, func(card draw.Rect) {
		u.Panel(card)
		s.subject = subject{}
		room := card.Grow(-20)
		footer, left := room.CutBottom(22), room.CutLeft(rules.Hotbar*pitch-gap)
		room.CutLeft(26)
		room.CutBottom(14)
		left.CutBottom(14)
		if s.closed(u, card, s.Options().Keys.Pack) {
			return
		}
		s.carried(u, &left)

		pages, tabs := s.pages(), room.CutTop(40)
		tabs.CutRight(48)
		names := make([]string, len(pages))
		for i, p := range pages {
			names[i] = p.name
		}
		u.Tabs(ui.ID{Name: "pages"}, tabs.Moved(0, -3), names, &s.tab)
		room.CutTop(8)
		pages[s.tab].show(s, u, room)

		s.details(u, left)
		s.footer(u, footer)
		s.cursor(u, card)
	})
}

// carried lays out what is worn, the bag and the hotbar, and cuts them off the top of r.
func (s *Screens) carried(u *ui.Context, r *draw.Rect) {
	title := r.CutTop(44)
	u.Text(title.X, title.Y+17, "Pack", ui.Strong(25, 0, ui.Paper))
	if u.Button(draw.Rect{X: title.X + title.W - 100, Y: title.Y - 2, W: 100, H: 38}, ui.Button{Label: "Sort"}) || u.Pressed(sortKeys) {
		s.Sort()
	}
	worn := r.CutTop(cell + 12)
	for i := range rules.Cursor - rules.Head {
		s.slot(u, rules.Head+i, gridCell(worn, i, rules.Hotbar))
	}
	s.guard(u, draw.Rect{X: worn.X + 6*pitch + 4, Y: worn.Y, W: 3*pitch - 8, H: cell})
	bag := r.CutTop(3*pitch + 8)
	for i := range rules.Carried - rules.Hotbar {
		s.slot(u, rules.Hotbar+i, gridCell(bag, i, rules.Hotbar))
	}
	hotbar := r.CutTop(cell + 14)
	for i := range rules.Hotbar {
		if s.slot(u, i, gridCell(hotbar, i, rules.Hotbar)); i == s.Selected {
			u.Prefer()
		}
	}
}

// guard says how much of each kind of damage the armour stops.
func (s *Screens) guard(u *ui.Context, r draw.Rect) {
	art.DrawSymbol(u.Canvas, art.Shield, r.CutLeft(44).Middle(), 17)
	for harm, share := range s.Pack.Guard() {
		y := r.Row(harm, int(goods.Harms), 0).Middle()[1]
		u.Text(r.X+4, y, goods.Capital(goods.Harm(harm).String()), ui.Body(13, ui.Muted))
		u.Text(r.X+r.W, y, fmt.Sprintf("%.0f%%", 100*share), ui.Strong(13, 1, ui.Paper))
	}
}

func gridCell(r draw.Rect, i, across int) draw.Rect {
	return draw.Rect{X: r.X + float32(i%across)*pitch, Y: r.Y + float32(i/across)*pitch, W: cell, H: cell}
}

// well draws the hollow that an item lies in, and returns how far it is singled out.
func well(u *ui.Context, id ui.ID, r draw.Rect, t *ui.Touch, color draw.Color) float32 {
	lit := u.Ease(id, ease.If[float32](t.Singled))
	u.Box(r, draw.Box{Color: color.Mix(ui.Slate.Scale(1.8), 0.6*lit), Radius: 9})
	u.Box(r.Grow(1), draw.Box{Color: ui.Paper.Fade(0.9 * lit), Radius: 10, Border: 2})
	return lit - t.Press
}

var (
	hollow = ui.Ink.Mix(ui.Night, 0.25)
	ghosts = [...]goods.Icon{
		goods.OnHead: art.Symbol("helm", 0x8890c0, 0x8890c0), goods.OnBody: art.Symbol("coat", 0x8890c0, 0x8890c0), goods.OnFeet: art.Symbol("boots", 0x8890c0, 0x8890c0),
		goods.OnBack: art.Symbol("glider", 0x8890c0, 0x8890c0, 0x8890c0), goods.Charm: art.Symbol("locket", 0x8890c0, 0x8890c0),
	}
)

// faded draws something more faintly.
func faded(u *ui.Context, opacity float32, paint func()) {
	pen := u.Pen
	u.Fade(opacity)
	paint()
	u.Pen = pen
}

// slot lays out one slot of the pack or the chest.
func (s *Screens) slot(u *ui.Context, n int, r draw.Rect) {
	id, color := ui.ID{Name: "slot", N: n}, hollow
	t := u.QuietZone(id, r)
	if held := s.Pack[rules.Cursor]; n < rules.Hotbar || !held.Empty() && rules.WornIn(n) != goods.Unworn && rules.WornIn(n) == held.Item.Item().Slot {
		color = ui.Slate.Scale(0.8)
	}
	lit := well(u, id, r, &t, color)
	if worn := rules.WornIn(n); worn != goods.Unworn && s.Slot(n).Empty() {
		faded(u, 0.25, func() { art.DrawSymbol(u.Canvas, ghosts[worn], r.Middle(), 16) })
	}
	if art.DrawStack(u.Canvas, *s.Slot(n), r, lit); t.Singled {
		s.subject = subject{stack: *s.Slot(n), slot: true, rect: r}
	}
	if in := u.Input(); in != nil {
		s.handle(u, in, n, r, &t)
	}
}

// handle does what the input asks of a slot.
func (s *Screens) handle(u *ui.Context, in *input.State, n int, r draw.Rect, t *ui.Touch) {
	at, _ := u.Pointer()
	under, pressed := r.Has(at) && !u.Steered(), u.Grabbed(t) || t.Clicked && u.Steered()
	sweeping := under && s.drag.swept >= 0 && s.drag.swept != n
	switch cursor := &s.Pack[rules.Cursor]; {
	case in.Held(shiftKeys) && (pressed || sweeping && in.Down(leftButton)), t.Singled && u.Pressed(sendKeys):
		s.Shift(n)
		s.drag.swept = n
	case pressed:
		if cursor.Empty() && !u.Steered() {
			s.drag.from = n
		}
		s.Click(n)
	case under && s.drag.from >= 0 && s.drag.from != n && !in.Down(leftButton) && !cursor.Empty(): // a drag ends here
		if s.Click(n); !cursor.Empty() {
			s.Click(s.drag.from)
		}
	case t.Singled && in.Pressed(splitKeys), sweeping && in.Down(splitKeys) && !cursor.Empty():
		if !cursor.Empty() {
			s.drag.swept = n
		}
		s.Split(n)
	case t.Singled && cursor.Empty() && (u.Pressed(s.Options().Keys.Drop) || u.Pressed(throwKeys)):
		s.Throw(n, 1+goods.MostStacked*int(ease.If[float32](in.Held(shiftKeys) || u.OnPad())))
	case t.Singled:
		for i := range options.SlotKeys {
			if u.Pressed(options.SlotKeys[i : i+1]) {
				s.Swap(i, n)
			}
		}
	}
}

// cursor draws what is being moved, and drops it outside the card.
func (s *Screens) cursor(u *ui.Context, card draw.Rect) {
	at, _ := u.Pointer()
	if in := u.Input(); in != nil {
		dragged := s.drag.from >= 0 && !in.Down(leftButton) && !in.LostFocus
		if dragged && !card.Has(at) || u.ClickedOutside(card) || u.Pressed(throwKeys) {
			s.Throw(rules.Cursor, goods.MostStacked)
		}
		if !in.Down(leftButton) && !in.Down(splitKeys) {
			s.drag = noDrag
		}
	}
	if u.Steered() {
		at = card.Middle()
		if s.subject.rect.W > 0 {
			at = s.subject.rect.Middle().Add(mgl32.Vec2{14, -18})
		}
	}
	art.DrawStack(u.Canvas, s.Pack[rules.Cursor], draw.Around(at, cell, cell), 1)
}

func (s *Screens) footer(u *ui.Context, r draw.Rect) {
	turn := control{"", "Bumpers", "Tabs"}
	switch {
	case s.subject.making:
		legend(u, r, control{"Click", "A", "Make one"}, control{"Right click", "X", "Make as many as you can"}, turn, control{u.Hint(s.Options().Keys.Pack), "B", "Close"})
	case s.subject.rect.W > 0 && !s.subject.slot:
		legend(u, r, control{"Click", "A", "Choose"}, turn, control{u.Hint(s.Options().Keys.Pack), "B", "Close"})
	default:
		legend(u, r, control{"Click", "A", "Move"}, control{"Right click", "X", "Split"}, control{"Shift click", "RT", "Send across"},
			control{"1 to 9", "", "To the hotbar"}, control{u.Hint(s.Options().Keys.Drop), "RS", "Drop"}, control{u.Hint(sortKeys), "LT", "Sort"}, turn)
	}
}

// heading draws a small title over a part of a page, with a remark at its right.
func heading(u *ui.Context, r *draw.Rect, title, remark string, color draw.Color) {
	line := r.CutTop(headingHeight)
	u.Text(line.X+2, line.Y+12, title, ui.Strong(15, 0, ui.Paper))
	style := ui.Body(13, color)
	style.Align = 1
	u.Text(line.X+columns*pitch-gap, line.Y+12, remark, style)
}

func (s *Screens) chestPage(u *ui.Context, r draw.Rect) {
	heading(u, &r, s.Chest.Name, "", ui.Muted)
	grid := r.CutTop(goods.ChestSlots/columns*pitch + 10)
	for i := range goods.ChestSlots {
		s.slot(u, rules.FirstChest+i, gridCell(grid, i, columns))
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
func (s *Screens) itemGrid(u *ui.Context, name string, r draw.Rect, items []goods.ID, each func(goods.Stack, draw.Rect, *ui.Touch)) {
	u.Scroll(ui.ID{Name: name}, r, float32((len(items)+columns-1)/columns)*pitch, func(content draw.Rect) {
		for i, item := range items {
			id, at, stack := ui.ID{Name: name, N: i}, gridCell(content, i, columns), goods.Stack{Item: item, Count: 1}
			t := u.Zone(id, at)
			if art.DrawStack(u.Canvas, stack, at, well(u, id, at, &t, hollow)); t.Singled {
				s.subject = subject{stack: stack, rect: at}
			}
			each(stack, at, &t)
		}
	})
}

func itemsWhere(keep func(goods.ID) bool) (items []goods.ID) {
	for id := goods.ID(1); int(id) < len(goods.All().Items); id++ {
		if keep(id) {
			items = append(items, id)
		}
	}
	return items
}

// everything gives any block or item, in creative.
func (s *Screens) everything(u *ui.Context, r draw.Rect) {
	heading(u, &r, "Take anything", "Click here again to put it back", ui.Muted)
	blocks := itemsWhere(func(id goods.ID) bool {
		m := id.Item().Block
		return m != 0 && m != goods.Of(m).Halves[1]
	})
	others := itemsWhere(func(id goods.ID) bool { return id.Item().Block == 0 && id.Item().Form == nil })
	s.itemGrid(u, "everything", r, append(blocks, others...), func(stack goods.Stack, _ draw.Rect, t *ui.Touch) {
		if t.Clicked && s.Pack[rules.Cursor].Empty() {
			s.Conjure(stack)
		} else if t.Clicked {
			s.Conjure(goods.Stack{})
		}
	})
}

// pickups turns the picking up of each item off and on.
func (s *Screens) pickups(u *ui.Context, r draw.Rect) {
	u.Paragraph(r.CutTop(52), "Cross out what you do not want to pick up. It then fades from the ground in half a minute.", ui.Body(15, ui.Muted))
	known := itemsWhere(func(id goods.ID) bool {
		return id.Item().Form == nil && (!s.Wants(id) || s.Pack.Carried().Count(id) > 0 || id == s.toggled)
	})
	s.itemGrid(u, "pickups", r, known, func(stack goods.Stack, at draw.Rect, t *ui.Touch) {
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
