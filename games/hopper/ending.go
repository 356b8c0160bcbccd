package hopper

import (
	"strconv"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// epitaphs has a heading and a line for each fate.
var epitaphs = [...][2]string{
	flattened: {"Splat!", "Look both ways."}, plastered: {"Thud!", "Cars have sides, too."}, railroaded: {"Whoosh!", "The lights did warn you."},
	drowned: {"Splash!", "Stick to what floats."}, swept: {"Swept away!", "Get off before the rapids."}, snatched: {"Snatched!", "The eagle takes those who dawdle."},
}

func (s *scene) gameOver(u *ui.Context) {
	if s.round.ended() { // the card goes on showing the last round as it fades
		s.sheet.last = outcome{s.round.fate, s.round.score, s.round.coins, s.round.Mode, s.result}
	}
	last, width := &s.sheet.last, min(620, u.Width-24)
	card := draw.Rect{X: (u.Width - width) / 2, Y: max(u.Height*0.59-330, 14), W: width, H: 286}
	u.Slide(0, -50)
	u.Panel(card)
	room := card.Grow(-24)
	top := room.CutTop(116)
	if u.Visible() {
		last.draw(u, top)
	}
	row := room.CutTop(60)
	hub := row.CutRight(row.Column(0, 3, 10).W)
	row.CutRight(10)
	again := cards.Onward(u, row, cards.PlayAgain)
	cards.Hub(u, hub, s.Shell)
	s.choices(u, room.CutBottom(50))
	if again || u.ClickedOutside(draw.Rect{}) {
		s.Restart()
	}
}

// outcome is what the card says of a round.
type outcome struct {
	fate  fate
	score int64
	coins int
	mode  string
	result
}

func (o *outcome) draw(u *ui.Context, r draw.Rect) {
	figure := r.CutRight(190)
	right, words := figure.X+figure.W, epitaphs[o.fate]
	u.Text(r.X, r.Y+22, words[0], ui.Fitted(draw.Text{Font: draw.Blocks, Size: 46, Color: u.Accent}, words[0], r.W))
	u.Text(r.X, r.Y+62, words[1], ui.Body(17, ui.Muted))
	u.Text(right, r.Y+32, number(o.score), ui.Fitted(ui.Outlined(80, 1), number(o.score), figure.W))

	note, color := "Best "+number(o.toBeat), ui.Muted
	if o.score > o.toBeat {
		note, color = "New best!", ui.Gold
	}
	u.Text(right-8, r.Y+88, note, ui.Strong(19, 1, color))
	line := modeNames[o.mode]
	if o.place >= 0 {
		line += "  ·  number " + strconv.Itoa(o.place+1) + " in your best runs"
	}
	if o.coins > 0 {
		line += "  ·  coins +" + strconv.Itoa(o.coins)
	}
	u.Text(r.X, r.Y+88, line, ui.Fitted(ui.Strong(16, 0, ui.Paper), line, r.W+70))
}
