package tictactoe

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// card is what the end card says. It outlasts its round, so that it can fade.
type card struct {
	result        result
	heading, note string
	again         string
}

func (s *scene) writeCard() {
	m := s.match
	r, whole := m.board.result(), m.seriesResult()
	s.card = card{result: r, heading: [...]string{"X Wins!", "O Wins!", "It's a Draw!"}[r], again: "Play Again"}
	switch streak := s.record[m.opponent].Streak; {
	case m.Series > 1 && whole == unfinished:
		s.card.note = seriesLine(m)
		s.card.again = "Next Round"
	case m.Series > 1 && whole == drawn:
		s.card.note = "The series is drawn"
	case m.Series > 1:
		s.card.note = fmt.Sprintf("%v takes the series, %d – %d", side(whole), m.series[whole], m.series[1-whole])
	case m.opponent != friend && streak > 1:
		s.card.note = fmt.Sprintf("%d wins running on %s", streak, titles[m.opponent])
	default:
		s.card.note = fmt.Sprintf("X: %d  |  O: %d", m.tally[crossesWin], m.tally[noughtsWin])
	}
}

func (s *scene) endCard(k *kit) {
	c, middle, pen := &s.card, k.canvas.Middle(), k.Pen
	at := func(y float32) mgl32.Vec2 { return middle.Add(mgl32.Vec2{0, y * k.scale}) }
	box := func(y, w, h float32) draw.Rect { return draw.Around(at(y), w*k.scale, h*k.scale) }
	if !k.Calm() {
		k.Zoom(middle, ease.Mix(0.7, 1, ease.Overshoot(k.Shown()/0.35)))
	}
	if color := k.accents[2]; k.Visible() {
		if c.result != drawn {
			color = s.view.looks().inks[c.result]
		}
		k.plate(box(0, 500, 600), color, -0.22, 0.95)
		k.shout(at(-238), 64, color, c.heading)
		k.say(at(32), 24, lettering, c.note)
		if f := k.Picture(box(-92, 420, 180), 10*k.scale); f != nil {
			s.celebrate(f, k.Seconds())
		}
	}
	if k.action(box(114, 420, 96), k.accents[0], c.again) {
		s.Restart()
	}
	if k.action(box(224, 420, 96), k.accents[1], "Main Menu") || k.Back() {
		s.screen = mainMenu
	}
	k.Pen = pen
}

// celebrate has the winner's symbol dance or, after a draw, both of them bump.
func (s *scene) celebrate(f *draw.Frame, seconds float64) {
	st := setStage(f, s.view.looks(), &s.Settings.Settings, seconds, s.Sound.Beat(0), float64(s.view.now[hueTurn]))
	st.dimSun(1)
	middle := hung(layoutOf(&f.Canvas).canvas.Middle(), f.Canvas.Height/200)
	swing := float32(math.Sin(st.beats*math.Pi/2)) * ease.If[float32](!st.calm)
	if r := s.card.result; r != drawn {
		st.light(st.symbols[r], middle.inside(mgl32.Vec2{}, 0, 0.95+0.1*st.pulse).turned(0, 0.7*swing, 0.12*swing), draw.White, 1+0.3*st.pulse)
		return
	}
	for who, way := range [2]float32{-1, 1} {
		st.light(st.symbols[who], middle.inside(mgl32.Vec2{way * (64 + 46*mgl32.Abs(swing))}, 0, 0.85).turned(0, 0, -0.3*way*mgl32.Abs(swing)), draw.White, 1)
	}
}
