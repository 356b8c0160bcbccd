package penalty

import (
	"fmt"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// cardWidth is how much of a wide canvas the last card covers.
const cardWidth = 440

// headline returns the words of the last card.
func (s *scene) headline() (title, line, again string) {
	m := s.match
	full, _ := s.names()
	won := m.winner() == 0
	score := fmt.Sprintf("%d-%d on penalties", max(m.kicks[0].goals(), m.kicks[1].goals()), min(m.kicks[0].goals(), m.kicks[1].goals()))
	switch kicks := m.kicks[m.side]; {
	case m.Mode == versus:
		return full[m.winner()] + " wins!", score, cards.PlayAgain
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
	return map[bool]string{true: "You win!", false: "You lose"}[won], line, cards.PlayAgain
}

func (s *scene) result(u *ui.Context) {
	if s.match.phase != ended { // it is fading, and its match has gone
		return
	}
	card := u.Centred(cardWidth-40, 420)
	card.X = 40
	if u.Width <= u.Height {
		card.X = (u.Width - card.W) / 2
		card.Y = u.Height - card.H - 30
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
	best := fmt.Sprintf("Best streak: %d in a row", s.record.Best)
	tint := ui.Muted
	switch {
	case s.match.Mode == inGoal || s.match.Mode == versus: // these make no streaks
		best = fmt.Sprintf("On %s, wind %s", s.match.Difficulty, s.match.Wind)
	case s.record.Best == 0:
		best = "Aim inside a post, and let go short of the red"
	case s.record.Best > s.toBeat:
		best = fmt.Sprintf("New best streak: %d in a row!", s.record.Best)
		tint = gold
	}
	u.Text(x, room.CutTop(44).Middle()[1], best, ui.Fitted(ui.Strong(17, 0.5, tint), best, room.W))
	row := room.CutBottom(48)
	room.CutBottom(12)
	if cards.Onward(u, room.CutBottom(56), again) {
		s.Restart()
	}
	if u.Button(row.CutLeft(0.42*row.W), ui.Button{Label: "Modes", Keys: s.options().Keys.Modes}) {
		s.sheet = modesSheet
	}
	row.CutLeft(12)
	cards.Hub(u, row, s.Shell)
}
