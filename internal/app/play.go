package app

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/window"
)

// Play runs a scene in a window until that is closed or ctx ends. The setup's
// choices override the player's settings file. A panic saves nothing, so the last good save stands.
func Play(ctx context.Context, setup journal.Setup, options Options) error {
	l, err := openLoop(&setup, options)
	if err != nil {
		return err
	}
	defer l.display.closeUnlessGone()
	saveAndEnd := sync.OnceValue(l.saveAndEnd)
	// The errors that this ignores are reported further on, if the process lives that long.
	l.display.OnSessionEnd(func() {
		l.relief.end()
		if recorder := l.session.Recorder; recorder != nil {
			_ = recorder.Flush()
		}
		_ = saveAndEnd()
	})
	if options.JournalPath == "" {
		err = l.runAndConclude(ctx)
	} else {
		err = l.runAndRecord(ctx, &setup)
	}
	// Logging off is no failure, and a dialog would hold up the shutdown.
	if errors.Is(err, window.ErrSessionEnded) {
		err = nil
	}
	if saveErr := saveAndEnd(); saveErr != nil {
		return errors.Join(err, saveErr)
	}
	if errors.Is(err, window.ErrDisplayLost) {
		return fmt.Errorf("%w, so the game has saved and ended", err)
	}
	return err
}

// openLoop reads the player's files into the setup, and opens the window on its scene.
func openLoop(setup *journal.Setup, options Options) (*loop, error) {
	if options.Run.Scripted() {
		return openScriptedLoop(setup, options)
	}
	messages, newPlayer := loadPlayerFiles(setup, &options)
	messages = append(messages, restoreRescuedWorlds(options.Folders.Data)...)

	display, err := openOnLoadingScreen(setup, &options)
	if err != nil {
		return nil, err
	}
	if display.Info().Software() {
		for _, game := range session.Arcade {
			setup.Choices = game.SoftwareDefaults.With(setup.Choices)
		}
	}
	p, err := newWatchedPresenter(display, setup, options)
	if err != nil {
		return nil, err
	}

	l := &loop{presenter: p, settingsSaver: &settingsSaver{folders: options.Folders}}
	for _, message := range messages {
		l.say(message)
	}
	l.openGamepads()
	if report, crashed := crash.Unseen(options.Folders.Crashes()); crashed {
		l.say("The game crashed last time. Your last save is kept, and the report is in " + report)
	}
	if !choosesGraphics(setup.Choices) {
		l.chooseFirstQuality(newPlayer)
	}
	return l, nil
}

// openScriptedLoop is for a journal that plays with friends. Like a replay, it writes no settings or scores.
func openScriptedLoop(setup *journal.Setup, options Options) (*loop, error) {
	display, err := openOnLoadingScreen(setup, &options)
	if err != nil {
		return nil, err
	}
	p, err := newWatchedPresenter(display, setup, options)
	if err != nil {
		return nil, err
	}
	return &loop{presenter: p}, nil
}

// newWatchedPresenter starts a session that takes thumbnails and is recorded for a crash report. If it fails, it closes the display.
func newWatchedPresenter(display *Display, setup *journal.Setup, options Options) (*presenter, error) {
	crashRecorder := startCrashRecorder(display, setup, &options)
	p, err := newPresenter(display, setup, options)
	if err != nil {
		display.Close()
		return nil, err
	}
	p.session.Camera = p.photograph
	p.session.CrashRecorder = crashRecorder
	return p, nil
}

// loadPlayerFiles puts the player's settings, scores and worlds into the setup. It returns what was wrong
// with the files, and whether they hold nothing yet.
func loadPlayerFiles(setup *journal.Setup, options *Options) (complaints []string, newPlayer bool) {
	saved, problems := settings.Load(options.Folders.Settings())
	pages, err := scores.Load(options.Folders.Scores())
	if err != nil {
		problems = append(problems, err)
	}
	for _, problem := range problems {
		complaints = append(complaints, problem.Error())
	}
	setup.Choices = saved.With(setup.Choices)
	setup.Scores = pages
	setup.Saves.Folder = options.Folders.Data
	setup.Saves.Writable = true
	setup.Saves.Journal = options.JournalPath
	return complaints, len(saved) == 0 && len(pages) == 0
}

func openOnLoadingScreen(setup *journal.Setup, options *Options) (*Display, error) {
	options.speedUpShaderReloads()
	display, err := OpenDisplay(window.Options{Width: setup.Size.W, Height: setup.Size.H})
	if err != nil {
		return nil, err
	}
	display.showFirstLoadingScreen(setup.Scene, options.First)
	return display, nil
}

// startCrashRecorder returns nil if there is no watcher, or if the run begins in a scene that a journal cannot name.
func startCrashRecorder(display *Display, setup *journal.Setup, options *Options) *crash.Recorder {
	if options.Watcher == nil {
		return nil
	}
	driver := display.Info()
	options.Watcher.Describe("driver", driver.Renderer+", "+driver.Version)
	if options.First != nil {
		return nil
	}
	return crash.NewRecorder(options.Watcher, setup)
}
