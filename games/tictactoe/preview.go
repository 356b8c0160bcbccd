package tictactoe

import (
	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// preview is a board on which the computer plays itself for ever. Edit mode shows it, and so does the card in the hub.
type preview struct {
	match *match
	board boardView
	// idleSeconds is the time since the last event, at an animation speed of 1.
	idleSeconds float64
}

func newPreview() preview {
	const seed = 4
	m := newMatch(friend, defaults.Gameplay, seed)
	// Some moves are made already, so that it is worth looking at from the start.
	for _, cell := range [...]int{4, 2, 0, 8} {
		m.board = m.board.withMove(m.turn, cell)
		m.turn = m.turn.other()
	}
	m.event = event{}
	p := preview{match: m, board: newBoardView()}
	p.board.follow(m)
	return p
}

func (p *preview) tick(animationSpeed float64) {
	const secondsBeforeMove, secondsBeforeNextRound = 0.55, 1.4
	m := p.match
	m.gameplay.AnimationSpeed = animationSpeed
	p.idleSeconds += animationSpeed * games.TickSeconds

	pickedCell := noCell
	if m.phase == choosing && p.idleSeconds > secondsBeforeMove {
		pickedCell = m.board.chooseMove(m.turn, p.levelToMove(), &m.dice)
	}
	m.tick(pickedCell)
	if m.phase == finished && m.event.kind == noEvent && p.idleSeconds > secondsBeforeNextRound {
		m.nextRound(m.gameplay)
	}
	if m.event.kind != noEvent {
		p.idleSeconds = 0
	}
	p.board.follow(m)
	p.board.tick(animationSpeed)
}

// levelToMove returns how well the side to move plays. One side is better, and they swap every second round.
func (p *preview) levelToMove() opponent {
	betterSide := side(p.match.earlierRounds / 2 % 2)
	if p.match.turn == betterSide {
		return medium
	}
	return easy
}

func newDiorama(all *settings.Settings) games.Diorama {
	const (
		hubBeatsPerSecond = 92.0 / 60
		margin            = 230
	)
	v := newView(all)
	var clock diorama.Clock
	return func(f *draw.Frame, seconds float64, lit float32) {
		blend := clock.Advance(seconds, games.TickRate, func() { v.preview.tick(1) })
		nf := v.beginFrame(f, seconds, seconds*hubBeatsPerSecond, 0)
		nf.dimSun(1)
		canvas := layoutOf(&f.Canvas).canvas
		scale := min(canvas.W, canvas.H) / (boardSize + margin) * (1 + 0.06*lit)
		place := onCanvas(canvas.Middle(), scale).rotated(-0.12, -0.3, 0)
		v.preview.board.draw(&nf, place, float32(blend))
	}
}
