package tictactoe

import (
	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// exhibition is a board on which two middling players go at it for ever: the preview in edit mode, and the card in the hub.
type exhibition struct {
	table
	match *match
	idle  float64 // seconds of animation since anything happened
}

func newExhibition() exhibition {
	e := exhibition{table: newTable(), match: newMatch(friend, defaults.Gameplay, 4)}
	for _, cell := range [...]int{4, 2, 0, 8} { // so that it is worth looking at from the start
		e.match.board, e.match.turn = e.match.board.with(e.match.turn, cell), e.match.turn.other()
	}
	e.match.event = event{}
	e.react(e.match)
	return e
}

func (e *exhibition) tick(speed float64) {
	const ponder, admire = 0.55, 1.4 // seconds
	m, picked := e.match, nowhere
	m.Speed = speed
	e.idle = e.idle + speed*games.Tick
	if m.phase == choosing && e.idle > ponder {
		picked = m.board.choose(m.turn, [2]string{medium, easy}[(int(m.turn)+m.rounds/2)%2], &m.luck)
	}
	m.tick(picked)
	if m.phase == finished && m.event.kind == quiet && e.idle > admire {
		m.again(m.gameplay)
	}
	if m.event.kind != quiet {
		e.idle = 0
	}
	e.react(m)
	e.table.tick(speed)
}

func newDiorama(s *settings.Settings) games.Diorama {
	const beatsASecond = 92.0 / 60 // as the hub's own music has
	v, timer := newView(s), diorama.Clock{}
	return func(f *draw.Frame, seconds float64, lit float32) {
		blend := timer.Advance(seconds, games.TickRate, func() { v.preview.tick(1) })
		st := setStage(f, v.looks(), s, seconds, seconds*beatsASecond, 0)
		whole := layoutOf(&f.Canvas).canvas
		st.dimSun(1)
		at := hung(whole.Middle(), min(whole.W, whole.H)/(boardSize+230)*(1+0.06*lit))
		v.preview.draw(&st, at.turned(-0.12, -0.3, 0), float32(blend))
	}
}
