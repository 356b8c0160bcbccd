package app

import (
	"errors"
	"maps"
	"os"
	"time"

	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
)

// retryAfter is how long a save that failed waits to be tried again.
const retryAfter = 5 * time.Second

// parcel is what is to be saved.
type parcel struct {
	changes settings.Changes
	pages   scores.Pages
	err     error // why it came back
}

func (p *parcel) empty() bool { return len(p.changes)+len(p.pages) == 0 }

// describe names what the parcel holds, for the middle of a sentence.
func (p *parcel) describe() string {
	switch {
	case len(p.pages) == 0:
		return "your changes to the settings"
	case len(p.changes) == 0:
		return "your latest scores"
	}
	return "your latest scores and settings"
}

// add puts newer things over those that the parcel holds.
func (p *parcel) add(newer parcel) {
	if p.changes == nil {
		p.changes, p.pages = settings.Changes{}, scores.Pages{}
	}
	maps.Copy(p.changes, newer.changes)
	maps.Copy(p.pages, newer.pages)
}

// save returns what could not be saved.
func (p parcel) save(f Folders) (left parcel) {
	if len(p.changes) > 0 {
		if left.err = WriteError(f.Settings(), p.changes.Save(f.Settings())); left.err != nil {
			left.changes = p.changes
		}
	}
	if len(p.pages) > 0 {
		if err := WriteError(f.Scores(), p.pages.Save(f.Scores())); err != nil {
			left.pages, left.err = p.pages, errors.Join(left.err, err)
		}
	}
	return left
}

// keeper writes the player's files, off the main thread so that no frame waits for a disk.
type keeper struct {
	folders Folders
	waiting parcel
	away    chan parcel // while a save runs
	retry   time.Time
	failing bool
}

// tend takes what is new and starts a save if it can. Of failures in a row, it returns the first.
func (k *keeper) tend(now time.Time, newer parcel) (err error) {
	k.waiting.add(newer)
	select {
	case left := <-k.away:
		if k.takeBack(left); left.err != nil {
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
		k.waiting, k.away = parcel{}, away
		go func() { away <- p.save(k.folders) }()
	}
	return err
}

func (k *keeper) takeBack(left parcel) {
	newer := k.waiting
	k.waiting, k.away = parcel{}, nil
	k.waiting.add(left)
	k.waiting.add(newer)
}

// flush saves all that is left before it returns. What the disk refuses stays waiting.
func (k *keeper) flush(newer parcel) error {
	if k.away != nil {
		k.takeBack(<-k.away)
	}
	k.waiting.add(newer)
	left := k.waiting.save(k.folders)
	k.waiting = left
	return left.err
}

// saveElsewhere writes into a folder the settings and scores as they would be, had their own disk taken what is waiting.
func (k *keeper) saveElsewhere(folder string) error {
	elsewhere := FoldersIn(folder)
	for from, to := range map[string]string{k.folders.Settings(): elsewhere.Settings(), k.folders.Scores(): elsewhere.Scores()} {
		if old, err := os.ReadFile(from); err == nil {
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
