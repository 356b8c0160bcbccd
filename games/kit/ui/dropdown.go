package ui

import "voxelcade/render/draw"

// Dropdown chooses one of some options. It reports whether it has changed which.
func (u *Context) Dropdown(id ID, r draw.Rect, options []string, chosen *int) bool {
	t := u.addWidget(u.keyOf(id), r, usesLeftRight)
	previous := *chosen
	*chosen = clampIndex(previous+t.step, len(options))
	if u.collectPopup(t.key, r) {
		*chosen = u.popup.chosen
	}
	changed := *chosen != previous
	if t.Clicked || (t.step != 0 && changed) {
		u.play(clickSound)
	}
	if t.Clicked {
		u.openPopup(t.key, r)
		u.popup.options = options
		u.popup.chosen = *chosen
	}

	room := u.paintPopupOwner(r, &t)
	label := options[*chosen]
	u.Text(room.X, room.Middle().Y(), label, Fitted(Body(16, Paper), label, room.W))
	return changed
}

func (u *Context) dropdownPopup() {
	const rowHeight, padding = 36, 6
	listHeight := float32(len(u.popup.options)) * rowHeight
	card := u.popupCard(u.popup.anchor.W, listHeight+2*padding)
	u.Scroll(ID{Name: "options"}, card.Grow(-padding), listHeight, func(list draw.Rect) {
		for i := range u.popup.options {
			u.dropdownOption(list.CutTop(rowHeight), i)
		}
	})
}

func (u *Context) dropdownOption(row draw.Rect, index int) {
	p := &u.popup
	label := p.options[index]
	t := u.Zone(ID{N: index}, row)
	u.Box(row, draw.Box{Color: litSlate.Fade(t.Lit()), Radius: 8})
	u.Text(row.X+10, row.Middle().Y(), label, Fitted(Body(16, Paper), label, row.W-44))
	if index == p.chosen {
		u.FocusByDefault()
		Check.Draw(u.Canvas, row.CutRight(34).Middle(), 9, u.Accent)
	}
	if t.Clicked {
		p.chosen = index
		p.hasResult = true
		p.open = false
	}
}
