// Package app runs the scenes: the loop, its clock, and the ways in and out of it.
package app

import (
	"errors"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/journal"
	"voxelcade/internal/menu"
	"voxelcade/internal/packs"
)

// session is a scene, the menus over it and the door to both. Every tick of every kind of run goes through step.
type session struct {
	visits
	settings *settings.Live
	scores   *scores.Book
	sound    *audio.Mixer
	ui       *ui.Context
	menus    *menu.Menus
	layOut   func() // the scene's widgets, and then the menus

	queue    input.Queue
	input    input.State
	ticks    int64
	script   *journal.Journal // if set, the input comes from here
	recorder *journal.Writer
	witness  *witness
	saving

	quitting, screenshot bool // what the player has asked the loop for
}

func newSession(setup *journal.Setup, software bool) (*session, error) {
	return newSessionIn(nil, setup, software)
}

// newSessionIn starts in a scene that is not on the list, or with nil, in the setup's.
func newSessionIn(first *games.Game, setup *journal.Setup, software bool) (s *session, err error) {
	if first == nil {
		first, err = findScene(setup.Scene)
		if err != nil {
			return nil, err
		}
	}
	s = &session{settings: settings.NewLive(setup.Choices, software), scores: scores.NewBook(setup.Scores), sound: audio.NewMixer()}
	s.ui, s.menus = ui.New(&s.settings.Interface, s.sound), menu.New(s.settings, s, arcade)
	s.menus.Packs = packs.ShelfIn(setup.Saves.Folder).Names
	s.layOut = func() {
		if !s.scene.Status().Lobby {
			s.menus.Corner(s.ui)
		}
		s.scene.Menu(s.ui)
		s.eachSaverAway(func(saver games.Saver) { saver.PaintAway(s.ui) })
		s.menus.Run(s.ui)
		s.menus.Covered(s.ui) // it eases only while it is asked for
	}
	s.input.Size = [2]float64{float64(setup.Size.W), float64(setup.Size.H)}
	s.start = setup.Start()
	s.start.Settings = s.settings
	s.start.Scores = s.scores
	s.start.Sound = s.sound
	s.start.Shell = s
	s.lendSaves()
	s.enter(first)
	if saver, ok := s.scene.(games.Saver); ok && saver.Refused() != nil {
		return nil, errors.Join(saver.Refused(), s.finish())
	}
	s.tendSound()
	return s, nil
}

// OpenPauseMenu pauses the scene.
func (s *session) OpenPauseMenu() { s.menus.OpenPauseMenu() }

// OpenSettings opens the settings over the scene.
func (s *session) OpenSettings() { s.menus.OpenSettings() }

// Busy reports whether a shared menu is open.
func (s *session) Busy() bool { return s.menus.Open() }

// OpenEditMode opens the scene's edit panel.
func (s *session) OpenEditMode() { s.menus.OpenEditMode() }

// Editing reports whether that is open.
func (s *session) Editing() bool { return s.menus.Editing() }

// Quit asks the loop to end.
func (s *session) Quit() { s.quitting = true }

func (s *session) over() bool { return s.script != nil && s.ticks >= s.script.End }

// captures reports whether the pointer turns the view.
func (s *session) captures() bool { return !s.menus.Open() && s.scene.Status().Capture }

// step runs one tick.
func (s *session) step() {
	for j := s.script; j != nil && len(j.Entries) > 0 && j.Entries[0].Tick <= s.ticks; j.Entries = j.Entries[1:] {
		s.queue.Add(j.Entries[0].Event)
	}
	events := s.queue.Take()
	if s.recorder != nil {
		s.recorder.Write(s.ticks, events)
	}
	s.witness.see(s.ticks, events, s.scene.Status().Private, s.ui.Typing())
	s.input.Advance(events)
	s.ticks++

	resting := s.menus.Holding() || s.leaving()
	if s.leaving() {
		s.input.SwallowAll()
	}
	if !s.ui.Typing() && !s.menus.Listening() {
		s.readOwnKeys(s.input.Pressed)
	}
	s.ui.Tick(&s.input, s.layOut)
	if !s.scene.Status().Lobby {
		s.menus.Notice(&s.input)
	}
	if resting || s.menus.Holding() || s.leaving() {
		s.scene.Rest()
	} else {
		s.scene.Tick(&s.input)
	}
	s.eachSaverAway(games.Saver.TendAway)
	s.travel()
	s.recordNotes()
	s.tendSound()
	s.sound.Tick(games.Tick)
}

// readOwnKeys acts on the keys that work in every scene.
func (s *session) readOwnKeys(pressed func(input.Binding) bool) {
	keys := &s.settings.Controls.Keys
	s.screenshot = s.screenshot || pressed(keys.Screenshot)
	if pressed(keys.Statistics) {
		s.settings.Flip(settings.StatisticsKey)
	}
	if pressed(keys.FullScreen) {
		s.settings.Flip(settings.FullScreenKey)
	}
}

func (s *session) tendSound() {
	a := &s.settings.Audio
	share := func(volume int) float64 { return float64(a.Master*volume) / 100 / 100 }
	s.sound.SetVolumes(share(a.Music), share(a.Effects), share(a.Ambience))
}

// report returns the state as one JSON object.
func (s *session) report() string {
	hash, facts := s.scene.State()
	return fmt.Sprintf(`{"scene":%q,"tick":%d,"hash":"%016x","paused":%t,%s`, s.game.Name, s.ticks, hash, s.menus.Holding(), facts[1:])
}

// Headless plays a journal with no window and returns the final state.
func Headless(j journal.Journal) (state string, err error) {
	s, err := newSession(&j.Setup, false)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, s.finish()) }()
	for s.script = &j; !s.over(); {
		s.step()
	}
	return s.report(), nil
}
