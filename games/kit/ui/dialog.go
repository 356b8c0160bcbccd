package ui

import "voxelcade/render/draw"

const noAnswer = -1

// Dialog is a question. Its first answer has the focus, and going back gives its last.
type Dialog struct {
	Title, Text string
	Answers     []string
	// Cautious gives the focus to the last answer instead, for a step that is hard to take back.
	Cautious bool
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
func (u *Context) Ask(open *bool, d *Dialog) int {
	answer := noAnswer
	u.Modal(d.Title, *open, func() { answer = u.dialogCard(d) })
	if answer != noAnswer {
		*open = false
	}
	return answer
}

func (u *Context) dialogCard(d *Dialog) int {
	const width, heightWithoutText, padding = 480, 178, 28
	style := Body(17, Muted)
	card := u.Card(width, heightWithoutText+TextHeight(d.Text, style, width-2*padding))
	room := card.Grow(-padding)
	heading := room.CutTop(48)
	buttons := room.CutBottom(48)
	u.Text(heading.X, heading.Y+14, d.Title, Fitted(Strong(25, 0, Paper), d.Title, heading.W))
	u.Paragraph(room, d.Text, style)

	primary := 0
	if d.Cautious {
		primary = len(d.Answers) - 1
	}
	answer := noAnswer
	for i, label := range d.Answers {
		if u.Button(buttons.Column(i, len(d.Answers), 12), Button{Label: label, Primary: i == primary}) {
			answer = i
		}
		if d.Cautious && i == primary {
			u.FocusByDefault()
		}
	}
	if u.Back() || u.ClickedOutside(card) {
		answer = len(d.Answers) - 1
	}
	return answer
}
