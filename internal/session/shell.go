package session

import (
	"encoding/json"
	"image"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/internal/journal"
	"voxelcade/render/draw"
)

// sceneStart returns what every scene of the session is opened with.
func (s *Session) sceneStart(setup *journal.Setup) games.Start {
	start := setup.Start()
	start.Settings = s.Settings
	start.Scores = s.Scores
	start.Sound = s.Sound
	start.Shell = shell{s}
	start.Network = s.network
	start.Say = func(message string) { s.messages = append(s.messages, message) }
	if !start.Saves.Writable {
		return start
	}
	start.Camera = s.photograph
	playerRecords := start.Saves.Journal != "" && start.Saves.CopyLimit == 0
	if playerRecords {
		start.Saves.Record = func(answer json.RawMessage) { s.diskAnswers = append(s.diskAnswers, answer) }
	}
	return start
}

// photograph looks the camera up at each call, because the first scene opens before the session has one.
func (s *Session) photograph(width, height int, fill func(*draw.Frame)) *image.RGBA {
	if s.Camera == nil {
		return nil
	}
	return s.Camera(width, height, fill)
}

// shell is the games.Shell of a session: what a scene can ask of it.
type shell struct{ session *Session }

// Visit panics at an unknown name, since only the program itself names scenes here.
func (s shell) Visit(name string) {
	next, err := FindScene(name)
	if err != nil {
		panic(err)
	}
	s.session.LeaveFor(next)
}

// VisitAsGuest does nothing more if the game is unknown, which only a journal that was written by hand can bring about.
func (s shell) VisitAsGuest(visit link.Visit) {
	game := hostedGame(visit)
	if game == nil {
		visit.Close()
		return
	}
	s.session.LeaveFor(game)
	s.session.wipe.visit = visit
}

func (s shell) OpenPauseMenu() { s.session.Menus.OpenPauseMenu() }

func (s shell) OpenSettings() { s.session.Menus.OpenSettings() }

func (s shell) OpenEditMode() { s.session.Menus.OpenEditMode() }

func (s shell) MenuOpen() bool { return s.session.Menus.Open() }

func (s shell) Editing() bool { return s.session.Menus.Editing() }

func (s shell) Quit() { s.session.WantsQuit = true }
