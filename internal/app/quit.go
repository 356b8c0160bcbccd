package app

import (
	"context"
	"errors"
	"fmt"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/window"
)

// quitRetry is how often the disk is tried again while the player is being asked.
const quitRetry = time.Second

// quits reports whether the player has closed the window or chosen Quit, and has not thought better
// of it on learning that something cannot be saved. A Quit in a journal does not end its replay.
func (l *loop) quits(ctx context.Context) bool {
	if l.script != nil {
		return l.Closing()
	}
	if !l.Closing() && !l.quitting {
		return false
	}
	unsaved := l.flush()
	if len(unsaved) == 0 || l.askBeforeLosing(ctx, unsaved) {
		return true
	}
	l.quitting = false
	l.StayOpen()
	return false
}

// flush saves everything now, and returns what the disk has refused.
func (l *loop) flush() []games.Unsaved {
	unsaved := l.flushSavers()
	if err := l.flushKeeper(); err != nil {
		unsaved = append(unsaved, games.Unsaved{What: l.keeper.waiting.describe(), Why: err})
	}
	return unsaved
}

func (l *loop) flushSavers() (unsaved []games.Unsaved) {
	for _, saver := range l.savers() {
		if u := saver.Flush(); u != nil {
			unsaved = append(unsaved, *u)
		}
	}
	return unsaved
}

func (l *loop) flushKeeper() error {
	err := l.keeper.flush(parcel{changes: l.settings.Unsaved(), scores: l.scores.Unsaved()})
	if warning := l.keeper.takeWarning(); warning != nil {
		l.say(warning.Error())
	}
	return err
}

// askBeforeLosing holds the game still until the player has decided, and reports whether to quit.
// It also quits by itself as soon as the disk takes everything.
func (l *loop) askBeforeLosing(ctx context.Context, unsaved []games.Unsaved) bool {
	q := &lossQuestion{unsaved: unsaved, folder: roomyFolder(rescuePlaces())}
	fmt.Fprintln(l.Log, "voxelcade:", describeLoss(unsaved))
	u := ui.New(&l.settings.Interface, l.sound)
	layOut := func() { q.layOut(u) }
	var queue input.Queue
	var ticker clock
	in := input.State{Size: l.input.Size}
	l.Capture(false)
	tried := time.Now()
	for ctx.Err() == nil {
		for _, e := range l.Poll(0) {
			queue.Add(e)
			if e.Kind == input.Release || e.Kind == input.Resize || e.Kind == input.Focus || e.Kind == input.Pad && e.X == 0 {
				// The game must not be left with a key held, or with the wrong size.
				l.queue.Add(e)
			}
		}
		ticks, blend := ticker.advance(l.Now())
		for ; ticks > 0 && q.answer == undecided; ticks-- {
			in.Advance(queue.Take())
			u.Tick(&in, layOut)
		}
		switch q.answer {
		case keepPlaying:
			return false
		case quitNow:
			l.lossAccepted = true
			return true
		case saveElsewhere:
			q.answer = undecided
			l.saveWhereAsked(q)
		}
		if q.advice == "" && time.Since(tried) > quitRetry {
			q.unsaved = l.flush()
			tried = time.Now()
		}
		if len(q.unsaved) == 0 {
			return true
		}
		l.showQuestion(u, blend, layOut)
	}
	return true
}

func (l *loop) saveWhereAsked(q *lossQuestion) {
	advice, err := l.rescue(q.folder)
	if err != nil {
		q.complaint = err.Error()
		return
	}
	q.advice = advice
	fmt.Fprintln(l.Log, "voxelcade:", advice)
}

// showQuestion draws a frame of the game with the question over it.
func (l *loop) showQuestion(u *ui.Context, blend float64, layOut func()) {
	l.SetTyping(u.Typing())
	l.Point(u.Cursor())
	width, height := l.Pixels()
	if width == 0 || height == 0 {
		time.Sleep(idleWait)
		return
	}
	l.compose(width, height, games.Moment{Blend: 1})
	u.Paint(&l.frame.Canvas, blend, false, window.Label, layOut)
	l.Draw(&l.frame, width, height)
	l.Swap()
	time.Sleep(l.pacer.wait(l.Now(), games.TickRate))
}

// end saves everything. Play that the disk refuses goes to another place, unless the player has been asked about it already.
func (l *loop) end() error {
	l.scene.Close() // That notes the scene's scores.
	var rescued error
	if unsaved := l.flushSavers(); len(unsaved) > 0 && !l.lossAccepted {
		if advice, err := l.rescue(roomyFolder(rescuePlaces())); err == nil {
			rescued = fmt.Errorf("the latest play is not saved in its usual place: %w. %s", unsaved[0].Why, advice)
		}
	}
	return errors.Join(rescued, l.finishSavers(), l.flushKeeper())
}
