package worldscreen

import (
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

var newWorldKeys = input.Bind("n", "pad-y")

// screen is the worlds screen. It lasts for one visit.
type screen struct {
	scene *scene
	ticks int

	listed          bool
	worlds, deleted []saves.Entry
	thumbnails      thumbnails
	// toFocus names the world whose card is to get the focus.
	toFocus string

	form      form
	trashOpen bool
	dialogs   dialogs
	backup    runningBackup
	toast     toast
	backdrop  backdrop
}

// relist reads the worlds again.
func (s *screen) relist() {
	var err error
	s.worlds, s.deleted, err = s.scene.library.List(s.scene.openWorld())
	s.listed = true
	s.thumbnails = thumbnails{}
	if err != nil {
		s.showError("The worlds cannot be listed", err)
	}
}

func (s *screen) layOut(u *ui.Context) {
	if u.InInputPass() {
		s.listOnArrival()
		s.collectBackup()
	}
	u.Screen("worlds", s.listed, func() { s.layOutWorlds(u) })
	s.layOutTrash(u)
	s.layOutForm(u)
	s.layOutDialogs(u)
}

// listOnArrival takes a player who has no worlds straight to the form for a new one.
func (s *screen) listOnArrival() {
	if s.listed {
		return
	}
	s.relist()
	if len(s.worlds) == 0 && len(s.deleted) == 0 && !s.dialogs.showingError {
		s.openCreateForm()
	}
}

func (s *screen) layOutWorlds(u *ui.Context) {
	const margin, buttonGap = 28, 16
	room := u.Bounds().Grow(-margin)
	room.CutTop(titleHeight(u.Canvas) - margin)
	footer := room.CutBottom(50)
	room.CutBottom(20)
	s.layOutCards(u, room)

	buttons := draw.Around(footer.Middle(), 456, footer.H)
	back := ui.Button{Label: "Back to the hub", Icon: ui.BackArrow}
	if u.Button(buttons.Column(0, 2, buttonGap), back) || u.Back() {
		s.scene.start.Shell.Visit(games.HubName)
	}
	create := ui.Button{Label: "New world", Icon: ui.Plus, Primary: true, Keys: newWorldKeys}
	if u.Button(buttons.Column(1, 2, buttonGap), create) {
		s.openCreateForm()
	}
	s.layOutTrashButton(u, buttons)
	s.toast.paint(u, footer.Y-36, s.ticks)
}

func (s *screen) draw(f *draw.Frame, m games.Moment) {
	seconds := (float64(s.ticks) + m.Blend) * games.TickSeconds
	if s.scene.start.Settings.Interface.ReduceMotion || m.Still {
		seconds = titleLandedSeconds
	}
	s.backdrop.draw(f, seconds)
}
