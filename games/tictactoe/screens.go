package tictactoe

import (
	"strconv"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

func (s *scene) Menu(u *ui.Context) {
	k, on := s.kit(u), s.screen
	showing := func(which screen) bool { return on == which && !s.Shell.Editing() }
	over := showing(playing) && s.match.phase == finished
	u.Screen("menu", showing(mainMenu), func() { s.mainMenu(&k) })
	u.Screen("difficulty", showing(difficulties), func() { s.difficulties(&k) })
	u.Screen("statistics", showing(statistics), func() { s.statistics(&k) })
	u.Screen("board", showing(playing), func() { s.board(&k) })
	u.Layer("card", over, func() { s.endCard(&k) })
	if t := &s.view.table; showing(playing) && t.board.result() != drawn && !u.Calm() {
		k.drawConfetti(t.endedFor - travelSeconds + t.step*u.Blend()*ease.If[float32](!s.view.resting))
	}
}

// toggles is the music and effect switches, from the right, whose keys work wherever they show.
func (s *scene) toggles(k *kit, music, effects draw.Rect) {
	o := s.options()
	if k.icon(music, ui.Notes, "Music", o.Sound.Music) || k.Pressed(o.Keys.Music) {
		s.Settings.Choose(name+".music", strconv.FormatBool(!o.Sound.Music))
	}
	if k.icon(effects, ui.Speaker, "Sound effects", o.Sound.Effects) || k.Pressed(o.Keys.Effects) {
		s.Settings.Choose(name+".effects", strconv.FormatBool(!o.Sound.Effects))
	}
}

var seriesLabels = map[int]string{1: "Single games", 3: "Best of 3", 5: "Best of 5"}

func (s *scene) mainMenu(k *kit) {
	first := k.either(560, 362)
	pen := k.stagger(0)
	if k.action(k.button(first, 0), k.accents[0], "vs Friend") {
		s.play(friend)
	}
	k.Pen = pen
	k.stagger(1)
	if k.action(k.button(first, 1), k.accents[1], "vs Computer") {
		s.screen = difficulties
	}
	k.Pen = pen
	k.stagger(2)

	y := k.either(1050, 600)
	series := s.options().Gameplay.Series
	icon := func(n float32) draw.Rect { return k.box(k.either(130*(n-1.5), 100*n-14), y, iconReach, iconReach) }
	r := k.box(k.either(0, -216), k.either(915, y), k.either(360, 290), iconReach)
	if k.press(ui.ID{Name: "series"}, r, r.Grow(-8*k.scale), k.accents[2], func() { k.say(r.Middle(), 28, draw.White, seriesLabels[series]) }) {
		s.Settings.Choose(name+".series", strconv.Itoa((series+2)%6))
	}
	s.toggles(k, icon(0), icon(1))
	if k.icon(icon(2), ui.Cup, "Statistics", true) {
		s.screen = statistics
	}
	if k.icon(icon(3), ui.Gear, "Edit mode (Tab)", true) {
		s.Shell.OpenEditMode()
	}
	k.Pen = pen
	if k.icon(k.corner(-1, 0), ui.BackArrow, "Back to the hub", true) {
		s.Shell.Visit(games.Hub)
	}
	k.say(k.point(0, k.either(1200, 686)), 19, lettering, "A Voxelcade original  ·  every note and glow is made by code")
}

// leave is the way back to the main menu.
func (s *scene) leave(k *kit, withKeys bool) {
	if k.icon(k.corner(-1, 0), ui.BackArrow, "Main menu", true) || withKeys && k.Back() {
		s.screen = mainMenu
	}
}

var levelNotes = [...]string{"Plays anywhere", "Takes a win, and blocks yours", "Cannot be beaten. Try for a draw"}

var levelColors = [...]draw.Color{draw.Hex(0x3dff8b), draw.Hex(0xffd700), draw.Hex(0xff4560)}

func (s *scene) difficulties(k *kit) {
	k.shout(k.point(0, k.either(330, 140)), 64, k.accents[0], "Choose Difficulty")
	for n, color := range levelColors {
		pen, level := k.stagger(n), opponents[n]
		if k.choice(k.button(k.either(520, 290), float32(n)), color, titles[level], levelNotes[n]) {
			s.play(level)
		}
		k.Pen = pen
		if level == s.options().Gameplay.Difficulty {
			k.Prefer()
		}
	}
	s.leave(k, true)
}

func (s *scene) statistics(k *kit) {
	top, width := k.either(430, 190), k.either(670, 900)
	k.shout(k.point(0, top-90), 64, k.accents[2], "Statistics")
	k.plate(k.box(0, top+220, width, 440), k.accents[0], -0.22, 0.9)
	for row := -1; row < len(opponents) && k.Visible(); row++ {
		y := top + 125 + 75*float32(row)
		columns := [...]string{"", "Won", "Lost", "Drawn", "Streak", "Best", "Series"}
		color := lettering
		if row >= 0 {
			st := s.record[opponents[row]]
			for i, n := range [...]int{st.Won, st.Lost, st.Drawn, st.Streak, st.Best, st.Series} {
				columns[1+i] = strconv.Itoa(n)
			}
			color = append(levelColors[:], k.accents[0])[row]
			k.say(k.point(-width/2+82, y), 28, color, titles[opponents[row]])
		}
		for i, text := range columns[1:] {
			k.say(k.point(ease.Mix(215-width/2, width/2-62, float32(i)/5), y), 21+11*ease.If[float32](row >= 0), color.Mix(draw.White, 0.7), text)
		}
	}
	k.say(k.point(0, top+405), 18, lettering, "Against a friend, the results are those of X.")
	s.leave(k, true)
}
