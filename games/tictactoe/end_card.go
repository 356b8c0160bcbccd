package tictactoe

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// endCard is what the card after a round says. It outlasts its round, so that it can fade.
type endCard struct {
	result                    result
	heading, note, againLabel string
}

var resultHeadings = [...]string{crossesWin: "X Wins!", noughtsWin: "O Wins!", drawn: "It's a Draw!"}

func newEndCard(m *match, streak int) endCard {
	card := endCard{result: m.board.result(), againLabel: "Play Again"}
	card.heading = resultHeadings[card.result]
	switch seriesResult := m.seriesResult(); {
	case m.isSeries() && seriesResult == unfinished:
		card.note = describeSeries(m)
		card.againLabel = "Next Round"
	case m.isSeries() && seriesResult == drawn:
		card.note = "The series is drawn"
	case m.isSeries():
		winner := side(seriesResult)
		card.note = fmt.Sprintf("%v takes the series, %d – %d", winner, m.seriesTally[winner], m.seriesTally[winner.other()])
	case m.opponent != friend && streak > 1:
		card.note = fmt.Sprintf("%d wins running on %s", streak, opponentTitles[m.opponent])
	default:
		card.note = fmt.Sprintf("X: %d  |  O: %d", m.tally[crossesWin], m.tally[noughtsWin])
	}
	return card
}

func (s *scene) showEndCard(w *widgets) {
	const zoomSeconds = 0.35
	pen := w.Pen
	middle := w.canvas.Middle()
	if !w.ReducedMotion() {
		w.Zoom(middle, ease.Mix(0.7, 1, ease.Overshoot(w.SecondsOpen()/zoomSeconds)))
	}
	if w.Visible() {
		s.drawEndCard(w, middle)
	}
	againBox := w.boxAround(w.offset(middle, 0, 114), 420, 96)
	if w.button(againBox, w.palette.accent(primary), s.endCard.againLabel) {
		s.Restart()
	}
	menuBox := w.boxAround(w.offset(middle, 0, 224), 420, 96)
	if w.button(menuBox, w.palette.accent(secondary), "Main Menu") || w.Back() {
		s.screen = menuScreen
	}
	w.Pen = pen
}

func (s *scene) drawEndCard(w *widgets, middle mgl32.Vec2) {
	card := &s.endCard
	color := w.palette.accent(highlight)
	if card.result != drawn {
		color = s.view.theme().symbolColors[card.result]
	}
	w.plate(w.boxAround(middle, 500, 600), color, unlitPlate, 0.95)
	w.heading(w.offset(middle, 0, -238), 64, color, card.heading)
	w.label(w.offset(middle, 0, 32), 24, textColor, card.note)

	picture := w.Picture(w.boxAround(w.offset(middle, 0, -92), 420, 180), 10*w.scale)
	if picture != nil {
		nf := s.view.beginFrame(picture, w.Seconds(), s.Sound.Beat(0), float64(s.view.hueDegrees.current))
		drawCelebration(&nf, card.result)
	}
}

// drawCelebration has the winner's symbol dance or, after a draw, both symbols bump into each other.
func drawCelebration(nf *neonFrame, outcome result) {
	nf.dimSun(1)
	middle := onCanvas(layoutOf(&nf.Canvas).canvas.Middle(), nf.Canvas.Height/200)
	sway := nf.sway(0)
	if outcome != drawn {
		place := middle.scaled(0.95+0.1*nf.pulse).rotated(0, 0.7*sway, 0.12*sway)
		nf.addSign(nf.theme.symbols[outcome], place, draw.White, 1+0.3*nf.pulse)
		return
	}
	apart := mgl32.Abs(sway)
	for player, outwards := range [2]float32{crosses: -1, noughts: 1} {
		place := middle.moved(outwards*(64+46*apart), 0, 0).scaled(0.85).rotated(0, 0, -0.3*outwards*apart)
		nf.addSign(nf.theme.symbols[player], place, draw.White, 1)
	}
}
