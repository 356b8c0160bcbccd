package app

import (
	"cmp"
	"context"
	"errors"

	"voxelcade/internal/files"
	"voxelcade/internal/journal"
)

// runAndRecord runs the loop and writes its journal.
func (l *loop) runAndRecord(ctx context.Context, setup *journal.Setup) error {
	endJournal, err := l.session.Record(l.options.JournalPath, setup)
	if err != nil {
		return err
	}
	runErr := l.runAndConclude(ctx)
	return errors.Join(runErr, endJournal(cmp.Or(l.recordingStoppedAt, l.session.Ticks)))
}

// flushRecording writes out the journal so far, and stops recording if that fails.
func (l *loop) flushRecording() {
	if l.session.Recorder == nil {
		return
	}
	if err := l.session.Recorder.Flush(); err != nil {
		l.stopRecording(files.WriteError(l.options.JournalPath, err).Error())
	}
}

func (l *loop) stopRecording(why string) {
	if l.session.Recorder == nil {
		return
	}
	l.session.Recorder = nil
	l.recordingStoppedAt = l.session.Ticks
	l.say("Recording has stopped: " + why)
}
