// Package saves stands between the shell and a game of Wilds. It chooses a
// world, on the worlds screen or from the command line, and keeps it saved.
package saves

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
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
type Begin func(games.Start, *live.World) (Play, error)

// scene is the worlds screen, or else the world that was chosen there.
type scene struct {
	start games.Start
	begin Begin
	disk  *disk

	// world stays open through a visit to the hub, until another is chosen.
	world             *opened
	playing, entering bool
	refused           error
	screen            screen
}

// Open returns the scene of Wilds. A player who comes from the hub meets the worlds screen, and any other a world.
func Open(start games.Start, begin Begin) games.Scene {
	if start.Say == nil {
		start.Say = func(string) {}
	}
	s := &scene{start: start, begin: begin, disk: newDisk(&start)}
	s.screen.scene = s
	if start.Visited && start.Saves.World == "" {
		return s
	}
	s.refused = s.enter(s.disk.first())
	if s.refused != nil && start.Visited {
		s.screen.tell("That world cannot be opened", s.refused)
	}
	s.playing = s.refused == nil
	return s
}

// enter begins the game in a world that the disk has opened, unless it has failed to.
func (s *scene) enter(w *opened, err error) error {
	if err != nil {
		return err
	}
	start := s.start
	start.Seed = w.Seed
	start.Creative = w.Creative
	if w.play == nil {
		if err := w.begin(start, s.begin); err != nil {
			return err
		}
	}
	s.world = w
	s.start.At = nil
	s.start.Look = nil
	s.start.Time = nil // those were meant for the first
	return nil
}

// choose leaves the worlds screen for a world.
func (s *scene) choose(name string, open func() (*opened, error)) error {
	if s.world == nil || s.world.Name != name {
		if err := s.shut(); err != nil {
			return err
		}
		if err := s.enter(open()); err != nil {
			return err
		}
	}
	s.entering = true
	s.start.Shell.Visit(sceneName)
	return nil
}

// shut closes the open world. One that cannot be saved stays open, so that its work is not lost.
func (s *scene) shut() error {
	if s.world == nil {
		return nil
	}
	if err := s.disk.shut(s.world); err != nil {
		return err
	}
	s.world = nil
	return nil
}

func (s *scene) Tick(in *input.State) {
	if s.playing {
		s.world.tick(in)
		s.disk.passOnWarnings()
	} else {
		s.Rest()
	}
}

func (s *scene) Rest() {
	if s.playing {
		s.world.rest()
		s.disk.passOnWarnings()
		return
	}
	s.TendAway()
	s.screen.ticks++
	s.start.Sound.Loop(audio.Music, theme())
}

func (s *scene) Menu(u *ui.Context) {
	if s.playing {
		s.world.menu(u)
	} else {
		s.screen.layOut(u)
		s.PaintAway(u)
	}
}

func (s *scene) Demo(q *input.Queue) {
	if s.playing {
		s.world.play.Demo(q)
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.playing {
		s.world.frames++
		s.world.play.Draw(f, m)
	} else {
		s.screen.draw(f, m)
	}
}

func (s *scene) Status() games.Status {
	if s.playing {
		return s.world.play.Status()
	}
	return games.Status{Lobby: true, Private: true}
}

func (s *scene) Describe() (lines []string) {
	if !s.playing {
		return nil
	}
	if d, ok := s.world.play.(games.Describer); ok {
		lines = d.Describe()
	}
	if s.world.Name != "" {
		lines = append(lines, "world "+s.world.Name)
	}
	return lines
}

func (s *scene) State() (uint64, json.RawMessage) {
	if s.playing {
		return s.world.play.State()
	}
	facts := struct {
		Worlds []string `json:"worlds"`
	}{[]string{}}
	for _, w := range s.screen.worlds {
		facts.Worlds = append(facts.Worlds, w.Name)
	}
	return games.Digest(facts.Worlds, facts)
}

func (s *scene) Close() {
	if s.playing {
		s.world.leave()
	}
	s.playing = s.entering
	s.entering = false
	s.screen = screen{scene: s, backdrop: s.screen.backdrop}
}
