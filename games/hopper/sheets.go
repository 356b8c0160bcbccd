package hopper

import (
	"cmp"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// sheet is the state of the cards that open between rounds.
type sheet struct {
	characters, runs bool
	tab              int
	last             outcome
	refused          int     // the character that there were too few coins for
	refusedAt        float64 // and when, in seconds
}

func (s *sheet) open() bool { return s.characters || s.runs }

func (s *scene) runSheets(u *ui.Context) {
	show := func(title string, open *bool, keys input.Binding, w, h float32, fill func(u *ui.Context, head, room draw.Rect)) {
		u.Layer(title, *open && !s.Shell.Busy(), func() {
			u.Dim(0.5)
			card := cards.Titled(u, title, w, h)
			fill(u, card.Head, card.Room)
			if card.Closed(u, keys) {
				*open = false
			}
		})
	}
	show("Characters", &s.sheet.characters, s.options().Keys.Characters, 780, 560, s.wardrobe)
	show("Best runs", &s.sheet.runs, s.options().Keys.Runs, 640, 600, s.table)
}

func (s *scene) wardrobe(u *ui.Context, head, room draw.Rect) {
	const columns = 4
	drawCoins(u, mgl32.Vec2{head.X + head.W - 120, head.Middle()[1]}, s.record.Coins)
	u.Text(room.Middle()[0], room.CutBottom(30).Y+24, "Coins lie about the course in Wild mode.", draw.Text{Size: 16, Align: 0.5, Color: ui.Muted})
	for i := range characters {
		c := &characters[i]
		r := room.Row(i/columns, len(characters)/columns, 12).Column(i%columns, columns, 12)
		t := u.QuietZone(ui.ID{Name: c.name}, r)
		bought := !s.record.owns(c)
		if i == s.record.cast() {
			u.Prefer()
		}
		switch {
		case !t.Clicked:
		case !s.record.choose(c):
			s.sheet.refused, s.sheet.refusedAt = i, u.Seconds()
			s.Sound.Play(bumpSound, audio.Where{})
		case bought:
			s.Sound.Play(fanfare, audio.Where{})
			fallthrough
		default:
			s.Sound.Play(cluck, audio.Where{Higher: c.voice})
			s.save()
		}
		if u.Visible() {
			s.portrait(u, i, r, &t)
		}
	}
}

func (s *scene) portrait(u *ui.Context, i int, r draw.Rect, t *ui.Touch) {
	c, lit := &characters[i], t.Lit()
	owned, chosen := s.record.owns(c), i == s.record.cast()
	if s.sheet.refusedAt > 0 && s.sheet.refused == i {
		r.X += 7 * float32(ease.Wobble((u.Seconds()-s.sheet.refusedAt)/0.4, 3))
	}
	r.Y += 2 * t.Press
	u.Box(r, draw.Box{Color: ui.Slate.Scale(1 + lit), Radius: 14})
	u.Box(r, draw.Box{Color: u.Accent.Fade(ease.If[float32](chosen)), Radius: 14, Border: 3})
	u.Ring(r, 14, t)
	room := r.Grow(-7)
	caption := room.CutBottom(36)
	if f := u.Picture(room, 9); f != nil {
		p := pose{size: 1, heading: 2.6 + 0.5*math.Sin(u.Seconds()+float64(i))}
		tint := draw.White
		p.flap = float64(lit) * ease.Arc(math.Mod(u.Seconds()*1.5, 1)*2)
		p.y = 0.18 * p.flap
		f.Camera = draw.Camera{Pitch: -0.4, OrthoHeight: 1.45 * cell * float64(max(1, room.H/room.W)), Near: 1, Far: 6 * cell}
		f.Camera.Face(place(0, 0.45, 0), 3*cell)
		f.Light = daylight
		f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: skyTop, Horizon: skyBottom}
		f.Light.Shadows = false
		if !owned {
			f.Sky.Zenith, f.Sky.Horizon, tint = ui.Night, ui.Slate, draw.White.Scale(0.25+0.6*ease.Clamp(lit))
		}
		s.view.looks.drawCharacter(f, i, &p, tint)
	}
	y := caption.Middle()[1] + 3
	if owned {
		u.Text(caption.Middle()[0], y, c.title, ui.Strong(17, 0.5, ui.Paper))
		return
	}
	ui.Lock.Draw(u.Canvas, mgl32.Vec2{room.X + 18, room.Y + 20}, 10, ui.Muted.Mix(ui.Gold, ease.If[float32](s.record.Coins >= c.price)))
	u.Text(caption.X+4, y, c.title, ui.Fitted(ui.Strong(16, 0, ui.Muted), c.title, caption.W-88))
	drawCoins(u, mgl32.Vec2{caption.X + caption.W - 32 - ui.Outlined(22, 0).Width(strconv.Itoa(c.price)), y}, c.price)
}

