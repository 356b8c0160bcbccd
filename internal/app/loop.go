package app

import (
	"context"
	"image"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/packs"
	"voxelcade/internal/photo"
	"voxelcade/internal/session"
	"voxelcade/internal/window"
	"voxelcade/internal/workbench"
	"voxelcade/render"
	"voxelcade/render/draw"
)

const (
	// minimisedWait is how long a minimised window sleeps between looks at its events.
	minimisedWait = 200 * time.Millisecond
	// housekeepingInterval is how often the loop does what is too slow for every frame.
	housekeepingInterval = 200 * time.Millisecond
)

// loop runs a presenter in real time.
type loop struct {
	*presenter
	clock      tickClock
	relief     relief
	limiter    frameLimiter
	workbench  *workbench.Bench
	photo      *photo.Mode
	darkroom   darkroom
	toasts     toasts
	statistics statisticsPanel
	warmUp     warmUp
	fileOpener fileOpener
	sound      soundOutput
	// settingsSaver is nil in a replay, which writes none of the player's files.
	settingsSaver *settingsSaver
	// tuner is nil except while a first run looks for its quality.
	tuner *qualityTuner

	vsync            bool
	lastFrame        time.Time
	lastHousekeeping time.Time
	// lastShown is the scene of the last frame that was not a loading screen.
	lastShown games.Scene
	// lastGame is the game of the last frame. No frame is blended with that of another game.
	lastGame *games.Game
	// sceneCamera is the one that the scene last chose, from which photo mode starts.
	sceneCamera draw.Camera
	// missedMove is the pointer's last in photo mode, which the game is told of afterwards.
	missedMove input.Event
	// reportedGamepads holds the GUIDs of the unknown gamepads that the player has been told of.
	reportedGamepads []string
	// lossAccepted is set once the player has been told what cannot be saved, and has quit all the same.
	lossAccepted bool
	// recordingStoppedAt is a tick, or 0 if recording goes on to the end.
	recordingStoppedAt int64
}

// say tells the player something, on screen and on standard error.
func (l *loop) say(message string) {
	l.log(message)
	l.toasts.add(message, time.Now())
}

// run plays until the player quits, ctx ends or the desktop goes.
func (l *loop) run(ctx context.Context) error {
	var err error
	desktopErr := l.display.Guard(func() { err = l.runFrames(ctx) })
	if desktopErr != nil {
		return desktopErr
	}
	return err
}

func (l *loop) runFrames(ctx context.Context) error {
	l.display.Tolerate(l.options.Log)
	l.begin()
	defer l.workbench.Close()
	defer l.sound.close()
	defer l.finishPhotographs()

	var eventWait time.Duration
	for ctx.Err() == nil && !l.runIsOver() && !l.shouldQuit(ctx) {
		var events []input.Event
		l.whileBlocked(func() { events = l.display.Poll(eventWait) })
		l.routeEvents(events)
		shown, err := l.runFrame(l.display.Now())
		if err != nil {
			return err
		}
		if shown {
			eventWait = 0
			rest := l.limiter.wait(l.display.Now(), l.session.Settings.Graphics.FPS)
			l.whileBlocked(func() { time.Sleep(rest) })
		} else {
			eventWait = l.minimisedWait()
		}
	}
	return l.display.Err()
}

// minimisedWait returns how long a minimised window may sleep. Other players need each tick in its time.
func (l *loop) minimisedWait() time.Duration {
	if l.session.Shared() {
		return tickDuration
	}
	return minimisedWait
}

// begin opens the speaker and the workbench.
func (l *loop) begin() {
	if !l.options.Mute {
		l.sound.open(l.session.Sound)
	}
	l.workbench = workbench.New(workbench.Options{
		Renderer: l.display.Renderer,
		Settings: l.session.Settings,
		Sound:    l.session.Sound,
		Log:      l.options.Log,
		Say:      l.say,
		Label:    window.Label,
		Given:    l.options.Shaders,
		Library:  packs.LibraryIn(l.options.Folders.Data),
		Writable: l.writesPlayerFiles(),

		MaterialNames: session.MaterialNames,
		Reloaded:      l.session.Menus.ForgetPackOptions,
	})
	if err := l.showChosenBuffer(); err != nil {
		l.say(err.Error())
	}
	l.photo = photo.New(&l.session.Settings.Settings, l.session.Sound)
	// The window manager may not have given the window the size that was asked for.
	width, height := l.display.Size()
	l.routeEvents([]input.Event{{Kind: input.Resize, X: float64(width), Y: float64(height)}})
	// Starting from the opposite makes the first frame apply the setting.
	l.vsync = !l.session.Settings.Graphics.VSync
}

func (l *loop) writesPlayerFiles() bool { return l.settingsSaver != nil }

