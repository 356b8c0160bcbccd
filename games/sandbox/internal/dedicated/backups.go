package dedicated

import (
	"context"
	"errors"
	"time"
)

const (
	// pollInterval is the time between looks at a save or an undo that a command waits for.
	pollInterval = 20 * time.Millisecond
	// commitPatience is how long a command waits for a save.
	commitPatience = 30 * time.Second
)

// backUpOnSchedule runs beside the loop. It counts from the last backup, so a server that is often restarted makes them too.
func (s *Server) backUpOnSchedule(ctx context.Context) {
	every := s.config.BackupEvery
	wait := every
	if last := s.worlds.LastBackupInRotation(s.name); !last.IsZero() {
		wait = min(time.Until(last.Add(every)), every)
	}
	timer := time.NewTimer(wait)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		s.backUpInRotation()
		timer.Reset(every)
	}
}

// backUpInRotation copies the file as the last autosave left it.
func (s *Server) backUpInRotation() {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	path, err := s.worlds.BackupInRotation(s.name, s.config.BackupsKept)
	if err != nil {
		s.logf("ERROR: the backup has failed: %v", err)
	} else if path != "" {
		s.logf("backed up to %s", path)
	}
}

// backUpNow makes a backup of all play so far, which no rotation deletes. It is called beside the loop.
func (s *Server) backUpNow() (path string, err error) {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	if err := s.saveAndWait(); err != nil {
		return "", err
	}
	return s.worlds.Backup(s.name, "")
}

// saveAndWait returns once all play so far is on the disk. It is called beside the loop, and holds up no tick.
func (s *Server) saveAndWait() error {
	if err := s.save(); err != nil {
		return err
	}
	for deadline := time.Now().Add(commitPatience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if busy, err := s.saved.Blocks.Saving(); !busy {
			return err
		}
	}
	return errors.New("the disk is not keeping up with the saves")
}

// save has the loop hand the world to the disk.
func (s *Server) save() error {
	return s.betweenTicks(func() error {
		s.saved.Save()
		return nil
	})
}