var (
	modes     = []string{classic, wild}
	modeTabs  = []string{modeNames[classic], modeNames[wild]}
	medalling = [...]draw.Color{ui.Gold, draw.Hex(0xd5dce6), draw.Hex(0xe0996a)}
)

func (s *scene) table(u *ui.Context, _, room draw.Rect) {
	const rowHeight = 35
	u.Tabs(ui.ID{Name: "modes"}, room.CutTop(42), modeTabs, &s.sheet.tab)
	room.CutTop(12)
	foot := room.CutBottom(42)
	room.CutBottom(12)
	u.Text(foot.X, foot.Middle()[1], "Your name", ui.Body(17, ui.Paper))
	if u.TextField(ui.ID{Name: "name"}, foot.CutRight(foot.W-110), &s.record.Name, nameLength) {
		if s.result.place >= 0 {
			s.record.Runs[s.round.Mode][s.result.place].Name = s.record.Name
		}
		s.save()
	}
	u.Tip("It goes on the run that has just ended, and on those to come.")

	mode := modes[s.sheet.tab]
	runs := s.record.Runs[mode]
	if len(runs) == 0 {
		u.Text(room.Middle()[0], room.Middle()[1], "No runs yet. Get hopping!", draw.Text{Size: 19, Align: 0.5, Color: ui.Muted})
	}
	u.Scroll(ui.ID{Name: mode}, room, float32(len(runs))*rowHeight, func(list draw.Rect) {
		for i := 0; i < len(runs) && u.Visible(); i++ {
			drawRun(u, list.CutTop(rowHeight), i, &runs[i], mode == s.round.Mode && i == s.result.place)
		}
	})
}

func drawRun(u *ui.Context, r draw.Rect, i int, entry *run, latest bool) {
	y := r.Middle()[1]
	color := ui.Paper
	who := characters[characterNamed(entry.Character)].title
	if i < len(medalling) {
		color = medalling[i]
	}
	u.Box(r.Grow(-1), draw.Box{Color: ui.Slate.Fade(0.5 * float32(1-i%2)), Radius: 8})
	u.Box(r.Grow(-1), draw.Box{Color: u.Accent.Fade(ease.If[float32](latest)), Radius: 8, Border: 2})
	u.Text(r.X+30, y, strconv.Itoa(i+1), ui.Strong(16, 1, ui.Muted))
	u.Text(r.X+122, y, number(entry.Score), ui.Fitted(draw.Text{Font: draw.Blocks, Size: 23, Align: 1, Color: color}, number(entry.Score), 84))
	name := cmp.Or(entry.Name, who)
	u.Text(r.X+146, y, name, ui.Fitted(ui.Strong(17, 0, ui.Paper), name, r.W*0.3))
	if entry.Custom {
		u.Text(r.X+r.W-116, y, "edited course", draw.Text{Size: 14, Align: 1, Color: ui.Muted})
	}
	u.Text(r.X+r.W-12, y, entry.Date, draw.Text{Size: 15, Align: 1, Color: ui.Muted})
}
