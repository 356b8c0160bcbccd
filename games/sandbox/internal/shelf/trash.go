package shelf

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
				if s.trashRow(u, r, i, &deleted[i]) {
					s.undelete(deleted[i])
				}
			}
		})
		if u.Button(buttons, ui.Button{Label: "Close"}) || u.Back() || u.ClickedOutside(card) {
			s.inTrash = false
		}
	})
}

// trashRow reports whether the player wants the world back.
func (s *screen) trashRow(u *ui.Context, r draw.Rect, n int, e *entry) bool {
	s.paintThumbnail(u, r.CutLeft(trashRowHeight*16/9), e)
	r.CutLeft(14)
	button := draw.Around(r.CutRight(140).Middle(), 132, 42)
	paintName(u, r.X, r.Y+19, r.W-8, e.Name, ui.Strong(19, 0, ui.Paper))
	note := playTime(e.Ticks) + daysLeft(e.deleted.Deleted, time.Now())
	u.Text(r.X, r.Y+45, note, ui.Fitted(ui.Body(14, ui.Muted), note, r.W-8))
	return u.Button(button, ui.Button{Name: "bring back", N: n, Label: "Bring back"})
}

// daysLeft returns the end of a line, or nothing in a replay, which knows no dates.
func daysLeft(deleted, now time.Time) string {
	if deleted.IsZero() {
		return ""
	}
	days := math.Ceil(deleted.Add(store.TrashTime).Sub(now).Hours() / 24)
	if days <= 1 {
		return "  ·  last day"
	}
	return fmt.Sprintf("  ·  %.0f days left", days)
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
