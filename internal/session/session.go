// Package session runs a scene and the shared menus over it, one tick at a time. It needs no window:
// play, pictures, benchmarks and headless replays all advance through Session.Step.
package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/menu"
	"voxelcade/internal/netjournal"
	"voxelcade/internal/packs"
	"voxelcade/render/draw"
)

// Session is one run of the program's scenes. Only one goroutine may use it.
type Session struct {
	// Game describes the scene in play, and Scene is that scene.
	Game  *games.Game
	Scene games.Scene
	// Kept holds the scenes that the player comes back to as they were left.
	Kept map[*games.Game]games.Scene

	Settings *settings.Live
	Scores   *scores.Book
	Sound    *audio.Mixer
	UI       *ui.Context
	Menus    *menu.Menus

	// Queue holds the events that wait for the next tick, and Input is what the last tick saw.
	Queue input.Queue
	Input input.State
	Ticks int64

	// Each of these three may be nil.
	Recorder      *journal.Writer
	CrashRecorder *crash.Recorder
	Camera        games.Camera

	// The session sets these when the player asks, and whoever runs it acts on them.
	WantsQuit       bool
	WantsScreenshot bool
	WantsPhotoMode  bool

	start  games.Start
	visits map[*games.Game]int64
	wipe   wipe
	// replay is where the input comes from, if it is not nil.
	replay *replay
	// network stands between the scenes and the real one, and censor keeps invites out of the journal.
	network *netjournal.Network
	censor  netjournal.Censor
	// Scenes leave messages for the player, and the disk's answers for the journal, in these two.
	messages    []string
	diskAnswers []json.RawMessage
}

// Options is what a session needs besides its setup.
type Options struct {
	// First opens in place of the setup's scene, if it is not nil. It need not be one of Scenes.
	First *games.Game
	// SoftwareDriver chooses the default settings for a machine that draws without a GPU.
	SoftwareDriver bool
	// Network is the real one, and is nil unless a person plays or the command hosts or joins.
	// Without it, the network says only what the setup has recorded.
	Network link.Network
	// JoinCode is the invite or friend code of a setup that Joins.
	JoinCode string
}

// New opens a session's first scene.
func New(setup *journal.Setup, options Options) (*Session, error) {
	first := options.First
	if first == nil {
		named, err := FindScene(setup.Scene)
		if err != nil {
			return nil, err
		}
		first = named
	}
	network, err := mirrorOf(options.Network, setup)
	if err != nil {
		return nil, err
	}
	s := &Session{
		network:  network,
		Kept:     map[*games.Game]games.Scene{},
		Settings: settings.NewLive(setup.Choices, options.SoftwareDriver),
		Scores:   scores.NewBook(setup.Scores),
		Sound:    audio.NewMixer(),
		visits:   map[*games.Game]int64{},
	}
	s.UI = ui.New(&s.Settings.Interface, s.Sound)
	s.Menus = menu.New(s.Settings, s.Sound, shell{s}, Arcade)
	s.Menus.OpenPhotoMode = func() { s.WantsPhotoMode = true }
	s.UsePacks(packs.LibraryIn(setup.Saves.Folder), packs.Source{})
	s.Input.Size = [2]float64{float64(setup.Size.W), float64(setup.Size.H)}
	s.start = s.sceneStart(setup)

	s.enter(first)
	if saver, ok := s.Scene.(games.Saver); ok && saver.OpenError() != nil {
		return nil, errors.Join(saver.OpenError(), s.Finish())
	}
	if err := s.meetFriends(setup, options.JoinCode); err != nil {
		return nil, errors.Join(err, s.Finish())
	}
	s.applyVolumes()
	return s, nil
}

// Step runs one tick.
func (s *Session) Step() {
	s.queueReplayedEvents()
	events := s.takeEvents()
	s.network.BeginTick(s.Ticks)
	s.recordNews(s.Ticks)
	s.recordInput(events)
	s.Input.Advance(events)
	s.Ticks++

	globalKeys := s.pressedGlobalKeys()
	// The input that closes a menu must not reach the scene as well.
	wasHeld := s.sceneHeld()
	s.tickMenus()
	if wasHeld || s.sceneHeld() {
		s.Scene.TickPaused()
	} else {
		s.Scene.Tick(&s.Input)
	}
	s.actOnGlobalKeys(globalKeys)
	s.eachHiddenSaver(games.Saver.TickInBackground)
	s.advanceWipe()
	s.RecordDiskAnswers()
	s.recordNews(s.Ticks - 1)
	s.applyVolumes()
	s.Sound.Tick(games.TickSeconds)
}

// PlayDemo runs some ticks with the input of the scene's demo.
func (s *Session) PlayDemo(ticks int) {
	for range ticks {
		s.Scene.Demo(&s.Queue)
		s.Step()
	}
}

