package ui

import "voxelcade/render/draw"

// Dialog is a question. Its first answer has the focus, and going back gives its last.
type Dialog struct {
	Title, Text string
	Answers     []string
}

// Card dims what lies under a layer, slides a panel in over the middle of it, and returns that panel's place.
func (u *Context) Card(width, height float32) draw.Rect {
	card := u.Centred(width, height)
	u.Dim(0.5)
	u.Slide(0, 24)
	u.Panel(card)
	return card
}

// Ask shows a dialog while open is set. It returns the number of the answer given, having cleared open, or else -1.
func (u *Context) Ask(open *bool, d *Dialog) (answer int) {
	const width, inset = 480, 28
	answer = -1
	u.Layer(d.Title, *open, func() {
		style := Body(17, Muted)
		card := u.Card(width, 178+TextHeight(d.Text, style, width-2*inset))
		room := card.Grow(-inset)
		u.Text(room.X, room.CutTop(48).Y+14, d.Title, Strong(25, 0, Paper))
		row := room.CutBottom(48)
		u.Paragraph(room, d.Text, style)
		for i, label := range d.Answers {
			if u.Button(row.Column(i, len(d.Answers), 12), Button{Label: label, Primary: i == 0}) {
				answer = i
			}
		}
		if u.Back() || u.ClickedOutside(card) {
			answer = len(d.Answers) - 1
		}
	})
	if answer >= 0 {
		*open = false
	}
	return answer
}
