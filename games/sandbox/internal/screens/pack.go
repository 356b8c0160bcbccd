package screens

import (
	"fmt"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	cell, gap = 48, 4
	pitch     = cell + gap
	columns   = 7 // of the right side

	headingHeight = 26
	pickupsPage   = "Pickups"
)

func (s *Screens) pack(u *ui.Context) {
	u.Dim(0.45)
	u.Slide(0, 20)
	u.Fit(924, 630, func(card draw.Rect) {
		u.Panel(card)
		s.subject = subject{}
		room := card.Grow(-20)
		footer := room.CutBottom(22)
		left := room.CutLeft(sim.HotbarSlots*pitch - gap)
		room.CutLeft(26)
		room.CutBottom(14)
		left.CutBottom(14)
		if s.closed(u, card, s.Options().Keys.Inventory) {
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
		s.do(sim.SortSlots{})
	}
	worn := r.CutTop(cell + 12)
	for i := range sim.CursorSlot - sim.HeadSlot {
		s.slot(u, sim.HeadSlot+i, gridCell(worn, i, sim.HotbarSlots))
	}
	s.guard(u, draw.Rect{X: worn.X + 6*pitch + 4, Y: worn.Y, W: 3*pitch - 8, H: cell})
	bag := r.CutTop(3*pitch + 8)
	for i := range sim.CarriedSlots - sim.HotbarSlots {
		s.slot(u, sim.HotbarSlots+i, gridCell(bag, i, sim.HotbarSlots))
	}
	hotbar := r.CutTop(cell + 14)
	for i := range sim.HotbarSlots {
		s.slot(u, i, gridCell(hotbar, i, sim.HotbarSlots))
		if i == s.Player.Selected {
			u.Prefer()
		}
	}
}

// guard says how much of each kind of damage the armour stops.
func (s *Screens) guard(u *ui.Context, r draw.Rect) {
	s.art.DrawSymbol(u.Canvas, art.ArmourSymbol, r.CutLeft(44).Middle(), 17)
	for harm, share := range s.Player.Inventory.Protection() {
		y := r.Row(harm, int(content.DamageKinds), 0).Middle()[1]
		u.Text(r.X+4, y, content.Capital(content.DamageKind(harm).String()), ui.Body(13, ui.Muted))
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
	ghosts = [...]content.Icon{
		content.OnHead: art.Symbol("helm", 0x8890c0, 0x8890c0), content.OnBody: art.Symbol("coat", 0x8890c0, 0x8890c0), content.OnFeet: art.Symbol("boots", 0x8890c0, 0x8890c0),
		content.OnBack: art.Symbol("glider", 0x8890c0, 0x8890c0, 0x8890c0), content.AsCharm: art.Symbol("locket", 0x8890c0, 0x8890c0),
	}
)

// faded draws something more faintly.
func faded(u *ui.Context, opacity float32, paint func()) {
	pen := u.Pen
	u.Fade(opacity)
	paint()
	u.Pen = pen
}

func (s *Screens) footer(u *ui.Context, r draw.Rect) {
	turn := control{"", "Bumpers", "Tabs"}
	switch {
	case s.subject.making:
		legend(u, r, control{"Click", "A", "Make one"}, control{"Right click", "X", "Make as many as you can"}, turn, control{u.Hint(s.Options().Keys.Inventory), "B", "Close"})
	case s.subject.rect.W > 0 && !s.subject.slot:
		legend(u, r, control{"Click", "A", "Choose"}, turn, control{u.Hint(s.Options().Keys.Inventory), "B", "Close"})
	default:
		legend(u, r, control{"Click", "A", "Move"}, control{"Right click", "X", "Split"}, control{"Shift click", "RT", "Send across"},
			control{"1 to 9", "", "To the hotbar"}, control{u.Hint(s.Options().Keys.Drop), "RS", "Drop"}, control{u.Hint(sortKeys), "LT", "Sort"}, turn)
	}
}
