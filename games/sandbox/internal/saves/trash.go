package saves

import (
	"fmt"
	"math"
	"time"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/store"
)

const (
	trashRowHeight, trashRowGap = 63, 12
	// trashRows are shown at once. More scroll.
	trashRows = 4
)

// layOutTrashButton puts a button to the right of the row at the foot, if any world can be brought back.
func (s *screen) layOutTrashButton(u *ui.Context, row draw.Rect) {
	if len(s.deleted) == 0 {
		return
	}
	const wide, gap, margin = 150, 16, 100
	r := draw.Rect{X: row.X + row.W + gap, Y: row.Y, W: wide, H: row.H}
	button := ui.Button{Name: "trash", Label: "Deleted", Icon: bin}
	if r.X+r.W > u.Width-margin {
		r.W = row.H
		button.Label = ""
	}
	if u.Button(r, button) {
		s.inTrash = true
	}
	u.Tip("Bring back a deleted world")
}

// layOutTrash lists the deleted worlds.
func (s *screen) layOutTrash(u *ui.Context) {
	u.Layer("trash", s.inTrash, func() {
		const step, frame = trashRowHeight + trashRowGap, 2*formInset + 48 + 48
		deleted := s.deleted
		card, room, buttons := panel(u, "Deleted worlds", frame+trashRowGap+step*float32(min(len(deleted), trashRows)))
		room.CutBottom(trashRowGap)
		u.Scroll(ui.ID{Name: "deleted"}, room, step*float32(len(deleted)), func(all draw.Rect) {
			for i := range deleted {
				r := draw.Rect{X: all.X, Y: all.Y + step*float32(i), W: all.W, H: trashRowHeight}
				s.trashRow(u, r, i, deleted[i])
			}
		})
		if u.Button(buttons, ui.Button{Label: "Close"}) || u.Back() || u.ClickedOutside(card) {
			s.inTrash = false
		}
	})
	if s.confirm(u, &s.purging, "Remove it for good?", "That frees its room on the disk, and cannot be undone. Its backups are kept.", "Remove") {
		s.purge(s.subject)
	}
}

func (s *screen) trashRow(u *ui.Context, r draw.Rect, n int, e entry) {
	s.paintThumbnail(u, r.CutLeft(trashRowHeight*16/9), &e)
	r.CutLeft(14)
	remove := draw.Around(r.CutRight(50).Middle(), 46, 42)
	back := draw.Around(r.CutRight(128).Middle(), 122, 42)
	paintName(u, r.X, r.Y+19, r.W-8, e.Name, ui.Strong(19, 0, ui.Paper))
	u.Text(r.X, r.Y+45, daysLeft(e.deleted.Deleted, time.Now()), ui.Body(15, ui.Muted))
	if u.Button(back, ui.Button{Name: "bring back", N: n, Label: "Bring back"}) {
		s.undelete(e)
	}
	if u.Button(remove, ui.Button{Name: "remove", N: n, Icon: bin}) {
		s.subject = e
		s.purging = true
	}
	u.Tip("Remove for good")
}

// daysLeft returns nothing in a replay, which knows no dates.
func daysLeft(deleted, now time.Time) string {
	if deleted.IsZero() {
		return ""
	}
	days := math.Ceil(deleted.Add(store.TrashTime).Sub(now).Hours() / 24)
	if days <= 1 {
		return "Kept until tomorrow"
	}
	return fmt.Sprintf("Kept for %.0f more days", days)
}

func (s *screen) undelete(e entry) {
	s.inTrash = false
	name, err := s.scene.disk.undelete(e)
	s.list()
	if err != nil {
		s.tell("That world cannot be brought back", err)
		return
	}
	s.focus = name
	s.announce(fmt.Sprintf("“%s” is back", name), ui.Paper)
}

func (s *screen) purge(e entry) {
	err := s.scene.disk.purge(e)
	s.list()
	s.inTrash = len(s.deleted) > 0
	if err != nil {
		s.tell("That world cannot be removed", err)
	}
}
