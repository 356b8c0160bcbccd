package worldscreen

import (
	"fmt"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

const (
	dialogWidth         = 540
	dialogPadding       = 28
	dialogTitleHeight   = 48
	dialogButtonsHeight = 48
	dialogButtonGap     = 12
)

// dialogs is the screen's questions, and its notice of a failure.
type dialogs struct {
	// subject is the world that the last question was about.
	subject                                        saves.Entry
	askingToDelete, askingToPurge, askingToRestore bool

	showingError bool
	errorNotice  ui.Dialog
}

func (d *dialogs) askToDelete(subject saves.Entry) {
	d.subject = subject
	d.askingToDelete = true
}

func (d *dialogs) askToPurge(subject saves.Entry) {
	d.subject = subject
	d.askingToPurge = true
}

func (d *dialogs) askToRestore(subject saves.Entry) {
	d.subject = subject
	d.askingToRestore = true
}

func (s *screen) showError(title string, err error) {
	text := formatError(err, s.scene.start.Saves.Folder)
	s.dialogs.errorNotice = ui.Dialog{Title: title, Text: text, Answers: []string{"OK"}}
	s.dialogs.showingError = true
}

// removalQuestion is asked before a world is taken away. Its verb is the label of the button that does so.
type removalQuestion struct{ title, text, verb string }

var (
	deleteQuestion = removalQuestion{
		title: "Delete this world?",
		text:  "You can bring it back for 30 days, from Deleted on this screen. Its backups are kept.",
		verb:  "Delete",
	}
	purgeQuestion = removalQuestion{
		title: "Remove it for good?",
		text:  "That frees its room on the disk, and cannot be undone. Its backups are kept.",
		verb:  "Remove",
	}
)

func (s *screen) layOutDialogs(u *ui.Context) {
	const restoreAnswer = 0
	const restoreText = "The file of “%s” is damaged. Its latest sound backup can take its place, " +
		"and the damaged file is kept beside it."
	d := &s.dialogs
	if s.confirmRemoval(u, &d.askingToDelete, deleteQuestion) {
		s.deleteWorld(d.subject.Name)
	}
	restoreQuestion := ui.Dialog{
		Title:   "Restore this world?",
		Text:    fmt.Sprintf(restoreText, d.subject.Name),
		Answers: []string{restoreAnswer: "Restore", "Cancel"},
	}
	if u.Ask(&d.askingToRestore, &restoreQuestion) == restoreAnswer {
		s.restoreWorld(d.subject.Name)
	}
	u.Ask(&d.showingError, &d.errorNotice)
}

// dialogCard draws the card of a form or a question, and returns the room in it and the row for its buttons.
func dialogCard(u *ui.Context, title string, height float32) (card, room, buttons draw.Rect) {
	card = u.Card(dialogWidth, height)
	room = card.Grow(-dialogPadding)
	heading := room.CutTop(dialogTitleHeight)
	buttons = room.CutBottom(dialogButtonsHeight)
	u.Text(heading.X, heading.Y+14, title, ui.Strong(25, 0, ui.Paper))
	return card, room, buttons
}

// confirmRemoval asks while open is set, and reports whether to go ahead. It is not
// a ui.Dialog, because both the focus and going back must keep the world.
func (s *screen) confirmRemoval(u *ui.Context, open *bool, question removalQuestion) (confirmed bool) {
	u.Modal(question.verb, *open, func() {
		card, room, buttons := dialogCard(u, question.title, 286)
		s.paintSubject(u, room, question.text)
		kept := u.Button(buttons.Column(0, 2, dialogButtonGap), ui.Button{Label: "Keep it"})
		confirmed = dangerButton(u, buttons.Column(1, 2, dialogButtonGap), question.verb)
		if kept || confirmed || u.Back() || u.ClickedOutside(card) {
			*open = false
		}
	})
	return confirmed
}

// paintSubject shows the world that a question is about, beside a text.
func (s *screen) paintSubject(u *ui.Context, room draw.Rect, text string) {
	subject := &s.dialogs.subject
	picture := room.CutLeft(176)
	picture.H = thumbnailHeightFor(picture.W)
	s.thumbnails.paint(u, picture, subject)

	room.CutLeft(18)
	heading := room.CutTop(28)
	paintName(u, heading.X, heading.Y+9, heading.W, subject.Name, ui.Strong(19, 0, ui.Paper))
	u.Paragraph(room, text, ui.Body(16, ui.Muted))
}

func dangerButton(u *ui.Context, r draw.Rect, label string) bool {
	accent := u.Accent
	u.Accent = dangerColor
	pressed := u.Button(r, ui.Button{Label: label, Icon: binIcon, Primary: true})
	u.Accent = accent
	return pressed
}
