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
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/speaker"
	"voxelcade/internal/window"
	"voxelcade/render"
)

// idleWait is how long a minimised window sleeps between looks at its events.
const idleWait = 200 * time.Millisecond

// loop runs a stage in real time.
type loop struct {
	*stage
	PlayOptions
	clock     clock
	pacer     pacer
	overlay   overlay
	keeper    *keeper      // nil in a replay, which writes none of the player's files
	tuner     *tuner       // during a first run
	speaker   <-chan error // until it has opened
	vsync     bool
	lastCheck time.Time
}

// PlayOptions is what Play and Replay need besides the setup.
type PlayOptions struct {
	Folders Folders
	View    render.View
	Mute    bool
	Record  string    // a path for the journal, if one is wanted
	Log     io.Writer // for warnings
}

// Play runs a scene in a window until that is closed or ctx ends. The setup's
// choices override the player's settings file.
func Play(ctx context.Context, setup journal.Setup, o PlayOptions) (err error) {
	saved, complaints := settings.Load(o.Folders.Settings())
	if setup.Scores, err = scores.Load(o.Folders.Scores()); err != nil {
		complaints = append(complaints, err)
	}
	setup.Choices = saved.With(setup.Choices)
	setup.Saves.Folder, setup.Saves.Writable, setup.Saves.Journal = o.Folders.Data, true, o.Record

	d, err := OpenDisplay(window.Options{Width: setup.Size.W, Height: setup.Size.H})
	if err != nil {
		return err
	}
	for i := 0; i < len(arcade) && d.Info().Software(); i++ {
		setup.Choices = arcade[i].Frugal.With(setup.Choices)
	}
	s, err := stageOn(d, &setup, o.View)
	if err != nil {
		return err
	}
	l := &loop{stage: s, PlayOptions: o, keeper: &keeper{folders: o.Folders}}
	s.camera = s.photograph
	defer func() {
		err = errors.Join(err, s.finish()) // which notes the scene's scores
		err = errors.Join(err, l.keeper.finish(parcel{changes: s.settings.Unsaved(), pages: s.scores.Unsaved()}))
		s.Close()
	}()
	for _, complaint := range complaints {
		l.say(complaint.Error())
	}
	if firstRun := !choosesGraphics(setup.Choices); firstRun && !s.Info().Software() {
		l.tuner = new(tuner)
	} else if firstRun && len(saved)+len(setup.Scores) == 0 {
		l.say("This driver draws without a GPU, so the quality is low.")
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
	s.recordNotes()
	err = l.run(ctx)
	return errors.Join(err, WriteError(o.Record, errors.Join(recorder.End(s.ticks), file.Close())))
}

// Replay plays a journal in a window, at its own speed, and returns the final
// state. If picture is a path, the last frame is saved there.
func Replay(j journal.Journal, picture string, o PlayOptions) (state string, err error) {
	s, err := openStage(&j.Setup, window.Options{Width: j.Size.W, Height: j.Size.H, Exact: true}, o.View)
	if err != nil {
		return "", err
	}
	defer func() {
		err = errors.Join(err, s.finish())
		s.Close()
	}()
	s.script = &j
	if err := (&loop{stage: s, PlayOptions: o}).run(context.Background()); err != nil {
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
	fmt.Fprintln(l.Log, "voxelcade:", message)
	l.overlay.toast(message, time.Now())
}

func (l *loop) run(ctx context.Context) error {
	if !l.Mute {
		l.speaker = speaker.Open(l.sound)
	}
	l.vsync = !l.settings.Graphics.VSync
	var wait time.Duration
	for ctx.Err() == nil && !l.Closing() && !l.over() && (!l.quitting || l.script != nil) {
		l.route(l.Poll(wait))
		now := time.Now()
		ticks, blend := l.clock.advance(now)
		for ; ticks > 0 && !l.over(); ticks-- {
			l.step()
		}
		if err := l.check(now); err != nil {
			return err
		}
		l.obey(now)
		width, height := l.Pixels()
		if wait = 0; width == 0 || height == 0 {
			l.sound.Suspend(true)
			wait = idleWait
			continue
		}
		l.sound.Suspend(false)

		l.compose(width, height, games.Moment{Blend: blend, Look: l.queue.Look()})
		if l.screenshot && l.keeper != nil {
			l.saveScreenshot(width, height, now)
		}
		l.screenshot = false
		elapsed := l.overlay.draw(l.stage, now)
		l.Draw(&l.frame, width, height)
		l.Swap()
		l.tune(elapsed)
		time.Sleep(l.pacer.wait(time.Now(), l.settings.Graphics.FPS))
	}
	return l.Err()
}

// route queues the window's events. A replay takes none, but still shows the statistics on request.
func (l *loop) route(events []input.Event) {
	for _, e := range events {
		if l.script == nil {
			l.queue.Add(e)
		} else if e.Kind == input.Press && l.settings.Controls.Keys.Statistics.Has(e.Key) {
			l.settings.Flip(settings.StatisticsKey)
		}
	}
}

// obey makes the window and the player's files follow what the ticks have done.
func (l *loop) obey(now time.Time) {
	if g := &l.settings.Graphics; g.VSync != l.vsync {
		l.vsync = g.VSync
		l.SetVSync(l.vsync)
	}
	select {
	case err := <-l.speaker:
		if err != nil {
			l.say(err.Error() + "; playing without sound")
		}
	default:
	}
	for ; len(l.said) > 0; l.said = l.said[1:] {
		l.say(l.said[0])
	}
	if l.keeper == nil {
		return
	}
	l.SetFullScreen(l.settings.Graphics.FullScreen)
	l.Capture(l.captures())
	l.Point(l.ui.Cursor())
	changes := l.settings.Unsaved()
	if choosesGraphics(settings.Choices(changes)) {
		l.tuner = nil
	}
	if err := l.keeper.tend(now, parcel{changes: changes, pages: l.scores.Unsaved()}); err != nil {
		l.say(err.Error() + "; it will be tried again")
	}
}

// check does, five times a second, what is too slow for every frame.
func (l *loop) check(now time.Time) error {
	if now.Sub(l.lastCheck) < time.Second/5 {
		return nil
	}
	l.lastCheck, l.scores.Today = now, now.Format(time.DateOnly)
	if l.recorder != nil {
		if err := l.recorder.Flush(); err != nil {
			l.recorder = nil
			l.say("Recording has stopped: " + WriteError(l.Record, err).Error())
		}
	}
	return l.Err()
}

func (l *loop) saveScreenshot(width, height int, now time.Time) {
	path := filepath.Join(l.Folders.Screenshots(), now.Format("2006-01-02_15-04-05.000")+".png")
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

// tune lets a first run find its quality in a demanding game, and keeps the result.
func (l *loop) tune(frame time.Duration) {
	if l.tuner == nil || !l.game.Demanding || l.menus.Open() {
		return
	}
	changed, done := l.tuner.observe(frame, l.scene.Status().Loading)
	if !changed && !done {
		return
	}
	rung := ladder[l.tuner.rung]
	l.settings.Set(settings.QualityKey, rung.choices[settings.QualityKey])
	if l.settings.Restore(l.settings.Choices().With(rung.choices)); changed {
		l.say("To hold 60 frames a second, " + rung.news + ".")
	}
	if done {
		l.keeper.waiting.add(parcel{changes: settings.Changes(rung.choices)})
		l.tuner = nil
	}
}
