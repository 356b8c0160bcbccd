package saves

import (
	"cmp"
	"strconv"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
	"voxelcade/world/store"
)

const (
	formWidth, formInset = 540, 28
	longestSeed          = 32 // characters
	// seedRange keeps a drawn seed short enough to pass on to a friend.
	seedRange = 1e9
)

var (
	modes      = []string{"Survival", "Creative"}
	modeBlurbs = []string{"Gather, craft and stay alive. Everything has to be earned.", "Fly, and build with every block. Nothing can hurt you."}
	die        = append(ui.Path(0.2, -0.75, -0.75, 0.75, -0.75, 0.75, 0.75, -0.75, 0.75, -0.75, -0.75),
		ui.Stroke{X0: -0.32, Y0: -0.32, X1: -0.32, Y1: -0.32, Width: 0.32}, ui.Stroke{Width: 0.32}, ui.Stroke{X0: 0.32, Y0: 0.32, X1: 0.32, Y1: 0.32, Width: 0.32})
)

// form names a new world, or renames one.
type form struct {
	open, grab bool
	old        string // the name to be changed, if any
	name, seed string
	mode       int
	// An empty field stands for these.
	usualName string
	usualSeed int64
	// The complaint is about one name, and goes when that changes.
	complaint, about string
	complained       int // at this tick
}

func (s *screen) beginCreating() {
	start := &s.scene.start
	seed := start.Seed
	for taken := true; taken; {
		taken = false
		for _, w := range s.worlds {
			if w.Seed == seed {
				seed = nextSeed(seed)
				taken = true
			}
		}
	}
	s.form = form{open: true, grab: true, usualSeed: seed, usualName: suggestName(seed, s.worlds)}
	if start.Creative {
		s.form.mode = 1
	}
}

func nextSeed(seed int64) int64 { return int64(noise.Hash(uint64(seed), 1, 2, 3) % seedRange) }

func (s *screen) beginRenaming(e entry) {
	s.form = form{open: true, grab: true, old: e.Name, name: e.Name, usualName: e.Name}
}

// panel draws the card of a form or a question, and returns the room in it and the row for its buttons.
func panel(u *ui.Context, title string, height float32) (card, room, buttons draw.Rect) {
	card = u.Card(formWidth, height)
	room = card.Grow(-formInset)
	u.Text(room.X, room.CutTop(48).Y+14, title, ui.Strong(25, 0, ui.Paper))
	buttons = room.CutBottom(48)
	return card, room, buttons
}

// field cuts a labelled row from the room.
func field(u *ui.Context, room *draw.Rect, label string) draw.Rect {
	u.Text(room.X+2, room.CutTop(28).Y+12, label, ui.Strong(15, 0, ui.Muted))
	return room.CutTop(46)
}

func (s *screen) layOutForm(u *ui.Context) {
	f := &s.form
	u.Layer("form", f.open, func() {
		title, verb, height := "New world", "Create", float32(484)
		if f.old != "" {
			title = "Rename"
			verb = "Rename"
			height = 268
		}
		card, room, buttons := panel(u, title, height)
		name, pen := field(u, &room, "Name"), u.Pen
		complaining := f.complaint != "" && f.about == f.name
		if complaining && !u.Calm() {
			u.Move(9*ease.Wobble((float32(s.ticks-f.complained)+u.Blend())/24, 3), 0)
		}
		wipe := name.CutRight(52)
		name.CutRight(10)
		done := u.Prompt(name, ui.Prompt{Name: "name", Blank: f.usualName, Limit: store.MaxName, Grab: &f.grab}, &f.name)
		u.Pen = pen
		if u.Button(wipe, ui.Button{Name: "clear", Icon: ui.Cross}) {
			f.name, f.grab = "", true
		}
		u.Tip("Clear the name")
		if line := room.CutTop(32); complaining {
			u.Text(line.X+2, line.Y+15, f.complaint, ui.Fitted(ui.Body(15, coral), f.complaint, line.W))
		}
		if f.old == "" {
			done = s.layOutLand(u, room) || done
		}
		done = u.Button(buttons.Column(0, 2, 12), ui.Button{Label: verb, Primary: true}) || done
		if u.OnPad() {
			u.Prefer()
		}
		if u.Button(buttons.Column(1, 2, 12), ui.Button{Label: "Cancel"}) || u.Back() || u.ClickedOutside(card) {
			f.open = false
		} else if done {
			s.submit()
		}
	})
}

// layOutLand asks for the seed and the mode, and reports whether the player has ended the form.
func (s *screen) layOutLand(u *ui.Context, room draw.Rect) (done bool) {
	f := &s.form
	row := field(u, &room, "Seed: a number, or any words")
	roll := row.CutRight(52)
	row.CutRight(10)
	done = u.Prompt(row, ui.Prompt{Name: "seed", Blank: strconv.FormatInt(f.usualSeed, 10), Limit: longestSeed}, &f.seed)
	if u.Button(roll, ui.Button{Name: "roll", Icon: die}) {
		f.seed, f.usualSeed = "", nextSeed(f.usualSeed)
		f.usualName = suggestName(f.usualSeed, s.worlds)
	}
	u.Tip("Another seed")
	room.CutTop(18)
	u.Tabs(ui.ID{Name: "mode"}, field(u, &room, "Mode"), modes, &f.mode)
	u.Text(room.Middle()[0], room.Y+22, modeBlurbs[f.mode], ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Muted}, modeBlurbs[f.mode], room.W))
	return done
}

func (s *screen) submit() {
	f := &s.form
	name, err := s.scene.disk.acceptName(cmp.Or(strings.TrimSpace(f.name), f.usualName), f.old, s.worlds)
	if err != nil {
		f.complaint = sentence(err.Error(), "")
		f.about = f.name
		f.complained = s.ticks
		f.grab = true
		return
	}
	f.open = false
	if f.old != "" {
		if err := s.rename(f.old, name); err != nil {
			s.tell("That world cannot be renamed", err)
		}
		return
	}
	e := entry{Name: name, Seed: f.usualSeed, Creative: f.mode == 1}
	if strings.TrimSpace(f.seed) != "" {
		e.Seed = seedOf(f.seed)
	}
	if err := s.scene.choose(name, func() (*opened, error) { return s.scene.disk.create(e) }); err != nil {
		s.list()
		s.tell("That world cannot be created", err)
	}
}

// confirm asks before something is done to the subject, and reports whether to do it. It
// is not a plain question, because both the focus and going back must keep the world.
func (s *screen) confirm(u *ui.Context, open *bool, title, text, verb string) (confirmed bool) {
	u.Layer(verb, *open, func() {
		card, room, buttons := panel(u, title, 286)
		view := room.CutLeft(176)
		view.H = view.W * 9 / 16
		s.paintThumbnail(u, view, &s.subject)
		room.CutLeft(18)
		paintName(u, room.X, room.CutTop(28).Y+9, room.W, s.subject.Name, ui.Strong(19, 0, ui.Paper))
		u.Paragraph(room, text, ui.Body(16, ui.Muted))
		keep := u.Button(buttons.Column(0, 2, 12), ui.Button{Label: "Keep it"})
		accent := u.Accent
		u.Accent = coral
		confirmed = u.Button(buttons.Column(1, 2, 12), ui.Button{Label: verb, Icon: bin, Primary: true})
		u.Accent = accent
		if keep || confirmed || u.Back() || u.ClickedOutside(card) {
			*open = false
		}
	})
	return confirmed
}
