package penalty

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/menu"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// cardWidth is how much of a wide canvas the last card covers.
const cardWidth = 440

var giveUp = ui.Dialog{Title: "Start a new tournament?", Text: "The one that you are in will be lost.", Answers: []string{"Start again", "Keep it"}}

func (s *scene) Menu(u *ui.Context) {
	if s.Settings.Graphics.HUD {
		s.hud(u)
	}
	free := !s.Shell.Editing()
	u.Screen("result", free && s.sheet == noSheet && s.match.phase == ended && s.match.ticks > skipTicks, func() { s.result(u) })
	u.Screen("modes", free && s.sheet == modesSheet, func() { s.modes(u) })
	u.Screen("nations", free && s.sheet == nationsSheet, func() { s.chooseNation(u) })
	u.Screen("bracket", free && s.sheet == bracketSheet, func() { s.bracket(u) })
	const giveItUp = 0
	if u.Ask(&s.asking, &giveUp) == giveItUp {
		s.sheet = nationsSheet
	}
}

// titled draws a sheet, and returns the room under its title.
func titled(u *ui.Context, title string, w, h float32) draw.Rect {
	card := u.Centred(w, h)
	u.Slide(0, 24)
	u.Panel(card)
	room := card.Grow(-24)
	u.Text(room.X, room.CutTop(52).Y+17, title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: 30, Color: gold}, title, room.W))
	return room
}

// tile is a choice with a look of its own. It returns where to draw that.
func tile(u *ui.Context, id ui.ID, r draw.Rect, chosen bool) (draw.Rect, bool) {
	t := u.Zone(id, r)
	if chosen {
		u.Prefer()
	}
	r = r.Moved(0, 2*t.Press-2*t.Hover)
	u.Box(r, draw.Box{Color: ui.Slate.Mix(u.Accent, 0.16*t.Lit()), Radius: 12})
	u.Box(r, draw.Box{Color: gold.Fade(ease.If[float32](chosen)), Radius: 12, Border: 2})
	u.Ring(r, 12, &t)
	return r, t.Clicked
}

func (s *scene) modes(u *ui.Context) {
	d, room := &s.options().Design, titled(u, "Modes", 620, 500)
	foot := room.CutBottom(46)
	room.CutBottom(16)
	cup := "Take a nation from the last 16 to the final. It is saved after every kick."
	if c := s.record.Cup; c != nil && c.next() != nil {
		cup = fmt.Sprintf("Carry on: %s against %s, %s.", nationOf(c.Nation).Name, c.rival().Name, roundNames[len(c.Rounds)-1])
	}
	for i, mode := range [...]struct {
		key, title, blurb string
		icon              ui.Icon
	}{
		{striker, "Striker", fmt.Sprintf("Score %d of %d past a keeper who learns.", d.Goals, d.Attempts), styleIcons[kick.Driven]},
		{inGoal, "In goal", fmt.Sprintf("Keep out %d of %d.", d.Attempts-d.Goals+1, d.Attempts), gloves},
		{versus, "Two players", "Five kicks each by turns, and then sudden death.", slices.Concat(ui.Path(0.55, -0.45, -0.45, -0.45, -0.45), ui.Path(0.55, 0.45, -0.45, 0.45, -0.45), ui.Path(0.7, -0.45, 0.3, -0.45, 0.55), ui.Path(0.7, 0.45, 0.3, 0.45, 0.55))},
		{tournament, "Tournament", cup, ui.Cup},
	} {
		r, clicked := tile(u, ui.ID{Name: mode.key}, room.Row(i, 4, 10), mode.key == d.Mode)
		mode.icon.Draw(u.Canvas, r.CutLeft(76).Middle(), 20, gold)
		u.Text(r.X, r.Middle()[1]-13, mode.title, ui.Strong(21, 0, ui.Paper))
		u.Text(r.X, r.Middle()[1]+14, mode.blurb, ui.Fitted(ui.Body(15, ui.Muted), mode.blurb, r.W-14))
		if clicked && mode.key == s.match.Mode && s.match.phase != ended {
			s.resume()
		} else if clicked {
			s.Settings.Choose(name+".mode", mode.key)
			s.Restart()
		}
	}
	if u.Button(foot.CutLeft(190), ui.Button{Label: "Back to the hub"}) {
		s.Shell.Visit(menu.Hub)
	}
	if u.Button(foot.CutRight(150), ui.Button{Label: "Close"}) || u.Back() || u.Pressed(s.options().Keys.Modes) {
		s.resume()
	}
}

// resume closes the list of modes.
func (s *scene) resume() {
	if s.sheet = noSheet; s.match.Mode == tournament && s.nations[0] == nil {
		s.begin()
	}
}

func (s *scene) enterCup(n *nation) {
	s.matches++
	s.record.Cup = newCup(n.Code, s.Seed+8*s.matches)
	s.save()
	s.begin()
}

