package app

import (
	"context"
	"errors"
	"fmt"

	"voxelcade/games"
)

// shouldQuit reports whether the player has closed the window or chosen Quit, and has not thought better
// of it on learning that something cannot be saved. A Quit in a journal does not end its replay.
func (l *loop) shouldQuit(ctx context.Context) bool {
	if l.session.Replaying() {
		return l.display.Closing()
	}
	if !l.display.Closing() && !l.session.WantsQuit {
		return false
	}
	unsaved := l.saveEverything()
	if len(unsaved) == 0 {
		return true
	}
	if quit := l.askBeforeLosing(ctx, unsaved); quit {
		return true
	}
	l.session.WantsQuit = false
	l.display.StayOpen()
	return false
}

// saveEverything waits for the disk, and returns what that has refused.
func (l *loop) saveEverything() []games.Unsaved {
	unsaved := l.session.FlushSavers()
	if err := l.flushSettings(); err != nil {
		unsaved = append(unsaved, games.Unsaved{What: l.settingsSaver.pending.describe(), Why: err})
	}
	return unsaved
}

func (l *loop) flushSettings() error {
	if !l.writesPlayerFiles() {
		return nil
	}
	err := l.settingsSaver.flush(l.takeUnsavedChanges())
	l.tellSaverWarning()
	return err
}

// saveAndEnd closes the scene and saves everything. Play that the disk refuses goes to
// another place, unless the player has been asked about it already.
func (l *loop) saveAndEnd() error {
	// Closing the scene notes its scores, so it comes first.
	l.session.CloseScene()
	var rescued error
	unsaved := l.session.FlushSavers()
	if len(unsaved) > 0 && !l.lossAccepted {
		advice, err := l.rescue(firstFolderWithRoom(rescuePlaces()))
		if err == nil {
			rescued = fmt.Errorf("the latest play is not saved in its usual place: %w. %s", unsaved[0].Why, advice)
		}
	}
	return errors.Join(rescued, l.session.FinishSavers(), l.flushSettings())
}
