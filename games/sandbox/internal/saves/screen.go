package saves

import (
	"fmt"
	"image"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// newsTicks is how long the result of an action stays on show.
const newsTicks = 5 * games.TickRate

var newKeys = input.Bind("n", "pad-y")

// screen is the worlds screen. It lasts for one visit.
type screen struct {
	scene    *scene
	ticks    int
	worlds   []entry
	deleted  []entry
	listed   bool
	pictures map[string]*image.RGBA // decoded when first seen
	focus    string                 // the world that is to get the focus

	form                 form
	subject              entry // of the question
	deleting, restoring  bool
	purging              bool
	telling, inTrash     bool
	notice               ui.Dialog
	copying              string // the world that is being backed up
	copied               <-chan backedUp
	news                 string
	newsColor            draw.Color
	newsUntil, newsSince int

	backdrop backdrop
}

// list reads the worlds again.
func (s *screen) list() {
	var err error
	s.listed, s.pictures = true, map[string]*image.RGBA{}
	s.worlds, s.deleted, err = s.scene.disk.list(s.scene.world)
	if err != nil {
		s.tell("The worlds cannot be listed", err)
	}
}

// tell opens a notice of a failure.
func (s *screen) tell(title string, err error) {
	s.telling, s.notice = true, ui.Dialog{Title: title, Text: sentence(err.Error(), s.scene.disk.Folder), Answers: []string{"OK"}}
}

// announce shows a line at the foot for a while.
func (s *screen) announce(news string, color draw.Color) {
	s.news = news
	s.newsColor = color
	s.newsSince = s.ticks
	s.newsUntil = s.ticks + newsTicks
}

func (s *screen) layOut(u *ui.Context) {
	if !s.listed && u.Acting() {
		s.list()
		if len(s.worlds)+len(s.deleted) == 0 && !s.telling {
			s.beginCreating()
		}
	}
	if u.Acting() {
		s.collectBackup()
	}
	u.Screen("worlds", s.listed, func() {
		room := u.Whole().Grow(-28)
		room.CutTop(titleHeight(u.Canvas) - 28)
		foot := room.CutBottom(50)
		room.CutBottom(20)
		s.layOutCards(u, room)

		row := draw.Around(foot.Middle(), 456, foot.H)
		if u.Button(row.Column(0, 2, 16), ui.Button{Label: "Back to the hub", Icon: ui.BackArrow}) || u.Back() {
			s.scene.start.Shell.Visit(games.Hub)
		}
		if u.Button(row.Column(1, 2, 16), ui.Button{Label: "New world", Icon: ui.Plus, Primary: true, Keys: newKeys}) {
			s.beginCreating()
		}
		s.layOutTrashButton(u, row)
		s.paintNews(u, foot.Y-36)
	})
	s.layOutTrash(u)
	s.layOutForm(u)
	s.ask(u)
}

func (s *screen) paintNews(u *ui.Context, y float32) {
	now := float32(s.ticks) + u.Blend()
	shown := ease.Out((now-float32(s.newsSince))/12) * ease.Clamp((float32(s.newsUntil)-now)/20)
	if shown <= 0 || !u.Visible() {
		return
	}
	pen := u.Pen
	style := ui.Fitted(ui.Strong(17, 0.5, ui.Ink), s.news, u.Width-100)
	r := draw.Rect{W: style.Width(s.news) + 44, H: 40, Y: y - 20 + 12*(1-shown)*ease.If[float32](!u.Calm())}
	r.X = (u.Width - r.W) / 2
	u.Fade(shown)
	u.Box(r.Moved(0, 4), draw.Box{Color: ui.Ink.Fade(0.5), Radius: 20, Blur: 6})
	u.Box(r, draw.Box{Color: s.newsColor, Radius: 20})
	u.Text(r.Middle()[0], r.Middle()[1], s.news, style)
	u.Pen = pen
}

// ask lays out the questions and the notice.
func (s *screen) ask(u *ui.Context) {
	name := s.subject.Name
	if s.confirm(u, &s.deleting, "Delete this world?", "You can bring it back for 30 days, from Deleted on this screen. Its backups are kept.", "Delete") {
		s.delete(name)
	}
	if u.Ask(&s.restoring, &ui.Dialog{
		Title: "Restore this world?", Answers: []string{"Restore", "Cancel"},
		Text: fmt.Sprintf("The file of “%s” is damaged. Its latest sound backup can take its place, and the damaged file is kept beside it.", name),
	}) == 0 {
		s.restore(name)
	}
	u.Ask(&s.telling, &s.notice)
}

func (s *screen) play(e entry) {
	if e.Damaged && e.Problem != "" {
		s.subject, s.restoring = e, true
	} else if err := s.scene.choose(e.Name, func() (*opened, error) { return s.scene.disk.open(e.Name) }); err != nil {
		s.list()
		s.tell("That world cannot be opened", err)
	}
}

// abandon closes a world, if it is the open one, whether or not it can be saved.
func (s *screen) abandon(name string) {
	if w := s.scene.world; w != nil && w.Name == name {
		// The player has chosen to give it up, so a disk that refuses is no reason to stop.
		_ = w.commit()
		_ = w.close()
		s.scene.world = nil
	}
}

func (s *screen) delete(name string) {
	s.abandon(name)
	err := s.scene.disk.delete(name)
	s.list()
	if err != nil {
		s.tell("That world cannot be deleted", err)
		return
	}
	s.announce(fmt.Sprintf("“%s” is deleted", name), ui.Paper)
}

func (s *screen) restore(name string) {
	s.abandon(name)
	saved, err := s.scene.disk.restore(name)
	s.list()
	if err != nil {
		s.tell("That world cannot be restored", err)
		return
	}
	news := fmt.Sprintf("“%s” is restored", name)
	if !saved.IsZero() {
		news += saved.Format(" as of 15:04 on 2 January")
	}
	s.focus = name
	s.announce(news, ui.Paper)
}

func (s *screen) rename(name, to string) error {
	if w := s.scene.world; w != nil && w.Name == name {
		if err := s.scene.shut(); err != nil {
			return err
		}
	}
	err := s.scene.disk.rename(name, to)
	s.list()
	if err == nil {
		s.focus = to
	}
	return err
}

func (s *screen) backUp(name string) {
	if s.copied == nil {
		s.copying, s.copied = name, s.scene.disk.backUp(name)
	}
}

func (s *screen) collectBackup() {
	select {
	case b := <-s.copied:
		switch folder := s.scene.disk.Folder; {
		case b.err != nil:
			s.scene.start.Say(b.err.Error())
			s.announce("No backup was made. "+sentence(b.err.Error(), folder), coral)
		case b.path != "":
			s.announce("Backed up to "+b.path, ui.Paper)
		}
		s.copying, s.copied = "", nil
	default:
	}
}

func (s *screen) draw(f *draw.Frame, m games.Moment) {
	seconds := (float64(s.ticks) + m.Blend) * games.Tick
	if s.scene.start.Settings.Interface.ReduceMotion || m.Still {
		seconds = settled
	}
	s.backdrop.draw(f, seconds)
}
