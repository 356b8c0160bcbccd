// Package hub is the front door: a card for each game.
package hub

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// New returns the hub of some games.
func New(arcade []*games.Game) *games.Game {
	return &games.Game{Name: games.Hub, Title: "Voxelcade", Accent: ui.Gold, OwnButtons: true, Shows: draw.Planets | draw.Particles, Open: func(start games.Start) games.Scene {
		s := &scene{Start: start}
		for _, g := range arcade {
			s.cards = append(s.cards, card{Game: g})
		}
		return s
	}}
}

type scene struct {
	games.Start
	cards    []card
	ticks    int  // since the player came in
	here     bool // the cards are up to date
	last     int  // the card that was last played
	quitting bool
	backdrop backdrop
}

func (s *scene) Tick(*input.State) { s.Rest() }

func (s *scene) Rest() {
	s.ticks++
	s.Sound.Loop(audio.Music, theme())
}

var quit = ui.Dialog{Title: "Quit Voxelcade?", Text: "The game saves before it closes.", Answers: []string{"Quit", "Stay"}}

func (s *scene) Menu(u *ui.Context) {
	for i := 0; !s.here && i < len(s.cards); i++ {
		s.cards[i].best = s.cards[i].Best(s.Scores)
	}
	s.here = true
	u.Screen("hub", true, func() {
		room := u.Whole().Grow(-28)
		room.CutTop(titleHeight(u.Canvas) - 28)
		foot := room.CutBottom(50)
		room.CutBottom(24)
		s.layOutCards(u, room)

		row := draw.Around(foot.Middle(), 352, foot.H)
		if u.Button(row.Column(0, 2, 16), ui.Button{Label: "Settings", Icon: ui.Gear}) {
			s.Shell.OpenSettings()
		}
		s.quitting = u.Button(row.Column(1, 2, 16), ui.Button{Label: "Quit", Icon: ui.Cross}) || u.Back() || s.quitting
	})
	if u.Ask(&s.quitting, &quit) == 0 {
		s.Shell.Quit()
	}
}

func (s *scene) Demo(*input.Queue) {}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	seconds := (float64(s.ticks) + m.Blend) * games.Tick
	if s.Settings.Interface.ReduceMotion || m.Still {
		seconds = settled
	}
	s.backdrop.draw(f, seconds)
}

func (s *scene) Status() games.Status { return games.Status{} }

func (s *scene) State() (uint64, json.RawMessage) {
	var facts struct {
		Best map[string]string `json:"best"`
	}
	facts.Best = map[string]string{}
	for _, c := range s.cards {
		facts.Best[c.Name] = c.Best(s.Scores)
	}
	return games.Digest(s.last, facts)
}

func (s *scene) Close() { s.ticks, s.here = 0, false }
