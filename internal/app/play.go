package app

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"sync"

	"voxelcade/games"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/window"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// Options is what a run needs besides the setup.
type Options struct {
	Folders Folders
	First   *games.Game // if set, it opens in place of the setup's scene
	View    render.View
	Shaders packs.Source // if it has a folder, it stands in for the pack that the settings choose
	WarmUp  bool         // A scene's shaders are compiled behind the loading screen, rather than at their first use.
	Mute    bool
	Record  string         // a path for the journal, if one is wanted
	Log     io.Writer      // for warnings
	Watcher *crash.Watcher // if set, it is sent the journal of play
}

// hastenCompiles has Mesa's software driver leave edited shaders unoptimised, which more than
// halves the time that it takes over them. Other drivers ignore it.
func (o *Options) hastenCompiles() {
	const variable = "GALLIVM_PERF"
	if _, chosen := os.LookupEnv(variable); !chosen && o.Shaders.Dir != "" {
		_ = os.Setenv(variable, "nopt") // it fails only for a bad name
	}
}

// Play runs a scene in a window until that is closed or ctx ends. The setup's
// choices override the player's settings file. A panic saves nothing, so the last good save stands.
func Play(ctx context.Context, setup journal.Setup, o Options) error {
	l, err := openLoop(&setup, o)
	if err != nil {
		return err
	}
	defer l.closeDisplay()
	end := sync.OnceValue(l.end)
	l.OnSessionEnd(func() {
		if l.recorder != nil {
			_ = l.recorder.Flush() // End reports a failure, if the process lives that long.
		}
		_ = end() // It is called again below, for its error.
	})
	if o.Record == "" {
		err = l.run(ctx)
	} else {
		err = l.record(ctx, &setup)
	}
	if errors.Is(err, window.ErrSessionEnded) { // That is no failure, and a dialog would hold up the shutdown.
		err = nil
	}
	if unsaved := end(); unsaved != nil {
		return errors.Join(err, unsaved)
	}
	if errors.Is(err, window.ErrDisplayLost) {
		return fmt.Errorf("%w, so the game has saved and ended", err)
	}
	return err
}

// closeDisplay closes the renderer and the window, unless the desktop has gone and taken them with it.
func (s *stage) closeDisplay() { _ = s.Guard(s.Close) }

// photographIfPossible is a games.Camera that takes no picture once the desktop has gone, so that saving goes on without.
func (s *stage) photographIfPossible(width, height int, fill func(*draw.Frame)) (picture *image.RGBA) {
	_ = s.Guard(func() { picture = s.photograph(width, height, fill) })
	return picture
}

// openLoop reads the player's files into the setup, and opens the window on its scene.
func openLoop(setup *journal.Setup, o Options) (_ *loop, err error) {
	saved, complaints := settings.Load(o.Folders.Settings())
	setup.Scores, err = scores.Load(o.Folders.Scores())
	if err != nil {
		complaints = append(complaints, err)
	}
	setup.Choices = saved.With(setup.Choices)
	setup.Saves.Folder = o.Folders.Data
	setup.Saves.Writable = true
	setup.Saves.Journal = o.Record

	rescued := o.takeBackRescued()

	o.hastenCompiles()
	d, err := OpenDisplay(window.Options{Width: setup.Size.W, Height: setup.Size.H})
	if err != nil {
		return nil, err
	}
	d.showLoading(setup.Scene, o.First)
	for i := 0; i < len(arcade) && d.Info().Software(); i++ {
		setup.Choices = arcade[i].Frugal.With(setup.Choices)
	}
	var w *witness
	if o.Watcher != nil {
		o.Watcher.Describe("driver", d.Info().Renderer+", "+d.Info().Version)
		if o.First == nil {
			w = newWitness(o.Watcher, setup)
		}
	}
	s, err := stageOn(d, setup, o)
	if err != nil {
		return nil, err
	}
	l := &loop{stage: s, Options: o, keeper: &keeper{folders: o.Folders}}
	s.camera = s.photographIfPossible
	s.witness = w
	for _, complaint := range complaints {
		l.say(complaint.Error())
	}
	for _, news := range rescued {
		l.say(news)
	}
	l.openGamepads()
	if report, ok := crash.Unseen(o.Folders.Crashes()); ok {
		l.say("The game crashed last time. Your last save is kept, and the report is in " + report)
	}
	if firstRun := !choosesGraphics(setup.Choices); firstRun && !s.Info().Software() {
		l.tuner = new(tuner)
	} else if firstRun && len(saved)+len(setup.Scores) == 0 {
		l.say("This driver draws without a GPU, so the quality is low.")
	}
	return l, nil
}

// Replay plays a journal in a window, at its own speed, and returns the final
// state. If picture is a path, the last frame is saved there.
func Replay(j journal.Journal, picture string, o Options) (state string, err error) {
	o.hastenCompiles()
	d, err := OpenDisplay(window.Options{Width: j.Size.W, Height: j.Size.H})
	if err != nil {
		return "", err
	}
	d.showLoading(j.Scene, o.First)
	s, err := stageOn(d, &j.Setup, o)
	if err != nil {
		return "", err
	}
	defer func() {
		err = errors.Join(err, s.finish())
		s.closeDisplay()
	}()
	s.script = &j
	if err := (&loop{stage: s, Options: o}).run(context.Background()); err != nil {
		return "", err
	}
	if !s.over() {
		return "", fmt.Errorf("the replay was stopped at tick %d of %d; let it finish, or use --headless", s.ticks, j.End)
	}
	if picture != "" {
		err = s.saveStill(picture, max(int(s.input.Size[0]), 1), max(int(s.input.Size[1]), 1), o)
	}
	return s.report(), err
}
