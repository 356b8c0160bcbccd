package app

import (
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// lossQuestion asks what to do about play that cannot be saved. It is no part of the
// session: a journal cannot say whether a disk was full, so its input is kept out of that.
type lossQuestion struct {
	unsaved   []games.Unsaved
	folder    string // where to save instead
	complaint string // why that did not work
	advice    string // how to bring back what has been saved there
	answer    lossAnswer
}

type lossAnswer uint8

const (
	undecided lossAnswer = iota
	keepPlaying
	saveElsewhere
	quitNow
)

const (
	questionWidth, questionInset = 680, 28
	longestFolder                = 1000 // characters
)

var (
	questionText  = ui.Body(17, ui.Muted)
	questionAlarm = draw.Hex(0xff7a6b)
)

func (q *lossQuestion) layOut(u *ui.Context) {
	if q.advice == "" {
		u.Layer("unsaved", true, func() { q.layOutChoice(u) })
	} else {
		u.Layer("rescued", true, func() { q.layOutAdvice(u) })
	}
}

// questionCard draws a card with a title and a text, and returns some room under those and a row for buttons.
func questionCard(u *ui.Context, title, text string, more float32) (room, buttons draw.Rect) {
	height := ui.TextHeight(text, questionText, questionWidth-2*questionInset)
	card := u.Card(questionWidth, 178+height+more)
	room = card.Grow(-questionInset)
	u.Text(room.X, room.CutTop(48).Y+14, title, ui.Strong(25, 0, ui.Paper))
	buttons = room.CutBottom(48)
	u.Paragraph(room.CutTop(height), text, questionText)
	return room, buttons
}

func (q *lossQuestion) layOutChoice(u *ui.Context) {
	room, buttons := questionCard(u, "Not everything is saved", describeLoss(q.unsaved), 108)
	room.CutTop(14)
	u.Text(room.X+2, room.CutTop(28).Y+12, "Another folder to save in", ui.Strong(15, 0, ui.Muted))
	entered := u.Prompt(room.CutTop(46), ui.Prompt{Name: "folder", Blank: "A folder on another disk", Limit: longestFolder}, &q.folder)
	u.Text(room.X+2, room.Y+20, q.complaint, ui.Fitted(ui.Body(15, questionAlarm), q.complaint, room.W))

	if u.Button(buttons.Column(0, 3, 12), ui.Button{Label: "Save there", Primary: true}) || entered {
		q.answer = saveElsewhere
	}
	u.Prefer()
	if u.Button(buttons.Column(1, 3, 12), ui.Button{Label: "Keep playing"}) || u.Back() {
		q.answer = keepPlaying
	}
	if u.Button(buttons.Column(2, 3, 12), ui.Button{Label: "Quit and lose it"}) {
		q.answer = quitNow
	}
}

func (q *lossQuestion) layOutAdvice(u *ui.Context) {
	_, buttons := questionCard(u, "Saved in another place", q.advice, 0)
	if u.Button(buttons, ui.Button{Label: "Quit", Primary: true}) || u.Back() {
		q.answer = quitNow
	}
}

func describeLoss(unsaved []games.Unsaved) string {
	var what []string
	for _, u := range unsaved {
		what = append(what, u.What)
	}
	text := "Quitting now would lose " + strings.Join(what, ", and ") + "."
	if len(unsaved) > 0 {
		reason, _, _ := strings.Cut(unsaved[0].Why.Error(), "\n")
		text += " The reason: " + reason + ". Once that is mended, the game saves and quits by itself."
	}
	return text
}
