package app

import (
	"cmp"
	"context"
	"errors"
	"os"

	"voxelcade/internal/journal"
	"voxelcade/world/guard"
)

// record runs the loop and writes its journal.
func (l *loop) record(ctx context.Context, setup *journal.Setup) error {
	if err := guard.Replaceable(l.Record); err != nil {
		return WriteError(l.Record, err)
	}
	file, err := os.Create(l.Record)
	if err != nil {
		return WriteError(l.Record, err)
	}
	recorder := journal.NewWriter(file, setup)
	l.recorder = recorder
	l.recordNotes()
	err = l.run(ctx)
	return errors.Join(err, WriteError(l.Record, errors.Join(recorder.End(cmp.Or(l.recorded, l.ticks)), file.Close())))
}
