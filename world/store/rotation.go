package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// rotatedPrefix starts the name of each backup that BackupInRotation makes. It deletes no other.
const rotatedPrefix = "auto-"

// rotatedCopies returns those of a world's backups that are in rotation, the latest first.
func (d Folder) rotatedCopies(s worldDir, id ID) []worldCopy {
	return slices.DeleteFunc(d.copiesOf(s, id), func(c worldCopy) bool {
		return !strings.HasPrefix(filepath.Base(c.path), rotatedPrefix)
	})
}

// LastBackupInRotation returns the moment that the latest backup in rotation holds, or zero if there is none.
func (d Folder) LastBackupInRotation(name string) time.Time {
	s, err := d.find(name)
	if err != nil {
		return time.Time{}
	}
	id, _ := s.identity() // A world whose identity cannot be read matches no backup.
	if copies := d.rotatedCopies(s, id); len(copies) > 0 {
		return copies[0].saved
	}
	return time.Time{}
}

// BackupInRotation is Backup for a schedule. Once the new copy is sound, it deletes all but the latest keep of those that
// it has made. It makes none, and returns an empty path, if the world has not been played since the last.
func (d Folder) BackupInRotation(name string, keep int) (string, error) {
	s, f, err := d.openToCopy(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	d.gatherBackups(s, f.ID)
	earlier := d.rotatedCopies(s, f.ID)
	if f.Ticks == 0 || len(earlier) > 0 && earlier[0].ticks == f.Ticks {
		return "", nil
	}

	folder := d.backups(s)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", writeError(folder, err)
	}
	removeUnfinishedRotations(folder)
	to := datedPath(folder, rotatedPrefix)
	if err := f.copyOrSalvage(copyJob{to: to, writer: f.otherWriter, checked: true, notBefore: f.Saved}); err != nil {
		return "", err
	}
	for _, old := range earlier[min(max(keep-1, 0), len(earlier)):] {
		os.Remove(old.path) // One that stays is tried again next time.
	}
	return to, nil
}

// removeUnfinishedRotations deletes what was left by a program that was killed as it made a backup.
func removeUnfinishedRotations(folder string) {
	entries, _ := os.ReadDir(folder) // Making the backup reports a folder that cannot be used.
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), rotatedPrefix) && strings.Contains(e.Name(), ".db"+partSuffix) {
			os.Remove(filepath.Join(folder, e.Name()))
		}
	}
}
