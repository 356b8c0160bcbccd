package saves

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	cardGap, cardInset        = 18, 8
	narrowestCard, widestCard = 272, 400
	captionHeight, toolHeight = 74, 54
	pictureRadius             = ui.Radius - cardInset + 2
	// headroom lets the top row lift without being cut off.
	headroom = 10
)

var (
	skyBlue     = draw.Hex(0x7cc7ff)
	pencil      = ui.Icon{{X0: -0.3, Y0: 0.3, X1: 0.55, Y1: -0.55, Width: 0.55}, {X0: -0.72, Y0: 0.72, X1: -0.45, Y1: 0.45, Width: 0.22}}
	tray        = slices.Concat(ui.Path(0.24, -0.75, 0.25, -0.75, 0.72, 0.75, 0.72, 0.75, 0.25), ui.Path(0.24, -0.38, -0.1, 0, 0.28, 0.38, -0.1), ui.Path(0.24, 0, -0.75, 0, 0.25))
	bin         = slices.Concat(ui.Path(0.22, -0.52, -0.4, -0.42, 0.76, 0.42, 0.76, 0.52, -0.4), ui.Path(0.22, -0.75, -0.48, 0.75, -0.48), ui.Path(0.22, -0.2, -0.78, 0.2, -0.78), ui.Path(0.18, 0, -0.1, 0, 0.42))
	warningSign = slices.Concat(ui.Path(0.2, 0, -0.8, 0.9, 0.72, -0.9, 0.72, 0, -0.8), ui.Path(0.2, 0, -0.2, 0, 0.15), ui.Path(0.22, 0, 0.43, 0, 0.44))
)

// layOutCards shows each world, and then a card that makes a new one.
func (s *screen) layOutCards(u *ui.Context, room draw.Rect) {
	n := len(s.worlds) + 1
	columns := min(max(int((room.W+cardGap-16)/(narrowestCard+cardGap)), 1), n, 5)
	rows := (n + columns - 1) / columns
	w := min((room.W-16+cardGap)/float32(columns)-cardGap, widestCard)
	h := (w-2*cardInset)*9/16 + cardInset + captionHeight + toolHeight
	width := float32(columns)*(w+cardGap) - cardGap
	height := float32(rows)*(h+cardGap) + headroom - cardGap/2
	view := draw.Around(room.Middle(), width+16*ease.If[float32](height > room.H), min(height, room.H))
	u.Scroll(ui.ID{Name: "cards"}, view, height, func(all draw.Rect) {
		for i := range n {
			r := draw.Rect{X: all.X + float32(i%columns)*(w+cardGap), Y: all.Y + headroom + float32(i/columns)*(h+cardGap), W: w, H: h}
			pen := u.Pen
			if arrived := ease.Out((u.Shown() - 0.05*float32(min(i, 8))) / 0.35); !u.Calm() {
				u.Fade(arrived)
				u.Move(0, 30*(1-arrived))
			}
			seen := r.Overlap(view.Grow(headroom)).H > 0
			if i < len(s.worlds) {
				s.card(u, r, s.worlds[i], i == 0, seen)
			} else {
				s.blankCard(u, r)
			}
			u.Pen = pen
		}
	})
}

func lift(u *ui.Context, t *ui.Touch) {
	if !u.Calm() {
		u.Move(0, 3*t.Press-6*t.Lit())
	}
}

func (s *screen) card(u *ui.Context, r draw.Rect, e entry, latest, seen bool) {
	face, id := r, ui.ID{Name: "play " + e.Name}
	tools := face.CutBottom(toolHeight)
	t := u.Zone(id, face)
	if latest {
		u.Prefer()
	}
	if s.focus == e.Name && u.Acting() {
		s.focus = ""
		u.Focus(id)
	}
	lift(u, &t)
	if seen && u.Visible() {
		s.paintCard(u, r, &e, t.Lit())
	}

	tools = draw.Rect{X: tools.X + cardInset + 2, Y: tools.Y + 4, W: tools.W - 2*cardInset - 4, H: 40}
	if u.Button(tools.CutRight(50), ui.Button{Name: "delete " + e.Name, Icon: bin}) {
		s.subject, s.deleting = e, true
	}
	u.Tip("Delete")
	tools.CutRight(8)
	if u.Button(tools.Column(0, 2, 8), ui.Button{Name: "rename " + e.Name, Label: "Rename", Icon: pencil}) {
		s.beginRenaming(e)
	}
	switch second := tools.Column(1, 2, 8); {
	case e.Damaged:
		if u.Button(second, ui.Button{Name: "restore " + e.Name, Label: "Restore", Icon: ui.BackArrow}) {
			s.subject, s.restoring = e, true
		}
	case u.Button(second, ui.Button{Name: "back up " + e.Name, Label: "Back up", Icon: tray}):
		s.backUp(e.Name)
	}
	if t.Clicked {
		s.play(e)
	}
}

