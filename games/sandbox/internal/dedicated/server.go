// Package dedicated runs a world of Wilds that has no player of its own: the loop, the saving, the backups and the console.
package dedicated

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/text"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/hosting"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/weather"
)

// Config is what serving a world takes. Any of its functions may be nil. None may wait, since they are called between ticks.
type Config struct {
	Content *content.Content
	// Folder is the data folder, and World is the one in it to open or create.
	Folder string
	World  saves.Request
	// Terrain is the version that the world gets if it is created, or 0 for the latest.
	Terrain int
	// Weather fixes the weather, unless it is Natural.
	Weather weather.Kind

	Network link.Network
	// Host is how guests are let in. Its Protocol, Title and GuestBook are filled in.
	Host link.HostConfig

	// Choices gives the rules. Those that the console changes are also written to SettingsFile, unless that is empty.
	Choices      settings.Choices
	SettingsFile string

	// BackupEvery is the time between backups, or 0 for none. The latest BackupsKept are kept.
	BackupEvery time.Duration
	BackupsKept int

	// Commands is the console's input, or nil. The server goes on after its end.
	Commands io.Reader
	// Answer is given each line that answers a command, and Log each line of the log. Any goroutine may call them.
	Answer, Log func(line string)
	// OnInvite is given the invite once guests can come, and again whenever it changes.
	OnInvite func(code string)
	// OnTick is told how long each tick took, with its share of the saving.
	OnTick func(took time.Duration)
}

// Server is one world being served.
type Server struct {
	config Config
	// worlds is for the backups, which are made beside the loop.
	worlds store.Folder
	name   string
	host   link.Host

	// tasks carries code to run between ticks, until stopped is closed.
	tasks   chan func()
	stopped chan struct{}
	// stop ends Run, and is set by it.
	stop       context.CancelFunc
	background sync.WaitGroup
	// backingUp is held while a backup is made.
	backingUp sync.Mutex

	// The rest belongs to the goroutine of Run.
	library *saves.Library
	saved   *saves.World
	game    *server.Server
	party   *hosting.Party
	watch   watch
}

// Open opens or creates the world, and starts to listen. Guests are let in once Run is called, which must follow.
func Open(config Config) (*Server, error) {
	s := &Server{config: config, tasks: make(chan func()), stopped: make(chan struct{})}
	s.worlds = store.Folder{Dir: config.Folder, Blocks: config.Content.Blocks.Table}
	s.library = saves.NewLibrary(saves.Config{
		Folder:   config.Folder,
		Writable: true,
		Terrain:  config.Terrain,
		Blocks:   config.Content.Blocks.Table,
		Say:      func(message string) { s.logf("%s", message) },
		Now:      time.Now,
	})
	if err := s.openWorld(); err != nil {
		return nil, err
	}
	if err := s.listen(); err != nil {
		s.library.Abandon(s.saved)
		return nil, err
	}
	return s, nil
}

func (s *Server) openWorld() error {
	saved, err := s.library.OpenRequested(s.config.World)
	if err != nil {
		return err
	}
	err = saved.Begin(func(blocks *live.World) (writeRecords func(), err error) {
		w, err := sim.Open(sim.Config{
			Content:  s.config.Content,
			Blocks:   blocks,
			Seed:     saved.Seed(),
			Creative: saved.Creative(),
			Rules:    rulesOf(s.config.Choices),
			Weather:  s.config.Weather,
		})
		if err != nil {
			return nil, err
		}
		s.game = server.New(w)
		return w.WriteRecords, nil
	})
	if err != nil {
		return err
	}
	// A server that cannot save from the start would only lose its guests' work.
	saved.Save()
	if err := saved.Commit(); err != nil {
		s.library.Abandon(saved)
		return err
	}
	s.saved = saved
	s.name = saved.Name()
	return nil
}

func rulesOf(choices settings.Choices) sim.Rules {
	chosen := choices.Resolve(false)
	return options.WorldRules(&chosen)
}

func (s *Server) listen() error {
	door := s.config.Host
	door.Title = s.name
	door.GuestBook = s.saved.GuestBook()
	s.party = hosting.New(hosting.Config{
		Network: s.config.Network,
		Server:  s.game,
		Host:    door,
		Log:     func(line string) { s.logf("%s", line) },
	})
	if err := s.party.Open(); err != nil {
		return err
	}
	s.host = s.party.Host()
	mode := "survival"
	if s.saved.Creative() {
		mode = "creative"
	}
	s.logf("serving %q (%s, seed %d) at %s", s.name, mode, s.saved.Seed(), s.host.Status().Address)
	return nil
}

// Run serves until the context ends or the console says stop. It then sends the guests away, and returns once the world is on the disk.
func (s *Server) Run(ctx context.Context) error {
	ctx, s.stop = context.WithCancel(ctx)
	defer s.stop()
	if s.config.BackupEvery > 0 {
		s.background.Go(func() { s.backUpOnSchedule(ctx) })
	}
	if s.config.Commands != nil {
		// Nothing can end a read of the terminal, so this is not waited for.
		go s.readCommands(s.config.Commands)
	}
	s.loop(ctx)
	close(s.stopped)
	return s.shutDown()
}

func (s *Server) shutDown() error {
	s.logf("stopping")
	// Telling the guests may take a moment, in which the disk can work already.
	s.saved.Save()
	s.party.Close(link.Stopping)
	s.saved.RunGameCode(s.game.Close)
	s.saved.Save()
	unsaved := s.saved.Commit()
	if unsaved != nil {
		unsaved = fmt.Errorf("the latest play in %q is not saved: %w", s.name, unsaved)
		s.rescue()
	}
	s.background.Wait()
	// A backup that the console has asked for is finished too.
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	if unsaved != nil {
		s.library.Abandon(s.saved)
		return unsaved
	}
	if err := s.library.Finish(s.saved); err != nil {
		return err
	}
	s.logf("the world is saved")
	return nil
}

// rescue tries another disk for a world that its own has refused.
func (s *Server) rescue() {
	var path string
	folder, err := os.MkdirTemp("", "voxelcade-rescue-")
	if err == nil {
		path, err = s.saved.Export(folder)
	}
	if err != nil {
		s.logf("ERROR: no copy of the world could be written either: %v", err)
		return
	}
	s.logf("the whole world is in %s instead; once there is room, `voxelcade world restore %q %s` puts it back", path, s.name, path)
}

var errStopping = errors.New("the server is stopping")

// Do runs some code between two ticks, and waits for it. Any goroutine may call it. It fails once the server is stopping.
func (s *Server) Do(code func(w *sim.World)) error {
	return s.change(func() error {
		code(s.game.World)
		return nil
	})
}

// change runs code that may change the world between two ticks. If no tick is to follow and save that, it saves at once.
func (s *Server) change(code func() error) error {
	return s.betweenTicks(func() (err error) {
		s.saved.RunGameCode(func() { err = code() })
		if !s.party.Busy() {
			s.saved.Save()
		}
		return err
	})
}

func (s *Server) betweenTicks(code func() error) error {
	result := make(chan error, 1)
	select {
	case s.tasks <- func() { result <- code() }:
		return <-result
	case <-s.stopped:
		return errStopping
	}
}

// logf keeps its line to one line of text, whatever is in it.
func (s *Server) logf(format string, args ...any) {
	if s.config.Log != nil {
		s.config.Log(text.EscapeControls(fmt.Sprintf(format, args...)))
	}
}

func (s *Server) answerf(format string, args ...any) {
	if s.config.Answer != nil {
		s.config.Answer(text.EscapeControls(fmt.Sprintf(format, args...)))
	}
}
