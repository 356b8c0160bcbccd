package penalty

import (
	"fmt"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// menu is one of the game's own, which holds the match up.
type menu uint8

const (
	noMenu menu = iota
	modesMenu
	nationsMenu
	bracketMenu
)

var menuNames = [...]string{noMenu: "", modesMenu: "modes", nationsMenu: "nations", bracketMenu: "bracket"}

func (s *scene) Menu(u *ui.Context) {
	if s.Settings.Graphics.HUD {
		s.showHUD(u)
	}
	uncovered := !s.Shell.MenuOpen()
	endCardDue := s.match.phase == ended && s.match.phaseTicks > unskippableTicks
	u.Screen("result", uncovered && s.menu == noMenu && endCardDue, func() { s.showEndCard(u) })
	u.Screen("modes", uncovered && s.menu == modesMenu, func() { s.showModes(u) })
	u.Screen("nations", uncovered && s.menu == nationsMenu, func() { s.showNations(u) })
	u.Screen("bracket", uncovered && s.menu == bracketMenu, func() { s.showBracket(u) })
	if u.Ask(&s.askingToQuitTournament, &quitTournamentDialog) == quitTournamentAnswer {
		s.menu = nationsMenu
	}
}

// tileButton is a button with nothing on it. It returns where to draw its face, which moves as it is pressed.
func tileButton(u *ui.Context, name string, box draw.Rect, chosen bool) (face draw.Rect, clicked bool) {
	const radius = 12
	touch := u.Zone(ui.ID{Name: name}, box)
	face = box.Moved(0, 2*touch.Press-2*touch.Hover)
	u.Box(face, draw.Box{Color: ui.Slate.Mix(u.Accent, 0.16*touch.Lit()), Radius: radius})
	if chosen {
		u.FocusByDefault()
		u.Box(face, draw.Box{Color: u.Accent, Radius: radius, Border: 2})
	}
	u.FocusRing(face, radius, &touch)
	return face, touch.Clicked
}

// modeChoice is one row of the list of modes.
type modeChoice struct {
	mode, title, blurb string
	icon               ui.Icon
}

func modeChoices(chosen *matchOptions, saved *tournament) [4]modeChoice {
	strikerBlurb := fmt.Sprintf("Score %d of %d past a keeper who learns.", chosen.GoalsToWin, chosen.Attempts)
	keeperBlurb := fmt.Sprintf("Keep out %d of %d.", chosen.stopsToWin(), chosen.Attempts)
	return [...]modeChoice{
		{mode: strikerMode, title: "Striker", icon: styleIcons[kick.Driven], blurb: strikerBlurb},
		{mode: keeperMode, title: "In goal", icon: gloveIcon, blurb: keeperBlurb},
		{mode: twoPlayerMode, title: "Two players", icon: twoPlayersIcon, blurb: "Five kicks each by turns, and then sudden death."},
		{mode: tournamentMode, title: "Tournament", icon: ui.Cup, blurb: tournamentBlurb(saved)},
	}
}

func tournamentBlurb(saved *tournament) string {
	if saved == nil || saved.nextTie() == nil {
		return "Take a nation from the last 16 to the final. It is saved after every kick."
	}
	next := saved.nextFixture()
	return fmt.Sprintf("Carry on: %s against %s, %s.", next.nations[firstSide].Name, next.rival().Name, roundNames[next.round])
}

func (s *scene) showModes(u *ui.Context) {
	chosen := &s.options().Match
	card := cards.Titled(u, "Modes", 620, 440)
	choices := modeChoices(chosen, s.record.Tournament)
	for row, choice := range choices {
		face, clicked := tileButton(u, choice.mode, card.Room.Row(row, len(choices), 10), choice.mode == chosen.Mode)
		choice.icon.Draw(u.Canvas, face.CutLeft(76).Middle(), 20, gold)
		y := face.Middle().Y()
		u.Text(face.X, y-13, choice.title, ui.Strong(21, alignLeft, ui.Paper))
		u.Text(face.X, y+14, choice.blurb, ui.Fitted(ui.Body(15, ui.Muted), choice.blurb, face.W-14))
		if clicked {
			s.chooseMode(choice.mode)
		}
	}
	if card.Closed(u, s.options().Keys.Modes) {
		s.closeModes()
	}
}

// chooseMode starts a match, unless one of that mode is under way.
func (s *scene) chooseMode(mode string) {
	if mode == s.match.Mode && s.match.phase != ended {
		s.closeModes()
		return
	}
	s.Settings.Choose(gameName+".mode", mode)
	s.Restart()
}

// closeModes goes back to the match or, in a tournament with no tie to play, to the menu that leads to one.
func (s *scene) closeModes() {
	s.menu = noMenu
	if s.match.Mode == tournamentMode && s.fixture == nil {
		s.beginMatch()
	}
}
