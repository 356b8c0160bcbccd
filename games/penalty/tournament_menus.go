package penalty

import (
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var quitTournamentDialog = ui.Dialog{
	Title:   "Start a new tournament?",
	Text:    "The one that you are in will be lost.",
	Answers: []string{quitTournamentAnswer: "Start again", "Keep it"},
}

const quitTournamentAnswer = 0

func (s *scene) enterTournament(playerNation *nation) {
	// Each round takes the seed after the last one's, so those of two tournaments must be further apart than that goes.
	const seedSpacing = 8
	s.seedOffset++
	s.record.Tournament = newTournament(playerNation.Code, s.Seed+seedSpacing*s.seedOffset)
	s.saveRecord()
	s.beginMatch()
}

func (s *scene) showNations(u *ui.Context) {
	const rows, columns, gap = 4, 4, 10
	card := cards.Titled(u, "Choose your nation", 860, 410)
	for i := range allNations() {
		choice := &allNations()[i]
		box := card.Room.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
		face, clicked := tileButton(u, choice.Code, box, false)
		flagRoom := face.CutLeft(min(70, face.W*0.4))
		if u.Visible() {
			drawFlag(u, draw.Around(flagRoom.Middle(), 42, 28), choice.flag())
		}
		u.Text(face.X, face.Middle().Y(), choice.Name, ui.Fitted(ui.Strong(18, alignLeft, ui.Paper), choice.Name, face.W-8))
		if clicked {
			s.enterTournament(choice)
		}
	}
	if card.Closed(u, nil) {
		s.menu = modesMenu
		if s.record.Tournament != nil {
			s.menu = bracketMenu
		}
	}
}

// bracketLabels returns the title of the bracket, and what its main button says.
func bracketLabels(t *tournament) (title, onward string) {
	switch champion := t.champion(); {
	case champion == t.Nation:
		return findNation(champion).Name + " are champions!", "New tournament"
	case champion != "":
		return findNation(champion).Name + " take the cup", "New tournament"
	}
	next := t.nextFixture()
	if t.Kicks[firstSide] == "" {
		return roundNames[next.round], "Play " + next.rival().Name
	}
	return roundNames[next.round], fmt.Sprintf("Carry on at %d-%d", t.Kicks[firstSide].goals(), t.Kicks[secondSide].goals())
}

func (s *scene) showBracket(u *ui.Context) {
	t := s.record.Tournament
	if t == nil {
		return
	}
	title, onward := bracketLabels(t)
	room := cards.Titled(u, title, 930, 560).Room
	footer := room.CutBottom(48)
	room.CutBottom(16)
	if u.Visible() {
		drawBracket(u, room, t)
	}

	isOver := t.nextTie() == nil
	buttonWidth := min(250, footer.W/3)
	if cards.NextRoundButton(u, footer.CutRight(buttonWidth), onward) {
		s.menu = noMenu
		if isOver {
			s.menu = nationsMenu
		}
	}
	modesBox := footer.CutLeft(buttonWidth * 0.6)
	if u.Button(modesBox, ui.Button{Label: "Modes", Icon: ui.BackArrow}) || u.Back() {
		s.menu = modesMenu
	}
	footer.CutLeft(12)
	quitBox := footer.CutLeft(buttonWidth * 0.8)
	if !isOver && u.Button(quitBox, ui.Button{Label: "New tournament"}) {
		s.askingToQuitTournament = true
	}
}

// tieBox returns where a tie is in the bracket. The two halves of the draw close in on the final from the left and the right.
func tieBox(room draw.Rect, round, index int) draw.Rect {
	const columns, gap = 2*len(roundNames) - 1, 16
	tiesPerHalf := max(tiesInRound(round)/2, 1)
	column := round
	if index >= tiesPerHalf {
		column = columns - 1 - round
	}
	cell := room.Column(column, columns, gap).Row(index%tiesPerHalf, tiesPerHalf, 0)
	return draw.Around(cell.Middle(), cell.W, min(62, room.H/4-6))
}

func drawBracket(u *ui.Context, room draw.Rect, t *tournament) {
	for round := range finalRound {
		for index := range tiesInRound(round) {
			drawConnector(u, tieBox(room, round, index).Middle(), tieBox(room, round+1, index/2).Middle())
		}
	}
	for round := range roundNames {
		for index := range tiesInRound(round) {
			box := tieBox(room, round, index)
			u.Box(box, draw.Box{Color: ui.Ink, Radius: 9})
			if round <= t.currentRound() {
				drawTie(u, box, &t.Rounds[round][index], t)
			}
		}
	}
	aboveFinal := tieBox(room, finalRound, 0).Middle().Sub(mgl32.Vec2{0, 88})
	ui.Cup.Draw(u.Canvas, aboveFinal, 36, gold)
}

// drawConnector joins two ties with a line that steps up or down half way.
func drawConnector(u *ui.Context, from, to mgl32.Vec2) {
	stepX := (from.X() + to.X()) / 2
	line := ui.Path(1.5, from.X(), from.Y(), stepX, from.Y(), stepX, to.Y(), to.X(), to.Y())
	line.Draw(u.Canvas, mgl32.Vec2{}, 1, ui.Slate.Mix(ui.Muted, 0.35))
}

func drawTie(u *ui.Context, box draw.Rect, shown *tie, t *tournament) {
	const loserOpacity = 0.4
	if shown == t.nextTie() {
		u.Box(box.Grow(2), draw.Box{Color: gold, Radius: 11, Border: 2})
	}
	for i, code := range shown.Teams {
		pen := u.Pen
		if shown.isPlayed() && shown.winner() != code {
			u.Fade(loserOpacity)
		}
		color := ui.Paper
		if code == t.Nation {
			color = gold
		}
		row := box.Grow(-5).Row(i, len(shown.Teams), 0)
		drawFlag(u, draw.Around(row.CutLeft(32).Middle(), 21, 14), findNation(code).flag())
		u.Text(row.X+2, row.Middle().Y(), code, ui.Strong(15, alignLeft, color))
		if shown.isPlayed() {
			u.Text(row.X+row.W-4, row.Middle().Y(), strconv.Itoa(shown.Goals[i]), ui.Strong(15, alignRight, color))
		}
		u.Pen = pen
	}
}
