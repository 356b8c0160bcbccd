package penalty

import (
	"fmt"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// In a wide canvas the card after a match stands at the left, between these two edges.
const endCardLeft, endCardRight = 40, 440

// endCardText is what the card says of the result, and on the button that goes on.
type endCardText struct{ title, result, onward string }

func (s *scene) endCardText() endCardText {
	m := s.match
	if !m.bothSidesKick() {
		return oneSidedEndCardText(m)
	}
	winner := s.sideNames()[m.winner()].full
	goals := m.goals()
	score := fmt.Sprintf("%d-%d on penalties", goals[m.winner()], goals[m.winner().other()])
	switch {
	case m.Mode == twoPlayerMode:
		return endCardText{title: winner + " wins!", result: score, onward: cards.PlayAgain}
	case s.wonCup():
		return endCardText{title: "Champions!", result: winner + " win the final, " + score, onward: "See the draw"}
	case m.winner() == firstSide:
		return endCardText{title: "Through!", result: winner + " win " + score, onward: "On to the next"}
	}
	return endCardText{title: "Knocked out", result: winner + " win " + score, onward: "See the draw"}
}

func oneSidedEndCardText(m *match) endCardText {
	text := endCardText{title: "You lose", onward: cards.PlayAgain}
	if m.winner() == firstSide {
		text.title = "You win!"
	}
	kicks := m.kicks[m.kickingSide]
	if m.playerInGoal() {
		text.result = fmt.Sprintf("You kept out %d of %d", kicks.misses(), len(kicks))
	} else {
		text.result = fmt.Sprintf("You scored %d of %d", kicks.goals(), len(kicks))
	}
	return text
}

// endCardFootnote returns the best streak or, in the modes that make no streaks, the conditions.
func (s *scene) endCardFootnote() (string, draw.Color) {
	switch m, best := s.match, s.record.BestStreak; {
	case m.Mode == keeperMode || m.Mode == twoPlayerMode:
		return fmt.Sprintf("On %s, wind %s", m.Difficulty, m.Wind), ui.Muted
	case best == 0:
		return "Aim inside a post, and let go short of the red", ui.Muted
	case best > s.bestStreakBeforeMatch:
		return fmt.Sprintf("New best streak: %d in a row!", best), gold
	default:
		return fmt.Sprintf("Best streak: %d in a row", best), ui.Muted
	}
}

func (s *scene) showEndCard(u *ui.Context) {
	// The card is still asked for while it fades, by when its match has gone.
	if s.match.phase != ended {
		return
	}
	card := u.Centred(endCardRight-endCardLeft, 420)
	card.X = endCardLeft
	if u.Width <= u.Height {
		card.X = (u.Width - card.W) / 2
		card.Y = u.Height - card.H - 30
	}
	u.Slide(-60, 0)
	u.Panel(card)

	room := card.Grow(-26)
	writeLine := func(height float32, line string, style draw.Text) {
		x, y := room.CutTop(height).Middle().Elem()
		u.Text(x, y, line, ui.Fitted(style, line, room.W))
	}
	text := s.endCardText()
	titleStyle := draw.Text{Font: draw.Blocks, Size: 46 * ease.Overshoot(3*u.SecondsOpen()), Align: alignCentre, Color: red}
	if s.match.personWon() {
		titleStyle.Color = gold
	}
	writeLine(60, text.title, titleStyle)
	writeLine(36, text.result, ui.Strong(19, alignCentre, ui.Paper))

	scoreBox := room.CutTop(84).Grow(-6)
	if u.Visible() && s.view != nil {
		u.Box(scoreBox, draw.Box{Color: ui.Ink.Fade(0.7), Radius: 12})
		s.newScoreboard(u).drawScore(u, scoreBox.Grow(-10))
	}
	footnote, footnoteColor := s.endCardFootnote()
	writeLine(44, footnote, ui.Strong(17, alignCentre, footnoteColor))
	s.showEndCardButtons(u, room, text.onward)
}

func (s *scene) showEndCardButtons(u *ui.Context, room draw.Rect, onwardLabel string) {
	const gap = 12
	lastRow := room.CutBottom(48)
	room.CutBottom(gap)
	if cards.NextRoundButton(u, room.CutBottom(56), onwardLabel) {
		s.Restart()
	}
	modesBox := lastRow.CutLeft(0.42 * lastRow.W)
	if u.Button(modesBox, ui.Button{Label: "Modes", Keys: s.options().Keys.Modes}) {
		s.menu = modesMenu
	}
	lastRow.CutLeft(gap)
	cards.HubButton(u, lastRow, s.Shell)
}