func (s *screen) paintCard(u *ui.Context, r draw.Rect, e *entry, lit float32) {
	u.Panel(r)
	u.Box(r.Grow(2), draw.Box{Color: u.Accent.Fade(lit), Radius: ui.Radius + 2, Border: 4})
	room := r.Grow(-cardInset)
	view := room.CutTop(room.W * 9 / 16)
	s.paintThumbnail(u, view, e)

	note, color := playTime(e.Ticks), ui.Muted
	if when := ago(e.saved, time.Now()); when != "" {
		note += "  ·  " + when
	}
	sign := ui.Icon(nil)
	switch open := s.scene.world; {
	case e.Damaged:
		note = "Its file is damaged"
		color = coral
		sign = warningSign
	case e.Problem != "":
		note = "This release cannot open it"
		color = coral
		sign = ui.Lock
	case e.InUse:
		note = "Open in another window"
		color = ui.Gold
		sign = ui.Lock
	case open != nil && open.Name == e.Name && open.failing():
		note = "The latest play is not saved"
		color = coral
	}
	switch {
	case s.copying == e.Name:
		u.Box(view, draw.Box{Color: ui.Ink.Fade(0.55), Radius: pictureRadius})
		spinner(u, view.Middle(), 20)
	case sign != nil:
		u.Box(view, draw.Box{Color: ui.Ink.Fade(0.62), Radius: pictureRadius})
		sign.Draw(u.Canvas, view.Middle(), 28, color)
	default:
		play := draw.Around(view.Middle(), 58, 58).Grow(-10 * (1 - lit))
		u.Box(play.Moved(0, 3), draw.Box{Color: ui.Ink.Fade(0.45 * ease.Clamp(lit)), Radius: 40, Blur: 5})
		u.Box(play, draw.Box{Color: u.Accent.Fade(ease.Clamp(lit)), Radius: 40})
		ui.Play.Draw(u.Canvas, view.Middle().Add(mgl32.Vec2{2, 0}), play.W*0.27, ui.Ink.Fade(ease.Clamp(lit)))
	}
	if e.Problem == "" {
		mode, tint := "SURVIVAL", ui.Gold
		if e.Creative {
			mode, tint = "CREATIVE", skyBlue
		}
		tag(u, view.X+8, view.Y+8, mode, ui.Strong(12, 0, tint))
		tag(u, view.X+view.W-8, view.Y+8, "Seed "+strconv.FormatInt(e.Seed, 10), draw.Text{Size: 12, Align: 1, Color: ui.Paper})
	}
	paintName(u, room.X+8, room.Y+27, room.W-16, e.Name, ui.Strong(23, 0, ui.Paper.Mix(u.Accent, ease.Clamp(lit))))
	u.Text(room.X+8, room.Y+55, note, ui.Fitted(ui.Body(15, color), note, room.W-16))
}

// paintName shrinks a long name a little, and then leaves out its middle, since like names differ at their ends.
func paintName(u *ui.Context, x, y, width float32, name string, style draw.Text) {
	const smallest = 17
	style.Size = max(ui.Fitted(style, name, width).Size, smallest)
	runes := []rune(name)
	for kept := len(runes) - 1; style.Width(name) > width+1 && kept > 0; kept-- {
		name = string(runes[:kept-kept/3]) + "…" + string(runes[len(runes)-kept/3:])
	}
	u.Text(x, y, name, style)
}

// tag draws a small label on a picture, with its top at y. The style's Align says which end is at x.
func tag(u *ui.Context, x, y float32, label string, style draw.Text) {
	r := draw.Rect{Y: y, W: style.Width(label) + 18, H: 23}
	r.X = x - style.Align*r.W
	u.Box(r, draw.Box{Color: ui.Ink.Fade(0.78), Radius: 12})
	u.Text(r.X+9+style.Align*(r.W-18), r.Middle()[1], label, style)
}

func spinner(u *ui.Context, at mgl32.Vec2, radius float32) {
	const dots = 8
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		_, age := math.Modf(1 + u.Seconds()*1.3 - float64(i)/dots)
		dot := draw.Around(at.Add(mgl32.Vec2{float32(cos), float32(sin)}.Mul(radius)), radius*0.45, radius*0.45)
		u.Box(dot, draw.Box{Color: ui.Paper.Fade(1 - 0.85*float32(age)), Radius: radius})
	}
}

func (s *screen) blankCard(u *ui.Context, r draw.Rect) {
	t := u.Zone(ui.ID{Name: "blank"}, r)
	lift(u, &t)
	lit := ease.Clamp(t.Lit())
	u.Box(r, draw.Box{Color: ui.Night.Fade(0.78 + 0.17*lit), Radius: ui.Radius})
	u.Box(r.Grow(2*lit), draw.Box{Color: ui.Paper.Fade(0.3).Mix(u.Accent, lit), Radius: ui.Radius + 2*lit, Border: 2 + 2*lit})
	at := r.Middle().Add(mgl32.Vec2{0, -30})
	u.Box(draw.Around(at, 76, 76).Grow(4*t.Lit()), draw.Box{Color: ui.Slate.Mix(u.Accent, lit), Radius: 60})
	ui.Plus.Draw(u.Canvas, at, 26, ui.Paper.Mix(ui.Ink, lit))
	u.Text(at[0], at[1]+72, "New world", ui.Strong(23, 0.5, ui.Paper))
	u.Text(at[0], at[1]+101, "Every seed is another endless land", ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Paper.Fade(0.75)}, "Every seed is another endless land", r.W-24))
	if t.Clicked {
		s.beginCreating()
	}
}
