package netplay

import (
	"context"
	"errors"
	"time"

	"voxelcade/games"
	"voxelcade/internal/crash"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

// flushTicks is how often a recording is written out.
const flushTicks = games.TickRate / 5

// Headless plays in real time with no window, until the run is over or ctx ends. It records a journal
// if the setup's Saves name one. The watcher may be nil.
func (r *Run) Headless(ctx context.Context, setup journal.Setup, watcher *crash.Watcher) error {
	journalPath := setup.Saves.Journal
	var crashRecorder *crash.Recorder
	if watcher != nil {
		crashRecorder = crash.NewRecorder(watcher, &setup)
	}
	s, err := r.Open(&setup, session.Options{})
	if err != nil {
		return err
	}
	s.CrashRecorder = crashRecorder
	endJournal := func(int64) error { return nil }
	if journalPath != "" {
		endJournal, err = s.Record(journalPath, &setup)
		if err != nil {
			return errors.Join(err, s.Finish())
		}
	}

	if setup.Hosts && !setup.Saves.Writable && !r.Scripted() {
		r.config.Warn("this world will not be saved; name one with --world to keep it")
	}
	r.tickUntilOver(ctx, s)
	err = errors.Join(r.Conclude(s), endJournal(s.Ticks), s.Finish())
	r.tellMessages(s)
	return err
}

func (r *Run) tickUntilOver(ctx context.Context, s *session.Session) {
	var pace pacer
	for ctx.Err() == nil && !r.Follow(s, false) {
		pace.wait()
		s.Step()
		r.tellMessages(s)
		if s.Recorder != nil && s.Ticks%flushTicks == 0 {
			// The writer remembers a failure, and the journal's end reports it.
			_ = s.Recorder.Flush()
		}
	}
}

func (r *Run) tellMessages(s *session.Session) {
	for _, message := range s.TakeMessages() {
		r.config.Warn(message)
	}
}

// pacer spaces ticks in real time.
type pacer struct{ next time.Time }

// wait returns when the next tick is due. It makes up for a stall of up to session.MaxSharedCatchUp ticks.
func (p *pacer) wait() {
	const tick = time.Second / games.TickRate
	now := time.Now()
	if p.next.IsZero() {
		p.next = now
	}
	if earliest := now.Add(-session.MaxSharedCatchUp * tick); p.next.Before(earliest) {
		p.next = earliest
	}
	time.Sleep(p.next.Sub(now))
	p.next = p.next.Add(tick)
}
