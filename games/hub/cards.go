package hub

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	cardPadding    = 8
	captionHeight  = 136
	captionPadding = 6
	// A caption that is no wider than this has no play button.
	narrowCaptionWidth = 190
	// cupWidth is the room that the cup before a best score takes.
	cupWidth = 30
	// maxBlurbLines is how many full lines a blurb may fill. It leaves some of two lines for the break between them.
	maxBlurbLines = 1.75
)

type card struct {
	game *games.Game
	// best says how well the player has done.
	best string
	// diorama is made when it is first seen.
	diorama games.Diorama
}

func (s *scene) layOutCards(u *ui.Context, room draw.Rect) {
	layout := bestGrid(len(s.cards), room)
	styles := fitCaptionStyles(s.cards, layout.cardWidth-2*(cardPadding+captionPadding))
	for i := range s.cards {
		c := &s.cards[i]
		r := layout.place(room, i)
		t := u.Zone(ui.ID{Name: c.game.Name}, r)
		if i == s.lastPlayed {
			u.FocusByDefault()
		}
		if t.Clicked {
			s.lastPlayed = i
			s.Shell.Visit(c.game.Name)
		}
		if u.Visible() {
			s.paintCard(u, c, r, &t, styles)
		}
	}
}

// captionStyles is shared by every card, so that they match.
type captionStyles struct{ blurb, best draw.Text }

func fitCaptionStyles(cards []card, width float32) captionStyles {
	styles := captionStyles{blurb: ui.Body(15, ui.Muted), best: ui.Strong(16, 0, ui.Paper)}
	for _, c := range cards {
		styles.blurb = ui.Fitted(styles.blurb, c.game.Blurb, maxBlurbLines*width)
		styles.best = ui.Fitted(styles.best, c.best, width-cupWidth)
	}
	return styles
}

func (s *scene) paintCard(u *ui.Context, c *card, r draw.Rect, t *ui.WidgetState, styles captionStyles) {
	lit := t.Lit()
	outerPen := u.Pen
	if !u.ReducedMotion() {
		u.Move(0, 4*t.Press-8*lit)
	}
	u.Panel(r)
	u.Box(r.Grow(2), draw.Box{Color: c.game.Accent.Fade(lit), Radius: ui.PanelRadius + 2, Border: 4})
	room := r.Grow(-cardPadding)
	caption := room.CutBottom(captionHeight - cardPadding)
	s.paintDiorama(u, c, room, lit)
	c.paintCaption(u, caption, lit, styles)
	u.Pen = outerPen
}

func (s *scene) paintDiorama(u *ui.Context, c *card, r draw.Rect, lit float32) {
	frame := u.Picture(r, ui.PanelRadius-cardPadding+2)
	if frame == nil {
		return
	}
	if c.diorama == nil {
		c.diorama = c.game.Diorama(&s.Settings.Settings)
	}
	// A diorama answers a highlight by moving.
	if u.ReducedMotion() {
		lit = 0
	}
	c.diorama(frame, u.Seconds(), lit)
}

func (c *card) paintCaption(u *ui.Context, caption draw.Rect, lit float32, styles captionStyles) {
	room := draw.Rect{X: caption.X + captionPadding, Y: caption.Y + 10, W: caption.W - 2*captionPadding, H: caption.H - 12}
	heading := room.CutTop(32)
	titleStyle := ui.Fitted(draw.Text{Font: draw.Blocks, Size: 27, Color: c.game.Accent}, c.game.Title, heading.W)
	u.Text(heading.X, heading.Middle().Y(), c.game.Title, titleStyle)
	u.Paragraph(room.CutTop(46), c.game.Blurb, styles.blurb)

	if room.W > narrowCaptionWidth {
		paintPlayButton(u, room.CutRight(36).Middle(), c.game.Accent, lit)
	}
	y := room.Middle().Y()
	ui.Cup.Draw(u.Canvas, mgl32.Vec2{room.X + 9, y}, 10, ui.Gold)
	u.Text(room.X+28, y, c.best, ui.Fitted(styles.best, c.best, room.W-cupWidth))
}

func paintPlayButton(u *ui.Context, centre mgl32.Vec2, accent draw.Color, lit float32) {
	disc := draw.Around(centre, 34, 34).Grow(2 * lit)
	u.Box(disc, draw.Box{Color: ui.Slate.Mix(accent, ease.Clamp(lit)), Radius: 20})
	ui.Play.Draw(u.Canvas, centre.Add(mgl32.Vec2{1, 0}), 9, ui.Paper.Mix(ui.Ink, ease.Smooth(0, 1, lit)))
}
