package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"voxelcade/games/kit/text"
)

const (
	fileVersion = 1
	maxFileSize = 1 << 20
	// backupSuffix ends the name of a second copy of the file, which stands in if the first is damaged.
	backupSuffix = ".bak"
)

type file struct {
	Version int   `json:"version"`
	Games   Pages `json:"games"`
}

var errDamaged = errors.New("is damaged")

func read(path string) (Pages, error) {
	content, err := text.ReadFile(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return Pages{}, nil
	}
	if err != nil {
		return Pages{}, err
	}
	stored := file{Games: Pages{}}
	err = json.Unmarshal([]byte(content), &stored)
	// A newer format may not decode at all, and must not be taken for damage.
	if stored.Version > fileVersion {
		const message = "%s is version %d and this release reads up to %d; it is left alone, so update Voxelcade to keep scores"
		return Pages{}, fmt.Errorf(message, path, stored.Version, fileVersion)
	}
	if err != nil || stored.Version < 1 || stored.Games == nil {
		return Pages{}, fmt.Errorf("%s %w", path, errDamaged)
	}
	return stored.Games, nil
}

// readBackup returns no pages if the backup cannot be read either.
func readBackup(path string) Pages {
	pages, _ := read(path + backupSuffix)
	return pages
}

// Load reads a scores file. It always returns pages to play with, and any
// complaint. A damaged file is set aside, and its backup takes its place.
func Load(path string) (Pages, error) {
	pages, err := read(path)
	if !errors.Is(err, errDamaged) {
		return pages, err
	}
	unlock, lockErr := text.Lock(path)
	if lockErr != nil {
		return readBackup(path), fmt.Errorf("%w, and cannot be replaced: %w", err, lockErr)
	}
	defer unlock()
	return repair(path)
}

// repair is Load for the holder of the lock. Another window may have got there first.
func repair(path string) (Pages, error) {
	pages, damage := read(path)
	if !errors.Is(damage, errDamaged) {
		return pages, damage
	}
	pages = readBackup(path)
	kept, err := text.SetAside(path, maxFileSize)
	if err != nil {
		return pages, fmt.Errorf("%w, and cannot be copied (%w); move it away to keep scores", damage, err)
	}
	outcome := "the scores are back from " + path + backupSuffix
	if len(pages) == 0 {
		outcome = "the scores start again"
	}
	if err := pages.write(path); err != nil {
		return pages, fmt.Errorf("%w, and cannot be replaced: %w", damage, err)
	}
	return pages, fmt.Errorf("%w, and is kept as %s; %s", damage, kept, outcome)
}

// ErrNoBackup is the only error of a save that has taken effect. To try that save again would count its changes twice.
var ErrNoBackup = errors.New("the scores are saved, but their second copy is not")

// Save merges the changes into a scores file as it is now, all or none, while other copies of the program wait.
func (c Changes) Save(path string) error {
	unlock, err := text.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	saved, err := read(path)
	if errors.Is(err, errDamaged) {
		saved = readBackup(path)
		_, err = text.SetAside(path, maxFileSize)
	}
	if err != nil {
		return err
	}
	merged := c.Onto(saved)
	if err := merged.write(path); err != nil {
		return err
	}
	if err := merged.write(path + backupSuffix); err != nil {
		return fmt.Errorf("%w: %s: %w", ErrNoBackup, path+backupSuffix, err)
	}
	return nil
}

func (p Pages) write(path string) error {
	encoded, err := json.MarshalIndent(file{Version: fileVersion, Games: p}, "", "\t")
	if err != nil {
		return err
	}
	return text.WriteFile(path, append(encoded, '\n'))
}
