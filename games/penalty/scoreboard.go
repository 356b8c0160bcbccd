package penalty

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

var scoredColor = draw.Hex(0x3fd66b)

func paintFlag(u *ui.Context, r draw.Rect, flag stadium.Flag) {
	u.Box(r.Grow(1.5), draw.Box{Color: ui.Paper.Fade(0.5), Radius: 2})
	for y, row := range flag {
		for x, end := 0, 0; x < len(row); x = end {
			for end < len(row) && row[end] == row[x] {
				end++
			}
			cell := r.Row(y, len(flag), 0).Column(x, len(row), 0)
			cell.W *= float32(end - x)
			u.Box(cell.Grow(0.35), draw.Box{Color: row[x]})
		}
	}
}

// paintMarks draws some slots, of which the one after the last mark is the next to be taken if pulse is above 0.
func paintMarks(u *ui.Context, r draw.Rect, kicks marks, slots int, pulse, newest float32) {
	for i := range slots {
		at := r.Column(i, slots, 0).Middle()
		size := min(r.H, r.W/float32(slots)-3)
		switch {
		case i < len(kicks):
			color, icon := warning, ui.Cross
			if kicks[i] == '+' {
				color, icon = scoredColor, ui.Check
			}
			if i == len(kicks)-1 {
				size *= newest
			}
			u.Box(draw.Around(at, size, size), draw.Box{Color: color, Radius: size})
			icon.Draw(u.Canvas, at, size*0.33, ui.Ink)
		case i == len(kicks) && pulse > 0:
			u.Box(draw.Around(at, size, size).Grow(pulse-1), draw.Box{Color: gold, Radius: size, Border: 2.5})
		default:
			u.Box(draw.Around(at, size, size).Grow(-2), draw.Box{Color: ui.Paper.Fade(0.2), Radius: size})
		}
	}
}

// names returns what the two sides are called, in full and in short.
func (s *scene) names() (full, short [2]string) {
	switch {
	case s.nations[0] != nil:
		return [2]string{s.nations[0].Name, s.nations[1].Name}, [2]string{s.nations[0].Code, s.nations[1].Code}
	case s.match.Mode == versus:
		return [2]string{"Player 1", "Player 2"}, [2]string{"P1", "P2"}
	}
	return full, short
}

// scoreboard hangs from a point, and says under it what is at stake.
func (s *scene) scoreboard(u *ui.Context, top mgl32.Vec2) {
	m := s.match
	r := draw.Rect{X: top[0] - 185, Y: top[1], W: 370, H: 72}
	u.Box(r, draw.Box{Color: glass, Radius: 14})
	u.Box(draw.Rect{X: r.X + 30, Y: r.Y, W: r.W - 60, H: 3}, draw.Box{Color: gold, Radius: 2})
	s.paintScore(u, r.Grow(-10))

	full, _ := s.names()
	line := [...]string{"", "Score to win", "Score to stay in"}[m.stake]
	switch {
	case m.phase > playing:
		return
	case m.keeping():
		line = [...]string{"", "Save to stay in", "Save to win"}[m.stake]
	case m.Mode == versus:
		line = strings.TrimSuffix(full[m.side]+": "+strings.ToLower(line), ": ")
	}
	switch {
	case line != "":
	case m.duel() && len(m.kicks[1]) >= shootOutKicks:
		line = "Sudden death"
	case s.nations[0] != nil:
		line = roundNames[s.round]
	case s.record.Streak > 1 && !m.keeping():
		line = fmt.Sprintf("%d in a row", s.record.Streak)
	}
	if style := ui.Strong(14, 0.5, ui.Ink); line != "" {
		line = strings.ToUpper(line)
		tag := draw.Around(mgl32.Vec2{top[0], r.Y + r.H + 16}, style.Width(line)+26, 24)
		u.Box(tag, draw.Box{Color: gold, Radius: 12})
		u.Text(top[0], tag.Middle()[1], line, style)
	}
}

func (s *scene) paintScore(u *ui.Context, r draw.Rect) {
	m, pulse, newest := s.match, float32(0), [2]float32{1, 1}
	if m.phase <= playing {
		pulse = 1.5 + 0.5*float32(math.Sin(5*u.Seconds()))*ease.If[float32](!u.Calm())
	} else if m.phase == reacting {
		newest[m.side] = ease.Overshoot(3 * s.seconds(u))
	}
	if !m.duel() {
		kicks, head := m.kicks[m.side], r.CutTop(28)
		x, y := head.Middle()[0], head.Middle()[1]
		goals := fmt.Sprintf("Goals: %d/%d", kicks.goals(), m.Goals)
		if m.keeping() {
			kicks = kicks.opposite()
			goals = fmt.Sprintf("Stops: %d/%d", kicks.goals(), m.Attempts-m.Goals+1)
		}
		u.Text(x-28, y, goals, ui.Strong(21, 1, gold))
		u.Line(mgl32.Vec2{x - 14, y - 9}, mgl32.Vec2{x - 14, y + 9}, 1.5, ui.Paper.Fade(0.4))
		u.Text(x, y, fmt.Sprintf("Attempts: %d/%d", len(kicks), m.Attempts), ui.Strong(21, 0, ui.Paper))
		paintMarks(u, draw.Around(r.Middle().Add(mgl32.Vec2{0, 3}), 28*float32(m.Attempts), 20), kicks, m.Attempts, pulse, newest[m.side])
		return
	}
	// Sudden death scrolls the marks along.
	const slots = 7
	_, short := s.names()
	rounds := max(shootOutKicks, len(m.kicks[0]), (len(m.kicks[1])+1)*int(ease.If[float64](m.winner() == undecided)))
	for side, kicks := range m.kicks {
		row := r.Row(side, 2, 4)
		paintFlag(u, draw.Around(row.CutLeft(40).Middle(), 27, 18), s.view.wardrobe.sides[side].team.Flag)
		u.Text(row.CutLeft(56).X+4, row.Middle()[1], short[side], ui.Strong(19, 0, ui.Paper))
		u.Text(row.CutRight(40).Middle()[0], row.Middle()[1], fmt.Sprint(kicks.goals()), ui.Strong(24, 0.5, gold))
		n := min(rounds, slots)
		paintMarks(u, draw.Around(row.Middle(), 29*float32(n), 20), kicks[min(rounds-n, len(kicks)):], n, pulse*ease.If[float32](side == m.side), newest[side])
	}
}
