package tictactoe

import (
	"strconv"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

func (s *scene) Menu(u *ui.Context) {
	w := newWidgets(u, palettes[s.options().Visual.Palette])
	// A button may change the screen, and the new one must not see the same input.
	current := s.screen
	showing := func(which screen) bool { return current == which && !s.Shell.Editing() }
	roundFinished := showing(boardScreen) && s.match.phase == finished

	u.Screen("menu", showing(menuScreen), func() { s.showMainMenu(&w) })
	u.Screen("difficulty", showing(difficultyScreen), func() { s.showDifficulties(&w) })
	u.Screen("statistics", showing(statisticsScreen), func() { s.showStatistics(&w) })
	u.Screen("board", showing(boardScreen), func() { s.showBoard(&w) })
	u.Modal("card", roundFinished, func() { s.showEndCard(&w) })

	shown := &s.view.board
	if showing(boardScreen) && shown.ended && shown.board.result() != drawn && !u.ReducedMotion() {
		sinceTick := shown.secondsPerTick * s.view.boardBlend(u.Blend())
		drawConfetti(&w, shown.sinceEnded-lineTravelSeconds+sinceTick)
	}
}

func (s *scene) showMainMenu(w *widgets) {
	w.staggered(0, func() {
		if w.button(w.buttonBox(w.design.menuButtonsY, 0), w.palette.accent(primary), "vs Friend") {
			s.startMatch(friend)
		}
	})
	w.staggered(1, func() {
		if w.button(w.buttonBox(w.design.menuButtonsY, 1), w.palette.accent(secondary), "vs Computer") {
			s.screen = difficultyScreen
		}
	})
	w.staggered(2, func() {
		s.showSeriesButton(w)
		s.showSoundSwitches(w, w.menuIconBox(0), w.menuIconBox(1))
		if w.iconButton(w.menuIconBox(2), ui.Cup, "Statistics") {
			s.screen = statisticsScreen
		}
		if w.iconButton(w.menuIconBox(3), ui.Gear, "Edit mode (Tab)") {
			s.Shell.OpenEditMode()
		}
	})
	if w.iconButton(w.cornerIconBox(topLeft, 0), ui.BackArrow, "Back to the hub") {
		s.Shell.Visit(games.HubName)
	}
	w.label(w.point(0, w.design.creditY), 19, textColor, "A Voxelcade original  ·  every note and glow is made by code")
}

var nextSeriesLength = map[int]int{1: 3, 3: 5, 5: 1}

func (s *scene) showSeriesButton(w *widgets) {
	length := s.options().Gameplay.SeriesLength
	box := w.boxAround(w.point(w.design.seriesButtonAt.Elem()), w.design.seriesButtonWidth, iconHitSize)
	clicked := w.plateButton("series", box, w.drawnPart(box), w.palette.accent(highlight), func() {
		w.label(box.Middle(), 28, draw.White, seriesLabels[length])
	})
	if clicked {
		s.Settings.Choose(gameName+".series", strconv.Itoa(nextSeriesLength[length]))
	}
}

// showSoundSwitches adds the switches for the music and the effects. Their keys work wherever they show.
func (s *scene) showSoundSwitches(w *widgets, musicBox, effectsBox draw.Rect) {
	o := s.options()
	if w.iconSwitch(musicBox, ui.Notes, "Music", o.Sound.Music) || w.Pressed(o.Keys.Music) {
		s.Settings.Choose(gameName+".music", strconv.FormatBool(!o.Sound.Music))
	}
	if w.iconSwitch(effectsBox, ui.Speaker, "Sound effects", o.Sound.Effects) || w.Pressed(o.Keys.Effects) {
		s.Settings.Choose(gameName+".effects", strconv.FormatBool(!o.Sound.Effects))
	}
}

// backButton adds the way back to the main menu, and reports a click.
func backButton(w *widgets) bool {
	return w.iconButton(w.cornerIconBox(topLeft, 0), ui.BackArrow, "Main menu")
}

// difficulties lists the computer's levels as the menus show them.
var difficulties = [...]struct {
	level opponent
	color draw.Color
	note  string
}{
	{level: easy, color: draw.Hex(0x3dff8b), note: "Plays anywhere"},
	{level: medium, color: draw.Hex(0xffd700), note: "Takes a win, and blocks yours"},
	{level: hard, color: draw.Hex(0xff4560), note: "Cannot be beaten. Try for a draw"},
}

func (s *scene) showDifficulties(w *widgets) {
	w.heading(w.point(0, w.design.difficultyHeadingY), 64, w.palette.accent(primary), "Choose Difficulty")
	for n, difficulty := range difficulties {
		w.staggered(n, func() {
			box := w.buttonBox(w.design.difficultyButtonsY, n)
			if w.buttonWithNote(box, difficulty.color, opponentTitles[difficulty.level], difficulty.note) {
				s.startMatch(difficulty.level)
			}
		})
		if difficulty.level == opponent(s.options().Gameplay.Difficulty) {
			w.FocusByDefault()
		}
	}
	if backButton(w) || w.Back() {
		s.screen = menuScreen
	}
}

func (s *scene) showStatistics(w *widgets) {
	top := w.design.statisticsTop
	w.heading(w.point(0, top-90), 64, w.palette.accent(highlight), "Statistics")
	w.plate(w.boxAround(w.point(0, top+220), w.design.statisticsWidth, 440), w.palette.accent(primary), unlitPlate, 0.9)
	if w.Visible() {
		drawStatisticsTable(w, s.record)
	}
	w.label(w.point(0, top+405), 18, textColor, "Against a friend, the results are those of X.")
	if backButton(w) || w.Back() {
		s.screen = menuScreen
	}
}

func drawStatisticsTable(w *widgets, saved record) {
	const rowPitch = 75
	headings := [...]string{"Won", "Lost", "Drawn", "Streak", "Best", "Series"}
	halfWidth := w.design.statisticsWidth / 2
	y := w.design.statisticsTop + 50
	drawCell := func(column int, size float32, color draw.Color, text string) {
		x := ease.Mix(215-halfWidth, halfWidth-62, float32(column)/float32(len(headings)-1))
		w.label(w.point(x, y), size, color.Mix(draw.White, 0.7), text)
	}
	drawRow := func(against opponent, color draw.Color) {
		y += rowPitch
		w.label(w.point(82-halfWidth, y), 28, color, opponentTitles[against])
		stats := saved[against]
		for column, count := range [...]int{stats.Won, stats.Lost, stats.Drawn, stats.Streak, stats.BestStreak, stats.SeriesWon} {
			drawCell(column, 32, color, strconv.Itoa(count))
		}
	}

	for column, heading := range headings {
		drawCell(column, 21, textColor, heading)
	}
	for _, difficulty := range difficulties {
		drawRow(difficulty.level, difficulty.color)
	}
	drawRow(friend, w.palette.accent(primary))
}
