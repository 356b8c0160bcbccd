package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/packs"
	"voxelcade/internal/speaker"
	"voxelcade/internal/window"
	"voxelcade/internal/workbench"
	"voxelcade/render"
	"voxelcade/world/guard"
)

// idleWait is how long a minimised window sleeps between looks at its events.
const idleWait = 200 * time.Millisecond

// loop runs a stage in real time.
type loop struct {
	*stage
	Options
	clock                clock
	pacer                pacer
	toasts               toasts
	statistics           statistics
	bench                *workbench.Bench
	warmUp               warmUp
	drops                drops
	keeper               *keeper          // nil in a replay, which writes none of the player's files
	tuner                *tuner           // during a first run
	speaker              *speaker.Speaker // nil if muted
	silent               bool             // The player has been told that there is no sound.
	unknownPads          []string         // the GUIDs that the player has been told of
	vsync                bool
	lossAccepted         bool // the player has been told what cannot be saved, and has quit
	lastCheck, lastFrame time.Time
	recorded             int64 // the tick at which recording stopped, if that was before the end
}

// say tells the player something, on screen and on standard error.
func (l *loop) say(message string) {
	fmt.Fprintln(l.Log, "voxelcade:", message)
	l.toasts.add(message, time.Now())
}

// run plays until the player quits, ctx ends or the desktop goes.
func (l *loop) run(ctx context.Context) (err error) {
	if gone := l.Guard(func() { err = l.runFrames(ctx) }); gone != nil {
		return gone
	}
	return err
}

func (l *loop) runFrames(ctx context.Context) error {
	l.Tolerate(l.Log)
	l.begin()
	defer l.bench.Close()
	if l.speaker != nil {
		defer l.speaker.Close()
	}
	var wait time.Duration
	for ctx.Err() == nil && !l.over() && !l.quits(ctx) {
		l.route(l.Poll(wait))
		shown, err := l.turn(l.Now())
		if err != nil {
			return err
		}
		wait = idleWait
		if shown {
			wait = 0
			time.Sleep(l.pacer.wait(l.Now(), l.settings.Graphics.FPS))
		}
	}
	return l.Err()
}

// begin opens the speaker and the workbench.
func (l *loop) begin() {
	if !l.Mute {
		l.speaker = speaker.Open(l.sound)
	}
	l.bench = workbench.New(workbench.Options{
		Renderer: l.Renderer, Settings: l.settings, Sound: l.sound, Log: l.Log, Say: l.say, Label: window.Label,
		Given: l.Shaders, Shelf: packs.ShelfIn(l.Folders.Data), Writable: l.keeper != nil,
	})
	width, height := l.Size() // the window manager has the last word
	l.route([]input.Event{{Kind: input.Resize, X: float64(width), Y: float64(height)}})
	l.vsync = !l.settings.Graphics.VSync
}

// turn runs the ticks that are due, and then shows a frame unless the window is hidden.
// Now is read from the window's timer, so it gives no date.
func (l *loop) turn(now time.Time) (shown bool, err error) {
	game := l.game
	ticks, blend := l.clock.advance(now)
	for ticks = l.bench.Advance(ticks); ticks > 0 && !l.over(); ticks-- {
		l.step()
	}
	if l.game != game { // no camera carries over
		l.bench.Land()
	}
	if err := l.check(now); err != nil {
		return false, err
	}
	l.takeDrops(l.Dropped(), now)
	l.obey(now)
	width, height := l.Pixels()
	shown = width > 0 && height > 0
	l.sound.Suspend(!shown || l.bench.Frozen())
	if shown {
		l.present(width, height, blend, now)
	}
	return shown, nil
}

