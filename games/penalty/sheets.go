package penalty

import (
	"fmt"
	"slices"

	"voxelcade/games/internal/cards"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

func (s *scene) Menu(u *ui.Context) {
	if s.Settings.Graphics.HUD {
		s.hud(u)
	}
	free := !s.Shell.Busy()
	u.Screen("result", free && s.sheet == noSheet && s.match.phase == ended && s.match.ticks > skipTicks, func() { s.result(u) })
	u.Screen("modes", free && s.sheet == modesSheet, func() { s.modes(u) })
	u.Screen("nations", free && s.sheet == nationsSheet, func() { s.chooseNation(u) })
	u.Screen("bracket", free && s.sheet == bracketSheet, func() { s.bracket(u) })
	const giveItUp = 0
	if u.Ask(&s.asking, &giveUp) == giveItUp {
		s.sheet = nationsSheet
	}
}

// tile is a choice with a look of its own. It returns where to draw that.
func tile(u *ui.Context, id ui.ID, r draw.Rect, chosen bool) (draw.Rect, bool) {
	t := u.Zone(id, r)
	if chosen {
		u.Prefer()
	}
	r = r.Moved(0, 2*t.Press-2*t.Hover)
	u.Box(r, draw.Box{Color: ui.Slate.Mix(u.Accent, 0.16*t.Lit()), Radius: 12})
	u.Box(r, draw.Box{Color: u.Accent.Fade(ease.If[float32](chosen)), Radius: 12, Border: 2})
	u.Ring(r, 12, &t)
	return r, t.Clicked
}

func (s *scene) modes(u *ui.Context) {
	d := &s.options().Design
	card := cards.Titled(u, "Modes", 620, 440)
	cup := "Take a nation from the last 16 to the final. It is saved after every kick."
	if c := s.record.Cup; c != nil && c.next() != nil {
		cup = fmt.Sprintf("Carry on: %s against %s, %s.", nationOf(c.Nation).Name, c.rival().Name, roundNames[len(c.Rounds)-1])
	}
	for i, mode := range [...]struct {
		key, title, blurb string
		icon              ui.Icon
	}{
		{striker, "Striker", fmt.Sprintf("Score %d of %d past a keeper who learns.", d.Goals, d.Attempts), styleIcons[kick.Driven]},
		{inGoal, "In goal", fmt.Sprintf("Keep out %d of %d.", d.Attempts-d.Goals+1, d.Attempts), gloves},
		{versus, "Two players", "Five kicks each by turns, and then sudden death.", slices.Concat(ui.Path(0.55, -0.45, -0.45, -0.45, -0.45), ui.Path(0.55, 0.45, -0.45, 0.45, -0.45), ui.Path(0.7, -0.45, 0.3, -0.45, 0.55), ui.Path(0.7, 0.45, 0.3, 0.45, 0.55))},
		{tournament, "Tournament", cup, ui.Cup},
	} {
		r, clicked := tile(u, ui.ID{Name: mode.key}, card.Room.Row(i, 4, 10), mode.key == d.Mode)
		mode.icon.Draw(u.Canvas, r.CutLeft(76).Middle(), 20, gold)
		u.Text(r.X, r.Middle()[1]-13, mode.title, ui.Strong(21, 0, ui.Paper))
		u.Text(r.X, r.Middle()[1]+14, mode.blurb, ui.Fitted(ui.Body(15, ui.Muted), mode.blurb, r.W-14))
		if clicked && mode.key == s.match.Mode && s.match.phase != ended {
			s.resume()
		} else if clicked {
			s.Settings.Choose(name+".mode", mode.key)
			s.Restart()
		}
	}
	if card.Closed(u, s.options().Keys.Modes) {
		s.resume()
	}
}

// resume closes the list of modes.
func (s *scene) resume() {
	s.sheet = noSheet
	if s.match.Mode == tournament && s.nations[0] == nil {
		s.begin()
	}
}