// runFrame runs the ticks that are due, and then shows a frame unless the window is minimised.
// now is read from the window's timer, so it gives no date.
func (l *loop) runFrame(now time.Time) (shown bool, err error) {
	ticks, blend := l.dueTicks(now)
	l.runTicks(ticks)
	l.followPhotoMode()
	if err := l.doHousekeeping(now); err != nil {
		return false, err
	}
	l.openDroppedFiles(l.display.Dropped(), now)
	l.tellNews()
	l.updateWindow()
	l.saveSettings(now)

	width, height := l.display.Pixels()
	shown = width > 0 && height > 0
	l.session.Sound.Suspend(!shown || l.frozen())
	if shown {
		l.showFrame(width, height, blend, now)
	}
	return shown, nil
}

// dueTicks lets the workbench and photo mode have their share of the time. Each keeps the input from a shared game, but not the ticks.
func (l *loop) dueTicks(now time.Time) (ticks int, blend float64) {
	if l.session.Shared() {
		ticks, blend = l.clock.advanceUpTo(now, session.MaxSharedCatchUp)
		passed := ticks + l.relief.takeTicks()
		l.workbench.Advance(passed)
		l.photo.Advance(passed)
		return ticks, blend
	}
	ticks, blend = l.clock.advance(now)
	if l.photo.IsOpen() {
		l.photo.Advance(ticks)
		return 0, blend
	}
	return l.workbench.Advance(ticks), blend
}

// frozen reports whether the workbench or photo mode holds the game still.
func (l *loop) frozen() bool {
	return (l.workbench.Frozen() || l.photo.IsOpen()) && !l.session.Shared()
}

func (l *loop) runTicks(ticks int) {
	gameBefore := l.session.Game
	stepWhileTimeLasts(l.session, ticks, l.display.Now)
	// The workbench's free camera does not carry over to another scene.
	if l.session.Game != gameBefore {
		l.workbench.Land()
	}
}

// stepWhileTimeLasts runs the ticks that are due. Those of a hurried scene get half of the time that they stand for, and the
// rest are dropped, so its picture keeps moving. It still runs no slower than it would without hurrying.
func stepWhileTimeLasts(s *session.Session, ticks int, now func() time.Time) {
	deadline := now().Add(time.Duration(ticks) * tickDuration / 2)
	for i := 0; i < ticks && !s.ReplayEnded(); i++ {
		if hurry := s.Scene.Status().Hurry; hurry > 1 && i*hurry >= ticks && now().After(deadline) {
			return
		}
		s.Step()
	}
}

// doHousekeeping returns an error if the renderer cannot go on.
func (l *loop) doHousekeeping(now time.Time) error {
	if now.Sub(l.lastHousekeeping) < housekeepingInterval {
		return nil
	}
	l.lastHousekeeping = now
	l.session.Scores.Today = time.Now().Format(time.DateOnly)
	l.flushRecording()
	return l.display.PollErr()
}

// tellNews passes on what the sound device, the gamepads and the scenes have to say.
func (l *loop) tellNews() {
	if news := l.sound.takeNews(); news != "" {
		l.say(news)
	}
	l.reportUnknownGamepads()
	for _, news := range l.darkroom.takeNews() {
		l.say(news)
	}
	for _, message := range l.session.TakeMessages() {
		l.say(message)
	}
}

// updateWindow makes the window follow what the ticks have done.
func (l *loop) updateWindow() {
	graphics := &l.session.Settings.Graphics
	if graphics.VSync != l.vsync {
		l.vsync = graphics.VSync
		l.display.SetVSync(l.vsync)
	}
	l.display.MutePads(l.session.Menus.MappingGamepad())
	captures := l.workbench.Captures(l.gameCapturesPointer())
	cursor := l.workbench.Cursor(l.session.UI.Cursor())
	if l.photo.IsOpen() {
		captures = l.photo.Captures()
		cursor = l.photo.Cursor()
	}
	l.display.Capture(captures)
	l.display.SetTyping(l.session.UI.Typing())
	l.display.SetAwaitingText(l.session.Scene.Status().AwaitsText)
	l.display.SetTypingCode(l.session.UI.TypingCode())
	l.serveClipboard()
	l.display.Point(cursor)
	if !l.session.Replaying() {
		l.display.SetFullScreen(graphics.FullScreen)
	}
}

// serveClipboard copies and pastes for the menus. A replay leaves the clipboard alone.
func (l *loop) serveClipboard() {
	request := l.session.UI.TakeClipboardRequest()
	if l.session.Replaying() {
		return
	}
	if request.Copy != "" {
		l.display.Copy(request.Copy)
	}
	if !request.Paste {
		return
	}
	if text := l.display.PasteCode(); text != "" {
		l.session.Queue.Add(input.Event{Kind: input.Text, Text: text})
	}
}

