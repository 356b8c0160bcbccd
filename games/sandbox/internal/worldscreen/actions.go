package worldscreen

import (
	"fmt"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
)

const cannotOpenTitle = "That world cannot be opened"

// playWorld offers to restore a world that is too damaged to open.
func (s *screen) playWorld(entry saves.Entry) {
	if entry.Damaged && entry.Problem != "" {
		s.dialogs.askToRestore(entry)
		return
	}
	open := func() (*saves.World, error) { return s.scene.library.Open(entry.Name) }
	if err := s.scene.enterWorld(entry.Name, open); err != nil {
		s.relist()
		s.showError(cannotOpenTitle, err)
	}
}

func (s *screen) createWorld(name string, seed int64, creative bool) {
	create := func() (*saves.World, error) { return s.scene.library.Create(name, seed, creative) }
	if err := s.scene.enterWorld(name, create); err != nil {
		s.relist()
		s.showError("That world cannot be created", err)
	}
}

func (s *screen) renameWorld(name, newName string) {
	const failureTitle = "That world cannot be renamed"
	if s.scene.isOpen(name) {
		if err := s.scene.closeWorld(); err != nil {
			s.showError(failureTitle, err)
			return
		}
	}
	err := s.scene.library.Rename(name, newName)
	s.relist()
	if err != nil {
		s.showError(failureTitle, err)
		return
	}
	s.toFocus = newName
}

func (s *screen) deleteWorld(name string) {
	s.scene.abandonWorld(name)
	err := s.scene.library.Delete(name)
	s.relist()
	if err != nil {
		s.showError("That world cannot be deleted", err)
		return
	}
	s.showToast(fmt.Sprintf("“%s” is deleted", name), ui.Paper)
}

func (s *screen) undeleteWorld(deleted saves.Entry) {
	s.trashOpen = false
	name, err := s.scene.library.Undelete(deleted)
	s.relist()
	if err != nil {
		s.showError("That world cannot be brought back", err)
		return
	}
	s.toFocus = name
	s.showToast(fmt.Sprintf("“%s” is back", name), ui.Paper)
}

func (s *screen) purgeWorld(deleted saves.Entry) {
	err := s.scene.library.Purge(deleted)
	s.relist()
	s.trashOpen = len(s.deleted) > 0
	if err != nil {
		s.showError("That world cannot be removed", err)
	}
}

func (s *screen) restoreWorld(name string) {
	s.scene.abandonWorld(name)
	savedAt, err := s.scene.library.Restore(name)
	s.relist()
	if err != nil {
		s.showError("That world cannot be restored", err)
		return
	}
	message := fmt.Sprintf("“%s” is restored", name)
	if !savedAt.IsZero() {
		message += savedAt.Format(" as of 15:04 on 2 January")
	}
	s.toFocus = name
	s.showToast(message, ui.Paper)
}

// runningBackup is a backup that is under way. The zero value is none.
type runningBackup struct {
	worldName string
	done      <-chan saves.BackupResult
}

// backUpWorld does nothing while another backup runs.
func (s *screen) backUpWorld(name string) {
	if s.backup.done == nil {
		s.backup = runningBackup{worldName: name, done: s.scene.library.BackUp(name)}
	}
}

// collectBackup shows how the backup went, if it has ended. It does not wait.
func (s *screen) collectBackup() {
	select {
	case result := <-s.backup.done:
		s.backup = runningBackup{}
		s.showBackupResult(result)
	default:
	}
}

func (s *screen) showBackupResult(result saves.BackupResult) {
	switch {
	case result.Err != nil:
		s.scene.start.Say(result.Err.Error())
		s.showToast("No backup was made. "+formatError(result.Err, s.scene.start.Saves.Folder), dangerColor)
	case result.Path != "":
		s.showToast("Backed up to "+result.Path, ui.Paper)
	}
}
