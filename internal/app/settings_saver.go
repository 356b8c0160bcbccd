package app

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"time"

	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/text"
	"voxelcade/internal/files"
)

const (
	// saveRetryDelay is how long a save that failed waits to be tried again.
	saveRetryDelay = 5 * time.Second
	// maxPlayerFileBytes is the size of the largest file of settings or scores that can be read.
	maxPlayerFileBytes = 1 << 20
)

// saveBatch is the changes to settings and scores that are saved together.
type saveBatch struct {
	settings settings.Changes
	scores   scores.Changes
}

// saveResult is what came of saving a batch.
type saveResult struct {
	// refused is worth another try, and err says why it was not saved.
	refused saveBatch
	err     error
	// warning is something wrong that trying again would not mend.
	warning error
}

func (b *saveBatch) empty() bool { return len(b.settings) == 0 && len(b.scores) == 0 }

// describe names what the batch holds, for the middle of a sentence.
func (b *saveBatch) describe() string {
	switch {
	case len(b.scores) == 0:
		return "your changes to the settings"
	case len(b.settings) == 0:
		return "your latest scores"
	default:
		return "your latest scores and settings"
	}
}

// add puts newer changes over those that the batch holds.
func (b *saveBatch) add(newer saveBatch) {
	if b.settings == nil {
		b.settings = settings.Changes{}
	}
	maps.Copy(b.settings, newer.settings)
	b.scores = append(b.scores, newer.scores...)
}

func (b *saveBatch) save(folders files.Folders) (result saveResult) {
	if len(b.settings) > 0 {
		err := b.settings.Save(folders.Settings())
		if _, obstructed := errors.AsType[settings.ObstructedError](err); obstructed {
			result.warning = err
		} else if err != nil {
			result.refused.settings = b.settings
			result.err = saveError(folders.Settings(), err)
		}
	}
	if len(b.scores) > 0 {
		err := b.scores.Save(folders.Scores())
		if errors.Is(err, scores.ErrNoBackup) {
			result.warning = errors.Join(result.warning, err)
		} else if err != nil {
			result.refused.scores = b.scores
			result.err = errors.Join(result.err, saveError(folders.Scores(), err))
		}
	}
	return result
}

// saveError is files.WriteError, but it does not blame the folder for another window, or for a file that cannot be read.
func saveError(path string, err error) error {
	if _, unfit := errors.AsType[text.UnfitFileError](err); unfit {
		return fmt.Errorf("%w; move it away", err)
	}
	if errors.Is(err, text.ErrBusy) {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return files.WriteError(path, err)
}

// settingsSaver writes the player's settings and scores, off the main thread so that no frame waits for a disk.
type settingsSaver struct {
	folders files.Folders
	pending saveBatch
	// running delivers the result of the save that is under way. It is nil while there is none.
	running chan saveResult
	retryAt time.Time

	lastSaveFailed bool
	lastSaveWarned bool
	unreadWarning  error
}

// update takes new changes, and starts a save if it can. Of failures in a row, it returns only the first.
func (s *settingsSaver) update(now time.Time, changes saveBatch) error {
	s.pending.add(changes)
	err := s.collectFinishedSave(now)
	if s.running == nil && !s.pending.empty() && now.After(s.retryAt) {
		s.startSave()
	}
	return err
}

func (s *settingsSaver) collectFinishedSave(now time.Time) error {
	var result saveResult
	select {
	case result = <-s.running:
	default:
		return nil
	}
	s.absorb(result)
	if result.err != nil {
		s.retryAt = now.Add(saveRetryDelay)
	}
	alreadyReported := s.lastSaveFailed
	s.lastSaveFailed = result.err != nil
	if alreadyReported {
		return nil
	}
	return result.err
}

func (s *settingsSaver) startSave() {
	batch := s.takePending()
	running := make(chan saveResult, 1)
	s.running = running
	go func() { running <- batch.save(s.folders) }()
}

func (s *settingsSaver) takePending() saveBatch {
	batch := s.pending
	s.pending = saveBatch{}
	return batch
}

// absorb puts what a save could not write back under the changes that have come since, and notes its warning.
func (s *settingsSaver) absorb(result saveResult) {
	s.running = nil
	newer := s.takePending()
	s.pending.add(result.refused)
	s.pending.add(newer)
	if result.warning != nil && !s.lastSaveWarned {
		s.unreadWarning = result.warning
	}
	s.lastSaveWarned = result.warning != nil
}

// takeWarning hands over what a save has to say besides a failure, or nil. Of warnings in a row, it gives only the first.
func (s *settingsSaver) takeWarning() error {
	warning := s.unreadWarning
	s.unreadWarning = nil
	return warning
}

// flush saves everything before it returns. What the disk refuses stays pending.
func (s *settingsSaver) flush(changes saveBatch) error {
	if s.running != nil {
		s.absorb(<-s.running)
	}
	s.pending.add(changes)
	batch := s.takePending()
	result := batch.save(s.folders)
	s.absorb(result)
	return result.err
}

// saveElsewhere writes into a folder the settings and scores as they would be, had their own disk taken what is pending.
func (s *settingsSaver) saveElsewhere(folder string) error {
	elsewhere := files.FoldersIn(folder)
	if err := copyIfReadable(s.folders.Settings(), elsewhere.Settings()); err != nil {
		return err
	}
	if err := copyIfReadable(s.folders.Scores(), elsewhere.Scores()); err != nil {
		return err
	}
	if result := s.pending.save(elsewhere); result.err != nil {
		return result.err
	}
	s.pending = saveBatch{}
	return nil
}

func copyIfReadable(from, to string) error {
	if content, err := text.ReadBytes(from, maxPlayerFileBytes); err == nil {
		return files.WriteError(to, os.WriteFile(to, content, 0o644))
	}
	return nil
}
