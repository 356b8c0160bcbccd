package app

import (
	"cmp"
	"context"
	"errors"
	"os"

	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/world/guard"
)

// runAndRecord runs the loop and writes its journal.
func (l *loop) runAndRecord(ctx context.Context, setup *journal.Setup) error {
	path := l.options.JournalPath
	if err := guard.Replaceable(path); err != nil {
		return files.WriteError(path, err)
	}
	file, err := os.Create(path)
	if err != nil {
		return files.WriteError(path, err)
	}
	recorder := journal.NewWriter(file, setup)
	l.session.Recorder = recorder
	// The first scene may have read the disk as it opened.
	l.session.RecordDiskAnswers()

	runErr := l.run(ctx)

	lastTick := cmp.Or(l.recordingStoppedAt, l.session.Ticks)
	writeErr := errors.Join(recorder.End(lastTick), file.Close())
	return errors.Join(runErr, files.WriteError(path, writeErr))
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
