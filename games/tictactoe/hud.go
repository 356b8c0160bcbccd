package tictactoe

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var cellKeys = func() (keys [cells]input.Binding) {
	for i := range keys {
		keys[i] = input.Bind(strconv.Itoa(i+1), "keypad-"+strconv.Itoa(i+1))
	}
	return keys
}()

func (s *scene) board(k *kit) {
	m := s.match
	for cell := range cells {
		t := k.QuietZone(ui.ID{Name: "cell", N: cell}, k.cell(cell))
		if cell == cells/2 {
			k.Prefer()
		}
		if m.phase != choosing || !m.board.free().has(cell) {
			k.Inert(&t)
		}
		if t.Clicked || k.Pressed(cellKeys[cell]) {
			s.picked = cell
			k.Focus(ui.ID{Name: "cell", N: cell})
		}
		if k.Acting() {
			s.view.table.lit[cell] = t.Lit()
		}
		k.Box(k.cell(cell).Grow(-9*k.scale), draw.Box{Color: draw.White.Fade(0.7 * t.Focus), Radius: 14 * k.scale, Border: 2.5 * k.scale})
	}
	s.leave(k, false)
	if k.icon(k.corner(-1, 1), ui.PauseBars, "Pause (Esc)", true) {
		s.Shell.OpenPauseMenu()
	}
	s.toggles(k, k.corner(1, 0), k.corner(1, 1))
	if k.Visible() && s.Settings.Graphics.HUD {
		s.drawTurn(k)
		s.drawScore(k)
	}
}

var turnLines = [...]string{crosses: "X's Turn", noughts: "O's Turn"}

func (s *scene) drawTurn(k *kit) {
	m, at := s.match, k.turn()
	if m.phase >= ending {
		return
	}
	k.shout(at, 48, s.view.looks().inks[m.turn], turnLines[m.turn])
	if m.phase == thinking {
		dots := 1 + int(k.Seconds()*8)%3
		k.say(at.Add(mgl32.Vec2{0, 46 * k.scale}), 24, lettering, "Thinking"+strings.Repeat(".", dots)+strings.Repeat(" ", 3-dots))
	} else if m.opponent != friend && m.turn == crosses {
		k.say(at.Add(mgl32.Vec2{0, 46 * k.scale}), 24, lettering, "That's you")
	}
}

func (s *scene) drawScore(k *kit) {
	m, at, inks := s.match, k.score(), s.view.looks().inks
	below := func(x, y float32) mgl32.Vec2 { return at.Add(mgl32.Vec2{x, y}.Mul(k.scale)) }
	size := k.either(48, 40)
	k.shout(below(-1.75*size, 0), size, inks[crosses], fmt.Sprint("X: ", m.tally[crossesWin]))
	k.say(below(0, -3), size, lettering, "|")
	k.shout(below(1.75*size, 0), size, inks[noughts], fmt.Sprint("O: ", m.tally[noughtsWin]))
	k.say(below(0, 52), 22, lettering, fmt.Sprint("vs ", titles[m.opponent], "  ·  draws: ", m.tally[drawn]))
	if m.Series > 1 {
		k.say(below(0, 86), 22, k.accents[2], seriesLine(m))
	}
}

func seriesLine(m *match) string {
	return fmt.Sprintf("%s:  %d – %d", seriesLabels[m.Series], m.series[crossesWin], m.series[noughtsWin])
}
