package worldscreen

import (
	"time"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

const (
	trashRowHeight = 63
	trashRowGap    = 12
	trashRowPitch  = trashRowHeight + trashRowGap
	// trashRowsShown are shown at once. More scroll.
	trashRowsShown = 4
)

// layOutTrashButton puts a button to the right of those at the foot, if any world can be brought back.
// Where there is little room, it has only its icon.
func (s *screen) layOutTrashButton(u *ui.Context, footerButtons draw.Rect) {
	const width, gap, rightMargin = 150, 16, 100
	if len(s.deleted) == 0 {
		return
	}
	r := draw.Rect{X: footerButtons.X + footerButtons.W + gap, Y: footerButtons.Y, W: width, H: footerButtons.H}
	button := ui.Button{Name: "trash", Label: "Deleted", Icon: binIcon}
	if r.X+r.W > u.Width-rightMargin {
		r.W = r.H
		button.Label = ""
	}
	if u.Button(r, button) {
		s.trashOpen = true
	}
	u.Tooltip("Bring back a deleted world")
}

func (s *screen) layOutTrash(u *ui.Context) {
	u.Modal("trash", s.trashOpen, func() { s.layOutTrashCard(u) })
	if s.confirmRemoval(u, &s.dialogs.askingToPurge, purgeQuestion) {
		s.purgeWorld(s.dialogs.subject)
	}
}

func (s *screen) layOutTrashCard(u *ui.Context) {
	const heightWithoutRows = 2*dialogPadding + dialogTitleHeight + dialogButtonsHeight + trashRowGap
	// A row's button may list the worlds again while the rows are being laid out.
	deleted := s.deleted
	rowsShown := min(len(deleted), trashRowsShown)
	card, room, buttons := dialogCard(u, "Deleted worlds", heightWithoutRows+trashRowPitch*float32(rowsShown))
	room.CutBottom(trashRowGap)
	u.Scroll(ui.ID{Name: "deleted"}, room, trashRowPitch*float32(len(deleted)), func(list draw.Rect) {
		for i, entry := range deleted {
			row := draw.Rect{X: list.X, Y: list.Y + trashRowPitch*float32(i), W: list.W, H: trashRowHeight}
			s.layOutTrashRow(u, row, i, entry)
		}
	})
	if u.Button(buttons, ui.Button{Label: "Close"}) || u.Back() || u.ClickedOutside(card) {
		s.trashOpen = false
	}
}

func (s *screen) layOutTrashRow(u *ui.Context, row draw.Rect, index int, entry saves.Entry) {
	picture := row.CutLeft(trashRowHeight * thumbnailWidth / thumbnailHeight)
	row.CutLeft(14)
	purgeButton := draw.Around(row.CutRight(50).Middle(), 46, 42)
	undeleteButton := draw.Around(row.CutRight(128).Middle(), 122, 42)

	s.thumbnails.paint(u, picture, &entry)
	paintName(u, row.X, row.Y+19, row.W-8, entry.Name, ui.Strong(19, 0, ui.Paper))
	u.Text(row.X, row.Y+45, formatTimeInTrash(entry.Trash.Deleted, time.Now()), ui.Body(15, ui.Muted))
	if u.Button(undeleteButton, ui.Button{Name: "bring back", N: index, Label: "Bring back"}) {
		s.undeleteWorld(entry)
	}
	if u.Button(purgeButton, ui.Button{Name: "remove", N: index, Icon: binIcon}) {
		s.dialogs.askToPurge(entry)
	}
	u.Tooltip("Remove for good")
}
