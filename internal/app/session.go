// Package app runs a scene: the loop, its clock, and the ways in and out of it.
package app

import (
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
)

// session is a scene and the door to it. Every tick of every kind of run goes through step.
type session struct {
	entry
	scene    games.Scene
	settings settings.Settings
	queue    input.Queue
	input    input.State
	ticks    int64
	script   *journal.Journal // if set, the input comes from here
	recorder *journal.Writer
}

func newSession(setup *journal.Setup, software bool) (*session, error) {
	e, err := findScene(setup.Scene)
	if err != nil {
		return nil, err
	}
	s := &session{entry: e, settings: setup.Choices.Resolve(software)}
	s.input.Size = [2]float64{float64(setup.Size.W), float64(setup.Size.H)}
	s.scene = e.open(setup.Start(&s.settings))
	return s, nil
}

func (s *session) over() bool { return s.script != nil && s.ticks >= s.script.End }

// step runs one tick.
func (s *session) step() {
	for j := s.script; j != nil && len(j.Entries) > 0 && j.Entries[0].Tick <= s.ticks; j.Entries = j.Entries[1:] {
		s.queue.Add(j.Entries[0].Event)
	}
	events := s.queue.Take()
	if s.recorder != nil {
		s.recorder.Write(s.ticks, events)
	}
	s.input.Advance(events)
	s.scene.Tick(&s.input)
	s.ticks++
}

// report returns the state as one JSON object.
func (s *session) report() string {
	hash, facts := s.scene.State()
	return fmt.Sprintf(`{"scene":%q,"tick":%d,"hash":"%016x",%s`, s.name, s.ticks, hash, facts[1:])
}

// Headless plays a journal with no window and returns the final state.
func Headless(j journal.Journal) (string, error) {
	s, err := newSession(&j.Setup, false)
	if err != nil {
		return "", err
	}
	defer s.scene.Close()
	for s.script = &j; !s.over(); {
		s.step()
	}
	return s.report(), nil
}