func (s *scene) chooseNation(u *ui.Context) {
	room := titled(u, "Choose your nation", 860, 470)
	foot := room.CutBottom(46)
	room.CutBottom(16)
	for i := range nations() {
		n := &nations()[i]
		r, clicked := tile(u, ui.ID{Name: n.Code}, room.Row(i/4, 4, 10).Column(i%4, 4, 10), false)
		if flag := draw.Around(r.CutLeft(min(70, r.W*0.4)).Middle(), 42, 28); u.Visible() {
			paintFlag(u, flag, n.flag())
		}
		if u.Text(r.X, r.Middle()[1], n.Name, ui.Fitted(ui.Strong(18, 0, ui.Paper), n.Name, r.W-8)); clicked {
			s.enterCup(n)
		}
	}
	if u.Button(foot.CutLeft(150), ui.Button{Label: "Back", Icon: ui.BackArrow}) || u.Back() {
		if s.sheet = modesSheet; s.record.Cup != nil {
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
	room := titled(u, title, 930, 560)
	foot := room.CutBottom(48)
	if room.CutBottom(16); u.Visible() {
		paintBracket(u, room, c)
	}
	width := min(250, foot.W/3)
	if u.Button(foot.CutRight(width), ui.Button{Name: "play", Label: action, Primary: true}) {
		if s.sheet = noSheet; c.next() == nil {
			s.sheet = nationsSheet
		}
	}
	if u.Button(foot.CutLeft(width*0.6), ui.Button{Label: "Modes", Icon: ui.BackArrow}) || u.Back() {
		s.sheet = modesSheet
	}
	if foot.CutLeft(12); c.next() != nil && u.Button(foot.CutLeft(width*0.8), ui.Button{Label: "New tournament"}) {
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
			if u.Box(r, draw.Box{Color: ui.Ink, Radius: 9}); round < len(c.Rounds) {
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
		row, color, pen := r.Grow(-5).Row(side, 2, 0), ui.Paper.Mix(gold, ease.If[float32](code == c.Nation)), u.Pen
		u.Fade(1 - 0.6*ease.If[float32](t.winner() != "" && t.winner() != code))
		paintFlag(u, draw.Around(row.CutLeft(32).Middle(), 21, 14), nationOf(code).flag())
		if u.Text(row.X+2, row.Middle()[1], code, ui.Strong(15, 0, color)); t.winner() != "" {
			u.Text(row.X+row.W-4, row.Middle()[1], fmt.Sprint(t.Goals[side]), ui.Strong(15, 1, color))
		}
		u.Pen = pen
	}
}

// headline returns the words of the last card.
func (s *scene) headline() (title, line, again string) {
	m := s.match
	full, _ := s.names()
	won, score := m.winner() == 0, fmt.Sprintf("%d-%d on penalties", max(m.kicks[0].goals(), m.kicks[1].goals()), min(m.kicks[0].goals(), m.kicks[1].goals()))
	switch kicks := m.kicks[m.side]; {
	case m.Mode == versus:
		return full[m.winner()] + " wins!", score, "Play again"
	case s.lifting():
		return "Champions!", full[0] + " win the final, " + score, "See the draw"
	case m.duel() && won:
		return "Through!", full[0] + " win " + score, "On to the next"
	case m.duel():
		return "Knocked out", full[1] + " win " + score, "See the draw"
	case m.keeping():
		line = fmt.Sprintf("You kept out %d of %d", kicks.misses(), len(kicks))
	default:
		line = fmt.Sprintf("You scored %d of %d", kicks.goals(), len(kicks))
	}
	return map[bool]string{true: "You win!", false: "You lose"}[won], line, "Play again"
}

func (s *scene) result(u *ui.Context) {
	if s.match.phase != ended { // it is fading, and its match has gone
		return
	}
	card := u.Centred(cardWidth-40, 420)
	if card.X = 40; u.Width <= u.Height {
		card.X, card.Y = (u.Width-card.W)/2, u.Height-card.H-30
	}
	u.Slide(-60, 0)
	u.Panel(card)
	room, color := card.Grow(-26), gold
	title, line, again := s.headline()
	if s.match.winner() != 0 && s.match.Mode != versus {
		color = warning
	}
	x := room.Middle()[0]
	u.Text(x, room.CutTop(60).Middle()[1], title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: 46 * ease.Overshoot(3*u.Shown()), Align: 0.5, Color: color}, title, room.W))
	u.Text(x, room.CutTop(36).Middle()[1], line, ui.Fitted(ui.Strong(19, 0.5, ui.Paper), line, room.W))
	if board := room.CutTop(84).Grow(-6); u.Visible() && s.view != nil {
		u.Box(board, draw.Box{Color: ui.Ink.Fade(0.7), Radius: 12})
		s.paintScore(u, board.Grow(-10))
	}
	best, tint := fmt.Sprintf("Best streak: %d in a row", s.record.Best), ui.Muted
	switch {
	case s.match.Mode == inGoal || s.match.Mode == versus: // these make no streaks
		best = fmt.Sprintf("On %s, wind %s", s.match.Difficulty, s.match.Wind)
	case s.record.Best > s.toBeat:
		best, tint = fmt.Sprintf("New best streak: %d in a row!", s.record.Best), gold
	}
	u.Text(x, room.CutTop(44).Middle()[1], best, ui.Strong(17, 0.5, tint))
	row := room.CutBottom(48)
	if room.CutBottom(12); u.Button(room.CutBottom(56), ui.Button{Name: "again", Label: again, Primary: true}) {
		s.Restart()
	}
	if u.Button(row.Column(0, 2, 12), ui.Button{Label: "Modes"}) {
		s.sheet = modesSheet
	}
	if u.Button(row.Column(1, 2, 12), ui.Button{Label: "Hub"}) {
		s.Shell.Visit(menu.Hub)
	}
}
