package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/window"
	"voxelcade/render"
)

// The shell's own keys never reach a scene or a journal.
var screenshotKey, statisticsKey, fullScreenKey = input.Named("f2"), input.Named("f3"), input.Named("f11")

// idleWait is how long a minimised window sleeps between looks at its events.
const idleWait = 200 * time.Millisecond

// loop runs a stage in real time.
type loop struct {
	*stage
	log       io.Writer
	folders   Folders
	clock     clock
	pacer     pacer
	overlay   overlay
	tuner     *tuner // during a first run
	journal   string // the path being recorded to
	lastCheck time.Time
}

// PlayOptions is what Play needs besides the setup.
type PlayOptions struct {
	Folders Folders
	View    render.View
	Record  string    // a path for the journal, if one is wanted
	Log     io.Writer // for warnings
}

// Play runs a scene in a window until that is closed or ctx ends. The setup's
// choices override the player's settings file.
func Play(ctx context.Context, setup journal.Setup, o PlayOptions) error {
	path := o.Folders.Settings()
	saved, complaints := settings.Load(path)
	_, missing := os.Lstat(path)
	firstRun := missing != nil && !choosesGraphics(setup.Choices)
	setup.Choices = saved.With(setup.Choices)

	s, err := openStage(&setup, window.Options{Width: setup.Size.W, Height: setup.Size.H}, o.View)
	if err != nil {
		return err
	}
	defer s.close()
	l := &loop{stage: s, log: o.Log, folders: o.Folders, journal: o.Record}
	for _, complaint := range complaints {
		l.say(complaint.Error())
	}
	if firstRun && !s.Info().Software() {
		l.tuner = &tuner{base: setup.Choices}
	} else if firstRun {
		l.say("This driver draws without a GPU, so the quality is low.")
	}
	if s.settings.Graphics.FullScreen {
		s.ToggleFullScreen()
	}
	width, height := s.Size() // the window manager has the last word
	s.queue.Add(input.Event{Kind: input.Resize, X: float64(width), Y: float64(height)})
	if o.Record == "" {
		return l.run(ctx)
	}

	file, err := os.Create(o.Record)
	if err != nil {
		return WriteError(o.Record, err)
	}
	recorder := journal.NewWriter(file, &setup)
	s.recorder = recorder
	err = l.run(ctx)
	return errors.Join(err, WriteError(o.Record, errors.Join(recorder.End(s.ticks), file.Close())))
}

// Replay plays a journal in a window, at its own speed, and returns the final
// state. If picture is a path, the last frame is saved there.
func Replay(j journal.Journal, view render.View, picture string, log io.Writer) (string, error) {
	s, err := openStage(&j.Setup, window.Options{Width: j.Size.W, Height: j.Size.H, Exact: true}, view)
	if err != nil {
		return "", err
	}
	defer s.close()
	s.script = &j
	if err := (&loop{stage: s, log: log}).run(context.Background()); err != nil {
		return "", err
	}
	if !s.over() {
		return "", fmt.Errorf("the replay was stopped at tick %d of %d; let it finish, or use --headless", s.ticks, j.End)
	}
	if picture != "" {
		err = s.saveStill(picture, max(int(s.input.Size[0]), 1), max(int(s.input.Size[1]), 1))
	}
	return s.report(), err
}

// say tells the player something, on screen and on standard error.
func (l *loop) say(message string) {
	fmt.Fprintln(l.log, "voxelcade:", message)
	l.overlay.toast(message, time.Now())
}

func (l *loop) run(ctx context.Context) error {
	l.SetVSync(l.settings.Graphics.VSync)
	var wait time.Duration
	for ctx.Err() == nil && !l.Closing() && !l.over() {
		screenshot := l.route(l.Poll(wait))
		now := time.Now()
		ticks, blend := l.clock.advance(now)
		for ; ticks > 0 && !l.over(); ticks-- {
			l.step()
		}
		if err := l.check(now); err != nil {
			return err
		}
		l.Capture(l.script == nil && l.scene.Status().Capture)
		width, height := l.Pixels()
		if wait = 0; width == 0 || height == 0 {
			wait = idleWait
			continue
		}

		l.compose(width, height, games.Moment{Blend: blend, Look: l.queue.Look()})
		if screenshot {
			l.screenshot(width, height, now)
		}
		elapsed := l.overlay.draw(l.stage, now)
		l.Draw(&l.frame, width, height)
		l.Swap()
		l.tune(elapsed)
		time.Sleep(l.pacer.wait(time.Now(), l.settings.Graphics.FPS))
	}
	return l.Err()
}

// route passes events on to the scene, or acts on them. It reports whether a screenshot is wanted.
func (l *loop) route(events []input.Event) (screenshot bool) {
	for _, e := range events {
		switch own := e.Key == screenshotKey || e.Key == statisticsKey || e.Key == fullScreenKey; {
		case !own && l.script == nil:
			l.queue.Add(e)
		case e.Kind != input.Press:
		case e.Key == screenshotKey:
			screenshot = l.script == nil // a replay writes none of the player's files
		case e.Key == statisticsKey:
			l.overlay.statistics = !l.overlay.statistics
		case e.Key == fullScreenKey:
			l.ToggleFullScreen()
		}
	}
	return screenshot
}

// check does, once a second, what is too slow for every frame.
func (l *loop) check(now time.Time) error {
	if now.Sub(l.lastCheck) < time.Second {
		return nil
	}
	l.lastCheck = now
	if l.recorder != nil {
		if err := l.recorder.Flush(); err != nil {
			l.recorder = nil
			l.say("Recording has stopped: " + WriteError(l.journal, err).Error())
		}
	}
	return l.Err()
}

func (l *loop) screenshot(width, height int, now time.Time) {
	path := filepath.Join(l.folders.Screenshots(), now.Format("2006-01-02_15-04-05.000")+".png")
	picture, err := l.Picture(&l.frame, width, height)
	if err == nil {
		err = WriteError(path, os.MkdirAll(filepath.Dir(path), 0o755))
	}
	if err == nil {
		err = savePNG(path, picture)
	}
	if err != nil {
		l.say(err.Error())
		return
	}
	l.say("Saved " + path)
}

// tune lets a first run find its quality, and keeps the result.
func (l *loop) tune(frame time.Duration) {
	if l.tuner == nil {
		return
	}
	changed, done := l.tuner.observe(frame, l.scene.Status().Loading)
	if changed {
		l.settings.Graphics = l.tuner.choices().Resolve(false).Graphics
		l.say("To hold 60 frames a second, " + ladder[l.tuner.rung].news + ".")
	}
	if done {
		path := l.folders.Settings()
		if err := ladder[l.tuner.rung].choices.Create(path); err != nil {
			l.say(WriteError(path, err).Error())
		} else if l.tuner.rung > 0 {
			l.say("These settings are kept in " + path)
		}
		l.tuner = nil
	}
}
