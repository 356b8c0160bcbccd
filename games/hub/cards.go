package hub

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	cardGap, cardInset = 16, 8
	captionHeight      = 136
	captionInset       = 6
	widestCard         = 470
	roomForPlay        = 190 // a narrower caption has no play button
)

type card struct {
	*games.Game
	best    string
	diorama games.Diorama // made when it is first seen
}

// grid returns the number of columns, and the size of a card, that give the dioramas the most room.
func grid(n int, room draw.Rect) (columns int, w, h float32) {
	var most float32 = -captionHeight
	for c := n; c > 0; c-- {
		cell := room.Column(0, c, cardGap).Row(0, (n+c-1)/c, cardGap)
		cell.W = min(cell.W, widestCard)
		cell.H = min(cell.H, cell.W*1.2+captionHeight)
		if size := min(cell.W, (cell.H-captionHeight)*1.4); size > most || columns == 0 {
			most = size
			columns = c
			w = cell.W
			h = cell.H
		}
	}
	return columns, w, h
}

func (s *scene) layOutCards(u *ui.Context, room draw.Rect) {
	n := len(s.cards)
	columns, w, h := grid(n, room)
	rows := (n + columns - 1) / columns
	room = draw.Around(room.Middle(), room.W, float32(rows)*(h+cardGap)-cardGap)
	words := s.lettering(w - 2*(cardInset+captionInset))
	for i := range s.cards {
		c, across := &s.cards[i], min(n-i/columns*columns, columns)
		row := room.Row(i/columns, rows, cardGap)
		r := draw.Around(row.Middle(), float32(across)*(w+cardGap)-cardGap, h).Column(i%columns, across, cardGap)
		t := u.Zone(ui.ID{Name: c.Name}, r)
		if i == s.last {
			u.Prefer()
		}
		if t.Clicked {
			s.last = i
			s.Shell.Visit(c.Name)
		}
		if u.Visible() {
			s.paint(u, c, r, &t, words)
		}
	}
}

// lettering is the styles that every caption shares, so that the cards match.
type lettering struct{ blurb, best draw.Text }

func (s *scene) lettering(width float32) lettering {
	l := lettering{ui.Body(15, ui.Muted), ui.Strong(16, 0, ui.Paper)}
	for _, c := range s.cards {
		l.blurb, l.best = ui.Fitted(l.blurb, c.Blurb, 1.75*width), ui.Fitted(l.best, c.best, width-30)
	}
	return l
}

func (s *scene) paint(u *ui.Context, c *card, r draw.Rect, t *ui.Touch, words lettering) {
	pen, lit := u.Pen, t.Lit()
	if !u.Calm() {
		u.Move(0, 4*t.Press-8*lit)
	}
	u.Panel(r)
	u.Box(r.Grow(2), draw.Box{Color: c.Accent.Fade(lit), Radius: ui.Radius + 2, Border: 4})
	room := r.Grow(-cardInset)
	caption := room.CutBottom(captionHeight - cardInset)
	if f := u.Picture(room, ui.Radius-cardInset+2); f != nil {
		if c.diorama == nil {
			c.diorama = c.Diorama(&s.Settings.Settings)
		}
		c.diorama(f, u.Seconds(), lit*ease.If[float32](!u.Calm()))
	}

	caption = draw.Rect{X: caption.X + captionInset, Y: caption.Y + 10, W: caption.W - 2*captionInset, H: caption.H - 12}
	u.Text(caption.X, caption.CutTop(32).Middle()[1], c.Title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: 27, Color: c.Accent}, c.Title, caption.W))
	u.Paragraph(caption.CutTop(46), c.Blurb, words.blurb)
	if caption.W > roomForPlay {
		play := caption.CutRight(36).Middle()
		u.Box(draw.Around(play, 34, 34).Grow(2*lit), draw.Box{Color: ui.Slate.Mix(c.Accent, ease.Clamp(lit)), Radius: 20})
		ui.Play.Draw(u.Canvas, play.Add(mgl32.Vec2{1, 0}), 9, ui.Paper.Mix(ui.Ink, ease.Smooth(0, 1, lit)))
	}
	y := caption.Middle()[1]
	ui.Cup.Draw(u.Canvas, mgl32.Vec2{caption.X + 9, y}, 10, ui.Gold)
	u.Text(caption.X+28, y, c.best, ui.Fitted(words.best, c.best, caption.W-30))
	u.Pen = pen
}
