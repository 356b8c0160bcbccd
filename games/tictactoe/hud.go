package tictactoe

import (
	"fmt"
	"strconv"
	"strings"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// cellKeys holds the number keys of each cell.
var cellKeys = func() [cellCount]input.Binding {
	var keys [cellCount]input.Binding
	for cell := range keys {
		digit := strconv.Itoa(cell + 1)
		keys[cell] = input.Bind(digit, "keypad-"+digit)
	}
	return keys
}()

// showBoard lays out the cells as widgets, and the buttons and words around them. The view draws the board itself.
func (s *scene) showBoard(w *widgets) {
	for cell := range cellCount {
		s.showCell(w, cell)
	}
	if backButton(w) {
		s.screen = menuScreen
	}
	if w.iconButton(w.cornerIconBox(topLeft, 1), ui.PauseBars, "Pause (Esc)") {
		s.Shell.OpenPauseMenu()
	}
	s.showSoundSwitches(w, w.cornerIconBox(topRight, 0), w.cornerIconBox(topRight, 1))
	if w.Visible() && s.Settings.Graphics.HUD {
		drawTurn(w, s.match, s.view.theme())
		drawScore(w, s.match, s.view.theme())
	}
}

func (s *scene) showCell(w *widgets, cell int) {
	id := ui.ID{Name: "cell", N: cell}
	box := w.cellBox(cell)
	touch := w.QuietZone(id, box)
	if cell == middleCell {
		w.FocusByDefault()
	}
	if s.match.phase != choosing || !s.match.board.isFree(cell) {
		w.KeepArrowCursor(&touch)
	}
	if touch.Clicked || w.Pressed(cellKeys[cell]) {
		s.pickedCell = cell
		w.Focus(id)
	}
	if w.InInputPass() {
		s.view.board.highlights[cell] = touch.Lit()
	}
	focusRing := draw.Box{Color: draw.White.Fade(0.7 * touch.Focus), Radius: 14 * w.scale, Border: 2.5 * w.scale}
	w.Box(box.Grow(-9*w.scale), focusRing)
}

var turnLabels = [...]string{crosses: "X's Turn", noughts: "O's Turn"}

func drawTurn(w *widgets, m *match, t *theme) {
	if m.phase >= ending {
		return
	}
	w.heading(w.turnLabel(), 48, t.symbolColors[m.turn], turnLabels[m.turn])
	below := w.offset(w.turnLabel(), 0, 46)
	if m.phase == thinking {
		const dotsPerSecond, mostDots = 8, 3
		dots := 1 + int(w.Seconds()*dotsPerSecond)%mostDots
		w.label(below, 24, textColor, "Thinking"+strings.Repeat(".", dots)+strings.Repeat(" ", mostDots-dots))
	} else if m.opponent != friend && m.turn == crosses {
		w.label(below, 24, textColor, "That's you")
	}
}

func drawScore(w *widgets, m *match, t *theme) {
	at := w.scoreLabel()
	size := w.design.scoreTextSize
	w.heading(w.offset(at, -1.75*size, 0), size, t.symbolColors[crosses], fmt.Sprint("X: ", m.tally[crossesWin]))
	w.label(w.offset(at, 0, -3), size, textColor, "|")
	w.heading(w.offset(at, 1.75*size, 0), size, t.symbolColors[noughts], fmt.Sprint("O: ", m.tally[noughtsWin]))
	w.label(w.offset(at, 0, 52), 22, textColor, fmt.Sprintf("vs %s  ·  draws: %d", opponentTitles[m.opponent], m.tally[drawn]))
	if m.isSeries() {
		w.label(w.offset(at, 0, 86), 22, t.accent(highlight), describeSeries(m))
	}
}

var seriesLabels = map[int]string{1: "Single games", 3: "Best of 3", 5: "Best of 5"}

func describeSeries(m *match) string {
	label := seriesLabels[m.gameplay.SeriesLength]
	return fmt.Sprintf("%s:  %d – %d", label, m.seriesTally[crossesWin], m.seriesTally[noughtsWin])
}
