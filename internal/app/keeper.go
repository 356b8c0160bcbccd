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
)

// retryAfter is how long a save that failed waits to be tried again.
const retryAfter = 5 * time.Second

// maxPlayerFile is the size of the largest file of settings or scores that can be read, in bytes.
const maxPlayerFile = 1 << 20

// parcel is what is to be saved.
type parcel struct {
	changes settings.Changes
	scores  scores.Changes
	err     error // Why it came back.
	warning error // What went wrong that trying again would not mend.
}

func (p *parcel) empty() bool { return len(p.changes)+len(p.scores) == 0 }

// describe names what the parcel holds, for the middle of a sentence.
func (p *parcel) describe() string {
	switch {
	case len(p.scores) == 0:
		return "your changes to the settings"
	case len(p.changes) == 0:
		return "your latest scores"
	}
	return "your latest scores and settings"
}

// add puts newer things over those that the parcel holds.
func (p *parcel) add(newer parcel) {
	if p.changes == nil {
		p.changes = settings.Changes{}
	}
	maps.Copy(p.changes, newer.changes)
	p.scores = append(p.scores, newer.scores...)
}

// save returns what could not be saved, and is worth another try.
func (p parcel) save(f Folders) (left parcel) {
	if len(p.changes) > 0 {
		err := p.changes.Save(f.Settings())
		if _, obstructed := errors.AsType[settings.Obstructed](err); obstructed {
			left.warning = err
		} else if err != nil {
			left.changes = p.changes
			left.err = saveError(f.Settings(), err)
		}
	}
	if len(p.scores) > 0 {
		err := p.scores.Save(f.Scores())
		if errors.Is(err, scores.ErrNoTwin) {
			left.warning = errors.Join(left.warning, err)
		} else if err != nil {
			left.scores = p.scores
			left.err = errors.Join(left.err, saveError(f.Scores(), err))
		}
	}
	return left
}

// saveError is WriteError, but it does not blame the folder for another window, or for a file that cannot be read.
func saveError(path string, err error) error {
	if _, unfit := errors.AsType[text.Unfit](err); unfit {
		return fmt.Errorf("%w; move it away", err)
	}
	if errors.Is(err, text.ErrBusy) {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return WriteError(path, err)
}

// keeper writes the player's files, off the main thread so that no frame waits for a disk.
type keeper struct {
	folders Folders
	waiting parcel
	away    chan parcel // while a save runs
	retry   time.Time
	failing bool

	warning error // The next one to give.
	warned  bool  // The last save had one.
}

// takeWarning hands over what a save has to say besides a failure, or nil. Of warnings in a row, it gives the first.
func (k *keeper) takeWarning() error {
	warning := k.warning
	k.warning = nil
	return warning
}

// tend takes what is new and starts a save if it can. Of failures in a row, it returns the first.
func (k *keeper) tend(now time.Time, newer parcel) (err error) {
	k.waiting.add(newer)
	select {
	case left := <-k.away:
		k.takeBack(left)
		if left.err != nil {
			k.retry = now.Add(retryAfter)
		}
		if !k.failing {
			err = left.err
		}
		k.failing = left.err != nil
	default:
	}
	if k.away == nil && !k.waiting.empty() && now.After(k.retry) {
		p, away := k.waiting, make(chan parcel, 1)
		k.waiting = parcel{}
		k.away = away
		go func() { away <- p.save(k.folders) }()
	}
	return err
}

func (k *keeper) takeBack(left parcel) {
	newer := k.waiting
	k.waiting = parcel{}
	k.away = nil
	k.waiting.add(left)
	k.waiting.add(newer)
	if left.warning != nil && !k.warned {
		k.warning = left.warning
	}
	k.warned = left.warning != nil
}

// flush saves all that is left before it returns. What the disk refuses stays waiting.
func (k *keeper) flush(newer parcel) error {
	if k.away != nil {
		k.takeBack(<-k.away)
	}
	k.waiting.add(newer)
	left := k.waiting.save(k.folders)
	k.waiting = parcel{}
	k.takeBack(left)
	return left.err
}

// saveElsewhere writes into a folder the settings and scores as they would be, had their own disk taken what is waiting.
func (k *keeper) saveElsewhere(folder string) error {
	elsewhere := FoldersIn(folder)
	for from, to := range map[string]string{k.folders.Settings(): elsewhere.Settings(), k.folders.Scores(): elsewhere.Scores()} {
		if old, err := text.ReadBytes(from, maxPlayerFile); err == nil {
			if err := os.WriteFile(to, old, 0o644); err != nil {
				return WriteError(to, err)
			}
		}
	}
	if left := k.waiting.save(elsewhere); left.err != nil {
		return left.err
	}
	k.waiting = parcel{}
	return nil
}
