package saves

// Status is how saving stood at the last Tick or Idle. It depends on the disk's speed, so rules never read it.
type Status struct {
	// Err is why the last commit failed, if it did.
	Err error
	// Pending is set while there is play that the disk has not yet answered for.
	Pending bool
	// BusyTicks is for how long commits have been running without a break.
	BusyTicks int
	// Idle is set while the game is paused or left.
	Idle bool
}

// Status returns how saving stands.
func (w *World) Status() Status { return w.status }

// Failing reports whether the last commit failed, even if that was after the last Tick or Idle.
func (w *World) Failing() bool {
	_, err := w.Blocks.Saving()
	return err != nil
}

// updateStatus follows the saving by one tick.
func (w *World) updateStatus(idle bool) {
	busy, err := w.Blocks.Saving()
	w.sayFailureOrRecovery(err, idle)
	w.status.Err = err
	w.status.Idle = idle
	if busy {
		w.status.BusyTicks++
		return
	}
	w.status.BusyTicks = 0
	w.status.Pending = false
	if err == nil {
		w.progress.committedTicks = w.progress.submittedTicks
	}
}

// sayFailureOrRecovery gives the reason for a failure when that begins, and again at each pause.
func (w *World) sayFailureOrRecovery(err error, idle bool) {
	wasFailing := w.status.Err != nil
	justPaused := idle && !w.status.Idle
	switch {
	case err != nil && (!wasFailing || justPaused):
		w.library.config.Say("The world is not being saved: " + err.Error())
	case err == nil && wasFailing:
		w.library.config.Say("The world is being saved again, and nothing was lost.")
	}
}
