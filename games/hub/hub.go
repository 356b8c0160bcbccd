// Package hub is the front door: a card for each game.
package hub

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// New returns the hub of some games.
func New(arcade []*games.Game) *games.Game {
	return &games.Game{
		Name:       games.HubName,
		Title:      "Voxelcade",
		Accent:     ui.Gold,
		OwnButtons: true,
		Features:   draw.Planets | draw.Particles | draw.CrispFrames,
		Open:       func(start games.Start) games.Scene { return newScene(start, arcade) },
	}
}

type scene struct {
	games.Start
	cards    []card
	backdrop backdrop
	// lastPlayed is the index of the card that gets the focus.
	lastPlayed   int
	askingToQuit bool
	join         *friends.Join

	// These start again with each visit.
	ticks      int
	scoresRead bool
}

func newScene(start games.Start, arcade []*games.Game) *scene {
	s := &scene{Start: start}
	you := games.NewYou(start.Settings, arcade)
	s.join = friends.NewJoin(you, start.Network, games.Joinable(arcade), start.Shell.VisitAsGuest)
	for _, game := range arcade {
		s.cards = append(s.cards, card{game: game})
	}
	return s
}

func (s *scene) Tick(*input.State) { s.TickPaused() }

func (s *scene) TickPaused() {
	s.ticks++
	s.Sound.Loop(audio.Music, theme())
}

// margin is the room round the edges of the canvas.
const margin = 28

const quitAnswer = 0

var quitQuestion = ui.Dialog{
	Title:   "Quit Voxelcade?",
	Text:    "The game saves before it closes.",
	Answers: []string{quitAnswer: "Quit", "Stay"},
}

func (s *scene) Menu(u *ui.Context) {
	if !s.scoresRead {
		s.readScores()
	}
	u.Screen("hub", true, func() { s.layOut(u) })
	s.join.LayOut(u)
	if u.Ask(&s.askingToQuit, &quitQuestion) == quitAnswer {
		s.Shell.Quit()
	}
}

func (s *scene) readScores() {
	for i := range s.cards {
		s.cards[i].best = s.cards[i].game.Best(s.Scores)
	}
	s.scoresRead = true
}

func (s *scene) layOut(u *ui.Context) {
	const buttonGap = 16
	room := u.Bounds().Grow(-margin)
	room.CutTop(titleHeight(u.Canvas) - margin)
	footer := room.CutBottom(50)
	room.CutBottom(24)
	s.layOutCards(u, room)

	buttons := draw.Around(footer.Middle(), 352, footer.H)
	if u.Button(buttons.Column(0, 2, buttonGap), ui.Button{Label: "Settings", Icon: ui.Gear}) {
		s.Shell.OpenSettings()
	}
	if u.Button(buttons.Column(1, 2, buttonGap), ui.Button{Label: "Quit", Icon: ui.Cross}) || u.Back() {
		s.askingToQuit = true
	}
	s.layOutJoinButton(u)
}

// joinButtonPlace is beside the title and above the cards, where it takes no arrow press from another widget.
func joinButtonPlace(c *draw.Canvas) draw.Rect {
	const height = 50
	width := min(150, c.Width*0.17)
	return draw.Rect{X: c.Width - margin - width, Y: (titleHeight(c) - height) / 2, W: width, H: height}
}

func (s *scene) layOutJoinButton(u *ui.Context) {
	words := message.Base()
	join := ui.Button{Name: "Join", Label: words.Word(message.New("friends.join.button")), Icon: ui.Friends}
	if u.Button(joinButtonPlace(u.Canvas), join) {
		s.join.Open()
	}
	u.Tooltip(words.Word(message.New("friends.join.tip")))
}

func (s *scene) Demo(*input.Queue) {}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	seconds := (float64(s.ticks) + m.Blend) * games.TickSeconds
	if s.Settings.Interface.ReduceMotion || m.Still {
		seconds = titleLandedSeconds
	}
	s.backdrop.draw(f, seconds)
}

func (s *scene) Status() games.Status {
	return games.Status{Private: s.join.IsOpen(), TakesText: s.join.IsOpen(), Secret: s.join.TakesSecrets()}
}

func (s *scene) State() (uint64, json.RawMessage) {
	bestByGame := map[string]string{}
	for _, c := range s.cards {
		bestByGame[c.game.Name] = c.game.Best(s.Scores)
	}
	return games.Digest(s.lastPlayed, map[string]map[string]string{"best": bestByGame})
}

func (s *scene) Close() {
	s.join.Close()
	s.ticks = 0
	s.scoresRead = false
}