func (s *Session) sceneHeld() bool { return s.Menus.PausesScene() || s.Leaving() }

func (s *Session) tickMenus() {
	if s.Leaving() {
		s.Input.ConsumeAll()
	}
	s.closeMenusIfVisitEnded()
	s.UI.Tick(&s.Input, s.layOutMenus)
	if !s.Scene.Status().Lobby {
		s.Menus.HandleUnusedInput(&s.Input)
	}
}

// layOutMenus runs the scene's widgets, and then the shared menus.
func (s *Session) layOutMenus() {
	if !s.Scene.Status().Lobby {
		s.Menus.LayOutCornerButtons(s.UI)
	}
	s.Scene.Menu(s.UI)
	s.eachHiddenSaver(func(saver games.Saver) { saver.PaintInBackground(s.UI) })
	s.Menus.Run(s.UI)
	// The covered width eases only while it is asked for.
	s.Menus.EditPanelCover(s.UI)
}

// MenusTakeEveryKey reports whether a text field has the keyboard, or a key is being rebound.
func (s *Session) MenusTakeEveryKey() bool { return s.UI.Typing() || s.Menus.AwaitingKey() }

// CapturesPointer reports whether the pointer turns the view.
func (s *Session) CapturesPointer() bool { return !s.Menus.Open() && s.Scene.Status().CapturePointer }

// pressedGlobalKeys returns those of this tick, before a menu or the scene uses them up.
func (s *Session) pressedGlobalKeys() (pressed input.Binding) {
	if s.Leaving() || s.MenusTakeEveryKey() {
		return nil
	}
	keys := &s.Settings.Controls.Keys
	for _, binding := range [...]input.Binding{keys.Screenshot, keys.Statistics, keys.FullScreen, keys.Photo} {
		for i, key := range binding {
			if s.Input.Pressed(binding[i : i+1]) {
				pressed = append(pressed, key)
			}
		}
	}
	return pressed
}

// actOnGlobalKeys waits for the end of the tick, when it is known whether a letter was the start of a text.
func (s *Session) actOnGlobalKeys(pressed input.Binding) {
	if len(pressed) == 0 {
		return
	}
	if s.UI.Typing() || s.Scene.Status().TakesText {
		pressed = slices.DeleteFunc(pressed, input.Key.TypesCharacter)
	}
	s.ReadGlobalKeys(func(keys input.Binding) bool { return slices.ContainsFunc(pressed, keys.Has) })
}

// ReadGlobalKeys acts on the keys that work in every scene.
func (s *Session) ReadGlobalKeys(pressed func(input.Binding) bool) {
	keys := &s.Settings.Controls.Keys
	if pressed(keys.Screenshot) {
		s.WantsScreenshot = true
	}
	if pressed(keys.Photo) {
		s.WantsPhotoMode = true
	}
	if pressed(keys.Statistics) {
		s.Settings.Flip(settings.StatisticsKey)
	}
	if pressed(keys.FullScreen) {
		s.Settings.Flip(settings.FullScreenKey)
	}
}

func (s *Session) applyVolumes() {
	percent := &s.Settings.Audio
	gain := func(volume int) float64 { return float64(percent.Master*volume) / 100 / 100 }
	s.Sound.SetVolumes(gain(percent.Music), gain(percent.Effects), gain(percent.Ambience))
}

// Draw fills an empty frame with the scene and the menus. keyLabel says what is printed on a key of this keyboard.
func (s *Session) Draw(frame *draw.Frame, moment games.Moment, keyLabel func(input.Key) string) {
	canvas := &frame.Canvas
	canvas.Magnify(s.Settings.Interface.Zoom())
	moment.Covered = s.UI.Peek(canvas, moment.Blend, moment.Still, s.Menus.EditPanelCover)
	s.Scene.Draw(frame, moment)
	s.UI.Paint(canvas, moment.Blend, moment.Still, keyLabel, s.layOutMenus)
	s.drawWipe(canvas, moment)
}

// TakeMessages returns what scenes have had to tell the player since the last call.
func (s *Session) TakeMessages() []string {
	messages := s.messages
	s.messages = nil
	return messages
}

// State returns the JSON object that the replay command prints.
func (s *Session) State() string {
	hash, facts := s.Scene.State()
	// The scene's keys follow the session's, in place of the opening brace of its object.
	sceneKeys := facts[1:]
	const layout = `{"scene":%q,"tick":%d,"hash":"%016x","paused":%t,%s`
	return fmt.Sprintf(layout, s.Game.Name, s.reportedTicks(), hash, s.Menus.PausesScene(), sceneKeys)
}