// saveSettings hands the saver the settings and scores that have changed, and passes on what it has to say.
func (l *loop) saveSettings(now time.Time) {
	if !l.writesPlayerFiles() {
		return
	}
	changes := l.takeUnsavedChanges()
	if choosesGraphics(settings.Choices(changes.settings)) {
		l.tuner = nil
	}
	if err := l.settingsSaver.update(now, changes); err != nil {
		l.say(err.Error() + "; it will be tried again")
	}
	l.tellSaverWarning()
}

func (l *loop) takeUnsavedChanges() saveBatch {
	return saveBatch{settings: l.session.Settings.TakeUnsaved(), scores: l.session.Scores.TakeUnsaved()}
}

func (l *loop) tellSaverWarning() {
	if warning := l.settingsSaver.takeWarning(); warning != nil {
		l.say(warning.Error())
	}
}

// showFrame draws one frame and swaps it in.
func (l *loop) showFrame(width, height int, blend float64, now time.Time) {
	var interval time.Duration
	if !l.lastFrame.IsZero() {
		interval = now.Sub(l.lastFrame)
	}
	l.lastFrame = now
	if l.darkroom.capture != nil {
		l.advancePhotograph(width, height)
		return
	}
	l.workbench.Reload()
	l.advanceWarmUp()
	if l.warmUp.pending() {
		l.showLoadingScreen()
		return
	}

	l.lastShown = l.session.Scene
	moment := games.Moment{Blend: blend, Look: l.session.Queue.Look()}
	if l.frozen() {
		moment.Blend = 1
	}
	if l.photo.IsOpen() {
		moment.Photo = l.photo.Aim(interval.Seconds())
		if size, asked := l.photo.TakeRequest(); asked {
			l.startPhotograph(size, image.Pt(width, height), moment)
			return
		}
		l.composePhoto(&l.frame, image.Pt(width, height), moment)
	} else {
		l.compose(width, height, moment)
		l.sceneCamera = l.frame.Camera
	}
	if l.lastGame != l.session.Game {
		l.lastGame = l.session.Game
		l.frame.Cut = true
	}
	l.workbench.Frame(&l.frame, interval)
	l.statistics.observe(l.presenter, interval, now)
	if l.session.WantsScreenshot && l.writesPlayerFiles() {
		l.takeScreenshot(width, height)
	}
	l.session.WantsScreenshot = false
	l.paintOverlays(blend, now)

	preparation := l.display.Now().Sub(now)
	if l.tuning() {
		l.display.TimeGPU = true
	}
	l.whileBlocked(func() {
		l.display.Draw(&l.frame, width, height)
		l.display.Swap()
	})
	l.workbench.Drawn(time.Now())
	l.tuneQuality(interval, preparation)
}

// paintOverlays adds to the frame what no screenshot shows: the workbench, the statistics and the toasts.
func (l *loop) paintOverlays(blend float64, now time.Time) {
	canvas := &l.frame.Canvas
	// Messages are stamped with the wall clock, and the window's timer drifts from that.
	wallClock := time.Now()
	if l.photo.IsOpen() {
		l.photo.Paint(canvas, blend, window.Label)
	}
	l.workbench.PaintStatus(canvas, wallClock, l.session.Shared())
	if l.session.Settings.Interface.Statistics {
		l.statistics.paint(l.presenter, l.workbench.Panel(canvas), now)
	}
	noticesBottom := l.workbench.Paint(canvas, blend, wallClock)
	if l.display.View != render.Holes || l.workbench.Showing() {
		l.toasts.paint(canvas, noticesBottom, wallClock)
	}
}

// gameCapturesPointer reports whether the scene wants the pointer. A replay and the loading screen leave it free.
func (l *loop) gameCapturesPointer() bool {
	return !l.session.Replaying() && !l.warmUp.pending() && l.session.CapturesPointer()
}

// routeEvents queues for the session those of the window's events that the workbench leaves.
func (l *loop) routeEvents(events []input.Event) {
	events = l.takeEventsForPhotoMode(events)
	if l.session.Replaying() {
		l.routeEventsInReplay(events)
		return
	}
	game := workbench.Game{Captures: l.gameCapturesPointer(), Listens: l.session.MenusTakeEveryKey()}
	l.session.ReadGlobalKeys(func(keys input.Binding) bool { return l.workbench.Pressed(events, keys) })
	l.workbench.Route(events, game, l.session.Queue.Add)
}

// routeEventsInReplay gives the session no input, but still shows the statistics on request.
func (l *loop) routeEventsInReplay(events []input.Event) {
	l.workbench.Route(events, workbench.Game{}, func(input.Event) {})
	live := l.session.Settings
	for _, event := range events {
		if event.Kind == input.Press && live.Controls.Keys.Statistics.Has(event.Key) {
			live.Flip(settings.StatisticsKey)
		}
	}
}