// present draws one frame and shows it.
func (l *loop) present(width, height int, blend float64, now time.Time) {
	var elapsed time.Duration
	if !l.lastFrame.IsZero() {
		elapsed = now.Sub(l.lastFrame)
	}
	l.lastFrame = now
	l.bench.Reload()
	if l.load() {
		return
	}
	m := games.Moment{Blend: blend, Look: l.queue.Look()}
	if l.bench.Frozen() {
		m.Blend = 1
	}
	l.compose(width, height, m)
	l.bench.Frame(&l.frame, elapsed)
	l.statistics.observe(l.stage, elapsed, now)
	if l.screenshot && l.keeper != nil {
		l.saveScreenshot(width, height, time.Now())
	}
	l.screenshot = false

	c := &l.frame.Canvas
	wallClock := time.Now() // Messages are stamped with it, and the window's timer drifts from it.
	l.bench.PaintStatus(c, wallClock)
	if l.settings.Interface.Statistics {
		l.statistics.draw(l.stage, l.bench.Panel(c), now)
	}
	top := l.bench.Paint(c, blend, wallClock)
	if l.Renderer.View != render.Holes || l.bench.Showing() {
		l.toasts.draw(c, top+14, wallClock)
	}
	prepared := l.Now().Sub(now)
	l.TimeGPU = l.TimeGPU || l.tuning()
	l.Draw(&l.frame, width, height)
	l.Swap()
	l.bench.Drawn(time.Now())
	l.tune(elapsed, prepared)
}

// gameCaptures reports whether the scene wants the pointer. A replay leaves it free.
func (l *loop) gameCaptures() bool { return l.script == nil && !l.warmUp.pending() && l.captures() }

// route queues the window's events that the workbench leaves. A replay takes none, but still shows the statistics on request.
func (l *loop) route(events []input.Event) {
	game := workbench.Game{Captures: l.gameCaptures(), Listens: l.script == nil && (l.ui.Typing() || l.menus.Listening())}
	if l.script == nil {
		l.readOwnKeys(func(keys input.Binding) bool { return l.bench.Pressed(events, keys) })
		l.bench.Route(events, game, l.queue.Add)
		return
	}
	l.bench.Route(events, game, func(input.Event) {})
	for _, e := range events {
		if e.Kind == input.Press && l.settings.Controls.Keys.Statistics.Has(e.Key) {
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
	l.reportSound()
	l.tendGamepads()
	for ; len(l.said) > 0; l.said = l.said[1:] {
		l.say(l.said[0])
	}
	l.Capture(l.bench.Captures(l.gameCaptures()))
	l.SetTyping(l.ui.Typing())
	l.Point(l.bench.Cursor(l.ui.Cursor()))
	if l.keeper == nil {
		return
	}
	l.SetFullScreen(l.settings.Graphics.FullScreen)
	changes := l.settings.Unsaved()
	if choosesGraphics(settings.Choices(changes)) {
		l.tuner = nil
	}
	if err := l.keeper.tend(now, parcel{changes: changes, scores: l.scores.Unsaved()}); err != nil {
		l.say(err.Error() + "; it will be tried again")
	}
	if warning := l.keeper.takeWarning(); warning != nil {
		l.say(warning.Error())
	}
}

// reportSound tells the player when the sound goes, and when it comes back.
func (l *loop) reportSound() {
	if l.speaker == nil {
		return
	}
	select {
	case err := <-l.speaker.Status():
		if err != nil {
			l.say(err.Error() + "; playing without sound, and trying again")
		} else if l.silent {
			l.say("The sound is on again.")
		}
		l.silent = err != nil
	default:
	}
}

// check does, five times a second, what is too slow for every frame.
func (l *loop) check(now time.Time) error {
	if now.Sub(l.lastCheck) < time.Second/5 {
		return nil
	}
	l.lastCheck = now
	l.scores.Today = time.Now().Format(time.DateOnly)
	if l.recorder != nil {
		if err := l.recorder.Flush(); err != nil {
			l.stopRecording(WriteError(l.Record, err).Error())
		}
	}
	return l.Err()
}

func (l *loop) stopRecording(why string) {
	if l.recorder != nil {
		l.recorder, l.recorded = nil, l.ticks
		l.say("Recording has stopped: " + why)
	}
}

func (l *loop) saveScreenshot(width, height int, now time.Time) {
	path := filepath.Join(l.Folders.Screenshots(), now.Format("2006-01-02_15-04-05.000")+".png")
	path = guard.FreeName(path, nil)
	picture, err := l.Picture(&l.frame, width, height)
	if err == nil {
		err = WriteError(path, os.MkdirAll(filepath.Dir(path), 0o755))
	}
	if err == nil {
		err = SavePicture(path, picture)
	}
	if err != nil {
		l.say(err.Error())
		return
	}
	l.say("Saved " + path)
}
