// Package worldscreen stands between the shell and a game of Wilds. It chooses a world, on the worlds screen or from
// the command line, passes the shell's calls on to the game in that world, and shows how its saving goes.
// Package saves does the opening and the saving.
package worldscreen

import (
	"encoding/json"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// sceneName is what the shell calls Wilds. Visiting it from itself wipes from the worlds screen to a world.
const sceneName = "sandbox"

// Play is the game in one world.
type Play interface {
	games.Scene
	// Save writes to the world's records all that the game holds in memory. It is
	// called between ticks, at moments that a replay does not repeat, so it must change no rule.
	Save()
}

// Begin starts or continues the game in a world. The Start has the world's own seed and mode.
// An error refuses the world, and leaves it as it was.
type Begin func(games.Start, World) (Play, error)

// World is what a game needs of the world that it is played in.
type World struct {
	Blocks *live.World
	// Name is empty for a world that was given none, and GuestBook for one that is not saved.
	Name, GuestBook string
}

// scene is the worlds screen, or else the world that was chosen there.
type scene struct {
	start   games.Start
	begin   Begin
	library *saves.Library
	screen  screen

	// session stays open through a visit to the hub, until another world is chosen. It is nil while none is open.
	session *session
	// inMemory holds the games in worlds that have no file, which could not be loaded again.
	inMemory map[*saves.World]*session
	// playing is set while the session is shown in place of the screen.
	playing bool
	// entering is set during the wipe from the screen to the session.
	entering bool
	// refusal is why the world that the command line means could not be opened.
	refusal error
}

// Open returns the scene of Wilds, whose worlds are made of the given blocks.
// A player who comes from the hub meets the worlds screen, and any other a world.
func Open(start games.Start, blocks *world.BlockTable, begin Begin) games.Scene {
	return newScene(start, blocks, begin, time.Now)
}

func newScene(start games.Start, blocks *world.BlockTable, begin Begin, now func() time.Time) *scene {
	if start.Say == nil {
		start.Say = func(string) {}
	}
	s := &scene{start: start, begin: begin, inMemory: map[*saves.World]*session{}}
	s.screen.scene = s
	s.library = saves.NewLibrary(saves.Config{
		Folder:   start.Saves.Folder,
		Writable: start.Saves.Writable,
		Blocks:   blocks,
		Terrain:  start.Terrain,
		Say:      start.Say,
		Now:      now,
		Journal:  journalOf(start.Saves),
	})
	if start.FromAnotherScene && start.Saves.World == "" {
		return s
	}

	s.refusal = s.openRequestedWorld()
	s.playing = s.refusal == nil
	if s.refusal != nil && start.FromAnotherScene {
		s.screen.showError(cannotOpenTitle, s.refusal)
	}
	return s
}

func journalOf(given games.Saves) saves.Journal {
	return saves.Journal{
		Path:             given.Journal,
		Record:           given.Record,
		Replay:           given.Replay,
		RecordForReport:  given.RecordForReport,
		HideName:         given.HideName,
		CopyPath:         func(n int) string { return games.WorldCopy(given.Journal, n) },
		CopyNameInReport: func(n int) string { return games.WorldCopy(games.ReportJournal, n) },
		CopyLimit:        given.CopyLimit,
	}
}

func (s *scene) openRequestedWorld() error {
	w, err := s.library.OpenRequested(saves.Request{
		Name:       s.start.Saves.World,
		Seed:       s.start.Seed,
		Creative:   s.start.Creative,
		SeedChosen: s.start.Saves.SeedChosen,
		Placed:     s.start.At != nil || s.start.Time != nil,
	})
	if err != nil {
		return err
	}
	return s.startSession(w)
}

// startSession begins the game in a world that has just been opened.
func (s *scene) startSession(w *saves.World) error {
	if earlier := s.inMemory[w]; earlier != nil {
		s.session = earlier
		return nil
	}
	started, err := newSession(w, s.start, s.begin)
	if err != nil {
		return err
	}
	s.session = started
	if w.InMemory() {
		s.inMemory[w] = started
	}
	// A place and a time from the command line are meant only for the first world.
	s.start.At = nil
	s.start.Look = nil
	s.start.Time = nil
	return nil
}

// openWorld returns nil while no world is open.
func (s *scene) openWorld() *saves.World {
	if s.session == nil {
		return nil
	}
	return s.session.world
}

func (s *scene) isOpen(name string) bool { return s.session != nil && s.session.world.Name() == name }

// enterWorld leaves the worlds screen for a world. It calls open unless that world is open already.
func (s *scene) enterWorld(name string, open func() (*saves.World, error)) error {
	if !s.isOpen(name) {
		if err := s.closeWorld(); err != nil {
			return err
		}
		w, err := open()
		if err != nil {
			return err
		}
		if err := s.startSession(w); err != nil {
			return err
		}
	}
	s.entering = true
	s.start.Shell.Visit(sceneName)
	return nil
}

// closeWorld closes the open world, if there is one. One that cannot be saved stays open.
func (s *scene) closeWorld() error {
	if s.session == nil {
		return nil
	}
	if err := s.library.Close(s.session.world); err != nil {
		return err
	}
	s.session = nil
	return nil
}

// abandonWorld closes a world, if it is the open one, whether or not it can be saved.
func (s *scene) abandonWorld(name string) {
	if s.isOpen(name) {
		s.library.Abandon(s.session.world)
		s.session = nil
	}
}

func (s *scene) Tick(in *input.State) {
	if !s.playing {
		s.TickPaused()
		return
	}
	s.session.tick(in)
	s.library.SayWarnings()
}

func (s *scene) TickPaused() {
	if s.playing {
		s.session.rest()
		s.library.SayWarnings()
		return
	}
	s.TickInBackground()
	s.screen.ticks++
	s.start.Sound.Loop(audio.Music, theme())
}

func (s *scene) Menu(u *ui.Context) {
	if s.playing {
		s.session.menu(u)
		return
	}
	s.screen.layOut(u)
	s.PaintInBackground(u)
}

func (s *scene) Demo(q *input.Queue) {
	if s.playing {
		s.session.play.Demo(q)
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.playing {
		s.session.draw(f, m)
	} else {
		s.screen.draw(f, m)
	}
}

func (s *scene) Status() games.Status {
	if s.playing {
		return s.session.play.Status()
	}
	return games.Status{Lobby: true, Private: true}
}

// Party returns nil on the worlds screen.
func (s *scene) Party() friends.Party {
	if !s.playing {
		return nil
	}
	inviter, ok := s.session.play.(games.Inviter)
	if !ok {
		return nil
	}
	return inviter.Party()
}

func (s *scene) Describe() []string {
	if !s.playing {
		return nil
	}
	var lines []string
	if describer, ok := s.session.play.(games.Describer); ok {
		lines = describer.Describe()
	}
	if name := s.session.world.Name(); name != "" {
		lines = append(lines, "world "+name)
	}
	return lines
}

func (s *scene) State() (uint64, json.RawMessage) {
	if s.playing {
		return s.session.play.State()
	}
	names := []string{}
	for _, entry := range s.screen.worlds {
		names = append(names, entry.Name)
	}
	return games.Digest(names, map[string][]string{"worlds": names})
}

// Close ends a visit. The next one shows the worlds screen afresh, unless this one ends by entering a world.
func (s *scene) Close() {
	if s.playing {
		s.session.leave()
	}
	s.playing = s.entering
	s.entering = false
	s.screen = screen{scene: s, backdrop: s.screen.backdrop}
}
