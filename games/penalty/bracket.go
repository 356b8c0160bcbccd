package penalty

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var giveUp = ui.Dialog{Title: "Start a new tournament?", Text: "The one that you are in will be lost.", Answers: []string{"Start again", "Keep it"}}

func (s *scene) enterCup(n *nation) {
	s.matches++
	s.record.Cup = newCup(n.Code, s.Seed+8*s.matches)
	s.save()
	s.begin()
}

func (s *scene) chooseNation(u *ui.Context) {
	card := cards.Titled(u, "Choose your nation", 860, 410)
	for i := range nations() {
		n := &nations()[i]
		r, clicked := tile(u, ui.ID{Name: n.Code}, card.Room.Row(i/4, 4, 10).Column(i%4, 4, 10), false)
		if flag := draw.Around(r.CutLeft(min(70, r.W*0.4)).Middle(), 42, 28); u.Visible() {
			paintFlag(u, flag, n.flag())
		}
		u.Text(r.X, r.Middle()[1], n.Name, ui.Fitted(ui.Strong(18, 0, ui.Paper), n.Name, r.W-8))
		if clicked {
			s.enterCup(n)
		}
	}
	if card.Closed(u, nil) {
		s.sheet = modesSheet
		if s.record.Cup != nil {
			s.sheet = bracketSheet
		}
	}
}

func (s *scene) bracket(u *ui.Context) {
	c := s.record.Cup
	if c == nil {
		return
	}
	var title string
	action := "New tournament"
	switch champion := c.champion(); {
	case champion == c.Nation:
		title = nationOf(champion).Name + " are champions!"
	case champion != "":
		title = nationOf(champion).Name + " take the cup"
	default:
		title, action = roundNames[len(c.Rounds)-1], "Play "+c.rival().Name
		if c.Kicks[0] != "" {
			action = fmt.Sprintf("Carry on at %d-%d", c.Kicks[0].goals(), c.Kicks[1].goals())
		}
	}
	room := cards.Titled(u, title, 930, 560).Room
	foot := room.CutBottom(48)
	room.CutBottom(16)
	if u.Visible() {
		paintBracket(u, room, c)
	}
	width := min(250, foot.W/3)
	if cards.Onward(u, foot.CutRight(width), action) {
		s.sheet = noSheet
		if c.next() == nil {
			s.sheet = nationsSheet
		}
	}
	if u.Button(foot.CutLeft(width*0.6), ui.Button{Label: "Modes", Icon: ui.BackArrow}) || u.Back() {
		s.sheet = modesSheet
	}
	foot.CutLeft(12)
	if c.next() != nil && u.Button(foot.CutLeft(width*0.8), ui.Button{Label: "New tournament"}) {
		s.asking = true
	}
}

// paintBracket has the two halves of the draw close in on the final.
func paintBracket(u *ui.Context, room draw.Rect, c *cup) {
	const columns, gap = 2*len(roundNames) - 1, 16
	box := func(round, i int) draw.Rect {
		perHalf := max(len(nations())>>(round+2), 1)
		column := round + i/perHalf*(columns-1-2*round)
		cell := room.Column(column, columns, gap).Row(i%perHalf, perHalf, 0)
		return draw.Around(cell.Middle(), cell.W, min(62, room.H/4-6))
	}
	for round := range roundNames {
		for i := range len(nations()) >> (round + 1) {
			r := box(round, i)
			if round+1 < len(roundNames) {
				from, to := r.Middle(), box(round+1, i/2).Middle()
				turn := (from[0] + to[0]) / 2
				ui.Path(1.5, from[0], from[1], turn, from[1], turn, to[1], to[0], to[1]).Draw(u.Canvas, mgl32.Vec2{}, 1, ui.Slate.Mix(ui.Muted, 0.35))
			}
		}
	}
	for round := range roundNames {
		for i := range len(nations()) >> (round + 1) {
			r := box(round, i)
			u.Box(r, draw.Box{Color: ui.Ink, Radius: 9})
			if round < len(c.Rounds) {
				paintTie(u, r, &c.Rounds[round][i], c)
			}
		}
	}
	final := box(len(roundNames)-1, 0)
	ui.Cup.Draw(u.Canvas, final.Middle().Sub(mgl32.Vec2{0, 88}), 36, gold)
}

func paintTie(u *ui.Context, r draw.Rect, t *tie, c *cup) {
	if t == c.next() {
		u.Box(r.Grow(2), draw.Box{Color: gold, Radius: 11, Border: 2})
	}
	for side, code := range t.Teams {
		row := r.Grow(-5).Row(side, 2, 0)
		color := ui.Paper.Mix(gold, ease.If[float32](code == c.Nation))
		pen := u.Pen
		u.Fade(1 - 0.6*ease.If[float32](t.winner() != "" && t.winner() != code))
		paintFlag(u, draw.Around(row.CutLeft(32).Middle(), 21, 14), nationOf(code).flag())
		u.Text(row.X+2, row.Middle()[1], code, ui.Strong(15, 0, color))
		if t.winner() != "" {
			u.Text(row.X+row.W-4, row.Middle()[1], fmt.Sprint(t.Goals[side]), ui.Strong(15, 1, color))
		}
		u.Pen = pen
	}
}
